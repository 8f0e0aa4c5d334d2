// Two finders meet the same edits, and only one of them is asked questions in between.
import { describe, expect, it } from 'vitest';
import { Grid, Pathfinder, WALL } from '../index.ts';
import { forMixtures } from '../path/testing/mixtures.ts';
import { prepare, prepareAsync } from './index.ts';
import { FIT, INDEX_PALETTES, pairsOn, randomPoints, roughRows } from './testing/grids.ts';

function expectSameAnswers(mixture) {
  const { finder: busy, world } = mixture;
  const idle = new Pathfinder(busy.grid, world.unit);
  const ask = () => {
    const options = { ...mixture.findOptions(), maxExpansions: mixture.maybe(6, [30, 300]) };
    return mixture.random(2) === 0
      ? [mixture.somePoints(), mixture.somePoints(), options]
      : [mixture.point(), mixture.point()];
  };
  for (const finder of [busy, idle]) FIT.live(finder);
  for (let turn = 0; turn < 4; turn++) {
    for (let edits = mixture.pick([1, 4, 30]); edits > 0; edits--) {
      mixture.edit(1);
      busy.find(...ask());
    }
    // As many more queries would.
    busy.space.index.mendAll();
    for (let left = 15; left > 0; left--) {
      const question = ask();
      expect(busy.find(...question)).toEqual(idle.find(...question));
    }
  }
}

describe('a live finder gives the same answer whatever it was asked before', () => {
  const sides = { minSide: 16, maxSide: 40 };
  const squares = { ...sides, shape: {}, hasSteps: false };

  it('on every world', () => forMixtures(40, expectSameAnswers, sides));

  it('four ways', () => forMixtures(30, expectSameAnswers, { ...squares, unit: {} }));

  it('four ways, with thin walls and links', () =>
    forMixtures(15, expectSameAnswers, { ...sides, shape: {}, unit: {}, hasSteps: true }));

  it('eight ways', () => forMixtures(15, expectSameAnswers, { ...squares, unit: { diagonals: 'no-walls' } }));

  it.each([
    ['four ways', {}, INDEX_PALETTES.maze],
    ['over the dearest bytes', {}, [1, 254, 255]],
    ['eight ways', { diagonals: 'always' }, INDEX_PALETTES.maze],
    ['over fractions', { diagonals: 'one-wall' }, INDEX_PALETTES.fractions],
  ])('on long trips, and in slices: %s', (_, unit, palette) => {
    const rows = roughRows(110, 7, 10, palette);
    const grid = Grid.fromRows(rows);
    const [busy, idle] = [new Pathfinder(grid, unit), new Pathfinder(grid, unit)];
    for (const finder of [busy, idle]) FIT.live(finder);
    for (const point of randomPoints(rows, 2000, 3)) grid.setCost(point, palette[0]);
    busy.space.index.mendAll();
    for (const pair of pairsOn(rows, 40)) {
      const search = busy.search(...pair);
      while (!search.advance(100));
      expect(search.advance(1)).toEqual(idle.find(...pair));
    }
    expect(busy.expansions).not.toBe(idle.expansions);
  });
});

describe('a live finder spends nothing on ties', () => {
  const rows = roughRows(72, 1, 0);
  const work = (finder) => {
    const before = finder.expansions;
    for (const pair of pairsOn(rows, 20)) finder.find(...pair);
    return finder.expansions - before;
  };

  it.each([{}, { size: 2 }, { costOf: (cost) => 2 * cost }])(
    'however often doors shut and open, until one is cheaper: %o',
    (unit) => {
      const finder = new Pathfinder(Grid.fromRows(rows), unit);
      const { grid } = finder;
      FIT.live(finder);
      const still = work(finder);
      for (const door of randomPoints(rows, 500, 2)) {
        for (const extra of [WALL, 0]) grid.setStep(door, { x: door.x ^ 1, y: door.y }, extra);
        for (const cost of [WALL, rows[door.y][door.x]]) grid.setCost(door, cost);
      }
      expect(work(finder)).toBe(still);
      const door = randomPoints(rows, 9, 1).find(({ x, y }) => rows[y][x] > 1);
      for (const cost of [WALL, 1, rows[door.y][door.x]]) grid.setCost(door, cost);
      expect(work(finder)).toBeGreaterThan(still);
      expect(grid.cells.watchers.size).toBe(0);
    },
  );

  it('leaves an error in costOf to the next query', () => {
    const costOf = (cost) => (cost === 77 ? JSON.parse('?') : cost);
    const finder = new Pathfinder(Grid.fromRows(rows), { costOf });
    FIT.live(finder);
    finder.grid.setCost({ x: 1, y: 1 }, 77);
    expect(() => work(finder)).toThrow(SyntaxError);
  });
});

describe('an index that is not live', () => {
  const rows = roughRows(60, 3);
  const door = randomPoints(rows, 9, 1).find(({ x, y }) => rows[y][x] < WALL);
  const shutAndOpen = (grid) => {
    grid.setCost(door, WALL);
    grid.setCost(door, rows[door.y][door.x]);
  };

  it.each([{}, { size: 2 }, { costOf: (cost) => 2 * cost }])(
    'is dropped by an edit that is undone unseen: %o',
    async (unit) => {
      const finder = new Pathfinder(Grid.fromRows(rows), unit);
      prepare(finder);
      shutAndOpen(finder.grid);
      expect(finder.prepared).toBe(false);
      const pause = async () => shutAndOpen(finder.grid);
      expect(await prepareAsync(finder, { stepsPerSlice: 1000, pause })).toBe(false);
    },
  );

  it.each(['hierarchy', 'landmarks'])('does not serve a search that began before an edit: %s', (kind) => {
    const [from, to] = [
      { x: 0, y: 0 },
      { x: 39, y: 39 },
    ];
    const [plain, preparedMeanwhile] = [false, true].map((isPrepared) => {
      const finder = new Pathfinder(Grid.fromRows(roughRows(40, 2, 0)));
      // The search's first trip shows that the goal is walled in, and its second goes to the nearest cell.
      for (const wall of [
        { x: 38, y: 39 },
        { x: 39, y: 38 },
        { x: 38, y: 38 },
        { x: 39, y: 37 },
      ])
        finder.grid.setCost(wall, WALL);
      const search = finder.search(from, to, { closest: true, onEdit: 'finish' });
      search.advance(1);
      for (let x = 0; x < 39; x++) finder.grid.setCost({ x, y: 20 }, WALL);
      if (isPrepared) FIT[kind](finder);
      return search.advance(Infinity);
    });
    expect(preparedMeanwhile).toEqual(plain);
  });
});
