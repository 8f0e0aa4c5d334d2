// A front that spreads over any world in rough order of key: band by band, in no order within a band.
//
// A cell that is expanded too early is simply expanded again when its cost improves, so the order affects only speed.
// No cell that is still waiting has a key below `floor`, and that is all that the proof of a route needs.
//
// A seen cell's mark is negative. Bits 0 to 3 hold the inverse of the direction by which the first front entered it, and
// bits 4 to 7 the second's. Bits 8 and 9 say which fronts have seen it, and 10 and 11 which have yet to expand it.
import { LINK, ORIGIN } from '../../../grid/directions.ts';
import { directionsFrom } from '../../../grid/moves.ts';
import type { Scratch } from '../../memory/scratch.ts';
import { WIDEST_FAN } from '../../movement/fans.ts';
import type { Movement } from '../../movement/movement.ts';
import { BANDS, Bands, LISTS_PER_FRONT } from '../../queues/bands.ts';
import type { FrontEstimate } from './front-estimate.ts';

const ENTRIES_STOCKED = 32;
/** Equal routes, summed in different orders, differ by about this much. Each would otherwise count as an improvement. */
const MARGIN = 1 - 2 ** -47;
const MOST_EXPANSIONS_PER_CELL = 1.5;

/** The mark of a cell that only the second front has seen. */
export const SECOND_FRONT_MARK: number = -0x8000 | 512;

export interface BandRules {
  /** 0 or 1: which half of the marks and the bands it uses. */
  readonly number: number;
  readonly isBackward: boolean;
  readonly estimate: FrontEstimate;
  /** From `bandWidth`. */
  readonly width: number;
}

export class BandFront {
  expansions = 0;
  /** How many cells it has seen. */
  size = 0;
  /** No waiting cell has a key below this. */
  floor: number;
  readonly firstFloor: number;
  /** A cell that the hot loop cannot expand. `advance` has counted it, and the caller expands it with `stepsAt` and `enter`. */
  handedBack = 0;
  private readonly number: number;
  readonly isBackward: boolean;
  /** A cost must fall below this share of itself to count as better. */
  readonly margin: number;
  /** The range of keys in one band. */
  readonly width: number;
  private readonly linkedFrom: Map<number, number>;
  private readonly movement: Movement;
  private readonly scratch: Scratch;
  private readonly bands: Bands;
  private readonly estimate: FrontEstimate;
  private readonly ring: number;
  private band = 0;
  private waiting = 0;

  constructor(movement: Movement, scratch: Scratch, rules: BandRules, origins: readonly number[]) {
    const { number, estimate } = rules;
    this.number = number;
    this.isBackward = rules.isBackward;
    this.margin = estimate.ahead.perStep === 0 ? 1 : MARGIN;
    this.linkedFrom = number === 0 ? scratch.linkedFrom : new Map();
    this.movement = movement;
    this.scratch = scratch;
    this.bands = scratch.parts.get(Bands);
    this.estimate = estimate;
    this.ring = number * LISTS_PER_FRONT;
    this.width = rules.width;
    this.floor = this.firstFloor = origins.reduce((least, cell) => Math.min(least, estimate.at(cell)), Infinity);
  }

  /** Whether it expands the same cells again and again, or goes round the ring for nothing while a vast extra is paid. */
  get isThrashing(): boolean {
    return this.expansions > MOST_EXPANSIONS_PER_CELL * this.size || this.band > BANDS * this.size;
  }

  hasSeen(cell: number): boolean {
    return (this.scratch.marks[cell]! & (256 << this.number)) !== 0;
  }

  /** The direction by which it entered a cell that it has seen, `ORIGIN` or `LINK`. */
  entryOf(cell: number): number {
    return (~this.scratch.marks[cell]! >> (4 * this.number)) & 15;
  }

  keyOf(cell: number, cost: number): number {
    return cost + this.estimate.at(cell);
  }

  /** Marks and queues a cell that has a new best cost. The caller stores that cost. */
  enter(cell: number, cost: number, entry: number, from: number): void {
    const { scratch, number } = this;
    const mark = scratch.marks[cell]!;
    const isNew = !this.hasSeen(cell);
    const waitingBit = 1024 << number;
    if (mark > 0) scratch.log[scratch.logEnd++] = cell;
    if (isNew) this.size++;
    if (entry === LINK) this.linkedFrom.set(cell, from);
    const others = Math.min(mark, 0) & ~(15 << (4 * number));
    scratch.marks[cell] = -0x8000 | others | (256 << number) | waitingBit | ((~entry & 15) << (4 * number));
    const later = Math.min(BANDS - 1, Math.max(0, (this.keyOf(cell, cost) - this.floor) / this.width)) | 0;
    const isAgain = later === 0 && !isNew && (mark & waitingBit) === 0;
    this.bands.push(this.ring + (isAgain ? BANDS : (this.band + later) % BANDS), cell);
    this.waiting++;
  }

