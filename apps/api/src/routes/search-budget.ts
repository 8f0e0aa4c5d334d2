import type { FindOptions, Pathfinder, PathResult, Point } from '@gridquest/core';
import { pastLimit } from '../http/problem.ts';
import type { Limits } from '../limits.ts';

/** Holds all of one request's searches to `maxSteps`. The finder counts its own work, and this adds the points given to it. */
export class SearchBudget {
  readonly #finder: Pathfinder;
  readonly #limits: Limits;
  readonly #counter: Pick<Pathfinder, 'expansions'>;
  #pointsGiven = 0;

  /** The `counter` is for a caller whose searches are not all the finder's. */
  constructor(finder: Pathfinder, limits: Limits, counter: Pick<Pathfinder, 'expansions'> = finder) {
    this.#counter = counter;
    this.#finder = finder;
    this.#limits = limits;
  }

  /** Counts a query's points, which a request may give once and have read for each of many queries. */
  admit(ends: readonly Point[], { blocked = [], noStop = [] }: FindOptions): void {
    // For a large unit, each point stands for every place from which the unit would cover it.
    this.#pointsGiven += (ends.length + blocked.length + noStop.length) * this.#finder.size ** 2;
    if (this.#left() < 0) throw this.#spent();
  }

  /** Runs `find` with what is left. The status `'limit'` comes only from the caller's own `maxExpansions` or `budget`. */
  search<Result extends PathResult>(
    ends: readonly Point[],
    options: FindOptions,
    find: (options: FindOptions) => Result,
  ): Result {
    const { width, height } = this.#finder.grid;
    const choosesAmongTies = options.fewestTurns || options.straight;
    if (choosesAmongTies && width * height > this.#limits.maxFewestTurnsCells) {
      throw pastLimit(
        this.#limits,
        'maxFewestTurnsCells',
        'Leave out "fewestTurns" and "straight", or send a smaller map.',
      );
    }
    this.admit(ends, options);
    const left = this.#left();
    const { maxExpansions = Infinity } = options;
    const result = find({ ...options, maxExpansions: Math.min(maxExpansions, left) });
    const ranOutOfSteps = result.status === 'limit' && (options.budget === undefined || this.#left() <= 0);
    if (ranOutOfSteps && left < maxExpansions) throw this.#spent();
    return result;
  }

  #left(): number {
    return this.#limits.maxSteps - this.#pointsGiven - this.#counter.expansions;
  }

  #spent(): Error {
    return pastLimit(this.#limits, 'maxSteps', 'Send fewer queries or points, or a smaller map.');
  }
}
