/**
 * What one search knows about the cells that it has seen. It is a hash table, which is small enough to stay in the
 * processor's cache and takes the same memory on any grid.
 */
export class Sightings {
  /** By slot: the least cost so far, the next cell on that way, and whether the cell has been expanded. */
  costs: Float64Array = new Float64Array(0);
  onward: Int32Array = new Int32Array(0);
  isExpanded: Uint8Array = new Uint8Array(0);
  private cells = new Int32Array(0);
  private used = new Int32Array(0);
  private count = 0;
  private bits = 0;

  /** Once it is full, new cells are not kept. */
  get isFull(): boolean {
    return this.count >= 1 << (this.bits - 1);
  }

  /** Forgets every cell, and makes room for at least `most`. */
  clear(most: number): void {
    while (this.count > 0) this.cells[this.used[--this.count]!] = 0;
    this.bits = 33 - Math.clz32(most);
    const size = 1 << this.bits;
    if (size <= this.cells.length) return;
    this.cells = new Int32Array(size);
    this.used = new Int32Array(size / 2);
    this.costs = new Float64Array(size);
    this.onward = new Int32Array(size);
    this.isExpanded = new Uint8Array(size);
  }

  /** A cell's slot. One that is new costs `Infinity`. */
  slotOf(cell: number): number {
    const { cells, bits } = this;
    let slot = Math.imul(cell, 0x9e3779b1) >>> (32 - bits);
    while (cells[slot] !== cell && cells[slot] !== 0) slot = (slot + 1) & ((1 << bits) - 1);
    if (cells[slot] !== 0) return slot;
    if (!this.isFull) {
      cells[slot] = cell;
      this.used[this.count++] = slot;
    }
    this.costs[slot] = Infinity;
    this.onward[slot] = 0;
    this.isExpanded[slot] = 0;
    return slot;
  }
}
