// Joins the two halves of grading: output/ says how a text can be read, check-route.ts judges each reading, and the
// choose-* files settle which one the student meant.
import { GridquestError, show } from '../base/error.ts';
import type { Maze } from '../maze/maze.ts';
import { type CheckedRoute, checkPath } from './check-route.ts';
import { chooseAmongMoves } from './choose-moves.ts';
import { chooseAmongPairs } from './choose-pairs.ts';
import type { Output } from './output/read-output.ts';
import { readDrawing } from './read-drawing.ts';
import { END_LEFT_OUT, MENTION_STEPS, type Reading } from './reading.ts';
import { endBeside, isStartOrEnd } from './squares.ts';

/** The answer in an output. Throws where there is none that can be understood, so that no such text is called illegal. */
export function chooseRoute(maze: Maze, output: Output): CheckedRoute | 'no path' {
  const byPairs = chooseAmongPairs(maze, output.pairs()).filter(isUnderstood);
  // A more mistakable way of writing pairs wins only with far more steps.
  const mostPairs = byPairs.reduce<Reading | undefined>(
    (most, next) => (most && most.steps * 2 >= next.steps ? most : next),
    undefined,
  );
  // Moves beside a route of pairs only describe it.
  const best = mostPairs && mostPairs.steps > MENTION_STEPS ? mostPairs : longestOf(maze, output, byPairs);
  if (best && !best.fault) return best;
  if (output.incompleteLine !== undefined && !output.endsWithNoPath()) {
    const message = `The table's line ${show(output.incompleteLine)} lacks a row or a column. Give both on every line.`;
    throw new GridquestError('malformed-input', message);
  }
  const finished = best && byPairs.includes(best) ? finishedByCost(maze, output, best) : undefined;
  if (finished) return finished;
  if (best && best.steps > MENTION_STEPS) {
    // A search may print each square that it tries before it concludes that there is no path.
    return !best.hasHeading && output.endsWithNoPath() ? 'no path' : best;
  }
  const direct = best ? undefined : (directRoute(maze, output) ?? routeByOneSquare(maze, output));
  if (direct) return direct;
  if (output.saysNoPath()) return 'no path';
  // A step or none, out of many words, is a chance match in something else, such as a stack trace.
  if (best && (best.steps === MENTION_STEPS || !output.isProse())) return best;
  const drawn = readDrawing(maze, output.lastBoard);
  if (drawn) return drawn;
  throw new GridquestError(
    'malformed-input',
    'No route was found. Print its (row, column) pairs, or moves such as RRDD.',
  );
}

/** Squares that stop beside an end are a whole route only if the text gives that route's cost as its total. */
function finishedByCost(maze: Maze, output: Output, { path, notes, fault }: CheckedRoute): CheckedRoute | undefined {
  const end = fault?.reason === 'unfinished' && endBeside(maze, fault.from);
  if (!end || output.saysNoPathInWords()) return undefined;
  const route = checkPath(maze, [...path, end], [...notes, END_LEFT_OUT]);
  const total = output.statedCosts().findLast(({ mayBeTotal }) => mayBeTotal);
  return total && total.amount === route.cost ? route : undefined;
}

/** With an end beside the start there is nothing between them to list or mark, and no other route costs 0. */
function directRoute(maze: Maze, output: Output): CheckedRoute | undefined {
  const route = finishedByCost(maze, output, checkPath(maze, [maze.start]));
  if (!route || output.moves().bySpelling.length > 0) return undefined;
  const { plain, doubtful } = output.pairs();
  const namesOthers = [...plain, ...doubtful].flat().some((pair) => !isStartOrEnd(maze, pair));
  const marksOthers = output.lastBoard.some((row, y) =>
    row.split('').some((symbol, x) => symbol !== maze.rows[y]![x] && !isStartOrEnd(maze, { x, y })),
  );
  return namesOthers || marksOthers ? undefined : route;
}

/** A lone square under "Path:" makes no step, so among mentions of the ends it is not found as a list. */
function routeByOneSquare(maze: Maze, output: Output): CheckedRoute | undefined {
  const [only, another] = (output.pairs().plain[0] ?? []).filter((pair) => !isStartOrEnd(maze, pair));
  if (!only || another || !/^(path|route)$/.test(only.lead)) return undefined;
  return finishedByCost(maze, output, checkPath(maze, [maze.start, { x: only.x, y: only.y }]));
}

function isUnderstood({ fault, isDoubtful }: Reading): boolean {
  return !fault || !isDoubtful;
}

function longestOf(maze: Maze, output: Output, byPairs: readonly Reading[]): Reading | undefined {
  const byMoves = chooseAmongMoves(maze, output.moves());
  const readings = byMoves && isUnderstood(byMoves) ? [...byPairs, byMoves] : byPairs;
  // Squares that lead from the start to an end are no chance match, unlike moves in the words around them.
  const sure =
    byMoves?.fault && !byMoves.hasHeading
      ? byPairs.find(({ fault, hasHeading, isList }) => !fault && (hasHeading || isList))
      : undefined;
  return (
    sure ?? readings.toSorted((one, other) => other.steps - one.steps || Number(!other.fault) - Number(!one.fault))[0]
  );
}
