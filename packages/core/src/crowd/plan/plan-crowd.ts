import { GridquestError, show } from '../../base/error.ts';
import { checkChoice, checkOptionNames, readCount } from '../../base/options.ts';
import { type Seed, seededRandom } from '../../base/random.ts';
import { checkSteps, runInSlices } from '../../base/task.ts';
import { type AsyncOptions, checkFinder, type Pathfinder } from '../from-path.ts';
import { type CrowdPlan, type FoundPlan, Planning, type Request } from './planning.ts';
import { checkPlanSize } from './step-graph.ts';
import { readTrips, type Trip } from './trips.ts';

export interface PlanOptions {
  /** The same seed and options give the same plan, on every engine. */
  readonly seed?: Seed | undefined;
  /** How many steps of work go into making the first plan cheaper. A million take about half a second. The default is 0. */
  readonly refine?: number | undefined;
  /**
   * Stops after about this many steps of work in all, with the best plan so far or `'limit'`. Without it, the search for
   * a first plan gives up after 50 million.
   */
  readonly maxExpansions?: number | undefined;
}

export interface AsyncPlanOptions extends PlanOptions, AsyncOptions {
  /** Called with the first plan, and after each slice that made it cheaper. */
  readonly onPlan?: ((plan: FoundPlan) => void) | undefined;
}

const OPTIONS = ['seed', 'refine', 'maxExpansions'];
const ASYNC_OPTIONS = [...OPTIONS, 'signal', 'stepsPerSlice', 'pause', 'onEdit', 'onPlan'];
/** Some layouts have no solution and too many line-ups to prove it, and a call must still end. */
const SEARCH_STEPS = 50_000_000;

/**
 * Paths that take every unit to its goal, with no two on one cell, swapping cells or crossing on diagonals.
 * @throws `invalid-argument` if two trips share a start or a goal, and `too-large` past 1,048,576 open cells.
 * @example
 * const { paths, cost } = planCrowd(finder, [{ from: a, to: b }, { from: b, to: a }], { refine: 100_000 });
 */
export function planCrowd(finder: Pathfinder, trips: readonly Trip[], options: PlanOptions = {}): CrowdPlan {
  checkFinder(finder, 'planCrowd');
  checkOptionNames(options, OPTIONS);
  return new PlanTask(finder, trips, options).advance(Infinity)!;
}

/**
 * As {@link planCrowd} and with the same result, in slices between turns of the event loop. An edit to the grid starts
 * it again, unless `onEdit` is `'finish'`. To refine for a time, pass `refine: Infinity`, a `signal` and `onPlan`.
 */
export async function planCrowdAsync(
  finder: Pathfinder,
  trips: readonly Trip[],
  options: AsyncPlanOptions = {},
): Promise<CrowdPlan> {
  checkFinder(finder, 'planCrowdAsync');
  checkOptionNames(options, ASYNC_OPTIONS);
  const task = new PlanTask(finder, trips, options);
  // Even a plan of one slice must see an edit or an abort that comes straight after the call.
  await undefined;
  return runInSlices(task, options);
}

class PlanTask {
  private readonly finder: Pathfinder;
  private readonly request: Request;
  private readonly followsEdits: boolean;
  private readonly onPlan: ((plan: FoundPlan) => void) | undefined;
  private stepsLeft: number;
  private planning: Planning | undefined = undefined;
  /** The version of the cells that the planning copied. */
  private version = 0;
  private reported: CrowdPlan | undefined = undefined;

  constructor(finder: Pathfinder, trips: readonly Trip[], options: AsyncPlanOptions) {
    const { seed = 0, refine = 0, maxExpansions, onEdit = 'restart', onPlan, signal } = options;
    this.stepsLeft = readCount(maxExpansions ?? Infinity, 'maxExpansions');
    if (readCount(refine, 'refine') === Infinity && this.stepsLeft === Infinity && !signal) {
      throw new GridquestError(
        'conflicting-options',
        'refine: Infinity might never end. Give a number of steps or maxExpansions, or pass a signal to planCrowdAsync.',
      );
    }
    checkChoice(onEdit, 'onEdit', ['restart', 'finish']);
    if (onPlan !== undefined && typeof onPlan !== 'function') {
      throw new GridquestError('invalid-argument', `onPlan must be a function, not ${show(onPlan)}.`);
    }
    if (finder.size > 1) {
      throw new GridquestError(
        'invalid-argument',
        `A whole plan is for units of one cell, and this finder's size is ${finder.size}. Move large units with a Crowd.`,
      );
    }
    this.finder = finder;
    this.followsEdits = onEdit === 'restart';
    this.onPlan = onPlan;
    this.request = {
      trips: readTrips(finder.space.movement.cells, trips),
      random: seededRandom(seed, 'crowd plan'),
      searchSteps: maxExpansions ?? SEARCH_STEPS,
      refineSteps: refine,
    };
  }

  advance(steps: number): CrowdPlan | undefined {
    checkSteps(steps);
    if (!this.planning || this.isOutdated) this.planning = this.begin();
    const { planning, stepsLeft } = this;
    const { status } = planning.plan;
    let isDone = false;
    let used = 0;
    while (!isDone && used < Math.min(steps, stepsLeft)) {
      const { done, value } = planning.work.next();
      isDone = done === true;
      used += value ?? 0;
      if (this.onPlan && planning.plan.status !== status) break;
    }
    this.stepsLeft -= used;
    this.finder.space.expansions += Math.min(used, stepsLeft);
    if (this.onPlan && planning.plan.status === 'found' && planning.plan !== this.reported) {
      this.reported = planning.plan;
      this.onPlan(planning.plan);
    }
    return (isDone || this.stepsLeft <= 0) && !this.isOutdated ? { ...planning.plan } : undefined;
  }

  cancel(): void {
    this.planning = undefined;
  }

  private get isOutdated(): boolean {
    return this.followsEdits && this.version !== this.finder.space.movement.cells.version;
  }

  private begin(): Planning {
    const { movement } = this.finder.space;
    checkPlanSize(movement.cells);
    this.version = movement.cells.version;
    return new Planning(movement, this.request);
  }
}
