// A busy strategy game. Units queue for routes, searching gets a few milliseconds a tick, and the map keeps changing.
// Every library meets the same orders and edits, under the same scheduler, and may spread a search over ticks.
import type { Point } from '@gridquest/core';
import { now } from '../measure.ts';
import { pathCost } from '../referee.ts';
import { type CostMap, makeQueries, type Query } from '../workloads.ts';

export const UNITS = 500;
export const TICKS = 600;
export const MS_PER_TICK = 4;
export const TICKS_PER_EDIT = 3;
const BUILDING_SIDE = 4;
const DOORS = 20;
/** A search is given up after this many ticks, so that one which never ends does not hold up all of the others. */
const PATIENCE = 30;

/** What a cell of the map costs each kind of unit: infantry, cavalry, and scouts. */
export const KINDS: readonly ((cost: number) => number)[] = [
  (cost) => cost,
  (cost) => (cost >= 5 ? 3 * cost : cost),
  (cost) => Math.ceil(cost / 3),
];

export interface Errand {
  /** Does a little of the search. Gives the path, `null` if there is none, or undefined until it knows. */
  advance(): readonly Point[] | null | undefined;
  cancel(): void;
}

/** A library that has been set up for the game. It moves eight ways, and never past a wall's corner. */
export interface Navigator {
  /** A cost of 0 is a wall. */
  setCost(point: Point, cost: number): void;
  begin(kind: number, query: Query): Errand;
}

export interface Tally {
  /** Routes that could be walked on the map as it stood when they were delivered. */
  delivered: number;
  /** Routes that an edit had already cut. */
  stale: number;
  givenUp: number;
  longestTickMs: number;
}

/** @param seed Chooses the orders and the edits. */
export function runTrial(original: CostMap, navigator: Navigator, seed: number): Tally {
  const { width, height } = original;
  const costs = Uint8Array.from(original.costs);
  const map = { ...original, costs };
  const spots = makeQueries(map, TICKS, seed + 1);
  const orders = makeQueries(map, 200 * UNITS, seed + 2);
  const setCost = (x: number, y: number, cost: number): void => {
    costs[y * width + x] = cost;
    navigator.setCost({ x, y }, cost);
  };
  const buildAndSwingDoor = (edit: number): void => {
    const site = spots[edit]!.from;
    for (let y = site.y; y < Math.min(site.y + BUILDING_SIDE, height); y++) {
      for (let x = site.x; x < Math.min(site.x + BUILDING_SIDE, width); x++) setCost(x, y, 0);
    }
    // Each door shuts, and opens again at the next edit.
    const { x, y } = spots[(edit >> 1) % DOORS]!.to;
    setCost(x, y, edit % 2 === 0 ? 0 : original.costs[y * width + x]!);
  };

  const tally: Tally = { delivered: 0, stale: 0, givenUp: 0, longestTickMs: 0 };
  let served = 0;
  let errand: Errand | undefined;
  let begunAt = 0;
  // Time that a tick overruns is taken from the next.
  let allowance = 0;
  for (let tick = 0; tick < TICKS; tick++) {
    allowance += MS_PER_TICK;
    let spent = 0;
    const timed = <Result>(work: () => Result): Result => {
      const began = now();
      const result = work();
      spent += now() - began;
      return result;
    };
    if (tick % TICKS_PER_EDIT === 0) timed(() => buildAndSwingDoor(tick / TICKS_PER_EDIT));

    while (spent < allowance) {
      // Units take turns, and one that has been answered goes to the back with a new order.
      const order = orders[served % orders.length]!;
      if (!errand) begunAt = tick;
      const path = timed(() => {
        errand ??= navigator.begin((served % UNITS) % KINDS.length, order);
        return errand.advance();
      });
      if (path === undefined && tick - begunAt < PATIENCE) continue;
      if (path === undefined) {
        errand!.cancel();
        tally.givenUp++;
      } else if (path) tally[pathCost(map, 'no-walls', order, path) < Infinity ? 'delivered' : 'stale']++;
      errand = undefined;
      served++;
    }
    allowance -= spent;
    tally.longestTickMs = Math.max(tally.longestTickMs, spent);
  }
  return tally;
}
