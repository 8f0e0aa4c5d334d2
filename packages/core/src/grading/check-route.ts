// The rules that a route must keep. Nothing here knows how the route was written down.
import { isInside, type Point } from '../grid/point.ts';
import { type Maze, rowAndColumn, squareAt } from '../maze/maze.ts';
import { moveBetween } from '../maze/moves.ts';
import { makeMove, startWalk } from '../maze/walk.ts';
import { isEnd, isSame } from './squares.ts';

/** The first thing wrong with a route. */
export interface RouteFault {
  /** Counted from 1, from the start. For an unfinished route it is the step that is missing. */
  readonly step: number;
  readonly from: Point;
  readonly to?: Point;
  /** `'no-route'` is an answer of "no path" for a maze that has one. */
  readonly reason: 'wrong-start' | 'off-board' | 'stone' | 'not-adjacent' | 'past-end' | 'unfinished' | 'no-route';
  /** A sentence for the student, with positions as (row, column). */
  readonly message: string;
}

/** A route that was checked against the maze. It has a cost or a fault. */
export interface CheckedRoute {
  /** Start first, as far as it is legal. */
  readonly path: Point[];
  /** How many steps were given. */
  readonly steps: number;
  readonly cost?: number;
  readonly fault?: RouteFault;
  readonly notes: readonly string[];
}

/** Checks one or more squares, which may be listed end first and may leave out the start. */
export function checkSquares(maze: Maze, squares: readonly Point[]): CheckedRoute {
  const { start } = maze;
  // Beginning on the start is the surest sign of which way a list runs, then finishing on an end.
  const likeness = (first: Point, last: Point): number =>
    (isSame(first, start) ? 3 : moveBetween(start, first) ? 1 : 0) + (isEnd(maze, last) ? 2 : 0);
  const isReversed = likeness(squares.at(-1)!, squares[0]!) > likeness(squares[0]!, squares.at(-1)!);
  const route = isReversed ? squares.toReversed() : squares;
  const notes = isReversed ? ['The route is listed end first.'] : [];
  const first = route[0]!;
  if (isSame(first, start)) return checkPath(maze, route, notes);
  if (moveBetween(start, first))
    return checkPath(maze, [start, ...route], [...notes, 'The route leaves out its start.']);
  const message = `The route begins at ${rowAndColumn(first)}, but the start is ${rowAndColumn(start)}.`;
  return {
    path: [start],
    steps: route.length - 1,
    notes,
    fault: { step: 1, from: start, to: first, reason: 'wrong-start', message },
  };
}

/** Checks a path that begins on the start. */
export function checkPath(maze: Maze, path: readonly Point[], notes: readonly string[] = []): CheckedRoute {
  const steps = path.length - 1;
  let walk = startWalk(maze);
  for (let step = 1; step <= steps; step++) {
    const [from, to] = [walk.position, path[step]!];
    const flaw = flawIn(maze, from, to);
    if (flaw) {
      const message = `Step ${step}, from ${rowAndColumn(from)} to ${rowAndColumn(to)}, ${flaw[1]}.`;
      return { path: path.slice(0, step), steps, notes, fault: { step, from, to, reason: flaw[0], message } };
    }
    walk = makeMove(walk, moveBetween(from, to)!);
  }
  if (walk.won) return { path: [...path], steps, notes, cost: walk.cost };
  const message = `The route stops at ${rowAndColumn(walk.position)}, short of the end.`;
  return {
    path: [...path],
    steps,
    notes,
    fault: { step: steps + 1, from: walk.position, reason: 'unfinished', message },
  };
}

function flawIn(maze: Maze, from: Point, to: Point): [RouteFault['reason'], string] | undefined {
  if (isEnd(maze, from)) return ['past-end', 'goes on after the end'];
  if (!isInside(maze, to)) return ['off-board', 'leaves the board'];
  if (!moveBetween(from, to)) return ['not-adjacent', 'is not one square up, down, left or right'];
  return squareAt(maze, to) === '#' ? ['stone', 'runs into stone'] : undefined;
}
