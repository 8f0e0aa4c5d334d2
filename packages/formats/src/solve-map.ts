import { type Diagonals, type FindOptions, Pathfinder, type PathResult, type Point, WALL } from '@gridquest/core';
import { routeNotes } from './level/unpainted.ts';
import type { GridMap, RouteMap } from './map.ts';

export interface SolverOptions {
  /** The default is `'never'`. */
  readonly diagonals?: Diagonals | undefined;
  /** Charges the first cell too, unless it is a start marker. */
  readonly countStart?: boolean | undefined;
}

export interface Query {
  readonly from: Point;
  readonly to: Point | readonly Point[];
  /** The cost that the answer should have, or `Infinity` for no path. */
  readonly expected?: number | undefined;
  /** How far the cost may be from `expected`, which files round. */
  readonly tolerance?: number | undefined;
}

export type MapResult = PathResult & {
  /** In a line-drawn maze, the steps from room to room. */
  readonly cellSteps?: number;
  /** Whether the cost is the one expected, where the query gave one. */
  readonly matches?: boolean;
  /** What was assumed about the cells of this route, where anything was. */
  readonly notes?: readonly string[];
};

/** Answers many queries on one map. */
export interface MapSolver {
  /** For `prepare`, `reach` and `field`. */
  readonly finder: Pathfinder;
  /** A query's ends replace the map's own, under the same rules: where the map's end is free, so is the query's. */
  solve(query: Query, options?: FindOptions): MapResult;
}

/** Finds the cheapest route between a map's ends, by the rules of its format. */
export function solveMap(map: RouteMap, options: SolverOptions & FindOptions = {}): MapResult {
  const { diagonals, countStart, ...findOptions } = options;
  return mapSolver(map, { diagonals, countStart }).solve({ from: map.start, to: map.ends }, findOptions);
}

/** Makes a solver that keeps its memory from one query to the next. */
export function mapSolver(map: GridMap, { diagonals, countStart }: SolverOptions = {}): MapSolver {
  const finder = new Pathfinder(map.grid, { diagonals });
  const solve: MapSolver['solve'] = ({ from, to, expected, tolerance = 0 }, options = {}) => {
    let result: MapResult = finder.find(from, to, { ...options, freeGoal: options.freeGoal ?? map.freeGoal });
    if (result.path) {
      const isMarker = map.freeStart && from.x === map.start?.x && from.y === map.start.y;
      if (countStart && !isMarker) result = { ...result, cost: result.cost + map.grid.getCost(from) };
      if (map.format === 'lines') result = { ...result, cellSteps: doorsOn(result.path!, map) };
      const notes = routeNotes(map, result.path!);
      if (notes.length > 0) result = { ...result, notes };
    }
    if (expected === undefined) return result;
    const isNear = result.status === 'found' && Math.abs(result.cost - expected) <= tolerance + result.cost * 1e-9;
    return { ...result, matches: expected === WALL ? result.status === 'unreachable' : isNear };
  };
  return { finder, solve };
}

// Every step between two rooms passes through one door, even where diagonal moves cut past the rooms themselves.
function doorsOn(path: readonly Point[], { grid }: GridMap): number {
  const isDoor = ({ x, y }: Point): boolean =>
    (x + y) % 2 === 1 && x > 0 && y > 0 && x < grid.width - 1 && y < grid.height - 1;
  return path.slice(1, -1).filter(isDoor).length;
}
