// Keeps landmark tables useful on a map that changes, out of the time that queries take or save.
//
// Queries earn credit, and all upkeep is paid from it, a little in each query. So no stream of edits can make the finder
// much slower than an unprepared one, and no call pays for a rebuild. Tables are mended in order, so when credit is
// short, the first few stay sound and the rest wait. With none sound, the plain search answers. All amounts are in
// expansions of a plain search.
import { EXHAUSTED, type Kernel, SEARCHING, type Trip } from '../../path/kernels/kernel.ts';
import type { RouteIndex, Workspace } from '../../path/workspace.ts';
import { GUIDED_EXPANSION, TABLE_STEP } from '../effort.ts';
import type { Guide, GuidedKernel } from './guide.ts';
import type { LandmarkTable } from './landmark-table.ts';
import { guidedKernel, isWorthGuiding, type Landmarks } from './landmarks.ts';
import { refilled } from './placing.ts';

/** The shares of the finder's expansions that go to mending tables, and to filling them afresh. */
const MENDING_SHARE = 0.07;
const REFILLING_SHARE = 0.04;
/** The share of what a guided search saved that goes to mending. */
const SAVINGS_SHARE = 0.4;
/** A guided search is never reckoned to have expanded fewer cells than a plain one by more than this factor. */
const MOST_GAIN_RECKONED = 4;
/** Limits on the credit, for each cell of the grid. Past the debt, guided searches stop until it is paid off. */
const CREDIT = { first: 1 / 2, most: 2, mostDebt: 1 / 8 };
/** The most upkeep in one query, for each cell of the grid. A search in slices has a frame to keep. */
const MOST_AT_ONCE = { whole: 1 / 4, sliced: 1 / 32 };

export class LiveIndex implements RouteIndex {
  readonly isLive = true;
  readonly version: number;
  readonly landmarks: Landmarks;
  /** All upkeep so far. */
  upkeep = 0;
  private readonly space: Workspace;
  private readonly area: number;
  private mendingCredit: number;
  private refillingCredit = 0;
  /** The finder's count of expansions when credit was last earned. */
  private counted: number;
  private refilling: Generator<number, void> | undefined = undefined;
  private nextToRefill = 0;

  constructor(space: Workspace, landmarks: Landmarks) {
    this.version = landmarks.version;
    this.space = space;
    this.landmarks = landmarks;
    this.area = space.movement.cells.bytes.length;
    this.mendingCredit = CREDIT.first * this.area;
    this.counted = space.expansions;
  }

  kernelFor(trip: Trip): Kernel | undefined {
    // The tables follow the grid, so they say nothing of a copy that edits have left behind.
    if (!trip.space.isCurrent || !isWorthGuiding(trip)) return undefined;
    this.earn();
    const most = (trip.canPause ? MOST_AT_ONCE.sliced : MOST_AT_ONCE.whole) * this.area;
    this.refill(most - this.mend(most));
    if (this.mendingCredit < -CREDIT.mostDebt * this.area) return undefined;
    const sound = this.landmarks.tables.filter((table) => table.isSound());
    const guide = this.landmarks.guideFor(trip, sound);
    if (!guide) return undefined;
    const release = guide.table.hold();
    return new CountedKernel(guidedKernel(trip, guide), (kernel, expansions) => {
      release();
      this.settle(guide, kernel, expansions);
    });
  }

  /** Makes every table sound, however long that takes. */
  mendAll(): void {
    for (const table of this.landmarks.tables) if (!table.isSound()) table.mend(Infinity);
  }

  private earn(): void {
    const expansions = this.space.expansions - this.counted;
    this.counted = this.space.expansions;
    this.mendingCredit = Math.min(this.mendingCredit + MENDING_SHARE * expansions, CREDIT.most * this.area);
    this.refillingCredit = Math.min(
      this.refillingCredit + REFILLING_SHARE * expansions,
      MOST_AT_ONCE.whole * this.area,
    );
  }

  /** Credits what a guided search saved, or charges what it lost. */
  private settle({ bound, plainBound }: Guide, { end, cost }: GuidedKernel, expansions: number): void {
    // A search expands cells roughly in proportion to how far its estimate falls short.
    const gain = end === EXHAUSTED ? 1 : (cost - plainBound) / Math.max(cost - bound, Number.MIN_VALUE);
    const saved = expansions * (Math.max(1, Math.min(gain, MOST_GAIN_RECKONED)) - GUIDED_EXPANSION);
    this.mendingCredit += saved > 0 ? SAVINGS_SHARE * saved : saved;
  }

  /** Returns what it spent. */
  private mend(most: number): number {
    const allowed = Math.min(most, this.mendingCredit);
    let spent = 0;
    for (const table of this.landmarks.tables) {
      if (spent >= allowed) break;
      if (!table.isSound()) spent += TABLE_STEP * table.mend((allowed - spent) / TABLE_STEP);
    }
    this.mendingCredit -= spent;
    this.upkeep += spent;
    return spent;
  }

  /** Mending never raises a cell's ticks, so only a fresh table knows the walls and costs that edits have added. */
  private refill(most: number): void {
    const { tables } = this.landmarks;
    let spent = 0;
    while (spent < Math.min(most, this.refillingCredit)) {
      if (!this.refilling && tables[this.nextToRefill]!.filledAt === this.space.movement.cells.version) break;
      this.refilling ??= this.refillNext(tables);
      const step = this.refilling.next();
      if (step.done) this.refilling = undefined;
      else spent += TABLE_STEP * step.value;
    }
    this.refillingCredit -= spent;
    this.upkeep += spent;
  }

  private *refillNext(tables: LandmarkTable[]): Generator<number, void> {
    const at = this.nextToRefill;
    tables[at] = yield* refilled(this.space.movement, this.landmarks.ticksPerCost, tables[at]!);
    this.nextToRefill = (at + 1) % tables.length;
  }
}

/** Runs a kernel, and reports its expansions when it ends. */
class CountedKernel implements Kernel {
  readonly noticesSealedEnds = false;
  readonly marksAllItReads = false;
  readonly startsFromEnds: boolean;
  private readonly kernel: GuidedKernel;
  private readonly onEnd: (kernel: GuidedKernel, expansions: number) => void;
  private expansions = 0;

  constructor(kernel: GuidedKernel, onEnd: (kernel: GuidedKernel, expansions: number) => void) {
    this.kernel = kernel;
    this.onEnd = onEnd;
    this.startsFromEnds = kernel.startsFromEnds === true;
  }

  get end(): number {
    return this.kernel.end;
  }

  run(budget: number): number {
    const expansions = this.kernel.run(budget);
    this.expansions += expansions;
    if (this.end !== SEARCHING) this.onEnd(this.kernel, this.expansions);
    return expansions;
  }

  trail(): number[] {
    return this.kernel.trail();
  }
}
