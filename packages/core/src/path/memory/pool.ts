import type { Cells } from '../../grid/cells.ts';
import type { Movement } from '../movement/movement.ts';
import { Scratch } from './scratch.ts';

/** Spare memory of each kind is kept for reuse only up to this many cells in all. */
export const SPARE_CELLS = 4_000_000;
/** One search uses two: its own, and one for the flood that watches its ends. These are kept whatever their size. */
const SCRATCH_PER_SEARCH = 2;
/** Marks are kept for about this many kinds of unit. Any other kind begins its query by copying its costs. */
const KINDS_KEPT = 6;

/** Clean marks, which match some cells as they stood at a version. */
interface SpareMarks {
  readonly marks: Int16Array;
  readonly cells: Cells;
  readonly version: number;
}

const pools = /* @__PURE__ */ new WeakMap<Cells, Pool>();

/** The working memory that all of the finders on one grid share. */
export class Pool {
  /** The grid's own cells. */
  readonly grid: Cells;
  /** Movements over the cells of an `extraCost`. */
  readonly spareExtras: Movement[] = [];
  private readonly spareScratch: Scratch[] = [];
  /** The most recently used come last. */
  private readonly spareMarks: SpareMarks[] = [];

  constructor(grid: Cells) {
    this.grid = grid;
  }

  static of(grid: Cells): Pool {
    if (!pools.has(grid)) pools.set(grid, new Pool(grid));
    return pools.get(grid)!;
  }

  /** Clean scratch memory for these cells, which no other search in flight is using. */
  borrow(cells: Cells): Scratch {
    const marks = this.marksFor(cells);
    const scratch = this.spareScratch.pop() ?? new Scratch(cells, marks);
    scratch.cells = cells;
    scratch.marks = marks;
    return scratch;
  }

  giveBack(scratch: Scratch): void {
    const { spareScratch } = this;
    const { marks, cells } = scratch;
    if (spareScratch.length >= SCRATCH_PER_SEARCH && spareScratch.length * marks.length >= SPARE_CELLS) return;
    scratch.clean();
    spareScratch.push(scratch);
    this.spareMarks.push({ marks, cells, version: cells.version });
  }

  private marksFor(cells: Cells): Int16Array {
    const { spareMarks } = this;
    const { bytes } = cells;
    let at = spareMarks.length - 1;
    while (at >= 0 && spareMarks[at]!.cells !== cells) at--;
    if (at < 0 && spareMarks.length < this.spareScratch.length + KINDS_KEPT) return new Int16Array(bytes);
    const { marks, version } =
      at === spareMarks.length - 1 ? spareMarks.pop()! : spareMarks.splice(Math.max(at, 0), 1)[0]!;
    const restore = (cell: number): void => {
      marks[cell] = bytes[cell]!;
    };
    if (at < 0 || !cells.forEachEditSince(version, restore)) marks.set(bytes);
    return marks;
  }
}
