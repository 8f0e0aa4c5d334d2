/**
 * Cells waiting to be expanded, least key first. A key equal to the last one taken skips the heap for a stack, which
 * is quicker and makes the newest tie go first. Keys never fall below the last one taken.
 */
export class Frontier {
  /** The key of the cell last taken. */
  key = 0;
  private keys = new Float64Array(64);
  private heap = new Int32Array(64);
  private size = 0;
  private readonly ties: number[] = [];

  clear(): void {
    this.key = 0;
    this.size = 0;
    this.ties.length = 0;
  }

  push(cell: number, key: number): void {
    if (key <= this.key) {
      this.ties.push(cell);
      return;
    }
    if (this.size + 2 > this.heap.length) this.grow();
    const { keys, heap } = this;
    let slot = ++this.size;
    // Slot 0 keeps its key of 0, below every key that comes here, and so ends the climb.
    for (let parent = slot >> 1; key <= keys[parent]!; slot = parent, parent >>= 1) {
      keys[slot] = keys[parent]!;
      heap[slot] = heap[parent]!;
    }
    keys[slot] = key;
    heap[slot] = cell;
  }

  /** Takes a cell with the least key, or 0 if there is none. */
  pop(): number {
    if (this.ties.length > 0) return this.ties.pop()!;
    if (this.size === 0) return 0;
    const { keys, heap } = this;
    const first = heap[1]!;
    this.key = keys[1]!;
    const last = this.size--;
    // The hole sinks to the bottom without a branch to mispredict, and the last entry seldom climbs far from there.
    let slot = 1;
    for (let child = 2; child < last; slot = child, child <<= 1) {
      child += +(keys[child + 1]! < keys[child]!);
      keys[slot] = keys[child]!;
      heap[slot] = heap[child]!;
    }
    if (slot === last) return first;
    const key = keys[last]!;
    for (let parent = slot >> 1; key < keys[parent]!; slot = parent, parent >>= 1) {
      keys[slot] = keys[parent]!;
      heap[slot] = heap[parent]!;
    }
    keys[slot] = key;
    heap[slot] = heap[last]!;
    return first;
  }

  private grow(): void {
    const { keys, heap } = this;
    this.keys = new Float64Array(2 * keys.length);
    this.heap = new Int32Array(2 * heap.length);
    this.keys.set(keys);
    this.heap.set(heap);
  }
}
