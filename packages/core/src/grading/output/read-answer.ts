// Reads a program's output one way, by the rules in docs/check.md. It never looks for the reading that would score best.
import { GridquestError } from '../../base/error.ts';
import type { Point } from '../../grid/point.ts';
import type { Maze } from '../../maze/maze.ts';
import { moveBetween } from '../../maze/moves.ts';
import { type Notation, showPosition } from '../notation.ts';
import { endBeside, isEnd, isSame, pathOf } from '../squares.ts';
import { readDrawing, takeBoards } from './boards.ts';
import { linesOf, tidy } from './lines.ts';
import { gatherLists, isHeading, type List } from './lists.ts';
import { movesIn } from './moves.ts';
import { pairsIn, withTablesAsPairs } from './pairs.ts';
import { costsStatedIn, endsWithoutPath, lastStatedCost, saysNoPath, saysThereIsPath } from './statements.ts';

/** An answer with neither squares nor moves is that there is no path. */
export interface Answer {
  readonly squares?: readonly Point[];
  /** They were labelled x and y, and students call the row x about as often as the column. */
  readonly maySwapAxes?: boolean;
  readonly moves?: readonly string[];
  readonly statedCost?: number;
  readonly rivalCosts?: readonly [number, number];
  readonly notes: readonly string[];
}

interface ListedRoute extends List<unknown> {
  readonly route: Pick<Answer, 'squares' | 'maySwapAxes' | 'moves'>;
  /** It has a heading or comes to an end, so it is meant as an answer and is no mere trace of a search. */
  readonly isClaimed: boolean;
}

export function readAnswer(maze: Maze, output: string | Uint8Array, notation: Notation): Answer {
  const { text, board } = takeBoards(maze, linesOf(output), notation);
  const lines = withTablesAsPairs(text.map(tidy).filter(Boolean));
  const routes = listedRoutes(maze, lines, notation);
  const listed = routes.toSorted((one, other) => rank(one) - rank(other)).at(-1);
  const drawn = board && readDrawing(maze, board);
  const isDrawn = drawn !== undefined && drawn.length > 2;

  if (saysNoPath(lines) || (listed?.isClaimed && endsWithoutPath(lines))) {
    if (!listed?.isClaimed && !isDrawn && !saysThereIsPath(lines)) return { notes: [] };
    throw unreadable('It says both that there is a path and that there is none. Print only one answer.');
  }
  const stated = lastStatedCost(listed ? withoutItemisedCosts(lines, listed) : lines);
  if (listed && (listed.isClaimed || !isDrawn)) {
    const hasRivals = routes.some((other) => other !== listed && other.isClaimed && rank(other) === rank(listed));
    return {
      ...listed.route,
      ...stated,
      notes: hasRivals ? ['The text holds several routes, and the last is graded.'] : [],
    };
  }
  if (drawn) return { squares: drawn, ...stated, notes: ['The route is read from the marks on the board.'] };
  // Where the end is beside the start, a list that leaves out both is empty.
  const end = endBeside(maze, maze.start);
  if (end && !board && stated.statedCost === 0 && lines.some(isHeading))
    return { squares: [end], ...stated, notes: [] };
  const example = [0, 1].map((x) => showPosition({ x, y: 0 }, notation)).join(' ');
  const axes = notation.isColumnFirst ? '(x, y)' : '(row, column)';
  throw unreadable(
    `No route was understood. Print each square as ${axes}, as in "Path: ${example}", or print "No path".`,
  );
}

/** A route that takes a line a square may give each square's cost. A cost on just one of those lines is the total. */
function withoutItemisedCosts(lines: string[], { firstLine, lastLine, hasLineEach }: ListedRoute): string[] {
  const own = hasLineEach ? lines.slice(firstLine, lastLine + 1) : [];
  const isItemised =
    own.filter((line) => costsStatedIn([line]).some(({ amount }) => Number.isFinite(amount))).length > 1;
  return isItemised ? lines.toSpliced(firstLine, own.length) : lines;
}

function unreadable(message: string): GridquestError {
  return new GridquestError('malformed-input', message);
}

/** A heading counts most, then coming to an end, then standing alone with no label. Pairs go before moves. */
function rank({ isHeaded, isClaimed, label, route }: ListedRoute): number {
  return (isHeaded ? 8 : 4 * Number(isClaimed) + Number(!label)) + 2 * Number('squares' in route);
}

function listedRoutes(maze: Maze, lines: readonly string[], { isColumnFirst }: Notation): ListedRoute[] {
  const routes: ListedRoute[] = [];
  for (const list of gatherLists(lines, (line) => pairsIn(line, isColumnFirst), isSame)) {
    const squares = list.items.map(({ x, y }) => ({ x, y }));
    // The board's size may stand above the route, and is no square of it.
    if (isSame(squares[0]!, { x: maze.width, y: maze.height }) && isSame(squares[1] ?? squares[0]!, maze.start))
      squares.shift();
    const [first, last] = [squares[0]!, squares.at(-1)!];
    const namesTheEnds =
      squares.length === 2 && isSame(first, maze.start) && isEnd(maze, last) && !moveBetween(first, last);
    const namesASquare =
      squares.length === 1 && !list.isHeaded && (list.label !== '' || !moveBetween(maze.start, first));
    if (namesTheEnds || namesASquare) continue;
    const route = { squares, maySwapAxes: !isColumnFirst && list.items[0]!.saysXAndY };
    routes.push({ ...list, route, isClaimed: list.isHeaded || isEnd(maze, first) || isEnd(maze, last) });
  }
  for (const list of gatherLists(lines, movesIn)) {
    const isClaimed = list.isHeaded || isEnd(maze, pathOf(maze.start, list.items).at(-1)!);
    routes.push({ ...list, route: { moves: list.items }, isClaimed });
  }
  // "Monsters: R, D" is no route, though "Answer: R, D" is one if it comes to the end.
  return routes.filter(
    ({ isClaimed, label, hasLineEach, items }) => isClaimed || !label || (hasLineEach && items.length > 1),
  );
}
