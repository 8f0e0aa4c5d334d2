import { CELLS_A_PAUSE, type Course, DRAGON, type Pass, type Plot, stepsOf } from './plot.ts';

/** From one cell to every other: the least cost, or 0 if out of reach, and the fewest steps that have that cost. */
export interface Survey {
  readonly costs: Int32Array;
  readonly steps: Int32Array;
}

/**
 * Surveys a plot, entering only cells that cost at most `dearest`. Both figures are minima, and so owe nothing to the
 * order of ties. The generator has this search to itself so that no change to a solver can change a puzzle.
 */
export function* survey(plot: Plot, from: number, dearest: number, into: Survey): Pass<Survey> {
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
      for (let way = 0; way < 4; way++) {
        const next = cell + directions[way]!;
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

/** The cells between a surveyed course's ends, on the first of its best routes in the order up, down, left, right. */
export function bestRoute(course: Course, { costs, steps }: Survey): number[] {
  const directions = stepsOf(course);
  const route = [];
  for (let cell = course.end; costs[cell] && steps[cell]! > 1; route.push(cell)) {
    const [at, before] = [cell, costs[cell]! - course.cells[cell]!];
    cell += directions.find((step) => costs[at + step] === before && steps[at + step] === steps[at]! - 1)!;
  }
  return route;
}
