// One half of the bucket kernel: a front that spreads from one end in order of time.
//
// "Time" is cost with the estimate taken off. The estimate is `perStep` for each step of progress across the box between
// the two ends. So crossing a cell takes its cost less `perStep`, and a step takes 0 if it makes progress, `perStep` if it
// makes none, and 2 × `perStep` if it loses some.
//
// A cell costs the same from every side, so if steps are taken in order of time, the first to reach a cell is its best.
// Each cell is therefore queued once. It then passes through up to three rings, one for each kind of step.
//
// With no estimate, `perStep` is 0 and one visit takes all four steps. Links, and all the steps of a cell with extras or a
// wrapped edge, may take any time, so their cell waits in a heap until the next of them is due.
//
// The loops below call nothing that is not inlined, and spell out their constants: V8 loads an imported
// constant afresh on each use. A seen cell's mark is negative. Its bits 0 and 1 are the direction that entered it, 2 to
// 12 the low bits of the time at which it is crossed, and 13 or 14 its front.

import { LINK } from '../../../grid/directions.ts';
import type { Scratch } from '../../memory/scratch.ts';
import type { Movement } from '../../movement/movement.ts';
import { Buckets } from '../../queues/buckets.ts';
import type { Heap } from '../../queues/heap.ts';

/** Rings of 256 buckets: for steps that make progress, then that make none, then that lose some. */
const RING_LENGTH = 256;
const RINGS = 3;
/** No time is as late as this, which is still a small integer. */
export const NEVER: number = 2 ** 30 - 1;

export class BucketFront {
  time = 0;
  expansions = 0;
  /** How many cells it has seen. */
  size = 1;
  /** The cell that it stopped at, because a step from there may meet the other front. Otherwise 0. */
  touching = 0;
  /** The entry of the log that it stopped at, because the cell's steps must be listed. Otherwise 0. */
  private irregularEntry = 0;
  /** The last such entry whose links alone had to be listed. The loops take its other steps. */
  private listedEntry = 0;
  /** When the first of the waiting cells is due, or `NEVER`. */
  nextWait: number = NEVER;
  private readonly waiting: Heap;
  readonly origin: number;
  readonly bit: number;
  readonly isBackward: boolean;
  private readonly movement: Movement;
  private readonly scratch: Scratch;
  private readonly pool: Int32Array;
  private readonly perStep: number;
  private readonly ring: number;
  private readonly stamp: number;
  private readonly otherBit: number;
  /** When each cell was crossed that has a step too long for its mark to keep the time. */
  private longWaits: Map<number, number> | undefined = undefined;
  /** The origin's column and row in the bordered grid, and the box's size. */
  private readonly x: number;
  private readonly y: number;
  private readonly width: number;
  private readonly height: number;
  /** 1 or -1: the way that x and y go to make progress. */
  private readonly signX: number;
  private readonly signY: number;

  /** @param number 0 for the front from the start, which must be made first, and 1 for the other. */
  constructor(movement: Movement, scratch: Scratch, number: 0 | 1, origin: number, target: number, perStep: number) {
    const { cells } = scratch;
    const { pool, nexts, firsts, heaps } = scratch.parts.get(Buckets);
    const from = cells.pointAt(origin);
    const to = cells.pointAt(target);
    this.origin = origin;
    this.bit = 0x2000 << number;
    this.isBackward = number === 1;
    this.movement = movement;
    this.scratch = scratch;
    this.pool = pool;
    this.waiting = heaps[number];
    this.waiting.size = 0;
    this.perStep = perStep;
    this.ring = pool.length - firsts.length + RINGS * RING_LENGTH * number;
    this.stamp = -0x8000 | this.bit;
    this.otherBit = 0x4000 >> number;
    this.x = from.x + 1;
    this.y = from.y + 1;
    this.width = Math.abs(to.x - from.x);
    this.height = Math.abs(to.y - from.y);
    this.signX = to.x < from.x ? -1 : 1;
    this.signY = to.y < from.y ? -1 : 1;
    // Every route pays the same for its two ends, so neither takes any time.
    if (number === 0) firsts.fill(0);
    pool[this.ring] = scratch.logEnd;
    nexts[scratch.logEnd] = 0;
    scratch.see(origin, ~this.stamp);
  }

  /** How many steps across the box a cell is. */
  progress(cell: number): number {
    const { x, y } = this.scratch.cells.pointAt(cell);
    const across = Math.min(Math.max((x + 1 - this.x) * this.signX, 0), this.width);
    return across + Math.min(Math.max((y + 1 - this.y) * this.signY, 0), this.height);
  }

  /** The time at which one of its cells is crossed. The mark holds only the low bits, which are enough for a recent cell. */
  timeOf(cell: number): number {
    return this.longWaits?.get(cell) ?? this.time + ((((this.scratch.marks[cell]! >> 2) - this.time) << 21) >> 21);
  }

