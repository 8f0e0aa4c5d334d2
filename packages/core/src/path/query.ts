import type { Diagonals } from '../grid/moves.ts';
import type { Point } from '../grid/point.ts';

export interface PathfinderOptions {
  /** The default is `'never'`. */
  readonly diagonals?: Diagonals | undefined;
}

/** One point or several. */
export type Points = Point | readonly Point[];

export interface FieldOptions {
  /** Walls for this call alone, such as other units. A start is exempt. */
  readonly blocked?: readonly Point[] | undefined;
}

export interface ReachOptions extends FieldOptions {
  /** Cells that may be crossed but not ended on, such as allies. A start is exempt: a unit may stay where it is. */
  readonly noStop?: readonly Point[] | undefined;
}

export interface FindOptions extends ReachOptions {
  /** Entering the goal costs nothing, as a maze's `E`. */
  readonly freeGoal?: boolean | undefined;
  /** If no goal can be reached, gives the route to the reachable cell nearest one (Manhattan; then cheapest). */
  readonly closest?: boolean | undefined;
  /** Any cell within this Manhattan distance of a goal ends the route. The goal may be a wall. */
  readonly within?: number | undefined;
  /** Among the cheapest routes, gives one with the fewest turns. */
  readonly fewestTurns?: boolean | undefined;
  /** Gives up with the status `'limit'` after expanding this many cells. */
  readonly maxExpansions?: number | undefined;
}

/** Every cell of a route, start first, and what it costs. */
export interface Route {
  readonly cost: number;
  readonly path: Point[];
}

/** `'partial'` comes only from `closest`, and `'limit'` only from `maxExpansions`. */
export type PathResult =
  | ({ readonly status: 'found' | 'partial' } & Route)
  | { readonly status: 'unreachable' | 'limit'; readonly cost?: undefined; readonly path?: undefined };
