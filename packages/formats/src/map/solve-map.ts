import {
  type FindOptions,
  type Grid,
  GridquestError,
  Pathfinder,
  type PathfinderOptions,
  type PathResult,
  type Point,
  WALL,
} from '@gridquest/core';
import { smooth } from '@gridquest/core/sight';
import { rowAndColumn } from '../read/messages.ts';
import { reshaped } from './shape.ts';
import type { GridMap, RouteMap } from './types.ts';

export interface SolverOptions extends Pick<PathfinderOptions, 'diagonals' | 'diagonalCost' | 'size'> {
  /** Charges the first cell too, unless it is a start marker. */
  readonly countStart?: boolean | undefined;
  /** Also gives each route as straight lines, in `smoothed`. */
  readonly smooth?: boolean | undefined;
}

export interface Query {
  readonly from: Point | readonly Point[];
  readonly to: Point | readonly Point[];
  /** The cost that the answer should have, or `Infinity` for no path. */
  readonly expected?: number | undefined;
  /** How far the cost may be from `expected`, which files round. */
  readonly tolerance?: number | undefined;
}

export type MapResult = PathResult & {
  /** In a line-drawn maze, the steps from room to room. */
  readonly cellSteps?: number;
  /** The route as `smooth` gives it, where the solver was asked to. */
  readonly smoothed?: { readonly path: Point[]; readonly cost: number };
  /** Whether the cost is the one expected, where the query gave one. */
  readonly matches?: boolean;
  /** Why there is no route, where there is anything to say. */
  readonly notes?: readonly string[];
};

/** Answers many queries on one map. */
export interface MapSolver {
  /** For `prepare`, `reach` and `field`. */
  readonly finder: Pathfinder;
  /** The steps of work so far: the finder's, and those spent on saying why there is no route. */
  readonly expansions: number;
  /** A query's ends replace the map's own, under the same rules: where the map's end is free, so is the query's. */
  solve(query: Query, options?: FindOptions): MapResult;
}

/** To search over empty space takes a second grid. On a larger map, only the map's own note tells of that space. */
const MOST_CELLS_COPIED = 512 * 512;

/** Finds the cheapest route between a map's ends, by the rules of its format. */
export function solveMap(map: RouteMap, options: SolverOptions & FindOptions = {}): MapResult {
  const { diagonals, diagonalCost, size, countStart, smooth: smooths, ...findOptions } = options;
  const solver = mapSolver(map, { diagonals, diagonalCost, size, countStart, smooth: smooths });
  return solver.solve({ from: map.start, to: map.ends }, findOptions);
}

/** Makes a solver that keeps its memory from one query to the next. */
export function mapSolver(map: GridMap, solverOptions: SolverOptions = {}): MapSolver {
  const { diagonals, diagonalCost, size, countStart } = solverOptions;
  const { grid, emptySpace } = map;
  const finderOn = (cells: Grid): Pathfinder => new Pathfinder(cells, { diagonals, diagonalCost, size });
  const finder = finderOn(grid);
  let overEmptySpace: Pathfinder | undefined;
  const solve: MapSolver['solve'] = ({ from, to, expected, tolerance = 0 }, options = {}) => {
    if (countStart && [from].flat().length > 1) {
      const message =
        'countStart takes one start, since the cost of each could change which is best. Ask for each in turn.';
      throw new GridquestError('conflicting-options', message);
    }
    const { budget, maxExpansions = Infinity } = options;
    const stepsBefore = finder.expansions;
    const [start] = [from].flat();
    // A start that is charged for comes out of the budget.
    const spent = countStart && start && budget !== undefined ? startCost(map, start, finder.size) : 0;
    const { goalIndex: _, ...found } = finder.find(from, to, {
      ...options,
      budget: spent > 0 && budget! >= 0 ? Math.max(0, budget! - spent) : budget,
      freeGoal: options.freeGoal ?? map.freeGoal,
    });
    let result: MapResult = spent > (budget ?? 0) ? { status: 'limit' } : found;
    const { path } = result;
    if (result.path && countStart) result = { ...result, cost: result.cost + startCost(map, path![0]!, finder.size) };
    if (path && map.format === 'lines') result = { ...result, cellSteps: doorsOn(path, map) };
    if (path && solverOptions.smooth)
      result = { ...result, smoothed: smooth(finder, path, { blocked: options.blocked }) };
    const notes = path ? [] : noRoomNotes(finder, from, options.within ? [] : to);
    const stepsLeft = maxExpansions - (finder.expansions - stepsBefore);
    if (
      result.status === 'unreachable' &&
      emptySpace &&
      stepsLeft > 0 &&
      grid.width * grid.height <= MOST_CELLS_COPIED
    ) {
      overEmptySpace ??= finderOn(reshaped(grid, { hex: grid.hex, wrap: grid.wrap }, emptySpace.has));
      const { status } = overEmptySpace.find(from, to, { ...options, maxExpansions: stepsLeft });
      if (status === 'found') notes.push(emptySpace.note);
    }
    if (notes.length > 0) result = { ...result, notes };
    if (expected === undefined) return result;
    const isNear = result.status === 'found' && Math.abs(result.cost - expected) <= tolerance + result.cost * 1e-9;
    return { ...result, matches: expected === WALL ? result.status === 'unreachable' : isNear };
  };
  return {
    finder,
    solve,
    get expansions() {
      return finder.expansions + (overEmptySpace?.expansions ?? 0);
    },
  };
}

/** A marker is free. Elsewhere a unit pays for the dearest cell that it covers. */
function startCost({ grid, start, freeStart }: GridMap, { x, y }: Point, size: number): number {
  if (freeStart && x === start?.x && y === start.y) return 0;
  let cost = 0;
  for (let down = 0; down < size; down++) {
    for (let across = 0; across < size; across++) {
      cost = Math.max(cost, grid.getCost({ x: (x + across) % grid.width, y: (y + down) % grid.height }));
    }
  }
  return cost;
}

/** A large unit often has no route only because it does not fit at one end. */
function noRoomNotes(finder: Pathfinder, from: Query['from'], to: Query['to']): string[] {
  if (finder.size === 1) return [];
  return Object.entries({ start: [from].flat(), end: [to].flat() })
    .filter(([, points]) => points[0] && points.every((point) => finder.costAlong([point]) === WALL))
    .map(
      ([role, [point]]) =>
        `A unit of size ${finder.size} does not fit at the ${role}, with its top left cell at ${rowAndColumn(point!)}.`,
    );
}

// Every step between two rooms passes through one door, even where diagonal moves cut past the rooms themselves.
function doorsOn(path: readonly Point[], { grid }: GridMap): number {
  const isDoor = ({ x, y }: Point): boolean =>
    (x + y) % 2 === 1 && x > 0 && y > 0 && x < grid.width - 1 && y < grid.height - 1;
  // A door in a wrapped edge is drawn on both borders, so it is the step between those two that counts.
  const crossesEdge = ({ x, y }: Point, at: number): boolean =>
    Math.max(Math.abs(x - path[at]!.x), Math.abs(y - path[at]!.y)) > 1;
  return path.slice(1, -1).filter(isDoor).length + path.slice(1).filter(crossesEdge).length;
}