  /** How long a step takes, apart from crossing the cells at its ends. */
  stepTime(cell: number, next: number, extra: number): number {
    return extra + (this.perStep && this.perStep * (1 + this.progress(cell) - this.progress(next)));
  }

  /** Whether any step is due now. */
  isDue(): boolean {
    const { pool } = this;
    const bucket = this.ring + (this.time & 255);
    return (pool[bucket]! | pool[bucket + 256]! | pool[bucket + 512]!) !== 0 || this.time === this.nextWait;
  }

  /**
   * Takes steps that are due now, and returns how many cells it expanded. It stops on `touching` the other front.
   * @param mayMoveOn Lets it go on to later times, which saves a call for each small bucket.
   */
  advance(budget: number, mayMoveOn: boolean): number {
    if (this.time === this.nextWait) return this.stepByList(this.waiting.pop());
    const { scratch } = this;
    const before = scratch.logEnd;
    let expansions = 0;
    if (this.perStep === 0) expansions = this.stepEveryWay(budget, mayMoveOn ? this.nextWait - 1 : this.time);
    else {
      const bucket = this.ring + (this.time & 255);
      if (this.pool[bucket + 512] !== 0) this.stepBack();
      if (this.touching === 0 && this.pool[bucket + 256] !== 0) this.stepAside();
      if (this.touching === 0) expansions = this.stepOnward(budget);
    }
    this.size += scratch.logEnd - before;
    return this.irregularEntry === 0 ? expansions : expansions + this.takeIrregularCell();
  }

  /**
   * Takes all four steps from the cells that are due. Whether a neighbour is new cannot be predicted, so the
   * first loop logs the new ones without a branch, and the second queues them.
   */
  private stepEveryWay(budget: number, lastTime: number): number {
    const { scratch } = this;
    const { pool } = this;
    const { marks } = scratch;
    const toNext = scratch.log.length | 0;
    const ring = this.ring | 0;
    const otherBit = this.otherBit | 0;
    const stride = scratch.cells.stride | 0;
    const { irregular } = scratch.cells;
    const irregularBits = this.movement.irregularBits | 0;
    const stamp = this.stamp | 0;
    let logEnd = scratch.logEnd | 0;
    let time = this.time | 0;
    let left = budget | 0;
    for (; ; time = (time + 1) | 0) {
      const now = (ring + (time & 255)) | 0;
      let entry = pool[now]!;
      let logged = logEnd;
      while (entry !== 0 && left > 0) {
        const cell = pool[entry]!;
        if (irregular !== undefined && (irregular[cell]! & irregularBits) !== 0 && entry !== this.listedEntry) {
          this.irregularEntry = entry;
          break;
        }
        entry = pool[(entry + toNext) | 0]!;
        left = (left - 1) | 0;
        const east = marks[(cell + 1) | 0]!;
        const west = marks[(cell - 1) | 0]!;
        const south = marks[(cell + stride) | 0]!;
        const north = marks[(cell - stride) | 0]!;
        logEnd = logIfNew(marks, pool, logEnd, (cell + 1) | 0, east, 0x8000);
        logEnd = logIfNew(marks, pool, logEnd, (cell - 1) | 0, west, 0x8100);
        logEnd = logIfNew(marks, pool, logEnd, (cell + stride) | 0, south, 0x8200);
        logEnd = logIfNew(marks, pool, logEnd, (cell - stride) | 0, north, 0x8300);
        if (((east | west | south | north) & otherBit) === 0) continue;
        this.touching = cell;
        break;
      }
      pool[now] = entry;
      for (; logged < logEnd; logged++) {
        const cell = pool[logged]!;
        const mark = marks[cell]!;
        enqueue(marks, pool, toNext, logged, ring, (time + (mark & 255)) | 0, cell, stamp | ((mark >> 8) & 3));
      }
      if (entry !== 0 || left === 0 || this.touching !== 0 || time >= lastTime || pool[ring + ((time + 1) & 255)] === 0)
        break;
    }
    this.time = time;
    scratch.logEnd = logEnd;
    return budget - left;
  }

  /** Deals with the irregular cell at the head of the bucket, and returns how many expansions that took. */
  private takeIrregularCell(): number {
    const { scratch, pool, movement, irregularEntry: entry } = this;
    const cell = pool[entry]!;
    this.irregularEntry = 0;
    if (movement.hasIrregularWalks(cell)) {
      pool[this.ring + (this.time & 255)] = pool[entry + scratch.log.length]!;
      return this.stepByList(cell);
    }
    this.listedEntry = entry;
    // It may have been irregular only until its costs were filled in.
    if (movement.cells.steps?.isLinked(cell)) this.stepByList(cell);
    return 0;
  }

