import type { Cells } from '../grid/cells.ts';
import { LINK, ORIGIN } from '../grid/directions.ts';
import { Bands } from './kernels/bands.ts';
import { Frontier } from './kernels/frontier.ts';

/** Added to a seen cell's mark once its cost is final. */
export const SETTLED = -16;

/** The direction of the step that entered a seen cell, `ORIGIN` or `LINK`. The cell is marked `~direction`. */
export function entryOf(mark: number): number {
  return ~mark & 15;
}

/**
 * The working memory of one search. It is reused, and cleaning it takes time in proportion to what the search touched,
 * so a short query costs the same on any size of grid.
 */
export class Scratch {
  readonly cells: Cells;
  /** For each cell: 0 for a wall, its byte cost while it is unseen, and a negative mark once it is seen. */
  readonly marks: Int16Array;
  /** The seen cells, from entry 1, so that 0 can end a list of entries. */
  readonly log: Int32Array;
  logEnd = 1;
  /** For a cell that was entered by a link, the cell at the link's other end. */
  readonly linkedFrom: Map<number, number> = new Map();
  readonly bands: Bands = new Bands();
  /** Room for the `Lead` of each band front. */
  readonly gaps: Int32Array[] = [];
  /** The heads of the bucket kernels' lists: three rings of 256 for each of two fronts. */
  readonly rings: Int32Array = new Int32Array(1536);
  readonly frontier: Frontier = new Frontier();
  /** Never read. With no kernel alive, V8 collects the kernel's shape and drops the optimised loop with it. */
  lastKernel: object | undefined = undefined;
  /** Cells whose marks were set by hand, outside the log. */
  private readonly pinned: number[] = [];
  private version = -Infinity;
  private keyStore: Float64Array | undefined = undefined;
  private integerStore: Int32Array | undefined = undefined;

  constructor(cells: Cells) {
    this.cells = cells;
    this.marks = new Int16Array(cells.bytes.length);
    // One spare entry lets a kernel write before it knows whether a cell is new.
    this.log = new Int32Array(cells.width * cells.height + 2);
  }

  /** A number for each cell, meaningful only once the cell is seen. */
  get keys(): Float64Array {
    this.keyStore ??= new Float64Array(this.marks.length);
    return this.keyStore;
  }

  // No search needs both of the next two, so they are views of one buffer. Neither starts clean.

  /** For each entry of the log, the entry after it in its bucket. */
  get nextInBucket(): Int32Array {
    return this.integers();
  }

  /** For each cell, its place in a queue. */
  get places(): Int32Array {
    return this.integers();
  }

  /** Forgets the last search, catches up with the grid's edits, and makes walls of the blocked cells. */
  reset(blocked: readonly number[]): void {
    const { marks, log, logEnd, cells } = this;
    const { bytes } = cells;
    const restore = (cell: number): void => {
      marks[cell] = bytes[cell]!;
    };
    // Past an eighth of the grid, one straight copy is quicker than scattered writes.
    if (logEnd > marks.length >> 3 || !cells.forEachEditSince(this.version, restore)) marks.set(bytes);
    else {
      for (let entry = 1; entry < logEnd; entry++) marks[log[entry]!] = bytes[log[entry]!]!;
      while (this.pinned.length > 0) restore(this.pinned.pop()!);
    }
    this.pinned.length = 0;
    if (this.linkedFrom.size > 0) this.linkedFrom.clear();
    this.version = cells.version;
    this.logEnd = 1;
    for (const cell of blocked) this.pin(cell, 0);
  }

  pin(cell: number, mark: number): void {
    this.marks[cell] = mark;
    this.pinned.push(cell);
  }

  /** Logs an unseen cell, and marks how it was entered. */
  see(cell: number, entry: number): void {
    this.marks[cell] = ~entry;
    this.log[this.logEnd++] = cell;
  }

  /** The cells from an origin to `end`, by the steps that the marks record. */
  cellsTo(end: number): number[] {
    const { marks, cells } = this;
    const trail = [end];
    for (let cell = end, entry = entryOf(marks[end]!); entry !== ORIGIN; entry = entryOf(marks[cell]!)) {
      cell = entry === LINK ? this.linkedFrom.get(cell)! : cells.neighbour(cell, entry ^ 1);
      trail.push(cell);
    }
    return trail.reverse();
  }

  private integers(): Int32Array {
    this.integerStore ??= new Int32Array(this.marks.length);
    return this.integerStore;
  }
}
