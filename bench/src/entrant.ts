import { type Diagonals, Pathfinder, type Point } from '@gridquest/core';
import { type CostMap, gridOf, type Query } from './workloads.ts';

type Path = readonly Point[] | undefined;

/** Work outside the clock: it runs just before or after the timed call. */
export interface Solver {
  before?(): void;
  /** The timed call. It returns a way to read its path, start first, so that converting it is not timed. */
  solve(query: Query): (() => Path) | Promise<() => Path>;
}

/** A library in a race. */
export interface Entrant {
  readonly name: string;
  setUp(map: CostMap, diagonals: Diagonals): Solver | Promise<Solver>;
}

/** Our finder, after whatever `ready` does to it as part of its set-up. */
export function ours(name = 'gridquest', ready?: (finder: Pathfinder) => void): Entrant {
  return {
    name,
    setUp(map, diagonals) {
      const finder = new Pathfinder(gridOf(map), { diagonals });
      ready?.(finder);
      return {
        solve({ from, to }) {
          const { path } = finder.find(from, to);
          return () => path;
        },
      };
    },
  };
}
