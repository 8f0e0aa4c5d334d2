import type { Work } from '../work.ts';
import type { Path, Problem } from './problem.ts';
import { Sets } from './sets.ts';
import { NONE } from './step-graph.ts';
import { searchTicks } from './tick-search.ts';

/**
 * Any plan at all. Units that can never meet are planned apart, so that a few with no solution are not lost among the
 * countless line-ups of the rest.
 */
export function* firstPlan(problem: Problem): Work<Path[] | 'unreachable' | 'limit'> {
  const { starts, goals, tables } = problem;
  const paths = new Array<Path>(starts.length);
  for (const units of yield* separateGroups(problem)) {
    const group = {
      ...problem,
      starts: Int32Array.from(units, (unit) => starts[unit]!),
      goals: Int32Array.from(units, (unit) => goals[unit]!),
      tables: units.map((unit) => tables[unit]!),
    };
    const found = yield* searchTicks(group);
    if (found === 'exhausted' && group.tables.every((table) => table.isComplete)) return 'unreachable';
    if (typeof found === 'string') return 'limit';
    for (const [at, unit] of units.entries()) paths[unit] = found[at]!;
  }
  return paths;
}

/** The units of each part of the map, the fewest first. */
function* separateGroups({ graph, starts }: Problem): Work<number[][]> {
  const parts = new Sets(graph.size);
  for (let node = 0; node < graph.size; node++) {
    for (let step = graph.first[node]!; step < graph.first[node + 1]!; step++) {
      parts.join(graph.targets[step]!, node);
      // Two diagonals may cross even where thin walls keep their ends apart.
      const corner = graph.diagonals[step] === 1 ? graph.corner(node, graph.targets[step]!) : NONE;
      if (corner !== NONE) parts.join(corner, node);
    }
    if (node % 1024 === 1023) yield 256;
  }
  const groups = new Map<number, number[]>();
  starts.forEach((start, unit) => {
    const part = parts.rootOf(start);
    if (!groups.has(part)) groups.set(part, []);
    groups.get(part)!.push(unit);
  });
  return [...groups.values()].sort((a, b) => a.length - b.length);
}
