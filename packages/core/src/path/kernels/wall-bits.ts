import type { Cells } from '../../grid/cells.ts';

/** A scan gives up after this many words and names the cell it got to, so that a short query stays short. */
const LONGEST_SCAN = 4;

/** The walls of each line of the bordered grid, a bit a cell, so that a jump looks at 32 cells at once. */
export class WallLines {
  private readonly words: Int32Array;
  private readonly perLine: number;

  constructor(lines: number, length: number) {
    this.perLine = (length + 31) >> 5;
    this.words = new Int32Array(lines * this.perLine).fill(-1);
  }

  set(line: number, at: number, isWall: boolean): void {
    const word = line * this.perLine + (at >> 5);
    this.words[word] = isWall ? this.words[word]! | (1 << at) : this.words[word]! & ~(1 << at);
  }

  /**
   * The next place after `from` where a route along the line may have to turn: just past a wall in a line beside it,
   * or at `goal`. Gives 0 if a wall comes first.
   */
  jumpUp(line: number, from: number, goal: number): number {
    const { words, perLine } = this;
    const first = line * perLine;
    let ahead = -2 << from;
    let before = 0;
    let after = 0;
    for (let word = from >> 5, left = LONGEST_SCAN; ; word++, ahead = -1) {
      const walls = words[first + word]!;
      const low = words[first + word - perLine]!;
      const high = words[first + word + perLine]!;
      let stops = (walls | (~low & ((low << 1) | before)) | (~high & ((high << 1) | after))) & ahead;
      if (goal >> 5 === word) stops |= (1 << goal) & ahead;
      if (stops !== 0) {
        const stop = stops & -stops;
        return (walls & stop) === 0 ? (word << 5) + 31 - Math.clz32(stop) : 0;
      }
      if (--left === 0) return (word << 5) + 31;
      before = low >>> 31;
      after = high >>> 31;
    }
  }

  /** As `jumpUp`, towards the start of the line. */
  jumpDown(line: number, from: number, goal: number): number {
    const { words, perLine } = this;
    const first = line * perLine;
    let ahead = ~(-1 << from);
    let before = 0;
    let after = 0;
    for (let word = from >> 5, left = LONGEST_SCAN; ; word--, ahead = -1) {
      const walls = words[first + word]!;
      const low = words[first + word - perLine]!;
      const high = words[first + word + perLine]!;
      let stops = (walls | (~low & ((low >>> 1) | before)) | (~high & ((high >>> 1) | after))) & ahead;
      if (goal >> 5 === word) stops |= (1 << goal) & ahead;
      if (stops !== 0) {
        const bit = 31 - Math.clz32(stops);
        return ((walls >> bit) & 1) === 0 ? (word << 5) + bit : 0;
      }
      if (--left === 0) return word << 5;
      before = low << 31;
      after = high << 31;
    }
  }
}

/** A grid's walls by row and by column. */
export class WallBits {
  readonly rows: WallLines;
  readonly columns: WallLines;
  private readonly cells: Cells;
  private version = -Infinity;

  constructor(cells: Cells) {
    this.cells = cells;
    this.rows = new WallLines(cells.height + 2, cells.stride);
    this.columns = new WallLines(cells.stride, cells.height + 2);
  }

  catchUp(): this {
    const { bytes, stride, version } = this.cells;
    const copy = (cell: number): void => {
      const y = (cell / stride) | 0;
      this.rows.set(y, cell - y * stride, bytes[cell] === 0);
      this.columns.set(cell - y * stride, y, bytes[cell] === 0);
    };
    if (!this.cells.forEachEditSince(this.version, copy)) for (let cell = 0; cell < bytes.length; cell++) copy(cell);
    this.version = version;
    return this;
  }
}
