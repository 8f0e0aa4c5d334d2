import type { SliceOptions } from '../base/task.ts';
import type { Diagonals } from '../grid/moves.ts';
import type { Point } from '../grid/point.ts';
import type { Metric } from './movement/ruler.ts';

/** One kind of unit. */
export interface PathfinderOptions {
  /** The default is `'never'`. */
  readonly diagonals?: Diagonals | undefined;
  /** A diagonal's length, from 1 to 2. The default is √2. */
  readonly diagonalCost?: number | undefined;
  /** This unit's cost for a cell of the grid, or `WALL`. It must be pure, and is asked about `WALL` too. */
  readonly costOf?: ((cost: number) => number) | undefined;
  /** The unit covers this many cells each way, and its points name the top left one. */
  readonly size?: number | undefined;
}

/** One point or several. */
export type Points = Point | readonly Point[];

/** What a search in slices does about edits: `'restart'` where they make its result untrue, or `'finish'` regardless. */
export type OnEdit = 'restart' | 'finish';

export interface BlockedOptions {
  /** Walls for this call alone, such as other units. The cells that the unit starts on are exempt. */
  readonly blocked?: readonly Point[] | undefined;
}

/** A number for each cell: a function of `x` and `y`, or an array indexed `y * width + x`. */
export type ExtraCost = ((x: number, y: number) => number) | ArrayLike<number>;

export interface CostOptions extends BlockedOptions {
  /**
   * For this call alone, each cell costs this much more: 0 or more, or `WALL`, which acts as `blocked` does. It is read
   * only where the search goes, so it must not change until the call has ended.
   */
  readonly extraCost?: ExtraCost | undefined;
}

export interface RangeOptions {
  /** Any cell within this distance of a goal ends the route. The goal may be a wall. */
  readonly within?: number | undefined;
  /** How distance is measured on squares. The default is `'manhattan'`. */
  readonly metric?: Metric | undefined;
}

export interface EditOptions {
  /** With `'finish'`, the result is true of the grid as it stood in the first slice, and no edit delays it. */
  readonly onEdit?: OnEdit | undefined;
}

export interface FieldOptions extends CostOptions, RangeOptions {
  /** Covers only the cells that cost at most this, in time proportional to their area. */
  readonly budget?: number | undefined;
  /** A number for each goal, possibly negative, that is added to the routes that end there. */
  readonly goalCosts?: readonly number[] | undefined;
}

export interface StopOptions extends BlockedOptions {
  /** Cells that may be crossed but not ended on, such as allies. A start is exempt: a unit may stay where it is. */
  readonly noStop?: readonly Point[] | undefined;
}

export interface ReachOptions extends StopOptions, CostOptions {
  /** Cells that may be entered but not left, such as an enemy's zone of control. A start is exempt. */
  readonly stopAt?: readonly Point[] | undefined;
}

export interface NearestOptions extends BlockedOptions, Pick<RangeOptions, 'metric'> {
  /** Gives the nearest place that the unit gets to by crossing only these walls, such as the hut built on it. */
  readonly through?: readonly Point[] | undefined;
}

export interface FindOptions extends StopOptions, CostOptions, RangeOptions {
  /** Entering the goal costs nothing, as a maze's `E`. The last step's extra is still paid. */
  readonly freeGoal?: boolean | undefined;
  /** If no goal can be reached, gives the route to the reachable cell nearest one, and of those the cheapest. */
  readonly closest?: boolean | undefined;
  /** Among the cheapest routes, gives one with the fewest turns. */
  readonly fewestTurns?: boolean | undefined;
  /** Among the cheapest routes, gives one that keeps nearest the line from its start to its end. */
  readonly straight?: boolean | undefined;
  /** Gives the status `'limit'` unless a route costs at most this. It takes time in proportion to the area within it. */
  readonly budget?: number | undefined;
  /** Gives up with the status `'limit'` after this many steps of work, each about one cell expanded. */
  readonly maxExpansions?: number | undefined;
}

export interface SearchOptions extends FindOptions, EditOptions {}

export interface AsyncOptions extends SliceOptions, EditOptions {}

/** Every cell of a route, start first, and what it costs. */
export interface Route {
  readonly cost: number;
  readonly path: Point[];
}

/** `'partial'` comes only from `closest`, and `'limit'` only from `budget` and `maxExpansions`. */
export type PathResult =
  | ({
      readonly status: 'found' | 'partial';
      /** In a found route to an array of goals, the first of them that it ends at or in range of. */
      readonly goalIndex?: number;
    } & Route)
  | {
      readonly status: 'unreachable' | 'limit';
      readonly cost?: undefined;
      readonly path?: undefined;
      readonly goalIndex?: undefined;
    };
