import type { Means } from '../jobs/job.ts';
import type { Slices } from '../jobs/meter.ts';
import { SEARCHING } from '../jobs/runner.ts';
import { PAST_ROUNDING, type Trip } from '../kernels/kernel.ts';
import { memberTest } from '../member-test.ts';
import type { Scratch } from '../memory/scratch.ts';
import { CheapCells } from '../movement/cheap-cells.ts';
import type { Movement } from '../movement/movement.ts';
import { RoutePlan } from '../planner.ts';
import type { Route } from '../query.ts';
import type { RouteQuestion } from '../question.ts';
import { Flood, race } from '../regions/flood.ts';
import { Regions } from '../regions/regions.ts';
import { routeAlong } from './route.ts';

/** A kernel that searches from the start alone would not notice a walled-in goal. It runs by itself for this long. */
const HEAD_START = 128;
/** After that, a flood from the ends gets enough steps in each turn for a small room, and a share of the kernel's. */
const WATCH_STEPS = 16;
const WATCH_SHARE = 1 / 8;
/** A kernel that skips cells is done so much sooner that a larger share would slow it. */
const WATCH_SHARE_OF_SKIPPER = 1 / 64;
/** The planner may change to a kernel that needs watching, so it is asked again after this many expansions. */
const UNWATCHED_RUN = 2048;

/** A route, a flood that ran dry, or undefined if the kernel ran out of cells within the budget. */
type Outcome = Route | Flood | undefined;

/** Searches from one query's starts to a list of ends, and learns from the searches that find no route. */
export class Explorer {
  /** Those of the question's starts that are open. */
  readonly starts: number[];
  /** Marks every cell that the last outcome depends on, where that is known. */
  seen: Scratch | undefined = undefined;
  /** A search has shown that there is no route, and any steps still being taken only serve later queries. */
  isHopeless = false;
  private readonly means: Means;
  private readonly question: RouteQuestion;
  private readonly regions: Regions;

  constructor(means: Means, question: RouteQuestion) {
    const { movement, kept } = means.space;
    const { starts, maxExpansions, extras, closest } = question;
    this.means = means;
    this.question = question;
    this.starts = starts.filter((start) => means.loan.movement.isOpen(start));
    // What earlier queries learnt must never change an answer. With a limit on steps it could, by saving some. With extras
    // and `closest` it could too, since the kernel that is chosen depends on which extras have been read.
    const mayRemember = maxExpansions === Infinity && !(extras && closest);
    this.regions = mayRemember ? kept.get(Regions) : new Regions(movement);
  }

  /** A test that is false only for cells that are known to be out of reach. It is good until the next search. */
  mayReach(): (cell: number) => boolean {
    return this.regions.mayReachFrom(this.starts, this.question.blocked);
  }

  /** A cheapest route to any of the ends, or a flood that proves that there is none. */
  *routeOrProof(ends: readonly number[], freeGoal: boolean): Slices<Route | Flood> {
    const { loan, meter } = this.means;
    let outcome = yield* this.search(ends, freeGoal, Infinity);
    if (outcome === undefined) {
      this.isHopeless = true;
      loan.giveBackScratch();
      outcome = (yield* race(meter, [this.flood(this.starts, false), this.flood(ends, true)]))!;
    }
    if (outcome instanceof Flood) {
      if (!loan.movement.extraCells?.walled.length) this.regions.learn(outcome, this.question.blocked);
      this.seen = outcome.scratch;
    }
    return outcome;
  }

  /** A cheapest route to any of the ends, if one costs at most `budget`. */
  *routeWithin(ends: readonly number[], freeGoal: boolean, budget: number): Slices<Route | undefined> {
    const outcome = ends.length > 0 ? yield* this.search(ends, freeGoal, budget) : undefined;
    if (outcome && !(outcome instanceof Flood) && outcome.cost <= budget) return outcome;
    this.seen = undefined;
    return undefined;
  }

  flood(origins: readonly number[], isBackward: boolean): Flood {
    const { loan } = this.means;
    return new Flood(loan.movement, loan.borrow(), origins, isBackward);
  }

