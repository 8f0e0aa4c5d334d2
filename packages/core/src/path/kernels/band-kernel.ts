// A* from both ends at once, for any world and any number of starts and ends, where no step is vastly dearer than another.
//
// Each cell that both fronts have seen completes a route. A cell's two keys add up to that route's cost, so any route
// still to be found costs at least the two fronts' floors together.
import { ORIGIN } from '../../grid/directions.ts';
import { Estimate } from '../movement/estimate.ts';
import type { Scratch } from '../scratch.ts';
import { BandFront } from './band-front.ts';
import { bandWidth, guidedBandWidth } from './band-width.ts';
import { HeapKernel } from './heap-kernel.ts';
import { EXHAUSTED, type Kernel, SEARCHING, type Trip } from './kernel.ts';
import { Lead } from './lead.ts';
import { Rota } from './rota.ts';

export class BandKernel implements Kernel {
  end: number = SEARCHING;
  readonly marksAllItReads: boolean;
  private readonly trip: Trip;
  private readonly scratch: Scratch;
  private readonly rota: Rota<BandFront>;
  /** The fronts share one array of costs. For the few cells that both have seen, the backward cost is kept here. */
  private readonly backwardCosts = new Map<number, number>();
  /** Takes over where the fronts go over the same cells too often. */
  private relief: HeapKernel | undefined = undefined;
  private best = Infinity;
  private meeting = 0;

  static serves({ movement, starts }: Trip): boolean {
    return bandWidth(movement, starts[0]) !== undefined;
  }

  constructor(trip: Trip) {
    const { movement, scratch, starts, ends, guide } = trip;
    const toEnds = new Estimate(movement, ends);
    const toStarts = new Estimate(movement, starts, true);
    const width = guide ? guidedBandWidth(movement) : bandWidth(movement, starts[0])!;
    const frontOf = (number: number, lead: Lead, origins: readonly number[]): BandFront =>
      new BandFront(movement, scratch, { number, isBackward: number === 1, lead, width }, origins);
    this.marksAllItReads = !guide;
    this.trip = trip;
    this.scratch = scratch;
    scratch.bands.clear();
    this.rota = new Rota(
      frontOf(0, new Lead(scratch, 0, toEnds, toStarts, 1 / 2, guide), starts),
      frontOf(1, new Lead(scratch, 1, toStarts, toEnds, 1 / 2, guide), ends),
    );
    for (const start of starts) this.offer(this.rota.forward, start, 0, ORIGIN, 0);
    for (const end of ends) this.offer(this.rota.backward, end, 0, ORIGIN, 0);
  }

  get noticesSealedEnds(): boolean {
    return this.relief === undefined;
  }

  /** That of its route, once it has one. */
  get cost(): number {
    return this.relief?.cost ?? this.best;
  }

  run(budget: number): number {
    const { rota } = this;
    let left = budget;
    while (left > 0 && this.end === SEARCHING && !this.relief) {
      const { front, other } = rota;
      if (!front.findBand()) this.end = this.meeting || EXHAUSTED;
      else if (this.best * front.margin <= front.floor + other.floor) this.end = this.meeting;
      else {
        const expansions = front.advance(Math.min(left, rota.left), this.best * front.margin - other.floor);
        if (front.handedBack !== 0) this.expand(front, other);
        rota.spend(expansions);
        left -= expansions;
        if (rota.front !== front && front.isThrashing) this.callRelief();
      }
    }
    if (this.relief) {
      left -= this.relief.run(left);
      this.end = this.relief.end;
    }
    return budget - left;
  }

  trail(): number[] {
    if (this.relief) return this.relief.trail();
    const { forward, backward } = this.rota;
    return backward.trailBack(this.meeting, forward.trailBack(this.meeting, [this.meeting]).reverse());
  }

  private callRelief(): void {
    this.scratch.reset(this.trip.blocked);
    this.relief = new HeapKernel(this.trip);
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
    const { backward } = this.rota;
    return backward.hasSeen(cell) && backward.entryOf(cell) === ORIGIN;
  }

  private costOf(front: BandFront, cell: number): number {
    if (!front.hasSeen(cell)) return Infinity;
    const isShared = front.isBackward && this.rota.forward.hasSeen(cell);
    return isShared ? this.backwardCosts.get(cell)! : this.scratch.keys[cell]!;
  }

  private offer(front: BandFront, cell: number, cost: number, entry: number, from: number): void {
    const { forward, backward } = this.rota;
    const otherCost = this.costOf(front.isBackward ? forward : backward, cell);
    front.enter(cell, cost, entry, from);
    if (otherCost === Infinity || !front.isBackward) this.scratch.keys[cell] = cost;
    if (otherCost === Infinity) return;
    this.backwardCosts.set(cell, front.isBackward ? cost : otherCost);
    if (cost + otherCost >= this.best) return;
    this.best = cost + otherCost;
    this.meeting = cell;
  }
}
