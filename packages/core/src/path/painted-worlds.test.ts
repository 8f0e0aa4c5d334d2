// Maps as people paint them: patches of ground, thin roads, a few very cheap cells, and links.
import { describe, expect, it, vi } from 'vitest';
import { seededRandom } from '../base/random.ts';
import { Grid, Pathfinder, WALL } from '../index.ts';
import { BlockKernel } from './kernels/blocks/block-kernel.ts';
import * as survey from './kernels/blocks/survey.ts';
import { CheapCells } from './movement/cheap-cells.ts';
import { DerivedCells } from './movement/derived-cells.ts';
import { expectCost, expectLegal } from './testing/answers.ts';
import { forMixtures } from './testing/mixtures.ts';
import { RULES } from './testing/reference.ts';

/** Paints a box on a mixture's world and grid. */
function paint({ world, finder }, { x, y }, width, height, cost) {
  for (let down = 0; down < height; down++) {
    for (let across = 0; across < width; across++) {
      const point = { x: x + across, y: y + down };
      if (finder.grid.contains(point)) world.edit({ point, cost }, finder.grid);
    }
  }
}

/** Checks queries against the reference, and that neither slices, a budget nor earlier queries change them. */
function expectExact(draw, queries) {
  const { world, finder } = draw;
  const start = draw.point();
  const blocked = draw.points(4);
  const extraCost = draw.maybeExtraCost();
  const rules = { blocked, extraCost };
  const seen = world.with(blocked, [start], extraCost);
  const costs = seen.leastCosts([start]);
  const fresh = world.finder();
  for (let query = 0; query < queries; query++) {
    const goals = [draw.point(), ...draw.points(draw.pick([0, 0, 2]))];
    const result = finder.find(start, goals, rules);
    expectCost(result.cost ?? Infinity, Math.min(...goals.map(({ x, y }) => costs[y][x])));
    const search = fresh.search(start, goals, rules);
    let sliced = null;
    while (!sliced) sliced = search.advance(1 + draw.random(90));
    expect(sliced).toEqual(result);
    if (!result.path) continue;
    expectLegal(seen, result);
    expectCost(finder.find(start, goals, { ...rules, budget: result.cost * 1.001 }).cost, result.cost);
    if (result.cost > 0)
      expect(finder.find(start, goals, { ...rules, budget: result.cost * 0.999 }).path).toBeUndefined();
  }
}

const UNITS = [
  ...RULES.map((diagonals) => ({ diagonals })),
  ...[1, 2].map((diagonalCost) => ({ diagonals: 'always', diagonalCost })),
];

describe('a guide over the blocks', () => {
  it.each([{}, ...UNITS])('is exact across edits, whatever the ground (%o)', (unit) => {
    // Use it wherever it can serve, and not only where it would pay.
    const serving = vi.spyOn(survey, 'wouldBlocksPay').mockReturnValue(true);
    const trails = vi.spyOn(BlockKernel.prototype, 'trail');
    const check = (draw) => {
      const costs = draw.pick([
        [1, 5, WALL],
        [1, 3, 255, WALL],
        [0.3, 1.7, 40],
      ]);
      const hasThinWalls = draw.random(3) === 0;
      for (let turn = 0; turn < 3; turn++) {
        for (let patch = turn === 0 ? 14 : 1; patch > 0; patch--) {
          const [width, height] = draw.pick([
            [40, 1],
            [2, 40],
            [20, 20],
            [9, 9],
            [1, 1],
          ]);
          paint(draw, draw.point(), width, height, draw.pick(costs));
          const from = draw.point();
          const step = { from, to: { x: Math.max(0, from.x - 1), y: from.y }, extra: draw.pick([9, WALL]) };
          if (hasThinWalls) draw.world.edit(step, draw.finder.grid);
        }
        expectExact(draw, 8);
      }
    };
    forMixtures(4, check, { palette: [2], unit, shape: {}, hasSteps: false, maxSide: 64 });
    expect(trails.mock.calls.length).toBeGreaterThan(0);
    serving.mockRestore();
    trails.mockRestore();
  });
});

