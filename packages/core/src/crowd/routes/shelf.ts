/** Room for a few steps aside, beyond a route itself. */
const SPARE = 6;
/** Packing leaves at least this share free, and a new array has twice as much. */
const LEAST_FREE = 0.08;
const LEAST_LENGTH = 1024;

/** A stretch of a shelf, of which the first `remaining + 1` cells are in use. Only the shelf sets its start and capacity. */
export interface Stretch {
  start: number;
  capacity: number;
  readonly remaining: number;
}

/** One array for the cells of all trails. An array for each would be one more fetch from memory in every step. */
export class Shelf {
  cells: Int32Array = new Int32Array(LEAST_LENGTH);
  private used = 0;
  /** In the order in which they lie. */
  private readonly stretches = new Set<Stretch>();

  /** Moves a stretch to where it has room for `length` cells. Others may move too. */
  enlarge(stretch: Stretch, length: number): void {
    const capacity = length + SPARE;
    if (this.used + capacity > this.cells.length) this.pack(capacity);
    this.cells.copyWithin(this.used, stretch.start, stretch.start + stretch.capacity);
    this.release(stretch);
    this.stretches.add(stretch);
    stretch.start = this.used;
    stretch.capacity = capacity;
    this.used += capacity;
  }

  release(stretch: Stretch): void {
    this.stretches.delete(stretch);
    stretch.capacity = 0;
  }

  /** Closes the gaps that walking and new routes have left, and makes room for `wanted` more cells. */
  private pack(wanted: number): void {
    const { cells } = this;
    this.used = 0;
    for (const stretch of this.stretches) {
      stretch.capacity = Math.min(stretch.capacity, stretch.remaining + 1 + SPARE);
      cells.copyWithin(this.used, stretch.start, stretch.start + stretch.capacity);
      stretch.start = this.used;
      this.used += stretch.capacity;
    }
    const needed = this.used + wanted;
    const length = LEAST_LENGTH + Math.ceil(needed / (1 - 2 * LEAST_FREE));
    if (needed <= (1 - LEAST_FREE) * cells.length && cells.length < 4 * length) return;
    this.cells = new Int32Array(length);
    this.cells.set(cells.subarray(0, this.used));
  }
}
