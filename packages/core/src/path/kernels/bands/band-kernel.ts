// A* from both ends at once, for any world and any number of starts and ends, where no step is vastly dearer than another.
//
// Each cell that both fronts have seen completes a route. A cell's two keys add up to that route's cost, so any route
// still to be found costs at least the two fronts' floors together. With a one-way guide, the backward front only marks
// the ends, and its floor stays at 0.

import { ORIGIN } from '../../../grid/directions.ts';
import { EXHAUSTED, SEARCHING, THRASHING, WEAK_ESTIMATE } from '../../jobs/runner.ts';
import type { Scratch } from '../../memory/scratch.ts';
import { Estimate, helpfulFloors } from '../../movement/estimate.ts';
import type { Guide } from '../../movement/guide.ts';
import type { Movement } from '../../movement/movement.ts';
import { Bands } from '../../queues/bands.ts';
import { FrontPair } from '../front-pair.ts';
import type { Kernel, Trip } from '../kernel.ts';
import { generalPrice, trialLength } from '../kernel.ts';
import { BandFront } from './band-front.ts';
import { bandWidth, guidedBandWidth } from './band-width.ts';
import { FrontEstimate } from './front-estimate.ts';

/** Buckets are about four times as fast, so the estimate is kept only if it saves this much for each unit of key spent. */
const LEAST_SAVING = 2;
/** A front treats nearly equal costs as equal. Past this total, two whole costs could be that near. */
const DEAREST_ROUTE = 2 ** 46;

export class BandKernel implements Kernel {
  end: number = SEARCHING;
  readonly price: number;
  readonly noticesSealedEnds = true;
  readonly marksAllItReads: boolean;
  private readonly trip: Trip;
  private readonly scratch: Scratch;
  private readonly fronts: FrontPair<BandFront>;
  /** The fronts share one array of costs. For the few cells that both have seen, the backward cost is kept here. */
  private readonly backwardCosts = new Map<number, number>();
  /** After this many expansions the estimate is judged. */
  private trial: number;
  /** The cost of the best route found so far, and the cell at which its two halves meet. */
  private best: number;
  private meeting = 0;

  static serves({ movement, starts }: Trip): boolean {
    return bandWidth(movement, dearestWalk(movement), starts[0]) !== undefined;
  }

  /** @param mayDropEstimate Whether a quicker kernel with no estimate could take over, so that giving up is worthwhile. */
  constructor(trip: Trip, guide: Guide | undefined, mayDropEstimate: boolean) {
    const { movement, scratch, starts, ends } = trip;
    const floors = guide ? undefined : helpfulFloors(movement, starts[0]!, ends);
    const toEnds = new Estimate(movement, ends, false, floors);
    const toStarts = new Estimate(movement, starts, true, floors);
    const width = guide
      ? guidedBandWidth(movement, dearestWalk(movement), guide)
      : bandWidth(movement, dearestWalk(movement), starts[0])!;
    const frontOf = (number: number, estimate: FrontEstimate, origins: readonly number[]): BandFront =>
      new BandFront(movement, scratch, { number, isBackward: number === 1, estimate, width }, origins);
    this.marksAllItReads = !guide && !floors;
    this.price = generalPrice(movement, guide);
    this.trial = mayDropEstimate ? trialLength(toEnds.at(starts[0]!) / toEnds.perStep) : Infinity;
    this.best = trip.ceiling;
    this.trip = trip;
    this.scratch = scratch;
    scratch.parts.get(Bands).clear();
    const share = guide?.isOneWay ? 1 : 1 / 2;
    this.fronts = new FrontPair(
      frontOf(0, new FrontEstimate(scratch, 0, toEnds, toStarts, share, guide), starts),
      frontOf(1, new FrontEstimate(scratch, 1, toStarts, toEnds, 1 - share, guide), ends),
      guide?.isOneWay,
    );
    for (const start of starts) this.offer(this.fronts.forward, start, 0, ORIGIN, 0);
    for (const end of ends) this.offer(this.fronts.backward, end, 0, ORIGIN, 0);
  }

