// The walk after a guided bucket search, which is so quick that the general walk would double its time.
//
// A step is tried if a cheapest route could have its waste. In a cell of the forward front, that is the waste in the mark.
// In one of the backward front, it is the best route's less the mark's. Anywhere else, it is at most what the backward
// front has left unproved. So a cell is entered only at its least cost, and once is enough: it is then marked as a wall.
import { STEP_X, STEP_Y } from '../../grid/directions.ts';
import { EXHAUSTED, SEARCHING } from '../../path/jobs/runner.ts';
import type { Trip } from '../../path/kernels/kernel.ts';
import { grown } from '../../path/memory/grown.ts';
import type { GuidedBucketKernel } from '../landmarks/guided-bucket-kernel.ts';
import { estimateInTicks } from '../landmarks/table-guide.ts';
import type { Walk } from './first-route-kernel.ts';

/** The four directions, two bits each with the last to try lowest, by where the goal lies. */
const ORDERS = /* @__PURE__ */ ordersByBearing();

class Untried {
  /** Each step is its cell, its waste less the guide's difference there, and how many cells come before it. */
  steps: Int32Array = new Int32Array(64);
}

export class GuidedWalk implements Walk {
  end: number = SEARCHING;
  readonly trail: number[] = [];
  private readonly trip: Trip;
  private readonly search: GuidedBucketKernel;
  private readonly untried: Untried;
  private top = 3;

  constructor(trip: Trip, search: GuidedBucketKernel) {
    const start = trip.starts[0]!;
    this.trip = trip;
    this.search = search;
    this.untried = trip.scratch.parts.get(Untried);
    this.untried.steps.set([start, -search.guide.differenceAt(start), 0]);
  }

  /** The hot loop. Whether a step is tried cannot be predicted, so that is worked out without a branch. */
  run(budget: number): number {
    const { trip, search, trail } = this;
    const { scratch, movement } = trip;
    const { marks, log } = scratch;
    const { bytes, offsets, irregular } = scratch.cells;
    const { guide, fronts } = search;
    const { first, second } = guide;
    const firstEnd = guide.firstEnd | 0;
    const secondEnd = guide.secondEnd | 0;
    const firstStart = guide.firstStart | 0;
    const secondStart = guide.secondStart | 0;
    const best = search.best | 0;
    const unproved = Math.max(fronts.forward.waste, best - fronts.backward.waste) | 0;
    const stride = scratch.cells.stride | 0;
    const goal = trip.ends[0]! | 0;
    const goalRow = (goal / stride) | 0;
    let { steps } = this.untried;
    let top = this.top | 0;
    let left = budget | 0;

    while (left > 0 && top > 0) {
      top = (top - 3) | 0;
      const cell = steps[top]!;
      const paid = steps[top + 1]!;
      const depth = steps[top + 2]!;
      if (marks[cell] === 0) continue;
      trail[depth] = cell;
      if (cell === goal) {
        trail.length = depth + 1;
        this.end = goal;
        return budget - left;
      }
      left = (left - 1) | 0;
      if (irregular !== undefined && irregular[cell] !== 0) movement.extraCells!.fillAround(cell);
      if (marks[cell]! > 0) log[scratch.logEnd++] = cell;
      marks[cell] = 0;
      if (top + 12 > steps.length) this.untried.steps = steps = grown(steps);

      const down = (goalRow - ((cell / stride) | 0)) | 0;
      const order = ORDERS[bearing((goal - cell - Math.imul(down, stride)) | 0, down)]!;
      for (let shift = 0; shift < 8; shift += 2) {
        const next = (cell + offsets[(order >> shift) & 3]!) | 0;
        const mark = marks[next]!;
        const cost = bytes[next]!;
        const nextPaid = (paid + 2 * cost) | 0;
        const there = estimateInTicks(
          first[next]!,
          0 - second[next]! - cost,
          firstEnd,
          secondEnd,
          firstStart,
          secondStart,
        );
        const waste = (nextPaid + there) | 0;
        const ifBackward = (mark << 17) >> 31;
        const miss = (waste + (ifBackward & (best - 2 * waste)) - (mark >> 2)) & 2047;
        const isTried = (((miss - 1) & mark) | ((0 - mark) & (waste - unproved - 1))) >>> 31;
        steps[top] = next;
        steps[top + 1] = nextPaid;
        steps[top + 2] = depth + 1;
        top = (top + 3 * isTried) | 0;
      }
    }
    this.top = top;
    if (top === 0) this.end = EXHAUSTED;
    return budget - left;
  }
}

/** One of 27 numbers, which is the same for all goals that put the four steps in the same order. */
function bearing(across: number, down: number): number {
  return 13 + 9 * sign(across) + 3 * sign(down) + sign((Math.abs(across) - Math.abs(down)) | 0);
}

function sign(number: number): number {
  return (number >> 31) | ((0 - number) >>> 31);
}

function ordersByBearing(): Uint8Array {
  const orders = new Uint8Array(27);
  for (let across = -2; across <= 2; across++) {
    for (let down = -2; down <= 2; down++) {
      const gain = (direction: number): number => across * STEP_X[direction]! + down * STEP_Y[direction]!;
      const inOrder = [0, 1, 2, 3].sort((one, other) => gain(other) - gain(one));
      orders[bearing(across, down)] = inOrder.reduce((order, direction) => (order << 2) | direction);
    }
  }
  return orders;
}
