// What the planner and the kernels say to each other.
import type { Runner } from '../jobs/runner.ts';
import type { Parts } from '../memory/parts.ts';
import type { Scratch } from '../memory/scratch.ts';
import type { Guide, TwoWayGuide } from '../movement/guide.ts';
import type { Movement } from '../movement/movement.ts';

/** What every search is given. */
export interface Setting {
  readonly movement: Movement;
  /** Clean, with the blocked cells marked as walls. */
  readonly scratch: Scratch;
  readonly blocked: readonly number[];
}

/** What a kernel is asked: a cheapest route from any start to any end. All are open cells, and none is both. */
export interface Trip extends Setting {
  /** What is worked out from the cells and kept between queries. */
  readonly kept: Parts<Movement>;
  readonly starts: readonly number[];
  readonly ends: readonly number[];
  /** Entering an end costs nothing but the step's extra. */
  readonly freeGoal: boolean;
  /** A dearer route is not wanted, so the kernel should end `EXHAUSTED` once it knows that every route is dearer. */
  readonly ceiling: number;
  /** How to choose among the cheapest routes, if that matters. */
  readonly ties: 'fewestTurns' | 'straight' | undefined;
  /** `maxExpansions` is set, so the kernel may never run past a budget. */
  readonly isLimited: boolean;
  /** It runs in slices, on a copy of the cells, and the grid itself may be edited between them. */
  readonly canPause: boolean;
  /** False if the grid has been edited since that copy was taken. */
  readonly isCurrent: boolean;
}

/** One search for a cheapest route. */
export interface Kernel extends Runner {
  /** How long one expansion takes. The unit is one expansion by buckets where they fit the world, and else by bands. */
  readonly price: number;
  /** Whether it soon ends by itself when the ends are walled in. If not, a flood from the ends runs beside it. */
  readonly noticesSealedEnds: boolean;
  /** Whether its route is sure to stay cheapest whatever happens to the cells that it left unmarked. */
  readonly marksAllItReads: boolean;
  /** The cells of the route, start first. */
  trail(): number[];
  /** Once it has a route: false only if no route as cheap passes `cell` having cost `cost` so far. */
  mayTie?(cell: number, cost: number): boolean;
}

/** What `prepare` builds. */
export interface RouteIndex {
  /** A live index follows the cells' edits by itself. Any other is dropped at the first. */
  readonly isLive?: boolean;
  helpWith?(trip: Trip): Help | undefined;
}

/** What a prepared index offers the planner for one trip. */
export interface Help {
  /** Starts a kernel of the index's own, if that can serve the trip. */
  kernelFor?(trip: Trip): Kernel | undefined;
  /** An ordinary kernel should get this many expansions first, because the goal is near. */
  readonly headStart?: number;
  /** Steers the ordinary kernels. It counts the goal's cost, so it is offered only where paying that changes no route. */
  readonly guide?: TwoWayGuide;
  /** Wraps the kernel that is chosen, which will have `mayTie`. Like a guide, it counts the goal's cost. */
  breakTies?(kernel: Kernel, trip: Trip): Kernel;
  /** Hears the cost of the route, or `Infinity`, and how many expansions the search took at what total price. */
  onEnd?(cost: number, expansions: number, effort: number): void;
}

/** What a spread is asked: the least cost of every cell in an area round some origins. */
export interface Area extends Setting {
  readonly origins: readonly number[];
  /** What a route has cost already at each origin. The default is 0. */
  readonly originCosts?: readonly number[] | undefined;
  /** Follows steps against their direction, for routes that end at the origins. */
  readonly isBackward?: boolean;
  /** It covers the cells that cost at most this. */
  readonly ceiling?: number;
  /** Cells that a route may enter but not leave. */
  readonly stops?: ReadonlySet<number> | undefined;
  /** With these, it covers only the cells that could lie on a cheapest route to one of them. */
  readonly ends?: readonly number[];
  readonly freeGoal?: boolean;
}

/** A search outwards, which ends `EXHAUSTED` once it has covered its area. */
export interface Spread extends Runner {
  /** The least cost of each covered cell. For a seen cell outside the area it may be too high. */
  readonly costs: Float64Array;
  hasSeen(cell: number): boolean;
}

/** A cost times this is above every sum that differs from it only by rounding. */
export const PAST_ROUNDING: number = 1 + 2 ** -26;

export function isOnePair({ starts, ends }: Trip): boolean {
  return starts.length === 1 && ends.length === 1;
}

/** The price of an expansion by bands or the heap. Reading a guide slows them, and buckets set a faster standard. */
export function generalPrice(movement: Movement, guide: Guide | undefined): number {
  if (!guide) return 1;
  return movement.isFourWayInBytes ? 4 : 1.8;
}

/** How many expansions a kernel should make before it judges its estimate, for ends that are this many steps apart. */
export function trialLength(steps: number): number {
  return Math.max(256, 2 * steps);
}
