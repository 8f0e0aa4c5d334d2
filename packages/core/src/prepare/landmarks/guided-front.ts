// One half of the guided bucket kernel: a front that spreads from one end in order of waste.
//
// A step makes progress twice over: the guide's bound to the goal falls, and its bound from the start rises. The step's
// "waste" is twice its cost less that progress. It is a whole number from 0 to 1,020, and the same for both fronts.
//
// Steps wait in a ring of buckets, and the first to arrive settles its cell. That cell's mark is then negative. Its bits 0
// and 1 are the direction that entered it, 2 to 12 the low bits of its waste, and 13 or 14 its front. The loop spells out
// its constants, because V8 loads an imported one afresh on each use.

import type { Scratch } from '../../path/memory/scratch.ts';
import type { Movement } from '../../path/movement/movement.ts';
import { Bands, LISTS_PER_FRONT } from '../../path/queues/bands.ts';
import { estimateInTicks, type TableGuide } from './table-guide.ts';

/** How many entries of the queue are freed at a time. */
const ENTRIES_STOCKED = 256;

export class GuidedFront {
  /** The waste of the steps in the bucket that it is now emptying. */
  waste = 0;
  expansions = 0;
  /** How many steps are in its ring. */
  waiting = 1;
  /** A cell that it has just found to lie beside the other front, or 0. */
  touching = 0;
  readonly origin: number;
  readonly bit: number;
  /** A cell that it stopped short of, because an `extraCost` has yet to fill its neighbours. Otherwise 0. */
  private unfilled = 0;
  private readonly movement: Movement;
  private readonly scratch: Scratch;
  private readonly bands: Bands;
  private readonly guide: TableGuide;
  private readonly number: number;

  /** @param number 0 for the front that spreads from the start, and 1 for the other. */
  constructor(movement: Movement, scratch: Scratch, guide: TableGuide, number: number, origin: number) {
    this.movement = movement;
    this.scratch = scratch;
    this.bands = scratch.parts.get(Bands);
    this.guide = guide;
    this.number = number;
    this.origin = origin;
    this.bit = 0x2000 << number;
    this.bands.push(number * LISTS_PER_FRONT, origin << 2);
  }

  get size(): number {
    return this.expansions + this.waiting;
  }

  /** The waste of a cell that it has settled. The mark holds only the low bits, which are enough for a cell at the front's edge. */
  wasteOf(cell: number): number {
    return this.waste - ((this.waste - (this.scratch.marks[cell]! >> 2)) & 2047);
  }

  /** Settles cells whose waste is below `limit`, and returns how many. It may stop early, and does on `touching`. */
  advance(budget: number, limit: number): number {
    const { bands } = this;
    if (bands.freeCount < ENTRIES_STOCKED) bands.stock(ENTRIES_STOCKED);
    if (this.unfilled !== 0) this.movement.extraCells!.fillAround(this.unfilled);
    this.unfilled = 0;
    return this.settle(budget, limit);
  }

  /** The hot loop. `| 0` keeps V8 from checking a value at each use. */
  private settle(budget: number, limit: number): number {
    const { scratch, bands, guide } = this;
    const { marks, log } = scratch;
    const { firsts, entries } = bands;
    const { offsets, irregular } = scratch.cells;
    const { first, second } = guide;
    const stride = scratch.cells.stride | 0;
    const firstEnd = guide.firstEnd | 0;
    const secondEnd = guide.secondEnd | 0;
    const firstStart = guide.firstStart | 0;
    const secondStart = guide.secondStart | 0;
    const ring = (this.number * LISTS_PER_FRONT) | 0;
    const stamp = -0x8000 | this.bit;
    const otherBit = 0x4000 >> this.number;
    // All ones for the backward front. Its steps pay for the cell that they leave, and its progress has the opposite sign.
    const backwards = 0 - this.number;
    // This many free entries means that none of this front's steps is waiting.
    const allFree = (bands.freeCount + this.waiting) | 0;
    let free = bands.free | 0;
    let freeCount = bands.freeCount | 0;
    let waste = this.waste | 0;
    let logEnd = scratch.logEnd | 0;
    let left = budget | 0;

    while (left > 0 && freeCount > 3 && freeCount < allFree) {
      const now = (ring + (waste & 2047)) | 0;
      const popped = firsts[now]!;
      if (popped === 0) {
        waste = (waste + 1) | 0;
        if (waste >= limit) break;
        continue;
      }
      const step = entries[popped]!;
      if (irregular !== undefined && irregular[step >> 2] !== 0) {
        this.unfilled = step >> 2;
        break;
      }
      firsts[now] = entries[popped | 1]!;
      entries[popped | 1] = free;
      free = popped;
      freeCount = (freeCount + 1) | 0;
      const cell = step >> 2;
      const cost = marks[cell]!;
      if (cost < 0) continue;
      marks[cell] = stamp | ((waste & 2047) << 2) | (step & 3);
      log[logEnd] = cell;
      logEnd = (logEnd + 1) | 0;
      left = (left - 1) | 0;

      const east = marks[(cell + 1) | 0]!;
      const west = marks[(cell - 1) | 0]!;
      const south = marks[(cell + stride) | 0]!;
      const north = marks[(cell - stride) | 0]!;
      const here = estimateInTicks(
        first[cell]!,
        0 - second[cell]! - cost,
        firstEnd,
        secondEnd,
        firstStart,
        secondStart,
      );
      const onLeaving = (waste + ((cost << 1) & backwards) - ((here ^ backwards) - backwards)) | 0;
      let open = ((0 - east) >>> 31) | (((0 - west) >> 31) & 2) | (((0 - south) >> 31) & 4) | (((0 - north) >> 31) & 8);
      for (; open !== 0; open &= open - 1) {
        const direction = 31 - Math.clz32(open & (0 - open));
        const next = (cell + offsets[direction]!) | 0;
        const nextCost = marks[next]!;
        const there = estimateInTicks(
          first[next]!,
          0 - second[next]! - nextCost,
          firstEnd,
          secondEnd,
          firstStart,
          secondStart,
        );
        const onArriving = (onLeaving + ((nextCost << 1) & ~backwards) + ((there ^ backwards) - backwards)) | 0;
        const list = (ring + (onArriving & 2047)) | 0;
        const pushed = free;
        free = entries[pushed | 1]!;
        freeCount = (freeCount - 1) | 0;
        entries[pushed] = (next << 2) | direction;
        entries[pushed | 1] = firsts[list]!;
        firsts[list] = pushed;
      }
      if (((east | west | south | north) & otherBit) === 0) continue;
      this.touching = cell;
      break;
    }

    this.waiting = allFree - freeCount;
    this.waste = waste;
    bands.free = free;
    bands.freeCount = freeCount;
    scratch.logEnd = logEnd;
    return budget - left;
  }
}
