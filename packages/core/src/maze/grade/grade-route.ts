import { GridquestError, show } from '../../base/error.ts';
import { checkOptionNames } from '../../base/options.ts';
import type { Point } from '../../grid/point.ts';
import { decodeText, forEachLine } from '../../text/decode-text.ts';
import { mazePar } from '../hint.ts';
import type { Maze } from '../maze.ts';
import { checkSquares, type Reading, type RouteFault } from './check-route.ts';
import { findPairs } from './find-pairs.ts';
import { readMoves } from './read-moves.ts';
import { countMoves, readPairs } from './read-pairs.ts';
import { withTablesAsPairs } from './read-tables.ts';

export interface Grade {
  /** "No path", said of a maze that has none, is `'cheapest'`. */
  readonly verdict: 'cheapest' | 'costlier' | 'illegal';
  readonly legal: boolean;
  readonly cheapest: boolean;
  /** What a legal route costs. It is worked out, never taken from the text. */
  readonly cost: number | undefined;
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

const MAX_ROUTE_LENGTH = 10_000_000;

const SAYS_NO_PATH =
  /\bno (\w+ )?(path|route|solution|way)|\b(path|route|solution)\b.{0,30}(\bnot\b|n't|[:?=] ?(false|no|none|null)\b)|(\bnot|n't|cannot|unable)\b.{0,30}\b(path|route|solution|reach|solv)|unreachable|unsolvable|impossible/i;

/**
 * Grades a four-way route: a list of points, or whatever a student's program printed. From text it picks out the
 * (row, column) pairs or the moves. A route may be listed end first or without its start. An illegal route is a
 * grade; text with no route in it throws.
 */
export function gradeRoute(
  maze: Maze,
  route: string | Uint8Array | readonly Point[],
  options: GradeOptions = {},
): Grade {
  checkOptionNames(options, ['par']);
  const read = Array.isArray(route) ? readPoints(maze, route) : readText(maze, route as string | Uint8Array);
  const par = options.par ?? mazePar(maze);
  const { path, steps, cost, fault, notes } = read ?? noRoute(maze, par);
  const cheapest = !fault && cost === par;
  const verdict = fault ? 'illegal' : cheapest ? 'cheapest' : 'costlier';
  return { verdict, legal: !fault, cheapest, cost, par, steps, path, ...(fault && { fault }), notes };
}

function noRoute({ start }: Maze, par: number | undefined): Reading {
  if (par === undefined) return { path: [], steps: 0, notes: ['The answer is that no path exists, which is right.'] };
  const message = 'The answer is that no path exists, but one does.';
  return { path: [], steps: 0, notes: [], fault: { step: 1, from: start, reason: 'no-route', message } };
}

function readPoints(maze: Maze, route: readonly Point[]): Reading {
  if (route.length === 0) throw new GridquestError('empty-input', 'The route is empty. List its squares.');
  const squares = Array.from(route, (point, at) => {
    if (Number.isInteger(point?.x) && Number.isInteger(point.y)) return { x: point.x, y: point.y };
    const message = `Square ${at + 1} of the route must be a point with whole numbers { x, y }, not ${show(point)}.`;
    throw new GridquestError('invalid-argument', message);
  });
  return checkSquares(maze, squares);
}

/** `undefined` is the answer that there is no path. */
function readText(maze: Maze, input: string | Uint8Array): Reading | undefined {
  if (input?.length > MAX_ROUTE_LENGTH) {
    throw new GridquestError('too-large', `The text is past the limit of ${MAX_ROUTE_LENGTH} bytes. Print less.`);
  }
  const lines = tidyLines(decodeText(input));
  if (!lines[0]) throw new GridquestError('empty-input', 'The file is empty. It should hold a route.');
  const text = withoutSymbolLists(withTablesAsPairs(withoutBoards(maze, lines)).join('\n'));
  const byPairs = readEveryPairing(maze, text);
  const mostPairs = byPairs.reduce<Reading | undefined>(
    (most, next) => (most && most.steps * 2 >= next.steps ? most : next),
    undefined,
  );
  // A pair or two is only a mention of the ends. More are the route, and moves beside them only describe it.
  if (mostPairs && mostPairs.steps > 2) return mostPairs;
  const byMoves = readMoves(maze, text);
  const readings = [...byPairs, ...(byMoves ? [byMoves] : [])];
  const [longest] = readings.toSorted(
    (one, other) => other.steps - one.steps || Number(!other.fault) - Number(!one.fault),
  );
  if (longest && (!longest.fault || longest.steps > 2)) return longest;
  if (SAYS_NO_PATH.test(text)) return undefined;
  if (longest && !isOnlyProse(text, longest)) return longest;
  throw new GridquestError(
    'malformed-input',
    'No route was found. Print its (row, column) pairs, or moves such as RRDD.',
  );
}

/** A reading for each way of writing pairs. A doubtful way must leave the start, and make the most single steps. */
function readEveryPairing(maze: Maze, text: string): Reading[] {
  const { plain, doubtful } = findPairs(text);
  const most = Math.max(1, ...plain.map(countMoves));
  const likelier = doubtful.filter((pairs) => countMoves(pairs) >= most).map((pairs) => readPairs(maze, pairs));
  return [...likelier.filter(({ path }) => path[1]), ...plain.map((pairs) => readPairs(maze, pairs))];
}

/** Leaves out a route printed as its squares' symbols, "S . R . E", whose rabbits and dragons would read as moves. */
function withoutSymbolLists(text: string): string {
  return text.replace(/\b[SE][\s,'">.RD-]+[SE]\b/g, (list) => (/[^RD]\./.test(list.slice(1)) ? '' : list));
}

/** A step or none, out of many words, is a chance match in something else, such as a stack trace. */
function isOnlyProse(text: string, { steps }: Reading): boolean {
  return steps < 2 && (text.match(/\p{L}+/gu)?.length ?? 0) > 4;
}

/** The lines that have text, without colour codes, and with plain punctuation and single spaces. */
function tidyLines(text: string): string[] {
  const lines: string[] = [];
  forEachLine(text, (line) => {
    const plain = line
      .replace(/\p{Cc}\[[\d;]{0,20}[a-zA-Z]|\p{Cf}/gu, '')
      .normalize('NFKC')
      .replaceAll('−', '-');
    const tidy = plain.replace(/\s+/g, ' ').trim();
    if (tidy) lines.push(tidy);
  });
  return lines;
}

/** Leaves out printings of the maze, plain or with a route drawn on, whose rabbits and dragons would read as moves. */
function withoutBoards({ width, height, rows }: Maze, lines: readonly string[]): string[] {
  const packed = lines.map((line) => line.replace(/^\d+[ :|]|[ ,;|'"[\]]/g, ''));
  const kept: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const isRow = (row: string, y: number): boolean => {
      const printed = packed[at + y];
      return printed?.length === width && [...row].every((square, x) => (square === '#') === (printed[x] === '#'));
    };
    if (rows.every(isRow) && packed.slice(at, at + height).some((row) => /[#.S*]/.test(row) && !/\d/.test(row)))
      at += height - 1;
    else kept.push(lines[at]!);
  }
  return kept;
}
