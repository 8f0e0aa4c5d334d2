import { Grid, type Point, WALL } from '@gridquest/core';
import { LAND } from '../terrain.ts';
import type { World } from '../world.ts';
import { hills, scatter } from './noise.ts';

/** The land at each height, from the lowest up to the height given. Grass turns to forest where it is wet. */
const BANDS = [
  [0.38, '~'],
  [0.41, ','],
  [0.58, '.'],
  [0.65, 'n'],
  [1, '#'],
] as const;
const WET = 0.53;
const RIVER_CROSSING = 6;

function landAt(height: number, wetness: number): number {
  const [, symbol] = BANDS.find(([top]) => height <= top)!;
  return LAND[symbol === '.' && wetness > WET ? 'T' : symbol].cost;
}

function between(grid: Grid, start: Point, goal: Point): World {
  for (const end of [start, goal]) if (grid.getCost(end) === WALL) grid.setCost(end, LAND.n.cost);
  return { grid, start, ends: [goal], freeGoal: false };
}

export function continent(): World {
  const grid = Grid.from(512, 512, (x, y) => landAt(hills(x, y, 64, 3), hills(x, y, 32, 11)));
  return between(grid, { x: 190, y: 470 }, { x: 470, y: 48 });
}

export function hexWorld(): World {
  const [width, height] = [28, 20];
  // Small hills are steep, and would be mostly rock and water.
  const flattened = (x: number, y: number) => 0.22 + 0.53 * hills(x, y, 4, 8);
  const grid = Grid.from(width, height, (x, y) => landAt(flattened(x, y), hills(x, y, 4, 2)), {
    hex: 'odd-r',
    wrap: 'x',
  });
  // A river runs between two columns. Odd rows sit to the right, so their cells touch the next column three times.
  const bank = 13;
  for (let y = 0; y < height; y++) {
    for (const row of y % 2 ? [y - 1, y, y + 1] : [y]) {
      if (row < height) grid.setStep({ x: bank, y }, { x: bank + 1, y: row }, RIVER_CROSSING, { both: true });
    }
  }
  return between(grid, { x: 5, y: 13 }, { x: 21, y: 5 });
}

/** Rooms whose gaps are from one to four cells wide, so that each size of unit has a route of its own. */
export function ruins(): World {
  const room = 8;
  const isWall = (along: number, line: number, seed: number): boolean => {
    const stretch = Math.floor(along / room);
    const gap = 1 + Math.floor(scatter(stretch, line, seed) * 4);
    const first = 1 + Math.floor(scatter(stretch, line, seed + 1) * (room - gap));
    return along % room < first || along % room >= first + gap;
  };
  const grid = Grid.from(6 * room + 1, 4 * room + 1, (x, y) => {
    const isEdge = x % (6 * room) === 0 || y % (4 * room) === 0;
    return isEdge || (x % room === 0 && isWall(y, x, 1)) || (y % room === 0 && isWall(x, y, 5)) ? WALL : 1;
  });
  return between(grid, { x: 3, y: 27 }, { x: 43, y: 3 });
}
