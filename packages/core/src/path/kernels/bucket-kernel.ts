// A* for four-way moves over whole costs up to 255, with one start and one goal.
//
// A cell costs the same from every side, so the first route to reach its edge is its best, as long as edges are reached
// in order of estimate. A step towards the goal leaves the estimate as it is, and a step away raises it by 2 × unit. So
// a cell is expanded towards the goal when its bucket comes up, and away from it 2 × unit buckets later. Each cell is
// then queued once and for all, and no cost is ever stored or compared. Buckets are stacks: the newest tie goes first.
import { ORIGIN } from '../../grid/directions.ts';
import type { Scratch } from '../scratch.ts';
import { EXHAUSTED, isOnePair, type Kernel, SEARCHING, type Trip } from './kernel.ts';

/** After this many empty buckets in a row, both rings have come round empty. */
const IDLE_LIMIT = 512;

export class BucketKernel implements Kernel {
  end: number = SEARCHING;
  readonly noticesSealedEnds = false;
  readonly marksAllItReads = true;
  private readonly scratch: Scratch;
  private readonly goal: number;
  /** What the estimate charges for a step: the least cost, as far as the ring has room. */
  private readonly unit: number;
  private bucket = 0;
  private idle = 0;
  /** The list of cells expanded from the current bucket. */
  private expanded = 0;

  static serves(trip: Trip): boolean {
    return trip.movement.fitsBuckets && isOnePair(trip);
  }

  constructor({ scratch, starts, ends }: Trip) {
    const start = starts[0]!;
    const goal = ends[0]!;
    this.scratch = scratch;
    this.goal = goal;
    this.unit = Math.min(scratch.cells.leastCost(), 127);
    scratch.see(start, ORIGIN);
    // Every route pays the same to enter the goal, so there is no need to wait that out.
    scratch.pin(goal, this.unit);
    scratch.rings.fill(0)[0] = 1;
    scratch.nextInBucket[1] = 0;
  }

  run(budget: number): number {
    const { scratch, goal, unit } = this;
    const { marks, log, nextInBucket: links, rings } = scratch;
    const { stride } = scratch.cells;
    const perStride = 1 / stride;
    const goalY = (goal * perStride) | 0;
    const goalX = goal - goalY * stride;
    let { bucket, idle, expanded } = this;
    let top = scratch.logEnd;
    let left = budget;
    let leftAway = 4 * budget;

    search: for (;;) {
      const base = bucket - unit;
      // Directions are literals here: V8 loads an imported constant afresh on each use.
      let entry = rings[256 + bucket]!;
      for (; entry !== 0 && leftAway > 0; entry = links[entry]!, leftAway--) {
        const cell = log[entry]!;
        top = enqueue(marks, log, links, rings, top, base, cell + 1, 0);
        top = enqueue(marks, log, links, rings, top, base, cell - 1, 1);
        top = enqueue(marks, log, links, rings, top, base, cell + stride, 2);
        top = enqueue(marks, log, links, rings, top, base, cell - stride, 3);
      }
      rings[256 + bucket] = entry;
      if (entry !== 0) break;

      for (entry = rings[bucket]!; entry !== 0; entry = rings[bucket]!) {
        const cell = log[entry]!;
        if (cell === goal) this.end = goal;
        if (cell === goal || left === 0) break search;
        left--;
        rings[bucket] = links[entry]!;
        links[entry] = expanded;
        expanded = entry;
        // Signs by shifting, since the side that the goal lies on is hard to predict. In line with it, the step is 0.
        const y = (cell * perStride) | 0;
        const x = cell - Math.imul(y, stride);
        const west = (goalX - x) >> 31;
        const north = (goalY - y) >> 31;
        top = enqueue(marks, log, links, rings, top, base, cell + west - ((x - goalX) >> 31), -west);
        const down = (((y - goalY) >> 31) & stride) - (north & stride);
        top = enqueue(marks, log, links, rings, top, base, cell + down, 2 - north);
      }

      if (expanded !== 0) idle = 0;
      else if (++idle > IDLE_LIMIT) {
        this.end = EXHAUSTED;
        break;
      }
      rings[256 + ((bucket + 2 * unit) & 255)] = expanded;
      expanded = 0;
      bucket = (bucket + 1) & 255;
    }

    this.bucket = bucket;
    this.idle = idle;
    this.expanded = expanded;
    scratch.logEnd = top;
    return budget - left;
  }

  trail(): number[] {
    return this.scratch.cellsTo(this.end);
  }
}

/** If `cell` is unseen, marks it and pushes it on the bucket its cost past `base`. Returns the log's new end. */
export function enqueue(
  marks: Int16Array,
  log: Int32Array,
  links: Int32Array,
  rings: Int32Array,
  top: number,
  base: number,
  cell: number,
  direction: number,
): number {
  const cost = marks[cell]!;
  if (cost <= 0) return top;
  const bucket = (base + cost) & 255;
  marks[cell] = ~direction;
  log[top] = cell;
  links[top] = rings[bucket]!;
  rings[bucket] = top;
  return top + 1;
}