describe('a few cheap cells', () => {
  it('leave every answer exact as they come and go', () => {
    const checks = vi.spyOn(CheapCells.prototype, 'mayMatter');
    const check = (draw) => {
      const placed = [];
      for (let turn = 0; turn < 5; turn++) {
        draw.edit();
        if (turn % 3 === 1) paint(draw, placed.pop(), 1, 1, draw.palette[0]);
        else {
          placed.push(draw.point());
          paint(draw, placed.at(-1), 1, 1, draw.palette[0] * draw.pick([1e-9, 0.5, 0.9]));
        }
        expectExact(draw, 5);
      }
    };
    for (const palette of [[2], [2, 2, 2, 4, 10], [1.5, 1.5, 1.7]]) forMixtures(2, check, { palette, maxSide: 50 });
    expect(checks.mock.results.filter(({ value }) => !value).length).toBeGreaterThan(10);
    checks.mockRestore();
  });

  it('do not have the grid copied each time that they come back', () => {
    const copies = vi.spyOn(DerivedCells, 'copyOf');
    const finder = new Pathfinder(Grid.from(64, 64, () => 2));
    for (const cost of [1, 2, 0.5, 2, 1]) {
      finder.grid.setCost({ x: 0, y: 0 }, cost);
      expect(finder.find({ x: 30, y: 30 }, { x: 60, y: 30 }).cost).toBe(60);
    }
    expect(copies).toHaveBeenCalledTimes(1);
  });
});

describe.each(['never', 'always'])('the work of a query (%s)', (diagonals) => {
  const SIDE = 160;

  function grass() {
    const random = seededRandom(1, 'grass');
    return Grid.from(SIDE, SIDE, () => (random(10) === 0 ? WALL : random(50) === 0 ? 5 : 2));
  }

  function pairs(seed, count) {
    const random = seededRandom(seed, 'pairs');
    const point = () => ({ x: 8 + random(SIDE - 8), y: 8 + random(SIDE - 8) });
    return Array.from({ length: count }, () => [point(), point()]);
  }

  function expansionsOn(grid, options) {
    const finder = new Pathfinder(grid, { diagonals });
    for (const [from, to] of pairs(2, 30)) finder.find(from, to, options);
    return finder.expansions;
  }

  it.each([1, 1e-9])('hardly grows for a cell of cost %d in a far corner', (cost) => {
    const grid = grass();
    grid.setCost({ x: 0, y: 0 }, cost);
    expect(expansionsOn(grid)).toBeLessThan(1.2 * expansionsOn(grass()));
  });

  it.each([
    [300, 0],
    [300, 1e6],
    [4000, 1e6],
  ])('hardly grows for %d links that cost %d more than walking', (count, more) => {
    const grid = grass();
    for (const [from, to] of pairs(3, count)) {
      grid.setStep(from, to, 2 * (Math.abs(from.x - to.x) + Math.abs(from.y - to.y)) + more);
    }
    expect(expansionsOn(grid)).toBeLessThan(1.3 * expansionsOn(grass()));
  });

  it('keeps its estimate on floors that are joined by 600 stairs in a far stairwell', () => {
    const grid = grass();
    for (let stair = 0; stair < 600; stair++) {
      const [x, y] = [stair % 4, stair >> 2];
      grid.setStep({ x, y }, { x: x + 4, y }, 0);
    }
    const [from, to] = [
      { x: 120, y: 60 },
      { x: 150, y: 100 },
    ];
    for (const end of [from, to]) grid.setCost(end, 2);
    const finder = new Pathfinder(grid, { diagonals });
    finder.find(from, to);
    // No more than the box between the ends.
    expect(finder.expansions).toBeLessThan(30 * 40);
  });

  it('is much less for the guide over the blocks, given a road', () => {
    const grid = grass();
    for (let x = 0; x < SIDE; x++) grid.setCost({ x, y: 3 }, 1);
    const guided = expansionsOn(grid);
    const paying = vi.spyOn(survey, 'wouldBlocksPay').mockReturnValue(false);
    const unguided = expansionsOn(grid);
    paying.mockRestore();
    expect(guided).toBeLessThan(0.6 * unguided);
    expect(expansionsOn(grid, { extraCost: (x, y) => (x === y ? 3 : 0) })).toBeLessThan(0.6 * unguided);
  });
});
