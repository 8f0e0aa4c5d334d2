// A game's own rules, on worlds that span many tiles and by the work that they take. The conformance suite has the rest.
import { describe, expect, it, vi } from 'vitest';
import { seededRandom } from '../base/random.ts';
import { HEX_LAYOUTS } from '../grid/shape.ts';
import { Grid, Pathfinder, WALL } from '../index.ts';
import { prepare } from '../prepare/index.ts';
import { distanceFromLine, expectCost, expectLegal } from './testing/answers.ts';
import { forMixtures } from './testing/mixtures.ts';
import { RULES } from './testing/reference.ts';
import { World } from './testing/world.ts';

const at = (x, y = 0) => ({ x, y });

function noise(side) {
  const random = seededRandom(1, 'noise');
  return Grid.from(side, side, () => 1 + random(9));
}

function spent(finder, act) {
  const before = finder.expansions;
  act();
  return finder.expansions - before;
}

describe('extraCost', () => {
  it.each([
    ['four-way squares', { unit: {}, shape: {}, hasSteps: false, palette: [1, 2, 3] }],
    ['mixtures', {}],
  ])('gives the least cost on %s, whole or in slices, prepared or not', (_, fixed) => {
    const check = (draw) => {
      const { finder } = draw;
      if (draw.random(2) === 0) prepare(finder, { live: draw.random(4) > 0 });
      for (let turn = 0; turn < 2; turn++) {
        const [from, extraCost, blocked] = [draw.point(), draw.extraCost(), draw.points(9)];
        // Sometimes the search meets its first extra only when it is well under way.
        const isClear = draw.pick([() => false, (x) => Math.abs(x - from.x) < 14]);
        const late = (x, y) => (isClear(x) ? 0 : draw.world.extraAt(extraCost, { x, y }));
        const world = draw.world.with(blocked, [from], late);
        const costs = world.leastCosts([from]);
        for (const to of Array.from({ length: 12 }, () => draw.point())) {
          const result = finder.find(from, to, { extraCost: late, blocked });
          expectCost(result.cost ?? Infinity, costs[to.y][to.x]);
          if (result.path) expectLegal(world, result);
          const search = finder.search(from, to, { extraCost: late, blocked });
          let sliced = null;
          while (!sliced) sliced = search.advance(1 + draw.random(90));
          if (finder.prepared) expectCost(sliced.cost ?? Infinity, costs[to.y][to.x]);
          else expect(sliced).toEqual(result);
        }
        const { cells } = finder.reach(from, Infinity, { extraCost: late, blocked });
        expect(cells.filter(({ x, y, cost }) => cost !== costs[y][x])).toEqual([]);
        expect(cells).toHaveLength(costs.flat().filter(Number.isFinite).length);
      }
    };
    forMixtures(10, check, { ...fixed, minSide: 24, maxSide: 44 });
  });

  it('is read only near the search, once a cell, and edits nothing', () => {
    const finder = new Pathfinder(new Grid(1000, 1000));
    const extraCost = vi.fn((x, y) => (x === 502 && y === 500 ? 9 : 0));
    expect(finder.find(at(500, 500), at(505, 500), { extraCost }).cost).toBe(7);
    expect(new Set(extraCost.mock.calls.map(String)).size).toBe(extraCost.mock.calls.length);
    finder.reach(at(500, 500), 4, { extraCost });
    finder.field(at(500, 500), { extraCost, budget: 4 });
    expect(extraCost.mock.calls.length).toBeLessThan(2000);
    expect(finder.find(at(500, 500), at(505, 500)).cost).toBe(5);
  });

  it.each(['never', 'no-walls'])('is served by a live index (%s)', (diagonals) => {
    const grid = noise(80);
    const [plain, live] = [0, 1].map(() => new Pathfinder(grid, { diagonals }));
    prepare(live, { live: true });
    const extraCost = (x, y) => (Math.hypot(x - 40, y - 40) < 6 ? 20 : 0);
    const [expected, result] = [plain, live].map((finder) => finder.find(at(3, 9), at(77, 70), { extraCost }));
    expectCost(result.cost, expected.cost);
    expect(live.expansions).toBeLessThan(plain.expansions / 2);
  });

  it('may ask the same finder questions of its own', () => {
    const finder = new Pathfinder(noise(20));
    const danger = (x, y) => Math.max(0, 30 - finder.find(at(10, 10), at(x, y), { extraCost: () => 1 }).cost);
    const table = Array.from({ length: 400 }, (_, cell) => danger(cell % 20, Math.floor(cell / 20)));
    expect(finder.find(at(0), at(19, 19), { extraCost: danger })).toEqual(
      finder.find(at(0), at(19, 19), { extraCost: table }),
    );
  });

  it('does not make a room that it seals look sealed to later queries', () => {
    const finder = new Pathfinder(new Grid(40, 40));
    expect(finder.find(at(0), at(39), { extraCost: (x) => (x === 20 ? WALL : 0) }).status).toBe('unreachable');
    expect(finder.find(at(0), at(39)).cost).toBe(39);
  });

  it.each([
    [() => -1, 'invalid-cost', /extraCost is -1 at \{ x: 0, y: 0 \}/],
    [() => undefined, 'invalid-cost', /extraCost is undefined/],
    [(x) => x === 1, 'invalid-cost', /extraCost is false/],
    [[0, Number.NaN, 0], 'invalid-cost', /NaN at \{ x: 1, y: 0 \}/],
    [[[0, 0, 0]], 'invalid-argument', /array of 3 numbers indexed y \* width \+ x/],
    [new Map(), 'invalid-argument', /function of x and y/],
  ])('names a bad value, and leaves the finder right: %s', (extraCost, code, message) => {
    const finder = new Pathfinder(new Grid(3, 1));
    const refusal = expect.objectContaining({ code, message: expect.stringMatching(message) });
    expect(() => finder.find(at(0), at(2), { extraCost })).toThrow(refusal);
    expect(finder.find(at(0), at(2), { extraCost: [1, 2, 3] }).cost).toBe(7);
  });
});

