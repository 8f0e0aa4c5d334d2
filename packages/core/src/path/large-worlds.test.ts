// What small worlds never reach: long searches, vast costs, and the price of an answer counted in expansions.

import { describe, expect, it, vi } from 'vitest';
import { seededRandom } from '../base/random.ts';
import { Grid, Pathfinder, WALL } from '../index.ts';
import { BucketKernel } from './kernels/buckets/bucket-kernel.ts';
import { Pool } from './memory/pool.ts';
import { Enclosure } from './regions/enclosure.ts';
import { expectCost, expectLegal } from './testing/answers.ts';
import { forMixtures } from './testing/mixtures.ts';
import { RULES } from './testing/reference.ts';

const at = (x, y = 0) => ({ x, y });

function noise(side, seed = 1) {
  const random = seededRandom(seed, 'noise');
  return Grid.from(side, side, () => 1 + random(9));
}

/** Walls round the square of this side whose top left cell is `corner`, and the cell of its door. */
function seal(grid, corner, side) {
  for (let y = -1; y <= side; y++) {
    for (let x = -1; x <= side; x++) {
      if (Math.min(x, y) < 0 || Math.max(x, y) === side) grid.setCost(at(corner.x + x, corner.y + y), WALL);
    }
  }
  return at(corner.x - 1, corner.y + 1);
}

function spent(finder, act) {
  const before = finder.expansions;
  act();
  return finder.expansions - before;
}

describe('long searches', () => {
  const nearlyEqual = [...Array.from({ length: 50 }, (_, step) => 1 + step / 10_000), 1.2, 1.2, 1.2, 1.2, 1.2, 1.2];
  it.each([
    ['four-way squares', 25, { unit: {}, shape: {}, hasSteps: false }],
    ['costs too close for bands', 4, { palette: nearlyEqual, unit: { diagonals: 'always' }, shape: {} }],
    ['mixtures', 20, {}],
  ])('are exact on %s', (_, count, fixed) => {
    const check = (draw) => {
      const starts = [draw.point(), ...draw.points(draw.pick([0, 0, 3]))];
      const costs = draw.world.leastCosts(starts);
      for (let query = 0; query < 25; query++) {
        const goals = [draw.point(), ...draw.points(draw.pick([0, 0, 3]))];
        const result = draw.finder.find(starts, goals);
        expectCost(result.cost ?? Infinity, Math.min(...goals.map(({ x, y }) => costs[y][x])));
        if (result.path) expectLegal(draw.world, result);
      }
    };
    forMixtures(count, check, { ...fixed, maxSide: 70 });
  });

  it.each([undefined, 'x', 'both'])('are exact in buckets past extras, links and edges that wrap: %s', (wrap) => {
    const trails = vi.spyOn(BucketKernel.prototype, 'trail');
    const check = (draw) => {
      const { world } = draw;
      const extras = draw.pick([[WALL], [0, 1, 2, 7, WALL], [0, 100, 254, 255], [3, 256, 700, 1500, 5000, 1e9]]);
      // Where no link saves on walking, buckets keep their estimate.
      const linksSave = draw.random(2) === 0;
      for (let left = (world.width * world.height) / 12; left > 0; left--) {
        const from = draw.point();
        const beside = [at(from.x + 1, from.y), at(from.x, from.y + 1)].filter((to) => draw.finder.grid.contains(to));
        const ends = [from, draw.maybe(linksSave ? 20 : 60, [draw.point()]) ?? draw.pick(beside) ?? from];
        if (draw.random(2) === 0) ends.reverse();
        const cellsBetween = Math.max(0, Math.abs(ends[0].x - ends[1].x) + Math.abs(ends[0].y - ends[1].y) - 1);
        const extra = draw.pick(extras) + (linksSave ? 0 : cellsBetween);
        world.edit({ from: ends[0], to: ends[1], extra }, draw.finder.grid);
      }
      const start = draw.point();
      const costs = world.leastCosts([start]);
      for (const goal of Array.from({ length: 25 }, () => draw.point())) {
        const result = draw.finder.find(start, goal);
        expect(result.cost ?? Infinity).toBe(costs[goal.y][goal.x]);
        if (result.path) expectLegal(world, result);
        const search = draw.finder.search(start, goal);
        let sliced = null;
        while (!sliced) sliced = search.advance(1 + draw.random(40));
        expect(sliced).toEqual(result);
      }
    };
    for (const palette of [[1], [1, 2, 5, 9], [1, 200, 255]]) {
      forMixtures(8, check, { palette, unit: {}, shape: { wrap }, hasSteps: false, maxSide: 70 });
    }
    expect(trails.mock.calls.length).toBeGreaterThan(100);
    trails.mockRestore();
  });

  it.each(RULES)('give the same route in slices of any size (%s)', (diagonals) => {
    const finder = new Pathfinder(noise(90), { diagonals });
    const whole = finder.find(at(2, 3), at(88, 70));
    for (const steps of [1, 7, 300]) {
      const search = finder.search(at(2, 3), at(88, 70));
      let result = null;
      while (!result) result = search.advance(steps);
      expect(result).toEqual(whole);
    }
  });

  it.each([1e11, 1e14])('spend no cost on fewer turns beside a goal of cost %d', (vast) => {
    const grid = noise(300);
    grid.setCost(at(299, 299), vast);
    grid.setCost(at(298, 299), WALL);
    const finder = new Pathfinder(grid, { diagonals: 'no-walls' });
    const { path } = finder.find(at(0), at(299, 299), { fewestTurns: true });
    expect(finder.costAlong(path.slice(0, -1))).toBeCloseTo(finder.find(at(0), at(299, 298)).cost, 9);
  });
});

