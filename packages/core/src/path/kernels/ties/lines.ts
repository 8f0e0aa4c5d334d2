/** The queue of the search for fewest turns: straight runs of steps, each from a cell on to an earlier line. */
export class Lines {
  count = 0;
  cells: Int32Array = new Int32Array(16);
  directions: Int32Array = new Int32Array(16);
  /** The place of the line that follows, or -1 at an end. */
  nexts: Int32Array = new Int32Array(16);
  /** By how much the steps from the cell to the end miss being tight. */
  misses: Float64Array = new Float64Array(16);

  /** Returns the new line's place. */
  add(cell: number, direction: number, next: number, missed: number): number {
    if (this.count === this.cells.length) {
      this.cells = doubled(this.cells, Int32Array);
      this.directions = doubled(this.directions, Int32Array);
      this.nexts = doubled(this.nexts, Int32Array);
      this.misses = doubled(this.misses, Float64Array);
    }
    this.cells[this.count] = cell;
    this.directions[this.count] = direction;
    this.nexts[this.count] = next;
    this.misses[this.count] = missed;
    return this.count++;
  }

  /** Whether `place`, which may be left over from another search, is that of a line from `cell`. */
  has(place: number, cell: number): boolean {
    return place >= 0 && place < this.count && this.cells[place] === cell;
  }
}

function doubled<Values extends Int32Array | Float64Array>(
  values: Values,
  Kind: new (length: number) => Values,
): Values {
  const longer = new Kind(2 * values.length);
  longer.set(values);
  return longer;
}
