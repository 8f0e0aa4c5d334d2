// Programs print more pairs than their route: the board's size, its ends, the squares visited, a summary. Pairs are only
// ever set aside where the text itself changes subject, so that a bad step in a list is never trimmed away.
import type { Point } from '../../grid/point.ts';
import type { Maze } from '../../maze/maze.ts';
import { moveBetween } from '../../maze/moves.ts';
import { isEnd, isSame, isStartOrEnd } from '../squares.ts';
import type { Pair } from './find-pairs.ts';

const HEADING = /\b(path|route|solution|answer)/;

/** The pairs under one heading, or all of them where there is none. */
export interface PairSection {
  /** Lists in it that could each be a whole route. */
  readonly lists: Point[][];
  /** All of it but the mentions of the ends, for where no list is a route. */
  readonly squares: Point[];
  readonly hasHeading: boolean;
}

/** The sections that may hold a route, in order. There is at least one. */
export function findSections(maze: Maze, all: readonly Pair[]): PairSection[] {
  const isSize = all[1] && isSame(all[0]!, { x: maze.width, y: maze.height }) && all[0]!.line !== all[1].line;
  const sections = split(
    all.slice(isSize ? 1 : 0),
    (pairs, at) => HEADING.test(pairs[at]!.lead) && isNewSubject(pairs, at) && !isEchoed(pairs, at),
  );
  const headed = sections.filter((section) => HEADING.test(section[0]!.lead) && isRouteLike(section));
  const chosen = headed[0] ? headed : [sections.reduce((most, next) => (next.length >= most.length ? next : most))];
  return chosen.map((section) => readSection(maze, section));
}

/** Whether pairs go anywhere, unlike those in "a path from A to B by way of C". */
function isRouteLike(pairs: readonly Pair[]): boolean {
  return (pairs.length > 2 || pairs[1]?.lead === '') && countMoves(pairs) > 0;
}

/** How many of the pairs are one move from the pair before. */
export function countMoves(pairs: readonly Point[]): number {
  return pairs.slice(1).filter((pair, at) => moveBetween(pairs[at]!, pair)).length;
}

function readSection(maze: Maze, section: readonly Pair[]): PairSection {
  const isMarker = (point: Point): boolean => isStartOrEnd(maze, point);
  const runs = split(section, (pairs, at, first) => {
    const [before, pair] = [pairs[at - 1]!, pairs[at]!];
    const hasArrived = isMarker(before) && isEnd(maze, before) !== isEnd(maze, first);
    if (isSame(before, pair)) return hasArrived && before.line !== pair.line && isNewSubject(pairs, at);
    if (moveBetween(before, pair)) return hasArrived && isNewSubject(pairs, at);
    const isPrintedAgain =
      isSame(pair, first) && (hasArrived || (isEnd(maze, first) && moveBetween(before, maze.start)));
    return (
      isNewSubject(pairs, at) ||
      Boolean(isPrintedAgain) ||
      (isMarker(before) && isMarker(pair) && (hasArrived || before === first))
    );
  });
  // A run that lacks its start is whole only if what came before it was not the rest of the route.
  const isWhole = (run: Pair[], at: number): boolean =>
    isMarker(run[0]!) || at === 0 || runs[at - 1]!.length === 1 || isMarker(runs[at - 1]!.at(-1)!);
  const longest = runs.reduce((most, run) => (run.length > most.length ? run : most));
  const from = runs.findIndex((run) => run === longest || (run.length > 1 && !run.every(isMarker)));
  const to = runs.findLastIndex((run) => run === longest || !run.every(isMarker));
  // One marker after the rest may be the route's last square, reached by a jump. More are a summary.
  const after = runs.slice(to + 1).flat();
  const closing = after.length === 1 && !runs[to]!.some((pair) => isSame(pair, after[0]!)) ? after : [];
  const kept = runs.slice(from, to + 1).flat();
  const opening = from === 1 && runs[0]!.length === 1 && !isMarker(kept[0]!) ? runs[0]!.filter(isMarker) : [];
  return {
    lists: runs.filter(isWhole).map(squaresOf),
    squares: squaresOf([...opening, ...kept, ...closing]),
    hasHeading: HEADING.test(section[0]!.lead),
  };
}

/** Whether words set a pair apart from the last. Words that come before every pair or every other, as "step", do not. */
function isNewSubject(pairs: readonly Pair[], at: number): boolean {
  const [pair, before] = [pairs[at]!, pairs[at - 1]!];
  if (pair.lead) return pair.lead !== before.lead && pair.lead !== pairs[at - 2]?.lead;
  return pair.line.hasWords !== before.line.hasWords;
}

/** Whether the step before has a heading too, as when every line of a route begins "Path:". */
function isEchoed(pairs: readonly Pair[], at: number): boolean {
  return HEADING.test(pairs[at - 1]!.lead) && Boolean(moveBetween(pairs[at - 1]!, pairs[at]!));
}

/** A square is named twice in "from A to B, from B to C". Twice running in a bare list, it is a step that goes nowhere. */
function squaresOf(pairs: readonly Pair[]): Point[] {
  const isRestated = (pair: Pair, before: Pair | undefined): boolean =>
    before !== undefined &&
    isSame(pair, before) &&
    (pair.lead !== '' || (pair.line !== before.line && (before.line.pairs > 1 || before.line.hasWords)));
  return pairs.filter((pair, at) => !isRestated(pair, pairs[at - 1])).map(({ x, y }) => ({ x, y }));
}

function split(
  pairs: readonly Pair[],
  startsAnew: (pairs: readonly Pair[], at: number, first: Pair) => boolean,
): Pair[][] {
  const parts: Pair[][] = [];
  pairs.forEach((pair, at) => {
    if (at === 0 || startsAnew(pairs, at, parts.at(-1)![0]!)) parts.push([pair]);
    else parts.at(-1)!.push(pair);
  });
  return parts;
}
