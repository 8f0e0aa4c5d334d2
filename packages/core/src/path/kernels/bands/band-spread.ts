// A search outwards by bands, on one front. With no ends, a band is narrower than any step, so each cell is expanded
// once and its cost is exact to the last digit.

import { ORIGIN } from '../../../grid/directions.ts';
import { EXHAUSTED, SEARCHING, THRASHING } from '../../jobs/runner.ts';
import type { Scratch } from '../../memory/scratch.ts';
import { Estimate } from '../../movement/estimate.ts';
import type { Movement } from '../../movement/movement.ts';
import { Bands } from '../../queues/bands.ts';
import { type Area, PAST_ROUNDING, type Spread } from '../kernel.ts';
import { BandFront, SECOND_FRONT_MARK } from './band-front.ts';
import { bandWidth } from './band-width.ts';
import { FrontEstimate } from './front-estimate.ts';

/** How often to look whether the front is thrashing. The count is fixed, so that slices never change the outcome. */
const EXPANSIONS_PER_CHECK = 1024;

export class BandSpread implements Spread {
  end: number = SEARCHING;
  readonly costs: Float64Array;
  private readonly movement: Movement;
  private readonly scratch: Scratch;
  private readonly front: BandFront;
  private readonly ends: ReadonlySet<number>;
  private readonly freeGoal: boolean;
  private ceiling: number;

  static serves(area: Area): boolean {
    return !area.originCosts && !area.stops && widthFor(area) !== undefined;
  }

  constructor(area: Area) {
    const { movement, scratch, origins, ends = [], freeGoal = false, isBackward = false, ceiling = Infinity } = area;
    const width = widthFor(area)!;
    const estimate = new FrontEstimate(scratch, 0, new Estimate(movement, ends), new Estimate(movement, []), 1);
    this.costs = scratch.costs;
    this.movement = movement;
    this.scratch = scratch;
    this.ends = new Set(ends);
    this.freeGoal = freeGoal;
    this.ceiling = ceiling;
    scratch.parts.get(Bands).clear();
    // The front hands back every cell beside one with this mark, so each step onto an end comes through `offer`.
    for (const end of ends) scratch.pin(end, SECOND_FRONT_MARK);
    this.front = new BandFront(movement, scratch, { number: 0, isBackward, estimate, width }, origins);
    for (const origin of origins) this.offer(origin, 0, ORIGIN, 0);
  }

  hasSeen(cell: number): boolean {
    return this.front.hasSeen(cell);
  }

  run(budget: number): number {
    const { front } = this;
    let left = budget;
    while (left > 0 && this.end === SEARCHING) {
      // Rounding can put a cell one band late.
      if (!front.findBand() || front.floor - front.width > this.ceiling) {
        this.end = EXHAUSTED;
        break;
      }
      const untilCheck = EXPANSIONS_PER_CHECK - (front.expansions % EXPANSIONS_PER_CHECK);
      const expansions = front.advance(Math.min(left, untilCheck), this.ceiling);
      if (front.handedBack !== 0) this.expand(front.handedBack);
      front.expansions += expansions;
      left -= expansions;
      if (expansions === untilCheck && front.isThrashing) this.end = THRASHING;
    }
    return budget - left;
  }

  private expand(cell: number): void {
    const { movement, scratch, front } = this;
    const steps = movement.stepsAt(cell, scratch.marks, front.isBackward);
    front.handedBack = 0;
    for (let step = 0; step < steps.count; step++) {
      const next = steps.cells[step]!;
      const price = movement.priceOf(steps, step, this.freeGoal && this.ends.has(next));
      this.offer(next, this.costs[cell]! + price, steps.directions[step]!, cell);
    }
  }

  private offer(cell: number, cost: number, entry: number, from: number): void {
    const { front, costs } = this;
    if (front.hasSeen(cell) && cost >= costs[cell]! * front.margin) return;
    costs[cell] = cost;
    front.enter(cell, cost, entry, from);
    if (this.ends.size > 0 && this.ends.has(cell)) this.ceiling = Math.min(this.ceiling, cost * PAST_ROUNDING);
  }
}

function widthFor({ movement, origins, ends }: Area): number | undefined {
  return bandWidth(movement, movement.stepCostBound(), ends && origins[0]);
}
