import type { Cells } from '../../grid/cells.ts';
import type { Trip } from '../../path/kernels/kernel.ts';
import { Estimate } from '../../path/movement/estimate.ts';
import type { TwoWayGuide } from '../../path/movement/guide.ts';
import { FAR, type LandmarkTable } from './landmark-table.ts';

/**
 * A guide from a landmark beyond the goal and one behind the start.
 *
 * Each table gives every cell a height in whole ticks, such that no step descends by more than it costs. So a route
 * costs at least the drop between its ends.
 */
export class TableGuide implements TwoWayGuide {
  readonly tables: readonly LandmarkTable[];
  /** What the estimate by distance says of the trip, to compare the guide with. */
  readonly plainBound: number;
  /** A cell's first height is its ticks here. */
  readonly first: Uint16Array;
  /** Its second is its ticks here times `secondSign`, less its own cost times `ownTicksPerCost`, rounded down. */
  readonly second: Uint16Array;
  readonly secondSign: number;
  readonly ownTicksPerCost: number;
  /** By each table, the height of the highest end and of the lowest start. */
  readonly firstEnd: number;
  readonly secondEnd: number;
  readonly firstStart: number;
  readonly secondStart: number;
  readonly costPerTick: number;
  private readonly cells: Cells;

  /** @param behind It may hold the costs to its landmark only where routes can be walked backwards. */
  constructor(trip: Trip, ticksPerCost: number, beyond: LandmarkTable, behind: LandmarkTable | undefined) {
    this.cells = trip.movement.cells;
    this.tables = behind ? [beyond, behind] : [beyond];
    this.first = beyond.ticks;
    this.second = (behind ?? beyond).ticks;
    this.secondSign = behind ? -1 : 1;
    // A route walked backwards pays for its first cell instead of its last.
    this.ownTicksPerCost = behind?.isBackward === false ? ticksPerCost : 0;
    this.costPerTick = 1 / ticksPerCost;
    const { starts, ends } = trip;
    this.plainBound = new Estimate(trip.movement, ends).at(starts[0]!);
    this.firstEnd = ends.reduce((most, end) => Math.max(most, this.first[end]!), -Infinity) | 0;
    this.secondEnd = ends.reduce((most, end) => Math.max(most, this.secondHeight(end)), -Infinity) | 0;
    this.firstStart = starts.reduce((least, start) => Math.min(least, this.first[start]!), Infinity) | 0;
    this.secondStart = starts.reduce((least, start) => Math.min(least, this.secondHeight(start)), Infinity) | 0;
  }

  toEnds(cell: number): number {
    return Math.max(0, this.first[cell]! - this.firstEnd, this.secondHeight(cell) - this.secondEnd) * this.costPerTick;
  }

  fromStarts(cell: number): number {
    return (
      Math.max(0, this.firstStart - this.first[cell]!, this.secondStart - this.secondHeight(cell)) * this.costPerTick
    );
  }

  differenceAt(cell: number): number {
    const { first, firstEnd, secondEnd, firstStart, secondStart } = this;
    const ticks = estimateInTicks(first[cell]!, this.secondHeight(cell), firstEnd, secondEnd, firstStart, secondStart);
    return ticks * this.costPerTick;
  }

  private secondHeight(cell: number): number {
    const { bytes, wide } = this.cells;
    // An `extraCost` can make a cell dearer than any table knows of.
    const own = Math.min((wide === undefined ? bytes[cell]! : wide[cell]!) * this.ownTicksPerCost, FAR) | 0;
    return (Math.imul(this.second[cell]!, this.secondSign) - own) | 0;
  }
}

/** From a cell's two heights: its bound to the ends less its bound from the starts, in ticks. It has no branch. */
export function estimateInTicks(
  first: number,
  second: number,
  firstEnd: number,
  secondEnd: number,
  firstStart: number,
  secondStart: number,
): number {
  const toEnds = greatest((first - firstEnd) | 0, (second - secondEnd) | 0);
  return (toEnds - greatest((firstStart - first) | 0, (secondStart - second) | 0)) | 0;
}

/** The greatest of 0 and two integers. */
function greatest(one: number, other: number): number {
  const gap = (one - other) | 0;
  const greater = (one - (gap & (gap >> 31))) | 0;
  return greater & ~(greater >> 31);
}
