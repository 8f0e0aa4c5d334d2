import { counted, limited, type Work } from '../work.ts';
import { costOf, leastCosts, type Path, type Problem, sum } from './problem.ts';
import { Replanner } from './replanner.ts';
import { spreadPlan } from './spread-plan.ts';
import { Traffic } from './traffic.ts';

/** A stint of replanning is this many steps for each tick of each path. */
const STINT = 2;
const LEAST_STINT = 2000;
/** Replanning has stalled if a stint removes less than this share of the delay. */
const STALLED = 0.05;
/** Spreading the routes lengthens them, so it cannot beat a plan that is within this of the lower bound. */
const WORTH_SPREADING = 1.2;
/** No one toll suits every map, so they are tried in turn. */
const TOLLS = [0.25, 0.5, 0.125];
/** A search for a new plan is given up after the work of this many stints. */
const STINTS_PER_SPREAD = 20;
/** Costs within this share of each other differ only by rounding. */
const ROUNDING = 2 ** -40;

/**
 * Makes a plan cheaper, and ends only if it reaches the lower bound. Most of the work goes into replanning a few units
 * at a time. Where that stalls it tries a whole new plan, and waits twice as long after each one that is no better.
 * @param onCheaper The list that it is given changes afterwards.
 */
export function* refine(
  problem: Problem,
  first: Path[],
  onCheaper: (paths: readonly Path[], cost: number) => void,
): Work<void> {
  const lowerBound = sum(leastCosts(problem));
  const replanner = new Replanner(problem);
  let cost = costOf(problem, first);
  const takeStock = (): void => {
    const now = sum(replanner.costs);
    if (now >= cost - cost * ROUNDING) return;
    cost = now;
    onCheaper(replanner.paths, cost);
  };
  const isPerfect = (): boolean => cost <= lowerBound + lowerBound * ROUNDING;
  let traffic: Traffic | undefined;
  let spreads = 0;
  let patience = 1;

  yield* replanner.adopt(first);
  for (let stalls = 0; !isPerfect(); ) {
    const before = cost;
    const stint = LEAST_STINT + STINT * sum(replanner.paths.map((path) => path.length));
    for (const left = { steps: stint }; left.steps > 0 && !isPerfect(); ) {
      if (yield* counted(replanner.tryOnce(), left)) takeStock();
    }
    const hasStalled = before - cost < STALLED * (before - lowerBound) && cost > WORTH_SPREADING * lowerBound;
    if (!hasStalled || ++stalls < patience) continue;
    stalls = 0;
    traffic ??= new Traffic(problem);
    const toll = TOLLS[spreads++ % TOLLS.length]!;
    const spread = yield* limited(spreadPlan(problem, traffic, toll), STINTS_PER_SPREAD * stint);
    if (spread && costOf(problem, spread) < cost) {
      yield* replanner.adopt(spread);
      takeStock();
    } else patience *= 2;
  }
}
