import type { Runner } from '../jobs/runner.ts';
import type { Scratch } from '../memory/scratch.ts';
import type { Guide } from '../movement/guide.ts';
import type { Movement } from '../movement/movement.ts';
import type { Workspace } from '../workspace.ts';

/** A search outwards from some origins. */
export interface SpreadQuestion {
  readonly origins: readonly number[];
  /** What a route has cost already at each origin. The default is 0. */
  readonly originCosts?: readonly number[] | undefined;
  /** Follows steps against their direction, for routes that end at the origins. */
  readonly isBackward?: boolean;
  /** It covers the cells that cost at most this. */
  readonly ceiling?: number;
  /** With these, it covers only the cells that could lie on a cheapest route to one of them. */
  readonly ends?: readonly number[];
  readonly freeGoal?: boolean;
}

/** A cost times this is above every sum that differs from it only by rounding. */
export const PAST_ROUNDING: number = 1 + 2 ** -26;

/** Ends `EXHAUSTED`, with the least cost of each covered cell in the scratch's keys. Other seen cells may cost less. */
export interface Spread extends Runner {
  /** Whether it is going over the same cells so often that the heap would be quicker. */
  readonly isThrashing: boolean;
  hasSeen(cell: number): boolean;
}

/** One search for a cheapest route. */
export interface Kernel extends Runner {
  /** Whether it soon ends by itself when the ends are walled in. Any other kernel has that watched for it. */
  readonly noticesSealedEnds: boolean;
  /** Whether its route is sure to stay cheapest whatever happens to the cells that it left unmarked. */
  readonly marksAllItReads: boolean;
  /** The cells of the route, start first. */
  trail(): number[];
}

/** What a kernel is asked: a cheapest route from any start to any end. All are open cells, and none is both. */
export interface Trip {
  readonly space: Workspace;
  readonly movement: Movement;
  /** Clean, with the blocked cells marked as walls. */
  readonly scratch: Scratch;
  readonly starts: readonly number[];
  readonly ends: readonly number[];
  readonly blocked: readonly number[];
  /** Entering an end costs nothing but the step's extra. */
  readonly freeGoal: boolean;
  readonly fewestTurns: boolean;
  /** `maxExpansions` is set, so the kernel may never run past a budget. */
  readonly isLimited: boolean;
  /** It runs in slices, on a copy of the cells, and the grid itself may be edited between them. */
  readonly canPause: boolean;
  /** Set by a prepared index. Only the kernels that it chooses read this. */
  readonly guide: Guide | undefined;
}

/** A kernel's class, as the planner sees it. */
export interface KernelKind {
  new (trip: Trip): Kernel;
  serves(trip: Trip): boolean;
}

export function isOnePair({ starts, ends }: Trip): boolean {
  return starts.length === 1 && ends.length === 1;
}
