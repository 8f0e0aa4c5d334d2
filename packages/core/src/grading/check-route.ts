// The rules that a route must keep. Nothing here knows how the route was written down.
import { isInside, type Point } from '../grid/point.ts';
import { type Maze, squareAt } from '../maze/maze.ts';
import { moveBetween } from '../maze/moves.ts';
import { type Notation, showPosition } from './notation.ts';
import { endBeside, isEnd, isSame } from './squares.ts';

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

/** Checks one or more squares. They may be listed end first, and may leave out the start, or the start and the end. */
export function checkSquares(maze: Maze, squares: readonly Point[], notation: Notation): CheckedRoute {
  const { start } = maze;
  // Beginning on the start is the surest sign of which way a list runs, then finishing on an end.
  const likeness = (first: Point, last: Point): number =>
    (isSame(first, start) ? 6 : moveBetween(start, first) ? 2 : 0) +
    (isEnd(maze, last) ? 4 : endBeside(maze, last) ? 1 : 0);
  const isReversed = likeness(squares.at(-1)!, squares[0]!) > likeness(squares[0]!, squares.at(-1)!);
  const route = isReversed ? squares.toReversed() : squares;
  const notes = isReversed ? ['The route is listed end first.'] : [];
  const [first, last] = [route[0]!, route.at(-1)!];
  if (isSame(first, start)) return { ...checkPath(maze, route, notation), notes };
  if (moveBetween(start, first)) {
    const end = isEnd(maze, last) ? undefined : endBeside(maze, last);
    notes.push(`The route leaves out its start${end ? ' and its end' : ''}.`);
    return { ...checkPath(maze, [start, ...route, ...(end ? [end] : [])], notation), notes };
  }
  const message = `The route begins at ${showPosition(first, notation)}, but the start is ${showPosition(start, notation)}.`;
  const fault = { step: 1, from: start, to: first, reason: 'wrong-start', message } as const;
  return { path: [start], steps: route.length - 1, notes, fault };
}

/** Checks a path that begins on the start. */
export function checkPath(maze: Maze, path: readonly Point[], notation: Notation): CheckedRoute {
  const steps = path.length - 1;
  const faulty = (fault: RouteFault): CheckedRoute => ({ path: path.slice(0, fault.step), steps, notes: [], fault });
  let cost = 0;
  for (let step = 1; step <= steps; step++) {
    const [from, to] = [path[step - 1]!, path[step]!];
    const flaw = flawIn(maze, from, to);
    if (flaw) {
      const message = `Step ${step}, from ${showPosition(from, notation)} to ${showPosition(to, notation)}, ${flaw[1]}.`;
      return faulty({ step, from, to, reason: flaw[0], message });
    }
    cost += notation.costs[squareAt(maze, to)];
  }
  const last = path.at(-1)!;
  if (isEnd(maze, last)) return { path: [...path], steps, notes: [], cost };
  const message = `The route stops at ${showPosition(last, notation)}, short of the end.`;
  return faulty({ step: steps + 1, from: last, reason: 'unfinished', message });
}

function flawIn(maze: Maze, from: Point, to: Point): [RouteFault['reason'], string] | undefined {
  if (isEnd(maze, from)) return ['past-end', 'goes on after the end'];
  if (!isInside(maze, to)) return ['off-board', 'leaves the board'];
  if (!moveBetween(from, to)) return ['not-adjacent', 'is not one square up, down, left or right'];
  return squareAt(maze, to) === '#' ? ['stone', 'runs into stone'] : undefined;
}
