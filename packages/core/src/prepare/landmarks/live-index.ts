// Keeps landmark tables useful on a map that changes.
//
// Queries earn credit for the work that they do and save, and all upkeep is paid from that credit, a little in each query.
// So upkeep stays a small share of the time under any stream of edits, and no single call pays for a rebuild.
// Credit is counted in steps of filling a table.
//
// Upkeep is of two kinds. Mending makes a table sound again after a cell has got cheaper, and a table is not used until
// then. Refilling measures a table afresh, so that it learns of new walls.
//
// So the tables come to depend on how many queries were asked, which the routes must not. Once upkeep may have begun,
// every search's ties are broken in a fixed order. That takes time, so upkeep waits until the edits call for it.
import type { Help, RouteIndex, Trip } from '../../path/kernels/kernel.ts';
import type { Workspace } from '../../path/workspace.ts';
import { tableStepPrice } from '../effort.ts';
import { CHUNK } from '../numbers.ts';
import { FirstRouteKernel } from '../ties/first-route-kernel.ts';
import { Drift } from './drift.ts';
import type { LandmarkTable } from './landmark-table.ts';
import { guidedBy, isWorthGuiding, type Landmarks } from './landmarks.ts';
import { refilled } from './placing.ts';
import type { TableGuide } from './table-guide.ts';

/** The shares of the finder's expansions that go to mending tables, and to filling them afresh. */
const MENDING_SHARE = 0.1;
const REFILLING_SHARE = 0.03;
/** Both are cut to this while cheaper edits come before every query, and undo the work. */
const SHARE_UNDER_EDITS = 1 / 4;
/** The share of what a guided search saved that goes to mending. */
const SAVINGS_SHARE = 0.4;
/** The saving is a guess, so it never assumes that a plain search would have expanded over this many times the cells. */
const MOST_GAIN = 10;
/** For each cell of the grid: the credit to begin with, the most that can be saved up, and the debt at which guiding stops. */
const CREDIT = { first: 1 / 3, most: 2, mostDebt: 1 / 32 };
/** The most upkeep in one query, for each cell of the grid. A search in slices gets less, since it must fit in a frame. */
const MOST_AT_ONCE = { whole: 1 / 8, sliced: 1 / 64 };
/** An edit disturbs a larger share of a small grid, so the limits above count it as having this many cells. */
const LEAST_AREA = 128 * 128;
/** The first few tables bring most of the gain. Mending the others may take only this share of the finder's expansions. */
const URGENT_TABLES = 24;
const UNHURRIED_SHARE = 0.2;

export class LiveIndex implements RouteIndex {
  readonly isLive = true;
  readonly landmarks: Landmarks;
  /** All upkeep so far. */
  upkeep = 0;
  private readonly space: Workspace;
  private readonly drift: Drift;
  private readonly area: number;
  private mendingCredit: number;
  private refillingCredit = 0;
  /** How things stood after the last upkeep. */
  private last: { expansions: number; version: number; credit: number };
  /** How many queries in a row have come straight after an edit that made something cheaper. */
  private editedQueries = 0;
  private refilling: Generator<number, void> | undefined = undefined;
  private nextToRefill = 0;

  /** @param wasEdited The grid was edited while the tables were being filled. */
  constructor(space: Workspace, landmarks: Landmarks, wasEdited = false) {
    this.drift = wasEdited ? { isFar: true } : new Drift(space.pool.grid, space.movement.unit);
    this.space = space;
    this.landmarks = landmarks;
    this.area = Math.max(LEAST_AREA, space.movement.cells.bytes.length);
    this.mendingCredit = CREDIT.first * this.area;
    this.last = { expansions: space.expansions, version: space.movement.cells.version, credit: this.mendingCredit };
  }

  helpWith(trip: Trip): Help | undefined {
    // Whether the tables are sound depends on earlier queries, which must not decide whether a limit is reached.
    if (trip.isLimited || !isWorthGuiding(trip)) return undefined;
    if (!this.drift.isFar) {
      for (const table of this.landmarks.tables) table.skipEdits();
      return this.guidance(trip);
    }
    if (trip.isCurrent) this.keepUp((trip.canPause ? MOST_AT_ONCE.sliced : MOST_AT_ONCE.whole) * this.area);
    const guidance = this.mendingCredit < -CREDIT.mostDebt * this.area ? undefined : this.guidance(trip);
    let last: FirstRouteKernel | undefined;
    return {
      ...guidance,
      breakTies: (search, asked) => (last = new FirstRouteKernel(asked, search)),
      // A plain search would not have had to walk.
      onEnd: (cost, expansions, effort) => guidance?.onEnd?.(cost, expansions - last!.walked, effort),
    };
  }

