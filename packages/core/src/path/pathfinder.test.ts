import { describe, expect, it } from 'vitest';
import { seededRandom } from '../base/random.ts';
import { Grid, Pathfinder, WALL } from '../index.ts';
import { countTurns, expectRightAnswer, RULES } from './testing/reference.ts';

const at = (x, y = 0) => ({ x, y });
const finderOn = (rows, diagonals) => new Pathfinder(Grid.fromRows(rows), { diagonals });

describe('faults reported against other libraries', () => {
  it.each(RULES)('answers the same query twice (%s)', (diagonals) => {
    const finder = new Pathfinder(new Grid(6, 4), { diagonals });
    const first = finder.find(at(0), at(5, 3));
    expect(first.status).toBe('found');
    expect(finder.find(at(0), at(5, 3))).toEqual(first);
  });

  it('passes through the start of the last query', () => {
    const finder = new Pathfinder(new Grid(5, 1));
    expect(finder.find(at(2), at(4)).cost).toBe(2);
    expect(finder.find(at(0), at(4))).toEqual({ status: 'found', cost: 4, path: [0, 1, 2, 3, 4].map((x) => at(x)) });
  });

  it.each(RULES)('does not zigzag on an empty grid (%s)', (diagonals) => {
    const path = [0, 1, 2, 3, 4, 5, 6, 7].map((x) => at(x));
    expect(new Pathfinder(new Grid(10, 10), { diagonals }).find(at(0), at(7))).toEqual({
      status: 'found',
      cost: 7,
      path,
    });
  });

  it('squeezes between two walls only under always', () => {
    const rows = [
      [1, WALL],
      [WALL, 1],
    ];
    const costs = RULES.map((diagonals) => finderOn(rows, diagonals).find(at(0), at(1, 1)).cost);
    expect(costs).toEqual([undefined, undefined, undefined, Math.SQRT2]);
  });

  it('does not go round a cost that is cheaper to pay', () => {
    const rows = [
      [1, 2, 1, 1],
      [1, 1, 1, 1],
    ];
    expect(finderOn(rows).find(at(0), at(3))).toEqual({ status: 'found', cost: 4, path: [at(0), at(1), at(2), at(3)] });
  });
});

describe('an unreachable goal', () => {
  const split = (diagonals, cost) =>
    new Pathfinder(
      Grid.from(60, 60, (x, y) => (x === 40 ? WALL : y === 7 ? cost : 1)),
      { diagonals },
    );

  it.each(RULES.flatMap((rule) => [1, 2.5].map((cost) => [rule, cost])))('floods once (%s, %s)', (diagonals, cost) => {
    const finder = split(diagonals, cost);
    expect(finder.find(at(0), at(59), { blocked: [at(5, 5)] }).status).toBe('unreachable');
    const { expansions } = finder;
    finder.grid.setCost(at(3, 3), WALL);
    for (const [from, to, options] of [
      [at(0), at(59)],
      [at(9, 9), at(50, 50)],
      [at(50, 50), at(9, 9)],
      [at(0), at(59), { within: 3 }],
    ]) {
      expect(finder.find(from, to, options).status).toBe('unreachable');
    }
    expect(finder.expansions - expansions).toBeLessThan(10);
    finder.grid.setCost(at(40), 1);
    expect(finder.find(at(0), at(59)).cost).toBe(59);
  });

  it('takes as many limited steps after another query has found it out', () => {
    const finder = new Pathfinder(Grid.from(60, 60, (x) => (x === 30 ? WALL : 1)));
    const limited = () => finder.find(at(0), at(59, 59), { closest: true, maxExpansions: 5000 });
    const fresh = limited();
    finder.find(at(0), at(59, 59));
    expect(limited()).toEqual(fresh);
  });

  it('is approached without a flood when it is a wall', () => {
    const finder = split('never', 1);
    expect(finder.find(at(35), at(40), { closest: true })).toMatchObject({ status: 'partial', cost: 4 });
    expect(finder.expansions).toBeLessThan(20);
  });

  it('costs a boxed-in unit a few steps, however far away the goals are', () => {
    const finder = new Pathfinder(new Grid(1000, 1000));
    const goals = Array.from({ length: 30 }, (_, x) => at(970 + x, 999));
    const box = [at(2), at(1, 1), at(0, 1)];
    const expected = { status: 'partial', cost: 1, path: [at(0), at(1)] };
    expect(finder.search(at(0), goals, { blocked: box, closest: true, within: 1 }).advance(1000)).toEqual(expected);
    for (const wall of box) finder.grid.setCost(wall, WALL);
    for (let again = 0; again < 2; again++) {
      expect(finder.search(at(0), goals, { closest: true }).advance(1000)).toEqual(expected);
    }
  });

  it('leaves no half-learnt region behind when a search is dropped at any point', () => {
    for (let slices = 1, done = false; !done; slices++) {
      const finder = split('never', 1);
      const search = finder.search(at(0), at(59));
      for (let slice = 0; slice < slices; slice++) done = search.advance(100) !== undefined;
      expect(finder.find(at(0), at(0, 59)).cost).toBe(59);
      search.cancel();
      expect(finder.find(at(0, 59), at(0)).cost).toBe(59);
    }
  });
});

