import type { Diagonals } from '@gridquest/core';
import type { Ground } from '@gridquest/testing/crowd-referee';
import { stepsOn } from './referee.ts';
import type { CostMap } from './workloads.ts';

/** A map as the referee of crowds sees it, for units of one cell. It follows edits to the map's costs. */
export function groundOf(map: CostMap, diagonals: Diagonals): Ground {
  const { width, height, hex, wrap } = map;
  const forEachStep = stepsOn(map, diagonals);
  return {
    width,
    height,
    shape: { hex, wrap },
    under: (place) => [place],
    cost: ({ x, y }) => map.costs[y * width + x] || Infinity,
    stepCost(from, to) {
      let least = Infinity;
      forEachStep(from.y * width + from.x, (next, cost) => {
        if (next === to.y * width + to.x) least = Math.min(least, cost);
      });
      return least;
    },
  };
}
