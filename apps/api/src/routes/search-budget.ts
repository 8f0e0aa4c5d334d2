import type { FindOptions, Pathfinder, PathResult, Point } from '@gridquest/core';
import { pastLimit } from '../http/problem.ts';
import type { Limits } from '../limits.ts';

/** Looking whether a cell could end a route takes about this share of a step. */
const STEPS_PER_LOOK = 1 / 4;

/** A cell on which a route may end is kept in several sets, at about this cost. */
const STEPS_PER_END = 16;

/** One request's searches, held together to `maxSteps`. A step is a cell expanded, or other work that takes as long. */
export class SearchBudget {
  readonly #finder: Pathfinder;
  readonly #limits: Limits;
  #charged = 0;

  constructor(finder: Pathfinder, limits: Limits) {
    this.#finder = finder;
    this.#limits = limits;
  }

  /** As the finder's `find`. The status `'limit'` comes only from the caller's own `maxExpansions`. */
  find(starts: readonly Point[], goals: readonly Point[], options: FindOptions): PathResult {
    const { blocked = [], noStop = [], within = 0, closest, maxExpansions = Infinity } = options;
    const { width, height } = this.#finder.grid;
    if (options.fewestTurns && width * height > this.#limits.maxFewestTurnsCells) {
      throw pastLimit(this.#limits, 'maxFewestTurnsCells', 'Leave out "fewestTurns", or send a smaller map.');
    }
    this.#charge(starts.length + goals.length + blocked.length + noStop.length);
    // The finder does not count its work in choosing where a route may end: a rim round each goal for `within`, and
    // for `closest` ever wider rings, which at worst cover the map.
    const rim = 8 * Math.min(within, width, height) * STEPS_PER_END;
    if (within > 0) this.#charge(goals.length * (rim + starts.length + 8 * noStop.length));
    const widestRings = closest ? goals.length * width * height * STEPS_PER_LOOK : 0;
    this.#charge(widestRings);

    const left = Math.floor(this.#left());
    const result = this.#finder.find(starts, goals, { ...options, maxExpansions: Math.min(maxExpansions, left) });
    if (result.status === 'limit' && left < maxExpansions) throw this.#spent();

    const rings = result.status === 'partial' ? ringSteps(result.path.at(-1)!, goals) : 0;
    this.#charged -= Math.max(0, widestRings - rings);
    return result;
  }

  /** Takes steps for work that is about to be done, or refuses it. */
  #charge(steps: number): void {
    this.#charged += steps;
    if (this.#left() < 0) throw this.#spent();
  }

  #left(): number {
    return this.#limits.maxSteps - this.#charged - this.#finder.expansions;
  }

  #spent(): Error {
    return pastLimit(this.#limits, 'maxSteps', 'Send fewer queries or goals, or a smaller map.');
  }
}

/** What it took to widen a ring round every goal until one touched `end`. */
function ringSteps(end: Point, goals: readonly Point[]): number {
  const radius = goals.reduce(
    (least, { x, y }) => Math.min(least, Math.abs(x - end.x) + Math.abs(y - end.y)),
    Infinity,
  );
  return goals.length * 2 * (radius + 1) ** 2 * STEPS_PER_LOOK;
}
