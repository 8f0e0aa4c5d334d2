import type { Cells } from '../../grid/cells.ts';
import { LINK, ORIGIN } from '../../grid/directions.ts';
import { Parts } from './parts.ts';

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
  cells: Cells;
  /** For each cell: 0 for a wall, its byte cost while it is unseen, and a negative mark once it is seen. */
  marks: Int16Array;
  /** The seen cells, from entry 1, so that 0 can end a list of entries. */
  log: Int32Array;
  logEnd = 1;
  /** For a cell that was entered by a link, the cell at the link's other end. */
  readonly linkedFrom: Map<number, number> = new Map();
  /** The memory that one family of kernels keeps for itself. None of it starts clean. */
  readonly parts: Parts<Scratch> = new Parts(this);
  /** Never read. It keeps one kernel alive, because V8 throws away a class's optimised code along with its last instance. */
  lastKernel: object | undefined = undefined;
  /** The cells that were marked by `pin`, which are not in the log. */
  private readonly pinned: number[] = [];
  private costStore: Float64Array | undefined = undefined;

  constructor(cells: Cells, marks: Int16Array) {
    this.cells = cells;
    this.marks = marks;
    // The border leaves spare entries, so a kernel may write one before it knows whether a cell is new.
    this.log = new Int32Array(cells.bytes.length);
  }

  /** The cost of the best route found so far to each seen cell. It holds leftovers for the others. */
  get costs(): Float64Array {
    this.costStore ??= new Float64Array(this.marks.length);
    return this.costStore;
  }

  /** Every cell seen so far, in order. */
  get seenCells(): Int32Array {
    return this.log.subarray(1, this.logEnd);
  }

  /** Whether the next search will write over these costs. */
  owns(costs: Float64Array): boolean {
    return costs === this.costStore;
  }

  /** Forgets the last search, and the cells that were blocked for it. */
  clean(): void {
    const { marks, log, logEnd, pinned } = this;
    const { bytes } = this.cells;
    // Past a thirty-second of the grid, one straight copy is quicker than scattered writes.
    if (logEnd > marks.length >> 5) marks.set(bytes);
    else for (let entry = 1; entry < logEnd; entry++) marks[log[entry]!] = bytes[log[entry]!]!;
    while (pinned.length > 0) {
      const cell = pinned.pop()!;
      marks[cell] = bytes[cell]!;
    }
    if (this.linkedFrom.size > 0) this.linkedFrom.clear();
    this.logEnd = 1;
  }

  /** Makes walls of some cells. */
  block(blocked: readonly number[]): this {
    for (const cell of blocked) this.pin(cell, 0);
    return this;
  }

  /** Sets a cell's mark without logging the cell. */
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
}
