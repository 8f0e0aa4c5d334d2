import { GridquestError, show } from '../base/error.ts';
import { checkOptionNames } from '../base/options.ts';
import { checkSize } from '../grid/limits.ts';
import { checkPoint, type Point } from '../grid/point.ts';
import { plainAlphabet } from '../text/alphabet.ts';
import { readBoard, type TextBoard } from '../text/read-board.ts';

/** Start, end, open, rabbit, dragon and stone. */
export type Square = 'S' | 'E' | '.' | 'R' | 'D' | '#';

/** What it costs to enter each kind of square. */
export const SQUARE_COSTS: Readonly<Record<Square, number>> = { S: 0, E: 0, '.': 1, R: 10, D: 75, '#': Infinity };

/** What each kind of square is called. */
export const SQUARE_NAMES: Readonly<Record<Square, string>> = {
  S: 'start',
  E: 'end',
  '.': 'open',
  R: 'rabbit',
  D: 'dragon',
  '#': 'stone',
};

/** A checked maze, as plain data. Make one with `parseMaze` or `generateMaze`. */
export interface Maze {
  readonly width: number;
  readonly height: number;
  /** One string a row and one {@link Square} a character. A start that is also an end shows as `E`. */
  readonly rows: readonly string[];
  readonly start: Point;
  /** One or more, in reading order. */
  readonly ends: readonly Point[];
}

/** Ends to use in place of the marked ones, which become open squares. */
export interface MovedEnds {
  readonly start?: Point | undefined;
  readonly end?: Point | undefined;
}

const MAX_ENDS = 100_000;

const SQUARE_ADVICE = 'Use S (start), E (end), . (open), R (rabbit), D (dragon) or # (stone).';

/** The square at a point. Everything off the board is stone. */
export function squareAt(maze: Pick<Maze, 'rows'>, { x, y }: Point): Square {
  return (maze.rows[y]?.[x] ?? '#') as Square;
}

export function withSquare(row: string, x: number, square: Square): string {
  return row.slice(0, x) + square + row.slice(x + 1);
}

/** A point as people read it in a maze: (row, column). */
export function rowAndColumn({ x, y }: Point): string {
  return `(${y}, ${x})`;
}

/**
 * Reads maze text as people save it: any separator, letter case, encoding or line end, with blank lines, a size line,
 * and prose above or below. A line that could be a mistyped row is an error, with its line and column.
 */
export function parseMaze(input: string | Uint8Array, moved: MovedEnds = {}): Maze {
  const { rows, locate, doubtfulLine: line } = readBoard(input, plainAlphabet('SE.RD#', SQUARE_ADVICE));
  if (line !== undefined && !rows.some((row) => row.includes('.'))) {
    const message = `Line ${line} is all spaces, and could be a row. Write . for an open square, or remove the line.`;
    throw new GridquestError('ambiguous-input', message, { line, column: 1 });
  }
  return placeEnds(rows, moved, locate);
}

/** Makes a maze from rows of upper-case symbols with no separators, such as another maze's `rows`. */
export function mazeFromRows(rows: readonly string[], moved: MovedEnds = {}): Maze {
  if (!Array.isArray(rows) || rows.some((row) => typeof row !== 'string')) {
    throw new GridquestError('invalid-argument', 'A maze\'s rows are an array of strings, such as ["S.R", "#.E"].');
  }
  const width = rows[0]?.length ?? 0;
  checkSize(width, rows.length);
  rows.forEach((row: string, y) => {
    if (row.length !== width) {
      throw new GridquestError('ragged-rows', `Row ${y} has ${row.length} cells, not ${width}. Make the rows equal.`);
    }
    const x = row.search(/[^SE.RD#]/);
    if (x >= 0) {
      const cause = `Unknown symbol ${show(row[x])} at ${rowAndColumn({ x, y })}.`;
      throw new GridquestError('unknown-symbol', `${cause} ${SQUARE_ADVICE}`);
    }
  });
  return placeEnds([...rows], moved);
}

/** Finds or moves the ends of checked rows, which it takes over. `locate` says where in a text a square was read. */
function placeEnds(rows: string[], moved: MovedEnds, locate?: TextBoard['locate']): Maze {
  checkOptionNames(moved, ['start', 'end']);
  const size = { width: rows[0]!.length, height: rows.length };
  const starts = moved.start ? [openSquare(moved.start, 'start')] : findAll(rows, 'S', 2);
  const ends = moved.end ? [openSquare(moved.end, 'end')] : findAll(rows, 'E', MAX_ENDS + 1);
  const [start, rival] = starts;
  if (!start) throw new GridquestError('no-start', 'The maze has no start. Mark one square S.');
  if (rival) {
    const named = starts.map((point) => {
      const place = locate?.(point);
      return rowAndColumn(point) + (place ? ` on line ${place.line}, column ${place.column}` : '');
    });
    const message = `The maze has several starts: at (row, column) ${named.join(' and at ')}. Keep one S, or name the start.`;
    throw new GridquestError('several-starts', message, locate?.(rival));
  }
  if (!ends[0]) throw new GridquestError('no-end', 'The maze has no end. Mark a square E.');
  if (ends.length > MAX_ENDS) {
    throw new GridquestError('too-large', `The maze is past the limit of ${MAX_ENDS} ends. Mark fewer squares E.`);
  }
  if (moved.end) mark('E', ends[0]);
  if (moved.start) mark('S', start);
  return { ...size, rows, start, ends };

  function openSquare(point: Point, role: string): Point {
    const { x, y } = point;
    if (Number.isInteger(x) && Number.isInteger(y) && !rows[y]?.[x]) {
      const range = `rows run from 0 to ${size.height - 1} and columns from 0 to ${size.width - 1}`;
      throw new GridquestError('off-grid', `The ${role}, row ${y}, column ${x}, is off the board: ${range}.`);
    }
    checkPoint(size, point, `The ${role}`);
    if (rows[y]![x] !== '#') return { x, y };
    throw new GridquestError('on-wall', `The ${role}, row ${y}, column ${x}, is on stone. Choose another square.`);
  }

  function mark(marker: Square, { x, y }: Point): void {
    rows.forEach((row, at) => {
      rows[at] = row.replaceAll(marker, '.');
    });
    if (rows[y]![x] !== 'E') rows[y] = withSquare(rows[y]!, x, marker);
  }
}

function findAll(rows: readonly string[], marker: Square, most: number): Point[] {
  const found: Point[] = [];
  rows.forEach((row, y) => {
    for (let x = row.indexOf(marker); x >= 0 && found.length < most; x = row.indexOf(marker, x + 1)) {
      found.push({ x, y });
    }
  });
  return found;
}

/** Maze text that `parseMaze` reads back: a line a row, with `separator` (a space unless given) between squares. */
export function formatMaze(
  maze: Maze,
  { separator = ' ' }: { readonly separator?: '' | ' ' | '\t' | ',' } = {},
): string {
  if (squareAt(maze, maze.start) !== 'S') {
    throw new GridquestError(
      'lossy-conversion',
      'Maze text cannot hold a start that is also an end. Move one of them.',
    );
  }
  return maze.rows.map((row) => `${separator ? row.split('').join(separator) : row}\n`).join('');
}

/** Throws unless a maze of this size may exist and has room for a start and an end. */
export function checkMazeSize(width: number, height: number): void {
  checkSize(width, height);
  if (width * height > 1) return;
  throw new GridquestError('invalid-size', 'A maze needs two squares, for its start and its end. Make it larger.');
}