describe('on grids with wide frontiers', () => {
  it.each(RULES)('is exact across a wide range of costs (%s)', (diagonals) => {
    const random = seededRandom(1, 'wide');
    for (const spread of [3, 40, 3000]) {
      const grid = Grid.from(48, 48, () => (random(10) === 0 ? WALL : 0.5 + random(spread * 8) / 8));
      const finder = new Pathfinder(grid, { diagonals });
      for (let query = 0; query < 3; query++) {
        const [from, to] = [at(random(48), random(48)), at(random(48), random(48))];
        expectRightAnswer(grid.toRows(), diagonals, from, to, {}, finder.find(from, to));
      }
    }
  });

  it('catches up after more edits than the grid remembers', () => {
    for (const diagonals of ['never', 'no-walls']) {
      const finder = new Pathfinder(new Grid(200, 2), { diagonals });
      finder.find(at(0), at(199));
      for (let x = 1; x < 199; x++) finder.grid.setCost(at(x), WALL);
      expect(finder.find(at(0), at(199)).cost).toBe(201);
    }
  });

  it.each(RULES)('turns once across a large open grid of an awkward cost (%s)', (diagonals) => {
    const finder = new Pathfinder(new Grid(300, 200, 0.1), { diagonals });
    expect(countTurns(finder.find(at(0), at(299, 199), { fewestTurns: true }).path)).toBe(1);
  });
});

describe('reach and field', () => {
  it('are snapshots', () => {
    const finder = finderOn([[1, 2, 3, 4]]);
    const reach = finder.reach(at(0), 5);
    const field = finder.field(at(3));
    finder.grid.setCost(at(1), WALL);
    finder.field(at(0));
    expect(reach.cells.map((cell) => cell.cost)).toEqual([0, 2, 5]);
    expect(reach.routeTo(at(2))).toEqual({ status: 'found', cost: 5, path: [at(0), at(1), at(2)] });
    expect([field.costAt(at(0)), field.next(at(0))]).toEqual([9, at(1)]);
  });

  it('work unbound and through a proxy, as reactive frameworks hold them', () => {
    const { next } = finderOn([[1, 2]]).field(at(1));
    expect(next(at(0))).toEqual(at(1));
    expect(new Proxy(finderOn([[1, 2]]).field(at(1)), {}).costAt(at(0))).toBe(2);
  });

  it('expands only the area reached', () => {
    const finder = new Pathfinder(new Grid(500, 500));
    expect(finder.reach(at(250, 250), 3).cells).toHaveLength(25);
    expect(finder.expansions).toBe(25);
  });
});

describe('bad arguments', () => {
  const finder = new Pathfinder(new Grid(3, 3));
  it.each([
    [() => new Pathfinder([[1]]), 'invalid-argument', /Grid.fromRows/],
    [() => new Pathfinder(finder.grid, { diagonals: true }), 'invalid-argument', /never, no-walls, one-wall, always/],
    [() => new Pathfinder(finder.grid, { allowDiagonal: true }), 'invalid-argument', /no option "allowDiagonal"/],
    [() => finder.find(at(0), at(3)), 'off-grid', /The goal \{ x: 3, y: 0 \}/],
    [() => finder.find([0, 0], [1, 1]), 'invalid-argument', /The start must be a point/],
    [() => finder.find(at(0)), 'invalid-argument', /The goal must be a point/],
    [() => finder.find(at(0), at(1), { blocked: [at(-1)] }), 'off-grid', /blocked/],
    [() => finder.find(at(0), at(1), { diagonals: 'always' }), 'invalid-argument', /no option "diagonals"/],
    [() => finder.find(at(0), at(1), { within: 1.5 }), 'invalid-argument', /within must be a whole number/],
    [() => finder.find(at(0), at(1), { closest: 'yes' }), 'invalid-argument', /true or false/],
    [() => finder.find(at(0), at(1), { within: 1, freeGoal: true }), 'conflicting-options', /Leave one out/],
    [() => finder.find(at(0), at(1), { blocked: new Set() }), 'invalid-argument', /not a Set/],
    [() => finder.reach(at(0), -1), 'invalid-argument', /budget/],
    [() => finder.reach(at(0), 1, { closest: true }), 'invalid-argument', /takes blocked, noStop/],
    [() => finder.field(at(0), { noStop: [] }), 'invalid-argument', /no option "noStop"/],
    [() => finder.field(at(0)).next(at(9)), 'off-grid', /off the grid/],
    [() => finder.search(at(0), at(1)).advance(0), 'invalid-argument', /1 or more/],
  ])('%s', (act, code, message) => {
    expect(act).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
  });
});
