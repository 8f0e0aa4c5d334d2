// Dijkstra outwards from the goals, for four-way moves over whole costs up to 255.
//
// A cell's bucket is what a neighbour would pay to reach a goal by way of it: its cost to the goal plus its own cost. A
// cell adds the same to that sum from every side, so the first bucket that it is given is the right one.

import { ORIGIN } from '../../../grid/directions.ts';
import { EXHAUSTED, SEARCHING } from '../../jobs/runner.ts';
import type { Scratch } from '../../memory/scratch.ts';
import { Buckets } from '../../queues/buckets.ts';
import type { Area, Spread } from '../kernel.ts';

export class BucketSpread implements Spread {
  end: number = SEARCHING;
  /** The least cost from each seen cell to a goal. */
  readonly costs: Float64Array;
  private readonly scratch: Scratch;
  private readonly buckets: Buckets;
  private total = 0;
  private done = 1;

  /** It serves a field of the whole grid. */
  static serves({ movement, isBackward, originCosts, ceiling = Infinity }: Area): boolean {
    return movement.fitsBuckets && isBackward === true && !originCosts && ceiling === Infinity;
  }

  constructor({ scratch, origins }: Area) {
    this.scratch = scratch;
    this.buckets = scratch.parts.get(Buckets);
    const { marks, log } = scratch;
    const { nexts, firsts } = this.buckets;
    this.costs = new Float64Array(marks.length);
    firsts.fill(0);
    for (const goal of origins) scratch.logEnd = enqueue(marks, log, nexts, firsts, scratch.logEnd, 0, goal, ORIGIN);
  }

  hasSeen(cell: number): boolean {
    return this.scratch.marks[cell]! < 0;
  }

  run(budget: number): number {
    const { scratch, costs } = this;
    const { marks, log } = scratch;
    const { nexts, firsts } = this.buckets;
    const { stride, bytes } = scratch.cells;
    const first = this.done;
    const last = first + budget;
    let { total, done } = this;
    let top = scratch.logEnd;
    while (done < top && done < last) {
      const bucket = total & 255;
      let entry = firsts[bucket]!;
      // Directions are literals here: V8 loads an imported constant afresh on each use.
      for (; entry !== 0 && done < last; entry = nexts[entry]!, done++) {
        const cell = log[entry]!;
        costs[cell] = total - bytes[cell]!;
        top = enqueue(marks, log, nexts, firsts, top, bucket, cell + 1, 0);
        top = enqueue(marks, log, nexts, firsts, top, bucket, cell - 1, 1);
        top = enqueue(marks, log, nexts, firsts, top, bucket, cell + stride, 2);
        top = enqueue(marks, log, nexts, firsts, top, bucket, cell - stride, 3);
      }
      firsts[bucket] = entry;
      if (entry === 0) total++;
    }
    this.total = total;
    this.done = done;
    scratch.logEnd = top;
    if (done === top) this.end = EXHAUSTED;
    return done - first;
  }
}

/** If `cell` is unseen, marks it and queues it in bucket `base` plus its cost. Returns the log's new end. */
function enqueue(
  marks: Int16Array,
  log: Int32Array,
  nexts: Int32Array,
  firsts: Int32Array,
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
  nexts[top] = firsts[bucket]!;
  firsts[bucket] = top;
  return top + 1;
}
