import type { Random } from '../../base/random.ts';
import type { GoalTable } from './goal-table.ts';
import type { StepGraph } from './step-graph.ts';

/** What is to be planned. Units are numbered from 0. */
export interface Problem {
  readonly graph: StepGraph;
  readonly starts: Int32Array;
  readonly goals: Int32Array;
  readonly tables: readonly GoalTable[];
  readonly random: Random;
}

/** A unit's node at each tick, until it arrives for good. A path is never changed once it is made. */
export type Path = Int32Array;

/** What each unit's cheapest route would cost with nobody in its way. */
export function leastCosts({ starts, tables }: Problem): Float64Array {
  return Float64Array.from(tables, (table, unit) => table.costFrom(starts[unit]!));
}

export function costOf({ graph }: Problem, paths: readonly Path[]): number {
  return sum(paths.map((path) => graph.costAlong(path)));
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}
