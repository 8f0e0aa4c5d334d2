// Grid Engine's headless mode. Its bundle imports Phaser, which needs a browser, though this mode uses none of it.
import { register } from 'node:module';
import type { Point } from '@gridquest/core';
import type { CostMap, Query } from '../workloads.ts';

const NO_PHASER = `export const resolve = (name, context, next) =>
  name === 'phaser' ? { url: 'data:text/javascript,export const Tilemaps = {}', shortCircuit: true } : next(name, context);`;
register(`data:text/javascript,${encodeURIComponent(NO_PHASER)}`);
const { ArrayTilemap, CollisionStrategy, GridEngineHeadless, NoPathFoundStrategy, PathBlockedStrategy } = await import(
  'grid-engine'
);

/** A unit walks one cell a second, which is our tick, and the engine is updated in frames of this many milliseconds. */
const FRAME_MS = 250;

export const GRID_ENGINE_STRATEGIES = {
  'wait when blocked': {
    pathBlockedStrategy: PathBlockedStrategy.WAIT,
    noPathFoundStrategy: NoPathFoundStrategy.RETRY,
  },
  'retry when blocked': {
    pathBlockedStrategy: PathBlockedStrategy.RETRY,
    noPathFoundStrategy: NoPathFoundStrategy.RETRY,
  },
  'retry, and go as close as it can': {
    pathBlockedStrategy: PathBlockedStrategy.RETRY,
    noPathFoundStrategy: NoPathFoundStrategy.CLOSEST_REACHABLE,
  },
};

/** Gives a function that runs one tick and returns where the units are. */
export function gridEngine(
  { width, height, costs }: CostMap,
  trips: readonly Query[],
  strategy: keyof typeof GRID_ENGINE_STRATEGIES,
): () => Point[] {
  const data = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => +!costs[y * width + x]),
  );
  const engine = new GridEngineHeadless(false);
  engine.create(new ArrayTilemap({ ground: { data } }), {
    characters: trips.map(({ from }, at) => ({ id: `${at}`, startPosition: from, speed: 1 })),
    // As in a crowd, a unit may enter a cell that another is leaving.
    characterCollisionStrategy: CollisionStrategy.BLOCK_ONE_TILE_AHEAD,
  });
  let time = 0;
  return () => {
    for (const [at, { to }] of trips.entries()) {
      // A game would give the order again to a unit that has stopped short.
      const { x, y } = engine.getPosition(`${at}`);
      const hasStoppedShort = engine.getMovement(`${at}`).type === 'None' && (x !== to.x || y !== to.y);
      if (hasStoppedShort) engine.moveTo(`${at}`, to, GRID_ENGINE_STRATEGIES[strategy]);
    }
    for (const end = time + 1000; time < end; time += FRAME_MS) engine.update(time + FRAME_MS, FRAME_MS);
    return trips.map((_, at) => engine.getPosition(`${at}`));
  };
}
