// Each library as its own manual would set it up for the trial.
import type * as Core from '@gridquest/core';
import { Pathfinder, type Point, type SearchOptions, WALL } from '@gridquest/core';
import EasyStar from 'easystarjs';
import { type CostMap, gridOf } from '../workloads.ts';
import { type Errand, KINDS, type Navigator } from './trial.ts';

/** Small enough that looking at the clock between slices keeps a tick near its budget. */
const STEPS_PER_SLICE = 1000;

function errandOf(search: ReturnType<Pathfinder['search']>): Errand {
  return {
    advance() {
      const result = search.advance(STEPS_PER_SLICE);
      return result && (result.path ?? null);
    },
    cancel: () => search.cancel(),
  };
}

/** One grid, and a finder with its own `costOf` for each kind of unit. */
export function gridquest(
  map: CostMap,
  options: SearchOptions,
  ready?: (finder: Pathfinder, kind: number) => void,
): Navigator {
  const grid = gridOf(map);
  const finders = KINDS.map((costOf) => new Pathfinder(grid, { diagonals: 'no-walls', costOf }));
  if (ready) finders.forEach(ready);
  return {
    setCost: (point, cost) => grid.setCost(point, cost || WALL),
    begin: (kind, { from, to }) => errandOf(finders[kind]!.search(from, to, options)),
  };
}

/** A grid for each kind of unit, which every version of Gridquest can do. */
export function baseline(core: typeof Core, { width, height, costs }: CostMap): Navigator {
  const finders = KINDS.map((costOf) => {
    const grid = core.Grid.from(width, height, (x, y) => costOf(costs[y * width + x]! || WALL));
    return new core.Pathfinder(grid, { diagonals: 'no-walls' });
  });
  return {
    setCost(point, cost) {
      for (const [kind, { grid }] of finders.entries()) grid.setCost(point, KINDS[kind]!(cost || WALL));
    },
    begin: (kind, { from, to }) => errandOf(finders[kind]!.search(from, to)),
  };
}

/** In its sliced mode, with one instance for each kind of unit over one array of tiles. */
export function easyStar({ width, height, costs }: CostMap): Navigator {
  const tiles = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => costs[y * width + x]!),
  );
  const openTiles = [...new Set(Array.from(costs))].filter((tile) => tile > 0);
  const finders = KINDS.map((costOf) => {
    const finder = new EasyStar.js();
    finder.setGrid(tiles);
    finder.setAcceptableTiles(openTiles);
    for (const tile of openTiles) finder.setTileCost(tile, costOf(tile));
    finder.enableDiagonals();
    finder.disableCornerCutting();
    finder.setIterationsPerCalculation(STEPS_PER_SLICE);
    return finder;
  });
  return {
    setCost({ x, y }, cost) {
      tiles[y]![x] = cost;
    },
    begin(kind, { from, to }) {
      const finder = finders[kind]!;
      let answer: Point[] | null | undefined;
      const id = withoutDelay(() =>
        finder.findPath(from.x, from.y, to.x, to.y, (path) => {
          answer = path;
        }),
      );
      return {
        advance() {
          withoutDelay(() => finder.calculate());
          return answer;
        },
        cancel: () => finder.cancelPath(id),
      };
    },
  };
}

/** EasyStar hands over each answer by a timer. Running that at once lets it use the rest of the tick, as we do. */
function withoutDelay<Result>(call: () => Result): Result {
  const { setTimeout } = globalThis;
  Object.assign(globalThis, { setTimeout: (callback: () => void) => callback() });
  try {
    return call();
  } finally {
    globalThis.setTimeout = setTimeout;
  }
}
