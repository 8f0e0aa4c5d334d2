// A depth-first search over whole ticks, after LaCAM (Okumura, 2023). It follows the ticks that pushing gives, and each
// time it comes back to a line-up it tries another tick from there. Running out of line-ups proves that there is no plan.

import type { Work } from '../work.ts';
import { NextTicks } from './next-ticks.ts';
import { leastCosts, type Path, type Problem } from './problem.ts';
import { Pusher } from './pusher.ts';

/** Where every unit stands between two ticks. */
interface LineUp {
  readonly places: Int32Array;
  /** The units by priority: those longest away from their goals come first. */
  readonly order: Uint16Array;
  readonly nextTicks: NextTicks;
  /** The line-up a tick earlier, on the shortest way here that is known, and at least the length of that way. */
  before: LineUp | undefined;
  tick: number;
  readonly sameHash: LineUp | undefined;
}

const MAX_BYTES = 192 * 2 ** 20;
const BYTES_PER_UNIT = 6;
const BYTES_PER_LINE_UP = 750;
const BYTES_PER_RETURN = 12;
/** A search that goes in circles starts again from the first line-up, once in this many times. */
const RESTART_ODDS = 1000;

/**
 * `'exhausted'` means that no plan exists within the units' tables.
 * @param onNewTick Sees each new line-up, and may then change the problem's tables. Such a search never starts again.
 */
export function* searchTicks(
  problem: Problem,
  onNewTick?: (places: Int32Array, tick: number) => void,
): Work<Path[] | 'exhausted' | 'out-of-memory'> {
  const { graph, starts, goals, random } = problem;
  const pusher = new Pusher(problem);
  const least = leastCosts(problem);
  const farthestFirst = Uint16Array.from(starts.keys()).sort((a, b) => least[b]! - least[a]! || a - b);
  const known = new Map<number, LineUp>();
  const remember = (places: Int32Array, hash: number, before: LineUp | undefined): LineUp => {
    const order = before ? reorder(before.order, farthestFirst, places, goals) : farthestFirst;
    const tick = before ? before.tick + 1 : 0;
    const lineUp = { places, order, nextTicks: new NextTicks(places, order), before, tick, sameHash: known.get(hash) };
    known.set(hash, lineUp);
    onNewTick?.(places, tick);
    return lineUp;
  };
  const first = remember(starts, hashOf(starts), undefined);
  const stack = [first];
  let bytes = 0;
  yield graph.size >> 6;

  for (let lineUp = stack.at(-1); lineUp; lineUp = stack.at(-1)) {
    if (isSame(lineUp.places, goals)) return yield* pathsTo(lineUp);
    if (bytes + BYTES_PER_RETURN * stack.length > MAX_BYTES) return 'out-of-memory';
    if (lineUp.nextTicks.isSpent) {
      stack.pop();
      continue;
    }
    pusher.expansions = 0;
    const isTick = lineUp.nextTicks.tryNext(graph, pusher);
    yield 1 + pusher.expansions + (starts.length >> 3);
    if (!isTick) continue;
    const hash = hashOf(pusher.next);
    let next = known.get(hash);
    while (next && !isSame(next.places, pusher.next)) next = next.sameHash;
    if (!next) {
      next = remember(pusher.next.slice(), hash, lineUp);
      bytes += BYTES_PER_LINE_UP + BYTES_PER_UNIT * starts.length;
    } else if (next.tick > lineUp.tick + 1) {
      next.before = lineUp;
      next.tick = lineUp.tick + 1;
    } else if (!onNewTick && random(RESTART_ODDS) === 0) next = first;
    if (next !== lineUp && !next.nextTicks.isSpent) stack.push(next);
  }
  return 'exhausted';
}

function reorder(order: Uint16Array, farthestFirst: Uint16Array, places: Int32Array, goals: Int32Array): Uint16Array {
  const reordered = new Uint16Array(order.length);
  let count = 0;
  for (const unit of order) if (places[unit] !== goals[unit]) reordered[count++] = unit;
  for (const unit of farthestFirst) if (places[unit] === goals[unit]) reordered[count++] = unit;
  return reordered;
}

function* pathsTo(last: LineUp): Work<Path[]> {
  const ticks: Int32Array[] = [];
  for (let lineUp: LineUp | undefined = last; lineUp; lineUp = lineUp.before) ticks.push(lineUp.places);
  ticks.reverse();
  const paths: Path[] = [];
  for (let unit = 0; unit < last.places.length; unit++) {
    let arrival = ticks.length - 1;
    while (arrival > 0 && ticks[arrival - 1]![unit] === last.places[unit]) arrival--;
    const path = new Int32Array(arrival + 1);
    for (let tick = 0; tick <= arrival; tick++) path[tick] = ticks[tick]![unit]!;
    paths.push(path);
    yield 1 + (ticks.length >> 4);
  }
  return paths;
}

function hashOf(places: Int32Array): number {
  let hash = 0;
  for (let unit = 0; unit < places.length; unit++) hash = Math.imul(hash ^ (hash >>> 15) ^ places[unit]!, 0x9e3779b1);
  return hash >> 2;
}

function isSame(one: Int32Array, other: Int32Array): boolean {
  for (let unit = 0; unit < one.length; unit++) if (one[unit] !== other[unit]) return false;
  return true;
}
