import { atMost, type Work } from '../game/work.ts';
import type { Point } from '../grid/point.ts';
import { caveCandidates } from './candidates.ts';
import type { Cave } from './cave.ts';
import { CaveSearch } from './cave-search.ts';
import { DistanceTable } from './distance-table.ts';
import { describeDig, type HuntSolution, tally } from './solution.ts';
import type { Dig } from './view.ts';

/** Starts from digging every candidate in turn and asks for ever fewer digs, so there is a strategy at any moment. */
export function* solveCave(cave: Cave, digs: readonly Dig[], maxSteps: number): Work<HuntSolution> {
  const set = yield* caveCandidates(cave, digs);
  const table = new DistanceTable(cave);
  const search = new CaveSearch(table);
  let best = set[0]!;
  let enough = set.length;
  let tooFew = Math.min(set.length - 1, 1);

  function* improve(): Work<void> {
    // Ranking takes a walk from every square, which a large cave cannot afford.
    const order = set.length > 2 && table.holdsAll ? yield* rankDigs(table, set) : set;
    best = order[0]!;
    while (enough > tooFew + 1) {
      const tried = enough - Math.max(1, (enough - tooFew) >> 2);
      const outcome = yield* search.firstDig(set, tried, order);
      if (typeof outcome === 'number') [best, enough] = [outcome, tried];
      else tooFew = tried;
    }
  }

  yield* atMost(maxSteps, improve());
  const distances = table.from(best);
  const counts = tally(set.map((square) => distances[square]!));
  return describeDig(cave.pointOf(best), counts, enough, enough === tooFew + 1);
}

/** What a sly treasure answers to a dig at `point`: past `maxSteps`, the hardest answer found so far. */
export function* slyCaveAnswer(cave: Cave, digs: readonly Dig[], point: Point, maxSteps: number): Work<number> {
  const set = yield* caveCandidates(cave, digs);
  const table = new DistanceTable(cave);
  const square = cave.squareOf(point);
  const groups = table.split(square, set);
  let hardest = groups[0]!;

  // A later group takes over only by needing more digs, so the order of the split settles ties.
  function* compare(): Work<void> {
    const search = new CaveSearch(table);
    let enough = 1;
    for (const group of groups) {
      for (; typeof (yield* search.firstDig(group, enough)) !== 'number'; enough++) hardest = group;
    }
  }

  yield* atMost(maxSteps, compare());
  return table.from(square)[hardest[0]!]!;
}

/** Every square, with those that leave the fewest candidates on average first. */
function* rankDigs(table: DistanceTable, set: readonly number[]): Work<number[]> {
  const totals: number[] = [];
  for (let square = 0; square < table.cave.count; square++) {
    totals.push(table.totalLeft(square, set));
    yield table.takeSteps();
  }
  return [...totals.keys()].sort((a, b) => totals[a]! - totals[b]!);
}
