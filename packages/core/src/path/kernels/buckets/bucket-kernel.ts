// A* from both ends at once, for four-way moves over whole costs up to 255, with one start and one goal.
//
// The two fronts measure time in the same way, so a step from one onto a cell of the other completes a route whose time
// is known. Any route still to be found takes at least both fronts' times together, less the one step that both may be
// part of the way along.

import { EXHAUSTED, SEARCHING } from '../../jobs/runner.ts';
import { FrontPair } from '../front-pair.ts';
import { isOnePair, type Kernel, type Trip } from '../kernel.ts';
import { BucketFront } from './bucket-front.ts';

/** After this many empty buckets in a row, every ring has come round empty. */
const IDLE_LIMIT = 256;
/** Two delays of `perStep` must fit in a ring. */
const MOST_PER_STEP = 127;
const TRIAL_PER_STEP = 2;
const SHORTEST_TRIAL = 256;
/** It is kept if it has saved either front this much for each unit of time spent. */
const LEAST_SAVING = 1.5;
/** For each open cell. Steps that are set take longer here than in bands, which tells on a height map. */
const MOST_SET_STEPS = 1 / 8;

/** After how many expansions to judge the estimate, for ends that are this many steps apart. */
export function trialLength(steps: number): number {
  return Math.max(SHORTEST_TRIAL, TRIAL_PER_STEP * steps);
}

export class BucketKernel implements Kernel {
  end: number = SEARCHING;
  readonly noticesSealedEnds = true;
  readonly marksAllItReads = true;
  private readonly trip: Trip;
  /** What the estimate charges for a step. */
  private perStep: number;
  private fronts: FrontPair<BucketFront>;
  /** Expansions until the estimate is judged. */
  private trial: number;
  /** The least time of any route so far, and the cells at which its two halves meet. */
  private best = Infinity;
  private forwardEnd = 0;
  private backwardEnd = 0;

  static serves(trip: Trip): boolean {
    return trip.movement.fitsBuckets && isOnePair(trip);
  }

  /** Its estimate knows nothing of steps or wrapping, so on such worlds it does without. */
  static servesWithoutEstimate(trip: Trip): boolean {
    const { isFourWayInBytes, cells } = trip.movement;
    const setSteps = cells.steps ? cells.steps.sideCount + cells.steps.linkCount : 0;
    return isFourWayInBytes && isOnePair(trip) && setSteps <= MOST_SET_STEPS * cells.openCount;
  }

  constructor(trip: Trip) {
    const { isPlainSquare, cells } = trip.movement;
    this.trip = trip;
    this.perStep = isPlainSquare ? Math.min(cells.leastCost(), MOST_PER_STEP) : 0;
    this.fronts = this.begin();
    this.trial = isPlainSquare ? trialLength(this.fronts.forward.progress(trip.ends[0]!)) : 0;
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
    return forward.trailBack(this.forwardEnd).reverse().concat(backward.trailBack(this.backwardEnd));
  }

  private begin(): FrontPair<BucketFront> {
    const { movement, scratch, starts, ends } = this.trip;
    const forward = new BucketFront(movement, scratch, 0, starts[0]!, ends[0]!, this.perStep);
    return new FrontPair(forward, new BucketFront(movement, scratch, 1, ends[0]!, starts[0]!, this.perStep));
  }

  /**
   * Following the estimate about doubles the price of an expansion. Where it has saved both fronts little, as in a
   * maze, it is quicker to begin again without it.
   */
  private judgeEstimate(): void {
    const { scratch, blocked } = this.trip;
    const { forward, backward } = this.fronts;
    if (this.best < Infinity || this.end !== SEARCHING) return;
    for (let entry = 1; entry < scratch.logEnd; entry++) {
      const cell = scratch.log[entry]!;
      const front = (scratch.marks[cell]! & forward.bit) === 0 ? backward : forward;
      if (this.perStep * front.progress(cell) >= LEAST_SAVING * front.time) return;
    }
    scratch.reset(blocked);
    this.perStep = 0;
    this.fronts = this.begin();
  }

  private advance(front: BucketFront, other: BucketFront, budget: number): number {
    let left = budget;
    for (let idle = 0; left > 0 && this.end === SEARCHING; ) {
      if (front.isDue()) {
        left -= front.advance(left, this.forwardEnd === 0);
        idle = 0;
        if (front.touching !== 0) this.join(front, other);
      } else {
        front.time++;
        if (++idle > IDLE_LIMIT) this.end = this.forwardEnd || EXHAUSTED;
      }
      if (this.forwardEnd !== 0 && this.isProved(front.time, other.time)) this.end = this.forwardEnd;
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
      const step = extras[at]! + this.perStep * (1 + front.progress(cell) - front.progress(next));
      const time = front.timeOf(cell) + step + other.timeOf(next);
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
