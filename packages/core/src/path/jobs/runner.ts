/** `end` while a runner has more to do. */
export const SEARCHING = 0;
/** `end` once a runner knows that there is no route. */
export const EXHAUSTED = -1;

/** Work that can stop after any expansion and go on later. The cells that it reads hold still meanwhile. */
export interface Runner {
  /** `SEARCHING`, `EXHAUSTED`, or once there is a route, any cell of it. */
  readonly end: number;
  /** Expands about `budget` cells at most, and returns how many. */
  run(budget: number): number;
}
