// A* from both ends at once, for four-way moves over whole costs up to 255, with one start and one goal.
//
// Both fronts measure time in the same way, so a step from one front onto the other completes a route of known time. Any
// route still to be found takes at least the sum of the two fronts' times, less one step that both may have begun.

import { EXHAUSTED, SEARCHING, THRASHING, WEAK_ESTIMATE } from '../../jobs/runner.ts';
import { hasSavingLinks } from '../../movement/estimate.ts';
import { stepsBetween } from '../../movement/ruler.ts';
import { FrontPair } from '../front-pair.ts';
import { isOnePair, type Kernel, type Trip, trialLength } from '../kernel.ts';
import { BucketFront, NEVER } from './bucket-front.ts';
import { trailBack } from './trail.ts';

/** After this many empty buckets in a row, every ring has come round empty. */
const IDLE_LIMIT = 256;
/** Times must stay small integers, so a search that waits for a vast extra is given up. */
const LATEST_TIME = 2 ** 29;
/** Two delays of `perStep` must fit in a ring. */
const MOST_PER_STEP = 127;
/** The estimate is kept if it has saved either front this much for each unit of time spent. */
const LEAST_SAVING = 1.5;
const SHORT_TRIP = 16;
/** The most sides with an extra for each open cell. They take longer here than in bands, so a height map is left to bands. */
const MOST_SET_SIDES = 1 / 8;

export class BucketKernel implements Kernel {
  end: number = SEARCHING;
  readonly price = 1;
  readonly noticesSealedEnds = true;
  readonly marksAllItReads = true;
  private readonly trip: Trip;
  /** What the estimate charges for a step. */
  private readonly perStep: number;
  private readonly fronts: FrontPair<BucketFront>;
  /** Expansions until the estimate is judged. */
  private trial: number;
  /** The least time of any route so far, and the cells at which its two halves meet. */
  private best: number;
  private forwardEnd = 0;
  private backwardEnd = 0;

  static serves(trip: Trip): boolean {
    const { movement } = trip;
    return BucketKernel.servesWithoutEstimate(trip) && !movement.cells.wrap && !hasSavingLinks(movement);
  }

  /** Its estimate knows nothing of wrapping, or of links that save on walking, but without one it can serve those worlds too. */
  static servesWithoutEstimate(trip: Trip): boolean {
    const { isFourWayInBytes, cells } = trip.movement;
    return isFourWayInBytes && isOnePair(trip) && (cells.steps?.sideCount ?? 0) <= MOST_SET_SIDES * cells.openCount;
  }

  /** A short trip over dear ground is over before the estimate could be judged, and is quicker without it. */
  static wantsEstimate({ movement: { cells }, starts, ends }: Trip): boolean {
    const isDear = Math.min(cells.cost(starts[0]!), cells.cost(ends[0]!)) > cells.leastCost();
    return !isDear || stepsBetween(cells, starts[0]!, ends[0]!) > SHORT_TRIP;
  }

  constructor(trip: Trip, hasEstimate: boolean) {
    const { movement, scratch, starts, ends } = trip;
    const perStep = hasEstimate ? Math.min(movement.cells.leastCost(), MOST_PER_STEP) : 0;
    const forward = new BucketFront(movement, scratch, 0, starts[0]!, ends[0]!, perStep);
    this.trip = trip;
    this.perStep = perStep;
    this.fronts = new FrontPair(forward, new BucketFront(movement, scratch, 1, ends[0]!, starts[0]!, perStep));
    const distance = forward.progress(ends[0]!);
    this.trial = hasEstimate ? trialLength(distance) : 0;
    // A route's time leaves out the goal's cost, and the estimate for all but one of the steps across the box.
    this.best = Math.floor(trip.ceiling) + 1 - movement.cells.cost(ends[0]!) - perStep * (distance - 1);
  }

  run(budget: number): number {
    let left = budget;
    while (left > 0 && this.end === SEARCHING) {
      const { fronts } = this;
      const expansions = this.advance(fronts.front, fronts.other, Math.min(left, fronts.left, this.trial || left));
      fronts.spend(expansions);
      left -= expansions;
      if (this.trial === 0) continue;
      this.trial -= expansions;
      if (this.trial === 0) this.judgeEstimate();
    }
    return budget - left;
  }

  trail(): number[] {
    const { forward, backward } = this.fronts;
    const { scratch } = this.trip;
    const firstHalf = trailBack(scratch, this.forwardEnd, forward.origin, []).reverse();
    return trailBack(scratch, this.backwardEnd, backward.origin, firstHalf);
  }

  /** A mark holds only the low bits of a time, which can let a wrong cost through but never stop the right one. */
  mayTie(cell: number, cost: number): boolean {
    const { best, perStep, trip } = this;
    const { forward, backward } = this.fronts;
    const mark = trip.scratch.marks[cell]!;
    const crossed = cost - (perStep && perStep * forward.progress(cell));
    const entered = crossed - trip.movement.cells.cost(cell) + perStep;
    if ((mark & backward.bit) !== 0 && ((entered + (mark >> 2) - best) & 2047) === 0) return true;
    if ((mark & forward.bit) !== 0 && (((mark >> 2) - crossed) & 1024) !== 0) return false;
    return entered <= Math.min(Math.max(forward.time, best - backward.time), best);
  }

  /**
   * Following the estimate about doubles the time of an expansion. Where it has saved both fronts little, as in a
   * maze, it is quicker to begin again without it.
   */
  private judgeEstimate(): void {
    const { scratch } = this.trip;
    const { forward, backward } = this.fronts;
    if (this.forwardEnd !== 0 || this.end !== SEARCHING) return;
    for (let entry = 1; entry < scratch.logEnd; entry++) {
      const cell = scratch.log[entry]!;
      const front = (scratch.marks[cell]! & forward.bit) === 0 ? backward : forward;
      if (this.perStep * front.progress(cell) >= LEAST_SAVING * front.time) return;
    }
    this.end = WEAK_ESTIMATE;
  }

  private advance(front: BucketFront, other: BucketFront, budget: number): number {
    let left = budget;
    for (let idle = 0; left > 0 && this.end === SEARCHING; ) {
      if (front.isDue()) {
        left -= front.advance(left, this.forwardEnd === 0);
        idle = 0;
        if (front.touching !== 0) this.join(front, other);
      } else front.time = ++idle > IDLE_LIMIT ? front.nextWait : front.time + 1;
      if (front.time === NEVER || this.isProved(front.time, other.time)) this.end = this.forwardEnd || EXHAUSTED;
      else if (front.time > LATEST_TIME) this.end = THRASHING;
    }
    return budget - left;
  }

  /** Notes the routes that pass from the cell that is touching the other front. */
  private join(front: BucketFront, other: BucketFront): void {
    const { movement, scratch } = this.trip;
    const { marks } = scratch;
    const { touching: cell, isBackward } = front;
    const { count, cells, extras } = movement.stepsAt(cell, marks, isBackward);
    front.touching = 0;
    for (let at = 0; at < count; at++) {
      const next = cells[at]!;
      if ((marks[next]! & other.bit) === 0) continue;
      const time = front.timeOf(cell) + front.stepTime(cell, next, extras[at]!) + other.timeOf(next);
      if (time >= this.best) continue;
      this.best = time;
      this.forwardEnd = isBackward ? next : cell;
      this.backwardEnd = isBackward ? cell : next;
    }
  }

  private isProved(time: number, otherTime: number): boolean {
    return this.best <= Math.max(time, otherTime, time + otherTime - 2 * this.perStep);
  }
}
