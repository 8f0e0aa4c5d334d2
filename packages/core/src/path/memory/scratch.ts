import type { Cells } from '../../grid/cells.ts';
import { LINK, ORIGIN } from '../../grid/directions.ts';
import { Bands } from '../queues/bands.ts';
import { Frontier } from '../queues/frontier.ts';

/** Added to a seen cell's mark once its cost is final. */
export const SETTLED = -16;

/** The direction of the step that entered a seen cell, `ORIGIN` or `LINK`. The cell is marked `~direction`. */
export function entryOf(mark: number): number {
  return ~mark & 15;
}

/** Three rings of 256 buckets for each of two fronts. */
const RING_HEADS = 1536;

/**
 * The working memory of one search. It is reused, and cleaning it takes time in proportion to what the search touched,
 * so a short query costs the same on any size of grid.
 */
export class Scratch {
  readonly cells: Cells;
  /** For each cell: 0 for a wall, its byte cost while it is unseen, and a negative mark once it is seen. */
  readonly marks: Int16Array;
  /** The seen cells, from entry 1, so that 0 can end a list of entries. */
  log: Int32Array;
  logEnd = 1;
  /** For a cell that was entered by a link, the cell at the link's other end. */
  readonly linkedFrom: Map<number, number> = new Map();
  readonly bands: Bands = new Bands();
  /** Room for the `FrontEstimate` of each band front. */
  readonly gaps: Int32Array[] = [];
  readonly frontier: Frontier = new Frontier();
  /** Never read. With no kernel alive, V8 collects the kernel's shape and drops the optimised loop with it. */
  lastKernel: object | undefined = undefined;
  /** Cells whose marks were set by hand, outside the log. */
  private readonly pinned: number[] = [];
  private version = -Infinity;
  private keyStore: Float64Array | undefined = undefined;
  private views: { pool: Int32Array; middle: Int32Array; rings: Int32Array } | undefined = undefined;

  constructor(cells: Cells) {
    this.cells = cells;
    this.marks = new Int16Array(cells.bytes.length);
    // The border leaves spare entries, so a kernel may write one before it knows whether a cell is new.
    this.log = new Int32Array(cells.bytes.length);
  }

  /** A number for each cell, meaningful only once the cell is seen. */
  get keys(): Float64Array {
    this.keyStore ??= new Float64Array(this.marks.length);
    return this.keyStore;
  }

  /**
   * The log, then `nextInBucket`, then `rings`, as one array, which a hot loop reads faster than three. The first use of
   * this or of the views below moves the log into it, so read `log` after them.
   */
  get pool(): Int32Array {
    return this.pooled().pool;
  }

  /** For each entry of the log, the entry after it in its bucket. It does not start clean. */
  get nextInBucket(): Int32Array {
    return this.pooled().middle;
  }

  /** For each cell, its place in a queue. No search needs both, so it is the same memory as `nextInBucket`. */
  get places(): Int32Array {
    return this.pooled().middle;
  }

  /** The heads of the bucket kernels' lists. */
  get rings(): Int32Array {
    return this.pooled().rings;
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

  private pooled(): NonNullable<Scratch['views']> {
    if (this.views) return this.views;
    const { length } = this.log;
    const pool = new Int32Array(2 * length + RING_HEADS);
    pool.set(this.log.subarray(0, this.logEnd));
    this.log = pool.subarray(0, length);
    this.views = { pool, middle: pool.subarray(length, 2 * length), rings: pool.subarray(2 * length) };
    return this.views;
  }
}
