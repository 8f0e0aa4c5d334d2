import { describe, expect, it } from 'vitest';
import { Grid, Pathfinder, WALL } from '../index.ts';
import { runs } from '../path/testing/arbitraries.ts';
import { lineOfSight, smooth } from './index.ts';
import { referenceLineCost, referencePathCost, stepKey } from './testing/reference.ts';
import { at, drawWorld, gridOf, HEXES, RULES } from './testing/worlds.ts';

describe.each([
  ['squares', false],
  ['hexes', true],
])('on random worlds of %s', (_, isHex) => {
  const seeds = Array.from({ length: runs(60).numRuns }, (_, seed) => seed);

  it('sees and prices lines as plain geometry does', () => {
    const counts = { true: 0, false: 0 };
    for (const seed of seeds) {
      const { world, finder, point } = drawWorld(seed, isHex);
      for (let pair = 0; pair < 15; pair++) {
        const ends = [point(), point()];
        const isFree = referenceLineCost(world, ...ends) < Infinity;
        expect(lineOfSight(finder, ...ends), `seed ${seed}: ${stepKey(...ends)}`).toBe(isFree);
        if (isFree) expect(smooth(finder, ends).cost, `seed ${seed}`).toBeCloseTo(referencePathCost(world, ends), 6);
        counts[isFree]++;
      }
    }
    expect(Math.min(counts.true, counts.false)).toBeGreaterThan(seeds.length);
  });

  it('smooths to some of the points, at the stated cost and at no loss', () => {
    let dropped = 0;
    for (const seed of seeds) {
      const { world, finder, point } = drawWorld(seed, isHex);
      const [from, to] = [point(), point()];
      const blocked = seed % 2 === 0 ? [] : [point(), point()];
      const { path } = finder.find(from, to, { blocked });
      if (!path) continue;
      const { width, height } = finder.grid;
      const isUnderStart = ({ x, y }) => {
        const across = world.wrap && world.wrap !== 'y' ? (x - from.x + width) % width : x - from.x;
        const down = world.wrap && world.wrap !== 'x' ? (y - from.y + height) % height : y - from.y;
        return Math.min(across, down) >= 0 && Math.max(across, down) < finder.size;
      };
      world.blocked = blocked.filter((cell) => !isUnderStart(cell));

      const result = smooth(finder, path, { blocked });
      const places = result.path.map(({ x, y }) => path.findIndex((other) => other.x === x && other.y === y));
      expect([places[0], places.at(-1)]).toEqual([0, path.length - 1]);
      expect(places.every((place, index) => index === 0 || place > places[index - 1])).toBe(true);
      expect(result.cost, `seed ${seed}`).toBeCloseTo(referencePathCost(world, result.path), 6);
      expect(result.cost).toBeLessThan(referencePathCost(world, path) + 1e-6);
      for (let middle = 1; middle < result.path.length - 1; middle++) {
        expect(referencePathCost(world, result.path.toSpliced(middle, 1))).toBeGreaterThan(result.cost - 1e-6);
      }
      dropped += path.length - result.path.length;
    }
    expect(dropped).toBeGreaterThan(seeds.length / 2);
  });
});

