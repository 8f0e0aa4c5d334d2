import { GridquestError, show } from '../base/error.ts';
import { checkOptionNames } from '../base/options.ts';
import type { Point } from '../grid/point.ts';
import { mazePar } from '../maze/hint.ts';
import type { Maze } from '../maze/maze.ts';
import { type CheckedRoute, checkPath, checkSquares, type RouteFault } from './check-route.ts';
import { type Notation, USUAL_NOTATION } from './notation.ts';
import { type Answer, readAnswer } from './output/read-answer.ts';
import { pathOf } from './squares.ts';

export interface Grade {
  /** "No path", said of a maze that has none, is `'cheapest'`. */
  readonly verdict: 'cheapest' | 'costlier' | 'illegal';
  readonly legal: boolean;
  readonly cheapest: boolean;
  /** What a legal route costs. It is worked out, never taken from the text. */
  readonly cost: number | undefined;
  /** What the text says that a legal route costs, if it says. It has no bearing on the verdict. */
  readonly statedCost?: number;
  /** In its place, two costs that the text gives, if either could be meant. */
  readonly rivalCosts?: readonly [number, number];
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

type Route = string | Uint8Array | readonly Point[];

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
  return gradeInNotation(maze, route, USUAL_NOTATION, options.par ?? mazePar(maze));
}

/** As {@link gradeRoute}, for a teacher's own version. `par` is the least cost at that version's prices. */
export function gradeInNotation(maze: Maze, route: Route, notation: Notation, par: number | undefined): Grade {
  const answer: Answer = Array.isArray(route)
    ? { squares: checkPoints(route), notes: [] }
    : readAnswer(maze, route as string | Uint8Array, notation);
  const { path, steps, cost, fault, ...checked } = checkAnswer(maze, answer, notation, par);
  const cheapest = !fault && cost === par;
  const verdict = fault ? 'illegal' : cheapest ? 'cheapest' : 'costlier';
  const { statedCost, rivalCosts } = answer;
  const stated = cost !== undefined && (statedCost === undefined ? rivalCosts && { rivalCosts } : { statedCost });
  const notes = [...answer.notes, ...checked.notes];
  return { verdict, legal: !fault, cheapest, cost, ...stated, par, steps, path, ...(fault && { fault }), notes };
}

function checkAnswer(
  maze: Maze,
  { squares, maySwapAxes, moves }: Answer,
  notation: Notation,
  par?: number,
): CheckedRoute {
  if (squares) {
    const asGiven = checkSquares(maze, squares, notation);
    const moved = (move: (square: Point) => Point): CheckedRoute => checkSquares(maze, squares.map(move), notation);
    const swapped = (): CheckedRoute => moved(({ x, y }) => ({ x: y, y: x }));
    if (maySwapAxes && (swapped().cost ?? Infinity) < (asGiven.cost ?? Infinity)) return swapped();
    return withLikelyCause(asGiven, {
      [`as ${notation.isColumnFirst ? '(y, x)' : '(column, row)'}`]: swapped,
      'if rows and columns were counted from 1': () => moved(({ x, y }) => ({ x: x - 1, y: y - 1 })),
    });
  }
  if (moves) {
    return withLikelyCause(checkPath(maze, pathOf(maze.start, moves), notation), {
      'with its moves in reverse order': () => checkPath(maze, pathOf(maze.start, moves.toReversed()), notation),
    });
  }
  if (par === undefined) return { path: [], steps: 0, notes: ['The answer is that no path exists, which is right.'] };
  const message = 'The answer is that no path exists, but one does.';
  return { path: [], steps: 0, notes: [], fault: { step: 1, from: maze.start, reason: 'no-route', message } };
}

/** Notes another reading that would have made a faulty route legal. It does not excuse the fault. */
function withLikelyCause(route: CheckedRoute, readings: Record<string, () => CheckedRoute>): CheckedRoute {
  const [how] = (route.fault && Object.entries(readings).find(([, check]) => !check().fault)) ?? [];
  return how ? { ...route, notes: [...route.notes, `The route would be legal ${how}.`] } : route;
}

function checkPoints(route: readonly Point[]): Point[] {
  if (route.length === 0) throw new GridquestError('empty-input', 'The route is empty. List its squares.');
  return Array.from(route, (point, at) => {
    if (Number.isInteger(point?.x) && Number.isInteger(point.y)) return { x: point.x, y: point.y };
    const message = `Square ${at + 1} of the route must be a point with whole numbers { x, y }, not ${show(point)}.`;
    throw new GridquestError('invalid-argument', message);
  });
}
