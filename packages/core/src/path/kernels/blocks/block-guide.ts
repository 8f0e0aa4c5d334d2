// A lower bound on the cost from any cell to the ends, from a search over the corners of the blocks.
//
// Imagine that all of a block cost as little as its cheapest cell, and that it had no walls. Every route would be as cheap
// or cheaper, and between corners some cheapest route would keep to the blocks' edges and diagonals. So Dijkstra's search
// over the corners gives a bound at each corner.
//
// Inside a block, a route's cost is at least some weighted mean of the four corners that is centred on its first cell. The
// guide takes the lowest such mean. With four-way moves, no step changes that by more than the step costs. With diagonals
// one can, so the guide suits only a search that may expand a cell again.
import { EXHAUSTED, type Runner, SEARCHING } from '../../jobs/runner.ts';
import { CheapCells } from '../../movement/cheap-cells.ts';
import type { Guide } from '../../movement/guide.ts';
import type { Movement } from '../../movement/movement.ts';
import { Bands } from '../../queues/bands.ts';
import type { Trip } from '../kernel.ts';
import { Blocks } from './blocks.ts';

/** It searches on to this multiple of the start's cost, so that the cells behind the start look dear too. */
const PAST_THE_START = 1.05;
/** Bounds are rounded down to whole ticks. Unless every cost is whole, the usual cheapest ground costs this many. */
const TICKS_PER_STEP = 64;
/** Above every bound, and still a small integer. */
const FAR = 2 ** 30 - 1;

/** Run it to its end, `EXHAUSTED`, before asking about a cell. */
export class BlockGuide implements Guide, Runner {
  end: number = SEARCHING;
  readonly isOneWay = true;
  private readonly movement: Movement;
  private readonly blocks: Blocks;
  private readonly bands: Bands;
  /** The bound at each corner. */
  private readonly ticks: Int32Array;
  private readonly ticksPerCost: number;
  private readonly costPerTick: number;
  /** The ticks in one band, which are those of an edge over the usual cheapest ground. */
  private readonly width: number;
  private readonly mostTicks: number;
  private readonly startBlock: number;
  private readonly stride: number;
  private readonly perStride: number;
  private band: number;
  private waiting = 0;

  constructor({ movement, scratch, kept, starts, ends, ceiling }: Trip) {
    const { cells, longestStep } = movement;
    const blocks = kept.get(Blocks).catchUp();
    const { usualLeast } = kept.get(CheapCells);
    const from = cells.pointAt(starts[0]!);
    this.movement = movement;
    this.blocks = blocks;
    this.bands = scratch.parts.get(Bands);
    this.ticks = new Int32Array(blocks.least.length).fill(FAR);
    this.ticksPerCost = movement.fitsBuckets ? 1 : TICKS_PER_STEP / usualLeast;
    this.costPerTick = 1 / this.ticksPerCost;
    this.width = Math.round(8 * usualLeast * this.ticksPerCost);
    this.mostTicks = Math.min(ceiling * this.ticksPerCost + this.width, FAR / 2);
    this.startBlock = blocks.at(from);
    this.stride = cells.stride;
    this.perStride = 1 / cells.stride;
    // No end's corner is lower than this.
    this.band = -Math.ceil((2 * blocks.cells.costBound()) / usualLeast);
    this.bands.clear();
    for (const end of ends) {
      // Any slope that is 0 at the end gives a true bound. One that rises towards the start gives the best.
      const { x, y } = cells.pointAt(end);
      const block = blocks.at({ x, y });
      const slope = blocks.least[block]! * this.ticksPerCost * (longestStep === 1 ? 1 : longestStep / 2);
      for (let corner = 0; corner < 4; corner++) {
        const across = Math.sign(from.x - x) * (8 * (corner & 1) - (x & 7));
        const down = Math.sign(from.y - y) * (8 * (corner >> 1) - (y & 7));
        this.lower(block + (corner & 1) + (corner >> 1) * blocks.stride, slope * (across + down));
      }
    }
  }

  run(budget: number): number {
    const { bands, ticks, blocks, width, ticksPerCost } = this;
    const { least, stride } = blocks;
    const { hasDiagonals, longestStep } = this.movement;
    const side = 8 * ticksPerCost;
    const diagonal = side * longestStep;
    let expansions = 0;
    while (expansions < budget) {
      const corner = bands.pop(this.band & 2047);
      if (corner === 0) {
        const floor = ++this.band * width;
        if (this.waiting > 0 && floor < Math.min(PAST_THE_START * ticks[this.startBlock]!, this.mostTicks)) continue;
        for (let other = 0; other < ticks.length; other++) ticks[other] = Math.min(ticks[other]!, floor);
        this.end = EXHAUSTED;
        break;
      }
      this.waiting--;
      const here = ticks[corner]!;
      if (here < this.band * width) continue;
      expansions++;
      const southEast = least[corner]!;
      const southWest = least[corner - 1]!;
      const northEast = least[corner - stride]!;
      const northWest = least[corner - stride - 1]!;
      this.lower(corner + 1, here + side * Math.min(southEast, northEast));
      this.lower(corner - 1, here + side * Math.min(southWest, northWest));
      this.lower(corner + stride, here + side * Math.min(southEast, southWest));
      this.lower(corner - stride, here + side * Math.min(northEast, northWest));
      if (hasDiagonals) {
        this.lower(corner + stride + 1, here + diagonal * southEast);
        this.lower(corner + stride - 1, here + diagonal * southWest);
        this.lower(corner - stride + 1, here + diagonal * northEast);
        this.lower(corner - stride - 1, here + diagonal * northWest);
      }
    }
    return expansions;
  }

  /** The bound in whole ticks. */
  ticksAt(cell: number): number {
    const { ticks } = this;
    const { stride } = this.blocks;
    const y = (((cell * this.perStride) | 0) - 1) | 0;
    const x = (cell - Math.imul(y + 1, this.stride) - 1) | 0;
    const block = (Math.imul((y >> 3) + 1, stride) + (x >> 3) + 1) | 0;
    const across = x & 7;
    const down = y & 7;
    const first = ticks[block]!;
    const toRight = (ticks[(block + 1) | 0]! - first) | 0;
    const toBelow = (ticks[(block + stride) | 0]! - first) | 0;
    const twist = (ticks[(block + stride + 1) | 0]! - first - toRight - toBelow) | 0;
    // The far corner gets as much weight as it can if it lies below the plane of the other three, and else as little.
    const most = down + ((across - down) & ((across - down) >> 31));
    const fewest = (across + down - 8) & ((8 - across - down) >> 31);
    const weight = fewest + ((most - fewest) & (twist >> 31));
    return (first + ((Math.imul(toRight, across) + Math.imul(toBelow, down) + Math.imul(twist, weight)) >> 3)) | 0;
  }

  differenceAt(cell: number): number {
    return this.ticksAt(cell) * this.costPerTick;
  }

  private lower(corner: number, ticks: number): void {
    if (ticks >= this.ticks[corner]!) return;
    this.ticks[corner] = Math.floor(ticks);
    this.waiting++;
    this.bands.push(Math.floor(ticks / this.width) & 2047, corner);
  }
}