  /** Takes those of a cell's irregular steps that are due, and has it wait for the next. That is one expansion. */
  private stepByList(cell: number): 1 {
    const { scratch, time, ring, pool, movement, waiting, isBackward } = this;
    const { marks, log } = scratch;
    const { count, cells, directions, extras } = movement.hasIrregularWalks(cell)
      ? movement.stepsAt(cell, marks, isBackward)
      : movement.linksAt(cell, marks, isBackward);
    const crossed = this.timeOf(cell);
    let nextDue = Infinity;
    for (let step = 0; step < count; step++) {
      const next = cells[step]!;
      const mark = marks[next]!;
      if ((mark & this.otherBit) !== 0) this.touching = cell;
      if (mark < 0) continue;
      const due = crossed + this.stepTime(cell, next, extras[step]!);
      if (due > time) nextDue = Math.min(nextDue, due);
      else {
        if (directions[step] === LINK) scratch.linkedFrom.set(next, cell);
        const stamp = this.stamp | (directions[step]! & 3);
        enqueue(marks, pool, log.length, scratch.logEnd++, ring, time - this.perStep + mark, next, stamp);
        this.size++;
      }
    }
    if (nextDue < Infinity) {
      waiting.push(cell, nextDue);
      if (nextDue - crossed > 255) this.longWaits = (this.longWaits ?? new Map()).set(cell, crossed);
    }
    this.nextWait = waiting.size > 0 ? Math.min(waiting.keys[1]!, NEVER - 1) | 0 : NEVER;
    return 1;
  }

  /** The newest cell goes first, so that open ground is crossed in one run. */
  private stepOnward(budget: number): number {
    const { scratch, pool } = this;
    const { marks } = scratch;
    const toNext = scratch.log.length | 0;
    const ring = this.ring | 0;
    const perStep = this.perStep | 0;
    const otherBit = this.otherBit | 0;
    const width = this.width | 0;
    const height = this.height | 0;
    const signX = this.signX | 0;
    const signY = this.signY | 0;
    const stride = scratch.cells.stride | 0;
    const perStride = 1 / stride;
    const originX = this.x | 0;
    const originY = this.y | 0;
    const down = Math.imul(signY, stride);
    const stampX = this.stamp | (signX >>> 31);
    const stampY = this.stamp | 2 | (signY >>> 31);
    const { irregular } = scratch.cells;
    const irregularBits = this.movement.irregularBits | 0;
    // The two fronts try the axes in opposite orders, so that on open ground they run along the same route and meet.
    const swaps = this.isBackward ? -1 : 0;
    const toA = (swaps ? down : signX) | 0;
    const toB = (swaps ? signX : down) | 0;
    const stampA = (swaps ? stampY : stampX) | 0;
    const stampB = (swaps ? stampX : stampY) | 0;
    const base = this.time - perStep;
    const now = ring + (this.time & 255);
    const aside = ring + 256 + ((this.time + perStep) & 255);
    const back = ring + 512 + ((this.time + 2 * perStep) & 255);
    let logEnd = scratch.logEnd | 0;
    let left = budget | 0;
    for (let entry = pool[now]!; entry !== 0 && left > 0; entry = pool[now]!) {
      const cell = pool[entry]!;
      if (irregular !== undefined && (irregular[cell]! & irregularBits) !== 0 && entry !== this.listedEntry) {
        this.irregularEntry = entry;
        break;
      }
      pool[now] = pool[(entry + toNext) | 0]!;
      left--;
      const row = (cell * perStride) | 0;
      const x = Math.imul(cell - Math.imul(row, stride) - originX, signX);
      const y = Math.imul(row - originY, signY);
      // Each is -1 where the step makes progress. Strictly inside the box, both of the other steps lose some.
      const gainsX = ((x - width) & ~x) >> 31;
      const gainsY = ((y - height) & ~y) >> 31;
      const list = aside + ((back - aside) & gainsX & gainsY & ~(((x - 1) | (y - 1)) >> 31));
      pool[(entry + toNext) | 0] = pool[list]!;
      pool[list] = entry;
      const swapped = (gainsX ^ gainsY) & swaps;
      const a = marks[(cell + toA) | 0]! & (gainsX ^ swapped);
      const b = marks[(cell + toB) | 0]! & (gainsY ^ swapped);
      if (a > 0) enqueue(marks, pool, toNext, logEnd++, ring, base + a, cell + toA, stampA);
      if (b > 0) enqueue(marks, pool, toNext, logEnd++, ring, base + b, cell + toB, stampB);
      if (((a | b) & otherBit) === 0) continue;
      this.touching = cell;
      break;
    }
    scratch.logEnd = logEnd;
    return budget - left;
  }

