import type { Work } from '../work.ts';
import { GoalTable, PAGE, PAGE_BITS, UNKNOWN_IN_16_BITS } from './goal-table.ts';
import { leastCosts, type Path, type Problem } from './problem.ts';
import { searchTicks } from './tick-search.ts';
import type { Traffic } from './traffic.ts';

/** A unit gives up its route after twice its length and this many ticks. */
const PATIENCE = 64;

/** Routes every unit through the traffic again, and searches for a whole new plan in which they keep to those routes. */
export function* spreadPlan(problem: Problem, traffic: Traffic, toll: number): Work<Path[] | undefined> {
  const { graph, goals } = problem;
  const least = leastCosts(problem);
  const scratch = new Float64Array(Math.ceil(graph.size / PAGE) * PAGE).fill(Infinity);
  const tables = [...problem.tables];
  for (const unit of [...goals.keys()].sort((a, b) => least[b]! - least[a]!)) {
    tables[unit] = yield* tableAlong(problem, unit, yield* traffic.reroute(unit, toll), scratch);
  }
  // Once a unit has been home, its route is no use for getting back there.
  const found = yield* searchTicks({ ...problem, tables }, (places, tick) => {
    for (let unit = 0; unit < places.length; unit++) {
      const isOverdue = tick > 2 * traffic.routes[unit]!.length + PATIENCE;
      if (isOverdue || places[unit] === goals[unit]) tables[unit] = problem.tables[unit]!;
    }
  });
  return typeof found === 'string' ? undefined : found;
}

/** A table that leads to the nearest node of a route, and then along it. `costs` is all `Infinity` before and after. */
function* tableAlong({ graph, tables }: Problem, unit: number, route: Path, costs: Float64Array): Work<GoalTable> {
  const nodes = [...route].reverse();
  nodes.forEach((node, at) => {
    const next = nodes[at - 1];
    costs[node] = next === undefined ? 0 : costs[next]! + graph.costs[graph.stepBetween(node, next)]!;
  });
  for (let at = 0; at < nodes.length; at++) {
    const node = nodes[at]!;
    for (let into = graph.firstInto[node]!; into < graph.firstInto[node + 1]!; into++) {
      const source = graph.sources[into]!;
      if (costs[source] !== Infinity || tables[unit]!.costFrom(source) === Infinity) continue;
      costs[source] = costs[node]! + graph.costs[graph.stepsInto[into]!]!;
      nodes.push(source);
    }
  }
  const pages = new Set<number>();
  let greatest = 0;
  for (const node of nodes) {
    pages.add(node >> PAGE_BITS);
    greatest = Math.max(greatest, costs[node]!);
  }
  const table = new GoalTable(costs, [...pages], graph.isWhole && greatest < UNKNOWN_IN_16_BITS, false);
  for (const node of nodes) costs[node] = Infinity;
  yield nodes.length >> 2;
  return table;
}
