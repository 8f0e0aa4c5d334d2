import { grown } from '../memory/grown.ts';

/** A binary heap of cells by key. */
export class Heap {
  size = 0;
  /** From slot 1. Slot 0 keeps the lowest key of all, which ends every climb. */
  keys: Float64Array = new Float64Array(64).fill(-Infinity, 0, 1);
  private cells = new Int32Array(64);

  push(cell: number, key: number): void {
    if (this.size + 2 > this.cells.length) this.grow();
    this.climb(++this.size, cell, key);
  }

  /** Takes the cell whose key is `keys[1]`. The heap must not be empty. */
  pop(): number {
    const { keys, cells } = this;
    const first = cells[1]!;
    const last = this.size--;
    // The hole sinks to the bottom without a branch to mispredict, and the last entry seldom climbs far from there.
    let slot = 1;
    for (let child = 2; child < last; slot = child, child <<= 1) {
      child += +(keys[child + 1]! < keys[child]!);
      keys[slot] = keys[child]!;
      cells[slot] = cells[child]!;
    }
    if (slot !== last) this.climb(slot, cells[last]!, keys[last]!);
    return first;
  }

  private climb(from: number, cell: number, key: number): void {
    const { keys, cells } = this;
    let slot = from;
    for (let parent = slot >> 1; key < keys[parent]!; slot = parent, parent >>= 1) {
      keys[slot] = keys[parent]!;
      cells[slot] = cells[parent]!;
    }
    keys[slot] = key;
    cells[slot] = cell;
  }

  private grow(): void {
    this.keys = grown(this.keys);
    this.cells = grown(this.cells);
  }
}
