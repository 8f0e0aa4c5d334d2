/** `end` while a runner has more to do. */
export const SEARCHING = 0;
/** `end` once a runner knows that there is no route. */
export const EXHAUSTED = -1;

// A runner gives up by ending with one of the reasons below. The planner then chooses another, which starts afresh.
/** It is expanding the same cells again and again, so the search needs a strict order. */
export const THRASHING = -2;
/** Its estimate saves less time than it takes to work out. */
export const WEAK_ESTIMATE = -3;
/** A prepared index gave a route that cannot be walked. */
export const BROKEN_INDEX = -4;

export function hasGivenUp({ end }: Runner): boolean {
  return end < EXHAUSTED;
}

/** Work that can stop after any expansion and go on later. The cells that it reads hold still meanwhile. */
export interface Runner {
  /** `SEARCHING`, `EXHAUSTED`, a reason for giving up, or once there is a route, any cell of it. */
  readonly end: number;
  /** Expands about `budget` cells at most, and returns how many. */
  run(budget: number): number;
}
