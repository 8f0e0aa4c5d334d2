import type { Grid, Point } from '@gridquest/core';

/** A map, and the question that is asked of it. */
export interface World {
  readonly grid: Grid;
  readonly start: Point;
  /** The cheapest to reach wins. */
  readonly ends: readonly Point[];
  /** Entering an end costs nothing, as in a maze. */
  readonly freeGoal: boolean;
}
