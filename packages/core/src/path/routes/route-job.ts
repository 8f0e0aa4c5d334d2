import type { Task } from '../../base/task.ts';
import { Ends, ringWidth } from '../ends/ends.ts';
import { Job } from '../jobs/job.ts';
import { JobTask } from '../jobs/job-task.ts';
import { LOOKS_PER_STEP, type Meter, type Slices } from '../jobs/meter.ts';
import { SEARCHING } from '../jobs/runner.ts';
import type { Trip } from '../kernels/kernel.ts';
import type { Scratch } from '../memory/scratch.ts';
import { RoutePlan } from '../planner.ts';
import type { PathResult, Route } from '../query.ts';
import type { RouteQuestion } from '../question.ts';
import { Flood, race } from '../regions/flood.ts';
import { Regions } from '../regions/regions.ts';
import type { Workspace } from '../workspace.ts';
import { routeAlong } from './route.ts';
import { stillHolds } from './still-holds.ts';

/** A kernel that searches from the start alone gets this many expansions before anything looks at its ends. */
const HEAD_START = 128;
/** After that, a flood from the ends gets enough steps in each turn for a small room, and a share of the kernel's. */
const WATCH_STEPS = 16;
const WATCH_SHARE = 1 / 8;
/** A kernel that skips cells is done so much sooner that a larger share would slow it. */
const WATCH_SHARE_OF_SKIPPER = 1 / 64;
/** The planner may change to a kernel that needs watching, so it is asked again after this many expansions. */
const UNWATCHED_RUN = 2048;
/** `closest` searches towards this many rings of cells before it settles the matter by flooding from the start. */
const MOST_RINGS_TRIED = 3;

/** The search behind `find`, `search` and `findAsync`. */
export function searchRoute(home: Workspace, question: RouteQuestion): Task<PathResult> {
  return new JobTask(home, question, (space, meter) => new RouteJob(space, meter, question, home));
}

/** Answers `find`: works out where the route may end, and has a kernel search. */
class RouteJob extends Job<PathResult> {
  private readonly question: RouteQuestion;
  private readonly home: Workspace;
  private readonly starts: number[];
  private readonly ends: Ends;
  private readonly regions: Regions;
  private lastEnds: readonly number[] = [];
  /** Marks every cell that the result depends on, where that is known. */
  private seen: Scratch | undefined = undefined;
  /** The answer is known to be `'unreachable'`, and the steps still being taken only serve later queries. */
  private isHopeless = false;

  /** @param home The finder's workspace, of which `space` may be a copy. */
  constructor(space: Workspace, meter: Meter, question: RouteQuestion, home: Workspace) {
    super(space, meter);
    this.question = question;
    this.home = home;
    this.starts = question.starts.filter((start) => space.movement.cells.bytes[start] !== 0);
    // What earlier queries learnt saves steps, so with a limit on steps it would decide the answer.
    this.regions = question.maxExpansions < Infinity ? new Regions(space.movement) : space.kept.get(Regions);
    this.ends = new Ends(space.movement, question, meter);
  }

  *run(): Slices<PathResult> {
    const { question, starts } = this;
    if (starts.length === 0 || question.goals.length === 0) return { status: 'unreachable' };
    const ends = yield* this.ends.inRange(starts);
    const mayReach = ends.some(this.regions.mayReachFrom(starts, this.question.blocked));
    const outcome = mayReach ? yield* this.explore(ends, question.freeGoal) : undefined;
    if (outcome && !(outcome instanceof Flood)) return { status: 'found', cost: outcome.cost, path: outcome.path };
    if (!question.closest) return { status: 'unreachable' };
    const { cost, path } = yield* this.approach(outcome);
    return { status: 'partial', cost, path };
  }

  override whenSpent(): PathResult {
    return { status: this.isHopeless ? 'unreachable' : 'limit' };
  }

  override stillHolds(result: PathResult, now: Workspace, version: number): boolean {
    const { question, starts, lastEnds, seen } = this;
    const isInRange = (cell: number): boolean => this.ends.isInRange(cell);
    const before = this.space.movement;
    return stillHolds({ result, question, starts, ends: lastEnds, isInRange, seen, before, version }, now);
  }

