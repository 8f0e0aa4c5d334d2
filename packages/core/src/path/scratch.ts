import type { Cells } from '../grid/cells.ts';
import { Frontier } from './kernels/frontier.ts';

/** In place of a direction, for a cell where the search began. */
export const ORIGIN = 8;
/** Added to a seen cell's mark once its cost is final. */
export const SETTLED = -16;

/** The direction of the step that entered a seen cell, or `ORIGIN`. A cell entered by `direction` is marked `~direction`. */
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
  /** The heads of two rings of 256 lists, for the bucket kernels. */
  readonly rings: Int32Array = new Int32Array(512);
  readonly frontier: Frontier = new Frontier();
  /** Never read. With no kernel alive, V8 collects the kernel's shape and drops the optimised loop with it. */
  lastKernel: object | undefined = undefined;
  /** Cells whose marks were set by hand, outside the log. */
  private readonly pinned: number[] = [];
  private version = -Infinity;
  private keyStore: Float64Array | undefined = undefined;
  private linkStore: Int32Array | undefined = undefined;

  constructor(cells: Cells) {
    this.cells = cells;
    this.marks = new Int16Array(cells.bytes.length);
    this.log = new Int32Array(cells.width * cells.height + 1);
  }

  /** A number for each cell, meaningful only once the cell is seen. */
  get keys(): Float64Array {
    this.keyStore ??= new Float64Array(this.marks.length);
    return this.keyStore;
  }

  /** An integer for each cell or each entry of the log, with whatever an earlier search left in it. */
  get links(): Int32Array {
    this.linkStore ??= new Int32Array(this.marks.length);
    return this.linkStore;
  }

  /** Forgets the last search, catches up with the grid's edits, and makes walls of the blocked cells. */
  reset(blocked: readonly number[]): void {
    const { marks, log, logEnd, cells } = this;
    const { bytes } = cells;
    const restore = (cell: number): void => {
      marks[cell] = bytes[cell]!;
    };
    // Past this share of the grid, one straight copy is quicker than scattered writes.
    if (logEnd > marks.length >> 3 || !cells.forEachEditSince(this.version, restore)) marks.set(bytes);
    else {
      for (let entry = 1; entry < logEnd; entry++) marks[log[entry]!] = bytes[log[entry]!]!;
      while (this.pinned.length > 0) restore(this.pinned.pop()!);
    }
    this.pinned.length = 0;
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

  /**
   * Takes in the edits made during a paused search, where the search has not yet looked at or beside any of them.
   * False means that the search must start again.
   */
  absorbEdits(): boolean {
    const { marks, cells } = this;
    const pinned = new Set(this.pinned);
    let unseen = true;
    const known = cells.forEachEditSince(this.version, (cell) => {
      if (marks[cell]! < 0 || pinned.has(cell) || cells.offsets.some((step) => marks[cell + step]! < 0)) unseen = false;
      else marks[cell] = cells.bytes[cell]!;
    });
    if (known && unseen) this.version = cells.version;
    return known && unseen;
  }

  /** The cells from an origin to `end`, by the steps that the marks record. */
  cellsTo(end: number): number[] {
    const { marks } = this;
    const { offsets } = this.cells;
    const trail = [end];
    for (let cell = end, entry = entryOf(marks[end]!); entry !== ORIGIN; entry = entryOf(marks[cell]!)) {
      cell -= offsets[entry]!;
      trail.push(cell);
    }
    return trail.reverse();
  }
}
