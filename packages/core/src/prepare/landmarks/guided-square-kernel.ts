// A* with a landmark's estimate, tuned for plain squares with one start and one goal.
//
// Cells wait unsorted in a ring of bands, by cost plus estimate, and the newest goes first. A cell is expanded again if
// a cheaper route to it turns up, and the search goes on until its band has passed the best route found, so the order
// within a band affects only speed. Such a cell waits until the rest of its band has had a turn: on smooth ground,
// following up each small improvement at once would expand the same cells dozens of times.
import { ORIGIN, STEP_X, STEP_Y } from '../../grid/directions.ts';
import { directionsFrom } from '../../grid/moves.ts';
import { EXHAUSTED, isOnePair, SEARCHING, type Trip } from '../../path/kernels/kernel.ts';
import type { Movement } from '../../path/movement/movement.ts';
import { SETTLED } from '../../path/scratch.ts';
import { grown } from '../numbers.ts';
import type { Guide, GuidedKernel } from './guide.ts';

const RING = 4096;
/** Bands are as narrow as the ring allows, between these limits. */
const BANDS_PER_LEAST_COST = { fewest: 4, most: 32 };
const FIRST_ENTRIES = 2048;
/** A route must beat another by more than the rounding in their sums, or ties would be expanded again and again. */
const CLEARLY_CHEAPER = 1 - 2 ** -48;

export class GuidedSquareKernel implements GuidedKernel {
  end: number = SEARCHING;
  cost: number = Infinity;
  readonly noticesSealedEnds = false;
  readonly marksAllItReads = false;
  readonly startsFromEnds: boolean;
  private readonly trip: Trip;
  private readonly guide: Guide;
  private readonly ticks: Uint16Array;
  private readonly bandsPerCost: number;
  /** The first entry of each band, and last of the cells that wait to be expanded again in the present one. */
  private readonly ring = new Int32Array(RING + 1);
  /** Each entry is a cell and the next entry, in its band or among the free ones. Entry 0 ends a list. */
  private entries = new Int32Array(FIRST_ENTRIES);
  private entriesEnd = 4;
  private free = 0;
  private waiting = 1;
  /** Counted from the origin's estimate. */
  private band = 0;

  static serves(trip: Trip): boolean {
    const { movement } = trip;
    if (!isOnePair(trip) || !movement.isPlainSquare) return false;
    return bandsPerCost(movement) * movement.cells.leastCost() >= BANDS_PER_LEAST_COST.fewest;
  }

  constructor(trip: Trip, guide: Guide) {
    const { scratch, movement } = trip;
    const origin = guide.origins[0]!;
    this.trip = trip;
    this.guide = guide;
    this.ticks = guide.table.ticks;
    this.startsFromEnds = guide.startsFromEnds;
    this.bandsPerCost = bandsPerCost(movement);
    scratch.see(origin, ORIGIN);
    scratch.keys[origin] = 0;
    this.ring[0] = 2;
    this.entries[2] = origin;
  }

