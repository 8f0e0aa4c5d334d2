// A* with a landmark's estimate, for four-way moves over whole costs up to 255, with one start and one goal.
//
// Costs and estimates are whole numbers, so a cell waits in the bucket of their sum, and the newest goes first. A step
// raises the sum by less than the ring's length. A cell's bucket is kept in its mark, and no cost is stored at all.
import { ORIGIN } from '../../grid/directions.ts';
import { EXHAUSTED, isOnePair, SEARCHING, type Trip } from '../../path/kernels/kernel.ts';
import type { Scratch } from '../../path/scratch.ts';
import { grown } from '../numbers.ts';
import type { Guide, GuidedKernel } from './guide.ts';

// A waiting cell's mark is `~(bucket << 4 | direction)`, and expanding it takes `EXPANDED` away.
const RING = 512;
const EXPANDED = RING << 4;
const FIRST_ENTRIES = 4096;

export class GuidedBucketKernel implements GuidedKernel {
  end: number = SEARCHING;
  readonly noticesSealedEnds = false;
  readonly marksAllItReads = false;
  readonly startsFromEnds: boolean;
  private readonly scratch: Scratch;
  private readonly guide: Guide;
  private readonly ticks: Uint16Array;
  /** Each entry is a cell and the next entry, in its bucket or among the free ones. Entry 0 ends a list. */
  private entries: Int32Array = new Int32Array(FIRST_ENTRIES);
  private entriesEnd = 4;
  private free = 0;
  private waiting = 1;
  /** Counted from the origin's estimate. */
  private bucket = 0;

  static serves(trip: Trip, { table, ticksPerCost }: Guide): boolean {
    return isOnePair(trip) && trip.movement.fitsBuckets && ticksPerCost === 1 && !table.isBackward;
  }

  constructor({ scratch }: Trip, guide: Guide) {
    this.scratch = scratch;
    this.guide = guide;
    this.ticks = guide.table.ticks;
    this.startsFromEnds = guide.startsFromEnds;
    scratch.see(guide.origins[0]!, ORIGIN);
    scratch.rings.fill(0)[0] = 2;
    this.entries[2] = guide.origins[0]!;
  }

  get cost(): number {
    return this.guide.bound + this.bucket;
  }

  run(budget: number): number {
    const { scratch, ticks } = this;
    const { marks, log, rings } = scratch;
    const { stride, offsets, bytes } = scratch.cells;
    const perStride = 1 / stride;
    const least = scratch.cells.leastCost() | 0;
    const targetTicks = this.guide.targetTicks | 0;
    const target = this.guide.targets[0]! | 0;
    const targetY = (target * perStride) | 0;
    const targetX = target - targetY * stride;
    let { entries, entriesEnd, free, waiting, bucket } = this;
    let logEnd = scratch.logEnd;
    let left = budget;

    while (left > 0 && waiting > 0) {
      const entry = rings[bucket & (RING - 1)]!;
      if (entry === 0) {
        bucket++;
        continue;
      }
      const cell = entries[entry]!;
      if (cell === target) {
        this.end = target;
        break;
      }
      rings[bucket & (RING - 1)] = entries[entry + 1]!;
      entries[entry + 1] = free;
      free = entry;
      waiting--;
      const mark = marks[cell]!;
      if (mark < -EXPANDED) continue;
      marks[cell] = mark - EXPANDED;
      left--;
      if (entriesEnd + 8 > entries.length) entries = grown(entries, 2 * entries.length);

      const y = (cell * perStride) | 0;
      const across = cell - Math.imul(y, stride) - targetX;
      const down = y - targetY;
      // Estimates are kept in ticks, as the table's are.
      const byDistance = targetTicks + Math.imul(least, magnitude(across) + magnitude(down));
      const estimate = greater(byDistance, ticks[cell]!);
      // A bit for each direction that leads towards the target, and for each that leads to a cell not yet expanded.
      const nearer = (across >>> 31) | ((-across >>> 31) << 1) | ((down >>> 31) << 2) | ((-down >>> 31) << 3);
      let open = isOpen(marks[cell + 1]!) | (isOpen(marks[cell - 1]!) << 1);
      open |= (isOpen(marks[cell + stride]!) << 2) | (isOpen(marks[cell - stride]!) << 3);
      for (; open !== 0; open &= open - 1) {
        const direction = 31 - Math.clz32(open & -open);
        const next = cell + offsets[direction]!;
        const nextByDistance = byDistance + least - Math.imul(least << 1, (nearer >> direction) & 1);
        const ahead = bytes[next]! + greater(nextByDistance, ticks[next]!) - estimate;
        const nextMark = marks[next]!;
        if (nextMark > 0) log[logEnd++] = next;
        else if (ahead >= (((~nextMark >> 4) - bucket) & (RING - 1))) continue;
        const nextBucket = (bucket + ahead) & (RING - 1);
        marks[next] = ~((nextBucket << 4) | direction);
        let added = free;
        if (added !== 0) free = entries[added + 1]!;
        else {
          added = entriesEnd;
          entriesEnd += 2;
        }
        entries[added] = next;
        entries[added + 1] = rings[nextBucket]!;
        rings[nextBucket] = added;
        waiting++;
      }
    }

    if (waiting === 0) this.end = EXHAUSTED;
    this.entries = entries;
    this.entriesEnd = entriesEnd;
    this.free = free;
    this.waiting = waiting;
    this.bucket = bucket;
    scratch.logEnd = logEnd;
    return budget - left;
  }

  trail(): number[] {
    const trail = this.scratch.cellsTo(this.end);
    return this.startsFromEnds ? trail.reverse() : trail;
  }
}

// These three work by shifting, since a branch on any of them is hard to predict.

function magnitude(value: number): number {
  return (value ^ (value >> 31)) - (value >> 31);
}

function greater(one: number, other: number): number {
  return one - ((one - other) & ((one - other) >> 31));
}

/** 1 unless the mark is that of a wall or an expanded cell. */
function isOpen(mark: number): number {
  return ((mark | -mark) & ~(mark + EXPANDED)) >>> 31;
}
