import type { Work } from '../../game/work.ts';
import { CELLS_A_PAUSE, type Course, DRAGON, type Plot, stepsOf } from './plot.ts';

/** From one cell to every other: the least cost, or 0 if out of reach, and the fewest steps that have that cost. */
export interface Measurements {
  readonly costs: Int32Array;
  readonly steps: Int32Array;
}

/**
 * Measures a plot, entering only cells that cost at most `dearest`. Both figures are minima, and so owe nothing to the
 * order of ties. The generator has this search to itself so that no change to a solver can change a puzzle.
 */
export function* measureFrom(plot: Plot, from: number, dearest: number, into: Measurements): Work<Measurements> {
  const { cells } = plot;
  const { costs, steps } = into;
  const directions = stepsOf(plot);
  const buckets = Array.from({ length: DRAGON + 1 }, (): number[] => []);
  costs.fill(0);
  costs[from] = 1;
  steps[from] = 0;
  buckets[1]!.push(from);
  // A step costs the cell entered, so the first cost that a cell is given is its least.
  for (let cost = 1, waiting = 1, visits = 0; waiting > 0; cost++) {
    const bucket = buckets[cost % buckets.length]!;
    for (let cell = bucket.pop(); cell; cell = bucket.pop(), waiting--) {
      if (++visits % CELLS_A_PAUSE === 0) yield CELLS_A_PAUSE;
      for (let side = 0; side < directions.length; side++) {
        const next = cell + directions[side]!;
        const price = cells[next]!;
        if (!price || price > dearest) continue;
        if (!costs[next]) {
          costs[next] = cost + price;
          buckets[(cost + price) % buckets.length]!.push(next);
          waiting++;
        } else if (costs[next] !== cost + price || steps[next]! <= steps[cell]!) continue;
        steps[next] = steps[cell]! + 1;
      }
    }
  }
  return into;
}

/** The cells between a measured course's ends, on the first of its best routes in the order up, down, left, right. */
export function bestRoute(course: Course, { costs, steps }: Measurements): number[] {
  const directions = stepsOf(course);
  const route = [];
  for (let cell = course.end; costs[cell] && steps[cell]! > 1; route.push(cell)) {
    const [at, before] = [cell, costs[cell]! - course.cells[cell]!];
    cell += directions.find((step) => costs[at + step] === before && steps[at + step] === steps[at]! - 1)!;
  }
  return route;
}
