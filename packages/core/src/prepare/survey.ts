// Tries a few queries across the grid, to learn whether an index would help and whether one did.
import { seededRandom } from '../base/random.ts';
import type { Cells } from '../grid/cells.ts';
import type { Pathfinder } from '../path/pathfinder.ts';
import type { PathResult } from '../path/query.ts';
import { CHUNK, inChunks } from './numbers.ts';

export interface Trip {
  readonly start: number;
  readonly goal: number;
}

export interface Survey {
  /** Pairs of different cells with a route between them. */
  readonly trips: readonly Trip[];
  /** The totals over all of the trips. */
  readonly expansions: number;
  readonly length: number;
}

const TRIPS = 24;
const PLACES = 256;

/** Surveys the same pairs of cells whenever the grid is the same. */
export function* surveyGrid(finder: Pathfinder): Generator<number, Survey> {
  const random = seededRandom(0, 'survey');
  const places = yield* spreadPlaces(finder.space.movement.cells, random);
  const pick = (): number => places[random(places.length)]!;
  const pairs = places.map(() => ({ start: pick(), goal: pick() })).filter(({ start, goal }) => start !== goal);
  return yield* survey(finder, pairs);
}

/** Runs the first few of the pairs that have a route. */
export function* survey(finder: Pathfinder, pairs: readonly Trip[]): Generator<number, Survey> {
  const { cells } = finder.space.movement;
  const trips: Trip[] = [];
  let expansions = 0;
  let length = 0;
  for (const trip of pairs) {
    const before = finder.expansions;
    const search = finder.search(cells.pointAt(trip.start), cells.pointAt(trip.goal));
    let result: PathResult | undefined;
    while (!result) {
      result = search.advance(CHUNK);
      yield CHUNK;
    }
    if (result.status !== 'found') continue;
    expansions += finder.expansions - before;
    length += result.path.length;
    if (trips.push(trip) === TRIPS) break;
  }
  return { trips, expansions, length };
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
