// The weighted maps made into other worlds, and our finder for other kinds of unit.
import { Pathfinder, WALL } from '@gridquest/core';
import { type Entrant, solverOf } from './entrant.ts';
import { SEED } from './race.ts';
import { type CostMap, type Family, gridOf, makeMap, makeQueries, seededRandom } from './workloads.ts';

const THIN_WALLS = 1000;
const LINKS = 16;
const LINK_EXTRA = 5;

export const asHexes = (map: CostMap): CostMap => ({ ...map, hex: 'odd-r' });

export const wrapped = (map: CostMap): CostMap => ({ ...map, wrap: 'both' });

/** With thin walls between open cells, and links between random ones. Both work in both directions. */
export function withSteps(map: CostMap): CostMap {
  const { width, height, costs } = map;
  const random = seededRandom(SEED + 5);
  const steps = makeQueries(map, LINKS, SEED + 6).map((ends) => ({ ...ends, extra: LINK_EXTRA }));
  while (steps.length < LINKS + THIN_WALLS) {
    const from = { x: Math.floor(random() * (width - 1)), y: Math.floor(random() * (height - 1)) };
    const to = random() < 0.5 ? { ...from, x: from.x + 1 } : { ...from, y: from.y + 1 };
    if (costs[from.y * width + from.x] && costs[to.y * width + to.x]) steps.push({ from, to, extra: WALL });
  }
  return { ...map, steps: steps.flatMap((step) => [step, { ...step, from: step.to, to: step.from }]) };
}

/** The grid holds ten times each cost, and `costOf` turns that back. */
export const throughCostOf: Entrant = {
  name: '`costOf`',
  role: 'ours',
  setUp(map, diagonals) {
    const grid = gridOf({ ...map, costs: Array.from(map.costs, (cost) => 10 * cost) });
    return solverOf(new Pathfinder(grid, { diagonals, costOf: (cost) => cost / 10 }));
  },
};

/** A 512 × 512 map with room for a unit of 2 × 2. Gaps of one cell would shut it out, so those maps are drawn double. */
export function roomyMap(family: Family): CostMap {
  if (family === 'terrain' || family === 'noise') return makeMap(family, 512, SEED);
  const half = makeMap(family, 256, SEED);
  const costs = Uint8Array.from(
    { length: 512 * 512 },
    (_, cell) => half.costs[(cell >> 10) * 256 + ((cell % 512) >> 1)]!,
  );
  return { name: family, width: 512, height: 512, costs };
}

/** The map as a unit of 2 × 2 finds it: each cell takes the dearest of the four that begin there. */
export function eroded(map: CostMap): CostMap {
  const { width, height } = map;
  const costs = Uint8Array.from(map.costs, (_, cell) => {
    if (cell % width === width - 1 || cell >= width * (height - 1)) return 0;
    const under = [0, 1, width, width + 1].map((offset) => map.costs[cell + offset]!);
    return under.includes(0) ? 0 : Math.max(...under);
  });
  return { ...map, costs };
}

/** A unit of 2 × 2 on `map`, for a race on the eroded map. */
export function largeUnitOn(map: CostMap, name: string, ready?: (finder: Pathfinder) => void): Entrant {
  return {
    name,
    role: 'ours',
    setUp(_, diagonals) {
      const finder = new Pathfinder(gridOf(map), { diagonals, size: 2 });
      ready?.(finder);
      return solverOf(finder);
    },
  };
}
