// A* with a landmark's estimate, for four-way moves over whole costs up to 255, with one start and one goal.
//
// Costs and estimates are whole numbers, so a cell waits in the bucket of their sum, and the newest goes first. A step
// raises the sum by less than the ring's length. A cell's bucket is kept in its mark, and no cost is stored at all.
import { ORIGIN } from '../../grid/directions.ts';
import { EXHAUSTED, isOnePair, SEARCHING, type Trip } from '../../path/kernels/kernel.ts';
import type { Scratch } from '../../path/scratch.ts';
import type { Guide, GuidedKernel } from './guide.ts';

// A waiting cell's mark is `~(bucket << 4 | direction)`, and expanding it takes `EXPANDED` away.
const RING = 512;
const EXPANDED = RING << 4;
/** How many entries of the queue are freed at a time. */
const ENTRIES_STOCKED = 256;

export class GuidedBucketKernel implements GuidedKernel {
  end: number = SEARCHING;
  readonly noticesSealedEnds = false;
  readonly marksAllItReads = false;
  readonly startsFromEnds: boolean;
  private readonly scratch: Scratch;
  private readonly guide: Guide;
  private readonly ticks: Uint16Array;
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
    scratch.bands.clear();
    scratch.bands.push(0, guide.origins[0]!);
  }

  get cost(): number {
    return this.guide.bound + this.bucket;
  }

  run(budget: number): number {
    const { bands } = this.scratch;
    let left = budget;
    while (left > 0 && this.end === SEARCHING) {
      if (bands.freeCount < ENTRIES_STOCKED) bands.stock(ENTRIES_STOCKED);
      left -= this.expand(left);
    }
    return budget - left;
  }

  /** The hot loop. It stops early if the queue needs more room. `| 0` keeps V8 from checking a value at each use. */
  private expand(budget: number): number {
    const { scratch, ticks } = this;
    const { marks, log, bands } = scratch;
    const { firsts, entries } = bands;
    const { offsets, bytes } = scratch.cells;
    const stride = scratch.cells.stride | 0;
    const perStride = 1 / stride;
    const least = scratch.cells.leastCost() | 0;
    const targetTicks = this.guide.targetTicks | 0;
    const target = this.guide.targets[0]! | 0;
    const targetY = (target * perStride) | 0;
    const targetX = (target - Math.imul(targetY, stride)) | 0;
    const mask = (RING - 1) | 0;
    const expanded = EXPANDED | 0;
    // This many free entries means that no cell is waiting.
    const allFree = (bands.freeCount + this.waiting) | 0;
    let free = bands.free | 0;
    let freeCount = bands.freeCount | 0;
    let bucket = this.bucket | 0;
    let logEnd = scratch.logEnd | 0;
    let left = budget | 0;

    while (left > 0 && freeCount > 3 && freeCount < allFree) {
      const entry = firsts[bucket & mask]!;
      if (entry === 0) {
        bucket = (bucket + 1) | 0;
        continue;
      }
      const cell = entries[entry]!;
      if (cell === target) {
        this.end = target;
        break;
      }
      firsts[bucket & mask] = entries[entry | 1]!;
      entries[entry | 1] = free;
      free = entry;
      freeCount = (freeCount + 1) | 0;
      const mark = marks[cell]!;
      if (mark + expanded < 0) continue;
      marks[cell] = mark - expanded;
      left = (left - 1) | 0;

      // A bit for each direction that leads to a cell not yet expanded, and for each that leads towards the target.
      let open =
        isOpen(marks[(cell + 1) | 0]!, expanded) |
        (isOpen(marks[(cell - 1) | 0]!, expanded) << 1) |
        (isOpen(marks[(cell + stride) | 0]!, expanded) << 2) |
        (isOpen(marks[(cell - stride) | 0]!, expanded) << 3);
      const y = (cell * perStride) | 0;
      const across = (cell - Math.imul(y, stride) - targetX) | 0;
      const down = (y - targetY) | 0;
      const nearer = (across >>> 31) | (((0 - across) >> 31) & 2) | ((down >> 31) & 4) | (((0 - down) >> 31) & 8);
      // Estimates are kept in ticks, as the table's are.
      const byDistance = (targetTicks + Math.imul(least, magnitude(across) + magnitude(down))) | 0;
      const estimate = greater(byDistance, ticks[cell]!);
      for (; open !== 0; open &= open - 1) {
        const direction = 31 - Math.clz32(open & (0 - open));
        const next = (cell + offsets[direction]!) | 0;
        const nextByDistance = (byDistance + least - Math.imul(least << 1, (nearer >> direction) & 1)) | 0;
        const ahead = (bytes[next]! + greater(nextByDistance, ticks[next]!) - estimate) | 0;
        const nextMark = marks[next]!;
        const isNew = ~nextMark >>> 31;
        const gain = (((~nextMark >> 4) - bucket) & mask) - ahead;
        if ((isNew | ((0 - gain) >>> 31)) === 0) continue;
        const nextBucket = (bucket + ahead) & mask;
        marks[next] = ~((nextBucket << 4) | direction);
        log[logEnd] = next;
        logEnd = (logEnd + isNew) | 0;
        const added = free;
        free = entries[added | 1]!;
        freeCount = (freeCount - 1) | 0;
        entries[added] = next;
        entries[added | 1] = firsts[nextBucket]!;
        firsts[nextBucket] = added;
      }
    }

    this.waiting = allFree - freeCount;
    if (this.waiting === 0) this.end = EXHAUSTED;
    this.bucket = bucket;
    bands.free = free;
    bands.freeCount = freeCount;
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
  return ((value ^ (value >> 31)) - (value >> 31)) | 0;
}

function greater(one: number, other: number): number {
  return (one - ((one - other) & ((one - other) >> 31))) | 0;
}

/** 1 unless the mark is that of a wall or an expanded cell. */
function isOpen(mark: number, expanded: number): number {
  return ((mark | (0 - mark)) & ~(mark + expanded)) >>> 31;
}
