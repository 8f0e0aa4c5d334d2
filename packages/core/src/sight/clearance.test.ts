import { expect, test } from 'vitest';
import { Grid, Pathfinder } from '../index.ts';
import { runs } from '../path/testing/arbitraries.ts';
import { keepsClear } from './clearance.ts';
import { onGround } from './ground.ts';
import { lineOfSight, smooth } from './index.ts';
import { referenceClearance, referencePathCost } from './testing/reference.ts';
import { at, drawWorld, gridOf } from './testing/worlds.ts';

const seeds = Array.from({ length: runs(60).numRuns }, (_, seed) => seed);
const RADII = [0.05, 0.2, 0.3, 0.4, 0.5];

test.each([false, true])('measures clearance as plain geometry does (hexes: %s)', (isHex) => {
  const counts = { true: 0, false: 0 };
  for (const seed of seeds) {
    const { world, finder, point } = drawWorld(seed, isHex);
    for (const ends of [0, 1, 2, 3].map(() => [point(), point()]).filter((ends) => lineOfSight(finder, ...ends))) {
      const room = referenceClearance(world, ...ends);
      for (const radius of RADII) {
        const isClear = onGround(finder, [], [], (ground) => keepsClear(ground, ...ends, radius));
        expect(isClear, `seed ${seed}, radius ${radius}`).toBe(room > radius - 1e-7);
        counts[isClear]++;
      }
    }
  }
  expect(Math.min(counts.true, counts.false)).toBeGreaterThan(seeds.length / 2);
});

test.each([false, true])('every new line keeps its radius, at no loss (hexes: %s)', (isHex) => {
  let newLines = 0;
  for (const seed of seeds) {
    const { world, finder, point } = drawWorld(seed, isHex);
    const { path } = finder.find(point(), point());
    if (!path) continue;
    const radius = RADII[seed % RADII.length];
    const result = smooth(finder, path, { radius });
    expect(result.cost).toBeLessThan(referencePathCost(world, path) + 1e-6);
    const places = result.path.map(({ x, y }) => path.findIndex((other) => other.x === x && other.y === y));
    for (let leg = 1; leg < places.length; leg++) {
      if (places[leg] === places[leg - 1] + 1) continue;
      newLines++;
      expect(referenceClearance(world, result.path[leg - 1], result.path[leg]), `seed ${seed}`).toBeGreaterThan(
        radius - 1e-7,
      );
    }
  }
  expect(newLines).toBeGreaterThan(seeds.length / 4);
});

test('a unit as wide as a corridor still gets one line along it', () => {
  const finder = new Pathfinder(gridOf(['#####', '.....', '#####']));
  expect(smooth(finder, finder.find(at(0, 1), at(4, 1)).path, { radius: 0.5 }).path).toEqual([at(0, 1), at(4, 1)]);
});

test('keeps its radius from blocked cells too', () => {
  const finder = new Pathfinder(new Grid(9, 3));
  const blocked = [at(2, 1)];
  const { path } = finder.find(at(0, 0), at(8, 1), { blocked });
  expect(smooth(finder, path, { blocked }).path).toHaveLength(2);
  expect(smooth(finder, path, { blocked, radius: 0.4 }).path.length).toBeGreaterThan(2);
});

test.each([-0.1, 0.6, Number.NaN, '0.4'])('refuses a radius of %j', (radius) => {
  expect(() => smooth(new Pathfinder(new Grid(1, 1)), [at(0, 0)], { radius })).toThrow('from 0 to 0.5');
});