  run(budget: number): number {
    const { guide, ticks, ring, bandsPerCost } = this;
    const { movement, scratch } = this.trip;
    const { marks, keys, log } = scratch;
    const { wallsAllowed, lengths } = movement;
    const { stride, offsets, bytes, wide } = movement.cells;
    const { targetTicks, bound } = guide;
    const { isBackward } = guide.table;
    const target = guide.targets[0]!;
    const targetY = (target / stride) | 0;
    const targetX = target - targetY * stride;
    const perStride = 1 / stride;
    const bandsPerTick = bandsPerCost / guide.ticksPerCost;
    const bandsPerStep = bandsPerCost * movement.cells.leastCost();
    const savedByDiagonal = wallsAllowed < 0 ? 0 : 2 - movement.longestStep;
    const mask = RING - 1;
    const stepsX = STEP_X;
    const stepsY = STEP_Y;
    const settled = SETTLED;
    let { entries, entriesEnd, free, waiting, band } = this;
    let logEnd = scratch.logEnd;
    let lastBand = (this.cost * CLEARLY_CHEAPER - bound) * bandsPerCost;
    let left = budget;

    while (left > 0 && waiting > 0 && band < lastBand) {
      const entry = ring[band & mask]!;
      if (entry === 0) {
        ring[band & mask] = ring[RING]!;
        if (ring[RING] === 0) band++;
        ring[RING] = 0;
        continue;
      }
      const cell = entries[entry]!;
      ring[band & mask] = entries[entry + 1]!;
      entries[entry + 1] = free;
      free = entry;
      waiting--;
      const mark = marks[cell]!;
      if (mark < settled) continue;
      marks[cell] = mark + settled;
      left--;
      if (entriesEnd + 16 > entries.length) entries = grown(entries, 2 * entries.length);

      const sofar = keys[cell]!;
      const y = (cell * perStride) | 0;
      const across = cell - Math.imul(y, stride) - targetX;
      const down = y - targetY;
      // Every direction but the one back to the cell before.
      let open = directionsFrom(marks, cell, stride, wallsAllowed) & ~(1 << (~mark ^ 1));
      for (; open !== 0; open &= open - 1) {
        const direction = 31 - Math.clz32(open & -open);
        const next = cell + offsets[direction]!;
        const nextMark = marks[next]!;
        if (nextMark === 0) continue;
        const entered = isBackward ? cell : next;
        const cost = sofar + (wide === undefined ? bytes[entered]! : wide[entered]!) * lengths[direction]!;
        if (nextMark < 0 && cost >= keys[next]! * CLEARLY_CHEAPER) continue;

        // The greater of the two estimates, without a branch to mispredict.
        const nextAcross = Math.abs(across + stepsX[direction]!);
        const nextDown = Math.abs(down + stepsY[direction]!);
        const lesser = nextDown + ((nextAcross - nextDown) & ((nextAcross - nextDown) >> 31));
        const paid = (cost - bound) * bandsPerCost - band;
        const byDistance = (paid + (nextAcross + nextDown - savedByDiagonal * lesser) * bandsPerStep) | 0;
        const gain = ((paid + (ticks[next]! - targetTicks) * bandsPerTick) | 0) - byDistance;
        let ahead = byDistance + (gain & ~(gain >> 31));
        if ((ahead & mask) !== ahead) {
          // Only a forged table can lead outside the ring. Expanding such cells just once keeps the search short.
          if (nextMark < 0) continue;
          ahead = ahead < 0 ? 0 : mask;
        }

        if (nextMark > 0) log[logEnd++] = next;
        marks[next] = ~direction;
        keys[next] = cost;
        if (next === target) {
          this.cost = cost;
          lastBand = (cost * CLEARLY_CHEAPER - bound) * bandsPerCost;
        }
        let added = free;
        if (added !== 0) free = entries[added + 1]!;
        else {
          added = entriesEnd;
          entriesEnd += 2;
        }
        entries[added] = next;
        const list = ahead === 0 && nextMark < settled ? RING : (band + ahead) & mask;
        entries[added + 1] = ring[list]!;
        ring[list] = added;
        waiting++;
      }
    }

    if (waiting === 0 || band >= lastBand) this.end = this.cost < Infinity ? target : EXHAUSTED;
    this.entries = entries;
    this.entriesEnd = entriesEnd;
    this.free = free;
    this.waiting = waiting;
    this.band = band;
    scratch.logEnd = logEnd;
    return budget - left;
  }

  trail(): number[] {
    const trail = this.trip.scratch.cellsTo(this.end);
    return this.startsFromEnds ? trail.reverse() : trail;
  }
}

/** A step adds its own cost to a cell's sum, and to its estimate at most the cost of the step back. That must fit. */
function bandsPerCost(movement: Movement): number {
  return Math.min(BANDS_PER_LEAST_COST.most / movement.cells.leastCost(), (RING - 2) / (2 * movement.stepCostBound()));
}