  /** A cheapest route to any of the ends, or a flood that proves that there is none. */
  private *explore(ends: readonly number[], freeGoal: boolean): Slices<Route | Flood> {
    const { space, home, starts, meter } = this;
    const { movement } = space;
    const { blocked, fewestTurns, maxExpansions, closest } = this.question;
    this.giveBackAll();
    this.lastEnds = ends;
    const isEnd = ends.length > 1 ? new Set(ends) : undefined;
    const there = starts.find((start) => isEnd?.has(start) ?? start === ends[0]);
    if (there) return routeAlong(movement, [there], movement.cells.bytes);

    const scratch = this.borrow(blocked);
    const trip: Trip = {
      movement,
      scratch,
      blocked,
      kept: space.kept,
      starts,
      ends,
      freeGoal,
      fewestTurns,
      isLimited: maxExpansions < Infinity,
      canPause: space !== home,
      isCurrent: space.isCurrent,
    };
    const help = home.index?.helpWith?.(trip);
    const plan = new RoutePlan(trip, help);
    yield* meter.run(plan, HEAD_START);
    while (plan.end === SEARCHING && plan.noticesSealedEnds) yield* meter.run(plan, UNWATCHED_RUN);
    let dry = plan.end === SEARCHING ? yield* this.runWatched(plan, trip) : undefined;
    const route = plan.end > 0 ? routeAlong(movement, plan.choice.trail(), scratch.marks, freeGoal) : undefined;
    home.effort += plan.effort;
    help?.onEnd?.(route?.cost ?? Infinity, plan.expansions, plan.effort);
    if (route) {
      this.seen = plan.choice.marksAllItReads ? scratch : undefined;
      return route;
    }

    if (!dry) {
      this.isHopeless = !closest;
      this.giveBackAll();
      dry = (yield* race(meter, [this.flood(starts, false), this.flood(ends, true)]))!;
    }
    this.regions.learn(dry, blocked);
    this.seen = dry.scratch;
    return dry;
  }

  /** Runs a kernel beside a slower flood from the ends, and gives that flood if it runs dry first. */
  private *runWatched(plan: RoutePlan, { starts, ends, scratch }: Trip): Slices<Flood | undefined> {
    const flood = this.flood(ends, true);
    const share = plan.choice.marksAllItReads ? WATCH_SHARE : WATCH_SHARE_OF_SKIPPER;
    for (let turn = HEAD_START; plan.end === SEARCHING; turn += turn >> 1) {
      yield* this.meter.run(flood, WATCH_STEPS + Math.floor(turn * share));
      const hasMet = flood.news().some((cell) => scratch.marks[cell]! < 0);
      if (flood.isDone && !hasMet && !starts.some((cell) => flood.has(cell))) return flood;
      yield* this.meter.run(plan, hasMet || flood.isDone ? Infinity : turn);
    }
    return undefined;
  }

  /**
   * The route to the reachable cell nearest a goal. It looks in ever wider rings round the goals, and gives up on that
   * once it has cost as much as flooding everywhere that the start can reach.
   */
  private *approach(failed: Flood | undefined): Slices<Route> {
    const { ends, starts, meter } = this;
    let dry = failed;
    let least = this.question.within;
    let most = least + 1;
    for (let tried = 0; tried < MOST_RINGS_TRIED && (dry?.isBackward ?? true); tried++) {
      const mayReach = this.regions.mayReachFrom(starts, this.question.blocked);
      const sealed = dry;
      const flood = this.flood(starts, false);
      let distance = Infinity;
      while (distance === Infinity && !flood.isDone) {
        const before = meter.used;
        const ring = yield* ends.between(least, most);
        distance = yield* ends.leastDistance(ring.filter((cell) => mayReach(cell) && !sealed?.has(cell)));
        if (distance < Infinity) break;
        yield* meter.run(flood, 1 + LOOKS_PER_STEP * (meter.used - before));
        [least, most] = [most, most + ringWidth(most - this.question.within)];
      }
      const outcome = distance < Infinity ? yield* this.explore(yield* ends.between(distance, distance), false) : flood;
      if (!(outcome instanceof Flood)) return outcome;
      dry = outcome;
    }
    if (!dry || dry.isBackward) {
      dry = this.flood(starts, false);
      yield* meter.run(dry);
    }
    const distance = yield* ends.leastDistance(dry.cells);
    return (yield* this.explore(yield* ends.between(distance, distance), false)) as Route;
  }

  private flood(origins: readonly number[], isBackward: boolean): Flood {
    return new Flood(this.space.movement, this.borrow(this.question.blocked), origins, isBackward);
  }
}