describe('a goal that is walled in', () => {
  const worlds = [
    ['whole costs', () => new Pathfinder(noise(200))],
    ['diagonals', () => new Pathfinder(noise(200), { diagonals: 'one-wall' })],
    ['one cost', () => new Pathfinder(new Grid(200, 200), { diagonals: 'no-walls' })],
    ['open ground', () => new Pathfinder(new Grid(200, 200))],
    ['hexes', () => new Pathfinder(new Grid(200, 200, { hex: 'odd-r' }))],
    [
      'nearly equal costs',
      () => new Pathfinder(Grid.from(200, 200, (x, y) => (x + y === 7 ? 2 : 1 + 1e-9 * ((x * x + 3 * y * y) % 7)))),
    ],
    ['vast costs', () => new Pathfinder(Grid.from(200, 200, (x, y) => ((x + y) % 7 ? 1 : 1e9)))],
  ];

  it.each(worlds)('costs about its room, whichever end it is and whatever seals it (%s)', (_, make) => {
    const finder = make();
    const door = seal(finder.grid, at(150, 150), 3);
    const fails = (from, to, options) =>
      spent(finder, () => expect(finder.find(from, to, options).status).toBe('unreachable'));
    expect(fails(at(3, 3), at(151, 151))).toBeLessThan(400);
    finder.grid.setCost(door, 1);
    expect(finder.find(at(3, 3), at(151, 151)).status).toBe('found');
    expect(fails(at(3, 3), at(151, 151), { blocked: [door] })).toBeLessThan(400);
    expect(fails(at(151, 151), at(3, 3), { blocked: [door] })).toBeLessThan(400);
  });

  it('is approached without flooding the outside', () => {
    const finder = new Pathfinder(new Grid(400, 400));
    seal(finder.grid, at(150, 150), 3);
    const approach = () => expect(finder.find(at(140, 151), at(151, 151), { closest: true }).cost).toBe(8);
    expect(spent(finder, approach)).toBeLessThan(1000);
  });

  it('is remembered by canReach, as a route is, while doors open and shut elsewhere', () => {
    const finder = new Pathfinder(noise(200));
    seal(finder.grid, at(100, 100), 40);
    const door = seal(finder.grid, at(180, 10), 3);
    const ask = () => {
      expect(finder.canReach(at(3, 3), at(120, 120))).toBe(false);
      expect(finder.canReach(at(3, 3), at(60, 190))).toBe(true);
    };
    ask();
    for (let frame = 0; frame < 6; frame++) {
      finder.grid.setCost(door, frame % 2 ? WALL : 1);
      finder.grid.setCost(at(110, 110), frame % 2 ? 1 : WALL);
      expect(spent(finder, ask)).toBe(0);
    }
  });

  it.each(['never', 'no-walls'])('is remembered among other units, and past a razed building (%s)', (diagonals) => {
    const finder = new Pathfinder(noise(120), { diagonals });
    const random = seededRandom(3, 'units');
    const blocked = Array.from({ length: 200 }, () => at(random(120), 4 + random(110)));
    const fill = (cost) =>
      [0, 1, 2, 3].map((count) => finder.grid.setCost(at(100 + (count % 2), 50 + (count >> 1)), cost));
    for (let y = 0; y < 120; y++) finder.grid.setCost(at(70, y), WALL);
    fill(WALL);
    const ask = () => {
      expect(finder.canReach(at(1, 1), at(118, 118), { blocked })).toBe(false);
      expect(finder.canReach(at(1, 1), at(60, 118), { blocked })).toBe(true);
    };
    ask();
    fill(1);
    expect(spent(finder, ask)).toBe(0);
    for (let edit = 0; edit < 2000; edit++) finder.grid.setCost(at(9, 9), 2 + (edit % 2));
    expect(spent(finder, ask)).toBe(0);
  });

  it.each([
    ['scattered', (unit) => at(2 + ((unit * 7) % 30), 2 * unit)],
    ['in a block', (unit) => at(2 + (unit % 7), 40 + Math.floor(unit / 7))],
  ])('is found out once where a unit plugs the only pass, while the others move (%s)', (_, placeOf) => {
    for (const wallAt of [90, 110]) {
      const finder = new Pathfinder(Grid.from(200, 110, (x, y) => (x === wallAt && y !== 43 ? WALL : 1)));
      const plug = at(wallAt, 43);
      const ask = (turn) => {
        const units = Array.from({ length: 50 }, (_, unit) => at(placeOf(unit).x + turn, placeOf(unit).y));
        const options = { blocked: [...units, plug] };
        expect(finder.find(units[turn], at(199, 9), options).status).toBe('unreachable');
      };
      const first = spent(finder, () => ask(0));
      const rest = spent(finder, () => Array.from({ length: 49 }, (_, turn) => ask(turn + 1)));
      expect(rest).toBeLessThan(first);
      expect(finder.find(plug, at(199, 9), { blocked: [plug] }).status).toBe('found');
      expect(finder.find(at(0), at(199, 9)).status).toBe('found');
    }
  });

  it('is never remembered wrongly, as units come and go in the gaps of a wall that changes', () => {
    let unreachable = 0;
    const sealings = vi.spyOn(Enclosure.prototype, 'isSealedBy');
    const check = (draw) => {
      const { world, finder } = draw;
      const middle = world.width >> 1;
      const inWall = () => at(middle + draw.random(3) - 1, draw.random(world.height));
      for (let y = 0; y < world.height; y++) world.edit({ point: at(middle, y), cost: WALL }, finder.grid);
      const gaps = [];
      for (let turn = 0; turn < 25; turn++) {
        if (turn % 6 === 0) {
          const { y } = inWall();
          for (const point of world.under(at(middle, y)).filter(Boolean)) {
            gaps.push(point);
            world.edit({ point, cost: draw.palette[0] }, finder.grid);
          }
        }
        draw.edit(1);
        const blocked = [...gaps.filter(() => draw.random(12) > 0), ...draw.points(6), inWall(), inWall()];
        const asked = [
          draw.pick([draw.point(), draw.pick(blocked)]),
          draw.point(),
          { blocked, closest: turn % 4 === 3 },
        ];
        const result = finder.find(...asked);
        expect(result).toEqual(world.finder().find(...asked));
        expect(finder.canReach(asked[0], asked[1], { blocked })).toBe(result.status === 'found');
        if (result.status !== 'found') unreachable++;
      }
    };
    forMixtures(25, check, { minSide: 28, maxSide: 34 });
    expect(unreachable).toBeGreaterThan(100);
    expect(sealings.mock.results.filter(({ value }) => value).length).toBeGreaterThan(100);
    sealings.mockRestore();
  });

  it('takes work in proportion to the grid, however many such goals there are', () => {
    const grid = Grid.from(300, 300, (x) => (x === 150 ? WALL : 1));
    const goals = Array.from({ length: 3000 }, (_, count) => at(290 + (count % 10), Math.floor(count / 10)));
    const finder = new Pathfinder(grid);
    const approach = () => expect(finder.find(at(0, 7), goals, { closest: true }).path.at(-1)).toEqual(at(149, 7));
    expect(spent(finder, approach)).toBeLessThan(10 * 300 * 300);
  });
});

