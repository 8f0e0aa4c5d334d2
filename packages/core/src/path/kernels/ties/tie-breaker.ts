// What the kernels that choose among all cheapest routes have in common.
//
// First a spread finds the costs from the start. A step then lies on a cheapest route exactly when it is tight: its
// price is the difference between its cells' costs. So the kernel searches back from the ends along tight steps alone.
//
// Equal routes can differ by rounding, so a step may miss being tight by what the sums up to it could have lost. The
// misses are added up along a route, and together may not pass what the whole route could have lost.
import { LINK } from '../../../grid/directions.ts';
import { EXHAUSTED, hasGivenUp, SEARCHING } from '../../jobs/runner.ts';
import type { StepList } from '../../movement/step-list.ts';
import type { Kernel, Spread, Trip } from '../kernel.ts';
import { Tails } from './tails.ts';

/** Between whole numbers a difference of 1 is real, however large they are. */
const MOST_SLACK_OF_WHOLE_COSTS = 0.25;

export abstract class TieBreaker implements Kernel {
  end: number = SEARCHING;
  readonly price = 1;
  readonly noticesSealedEnds = false;
  readonly marksAllItReads = true;
  protected readonly trip: Trip;
  /** Made once the spread has ended. */
  protected tails!: Tails;
  private readonly spread: Spread;
  private readonly freeEnds: ReadonlySet<number> | undefined;
  private choosing: Iterator<void> | undefined = undefined;
  /** How much a sum may have lost to rounding: for each unit of its size, and in all. */
  private rounding = 0;
  private slack = 0;

  /** @param spread Finds the costs from the starts. */
  constructor(trip: Trip, spread: Spread) {
    this.trip = trip;
    this.spread = spread;
    this.freeEnds = trip.freeGoal ? new Set(trip.ends) : undefined;
  }

  run(budget: number): number {
    const { spread } = this;
    let expansions = spread.end === SEARCHING ? spread.run(budget) : 0;
    if (hasGivenUp(spread)) this.end = spread.end;
    if (spread.end === EXHAUSTED) this.choosing ??= this.beginChoosing();
    for (; this.end === SEARCHING && expansions < budget; expansions++) this.choosing!.next();
    return expansions;
  }

  trail(): number[] {
    const { cells, directions, nexts, numbers } = this.tails;
    const trail = [this.end];
    for (let tail = numbers[this.end]!; nexts[tail]! >= 0; tail = nexts[tail]!) {
      const last = cells[nexts[tail]!]!;
      for (let cell = cells[tail]!; cell !== last; trail.push(cell)) {
        cell = directions[tail] === LINK ? last : this.trip.movement.cells.neighbour(cell, directions[tail]!);
      }
    }
    return trail;
  }

  /**
   * Adds tails until one begins at a start, and makes that start the `end`. It yields each time that it has listed a
   * cell's steps.
   * @param ends The cheapest ends, each with its miss.
   */
  protected abstract choose(ends: ReadonlyMap<number, number>): Iterator<void>;

  /** The total miss once a listed step into `to` is put before a tail that has `missed`. Infinite unless it is tight. */
  protected missWith(steps: StepList, step: number, to: number, missed: number): number {
    const { costs } = this.spread;
    const from = steps.cells[step]!;
    if (!this.spread.hasSeen(from)) return Infinity;
    const miss = costs[from]! + this.trip.movement.priceOf(steps, step, this.freeEnds?.has(to) ?? false) - costs[to]!;
    const total = missed + Math.max(miss, 0);
    return miss <= costs[from]! * this.rounding + costs[to]! * Number.EPSILON && total <= this.slack ? total : Infinity;
  }

  private beginChoosing(): Iterator<void> | undefined {
    const { movement, scratch, ends } = this.trip;
    const { costs } = this.spread;
    const reached = ends.filter((end) => this.spread.hasSeen(end));
    if (reached.length === 0) {
      this.end = EXHAUSTED;
      return undefined;
    }
    const cheapest = reached.reduce((best, end) => (costs[end]! < costs[best]! ? end : best));
    const cost = costs[cheapest]!;
    this.rounding = Number.EPSILON * (scratch.cellsTo(cheapest).length + 4);
    const isWhole = Number.isInteger(movement.longestStep) && Number.isSafeInteger(cost);
    this.slack = Math.min(cost * this.rounding, isWhole ? MOST_SLACK_OF_WHOLE_COSTS : Infinity);
    // A spread may have seen the ends without logging them.
    this.tails = new Tails(scratch, scratch.logEnd + reached.length);
    const tied = reached.filter((end) => costs[end]! - cost <= this.slack);
    return this.choose(new Map(tied.map((end) => [end, costs[end]! - cost])));
  }
}
