import { LINK, ORIGIN } from '../../grid/directions.ts';
import type { Layout } from '../../grid/layout.ts';
import { entryOf, type Scratch } from '../memory/scratch.ts';

/** An area of at least this share of the grid is stored by cell, and a smaller one in a hash table. */
const DENSE_SHARE = 1 / 8;
/** 2³² over the golden ratio, which scatters neighbouring cells. */
const SCATTER = 0x9e3779b1;

/** What a search outwards found: each cell's cost, and the cell that it was reached from. It outlives the search. */
export class CostTable {
  private readonly layout: Layout;
  private readonly ceiling: number;
  private readonly hasCeiling: boolean;
  private readonly linkedFrom: ReadonlyMap<number, number>;
  private readonly costs: Float64Array;
  private readonly marks: Int16Array;
  /** In a hash table, the cell in each slot. */
  private readonly cells: Int32Array | undefined = undefined;

  /**
   * @param costs For each seen cell.
   * @param ceiling Cells that cost more were seen but never settled, and are left out.
   */
  constructor(scratch: Scratch, costs: Float64Array, ceiling: number) {
    const { marks, log, logEnd } = scratch;
    this.layout = scratch.cells;
    this.ceiling = ceiling;
    this.hasCeiling = ceiling < Infinity;
    this.linkedFrom = new Map(scratch.linkedFrom);
    if (logEnd >= DENSE_SHARE * marks.length) {
      this.costs = scratch.owns(costs) ? costs.slice() : costs;
      this.marks = marks.slice();
      return;
    }
    // A power of two, at most half full.
    const slots = 2 << (32 - Math.clz32(logEnd));
    this.cells = new Int32Array(slots);
    this.costs = new Float64Array(slots);
    this.marks = new Int16Array(slots);
    for (let entry = 1; entry < logEnd; entry++) {
      const cell = log[entry]!;
      const slot = this.slotOf(cell);
      this.cells[slot] = cell;
      this.costs[slot] = costs[cell]!;
      this.marks[slot] = marks[cell]!;
    }
  }

  /** `Infinity` for a cell that was not reached. */
  costAt(cell: number): number {
    const slot = this.slotOf(cell);
    return this.marks[slot]! < 0 && this.costs[slot]! <= this.ceiling ? this.costs[slot]! : Infinity;
  }

  /** The direction of the step that entered a cell, or `LINK`. It is `ORIGIN` too for a cell that was not reached. */
  entryAt(cell: number): number {
    const slot = this.slotOf(cell);
    const mark = this.marks[slot]!;
    // A crowd asks this at every step, so it reads the cost only where it must.
    return mark >= 0 || (this.hasCeiling && this.costs[slot]! > this.ceiling) ? ORIGIN : entryOf(mark);
  }

  /** The cell that the search came from, given the direction or `LINK` by which it entered `cell`. */
  before(cell: number, entry: number): number {
    return entry === LINK ? this.linkedFrom.get(cell)! : this.layout.neighbour(cell, entry ^ 1);
  }

  private slotOf(cell: number): number {
    const { cells } = this;
    if (cells === undefined) return cell;
    let slot = Math.imul(cell, SCATTER) >>> (Math.clz32(cells.length) + 1);
    while (cells[slot] !== cell && cells[slot] !== 0) slot = (slot + 1) & (cells.length - 1);
    return slot;
  }
}
