import type { Point } from '../grid/point.ts';
import type { Maze } from '../maze/maze.ts';
import { type CheckedRoute, checkPath, checkSquares } from './check-route.ts';
import type { FoundPairs, Pair } from './output/find-pairs.ts';
import { countMoves, findSections, type PairSection } from './output/pair-lists.ts';
import { END_LEFT_OUT, type Reading, SEVERAL_ROUTES, withNote } from './reading.ts';
import { endBeside, isSame, isStartOrEnd } from './squares.ts';

/** A reading for each way of writing pairs. A doubtful way must leave the start, and make the most single steps. */
export function chooseAmongPairs(maze: Maze, { plain, doubtful }: FoundPairs): Reading[] {
  const most = Math.max(1, ...plain.map(countMoves));
  const likelier = doubtful.filter((pairs) => countMoves(pairs) >= most).map((pairs) => readWithCause(maze, pairs));
  return [...likelier.filter(({ path }) => path[1]), ...plain.map((pairs) => readWithCause(maze, pairs))];
}

/** Tries the common ways to misnumber squares on an illegal route, and notes one that would make it legal. */
function readWithCause(maze: Maze, pairs: readonly Pair[]): Reading {
  const reading = readAsGiven(maze, pairs);
  if (!reading.fault) return reading;
  const readMoved = (move: (point: Point) => Point): Reading =>
    readAsGiven(
      maze,
      pairs.map((pair) => ({ ...pair, ...move(pair) })),
    );
  const swapped = readMoved(({ x, y }) => ({ x: y, y: x }));
  if (!swapped.fault) {
    if (pairs[0]!.hasAxes) return withNote(swapped, 'x is read as the row and y as the column.');
    return withNote(reading, 'It would be legal as (column, row), but positions are (row, column).');
  }
  const lowered = readMoved(({ x, y }) => ({ x: x - 1, y: y - 1 }));
  return lowered.fault ? reading : withNote(reading, 'It would be legal counted from 1, but positions count from 0.');
}

function readAsGiven(maze: Maze, pairs: readonly Pair[]): Reading {
  const sections = findSections(maze, pairs);
  const last = sections.at(-1)!;
  const reading = {
    ...withEnd(maze, last, pairs),
    hasHeading: last.hasHeading,
    isList: pairs.some(({ lead }, at) => at > 0 && pairs[at - 1]!.lead.endsWith(lead)),
    isDoubtful: !isRoute(maze, last, pairs),
  };
  const hasRival = sections.slice(0, -1).some((other) => checkSection(maze, other).cost !== reading.cost);
  return hasRival ? withNote(reading, SEVERAL_ROUTES) : reading;
}

/** A list that leaves out its start and stops beside an end is the squares between the two. */
function withEnd(maze: Maze, section: PairSection, pairs: readonly Pair[]): CheckedRoute {
  const route = checkSection(maze, section);
  const end = route.fault?.reason === 'unfinished' && endBeside(maze, route.fault.from);
  if (!end || section.squares.some((square) => isSame(square, maze.start)) || !isRoute(maze, section, pairs))
    return route;
  return checkPath(maze, [...route.path, end], [...route.notes, END_LEFT_OUT]);
}

function checkSection(maze: Maze, { lists, squares }: PairSection): CheckedRoute {
  return lists.map((list) => checkSquares(maze, list)).findLast(({ fault }) => !fault) ?? checkSquares(maze, squares);
}

/** Whether pairs are surely meant as a route, and are not a table of numbers or a mention of the ends. */
function isRoute(maze: Maze, { squares, hasHeading }: PairSection, pairs: readonly Pair[]): boolean {
  const steps = squares.length - 1;
  const isHalf = (count: number): boolean => count > 0 && count * 2 >= steps;
  if (isHalf(countMoves(squares))) return true;
  if (pairs[0]!.isBare && (!hasHeading || steps === 0)) return false;
  if (squares.every((square) => isStartOrEnd(maze, square))) {
    return pairs.every(({ lead }, at) => lead === '' || (at === 0 && hasHeading));
  }
  const touches = (one: Point, other: Point): boolean =>
    Math.abs(one.x - other.x) <= 1 && Math.abs(one.y - other.y) <= 1;
  const isAnchored = isSame(squares[0]!, maze.start) || isSame(squares[steps]!, maze.start);
  return (
    hasHeading || isAnchored || isHalf(squares.slice(1).filter((square, at) => touches(squares[at]!, square)).length)
  );
}
