import { type Diagonals, Pathfinder, type Point } from '@gridquest/core';
import { type CostMap, gridOf, type Query } from './workloads.ts';

type Path = readonly Point[] | undefined;

/** A library that has been set up on one map. */
export interface Solver {
  /** Runs before each query, outside the clock. */
  before?(): void;
  /** The timed call. It returns a way to read its path, start first, so that converting it is not timed. */
  solve(query: Query): (() => Path) | Promise<() => Path>;
  /** For a solver in another process: the time of its last query by its own clock, which leaves out the messages. */
  lastMs?(): number;
  close?(): void;
}

/** A library in a race. */
export interface Entrant {
  readonly name: string;
  /** Only a peer, which is the default, counts towards a lead. A wrong answer from one of `ours` fails the race. */
  readonly role?: 'ours' | 'baseline' | 'native' | 'peer';
  /** The map that it runs and is judged on, where that differs from the race's. */
  reshape?(map: CostMap): CostMap;
  setUp(map: CostMap, diagonals: Diagonals): Solver | Promise<Solver>;
}

export function solverOf(finder: Pathfinder): Solver {
  return {
    solve({ from, to }) {
      const { path } = finder.find(from, to);
      return () => path;
    },
  };
}

/** Our finder, after whatever `ready` does to it as part of its set-up. */
export function ours(name = 'gridquest', ready?: (finder: Pathfinder) => void): Entrant {
  return {
    name,
    role: 'ours',
    setUp(map, diagonals) {
      const finder = new Pathfinder(gridOf(map), { diagonals });
      ready?.(finder);
      return solverOf(finder);
    },
  };
}
