import type { Task } from '../../base/task.ts';
import { Ends } from '../ends/ends.ts';
import type { Job, Means } from '../jobs/job.ts';
import { JobTask } from '../jobs/job-task.ts';
import type { Slices } from '../jobs/meter.ts';
import { PAST_ROUNDING } from '../kernels/kernel.ts';
import { Estimate } from '../movement/estimate.ts';
import type { PathResult, Route } from '../query.ts';
import type { RouteQuestion } from '../question.ts';
import { Flood } from '../regions/flood.ts';
import type { Workspace } from '../workspace.ts';
import { approach, approachWithinBudget } from './closest.ts';
import { Explorer } from './explorer.ts';
import { stillHolds } from './still-holds.ts';

/** With more goals than this, setting out from all of them may well take longer than finding the nearest. */
const MANY_GOALS = 16;
/** With many goals, the first budget tried covers the distance to the nearest, and this many steps more. */
const FIRST_DETOUR = 8;
/** The budget stops doubling once its area would hold about this many cells for each goal. */
const CELLS_PER_GOAL = 16;

/** The search behind `find`, `search` and `findAsync`. */
export function searchRoute(home: Workspace, question: RouteQuestion): Task<PathResult> {
  return new JobTask(home, question, (means) => new RouteJob(means, question));
}

/** Answers `find`: works out where the route may end, and has the explorer search for it. */
class RouteJob implements Job<PathResult> {
  private readonly means: Means;
  private readonly question: RouteQuestion;
  private readonly explorer: Explorer;
  private readonly ends: Ends;
  /** Every cell where the route may end. It stays empty if a search of the nearer goals gave the result. */
  private allEnds: readonly number[] = [];

  constructor(means: Means, question: RouteQuestion) {
    this.means = means;
    this.question = question;
    this.explorer = new Explorer(means, question);
    this.ends = new Ends(means.loan.movement, question, means.meter);
  }

  *run(): Slices<PathResult> {
    const { means, question, explorer, ends } = this;
    const { goals, budget, freeGoal, closest } = question;
    const hasBudget = budget < Infinity;
    // Whether a dearer route exists cannot be told within the budget, so it makes no difference to the answer.
    const failure = { status: hasBudget ? 'limit' : 'unreachable' } as const;
    if (explorer.starts.length === 0 || goals.length === 0) return failure;
    const near = hasBudget || goals.length > MANY_GOALS ? yield* this.findNearby() : undefined;
    if (near) return near;
    if (hasBudget) return closest ? partial(yield* approachWithinBudget(means, question, explorer, ends)) : failure;

    this.allEnds = yield* ends.inRange(explorer.starts);
    const mayReach = this.allEnds.some(explorer.mayReach());
    const outcome = mayReach ? yield* explorer.routeOrProof(this.allEnds, freeGoal) : undefined;
    if (outcome && !(outcome instanceof Flood)) return this.found(outcome, ends);
    return closest ? partial(yield* approach(means, question, explorer, ends, outcome)) : failure;
  }

  whenSpent(): PathResult {
    return { status: this.explorer.isHopeless && !this.question.closest ? 'unreachable' : 'limit' };
  }

  stillHolds(result: PathResult, version: number): boolean {
    const { home, space, meter } = this.means;
    if (meter.isSpent && result.status === 'limit') return true;
    const { question, allEnds: ends } = this;
    const { starts, seen } = this.explorer;
    const isInRange = (cell: number): boolean => this.ends.isInRange(cell);
    return stillHolds({ result, question, starts, ends, isInRange, seen, before: space.movement, version }, home);
  }

  /**
   * Searches within the budget, leaving out the goals that are too far away to be reached for that. With many goals it
   * tries smaller budgets first, since the nearest is probably close. With no budget it tries only those.
   */
  private *findNearby(): Slices<PathResult | undefined> {
    const { means, question, explorer } = this;
    const { goals, budget, within, freeGoal } = question;
    const { movement } = means.space;
    const fromStarts = new Estimate(movement, explorer.starts, true);
    const leastCost = movement.cells.leastCost();
    // A route stops this far short of its goal at most, or gets its last step free.
    const saved = 2 * leastCost * (within > 0 ? within + movement.unit.size : Number(freeGoal));
    const bounds = new Float64Array(goals.length);
    let nearest = Infinity;
    for (let at = 0; at < goals.length; at++) {
      bounds[at] = fromStarts.at(goals[at]!) - saved;
      nearest = Math.min(nearest, bounds[at]!);
    }
    const widest = goals.length > MANY_GOALS ? leastCost * Math.sqrt(CELLS_PER_GOAL * goals.length) : 0;
    for (let trial = Math.max(nearest, 0) + FIRST_DETOUR * leastCost + saved; ; trial *= 2) {
      const ceiling = trial < widest ? Math.min(trial, budget) : budget;
      if (ceiling === Infinity) return undefined;
      const near: number[] = [];
      for (let at = 0; at < goals.length; at++) if (bounds[at]! <= ceiling * PAST_ROUNDING) near.push(goals[at]!);
      const ends = new Ends(means.loan.movement, question, means.meter, near);
      const route = yield* explorer.routeWithin(yield* ends.inRange(explorer.starts), freeGoal, ceiling);
      if (route) return this.found(route, ends);
      if (ceiling === budget) return undefined;
    }
  }

  private found({ cost, path }: Route, ends: Ends): PathResult {
    const { goals, hasGoalList } = this.question;
    if (!hasGoalList) return { status: 'found', cost, path };
    const goal = ends.goalNear(this.means.space.movement.cells.cellAt(path.at(-1)!));
    return { status: 'found', cost, path, goalIndex: goals.indexOf(goal) };
  }
}

function partial({ cost, path }: Route): PathResult {
  return { status: 'partial', cost, path };
}
