// Chooses where the landmarks stand. A landmark helps most when it lies beyond the goal, so most go on the rim of the
// map. Each goes as far as it can from all the earlier ones, so even the first few are well spread.
import type { Movement } from '../../path/movement/movement.ts';
import { CHUNK, inChunks } from '../numbers.ts';
import { isReversible } from '../reversible.ts';
import { FAR, LandmarkTable } from './landmark-table.ts';
import { Landmarks } from './landmarks.ts';
import { largeRegions, type Region } from './large-regions.ts';

/** One landmark in this many may stand anywhere, for the dead ends and hills inside the map. */
export const INLAND_EVERY = 4;
/** The ticks must reach the dearest route on the map. It is guessed as this many times the dearest from one cell. */
const HEADROOM = 1.5;
/** More ticks than this to the cheapest step would gain nothing. */
const MOST_TICKS_PER_STEP = 256;
const CELLS_SAMPLED = 256;
/** New walls can shut a landmark in. A refill adds up to this many more, until at most this share of the cells is unreached. */
const MOST_ADDED = 4;
const SHARE_LEFT_OUT = 1 / 8;
/** Comparing this many cells takes about as long as one step. */
const COMPARISONS_PER_STEP = 16;

/** Fills `count` tables, and calls `onShare` after each. The cells may be edited meanwhile. */
export function* placeLandmarks(
  movement: Movement,
  count: number,
  onShare: (share: number) => void,
): Generator<number, Landmarks> {
  const { bytes } = movement.cells;
  const regions = yield* largeRegions(movement);
  const leastCost = regions.length > 0 ? movement.cells.leastCost() : 1;
  const probe = new LandmarkTable(movement, 1 / leastCost, false);
  yield* probe.fill(regions.map(({ cells }) => cells[0]!));
  const ticksPerCost = chooseTicksPerCost(movement, leastCost, yield* greatestBelowFar(probe.ticks), regions[0]);

  // Where routes can be reversed, one table guides searches from either end. Otherwise each landmark needs two.
  const directions = isReversible(movement) ? [false] : [false, true];
  const nearest = probe.ticks;
  const tables: LandmarkTable[] = [];
  for (let placed = 1; tables.length < count; placed++) {
    const landmarks: number[] = [];
    for (const { cells, rim } of regions) {
      const farthest = yield* greatestAmong(placed % INLAND_EVERY === 0 ? cells : rim, nearest, bytes);
      if (farthest !== 0) landmarks.push(farthest);
    }
    if (placed === 1) nearest.fill(FAR);
    for (const isBackward of directions) {
      const table = new LandmarkTable(movement, ticksPerCost, isBackward);
      yield* table.fill(landmarks);
      yield* compare(nearest.length, (from, to) => lowerTo(nearest, table.ticks, from, to));
      onShare(Math.min(1, tables.push(table) / count));
    }
  }
  return new Landmarks(ticksPerCost, tables);
}

/** A table with the same landmarks, measured on the cells as they are now. A landmark that is walled in is replaced. */
export function* refilled(
  movement: Movement,
  ticksPerCost: number,
  old: LandmarkTable,
): Generator<number, LandmarkTable> {
  const { cells } = movement;
  const { bytes } = cells;
  const table = new LandmarkTable(movement, ticksPerCost, old.isBackward);
  for (let added = 0; added <= MOST_ADDED; added++) {
    // Counts the open cells that are still unreached. Those that were nearest to an old landmark become the next ones.
    let leftOut = 0;
    let least = FAR;
    let landmarks: number[] = [];
    yield* compare(bytes.length, (from, to) => {
      const before = old.ticks;
      for (let cell = from; cell < to; cell++) {
        if (bytes[cell] === 0 || table.ticks[cell] !== FAR) continue;
        leftOut++;
        if (before[cell] === 0 && least === 0) landmarks.push(cell);
        else if (before[cell]! < least || landmarks.length === 0) {
          least = before[cell]!;
          landmarks = [cell];
        }
      }
    });
    if (leftOut <= SHARE_LEFT_OUT * cells.openCount) break;
    yield* table.fill(landmarks);
  }
  return table;
}

/**
 * Steps are rounded down to whole ticks, and what they lose weakens the estimate. This picks the scale that loses least
 * on a sample of the steps. For example, with 17 ticks to a step a diagonal is 24.04, and loses almost nothing.
 * @param reach The dearest route seen, as a multiple of the least cost.
 */
function chooseTicksPerCost(movement: Movement, leastCost: number, reach: number, region: Region | undefined): number {
  const costs: number[] = [];
  const cells = region?.cells ?? [];
  for (let at = 0; at < cells.length; at += Math.ceil(cells.length / CELLS_SAMPLED)) {
    const steps = movement.stepsAt(cells[at]!, movement.cells.bytes, false);
    for (const cost of steps.costs.subarray(0, steps.count)) if (cost < FAR * leastCost) costs.push(cost);
  }
  if (costs.every(Number.isInteger) && HEADROOM * reach * leastCost < FAR) return 1;

  const kept = (scale: number): number => costs.reduce((sum, cost) => sum + Math.floor(cost * scale), 0) / scale;
  const finest = Math.max(1, Math.min(MOST_TICKS_PER_STEP, Math.floor(FAR / (HEADROOM * reach))));
  let best = finest / leastCost;
  let mostKept = kept(best);
  for (let ticks = finest - 1; ticks > finest / 2; ticks--) {
    const keptNow = kept(ticks / leastCost);
    if (keptNow <= mostKept) continue;
    mostKept = keptNow;
    best = ticks / leastCost;
  }
  return best;
}

function* greatestBelowFar(ticks: Uint16Array): Generator<number, number> {
  let greatest = 0;
  yield* compare(ticks.length, (from, to) => {
    for (let cell = from; cell < to; cell++) if (ticks[cell]! < FAR) greatest = Math.max(greatest, ticks[cell]!);
  });
  return greatest;
}

/** The open cell of `cells` with the most ticks, or 0 if none is open. */
function* greatestAmong(cells: Int32Array, ticks: Uint16Array, open: Uint8Array): Generator<number, number> {
  let best = 0;
  yield* compare(cells.length, (from, to) => {
    for (let at = from; at < to; at++) {
      const cell = cells[at]!;
      if (open[cell] !== 0 && (best === 0 || ticks[cell]! > ticks[best]!)) best = cell;
    }
  });
  return best;
}

function lowerTo(ticks: Uint16Array, others: Uint16Array, from: number, to: number): void {
  for (let cell = from; cell < to; cell++) ticks[cell] = Math.min(ticks[cell]!, others[cell]!);
}

/** A pass that does little for each cell. */
function* compare(count: number, visit: (from: number, to: number) => void): Generator<number, void> {
  for (const _ of inChunks(count, visit)) yield CHUNK / COMPARISONS_PER_STEP;
}
