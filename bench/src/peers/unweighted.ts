// The libraries that know only floor and wall.

import type { Point } from '@gridquest/core';
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import PF from 'pathfinding';
import type { Entrant } from '../entrant.ts';

const pointsOf = (pairs: number[][]): Point[] => pairs.map(([x, y]) => ({ x: x!, y: y! }));

/** Eight-way under `no-walls`. It needs a fresh copy of its grid for each query, which is not timed. */
export const jumpPointFinder: Entrant = {
  name: 'PathFinding.js JPS',
  setUp({ width, height, costs }) {
    const rows = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => (costs[y * width + x] ? 0 : 1)),
    );
    const original = new PF.Grid(rows);
    const finder = PF.JumpPointFinder({
      diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
      heuristic: PF.Heuristic.octile,
    });
    let copy = original;
    return {
      before() {
        copy = original.clone();
      },
      solve({ from, to }) {
        const path = finder.findPath(from.x, from.y, to.x, to.y, copy);
        return () => pointsOf(path);
      },
    };
  },
};

/** Four-way. It returns only a route's corners, and filling in the cells between them is not timed. */
export const l1PathFinder: Entrant = {
  name: 'l1-path-finder',
  setUp({ width, height, costs }) {
    const walls = Uint8Array.from(costs, (cost) => (cost ? 0 : 1));
    const planner = createPlanner(ndarray(walls, [width, height], [1, width]));
    return {
      solve({ from, to }) {
        const corners: number[] = [];
        planner.search(from.x, from.y, to.x, to.y, corners);
        return () => {
          const pairs = Array.from({ length: corners.length / 2 }, (_, at) => corners.slice(2 * at, 2 * at + 2));
          const path = pointsOf(PF.Util.expandPath(pairs));
          return path[0]?.x === from.x && path[0].y === from.y ? path : path.reverse();
        };
      },
    };
  },
};

/** Runs a call of a library that narrates its work on the console. */
async function hushed<Result>(call: () => Promise<Result>): Promise<Result> {
  const { log } = console;
  console.log = () => {};
  try {
    return await call();
  } finally {
    console.log = log;
  }
}

/** In its default mode, WebAssembly at these sizes, which moves eight ways past any corner whatever it is asked. */
export const fastAstar: Entrant = {
  name: 'fast-astar',
  setUp: ({ width, height, costs }) =>
    hushed(async () => {
      const { Astar, Grid } = await import('fast-astar');
      const grid = new Grid({ col: width, row: height });
      for (let cell = 0; cell < costs.length; cell++) {
        if (!costs[cell]) grid.setWalkAt(cell % width, Math.floor(cell / width), false);
      }
      const finder = new Astar(grid);
      return {
        async solve({ from, to }) {
          const path = await hushed(() => finder.search([from.x, from.y], [to.x, to.y]));
          return () => (path ? pointsOf(path) : undefined);
        },
      };
    }),
};
