// Answers `closest`, once it is known that no goal can be reached.
import { type Ends, ringWidth } from '../ends/ends.ts';
import type { Means } from '../jobs/job.ts';
import { LOOKS_PER_STEP, type Slices } from '../jobs/meter.ts';
import { AreaPlan } from '../planner.ts';
import type { Route } from '../query.ts';
import type { RouteQuestion } from '../question.ts';
import { Flood } from '../regions/flood.ts';
import type { Explorer } from './explorer.ts';

/** It searches towards this many rings of cells before it settles the matter by flooding from the start. */
const MOST_RINGS_TRIED = 3;

/**
 * The route to the reachable cell nearest a goal. It looks in ever wider rings round the goals, and gives up on that
 * once it has cost as much as flooding everywhere that the start can reach.
 * @param failed The flood that showed the goals to be out of reach, if one did.
 */
export function* approach(
  { meter }: Means,
  { within }: RouteQuestion,
  explorer: Explorer,
  ends: Ends,
  failed: Flood | undefined,
): Slices<Route> {
  let dry = failed;
  let least = within;
  let most = least + 1;
  for (let tried = 0; tried < MOST_RINGS_TRIED && (dry?.isBackward ?? true); tried++) {
    const mayReach = explorer.mayReach();
    const sealed = dry;
    const flood = explorer.flood(explorer.starts, false);
    let distance = Infinity;
    while (distance === Infinity && !flood.isDone) {
      const before = meter.used;
      const ring = yield* ends.between(least, most);
      distance = yield* ends.leastDistance(ring.filter((cell) => mayReach(cell) && !sealed?.has(cell)));
      if (distance < Infinity) break;
      yield* meter.run(flood, 1 + LOOKS_PER_STEP * (meter.used - before));
      [least, most] = [most, most + ringWidth(most - within)];
    }
    const outcome =
      distance < Infinity ? yield* explorer.routeOrProof(yield* ends.between(distance, distance), false) : flood;
    if (!(outcome instanceof Flood)) return outcome;
    dry = outcome;
  }
  if (!dry || dry.isBackward) {
    dry = explorer.flood(explorer.starts, false);
    yield* meter.run(dry);
  }
  return yield* routeToNearest(dry.cells, explorer, ends);
}

/** The same, among the cells that cost at most the question's budget. */
export function* approachWithinBudget(
  { loan, meter }: Means,
  { blocked, budget }: RouteQuestion,
  explorer: Explorer,
  ends: Ends,
): Slices<Route> {
  loan.giveBackScratch();
  const scratch = loan.borrow();
  const plan = new AreaPlan({ movement: loan.movement, scratch, blocked, origins: explorer.starts, ceiling: budget });
  yield* meter.run(plan);
  const { costs } = plan.choice;
  return yield* routeToNearest(
    scratch.seenCells.filter((cell) => costs[cell]! <= budget),
    explorer,
    ends,
  );
}

function* routeToNearest(reachable: Int32Array, explorer: Explorer, ends: Ends): Slices<Route> {
  const distance = yield* ends.leastDistance(reachable);
  return (yield* explorer.routeOrProof(yield* ends.between(distance, distance), false)) as Route;
}