  /** Moves on to a band that has a cell, if this one has none. False if no cell is waiting. */
  findBand(): boolean {
    const { ring } = this;
    const { firsts } = this.bands;
    if (this.waiting === 0) return false;
    let band = this.band;
    if (firsts[ring + (band % BANDS)] !== 0) return true;
    // Cells to be expanded again wait until the band is empty, so that one pass carries all of their improvements.
    firsts[ring + (band % BANDS)] = firsts[ring + BANDS]!;
    firsts[ring + BANDS] = 0;
    while (firsts[ring + (band % BANDS)] === 0) band++;
    this.band = band;
    this.floor = this.firstFloor + band * this.width;
    return true;
  }

  /** Adds the cells from `cell`, which is left out, back to an origin. */
  trailBack(from: number, trail: number[]): number[] {
    const { cells } = this.movement;
    for (let cell = from, entry = this.entryOf(cell); entry !== ORIGIN; entry = this.entryOf(cell)) {
      cell = entry === LINK ? this.linkedFrom.get(cell)! : cells.neighbour(cell, entry ^ 1);
      trail.push(cell);
    }
    return trail;
  }

  /**
   * Expands cells, and returns how many. It stops at a cell that it has `handedBack`.
   * @param floorLimit It goes on to later bands whose floor is below this, which saves a call for each small band.
   */
  advance(budget: number, floorLimit: number): number {
    if (this.bands.freeCount < WIDEST_FAN) this.bands.stock(ENTRIES_STOCKED + (this.waiting >> 2));
    const expansions = this.expandPlainCells(budget, floorLimit);
    if (this.handedBack !== 0) {
      const { cells } = this.movement;
      const { x, y } = cells.pointAt(this.handedBack);
      this.estimate.cover(cells.planeX(x, y), cells.planeY(x, y));
    }
    return expansions;
  }

