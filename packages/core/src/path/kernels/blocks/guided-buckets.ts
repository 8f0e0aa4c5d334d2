// A* from the start alone, for four-way moves over whole costs up to 255 on plain squares, with one start and one goal.
//
// No step changes the guide by more than it costs, so a cell is expanded once, and a key is never far above the present one.
// A cell costs the same from every side, so its best way in is from the neighbour with the least cost so far. Its mark
// holds that cost, and the search needs no other memory for a cell.
//
// A seen cell's mark is negative. Bits 0 and 1 are the direction that entered it, and 2 to 13 the low bits of the cost of
// the cell before it, which are enough to compare two neighbours. Bit 14 is set until it is expanded.
import { EXHAUSTED, SEARCHING } from '../../jobs/runner.ts';
import { Bands } from '../../queues/bands.ts';
import { trailBack } from '../buckets/trail.ts';
import { isOnePair, type Trip } from '../kernel.ts';
import type { BlockGuide } from './block-guide.ts';

/**
 * Pairs of an improved cell and its marks: the old one in the high half, and the new one in the low. They are queued before
 * anything else runs, so all searches share this.
 */
const improved = /* @__PURE__ */ new Int32Array(256);

export class GuidedBuckets {
  end: number = SEARCHING;
  private readonly trip: Trip;
  private readonly guide: BlockGuide;
  private readonly bands: Bands;
  /** Keys count the start's own cost, which no route pays. */
  private key: number;
  private readonly lastKey: number;
  private waiting = 1;
  /** The first of the entries that have been taken from the present bucket, and not yet expanded. */
  private taken = 0;
  /** With an `extraCost`, the cell that the loop stopped at because its neighbours may have no cost yet. Otherwise 0. */
  private unfilled = 0;

  static serves(trip: Trip): boolean {
    return trip.movement.fitsBuckets && isOnePair(trip);
  }

  constructor(trip: Trip, guide: BlockGuide) {
    const { scratch } = trip;
    const start = trip.starts[0]!;
    this.trip = trip;
    this.guide = guide;
    this.bands = scratch.parts.get(Bands);
    this.key = scratch.marks[start]! + guide.ticksAt(start);
    this.lastKey = scratch.marks[start]! + trip.ceiling;
    this.bands.clear();
    this.bands.push(this.key & 2047, start);
    scratch.see(start, 0x3fff);
  }

  run(budget: number): number {
    let left = budget;
    while (left > 0 && this.end === SEARCHING) {
      if (this.bands.freeCount < 256) this.bands.stock(1024);
      left -= this.expand(left);
      if (this.unfilled !== 0) this.trip.movement.extraCells!.fillAround(this.unfilled);
    }
    return budget - left;
  }

  trail(): number[] {
    return trailBack(this.trip.scratch, this.end, this.trip.starts[0]!, []).reverse();
  }

  /**
   * The hot loop. It marks the neighbours of several cells without a branch to mispredict, and then queues them. It takes a
   * whole bucket at a time, so that the order is the same wherever a slice ends.
   */
  private expand(budget: number): number {
    const { bands, guide } = this;
    const { scratch, ends } = this.trip;
    const { marks, log } = scratch;
    const { bytes, irregular } = scratch.cells;
    const { firsts, entries } = bands;
    const stride = scratch.cells.stride | 0;
    const goal = ends[0]! | 0;
    // This many free entries means that no cell is waiting.
    const allFree = (bands.freeCount + this.waiting) | 0;
    let free = bands.free | 0;
    let freeCount = bands.freeCount | 0;
    let key = this.key | 0;
    let logEnd = scratch.logEnd | 0;
    let taken = this.taken | 0;
    let left = budget | 0;
    let unfilled = 0;

    while (left > 0 && freeCount > 128 && freeCount < allFree && (this.end | unfilled) === 0) {
      if (taken === 0) {
        while (firsts[key & 2047] === 0) key = (key + 1) | 0;
        if (key > this.lastKey) break;
        taken = firsts[key & 2047]!;
        firsts[key & 2047] = 0;
      }
      let count = 0;
      while (taken !== 0 && left > 0 && count < 248) {
        const entry = taken;
        const cell = entries[entry]!;
        if (cell === goal) {
          this.end = cell;
          break;
        }
        if (irregular !== undefined && irregular[cell] !== 0) {
          unfilled = cell;
          break;
        }
        taken = entries[entry | 1]!;
        entries[entry | 1] = free;
        free = entry;
        freeCount = (freeCount + 1) | 0;
        const mark = marks[cell]!;
        if ((mark & 0x4000) === 0) continue;
        marks[cell] = mark ^ 0x4000;
        left = (left - 1) | 0;
        const stamp = 0xc000 | ((((mark >> 2) + bytes[cell]!) & 4095) << 2);
        count = improve(marks, count, (cell + 1) | 0, stamp);
        count = improve(marks, count, (cell - 1) | 0, stamp | 1);
        count = improve(marks, count, (cell + stride) | 0, stamp | 2);
        count = improve(marks, count, (cell - stride) | 0, stamp | 3);
      }
      for (let at = 0; at < count; at += 2) {
        const cell = improved[at]!;
        const bothMarks = improved[at | 1]!;
        log[logEnd] = cell;
        logEnd = (logEnd + (~bothMarks >>> 31)) | 0;
        const list = ((bothMarks >> 2) + bytes[cell]! + guide.ticksAt(cell)) & 2047;
        const entry = free;
        free = entries[entry | 1]!;
        freeCount = (freeCount - 1) | 0;
        entries[entry] = cell;
        entries[entry | 1] = firsts[list]!;
        firsts[list] = entry;
      }
    }

    if (freeCount === allFree || key > this.lastKey) this.end = EXHAUSTED;
    this.waiting = allFree - freeCount;
    this.key = key;
    this.taken = taken;
    this.unfilled = unfilled;
    bands.free = free;
    bands.freeCount = freeCount;
    scratch.logEnd = logEnd;
    return budget - left;
  }
}

/** Gives a cell a new mark and lists it, if it is unseen or was entered from a dearer cell. Returns the list's new length. */
function improve(marks: Int16Array, count: number, cell: number, stamp: number): number {
  const mark = marks[cell]!;
  const isBetter = ((0 - mark) | (mark & (((stamp | 3) - mark) << 18))) >> 31;
  marks[cell] = mark ^ ((mark ^ stamp) & isBetter);
  improved[count] = cell;
  improved[count | 1] = (mark << 16) | stamp;
  return (count + (isBetter & 2)) | 0;
}