describe('budget', () => {
  it.each([
    ['four-way squares', { unit: {}, shape: {}, hasSteps: false, palette: [2, 3, 7] }],
    ['one cost', { unit: { diagonals: 'one-wall', diagonalCost: 1.5 }, shape: {}, hasSteps: false, palette: [2] }],
    ['mixtures', {}],
  ])('divides routes exactly at their cost on %s, prepared or not', (_, fixed) => {
    const check = (draw) => {
      const { finder } = draw;
      if (draw.random(2) === 0) prepare(finder, { live: draw.random(4) > 0 });
      for (let query = 0; query < 15; query++) {
        const [from, to, freeGoal] = [draw.point(), draw.point(), draw.random(3) === 0];
        const { cost } = finder.find(from, to, { freeGoal });
        if (!cost) continue;
        const enough = Number.isInteger(2 * cost) && fixed.palette ? cost : cost * (1 + 1e-12);
        expectCost(finder.find(from, to, { freeGoal, budget: enough }).cost, cost);
        expect(finder.find(from, to, { freeGoal, budget: cost * (1 - 1e-12) })).toEqual({ status: 'limit' });
      }
    };
    forMixtures(12, check, { ...fixed, minSide: 20, maxSide: 40 });
  });

  it.each(RULES.flatMap((rule) => [1, 2, 2.5, 1e9].map((cost) => [rule, cost])))(
    'bounds the work by its area (%s, %d)',
    (diagonals, cost) => {
      const grid = Grid.from(300, 300, (x, y) => (x === 150 && y > 0 ? WALL : y % 9 === 0 ? cost : 1));
      const finder = new Pathfinder(grid, { diagonals });
      for (const options of [{}, { straight: true }, { closest: true }]) {
        finder.find(at(147, 284), at(153, 284), { ...options, budget: 12 });
      }
      expect(finder.expansions).toBeLessThan(2000);
    },
  );

  it('with closest, goes as near as the budget allows', () => {
    const result = new Pathfinder(new Grid(9, 1)).find(at(0), at(8), { budget: 3, closest: true });
    expect(result).toMatchObject({ status: 'partial', cost: 3 });
  });
});