  /** Makes every table sound, however long that takes. */
  mendAll(): void {
    for (const table of this.landmarks.tables) if (!table.isSound()) table.mend(Infinity);
  }

  private guidance(trip: Trip): Help | undefined {
    // The tables follow the grid, so they are no use on a copy from before an edit.
    if (!trip.isCurrent) return undefined;
    const sound = this.landmarks.tables.filter((table) => table.isSound());
    const guide = this.landmarks.guideFor(trip, sound);
    if (!guide) return undefined;
    const releases = guide.tables.map((table) => table.hold());
    const onEnd = (cost: number, expansions: number, effort: number): void => {
      for (const release of releases) release();
      this.account(expansions * gainOf(trip, guide, cost) - effort);
    };
    return { ...guidedBy(guide), onEnd };
  }

  /** Earns the credit for the work done since it last ran, and spends up to `most`. */
  private keepUp(most: number): void {
    const { space, last, area } = this;
    const { cells } = space.movement;
    const expansions = space.expansions - last.expansions;
    this.editedQueries = cells.lastCheaper > last.version ? this.editedQueries + 1 : 0;
    const worked = ((this.editedQueries > 1 ? SHARE_UNDER_EDITS : 1) * expansions) / tableStepPrice(space.movement);
    const credit = this.mendingCredit + MENDING_SHARE * worked;
    // While such edits keep coming, mending may never catch up. So it spends only new credit, and keeps its savings.
    const allowed = Math.min(most, credit, this.editedQueries > 1 ? credit - last.credit : Infinity);
    const mended = this.mend(allowed, UNHURRIED_SHARE * expansions);
    this.mendingCredit = Math.min(credit - mended, CREDIT.most * area);
    this.refillingCredit += REFILLING_SHARE * worked;
    // A refill runs a whole chunk at a time, so that much credit must be in hand.
    const filled = this.refill(Math.min(most - mended, this.refillingCredit - CHUNK));
    this.refillingCredit = Math.min(this.refillingCredit - filled, CHUNK + MOST_AT_ONCE.sliced * area);
    this.upkeep += mended + filled;
    this.last = { expansions: space.expansions, version: cells.version, credit: this.mendingCredit };
  }

  /** Credits what a guided search saved, or charges what it lost. */
  private account(effortSaved: number): void {
    const saved = effortSaved / tableStepPrice(this.space.movement);
    if (saved > 0) this.mendingCredit += SAVINGS_SHARE * saved;
    else if (this.drift.isFar) this.mendingCredit += saved;
  }

  /** Mends the tables in order, so that the first stay sound when credit is short. Returns the steps that it took. */
  private mend(most: number, mostUnhurried: number): number {
    const { tables } = this.landmarks;
    let spent = 0;
    for (let at = 0; at < tables.length; at++) {
      const left = (at < URGENT_TABLES ? most : Math.min(most, mostUnhurried)) - spent;
      if (left <= 0) break;
      if (!tables[at]!.isSound()) spent += tables[at]!.mend(left);
    }
    return spent;
  }

  /** Mending never raises a cell's ticks, so only a fresh table knows the walls and costs that edits have added. */
  private refill(most: number): number {
    const { tables } = this.landmarks;
    let spent = 0;
    while (spent < most) {
      if (!this.refilling && tables[this.nextToRefill]!.filledAt === this.space.movement.cells.version) break;
      this.refilling ??= this.refillNext(tables);
      const step = this.refilling.next();
      if (step.done) this.refilling = undefined;
      else spent += step.value;
    }
    return spent;
  }

  private *refillNext(tables: LandmarkTable[]): Generator<number, void> {
    const at = this.nextToRefill;
    tables[at] = yield* refilled(this.space.movement, this.landmarks.ticksPerCost, tables[at]!);
    this.nextToRefill = (at + 1) % tables.length;
  }
}

/** About how many times as many cells a plain search would have expanded to find a route of this cost. */
function gainOf({ starts }: Trip, guide: TableGuide, cost: number): number {
  if (cost === Infinity) return 1;
  // A search expands cells roughly in proportion to how far its estimate falls short.
  const shortfall = Math.max(cost - guide.toEnds(starts[0]!), Number.MIN_VALUE);
  return Math.max(1, Math.min((cost - guide.plainBound) / shortfall, MOST_GAIN));
}
