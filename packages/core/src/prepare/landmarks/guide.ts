import type { Kernel } from '../../path/kernels/kernel.ts';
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
