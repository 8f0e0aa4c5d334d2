// A* with a landmark's estimate, for any world and any number of ends, where no step is vastly dearer than another.
//
// Cells wait unsorted in a ring of bands, by cost plus estimate, and the newest goes first. A cell is expanded again if
// a cheaper route to it turns up, and the search goes on until its band has passed the best route found, so the order
// within a band affects only speed. Such a cell waits until the rest of its band has had a turn: on smooth ground,
// following up each small improvement at once would expand the same cells dozens of times.
import { LINK, ORIGIN } from '../../grid/directions.ts';
import { directionsFrom } from '../../grid/moves.ts';
import { BANDS, type Bands } from '../../path/kernels/bands.ts';
import { EXHAUSTED, SEARCHING, type Trip } from '../../path/kernels/kernel.ts';
import { WIDEST_FAN } from '../../path/movement/fans.ts';
import type { Movement } from '../../path/movement/movement.ts';
import { type Scratch, SETTLED } from '../../path/scratch.ts';
import { type Guide, GuidedEstimate, type GuidedKernel } from './guide.ts';

/** The list of cells that wait to be expanded again in the present band. It follows the ring's. */
const AGAIN = BANDS;
/** Bands are as narrow as lets the ring span a step there and back, between these limits. */
const BANDS_PER_LEAST_COST = { fewest: 2, most: 32 };
/** A route must beat another by more than the rounding in their sums, or ties would be expanded again and again. */
const CLEARLY_CHEAPER = 1 - 2 ** -48;
/** Up to this cost of a step, that margin is less than 1 on the longest route, so whole costs are compared exactly. */
const DEAREST_STEP = 2 ** 22;
/** The steps in a fan where there are no diagonals. */
const NARROW_FAN = 3;

export class GuidedBandKernel implements GuidedKernel {
  end: number = SEARCHING;
  cost: number = Infinity;
  readonly noticesSealedEnds = false;
  readonly marksAllItReads = false;
  readonly startsFromEnds: boolean;
  private readonly movement: Movement;
  private readonly scratch: Scratch;
  private readonly isBackward: boolean;
  private readonly estimate: GuidedEstimate;
  private readonly targets: ReadonlySet<number>;
  private readonly bandsPerCost: number;
  /** Where band 0 begins. */
  private readonly floor: number;
  private readonly bands: Bands;
  private waiting = 0;
  private band = 0;
  /** The target of the best route so far, and the band from which no route can beat it. */
  private reached: number = EXHAUSTED;
  private lastBand = Infinity;

  static serves({ movement }: Trip): boolean {
    const bands = bandsPerCost(movement) * movement.cells.leastCost();
    return bands >= BANDS_PER_LEAST_COST.fewest && movement.stepCostBound() <= DEAREST_STEP;
  }

  constructor({ movement, scratch }: Trip, guide: Guide) {
    const { origins, originCosts } = guide;
    this.movement = movement;
    this.scratch = scratch;
    this.bands = scratch.bands;
    this.bands.clear();
    this.startsFromEnds = guide.startsFromEnds;
    this.isBackward = guide.table.isBackward;
    this.estimate = new GuidedEstimate(movement, guide);
    this.targets = new Set(guide.targets);
    this.bandsPerCost = bandsPerCost(movement);
    const sums = origins.map((origin, at) => originCosts[at]! + this.estimate.at(origin));
    this.floor = sums.reduce((least, sum) => Math.min(least, sum));
    for (const [at, origin] of origins.entries()) this.enter(origin, originCosts[at]!, ORIGIN);
  }

  run(budget: number): number {
    const { bands } = this;
    const { firsts } = bands;
    const { marks } = this.scratch;
    let left = budget;
    while (left > 0 && this.waiting > 0 && this.band < this.lastBand) {
      const list = this.band & (BANDS - 1);
      const entry = firsts[list]!;
      if (entry === 0) {
        firsts[list] = firsts[AGAIN]!;
        if (firsts[AGAIN] === 0) this.band++;
        firsts[AGAIN] = 0;
        continue;
      }
      const { entries } = bands;
      const cell = entries[entry]!;
      firsts[list] = entries[entry + 1]!;
      entries[entry + 1] = bands.free;
      bands.free = entry;
      bands.freeCount++;
      this.waiting--;
      if (marks[cell]! < SETTLED) continue;
      this.expand(cell);
      left--;
    }
    if (this.waiting === 0 || this.band >= this.lastBand) this.end = this.reached;
    return budget - left;
  }

