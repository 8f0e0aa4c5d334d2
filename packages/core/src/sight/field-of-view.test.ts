import { expect, test } from 'vitest';
import { seededRandom } from '../base/random.ts';
import { Grid, Pathfinder, WALL } from '../index.ts';
import { runs } from '../path/testing/arbitraries.ts';
import { World } from '../path/testing/world.ts';
import { fieldOfView, lineOfSight } from './index.ts';
import { at, drawWorld, gridOf, RULES } from './testing/worlds.ts';

const seeds = Array.from({ length: runs(120).numRuns }, (_, seed) => seed);
const METRICS = ['euclidean', 'manhattan', 'chebyshev'];
const keys = (points) => points.map(({ x, y }) => `${x},${y}`).sort();

/** Holds a view to `lineOfSight`, which has its own test against plain geometry. */
function checkView(finder, world, from, radius, options, label) {
  const view = fieldOfView(finder, from, radius, options);
  const inRange = world.points.filter((point) => world.distance(from, point, options.metric) <= radius);
  const inSight = inRange.filter((point) => lineOfSight(finder, from, point, { blocked: options.blocked }));
  const isWall = (point) => world.cost(point) === Infinity;
  expect(keys(view.cells.filter((point) => !isWall(point))), label).toEqual(keys(inSight));
  expect(keys(world.points.filter((point) => view.has(point))), label).toEqual(keys(view.cells));

  const crowded = world.with(options.blocked, [from]);
  const floor = inSight.filter((point) => crowded.cost(point) < Infinity);
  const bounding = inRange.filter(
    (point) => isWall(point) && floor.some((cell) => world.distance(cell, point, 'chebyshev') === 1),
  );
  const litWalls = keys(view.cells.filter(isWall));
  if (world.extras.size === 0) expect(litWalls, label).toEqual(keys(bounding));
  else expect(keys(bounding), label).toEqual(expect.arrayContaining(litWalls));
  return view.cells.length;
}

test.each([false, true])('lights what lineOfSight sees and the walls round it, in mixtures (hexes: %s)', (isHex) => {
  let lit = 0;
  for (const seed of seeds) {
    const { world, finder, point } = drawWorld(seed, isHex);
    const plain = new World(world.rows, world, world, finder.grid.steps());
    const options = { metric: METRICS[seed % 3], blocked: seed % 2 ? [point(), point(), point()] : [] };
    lit += checkView(finder, plain, point(), [0, 1, 2.5, 4, Infinity][seed % 5], options, `seed ${seed}`);
  }
  expect(lit).toBeGreaterThan(5 * seeds.length);
});

test.each(RULES)('casts exact shadows over long distances under %s', (diagonals) => {
  for (const seed of seeds.slice(0, seeds.length / 8)) {
    const random = seededRandom(seed, diagonals);
    const rows = Array.from({ length: 31 }, () =>
      Array.from({ length: 37 }, () => (random(100) < 1 + 2 * (seed % 8) ? WALL : 1)),
    );
    const world = new World(rows, { diagonals });
    const point = () => at(random(37), random(31));
    const options = { metric: METRICS[seed % 3], blocked: Array.from({ length: 12 * (seed % 2) }, point) };
    checkView(world.finder(), world, point(), [17.5, 40][random(2)], options, `seed ${seed}`);
  }
});

test('lights every wall of an empty room from anywhere in it, and nothing behind them', () => {
  const finder = new Pathfinder(gridOf(['#######.', '#....##.', '#....##.', '#######.']));
  for (const from of [at(1, 1), at(4, 2), at(2, 2)]) {
    const { cells } = fieldOfView(finder, from, 20);
    expect([cells.length, Math.max(...cells.map(({ x }) => x)), cells[0]]).toEqual([24, 5, from]);
  }
});

test('shows the first enemy in a corridor and not the one behind it', () => {
  const units = [at(0, 0), at(2, 0), at(4, 0)];
  const view = fieldOfView(new Pathfinder(new Grid(6, 1)), units[0], 9, { blocked: units });
  expect(units.map(view.has)).toEqual([true, true, false]);
});

test('does not light a wall behind a thin wall', () => {
  const grid = gridOf(['#..#']);
  grid.setStep(at(2, 0), at(3, 0), WALL);
  expect(keys(fieldOfView(new Pathfinder(grid), at(1, 0), 9).cells)).toEqual(['0,0', '1,0', '2,0']);
});

test('is round by default, is a snapshot, and has no point off the grid', () => {
  const finder = new Pathfinder(new Grid(9, 9));
  const view = fieldOfView(finder, at(0, 0), 5);
  finder.grid.setCost(at(1, 1), WALL);
  expect([at(3, 4), at(4, 4), at(-1, 0), at(0.5, 0)].map(view.has)).toEqual([true, false, false, false]);
});

test('names what is wrong with its arguments', () => {
  const finder = new Pathfinder(new Grid(2, 2));
  expect(() => fieldOfView(finder, at(0, 0))).toThrow('The radius must be a number');
  expect(() => fieldOfView(finder, at(0, 0), 1, { metric: 'round' })).toThrow('euclidean');
  expect(() => fieldOfView(finder, at(0, 0), 1, { within: 1 })).toThrow('within');
  expect(() => fieldOfView(finder, at(0, 2), 1)).toThrow(expect.objectContaining({ code: 'off-grid' }));
});