  private stepAside(): void {
    const { scratch, pool } = this;
    const { marks } = scratch;
    const toNext = scratch.log.length | 0;
    const ring = this.ring | 0;
    const perStep = this.perStep | 0;
    const otherBit = this.otherBit | 0;
    const width = this.width | 0;
    const height = this.height | 0;
    const signX = this.signX | 0;
    const signY = this.signY | 0;
    const stride = scratch.cells.stride | 0;
    const perStride = 1 / stride;
    const originX = this.x | 0;
    const originY = this.y | 0;
    const down = Math.imul(signY, stride);
    const stampX = this.stamp | (signX >>> 31);
    const stampY = this.stamp | 2 | (signY >>> 31);
    const base = this.time - perStep;
    const now = ring + 256 + (this.time & 255);
    const back = ring + 512 + ((this.time + perStep) & 255);
    let logEnd = scratch.logEnd | 0;
    let next = pool[now]!;
    while (next !== 0) {
      const entry = next;
      const cell = pool[entry]!;
      next = pool[(entry + toNext) | 0]!;
      const row = (cell * perStride) | 0;
      const x = Math.imul(cell - Math.imul(row, stride) - originX, signX) - 1;
      const y = Math.imul(row - originY, signY) - 1;
      // Each is -1 where the step back loses progress, and so must wait.
      const losesX = ((x - width) & ~x) >> 31;
      const losesY = ((y - height) & ~y) >> 31;
      if ((losesX | losesY) !== 0) {
        pool[(entry + toNext) | 0] = pool[back]!;
        pool[back] = entry;
      }
      const a = marks[(cell + signX) | 0]!;
      const b = marks[(cell + down) | 0]!;
      const c = marks[(cell - signX) | 0]! & ~losesX;
      const d = marks[(cell - down) | 0]! & ~losesY;
      if (a > 0) enqueue(marks, pool, toNext, logEnd++, ring, base + a, cell + signX, stampX);
      if (b > 0) enqueue(marks, pool, toNext, logEnd++, ring, base + b, cell + down, stampY);
      if (c > 0) enqueue(marks, pool, toNext, logEnd++, ring, base + c, cell - signX, stampX ^ 1);
      if (d > 0) enqueue(marks, pool, toNext, logEnd++, ring, base + d, cell - down, stampY ^ 1);
      if (((a | b | c | d) & otherBit) === 0) continue;
      this.touching = cell;
      break;
    }
    pool[now] = next;
    scratch.logEnd = logEnd;
  }

  private stepBack(): void {
    const { scratch, pool } = this;
    const { marks } = scratch;
    const toNext = scratch.log.length | 0;
    const ring = this.ring | 0;
    const otherBit = this.otherBit | 0;
    const signX = this.signX | 0;
    const signY = this.signY | 0;
    const down = Math.imul(signY, scratch.cells.stride);
    const stampX = this.stamp | (-signX >>> 31);
    const stampY = this.stamp | 2 | (-signY >>> 31);
    const base = this.time - this.perStep;
    const now = ring + 512 + (this.time & 255);
    let logEnd = scratch.logEnd | 0;
    let entry = pool[now]!;
    while (entry !== 0) {
      const cell = pool[entry]!;
      entry = pool[(entry + toNext) | 0]!;
      const a = marks[(cell - signX) | 0]!;
      const b = marks[(cell - down) | 0]!;
      if (a > 0) enqueue(marks, pool, toNext, logEnd++, ring, base + a, cell - signX, stampX);
      if (b > 0) enqueue(marks, pool, toNext, logEnd++, ring, base + b, cell - down, stampY);
      if (((a | b) & otherBit) === 0) continue;
      this.touching = cell;
      break;
    }
    pool[now] = entry;
    scratch.logEnd = logEnd;
  }
}

/** Logs a cell whose mark is positive, and sets `bits` in that mark. Returns the log's new end. */
function logIfNew(marks: Int16Array, log: Int32Array, end: number, cell: number, mark: number, bits: number): number {
  const isNew = (0 - mark) >> 31;
  marks[cell] = mark | (isNew & bits);
  log[end] = cell;
  return (end - isNew) | 0;
}

/** Marks an unseen cell, logs it at `entry`, and pushes it on the bucket for `time`. */
function enqueue(
  marks: Int16Array,
  pool: Int32Array,
  toNext: number,
  entry: number,
  ring: number,
  time: number,
  cell: number,
  stamp: number,
): void {
  const bucket = (ring + (time & 255)) | 0;
  marks[cell] = stamp | ((time & 2047) << 2);
  pool[entry] = cell;
  pool[(entry + toNext) | 0] = pool[bucket]!;
  pool[bucket] = entry;
}
