// Cheapest routes all crowd into the same aisles, and replanning a few units at a time cannot undo the jam. So each unit
// is given a route that pays tolls for the others' routes, after Chen and others (2024): for oncoming traffic, and for
// goals whose units will have parked by then. So aisles tend to become one-way. The routes are only advice to the search.
import { Heap } from '../from-path.ts';
import type { Work } from '../work.ts';
import { leastCosts, type Path, type Problem } from './problem.ts';
import { NONE } from './step-graph.ts';

/** Oncoming traffic matters this much less where there is room to pass. */
const IN_THE_OPEN = 0.05;
/** For passing a parked unit, as a multiple of the step's cost. */
const PARKED_IN_CORRIDOR = 2;
const PARKED_IN_THE_OPEN = 1;
/** Settles ties in favour of the node nearer to the goal. */
const GREED = 1.001;

export class Traffic {
  /** Each unit's route, which has no waits, or undefined before its first. */
  readonly routes: (Path | undefined)[];
  private readonly problem: Problem;
  /** For each step, how many routes take it the other way. */
  private readonly oncoming: Int32Array;
  /** The tick from which a unit is parked on each node. */
  private readonly parkedFrom: Float64Array;
  private readonly heap = new Heap();
  private readonly costs: Float64Array;
  private readonly ticks: Int32Array;
  private readonly parents: Int32Array;
  /** Twice the number of the last search that saw each node, and one more once it was expanded. */
  private readonly marks: Float64Array;
  private seen = 0;

  constructor(problem: Problem) {
    const { size, targets } = problem.graph;
    this.problem = problem;
    this.routes = Array.from(problem.starts, () => undefined);
    this.oncoming = new Int32Array(targets.length);
    this.parkedFrom = new Float64Array(size).fill(Infinity);
    for (const [unit, least] of leastCosts(problem).entries()) {
      this.parkedFrom[problem.goals[unit]!] = least / problem.graph.leastCost;
    }
    this.costs = new Float64Array(size);
    this.ticks = new Int32Array(size);
    this.parents = new Int32Array(size);
    this.marks = new Float64Array(size);
  }

  /** @param toll For each oncoming unit in a corridor, as a multiple of the step's cost. */
  *reroute(unit: number, toll: number): Work<Path> {
    const goal = this.problem.goals[unit]!;
    this.count(this.routes[unit], -1);
    this.parkedFrom[goal] = Infinity;
    yield* this.search(unit, toll);
    const route = new Int32Array(this.ticks[goal]! + 1);
    for (let node = goal; node !== NONE; node = this.parents[node]!) route[this.ticks[node]!] = node;
    this.routes[unit] = route;
    this.count(route, 1);
    this.parkedFrom[goal] = route.length;
    yield route.length;
    return route;
  }

  private *search(unit: number, toll: number): Work<void> {
    const { heap, costs, ticks, parents, marks, oncoming, parkedFrom } = this;
    const { graph, starts, goals, tables } = this.problem;
    const { first, targets } = graph;
    const isNarrow = (node: number): boolean => first[node + 1]! - first[node]! <= 2;
    this.seen += 2;
    const { seen } = this;
    const expanded = seen + 1;
    let node = starts[unit]!;
    costs[node] = ticks[node] = heap.size = 0;
    parents[node] = NONE;
    for (let expansions = 0; node !== goals[unit]; node = heap.pop()) {
      if (marks[node] === expanded) continue;
      marks[node] = expanded;
      const tick = ticks[node]! + 1;
      for (let step = first[node]!; step < first[node + 1]!; step++) {
        const to = targets[step]!;
        const left = tables[unit]!.costFrom(to);
        if (marks[to] === expanded || left === Infinity) continue;
        let tolls = toll * oncoming[step]! * (isNarrow(node) || isNarrow(to) ? 1 : IN_THE_OPEN);
        if (tick >= parkedFrom[to]!) tolls += isNarrow(to) ? PARKED_IN_CORRIDOR : PARKED_IN_THE_OPEN;
        const cost = costs[node]! + graph.costs[step]! * (1 + tolls);
        if (marks[to] === seen && cost >= costs[to]!) continue;
        marks[to] = seen;
        costs[to] = cost;
        ticks[to] = tick;
        parents[to] = node;
        heap.push(to, cost + GREED * left);
      }
      if (++expansions % 64 === 0) yield 64;
    }
  }

  private count(route: Path | undefined, change: 1 | -1): void {
    for (let tick = 1; route && tick < route.length; tick++) {
      const against = this.problem.graph.stepBetween(route[tick]!, route[tick - 1]!);
      if (against !== NONE) this.oncoming[against]! += change;
    }
  }
}
