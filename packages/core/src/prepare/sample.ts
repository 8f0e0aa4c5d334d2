// Tries a few queries across the grid, to learn whether an index would help and whether one did.

import { seededRandom } from '../base/random.ts';
import type { Cells } from '../grid/cells.ts';
import type { RouteIndex } from '../path/kernels/kernel.ts';
import { Pool } from '../path/memory/pool.ts';
import type { Movement } from '../path/movement/movement.ts';
import type { PathResult } from '../path/query.ts';
import { readFind } from '../path/question.ts';
import { searchRoute } from '../path/routes/route-job.ts';
import { Workspace } from '../path/workspace.ts';
import { CHUNK, inChunks } from './numbers.ts';

export interface Pair {
  readonly start: number;
  readonly goal: number;
}

export interface Sample {
  /** Different cells with a route between them. */
  readonly pairs: readonly Pair[];
  /** The totals over all of the pairs. Effort is expansions, each at its kernel's price. */
  readonly effort: number;
  readonly length: number;
}

const PAIRS = 24;
/** How many cells the pairs are drawn from, and how many pairs are tried at most. */
const PLACES = 256;

/** Samples the plain search, on the same pairs whenever the cells are the same. */
export function* samplePlainSearch(movement: Movement): Generator<number, Sample> {
  const random = seededRandom(0, 'sample');
  const places = yield* spreadPlaces(movement.cells, random);
  const pick = (): number => places[random(places.length)]!;
  const pairs = places.map(() => ({ start: pick(), goal: pick() })).filter(({ start, goal }) => start !== goal);
  return yield* sampleSearch(movement, pairs, undefined);
}

/** Searches between the first few of the pairs that have a route. */
export function* sampleSearch(
  movement: Movement,
  candidates: readonly Pair[],
  index: RouteIndex | undefined,
): Generator<number, Sample> {
  const { cells } = movement;
  // A workspace of its own, so that the finder keeps no memory or counts from these.
  const space = new Workspace(movement, new Pool(cells));
  space.index = index;
  const pairs: Pair[] = [];
  let effort = 0;
  let length = 0;
  for (const pair of candidates) {
    const before = space.effort;
    const search = searchRoute(space, readFind(movement, cells.pointAt(pair.start), cells.pointAt(pair.goal), {}));
    let result: PathResult | undefined;
    while (!result) {
      result = search.advance(CHUNK);
      yield CHUNK;
    }
    if (result.status !== 'found') continue;
    effort += space.effort - before;
    length += result.path.length;
    if (pairs.push(pair) === PAIRS) break;
  }
  return { pairs, effort, length };
}

/** One open cell from each of many equal runs of them. */
function* spreadPlaces({ bytes, openCount }: Cells, random: (bound: number) => number): Generator<number, number[]> {
  const run = Math.max(1, Math.floor(openCount / PLACES));
  const places: number[] = [];
  let passed = 0;
  let next = random(run);
  yield* inChunks(bytes.length, (from, to) => {
    for (let cell = from; cell < to; cell++) {
      if (bytes[cell] !== 0 && passed++ === next) next = places.push(cell) * run + random(run);
    }
  });
  return places;
}
