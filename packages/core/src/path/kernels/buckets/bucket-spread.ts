// Dijkstra outwards from the goals, for four-way moves over whole costs up to 255.
//
// A cell's bucket is its cost to a goal plus its own cost, which is what a neighbour pays by way of it. That sum grows
// by the cost of each cell reached, whatever the side, so the first bucket that a cell is given is final.
import { ORIGIN } from '../../../grid/directions.ts';
import { EXHAUSTED, type Runner, SEARCHING } from '../../jobs/runner.ts';
import type { Scratch } from '../../memory/scratch.ts';

export class BucketSpread implements Runner {
  end: number = SEARCHING;
  /** The least cost from each seen cell to a goal. */
  readonly costs: Float64Array;
  private readonly scratch: Scratch;
  private total = 0;
  private done = 1;

  constructor(scratch: Scratch, goals: readonly number[]) {
    const { marks, nextInBucket, rings, log } = scratch;
    this.scratch = scratch;
    this.costs = new Float64Array(marks.length);
    rings.fill(0);
    for (const goal of goals)
      scratch.logEnd = enqueue(marks, log, nextInBucket, rings, scratch.logEnd, 0, goal, ORIGIN);
  }

  run(budget: number): number {
    const { scratch, costs } = this;
    const { marks, nextInBucket, rings, log } = scratch;
    const { stride, bytes } = scratch.cells;
    const first = this.done;
    const last = first + budget;
    let { total, done } = this;
    let top = scratch.logEnd;
    while (done < top && done < last) {
      const bucket = total & 255;
      let entry = rings[bucket]!;
      // Directions are literals here: V8 loads an imported constant afresh on each use.
      for (; entry !== 0 && done < last; entry = nextInBucket[entry]!, done++) {
        const cell = log[entry]!;
        costs[cell] = total - bytes[cell]!;
        top = enqueue(marks, log, nextInBucket, rings, top, bucket, cell + 1, 0);
        top = enqueue(marks, log, nextInBucket, rings, top, bucket, cell - 1, 1);
        top = enqueue(marks, log, nextInBucket, rings, top, bucket, cell + stride, 2);
        top = enqueue(marks, log, nextInBucket, rings, top, bucket, cell - stride, 3);
      }
      rings[bucket] = entry;
      if (entry === 0) total++;
    }
    this.total = total;
    this.done = done;
    scratch.logEnd = top;
    if (done === top) this.end = EXHAUSTED;
    return done - first;
  }
}

/** If `cell` is unseen, marks it and pushes it on the bucket its cost past `base`. Returns the log's new end. */
function enqueue(
  marks: Int16Array,
  log: Int32Array,
  nextInBucket: Int32Array,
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
  nextInBucket[top] = rings[bucket]!;
  rings[bucket] = top;
  return top + 1;
}
