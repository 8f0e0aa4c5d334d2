import { stepsBetween } from '../../movement/ruler.ts';
import type { Trip } from '../kernel.ts';
import { Blocks } from './blocks.ts';

const SAMPLES = 128;
/** Its multiples spread evenly between 0 and 1. */
const GOLDEN_RATIO = 0.618;
/** The block guide must miss less than this share of what the estimate by distance misses. */
const MOST_MISSED = 0.18;
/** It is no use once a cell costs, on average, this many times the least in its block. */
const LOOSEST = 1.45;

/** Whether a guide over the blocks would be worth its price, judged by a sample of the ground round the trip. */
export function wouldBlocksPay({ movement, kept, starts, ends }: Trip): boolean {
  // With steps set, the guide would have to steer bands, which lose to buckets.
  if (movement.isFourWayInBytes && !movement.fitsBuckets) return false;
  const { cells } = movement;
  const blocks = kept.get(Blocks).catchUp();
  const least = cells.leastCost();
  const from = cells.pointAt(starts[0]!);
  const to = cells.pointAt(ends[0]!);
  const margin = stepsBetween(cells, starts[0]!, ends[0]!) / 4;
  const between = (one: number, other: number, size: number, share: number): number => {
    const low = Math.max(0, Math.min(one, other) - margin);
    return (low + share * (Math.min(size, Math.max(one, other) + margin) - low)) | 0;
  };
  // Each is the mean of a cost over a bound on it. A route goes round dear ground, so no cell counts for more than 2.
  let cellOverLeast = 0;
  let blockOverLeast = 0;
  let cellOverBlock = 0;
  for (let at = 0; at < SAMPLES; at++) {
    const x = between(from.x, to.x, cells.width, at / SAMPLES);
    const y = between(from.y, to.y, cells.height, (at * GOLDEN_RATIO) % 1);
    const cell = cells.cellAt({ x, y });
    movement.extraCells?.fill(cell);
    const cost = cells.cost(cell);
    const blockCost = blocks.least[blocks.at({ x, y })]!;
    cellOverLeast += Math.min(cost / least, 2) / SAMPLES;
    blockOverLeast += Math.min(blockCost / least, 2) / SAMPLES;
    cellOverBlock += Math.min(cost / blockCost || 1, 2) / SAMPLES;
  }
  return cellOverBlock < LOOSEST && cellOverLeast - blockOverLeast < MOST_MISSED * (cellOverLeast - 1);
}
