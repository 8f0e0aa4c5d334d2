// Routes one unit through everyone else's timetable, by A* over the gaps between the stays on each node (Phillips and
// Likhachev, 2011). Only the cheapest arrival in each gap is kept. Where all ticks cost the same that is the earliest, and
// the search is exact. Elsewhere it may miss a route, which costs an improvement and never makes a plan wrong.
import { Heap } from '../from-path.ts';
import type { Work } from '../work.ts';
import type { GoalTable } from './goal-table.ts';
import type { Path, Problem } from './problem.ts';
import { NONE } from './step-graph.ts';
import { FOR_EVER, firstStayFrom, LAST, STAY, type Timetable, UNIT } from './timetable.ts';

/** A search gives up once it has made this many arrivals, or touched nodes with this many gaps. */
const MAX_ARRIVALS = 1 << 17;
const MAX_GAPS = 1 << 20;
const EXPANSIONS_PER_RUN = 2048;
/** Among equal totals, the arrival nearest to the goal goes first. */
const LEAST_GREED = 2 ** -20;

const SEARCHING = -2;

export class GapSearch {
  private readonly problem: Problem;
  private readonly timetable: Timetable;
  private readonly heap = new Heap();
  // Each arrival: on which node, before which of its stays, when, at what cost, and after which other arrival.
  private readonly nodes = new Int32Array(MAX_ARRIVALS);
  private readonly gaps = new Int32Array(MAX_ARRIVALS);
  private readonly ticks = new Int32Array(MAX_ARRIVALS);
  private readonly costs = new Float64Array(MAX_ARRIVALS);
  private readonly parents = new Int32Array(MAX_ARRIVALS);
  private arrivalCount = 0;
  /** The least cost of arriving in each gap. A node's gaps get their places here when a search first touches it. */
  private readonly least = new Float64Array(MAX_GAPS);
  private readonly firstGaps: Int32Array;
  private readonly touchedIn: Float64Array;
  private gapCount = 0;
  private searchCount = 0;
  private expansions = 0;
  private goal = 0;
  private bound = 0;
  private greed = 0;
  /** The first tick from which the goal is free for ever. */
  private goalFreeFrom = 0;

  constructor(problem: Problem, timetable: Timetable) {
    this.problem = problem;
    this.timetable = timetable;
    this.firstGaps = new Int32Array(problem.graph.size);
    this.touchedIn = new Float64Array(problem.graph.size);
  }

  /**
   * A path that costs at most `bound`, for a unit that is not in the timetable.
   * @param greed The path may cost this share more than the cheapest, which saves much searching.
   */
  *route(unit: number, bound: number, greed: number): Work<Path | undefined> {
    const { starts, goals, tables } = this.problem;
    const atGoal = this.timetable.stays[goals[unit]!]!;
    this.goal = goals[unit]!;
    this.goalFreeFrom = atGoal.length === 0 ? 0 : atGoal[atGoal.length - STAY + LAST]! + 1;
    this.bound = bound;
    this.greed = Math.max(greed, LEAST_GREED);
    this.searchCount++;
    this.arrivalCount = this.gapCount = this.heap.size = 0;
    this.arrive(starts[unit]!, 0, 0, 0, tables[unit]!.costFrom(starts[unit]!), NONE);
    for (;;) {
      this.expansions = 0;
      const end = this.run(tables[unit]!);
      yield 1 + this.expansions;
      if (end !== SEARCHING) return end === NONE ? undefined : this.pathTo(end);
    }
  }

  /** Returns the last arrival of a route, `NONE` if there is no route, or `SEARCHING`. */
  private run(table: GoalTable): number {
    const { heap, timetable } = this;
    const { graph } = this.problem;
    const { first, targets, costs, waits, diagonals } = graph;
    while (heap.size > 0) {
      if (this.expansions >= EXPANSIONS_PER_RUN) return SEARCHING;
      const arrival = heap.pop();
      const node = this.nodes[arrival]!;
      const gap = this.gaps[arrival]!;
      const cost = this.costs[arrival]!;
      if (cost > this.least[this.firstGaps[node]! + gap / STAY]!) continue;
      const here = timetable.stays[node]!;
      if (node === this.goal && gap === here.length) return arrival;
      this.expansions++;
      const soonest = this.ticks[arrival]! + 1;
      // It must be gone by the tick in which the next unit comes.
      const latest = gap < here.length ? here[gap]! : FOR_EVER;
      for (let step = first[node]!, end = first[node + 1]!; step < end; step++) {
        const to = targets[step]!;
        const left = table.costFrom(to);
        const costAtOnce = cost + costs[step]!;
        if (costAtOnce + left > this.bound) continue;
        const there = timetable.stays[to]!;
        for (let at = firstStayFrom(there, soonest); at <= there.length; at += STAY) {
          const opens = at === 0 ? 0 : there[at - STAY + LAST]! + 1;
          let tick = Math.max(soonest, opens);
          if (tick > latest || costAtOnce + (tick - soonest) * waits[node]! + left > this.bound) break;
          const isSwap = opens === latest && there[at - STAY + UNIT] === here[gap + UNIT];
          if (diagonals[step] === 1) while (this.isCrossed(node, to, tick)) tick++;
          if (isSwap || tick > latest || (at < there.length && tick >= there[at]!)) continue;
          this.arrive(to, at, tick, costAtOnce + (tick - soonest) * waits[node]!, left, arrival);
        }
      }
    }
    return NONE;
  }

  private arrive(node: number, gap: number, tick: number, cost: number, left: number, parent: number): void {
    const total = cost + Math.max(left, (this.goalFreeFrom - tick) * this.problem.graph.leastCost);
    if (total > this.bound || this.arrivalCount === MAX_ARRIVALS) return;
    if (this.touchedIn[node] !== this.searchCount) {
      const end = this.gapCount + this.timetable.stays[node]!.length / STAY + 1;
      if (end > MAX_GAPS) return;
      this.touchedIn[node] = this.searchCount;
      this.firstGaps[node] = this.gapCount;
      while (this.gapCount < end) this.least[this.gapCount++] = Infinity;
    }
    const place = this.firstGaps[node]! + gap / STAY;
    if (cost >= this.least[place]!) return;
    this.least[place] = cost;
    const arrival = this.arrivalCount++;
    this.nodes[arrival] = node;
    this.gaps[arrival] = gap;
    this.ticks[arrival] = tick;
    this.costs[arrival] = cost;
    this.parents[arrival] = parent;
    this.heap.push(arrival, total + left * this.greed);
  }

  private isCrossed(from: number, to: number, tick: number): boolean {
    const { graph } = this.problem;
    const one = graph.corner(from, to);
    const other = graph.corner(to, from);
    if (one === NONE || other === NONE) return false;
    return this.timetable.hasStep(one, other, tick) || this.timetable.hasStep(other, one, tick);
  }

  private pathTo(last: number): Path {
    const path = new Int32Array(this.ticks[last]! + 1);
    for (let arrival = last, tick = path.length - 1; arrival !== NONE; arrival = this.parents[arrival]!) {
      for (; tick >= this.ticks[arrival]!; tick--) path[tick] = this.nodes[arrival]!;
    }
    return path;
  }
}
