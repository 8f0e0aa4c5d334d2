// Ways to make a failed maze simpler. A run of the program is dear and a mistaken solver is cheap, so where one fits
// the program's answers, only mazes that break that solver are offered.
import type { Point } from '@gridquest/core';
import { type Maze, mazePar } from '@gridquest/core/maze';
import { seededRandom } from '../random.ts';
import { fittingMistake, type MazeFailure } from './causes.ts';
import { mazeOf, randomMaze } from './draw-maze.ts';
import { USUAL_MIX } from './groups.ts';
import type { Mistake } from './mistakes.ts';
import { cheapestRoute, fitted, type PricedMaze, type Variant } from './variant.ts';

/** A maze with no longer side can be taken in at a glance. */
const SMALL_SIDE = 5;

/** How many fresh mazes of each size are drawn, and how many of them are run. */
const FRESH_DRAWS = 1500;
const FRESH_RUNS = 4;

/** How many ways to drop one row and one column are run before giving that up. */
const MOST_CUTS = 14;

/** On a larger maze, changing one square at a time would use up the runs and change nothing that shows. */
const MOST_SQUARES_TIDIED = 150;

const PLAINER: Readonly<Record<string, string>> = { '#': '.', R: '.', D: '.R', E: '.' };

type Candidates = Iterable<Maze | undefined>;

/** Gives the first few candidates that could fail as the maze in hand does. */
type Sieve = (candidates: Candidates, most?: number) => Generator<PricedMaze>;

function* promising(
  failure: MazeFailure,
  mistake: Mistake | undefined,
  candidates: Candidates,
  most = Infinity,
): Generator<PricedMaze> {
  const isSealed = mazePar(failure.puzzle) === undefined;
  // A program that fails everywhere is best shown a maze with a route.
  const mayGainPath = failure.evidence.every(({ outcome }) => outcome.verdict === failure.outcome.verdict);
  let count = 0;
  for (const candidate of candidates) {
    const maze = candidate && { ...candidate, costs: failure.puzzle.costs };
    if (!maze || (mistake && !mistake.breaks(maze))) continue;
    if (mazePar(maze) === undefined ? !isSealed : isSealed && !mayGainPath) continue;
    yield maze;
    if (++count === most) return;
  }
}

/** Unrelated mazes of the smallest sizes, since cutting a maze down can get stuck far above them. */
function* freshMazes(failure: MazeFailure, sieve: Sieve, variant: Variant): Generator<PricedMaze> {
  const { width, height } = failure.puzzle;
  const random = seededRandom('', 'fresh');
  function* draws(side: number): Candidates {
    for (let draw = 0; draw < FRESH_DRAWS; draw++) {
      yield randomMaze(
        random,
        { width: side, height: side },
        fitted([USUAL_MIX, '...#R', '.#RRD'][draw % 3]!, variant),
      );
    }
  }
  if (width * height > 4) yield* sieve([mazeOf([[...'S.'], [...'.E']])]);
  for (let side = 2; side <= SMALL_SIDE && side * side < width * height; side++) {
    yield* sieve(draws(side), FRESH_RUNS);
  }
}

interface Band {
  readonly from: number;
  readonly count: number;
}

/** The maze without some rows and columns. A start or an end that stood on them moves to the nearest square left. */
function without(maze: Maze, rows: Band, columns: Band): Maze | undefined {
  const squares = maze.rows
    .toSpliced(rows.from, rows.count)
    .map((row) => [...row].toSpliced(columns.from, columns.count));
  const [height, width] = [maze.height - rows.count, maze.width - columns.count];
  if (height * width < 2) return undefined;
  const moved = (at: number, { from, count }: Band, length: number): number =>
    Math.min(at < from ? at : Math.max(from, at - count), length - 1);
  for (const [marker, { x, y }] of [
    ['E', maze.ends[0]!],
    ['S', maze.start],
  ] as const) {
    squares[moved(y, rows, height)]![moved(x, columns, width)] = marker;
  }
  return mazeOf(squares);
}

function routeSquares({ puzzle, outcome }: MazeFailure): Point[] {
  return [...(outcome.grade?.path ?? []), ...(cheapestRoute(puzzle).path ?? [])];
}

/** A square maze stays square, because the program may be written for no other. */
function* cuts(failure: MazeFailure, sieve: Sieve): Generator<PricedMaze> {
  const { puzzle: maze } = failure;
  const { width, height } = maze;
  const none = { from: 0, count: 0 };
  function* withoutEach(rowBands: Band[], columnBands: Band[]): Candidates {
    if (width === height) {
      for (const rows of rowBands) for (const columns of columnBands) yield without(maze, rows, columns);
      return;
    }
    for (const rows of rowBands) yield without(maze, rows, none);
    for (const columns of columnBands) yield without(maze, none, columns);
  }
  const atBothEnds = (count: number, length: number): Band[] =>
    count < length ? [length - count, 0].map((from) => ({ from, count })) : [];
  for (let count = Math.max(width, height) >> 1; count > 1; count >>= 1) {
    yield* sieve(withoutEach(atBothEnds(count, height), atBothEnds(count, width)));
  }
  // The lines that the routes use least are the likeliest not to matter.
  const used = routeSquares(failure);
  const leastUsed = (axis: 'x' | 'y', length: number): Band[] => {
    const uses = new Uint32Array(length);
    for (const square of used) uses[square[axis]]!++;
    const lines = Array.from(uses.keys()).sort((one, other) => uses[one]! - uses[other]!);
    return lines.slice(0, SMALL_SIDE - 1).map((from) => ({ from, count: 1 }));
  };
  yield* sieve(withoutEach(leastUsed('y', height), leastUsed('x', width)), MOST_CUTS);
}

/** The same maze with fewer monsters and stones. */
function plainerSquares(failure: MazeFailure, sieve: Sieve): Generator<PricedMaze> {
  const { rows, width, height } = failure.puzzle;
  const repainted = (paint: (square: string, x: number, y: number) => string): Maze | undefined =>
    mazeOf(rows.map((row, y) => [...row].map((square, x) => paint(square, x, y))));
  function* candidates(): Candidates {
    yield repainted((square) => ('SE'.includes(square) ? square : '.'));
    yield repainted((square) => ('RD'.includes(square) ? '.' : square));
    if (width * height > MOST_SQUARES_TIDIED) return;
    for (const [row, squares] of rows.entries()) {
      for (const [column, old] of [...squares].entries()) {
        for (const plainer of PLAINER[old] ?? '') {
          yield repainted((square, x, y) => (x === column && y === row ? plainer : square));
        }
      }
    }
  }
  return sieve(candidates());
}

export function mazeSimplifiers(
  variant: Variant,
  mistakes: readonly Mistake[],
): ((failure: MazeFailure) => Iterable<PricedMaze>)[] {
  // Fitting a mistake tries hundreds of them, so it is done once for each failure.
  const fitting = new WeakMap<MazeFailure, Mistake | undefined>();
  return [freshMazes, cuts, plainerSquares].map((simplify) => (failure) => {
    if (!fitting.has(failure)) fitting.set(failure, fittingMistake(failure, mistakes));
    return simplify(failure, (...given) => promising(failure, fitting.get(failure), ...given), variant);
  });
}
