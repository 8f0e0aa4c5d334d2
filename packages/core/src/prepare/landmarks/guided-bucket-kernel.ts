// A guided search from both ends at once, for four-way moves over whole costs up to 255, with one start and one goal.
//
// The route with the least waste is the cheapest. A step between the two fronts completes a route, and any route still to
// be found wastes at least as much as both fronts' present buckets together.

import { EXHAUSTED, SEARCHING } from '../../path/jobs/runner.ts';
import { trailBack } from '../../path/kernels/buckets/trail.ts';
import { FrontPair } from '../../path/kernels/front-pair.ts';
import { isOnePair, type Kernel, type Trip } from '../../path/kernels/kernel.ts';
import type { Scratch } from '../../path/memory/scratch.ts';
import { Bands } from '../../path/queues/bands.ts';
import { GuidedFront } from './guided-front.ts';
import type { TableGuide } from './table-guide.ts';

/** More than any search wastes, and still a small integer. */
const NO_ROUTE = 2 ** 30 - 1;

export class GuidedBucketKernel implements Kernel {
  end: number = SEARCHING;
  readonly price = 3;
  readonly noticesSealedEnds = true;
  readonly marksAllItReads = false;
  private readonly scratch: Scratch;
  readonly guide: TableGuide;
  readonly fronts: FrontPair<GuidedFront>;
  /** The least waste of any route so far, and the cells at which its two halves meet. */
  best: number;
  private forwardEnd = 0;
  private backwardEnd = 0;

  static serves(trip: Trip, guide: TableGuide): boolean {
    return isOnePair(trip) && trip.movement.fitsBuckets && guide.ownTicksPerCost === 1;
  }

  constructor({ movement, scratch, starts, ends, ceiling }: Trip, guide: TableGuide) {
    this.scratch = scratch;
    this.guide = guide;
    const progress = guide.differenceAt(starts[0]!) - guide.differenceAt(ends[0]!);
    this.best = Math.min(2 * Math.floor(ceiling) + 1 - progress, NO_ROUTE);
    scratch.parts.get(Bands).clear();
    this.fronts = new FrontPair(
      new GuidedFront(movement, scratch, guide, 0, starts[0]!),
      new GuidedFront(movement, scratch, guide, 1, ends[0]!),
    );
    // The first front must not take the goal for an ordinary cell.
    this.fronts.backward.advance(1, NO_ROUTE);
  }

  run(budget: number): number {
    const { fronts } = this;
    let left = budget;
    while (left > 0 && this.end === SEARCHING) {
      const { front, other } = fronts;
      const expansions = front.advance(Math.min(left, fronts.left), this.best - other.waste);
      if (front.touching !== 0) this.join(front, other);
      if (front.waiting === 0 || this.best <= front.waste + other.waste) this.end = this.forwardEnd || EXHAUSTED;
      fronts.spend(expansions);
      left -= expansions;
    }
    return budget - left;
  }

  trail(): number[] {
    const { forward, backward } = this.fronts;
    const firstHalf = trailBack(this.scratch, this.forwardEnd, forward.origin, []).reverse();
    return trailBack(this.scratch, this.backwardEnd, backward.origin, firstHalf);
  }

  /** Notes the routes that pass from the cell that is touching the other front. */
  private join(front: GuidedFront, other: GuidedFront): void {
    const { marks, cells } = this.scratch;
    const cell = front.touching;
    front.touching = 0;
    for (let side = 0; side < cells.sides; side++) {
      const next = cell + cells.offsets[side]!;
      if ((marks[next]! & other.bit) === 0) continue;
      const [from, to] = front === this.fronts.forward ? [cell, next] : [next, cell];
      const waste =
        front.waste +
        2 * cells.bytes[to]! +
        this.guide.differenceAt(to) -
        this.guide.differenceAt(from) +
        other.wasteOf(next);
      if (waste >= this.best) continue;
      this.best = waste;
      this.forwardEnd = from;
      this.backwardEnd = to;
    }
  }
}
