// Printings of the maze in an output. Their rabbits and dragons would read as moves, and the last may show the route.
import type { Point } from '../../grid/point.ts';
import type { Maze, Square } from '../../maze/maze.ts';
import type { Notation } from '../notation.ts';
import { endBeside, isEnd, isSame, neighboursOf } from '../squares.ts';

/** What a route may be drawn with. */
const MARK = /[^\s\w]|[xXoOPv]/;

/** A title or a ruler may pass for a board's first rows, so the real board may begin this many lines into a near miss. */
const MOST_FALSE_ROWS = 4;

/** For each square of a printed board, whether a mark stands in place of its symbol. */
type Marks = readonly (readonly boolean[])[];

/** The lines with a word in place of each board, and the marks on the last board. */
export function takeBoards(maze: Maze, lines: string[], notation: Notation): { text: string[]; board?: Marks } {
  const taken: { text: string[]; board?: Marks } = { text: [] };
  for (let at = 0; at < lines.length; ) {
    const board: boolean[][] = [];
    for (const row of maze.rows) {
      const marks = marksOn(lines[at + board.length] ?? '', row, notation);
      if (!marks) break;
      board.push(marks);
    }
    if (board.length === maze.height) {
      taken.text.push('board');
      taken.board = board;
      at += maze.height;
    } else for (const end = at + Math.max(1, board.length - MOST_FALSE_ROWS); at < end; ) taken.text.push(lines[at++]!);
  }
  return taken;
}

/** The marks on a line, if it is this row of the maze. */
function marksOn(line: string, row: string, { symbols }: Notation): boolean[] | undefined {
  const hasBlankSquares = Object.values(symbols).includes(' ');
  if (!hasBlankSquares && line.length < row.length) return undefined;
  const packed = hasBlankSquares ? line.trimEnd().padEnd(row.length) : line.replace(/[\s,;|'"[\]]/g, '');
  // What is left over at the front may be the row's number.
  if (packed.length < row.length || !/^(\d{1,9}:?)?$/.test(packed.slice(0, -row.length))) return undefined;
  const marks: boolean[] = [];
  for (const symbol of packed.slice(-row.length).split('')) {
    const square = row[marks.length] as Square;
    const isMark = symbol !== symbols[square];
    if (isMark && (square === '#' || !MARK.test(symbol) || Object.values(symbols).includes(symbol))) return undefined;
    marks.push(isMark);
  }
  return marks;
}

/**
 * The route on a board whose marks make a single line from the start to an end. Marks that fork, touch or stray may be
 * the squares that a search tried, so they are not read at all. Where the end is beside the start, none is needed.
 */
export function readDrawing(maze: Maze, board: Marks): Point[] | undefined {
  const isMarked = (point: Point): boolean =>
    board[point.y]?.[point.x] === true && !isSame(point, maze.start) && !isEnd(maze, point);
  const count = board.reduce((sum, row, y) => sum + row.filter((_, x) => isMarked({ x, y })).length, 0);
  const path = [maze.start];
  while (path.length <= count) {
    const before = path.at(-2) ?? maze.start;
    const onward = neighboursOf(path.at(-1)!).filter((next) => isMarked(next) && !isSame(next, before));
    if (onward.length !== 1) return undefined;
    path.push(onward[0]!);
  }
  const end = endBeside(maze, path.at(-1)!);
  return end && [...path, end];
}
