// Picks the one table that guides a search. The best is the one whose landmark lies most nearly straight beyond an end
// of the trip, and the search runs towards that end: its cheapest route then follows the table's own for most of its
// length. That expands as few cells as consulting several tables would, for less work at each.
import type { Kernel, Trip } from '../../path/kernels/kernel.ts';
import { Estimate } from '../../path/movement/estimate.ts';
import type { Movement } from '../../path/movement/movement.ts';
import type { RouteIndex } from '../../path/workspace.ts';
import { isReversible } from '../reversible.ts';
import type { Guide, GuidedKernel } from './guide.ts';
import { GuidedBandKernel } from './guided-band-kernel.ts';
import { GuidedBucketKernel } from './guided-bucket-kernel.ts';
import { GuidedHeapKernel } from './guided-heap-kernel.ts';
import type { LandmarkTable } from './landmark-table.ts';

/** A table must add this many steps' cost to the plain estimate. With less, the plain search is the quicker. */
const LEAST_GAIN = 2;
/** Over fewer steps than this, a plain search usually ends before the tables could be compared. */
const NEAR = 12;

export class Landmarks implements RouteIndex {
  readonly version: number;
  readonly ticksPerCost: number;
  /** The first few are well spread by themselves. */
  readonly tables: LandmarkTable[];

  constructor(movement: Movement, ticksPerCost: number, tables: LandmarkTable[]) {
    this.version = movement.cells.version;
    this.ticksPerCost = ticksPerCost;
    this.tables = tables;
  }

  kernelFor(trip: Trip): Kernel | undefined {
    const guide = isWorthGuiding(trip) ? this.guideFor(trip, this.tables) : undefined;
    return guide && guidedKernel(trip, guide);
  }

  /** The best guide from some sound tables, unless the plain estimate is as good. */
  guideFor(trip: Trip, tables: readonly LandmarkTable[]): Guide | undefined {
    const { movement, starts, ends } = trip;
    const { cells } = movement;
    const { ticksPerCost } = this;
    const start = starts[0]!;
    const end = ends[0]!;
    const maySwap = starts.length === 1 && isReversible(movement);
    // A route walked backwards pays for its start instead of its end.
    const swapCorrection = (cells.cost(end) - cells.cost(start)) * ticksPerCost;
    let best: LandmarkTable | undefined;
    let greatest = 0;
    let startsFromEnds = false;
    for (const table of tables) {
      const drop = table.ticks[start]! - table.ticks[end]!;
      const bound = table.isBackward ? -drop : drop;
      const swappedBound = maySwap && !table.isBackward ? swapCorrection - drop : 0;
      if (Math.max(bound, swappedBound) <= greatest) continue;
      best = table;
      greatest = Math.max(bound, swappedBound);
      startsFromEnds = table.isBackward || swappedBound > bound;
    }
    if (!best) return undefined;

    const { ticks, isBackward } = best;
    const [origins, targets] = startsFromEnds ? [ends, starts] : [starts, ends];
    const distance = new Estimate(movement, targets, isBackward);
    const targetTicks = targets.reduce((most, target) => Math.max(most, ticks[target]!), 0);
    const plainBound = distance.at(origins[0]!);
    const bound = (ticks[origins[0]!]! - targetTicks) / ticksPerCost;
    if (bound < plainBound + LEAST_GAIN * cells.leastCost()) return undefined;
    // The real route pays for the end that a return trip begins on, which matters where there is a choice of ends.
    const isChoosingEnd = startsFromEnds && !isBackward && ends.length > 1;
    const originCosts = origins.map((origin) => (isChoosingEnd ? cells.cost(origin) : 0));
    return { table: best, ticksPerCost, targetTicks, origins, targets, originCosts, startsFromEnds, bound, plainBound };
  }
}

/** Whether landmarks can serve a trip, and it is long enough for them to be asked. */
export function isWorthGuiding({ movement, starts, ends, fewestTurns, freeGoal }: Trip): boolean {
  // A free goal changes the best route only where there is a choice of goals, or steps differ in length.
  if (fewestTurns || (freeGoal && (ends.length > 1 || movement.longestStep > 1))) return false;
  const from = movement.cells.pointAt(starts[0]!);
  const to = movement.cells.pointAt(ends[0]!);
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y) >= NEAR;
}

export function guidedKernel(trip: Trip, guide: Guide): GuidedKernel {
  if (GuidedBucketKernel.serves(trip, guide)) return new GuidedBucketKernel(trip, guide);
  return GuidedBandKernel.serves(trip) ? new GuidedBandKernel(trip, guide) : new GuidedHeapKernel(trip, guide);
}