  run(budget: number): number {
    const { fronts } = this;
    let left = budget;
    while (left > 0 && this.end === SEARCHING) {
      const { front, other } = fronts;
      if (!front.findBand() || this.best * front.margin <= front.floor + other.floor) {
        this.end = this.best > DEAREST_ROUTE && this.meeting ? THRASHING : this.meeting || EXHAUSTED;
      } else {
        const expansions = front.advance(Math.min(left, fronts.left), this.best * front.margin - other.floor);
        if (front.handedBack !== 0) this.expand(front, other);
        left -= expansions;
        if (fronts.spend(expansions)) this.considerGivingUp(front, other);
      }
    }
    return budget - left;
  }

  trail(): number[] {
    const { forward, backward } = this.fronts;
    return backward.trailBack(this.meeting, forward.trailBack(this.meeting, [this.meeting]).reverse());
  }

  mayTie(cell: number, cost: number): boolean {
    const { forward, backward } = this.fronts;
    if (cost > this.costOf(forward, cell)) return false;
    if (cost + this.costOf(backward, cell) <= this.best) return true;
    // The backward front has priced every cell of a cheapest route that lies beyond this key.
    return (
      forward.keyOf(cell, cost) <=
      Math.max(forward.floor, this.best - backward.floor) + this.best * (1 - forward.margin)
    );
  }

  private considerGivingUp(front: BandFront, other: BandFront): void {
    if (front.isThrashing) this.end = THRASHING;
    if (front.expansions + other.expansions < this.trial) return;
    this.trial = Infinity;
    if (this.meeting === 0 && !this.isEstimateWorthwhile()) this.end = WEAK_ESTIMATE;
  }

  private isEstimateWorthwhile(): boolean {
    const { log, logEnd } = this.scratch;
    const { forward, backward } = this.fronts;
    return log.subarray(1, logEnd).some((cell) => {
      const front = forward.hasSeen(cell) ? forward : backward;
      return front.firstFloor - front.keyOf(cell, 0) >= LEAST_SAVING * (front.floor - front.firstFloor);
    });
  }

  /** Expands a cell that the front's own loop leaves out: an origin, one with irregular steps, or one beside the other front. */
  private expand(front: BandFront, other: BandFront): void {
    const { handedBack: cell, isBackward } = front;
    const cost = this.costOf(front, cell);
    const { movement, freeGoal } = this.trip;
    front.handedBack = 0;
    // No route by way of this cell can beat the best.
    if (this.best < Infinity && front.keyOf(cell, cost) + other.floor >= this.best * front.margin) return;
    const steps = movement.stepsAt(cell, this.scratch.marks, isBackward);
    const { count, cells, directions } = steps;
    for (let step = 0; step < count; step++) {
      const next = cells[step]!;
      const isFree = freeGoal && this.isEnd(isBackward ? cell : next);
      const nextCost = cost + movement.priceOf(steps, step, isFree);
      if (nextCost < this.costOf(front, next) * front.margin)
        this.offer(front, next, nextCost, directions[step]!, cell);
    }
  }

  private isEnd(cell: number): boolean {
    const { backward } = this.fronts;
    return backward.hasSeen(cell) && backward.entryOf(cell) === ORIGIN;
  }

  private costOf(front: BandFront, cell: number): number {
    if (!front.hasSeen(cell)) return Infinity;
    const isShared = front.isBackward && this.fronts.forward.hasSeen(cell);
    return isShared ? this.backwardCosts.get(cell)! : this.scratch.costs[cell]!;
  }

  private offer(front: BandFront, cell: number, cost: number, entry: number, from: number): void {
    const { forward, backward } = this.fronts;
    const otherCost = this.costOf(front.isBackward ? forward : backward, cell);
    front.enter(cell, cost, entry, from);
    if (otherCost === Infinity || !front.isBackward) this.scratch.costs[cell] = cost;
    if (otherCost === Infinity) return;
    this.backwardCosts.set(cell, front.isBackward ? cost : otherCost);
    if (cost + otherCost >= this.best) return;
    this.best = cost + otherCost;
    this.meeting = cell;
  }
}

/** Extras are left out, so that a few vast ones do not rule out bands. A cell that one leads to is only expanded early. */
function dearestWalk({ cells, longestStep }: Movement): number {
  return cells.costBound() * longestStep;
}