describe('lineOfSight', () => {
  it.each([
    ['never', [false, false]],
    ['no-walls', [false, false]],
    ['one-wall', [true, false]],
    ['always', [true, true]],
  ])('passes a corner with one wall or two by the rule %s', (diagonals, expected) => {
    const sees = (lines) => lineOfSight(new Pathfinder(gridOf(lines), { diagonals }), at(0, 0), at(3, 1));
    expect([sees(['..#.', '....']), sees(['..#.', '.#..'])]).toEqual(expected);
  });

  it('looks down a cliff and not up it, and never through a link', () => {
    const grid = gridOf(['...#.']);
    grid.setStep(at(0, 0), at(1, 0), WALL);
    grid.setStep(at(2, 0), at(4, 0), 0);
    const finder = new Pathfinder(grid);
    expect(lineOfSight(finder, at(2, 0), at(0, 0))).toBe(true);
    expect(lineOfSight(finder, at(0, 0), at(2, 0))).toBe(false);
    expect(lineOfSight(finder, at(2, 0), at(4, 0))).toBe(false);
  });

  it('needs both hexes beside a line that runs along their side', () => {
    const sees = (middle) =>
      lineOfSight(new Pathfinder(gridOf(['..', middle, '..'], { hex: 'odd-r' })), at(1, 0), at(1, 2));
    expect(['..', '#.', '.#'].map(sees)).toEqual([true, false, false]);
  });

  it('is stopped by blocked cells, but not by those at its ends', () => {
    const finder = new Pathfinder(new Grid(3, 1));
    const sees = (x) => lineOfSight(finder, at(0, 0), at(2, 0), { blocked: [at(x, 0)] });
    expect([0, 1, 2].map(sees)).toEqual([true, false, true]);
  });

  it('finds the one corner on a line a million cells long', () => {
    const grid = new Grid(1_000_000, 2);
    const finder = new Pathfinder(grid);
    grid.setCost(at(500_001, 0), WALL);
    expect(lineOfSight(finder, at(0, 0), at(999_999, 1))).toBe(true);
    grid.setCost(at(500_000, 0), WALL);
    expect(lineOfSight(finder, at(0, 0), at(999_999, 1))).toBe(false);
  });
});

describe('smooth', () => {
  it.each([
    ...RULES.map((diagonals) => [{}, { diagonals }]),
    ...HEXES.map((hex) => [{ hex }, {}]),
    [{ wrap: 'both' }, {}],
  ])('gives one line over open ground with %o and %o', (shape, unit) => {
    const finder = new Pathfinder(
      Grid.from(300, 200, () => 0.7, shape),
      unit,
    );
    for (const to of [at(299, 199), at(299, 1), at(199, 199), at(1, 150), at(37, 91)]) {
      expect(smooth(finder, finder.find(at(1, 1), to).path).path).toEqual([at(1, 1), to]);
    }
  });

  it('goes round dear ground', () => {
    const finder = new Pathfinder(gridOf(['.~~~.', '.....']));
    const { path, cost } = smooth(finder, finder.find(at(0, 0), at(4, 0)).path);
    expect(path).toEqual([at(0, 0), at(1, 1), at(3, 1), at(4, 0)]);
    expect(cost).toBeCloseTo(2 + 2 * Math.SQRT2, 12);
  });

  it('keeps both ends of a link, and pays for it as a step', () => {
    const grid = gridOf(['...#...']);
    grid.setStep(at(2, 0), at(4, 0), 5);
    const finder = new Pathfinder(grid);
    const path = [at(0, 0), at(2, 0), at(4, 0), at(6, 0)];
    expect(smooth(finder, finder.find(at(0, 0), at(6, 0)).path)).toEqual({ path, cost: 10 });
  });

  it('takes a path of one point, and its own result', () => {
    const finder = new Pathfinder(gridOf(['..#..', '.....']));
    expect(smooth(finder, [at(1, 1)])).toEqual({ path: [at(1, 1)], cost: 0 });
    const once = smooth(finder, finder.find(at(0, 0), at(4, 0)).path);
    expect(smooth(finder, once.path)).toEqual(once);
  });
});

it('names what is wrong with its arguments', () => {
  const finder = new Pathfinder(gridOf(['.#.']));
  expect(() => smooth(finder, [at(0, 0), at(1, 0), at(2, 0)])).toThrow('point 1 of the path');
  expect(() => smooth(finder, [at(1, 0)])).toThrow('point 0 of the path');
  for (const path of [undefined, [], finder.find(at(0, 0), at(0, 0))]) {
    expect(() => smooth(finder, path)).toThrow('an array of one or more points');
  }
  expect(() => smooth(finder, [at(0, 0), at(3, 0)])).toThrow(expect.objectContaining({ code: 'off-grid' }));
  expect(() => lineOfSight(finder, at(0, 0), at(0, 1))).toThrow(expect.objectContaining({ code: 'off-grid' }));
  expect(() => lineOfSight(finder.grid, at(0, 0), at(0, 0))).toThrow('needs a Pathfinder');
  expect(() => lineOfSight(finder, at(0, 0), at(0, 0), { within: 1 })).toThrow('within');
});