  trail(): number[] {
    const trail = this.scratch.cellsTo(this.end);
    return this.startsFromEnds ? trail.reverse() : trail;
  }

  private expand(cell: number): void {
    const { movement } = this;
    const { marks, keys } = this.scratch;
    const { cells, lengths, fans } = movement;
    const { bytes, wide, irregular } = cells;
    const entry = ~marks[cell]!;
    marks[cell]! += SETTLED;
    if (entry >= ORIGIN || (irregular !== undefined && irregular[cell] !== 0)) {
      this.expandByList(cell);
      return;
    }
    const stride = cells.stride | 0;
    const wallsAllowed = movement.wallsAllowed | 0;
    const shift = cells.hex === undefined ? 0 : cells.shiftAt((cell % stride) - 1, ((cell / stride) | 0) - 1);
    const fan = (shift << 6) | (entry << 3);
    const fanWidth = wallsAllowed < 0 ? NARROW_FAN : WIDEST_FAN;
    const allowed = cells.hex === undefined ? directionsFrom(marks, cell, stride, wallsAllowed) : -1;
    // A step backwards pays for the cell that it leaves, so this takes its offset away.
    const forwards = this.isBackward ? 0 : -1;
    const sofar = keys[cell]!;
    // A bit for each step whose cell is unseen or would get cheaper, gathered without a branch to mispredict.
    let better = 0;
    for (let turn = 0; turn < fanWidth; turn++) {
      const step = fans[fan | turn]!;
      const next = (cell + (step >> 9)) | 0;
      const entered = (cell + ((step >> 9) & forwards)) | 0;
      const mark = marks[next]!;
      const cost = sofar + (wide === undefined ? bytes[entered]! : wide[entered]!) * lengths[step & 7]!;
      const isCheaper = +(cost < keys[next]! * CLEARLY_CHEAPER);
      better |= ((((0 - mark) >>> 31) | ((mark >>> 31) & isCheaper)) & (allowed >> (step & 7))) << turn;
    }
    for (; better !== 0; better &= better - 1) {
      const step = fans[fan | (31 - Math.clz32(better & (0 - better)))]!;
      const entered = (cell + ((step >> 9) & forwards)) | 0;
      const cost = sofar + (wide === undefined ? bytes[entered]! : wide[entered]!) * lengths[step & 7]!;
      this.enter((cell + (step >> 9)) | 0, cost, step & 7);
    }
  }

  private expandByList(cell: number): void {
    const { marks, keys, linkedFrom } = this.scratch;
    const { count, cells, directions, costs } = this.movement.stepsAt(cell, marks, this.isBackward);
    for (let step = 0; step < count; step++) {
      const next = cells[step]!;
      const cost = keys[cell]! + costs[step]!;
      if (marks[next]! < 0 && cost >= keys[next]! * CLEARLY_CHEAPER) continue;
      if (this.enter(next, cost, directions[step]!) && directions[step] === LINK) linkedFrom.set(next, cell);
    }
  }

  /** Marks and queues a cell that has a new best cost. False if it was left as it was. */
  private enter(cell: number, cost: number, direction: number): boolean {
    const { scratch, band } = this;
    const { marks } = scratch;
    const mark = marks[cell]!;
    const estimate = this.estimate.at(cell);
    const exactly = (cost + estimate - this.floor) * this.bandsPerCost - band;
    // Only a forged table makes a sum fall. Expanding such cells just once keeps the search short.
    if (exactly <= -1 && mark < 0) return false;
    // Past the ring, as below a cliff, a cell's turn simply comes early.
    const ahead = exactly >= BANDS ? BANDS - 1 : exactly > 0 ? exactly | 0 : 0;
    if (mark > 0) scratch.log[scratch.logEnd++] = cell;
    marks[cell] = ~direction;
    scratch.keys[cell] = cost;
    if (estimate === 0 && cost < this.cost && this.targets.has(cell)) {
      this.reached = cell;
      this.cost = cost;
      this.lastBand = (cost * CLEARLY_CHEAPER - this.floor) * this.bandsPerCost;
    }
    this.bands.push(ahead === 0 && mark < SETTLED ? AGAIN : (band + ahead) & (BANDS - 1), cell);
    this.waiting++;
    return true;
  }
}

function bandsPerCost(movement: Movement): number {
  return Math.min(BANDS_PER_LEAST_COST.most / movement.cells.leastCost(), BANDS / (2 * movement.stepCostBound()));
}