describe('the nearest of many goals', () => {
  it.each([0, 1])('takes few steps, and says which it is (within: %d)', (within) => {
    const finder = new Pathfinder(noise(300));
    const random = seededRandom(2, 'goals');
    const goals = Array.from({ length: 2000 }, () => at(random(300), random(300)));
    const field = finder.field(goals, { within });
    for (let query = 0; query < 20; query++) {
      const from = at(random(300), random(300));
      const check = () => {
        const { cost, path, goalIndex } = finder.find(from, goals, { within });
        expect(cost).toBe(field.costAt(from));
        const [goal, end] = [goals[goalIndex], path.at(-1)];
        expect(Math.abs(goal.x - end.x) + Math.abs(goal.y - end.y)).toBeLessThanOrEqual(within);
      };
      expect(spent(finder, check)).toBeLessThan(1000);
    }
  });

  it.each(['fewestTurns', 'straight'])('is found with %s where goals are all that the search sees', (option) => {
    const goals = [at(0, 1), at(2, 1), at(1, 0), at(1, 2)];
    const result = new Pathfinder(new Grid(3, 3, 0.5)).find(at(1, 1), goals, { [option]: true });
    expect(result).toMatchObject({ cost: 0.5, path: [at(1, 1), goals[result.goalIndex]] });
  });

  it('is exact on every kind of world', () => {
    const check = (draw) => {
      const goals = Array.from({ length: 20 + draw.random(60) }, () => draw.point());
      const options = draw.rangeOptions();
      const field = draw.finder.field(goals, options);
      for (const from of draw.points(30)) {
        expectCost(draw.finder.find(from, goals, options).cost ?? Infinity, field.costAt(from));
      }
    };
    forMixtures(25, check, { minSide: 30, maxSide: 60 });
  });
});

describe('straight', () => {
  const worlds = [
    ...RULES.map((diagonals) => [{ diagonals }, {}]),
    ...[1, 2].map((diagonalCost) => [{ diagonals: 'always', diagonalCost }, {}]),
    ...HEX_LAYOUTS.map((hex) => [{}, { hex }]),
  ];

  it.each(worlds)('stays within 0.75 of a cell of the line on open ground: %o %o', (unit, shape) => {
    const world = new World(new Grid(60, 60, 0.3).toRows(), unit, shape);
    const finder = world.finder();
    const random = seededRandom(1, 'straight');
    for (let query = 0; query < 25; query++) {
      const [from, to] = [at(random(60), random(60)), at(random(60), random(60))];
      const { cost, path } = finder.find(from, to, { straight: true });
      expectCost(cost, finder.find(from, to).cost);
      expect(Math.max(...path.map((point) => distanceFromLine(world, point, from, to)))).toBeLessThan(0.75);
    }
  });

  it('follows the line across a wrapped edge', () => {
    const { path } = new Pathfinder(new Grid(40, 40, { wrap: 'both' })).find(at(35, 37), at(7, 3), { straight: true });
    const unwrapped = path.map(({ x, y }) => at((x + 20) % 40, (y + 20) % 40));
    const distances = unwrapped.map((point) => distanceFromLine(new World([[1]]), point, at(15, 17), at(27, 23)));
    expect(Math.max(...distances)).toBeLessThan(0.75);
  });

  it('conflicts with fewestTurns', () => {
    const find = () => new Pathfinder(new Grid(2, 2)).find(at(0), at(1), { straight: true, fewestTurns: true });
    expect(find).toThrow(expect.objectContaining({ code: 'conflicting-options' }));
  });
});

it('frees a unit that was built over on its own side of the town wall', () => {
  const grid = Grid.fromTiles(
    ['.#HHH.', '.#HHH.', '.#HHH.'].map((row) => [...row]),
    { '.': 1 },
    { otherwise: WALL },
  );
  const through = [0, 1, 2].flatMap((y) => [2, 3, 4].map((x) => at(x, y)));
  const finder = new Pathfinder(grid);
  expect([finder.nearestOpen(at(2, 1)), finder.nearestOpen(at(2, 1), { through })]).toEqual([at(0, 1), at(5, 1)]);
});
