import type { Point } from '../grid/point.ts';
import { type Maze, squareAt } from '../maze/maze.ts';
import { type CheckedRoute, checkPath } from './check-route.ts';
import { endBeside, isSame, isStartOrEnd, neighboursOf } from './squares.ts';

/**
 * The route drawn on a printed board, where one symbol marks a single line from the start to an end. Marks that fork,
 * touch or stray may be the squares that a search tried, so they are not read at all.
 */
export function readDrawing(maze: Maze, board: readonly string[]): CheckedRoute | undefined {
  const isMarked = (point: Point): boolean =>
    board[point.y]?.[point.x] !== squareAt(maze, point) && !isStartOrEnd(maze, point);
  const marks = board.flatMap((row, y) => row.split('').filter((_, x) => isMarked({ x, y })));
  if (new Set(marks).size !== 1 || /[SERD.\d]/i.test(marks[0]!)) return undefined;
  const path = [maze.start];
  while (path.length <= marks.length) {
    const before = path.at(-2) ?? maze.start;
    const onward = neighboursOf(maze, path.at(-1)!).filter((next) => isMarked(next) && !isSame(next, before));
    if (onward.length !== 1) return undefined;
    path.push(onward[0]!);
  }
  const end = endBeside(maze, path.at(-1)!);
  return end && checkPath(maze, [...path, end], ['The route is read from the marks on the board.']);
}
