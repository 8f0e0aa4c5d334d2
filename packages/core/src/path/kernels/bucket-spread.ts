// Dijkstra outwards from the goals, for four-way moves over whole costs up to 255.
//
// A cell's bucket is its cost to a goal plus its own cost, which is what a neighbour pays by way of it. That sum grows
// by the cost of each cell reached, whatever the side, so the first bucket that a cell is given is final.
import { EAST, NORTH, SOUTH, WEST } from '../../grid/directions.ts';
import { ORIGIN, type Scratch } from '../scratch.ts';
import { enqueue } from './bucket-kernel.ts';

/** Leaves the least cost from each seen cell to a goal in `costs`. */
export function spreadByBuckets(scratch: Scratch, goals: readonly number[], costs: Float64Array): void {
  const { marks, log, links, rings } = scratch;
  const { stride, bytes } = scratch.cells;
  rings.fill(0);
  let top = 1;
  for (const goal of goals) top = enqueue(marks, log, links, rings, top, 0, goal, ORIGIN);
  for (let total = 0, bucket = 0, done = 1; done < top; total++, bucket = (bucket + 1) & 255) {
    for (let entry = rings[bucket]!; entry !== 0; entry = links[entry]!, done++) {
      const cell = log[entry]!;
      costs[cell] = total - bytes[cell]!;
      top = enqueue(marks, log, links, rings, top, bucket, cell + 1, EAST);
      top = enqueue(marks, log, links, rings, top, bucket, cell - 1, WEST);
      top = enqueue(marks, log, links, rings, top, bucket, cell + stride, SOUTH);
      top = enqueue(marks, log, links, rings, top, bucket, cell - stride, NORTH);
    }
    rings[bucket] = 0;
  }
  scratch.logEnd = top;
}
