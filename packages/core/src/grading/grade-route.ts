import { GridquestError, show } from '../base/error.ts';
import { checkOptionNames } from '../base/options.ts';
import type { Point } from '../grid/point.ts';
import { mazePar } from '../maze/hint.ts';
import type { Maze } from '../maze/maze.ts';
import { type CheckedRoute, checkSquares, type RouteFault } from './check-route.ts';
import { chooseRoute } from './choose-route.ts';
import { readOutput } from './output/read-output.ts';
import type { StatedCost } from './output/statements.ts';

export interface Grade {
  /** "No path", said of a maze that has none, is `'cheapest'`. */
  readonly verdict: 'cheapest' | 'costlier' | 'illegal';
  readonly legal: boolean;
  readonly cheapest: boolean;
  /** What a legal route costs. It is worked out, never taken from the text. */
  readonly cost: number | undefined;
  /** What the text says that a legal route costs, if it says. It has no bearing on the verdict. */
  readonly statedCost?: number;
  /** The least cost, or `undefined` where no end can be reached. */
  readonly par: number | undefined;
  /** How many steps were given, legal or not. */
  readonly steps: number;
  /** Start first, as far as it is legal. */
  readonly path: Point[];
  readonly fault?: RouteFault;
  /** What was assumed in reading the route, and likely causes of a fault. */
  readonly notes: readonly string[];
}

export interface GradeOptions {
  /** From `mazePar`, to save solving one maze again for each route. */
  readonly par?: number | undefined;
}

/**
 * Grades a four-way route: a list of points, or whatever a student's program printed. From text it picks out the
 * (row, column) pairs or the moves. A route may be listed end first or without its start. An illegal route is a
 * grade; text with no route that can be understood throws.
 */
export function gradeRoute(
  maze: Maze,
  route: string | Uint8Array | readonly Point[],
  options: GradeOptions = {},
): Grade {
  checkOptionNames(options, ['par']);
  const output = Array.isArray(route) ? undefined : readOutput(maze, route as string | Uint8Array);
  const checked = output ? chooseRoute(maze, output) : checkPoints(maze, route as readonly Point[]);
  const par = options.par ?? mazePar(maze);
  const { path, steps, cost, fault, notes } = checked === 'no path' ? checkNoPath(maze, par) : checked;
  const statedCost = output && cost !== undefined ? statedTotal(output.statedCosts(), cost) : undefined;
  const cheapest = !fault && cost === par;
  const verdict = fault ? 'illegal' : cheapest ? 'cheapest' : 'costlier';
  const stated = statedCost === undefined ? {} : { statedCost };
  return { verdict, legal: !fault, cheapest, cost, ...stated, par, steps, path, ...(fault && { fault }), notes };
}

function checkNoPath({ start }: Maze, par: number | undefined): CheckedRoute {
  if (par === undefined) return { path: [], steps: 0, notes: ['The answer is that no path exists, which is right.'] };
  const message = 'The answer is that no path exists, but one does.';
  return { path: [], steps: 0, notes: [], fault: { step: 1, from: start, reason: 'no-route', message } };
}

function checkPoints(maze: Maze, route: readonly Point[]): CheckedRoute {
  if (route.length === 0) throw new GridquestError('empty-input', 'The route is empty. List its squares.');
  const squares = Array.from(route, (point, at) => {
    if (Number.isInteger(point?.x) && Number.isInteger(point.y)) return { x: point.x, y: point.y };
    const message = `Square ${at + 1} of the route must be a point with whole numbers { x, y }, not ${show(point)}.`;
    throw new GridquestError('invalid-argument', message);
  });
  return checkSquares(maze, squares);
}

/** Programs also print the cost of each step, or of routes that they tried, so any statement that is right is taken. */
function statedTotal(stated: readonly StatedCost[], cost: number): number | undefined {
  const totals = stated.filter(({ mayBeTotal }) => mayBeTotal).map(({ amount }) => amount);
  const isItemised = stated.length > 1 && stated.reduce((sum, { amount }) => sum + amount, 0) === cost;
  return isItemised || totals.includes(cost) ? cost : totals.at(-1);
}
