import { GridquestError, show } from '../base/error.ts';
import { checkPoint, type Point, type Size } from '../grid/point.ts';
import { checkMazeSize, type Maze, mazeFromRows, SQUARE_COSTS, type Square, squareAt, withSquare } from './maze.ts';

/**
 * The maze with one square changed. `S` moves the start there, and `E` the end that is nearest to `from`. The start and
 * the ends are never painted over: that, like any edit that changes nothing, gives back the very same maze.
 */
export function paintSquare(maze: Maze, point: Point, square: Square, from: Point = point): Maze {
  checkPoint(maze, point, 'The square');
  if (!Object.hasOwn(SQUARE_COSTS, square)) {
    throw new GridquestError('unknown-symbol', `A square is S, E, ., R, D or #, not ${show(square)}.`);
  }
  if (`SE${square}`.includes(squareAt(maze, point))) return maze;
  const rows = [...maze.rows];
  const put = ({ x, y }: Point, symbol: Square): void => {
    rows[y] = withSquare(rows[y]!, x, symbol);
  };
  put(point, square);
  if (square !== 'S' && square !== 'E') return { ...maze, rows };
  const away = ({ x, y }: Point): number => Math.abs(x - from.x) + Math.abs(y - from.y);
  put(square === 'S' ? maze.start : maze.ends.reduce((near, end) => (away(end) < away(near) ? end : near)), '.');
  return mazeFromRows(rows);
}

/** The maze cut or padded with open squares at its right and bottom. A start or a last end that is cut off moves in. */
export function resizeMaze(maze: Maze, { width, height }: Size): Maze {
  checkMazeSize(width, height);
  const rows = Array.from({ length: height }, (_, y) => (maze.rows[y] ?? '').slice(0, width).padEnd(width, '.'));
  const moveIn = ({ x, y }: Point, square: Square): void => {
    let cell = Math.min(y, height - 1) * width + Math.min(x, width - 1);
    if (rows.some((row) => row.includes(square))) return;
    if ('SE'.includes(rows[Math.floor(cell / width)]![cell % width]!)) cell += cell > 0 ? -1 : 1;
    const row = Math.floor(cell / width);
    rows[row] = withSquare(rows[row]!, cell % width, square);
  };
  moveIn(maze.start, 'S');
  moveIn(maze.ends[0]!, 'E');
  return mazeFromRows(rows);
}
