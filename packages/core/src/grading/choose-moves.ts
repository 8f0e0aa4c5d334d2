import type { Maze } from '../maze/maze.ts';
import { type CheckedRoute, checkPath } from './check-route.ts';
import type { FoundMoves, MoveList } from './output/find-moves.ts';
import { MENTION_STEPS, type Reading, SEVERAL_ROUTES, withNote } from './reading.ts';
import { isEnd, pathOf } from './squares.ts';

/** Names and remarks may hold this many moves by chance. Any more may be a route that is told in sentences. */
const MOST_CHANCE_MOVES = 4;

/** The route that an output gives as moves, if it holds any. */
export function chooseAmongMoves(maze: Maze, found: FoundMoves): Reading | undefined {
  if (!found.bySpelling[0]) return undefined;
  const reading = readAllMoves(maze, found);
  const { inProse, outsideProse } = found;
  if (!reading.fault || inProse === 0 || inProse > MOST_CHANCE_MOVES) return reading;
  const [moves, rival] = outsideProse;
  if (!moves) return inProse > MENTION_STEPS ? reading : { ...reading, isDoubtful: true };
  const withoutProse = checkMoves(maze, moves);
  return rival || withoutProse.fault ? reading : { ...withoutProse, hasHeading: false, isDoubtful: false };
}

function readAllMoves(maze: Maze, { bySpelling, withCounts }: FoundMoves): Reading {
  const readings = bySpelling.map((lists) => readSpelling(maze, lists));
  // Prose has a stray "right" or "D" in it, so the spelling with the most moves is the route.
  const longest = readings.reduce((most, next) => (next.steps > most.steps ? next : most));
  const chosen =
    lastOfSeveral(maze, bySpelling.flat()) ??
    readings.find(({ fault, steps, hasHeading }) => !fault && (hasHeading || steps * 2 >= longest.steps)) ??
    longest;
  if (!chosen.fault || !withCounts[0]) return chosen;
  // "right 3, down 2" may give counts, or only number its steps.
  const recounted = lastOfSeveral(maze, withCounts) ?? readSpelling(maze, withCounts);
  return recounted.path.length > chosen.path.length ? recounted : chosen;
}

/** The last route, legal or not, where several lists each come to an end or are headed as a route. */
function lastOfSeveral(maze: Maze, lists: readonly MoveList[]): Reading | undefined {
  const routes = lists
    .filter(({ mayBeMonsters, hasHeading }) => hasHeading || !mayBeMonsters)
    .filter(({ moves, hasHeading }) => {
      const arrives = isEnd(maze, pathOf(maze.start, moves).at(-1)!);
      return moves.length > 1 ? arrives || hasHeading : arrives && hasHeading;
    })
    .sort((one, other) => one.index - other.index);
  const last = routes.at(-1);
  if (!last || routes.length < 2) return undefined;
  const reading = readLists(maze, [last]);
  return routes.some(({ moves }) => moves !== last.moves) ? withNote(reading, SEVERAL_ROUTES) : reading;
}

function readSpelling(maze: Maze, lists: readonly MoveList[]): Reading {
  const together = readLists(maze, lists);
  const headed = lists.findLast(({ hasHeading }) => hasHeading);
  const underHeading = headed && readLists(maze, [headed]);
  // A search may print each move that it tries, and then its route.
  if (underHeading && !underHeading.fault) return underHeading;
  const longest = lists.reduce((most, list) => (list.moves.length >= most.moves.length ? list : most));
  // Where no list stands out, the moves are spread through sentences.
  if (longest.moves.length < 2 || longest.moves.length * 3 < together.steps) return together;
  const alone = readLists(maze, [longest]);
  // A key such as "U, D, L, R" may be longer than a short route after it.
  const last = lists.at(-1)!;
  const closing = last.moves.length * 2 > longest.moves.length ? [readLists(maze, [last])] : [];
  return [alone, together, ...closing].find(({ fault }) => !fault) ?? alone;
}

function readLists(maze: Maze, lists: readonly MoveList[]): Reading {
  return {
    ...checkMoves(maze, lists.map(({ moves }) => moves).join('')),
    hasHeading: lists[0]!.hasHeading,
    isDoubtful: lists.some(({ hasUnknownMoves }) => hasUnknownMoves),
  };
}

function checkMoves(maze: Maze, moves: string): CheckedRoute {
  const path = pathOf(maze.start, moves);
  const route = checkPath(maze, path);
  if (!route.fault) return route;
  const last = path.at(-1)!;
  const origin = { x: 2 * maze.start.x - last.x, y: 2 * maze.start.y - last.y };
  if (isEnd(maze, origin)) {
    return checkPath(maze, pathOf(origin, moves).reverse(), ['The moves lead from the end to the start.']);
  }
  // Moves in reverse order come to the same square, so they cannot be told from a wrong route and are not accepted.
  const isLegalReversed = !checkPath(maze, pathOf(maze.start, [...moves].reverse().join(''))).fault;
  return isLegalReversed ? withNote(route, 'It would be legal with its moves in reverse order.') : route;
}