  /**
   * The hot loop. V8 checks a value from an object on each use, unless arithmetic has been done on it.
   */
  private expandPlainCells(budget: number, floorLimit: number): number {
    const { scratch, movement, bands, estimate } = this;
    const { marks, costs, log } = scratch;
    const { firsts, entries } = bands;
    const { cells, fans } = movement;
    const { bytes, wide, irregular } = cells;
    const { gaps, guide } = estimate;
    const stride = cells.stride | 0;
    const perStride = 1 / stride;
    const shiftsRows = cells.shiftsRows | 0;
    const shiftsColumns = cells.shiftsColumns | 0;
    const shiftsEven = cells.shiftsEven | 0;
    const wallsAllowed = movement.wallsAllowed | 0;
    const irregularBits = movement.irregularBits | 0;
    const mindsCorners = wallsAllowed === 0 || wallsAllowed === 1;
    const isHex = (shiftsRows | shiftsColumns) !== 0;
    const needsPlace = guide === undefined || isHex;
    const fanLength = wallsAllowed < 0 ? 3 : 5;
    const slant = movement.longestStep - 1;
    const left = estimate.covered.left | 0;
    const right = estimate.covered.right | 0;
    const top = estimate.covered.top | 0;
    const bottom = estimate.covered.bottom | 0;
    const firstRow = estimate.firstRow | 0;
    const perWidth = 1 / this.width;
    const perAcross = estimate.share * estimate.ahead.perAcross;
    const perDown = estimate.share * estimate.ahead.perDown;
    const perLean = estimate.share * estimate.ahead.perLean;
    const capAhead = estimate.share * estimate.ahead.cap;
    const capBehind = estimate.share * estimate.behind.cap;
    const guideShare = +estimate.guideShare;
    const firstFloor = +this.firstFloor;
    const width = +this.width;
    const margin = +this.margin;
    const ring = this.ring | 0;
    // Masks a step's offset to give the cell that it pays for: the next one, or searching backwards, this one.
    const payMask = this.isBackward ? 0 : -1;
    const otherBit = 512 >> this.number;
    const waitingBit = 1024 << this.number;
    const entryShift = this.number << 2;
    const stamp = -0x8000 | (256 << this.number) | waitingBit | (15 << entryShift);
    // This many free entries means that none of this front's cells is waiting.
    const allFree = (bands.freeCount + this.waiting) | 0;
    let band = +this.band;
    let floor = +this.floor;
    let slot = band & 2047;
    let free = bands.free | 0;
    let freeCount = bands.freeCount | 0;
    let logEnd = scratch.logEnd | 0;
    let toGo = budget | 0;

    expanding: while (toGo > 0 && freeCount > 4 && freeCount < allFree) {
      const now = (ring + slot) | 0;
      const popped = firsts[now]!;
      if (popped === 0) {
        if (firsts[ring + 2048] !== 0 || floor + width >= floorLimit) break;
        floor = firstFloor + ++band * width;
        slot = (slot + 1) & 2047;
        continue;
      }
      const cell = entries[popped]!;
      firsts[now] = entries[popped | 1]!;
      entries[popped | 1] = free;
      free = popped;
      freeCount = (freeCount + 1) | 0;
      const mark = marks[cell]!;
      if ((mark & waitingBit) === 0) continue;
      marks[cell] = mark ^ waitingBit;
      toGo--;

      const entry = (~mark >> entryShift) & 15;
      let isSpecial = (entry & 8) | (mark & otherBit);
      if (irregular !== undefined) isSpecial |= irregular[cell]! & irregularBits;
      let fan = entry << 3;
      let planeX = 0;
      let planeY = 0;
      if (needsPlace) {
        planeY = (((cell * perStride) | 0) - 1) | 0;
        planeX = (cell - Math.imul(planeY + 1, stride) - 1) | 0;
        if (isHex) {
          const rowShift = shiftsRows & (planeY ^ shiftsEven);
          const columnShift = shiftsColumns & (planeX ^ shiftsEven);
          planeX = (planeX << shiftsRows) | rowShift;
          planeY = (planeY << shiftsColumns) | columnShift;
          fan |= (rowShift | columnShift) << 6;
        }
        isSpecial |= ((planeX - left) | (right - planeX) | (planeY - top) | (bottom - planeY)) >> 31;
      }
      if (isSpecial !== 0) {
        this.handedBack = cell;
        break;
      }

      const cost = costs[cell]!;
      const allowed = mindsCorners ? directionsFrom(marks, cell, stride, wallsAllowed) : 0;
      for (let at = fan, end = (fan + fanLength) | 0; at < end; at = (at + 1) | 0) {
        const step = fans[at]!;
        const next = (cell + (step >> 9)) | 0;
        const nextMark = marks[next]!;
        if (nextMark === 0 || (mindsCorners && ((allowed >> (step & 7)) & 1) === 0)) continue;
        if ((nextMark & otherBit) !== 0) {
          this.handedBack = cell;
          break expanding;
        }
        const paid = (cell + ((step >> 9) & payMask)) | 0;
        const nextCost = cost + (wide === undefined ? bytes[paid]! : wide[paid]!) * (1 + slant * ((step >> 2) & 1));
        if (nextMark < 0 && nextCost >= costs[next]! * margin) continue;
        const isNew = ~nextMark >>> 31;
        const isFresh = isNew | (nextMark & waitingBit);
        marks[next] = stamp ^ ((step & 7) << entryShift);
        costs[next] = nextCost;
        log[logEnd] = next;
        logEnd = (logEnd + isNew) | 0;

        let nextEstimate = 0;
        if (guide !== undefined) nextEstimate = guideShare * guide.differenceAt(next);
        else {
          const column = (planeX + ((step >> 3) & 7)) << 1;
          const row = (firstRow + planeY + ((step >> 6) & 7)) << 1;
          const aheadX = gaps[column]!;
          const behindX = gaps[column | 1]!;
          const aheadY = gaps[row]!;
          const behindY = gaps[row | 1]!;
          const aheadLean = Math.abs((aheadX - aheadY) | 0) | 0;
          const behindLean = Math.abs((behindX - behindY) | 0) | 0;
          nextEstimate =
            capAhead === Infinity
              ? perAcross * ((aheadX - behindX) | 0) +
                perDown * ((aheadY - behindY) | 0) +
                perLean * ((aheadLean - behindLean) | 0)
              : Math.min(capAhead, perAcross * aheadX + perDown * aheadY + perLean * aheadLean) -
                Math.min(capBehind, perAcross * behindX + perDown * behindY + perLean * behindLean);
        }
        // A key can fall under a one-way guide, or one from a forged index.
        const ahead = ((nextCost + nextEstimate - floor) * perWidth) | 0;
        const later = Math.min(2047, ahead & ~(ahead >> 31));
        const list = (ring + ((later | isFresh) === 0 ? 2048 : (slot + later) & 2047)) | 0;
        const pushed = free;
        free = entries[pushed | 1]!;
        freeCount = (freeCount - 1) | 0;
        entries[pushed] = next;
        entries[pushed | 1] = firsts[list]!;
        firsts[list] = pushed;
      }
    }

    this.waiting = allFree - freeCount;
    this.band = band;
    this.floor = floor;
    this.size += logEnd - scratch.logEnd;
    bands.free = free;
    bands.freeCount = freeCount;
    scratch.logEnd = logEnd;
    return budget - toGo;
  }
}
