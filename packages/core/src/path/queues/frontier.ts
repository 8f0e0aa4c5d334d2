import { Heap } from './heap.ts';

/**
 * Cells waiting to be expanded, least key first. A cell whose key is no greater than the last one taken goes on a stack
 * instead of the heap. So the newest of several equal cells goes first, and open ground is crossed in one run.
 */
export class Frontier {
  /** The key of the cell last taken. */
  key = 0;
  private readonly ties: number[] = [];
  private readonly heap = new Heap();

  /** @param leastKey No key will be below this. */
  clear(leastKey: number): void {
    this.key = leastKey;
    this.heap.size = this.ties.length = 0;
  }

  push(cell: number, key: number): void {
    if (key <= this.key) this.ties.push(cell);
    else this.heap.push(cell, key);
  }

  /** Takes a cell with the least key, or 0 if there is none. */
  pop(): number {
    if (this.ties.length > 0) return this.ties.pop()!;
    const { heap } = this;
    if (heap.size === 0) return 0;
    this.key = heap.keys[1]!;
    return heap.pop();
  }
}
