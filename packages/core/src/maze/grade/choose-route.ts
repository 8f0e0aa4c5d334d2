// Joins the two halves of grading: output/ says how a text can be read, check-route.ts judges each reading, and the
// choose-* files settle which one the student meant.
import { GridquestError, show } from '../../base/error.ts';
import type { Maze } from '../maze.ts';
import type { CheckedRoute } from './check-route.ts';
import { chooseAmongMoves } from './choose-moves.ts';
import { chooseAmongPairs } from './choose-pairs.ts';
import type { Output } from './output/read-output.ts';
import type { Reading } from './reading.ts';

/** A pair or two may be only a mention of the ends, and a move or two only words. More steps than this are a route. */
const MENTION_STEPS = 2;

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
  if (best && best.steps > MENTION_STEPS) {
    // A search may print each square that it tries before it concludes that there is no path.
    return !best.hasHeading && output.endsWithNoPath() ? 'no path' : best;
  }
  if (output.saysNoPath()) return 'no path';
  // A step or none, out of many words, is a chance match in something else, such as a stack trace.
  if (best && (best.steps === MENTION_STEPS || !output.isProse())) return best;
  throw new GridquestError(
    'malformed-input',
    'No route was found. Print its (row, column) pairs, or moves such as RRDD.',
  );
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
