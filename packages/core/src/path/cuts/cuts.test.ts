import { expect, test } from 'vitest';
import { cuts, Grid, Pathfinder, WALL } from '../../index.ts';
import { forMixtures } from '../testing/mixtures.ts';
import { World } from '../testing/world.ts';

const at = (x, y) => ({ x, y });
const finderOn = (lines, unit = {}) =>
  new Pathfinder(
    Grid.fromTiles(
      lines.map((line) => [...line]),
      { '.': 1, '#': WALL },
    ),
    unit,
  );

function hasRoute(world, start, goals) {
  const costs = world.leastCosts([start]);
  return goals.some(({ x, y }) => costs[y][x] < Infinity);
}

test('gives the cells where building a wall really strands a start, in random mixtures', () => {
  let between = 0;
  forMixtures(
    150,
    (mixture) => {
      const { world, finder } = mixture;
      if (world.size > 1) return;
      // More walls make more narrow places.
      for (const point of mixture.points(world.points.length >> 1)) world.edit({ point, cost: WALL }, finder.grid);
      const [starts, goals] = [3, 1].map((more) => [mixture.point(), ...mixture.points(more)]);
      const routed = starts.filter((start) => hasRoute(world, start, goals));
      const expected = world.points.filter((point) => {
        const walled = new World(world.rows, world.unit, world.shape, world.extras.values());
        walled.edit({ point, cost: WALL });
        return routed.some((start) => !hasRoute(walled, start, goals));
      });
      expect(cuts(finder, starts, goals)).toEqual(expected);
      between += world.except(expected, [...starts, ...goals]).length;
    },
    { maxSide: 8 },
  );
  expect(between).toBeGreaterThan(20);
});

test('a tower may not seal one spawn, though another still gets through', () => {
  const finder = finderOn(['.#...', '.....', '##...']);
  expect(cuts(finder, [at(0, 0), at(4, 2)], [at(4, 0), at(3, 0)])).toEqual([
    at(0, 0),
    at(0, 1),
    at(1, 1),
    at(2, 1),
    at(4, 2),
  ]);
});

test('a one-way step is no way round for a unit that comes from the other side', () => {
  const finder = finderOn(['...', '.#.', '...']);
  finder.grid.setStep(at(1, 2), at(2, 2), WALL);
  expect(cuts(finder, at(0, 0), at(2, 0))).toEqual([at(0, 0), at(1, 0), at(2, 0)]);
  expect(cuts(finder, at(2, 0), at(0, 0))).toEqual([at(0, 0), at(2, 0)]);
});

test('a corridor of a million cells does not overflow the stack', () => {
  expect(cuts(new Pathfinder(new Grid(1_000_000, 1)), at(0, 0), at(999_999, 0))).toHaveLength(1_000_000);
});

test('names what is wrong with its arguments', () => {
  expect(() => cuts(finderOn(['..', '..'], { size: 2 }), at(0, 0), at(0, 0))).toThrow('size is 2');
  expect(() => cuts(finderOn(['..']), at(0, 0), at(2, 0))).toThrow(expect.objectContaining({ code: 'off-grid' }));
  expect(() => cuts(new Grid(1, 1), at(0, 0), at(0, 0))).toThrow('needs a Pathfinder');
});
