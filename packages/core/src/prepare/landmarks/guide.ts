import type { Kernel } from '../../path/kernels/kernel.ts';
import { Estimate } from '../../path/movement/estimate.ts';
import type { Movement } from '../../path/movement/movement.ts';
import type { LandmarkTable } from './landmark-table.ts';

/** A table, and how one search uses it. A cell's estimate is its ticks above `targetTicks`, as a cost. */
export interface Guide {
  readonly table: LandmarkTable;
  readonly ticksPerCost: number;
  /** The most ticks that any target has. */
  readonly targetTicks: number;
  /** Where the search begins and where it may stop: the trip's starts and ends, or its ends and starts. */
  readonly origins: readonly number[];
  readonly targets: readonly number[];
  /** What a route has cost already at each origin. */
  readonly originCosts: readonly number[];
  /** With a forward table, this means that the search finds the return trip, which can be walked backwards. */
  readonly startsFromEnds: boolean;
  /** The estimates for the first origin, by the table and by distance alone. */
  readonly bound: number;
  readonly plainBound: number;
}

export interface GuidedKernel extends Kernel {
  /** What the search paid from its origin to its target, once it has found a route. */
  readonly cost: number;
}

/** Where the table's estimate is this many times that by distance, distance would add less than it takes to work out. */
const FAR_BETTER = 2;

/** The greater of the table's estimate and that by distance. Both are consistent, so it is too. */
export class GuidedEstimate extends Estimate {
  // The constructor of `Estimate` calls `at` before these are set.
  private readonly ticks: Uint16Array | undefined;
  private readonly targetTicks: number;
  private readonly costPerTick: number;
  private readonly skipsDistance: boolean;

  constructor(movement: Movement, { table, targets, targetTicks, ticksPerCost, bound, plainBound }: Guide) {
    super(movement, targets, table.isBackward);
    this.ticks = table.ticks;
    this.targetTicks = targetTicks;
    this.costPerTick = 1 / ticksPerCost;
    this.skipsDistance = bound > FAR_BETTER * plainBound;
  }

  override at(cell: number): number {
    if (this.ticks === undefined) return super.at(cell);
    return Math.max((this.ticks[cell]! - this.targetTicks) * this.costPerTick, this.skipsDistance ? 0 : super.at(cell));
  }
}
