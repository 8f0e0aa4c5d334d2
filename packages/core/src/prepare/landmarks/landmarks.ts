import { JumpKernel } from '../../path/kernels/jumps/jump-kernel.ts';
import { hasManyCorners } from '../../path/kernels/jumps/jump-terrain.ts';
import type { Help, Kernel, RouteIndex, Trip } from '../../path/kernels/kernel.ts';
import { stepsBetween } from '../../path/movement/ruler.ts';
import { isReversible } from '../reversible.ts';
import { GuidedBucketKernel } from './guided-bucket-kernel.ts';
import { FAR, type LandmarkTable } from './landmark-table.ts';
import { TableGuide } from './table-guide.ts';

/** A guide must beat the estimate by distance by the cost of this many steps, or the plain search is quicker. */
const LEAST_GAIN = 2;
/** Over fewer steps than this, a plain search usually ends before the tables could be compared. */
const NEAR = 12;

export class Landmarks implements RouteIndex {
  readonly ticksPerCost: number;
  /** In an order such that the first few, taken alone, are well spread over the map. */
  readonly tables: LandmarkTable[];

  constructor(ticksPerCost: number, tables: LandmarkTable[]) {
    this.ticksPerCost = ticksPerCost;
    this.tables = tables;
  }

  helpWith(trip: Trip): Help | undefined {
    const guide = trip.isCurrent && isWorthGuiding(trip) ? this.guideFor(trip, this.tables) : undefined;
    return guide && guidedBy(guide);
  }

  /** The best guide from some sound tables, unless the plain estimate is as good. */
  guideFor(trip: Trip, tables: readonly LandmarkTable[]): TableGuide | undefined {
    const { movement, starts, ends } = trip;
    const { cells } = movement;
    const start = starts[0]!;
    const end = ends[0]!;
    // Reversing a table subtracts a cell's own cost from its ticks, so that cost must be within their range.
    const mayReverse = isReversible(movement) && cells.costBound() * this.ticksPerCost <= FAR;
    let beyond: LandmarkTable | undefined;
    let behind: LandmarkTable | undefined;
    let greatestFall = -Infinity;
    let greatestRise = -Infinity;
    for (const table of tables) {
      const fall = table.ticks[start]! - table.ticks[end]!;
      if (!table.isBackward && fall > greatestFall) {
        beyond = table;
        greatestFall = fall;
      }
      if ((table.isBackward || mayReverse) && -fall > greatestRise) {
        behind = table;
        greatestRise = -fall;
      }
    }
    if (!beyond) return undefined;

    const guide = new TableGuide(trip, this.ticksPerCost, beyond, behind);
    return guide.toEnds(start) - guide.plainBound < LEAST_GAIN * cells.leastCost() ? undefined : guide;
  }
}

/** Whether landmarks can serve a trip, and it is long enough for them to be asked. */
export function isWorthGuiding(trip: Trip): boolean {
  const { movement, starts, ends, ties, freeGoal } = trip;
  // A free goal changes the best route only where there is a choice of goals, or steps differ in length.
  if (ties || (freeGoal && (ends.length > 1 || movement.longestStep > 1))) return false;
  if (stepsBetween(movement.cells, starts[0]!, ends[0]!) < NEAR) return false;
  // Jump points cross a room without expanding its cells, which no guide can match where there are diagonals.
  return movement.fitsBuckets || !JumpKernel.serves(trip) || hasManyCorners(movement.cells);
}

export function guidedBy(guide: TableGuide): Help {
  const kernelFor = (trip: Trip): Kernel | undefined =>
    GuidedBucketKernel.serves(trip, guide) ? new GuidedBucketKernel(trip, guide) : undefined;
  return { guide, kernelFor };
}