  private search(ends: readonly number[], freeGoal: boolean, budget: number): Slices<Outcome> {
    const { home, space, loan } = this.means;
    const cheap = loan.movement.extraCells || home.index?.helpWith ? undefined : space.kept.get(CheapCells).catchUp();
    if (cheap?.levelled && !cheap.mayMatter(this.starts, ends))
      return this.searchLevelled(cheap, ends, freeGoal, budget);
    return this.searchOn(loan.movement, space.kept, ends, freeGoal, budget);
  }

  /** Searches as if there were no cheap cells, and searches again only if they could have made a difference. */
  private *searchLevelled(
    cheap: CheapCells,
    ends: readonly number[],
    freeGoal: boolean,
    budget: number,
  ): Slices<Outcome> {
    const { space } = this.means;
    const outcome = yield* this.searchOn(cheap.levelled!.movement, cheap.levelled!.kept, ends, freeGoal, budget);
    const cost = outcome instanceof Flood ? Infinity : (outcome?.cost ?? budget);
    this.seen = undefined;
    // Cheaper cells cannot open a way where there is none.
    if (cost === Infinity || !cheap.mayMatter(this.starts, ends, cost)) return outcome;
    return yield* this.searchOn(space.movement, space.kept, ends, freeGoal, budget);
  }

  private *searchOn(
    movement: Movement,
    kept: Trip['kept'],
    ends: readonly number[],
    freeGoal: boolean,
    budget: number,
  ): Slices<Outcome> {
    const { home, space, loan, meter } = this.means;
    const { cells, extraCells } = movement;
    const { starts } = this;
    const { blocked, fewestTurns, straight, maxExpansions } = this.question;
    loan.giveBackScratch();
    this.seen = undefined;
    const there = starts.find(memberTest(ends));
    if (there) return routeAlong(movement, [there], cells.bytes);

    const scratch = loan.borrow(movement);
    if (extraCells) for (const cell of [...starts, ...ends]) extraCells.fillAround(cell);
    // Kernels charge something even for a free goal.
    const waived = freeGoal ? ends.reduce((most, end) => Math.max(most, cells.cost(end)), 0) * movement.longestStep : 0;
    const trip: Trip = {
      movement,
      scratch,
      blocked,
      kept,
      starts,
      ends,
      freeGoal,
      ceiling: (budget + waived) * PAST_ROUNDING,
      ties: fewestTurns ? 'fewestTurns' : straight ? 'straight' : undefined,
      isLimited: maxExpansions < Infinity,
      canPause: space !== home,
      isCurrent: space.isCurrent,
    };
    const help = home.index?.helpWith?.(trip);
    const plan = new RoutePlan(trip, help);
    yield* meter.run(plan, HEAD_START);
    while (plan.end === SEARCHING && plan.noticesSealedEnds) yield* meter.run(plan, UNWATCHED_RUN);
    const dry = plan.end === SEARCHING ? yield* this.runWatched(plan, trip) : undefined;
    const route = plan.end > 0 ? routeAlong(movement, plan.choice.trail(), scratch.marks, freeGoal) : undefined;
    home.effort += plan.effort;
    help?.onEnd?.(route?.cost ?? Infinity, plan.expansions, plan.effort);
    if (route && plan.choice.marksAllItReads) this.seen = scratch;
    return route ?? dry;
  }

  /** Runs a kernel beside a slower flood from the ends, and gives that flood if it runs dry first. */
  private *runWatched(plan: RoutePlan, { starts, ends, scratch }: Trip): Slices<Flood | undefined> {
    const flood = this.flood(ends, true);
    const share = plan.choice.marksAllItReads ? WATCH_SHARE : WATCH_SHARE_OF_SKIPPER;
    for (let turn = HEAD_START; plan.end === SEARCHING; turn += turn >> 1) {
      yield* this.means.meter.run(flood, WATCH_STEPS + Math.floor(turn * share));
      const hasMet = flood.news().some((cell) => scratch.marks[cell]! < 0);
      if (flood.isDone && !hasMet && !starts.some((cell) => flood.has(cell))) return flood;
      yield* this.means.meter.run(plan, hasMet || flood.isDone ? Infinity : turn);
    }
    return undefined;
  }
}
