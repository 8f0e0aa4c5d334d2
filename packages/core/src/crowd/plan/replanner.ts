// Makes a plan cheaper by taking a few units out of it and routing them again, one after another, round all the rest:
// large neighbourhood search (Li and others, 2021). The plan is whole and valid between any two tries.

import type { Work } from '../work.ts';
import { GapSearch } from './gap-search.ts';
import { leastCosts, type Path, type Problem, sum } from './problem.ts';
import { NONE } from './step-graph.ts';
import { STAY, Timetable, UNIT } from './timetable.ts';

/** Small groups gain the most for their work. Now and then a large one undoes a knot that they cannot. */
const GROUP_SIZES = [1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 6, 10];
/** A group forms round the most delayed of this many units, drawn at random. */
const DRAWS = 3;
const WALKS = 10;
/** A group that is much delayed gains from routes that are short of perfect. They may keep this share of its delay. */
const GREED = 0.75;

export class Replanner {
  readonly paths: Path[];
  readonly costs: Float64Array;
  private readonly problem: Problem;
  private readonly least: Float64Array;
  private readonly timetable: Timetable;
  private readonly search: GapSearch;

  /** It has no plan until it is given one. */
  constructor(problem: Problem) {
    this.problem = problem;
    this.paths = [];
    this.costs = new Float64Array(problem.starts.length);
    this.least = leastCosts(problem);
    this.timetable = new Timetable(problem.graph.size);
    this.search = new GapSearch(problem, this.timetable);
  }

  *adopt(paths: readonly Path[]): Work<void> {
    this.timetable.clear();
    for (const [unit, path] of paths.entries()) {
      this.timetable.add(unit, path);
      this.keep(unit, path);
      yield path.length;
    }
  }

  /** True if the plan is now cheaper. A change that costs the same is kept too, as it may make room for a gain. */
  *tryOnce(): Work<boolean> {
    const { paths, costs, least, timetable } = this;
    const { graph } = this.problem;
    const group = this.chooseGroup();
    let spare = 0;
    let ticks = 0;
    for (const unit of group) {
      spare += costs[unit]! - least[unit]!;
      ticks += paths[unit]!.length;
      timetable.remove(paths[unit]!);
    }
    const greed = (GREED * spare) / (sum(group.map((unit) => least[unit]!)) || 1);
    const routed: Path[] = [];
    for (const unit of group) {
      const path = yield* this.search.route(unit, least[unit]! + spare, greed);
      if (!path) break;
      spare -= graph.costAlong(path) - least[unit]!;
      timetable.add(unit, path);
      routed.push(path);
    }
    yield ticks;
    if (routed.length === group.length) {
      for (const [at, unit] of group.entries()) this.keep(unit, routed[at]!);
      return spare > 0;
    }
    for (const path of routed) timetable.remove(path);
    for (const unit of group) timetable.add(unit, paths[unit]!);
    return false;
  }

  private keep(unit: number, path: Path): void {
    this.paths[unit] = path;
    this.costs[unit] = this.problem.graph.costAlong(path);
  }

  /** A delayed unit and some that are in its way, in the order in which to route them. */
  private chooseGroup(): number[] {
    const { paths, costs, least } = this;
    const { random } = this.problem;
    const delayOf = (unit: number): number => costs[unit]! - least[unit]!;
    let late = random(paths.length);
    for (let draws = 1; draws < DRAWS || (delayOf(late) <= 0 && draws < paths.length); draws++) {
      const other = random(paths.length);
      if (delayOf(other) > delayOf(late)) late = other;
    }
    const size = GROUP_SIZES[random(GROUP_SIZES.length)]!;
    const group = new Set([late]);
    if (random(2) === 0) this.addLastOverGoal(late, group, size);
    for (let walks = 0; walks < WALKS && group.size < size; walks++) {
      this.addMetOnTheWay([...group][random(group.size)]!, group, size);
    }
    const units = [...group];
    // Half of the time the delayed unit keeps first choice.
    for (let fixed = random(2), at = units.length - 1; at > fixed; at--) {
      const other = fixed + random(at + 1 - fixed);
      [units[at], units[other]] = [units[other]!, units[at]!];
    }
    return units;
  }

  /** A unit has not arrived for good until the last of the others has passed over its goal. */
  private addLastOverGoal(unit: number, group: Set<number>, size: number): void {
    const stays = this.timetable.stays[this.problem.goals[unit]!]!;
    const halfway = this.paths[unit]!.length / 2;
    for (let at = stays.length - STAY; at >= 0 && stays[at]! >= halfway && group.size < size; at -= STAY) {
      group.add(stays[at + UNIT]!);
    }
  }

  /** Walks straight for a unit's goal from some tick of its path, and adds those that it would run into. */
  private addMetOnTheWay(unit: number, group: Set<number>, size: number): void {
    const { timetable } = this;
    const { graph, tables, random } = this.problem;
    const table = tables[unit]!;
    let tick = random(2) === 0 ? 0 : random(this.paths[unit]!.length);
    for (let node = this.paths[unit]![tick]!; group.size < size; ) {
      let next = NONE;
      for (let step = graph.first[node]!, nearer = 0; step < graph.first[node + 1]!; step++) {
        const to = graph.targets[step]!;
        if (table.costFrom(to) < table.costFrom(node) && random(++nearer) === 0) next = to;
      }
      if (next === NONE) return;
      tick++;
      const met = timetable.unitAt(timetable.hasStep(next, node, tick) ? node : next, tick);
      if (met !== NONE) group.add(met);
      node = next;
    }
  }
}