describe('a search on a map that keeps changing', () => {
  /** How many slices a search takes, with an edit after each. */
  function slicesOf(finder, options, edit) {
    const search = finder.search(at(5, 5), at(110, 110), options);
    for (let slices = 1; slices < 500; slices++) {
      const result = search.advance(400);
      if (result) return { slices, result };
      edit(slices);
    }
    return { slices: Infinity };
  }

  describe.each(['never', 'no-walls'])('diagonals: %s', (diagonals) => {
    const make = () => new Pathfinder(noise(120), { diagonals });
    const still = slicesOf(make(), {}, () => {});

    it('takes as many slices with finish as on a still map, and gives the same answer', () => {
      const finder = make();
      const random = seededRandom(2, 'edits');
      const edit = () => {
        for (let count = 0; count < 400; count++) {
          finder.grid.setCost(at(random(120), random(120)), [WALL, 0.5, 900][random(3)]);
        }
        finder.grid.setStep(at(6, 6), at(100, 7 + random(100)), 0);
      };
      expect(still.slices).toBeGreaterThan(10);
      expect(slicesOf(finder, { onEdit: 'finish' }, edit)).toEqual(still);
    });

    it('is not restarted by walls beside its route, and is by one on it', () => {
      const finder = make();
      const { path } = still.result;
      const isClear = (point) => path.every(({ x, y }) => Math.abs(x - point.x) + Math.abs(y - point.y) > 1);
      const sites = Array.from({ length: 400 }, (_, count) => at(count % 20, Math.floor(count / 20))).filter(isClear);
      expect(slicesOf(finder, {}, (slice) => finder.grid.setCost(sites[slice], WALL))).toEqual(still);
      const hit = make();
      const { result } = slicesOf(hit, {}, () => hit.grid.setCost(path[40], WALL));
      expect(hit.costAlong(path)).toBe(Infinity);
      expect(result).toEqual(hit.find(at(5, 5), at(110, 110)));
    });

    it('ends although a door behind the unit keeps opening and shutting', () => {
      const finder = make();
      const edit = (slice) => finder.grid.setCost(at(3, 5), Math.floor(slice / 5) % 2 ? 1 : WALL);
      expect(slicesOf(finder, {}, edit).slices).toBeLessThanOrEqual(3 * still.slices);
    });
  });
});

describe('fields and ranges', () => {
  it('cover only the area within a budget', () => {
    const finder = new Pathfinder(new Grid(500, 500));
    const field = finder.field(at(250, 250), { budget: 3 });
    expect([field.costAt(at(253, 250)), field.costAt(at(254, 250)), field.next(at(254, 250))]).toEqual([
      3,
      Infinity,
      undefined,
    ]);
    expect(finder.expansions).toBe(25);
  });

  it('come in slices, for the grid as it ends or with finish as it began', async () => {
    const finder = new Pathfinder(new Grid(60, 60));
    const options = { stepsPerSlice: 100, pause: async () => finder.grid.setCost(at(1), 5) };
    expect((await finder.fieldAsync(at(0), { ...options, onEdit: 'finish' })).costAt(at(2))).toBe(2);
    finder.grid.setCost(at(1), 1);
    expect((await finder.fieldAsync(at(0), options)).costAt(at(2))).toBe(4);
    await expect(finder.fieldAsync(at(0), { signal: AbortSignal.abort() })).rejects.toMatchObject({
      name: 'AbortError',
    });
  });

  it('are not restarted by edits outside their area', async () => {
    const finder = new Pathfinder(new Grid(60, 60));
    let edits = 0;
    const pause = async () => finder.grid.setCost(at(50, 50), 2 + (++edits < 100 ? edits : 0));
    await finder.fieldAsync(at(0), { budget: 20, stepsPerSlice: 20, pause });
    expect(edits).toBeLessThan(20);
  });

  it('refuse to list more cells than memory is sure to hold', () => {
    const finder = new Pathfinder(new Grid(2300, 2300));
    expect(() => finder.reach(at(0), Infinity)).toThrow(expect.objectContaining({ code: 'too-large' }));
    expect(finder.reach(at(0), 1).cells).toHaveLength(3);
  });
});

describe('many finders on one grid', () => {
  const kindsOn = (grid, count) =>
    Array.from({ length: count }, (_, kind) => {
      const costOf = kind % 3 === 0 ? undefined : (cost) => (cost === 1 + (kind % 9) ? WALL : cost + kind);
      return () => new Pathfinder(grid(), { costOf, diagonals: RULES[kind % 4], size: kind % 5 === 4 ? 2 : 1 });
    });

  it('answer as each would alone, across edits and with searches in flight', () => {
    const grid = noise(24);
    const random = seededRandom(1, 'kinds');
    const point = () => at(random(24), random(24));
    const finders = kindsOn(() => grid, 20).map((make) => make());
    const loners = kindsOn(() => Grid.fromRows(grid.toRows()), 20);
    for (let turn = 0; turn < 300; turn++) {
      const kind = random(20);
      const asked = [point(), point(), { blocked: [point(), point()], onEdit: 'finish' }];
      const expected = loners[kind]().find(...asked);
      expect(finders[kind].find(...asked)).toEqual(expected);
      const search = finders[kind].search(...asked);
      search.advance(5);
      grid.setCost(point(), 1 + random(9));
      finders[random(20)].find(point(), point());
      expect(search.advance(Infinity)).toEqual(expected);
    }
  });

  it('share their working memory', () => {
    const grid = noise(24);
    const borrowings = vi.spyOn(Pool.prototype, 'borrow');
    for (const make of kindsOn(() => grid, 60)) make().field(at(0));
    const scratches = new Set(borrowings.mock.results.map(({ value }) => value));
    expect([borrowings.mock.calls.length, scratches.size]).toEqual([60, 1]);
    expect(Pool.of(grid.cells).spareMarks.length).toBeLessThan(10);
    borrowings.mockRestore();
  });
});
