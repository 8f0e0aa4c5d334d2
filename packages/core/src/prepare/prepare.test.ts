import { describe, expect, it } from 'vitest';
import { Grid, Pathfinder, WALL } from '../index.ts';
import { expectCost, expectLegalRoute, expectRightAnswer, RULES } from '../path/testing/reference.ts';
import { HubSearch } from './hierarchy/hub-search.ts';
import { prepare, prepareAsync } from './index.ts';
import { pairsOn, refusal, roughRows } from './testing/grids.ts';

const finderOn = (rows, diagonals) => new Pathfinder(Grid.fromRows(rows), { diagonals });

/** Checks a prepared finder against a plain one, and returns the share of the plain one's expansions that it needed. */
function expectSameCosts(finder, pairs) {
  const { diagonals } = finder;
  const rows = finder.grid.toRows();
  const plain = finderOn(rows, diagonals);
  const before = finder.expansions;
  for (const [from, to] of pairs) {
    const [result, expected] = [finder.find(from, to), plain.find(from, to)];
    expect(Object.keys(result)).toEqual(Object.keys(expected));
    if (!expected.path) continue;
    expectCost(result.cost, expected.cost);
    expect([result.path[0], result.path.at(-1)]).toEqual([from, to]);
    expectLegalRoute(rows, diagonals, result);
  }
  return (finder.expansions - before) / plain.expansions;
}

describe('prepare', () => {
  it.each(RULES)('gives the same costs with hardly any search, diagonals: %s', (diagonals) => {
    const rows = roughRows(90, 1);
    const finder = finderOn(rows, diagonals);
    expect(finder.prepared).toBe(false);
    prepare(finder);
    expect([finder.prepared, finder.expansions]).toEqual([true, 0]);
    expect(expectSameCosts(finder, pairsOn(rows, 150))).toBeLessThan(0.02);
  });

  it('searches the hubs over patches of ground with diagonals, guided in each large region', () => {
    const patches = roughRows(16, 1, 0, [1, 2, 3, 5]);
    const rows = Grid.from(128, 128, (x, y) => (x === 64 ? WALL : patches[y >> 3][x >> 3])).toRows();
    const finder = finderOn(rows, 'always');
    prepare(finder);
    const { crossing, climb, hierarchy } = finder.space.index;
    expect(crossing).toBeInstanceOf(HubSearch);
    for (const left of [0, 65]) {
      const pairs = pairsOn(rows, 60).map((pair) => pair.map(({ x, y }) => ({ x: left + (x % 63), y })));
      const before = climb.arcsSeen;
      expect(expectSameCosts(finder, pairs)).toBeLessThan(0.1);
      const hubArcs = hierarchy.heads.length - hierarchy.starts[2 * hierarchy.firstHub];
      expect((climb.arcsSeen - before) / pairs.length).toBeLessThan(hubArcs / 12);
    }
  });

  it('searches plainly for a near goal, and gives that up where the way is long', () => {
    const rows = roughRows(90, 2).map((row, y) => row.map((cost, x) => (x === 45 && y > 3 ? WALL : cost)));
    const finder = finderOn(rows);
    prepare(finder);
    const pairs = rows.map((_, y) => [44, y % 2 ? 46 : 42].map((x) => ({ x, y })));
    const share = expectSameCosts(finder, pairs);
    expect(share).toBeGreaterThan(0);
    expect(share).toBeLessThan(0.2);
  });

  it('guides the search on smooth terrain, which has no hierarchy', () => {
    const grid = Grid.from(140, 140, (x, y) => 1 + 3 * Math.exp(-((x - 70) ** 2 + (y - 70) ** 2) / 5000));
    const finder = new Pathfinder(grid);
    prepare(finder);
    const share = expectSameCosts(finder, pairsOn(grid.toRows(), 30));
    expect(share).toBeGreaterThan(0.05);
    expect(share).toBeLessThan(0.5);
  });

  it.each(RULES)('leaves open ground to the plain search, diagonals: %s', (diagonals) => {
    const finder = new Pathfinder(new Grid(200, 200), { diagonals });
    prepare(finder);
    expect(finder.prepared).toBe(true);
    expect(expectSameCosts(finder, pairsOn(finder.grid.toRows(), 10))).toBe(1);
  });

  it.each([[[[1]]], [[[WALL, WALL]]], [[[1, WALL, 1]]], [[[1], [2], [3]]]])('copes with %j', (rows) => {
    const finder = finderOn(rows);
    prepare(finder);
    expect(finder.prepared).toBe(true);
    for (const [from, to] of pairsOn(rows, 8)) expectRightAnswer(rows, 'never', from, to, {}, finder.find(from, to));
  });

  it.each([
    ['hexes', { hex: 'odd-q' }, {}],
    ['a wrapped grid', { wrap: 'both' }, {}],
    ['a large unit', {}, { size: 2 }],
    [
      'a unit with its own costs',
      {},
      { costOf: (cost) => (cost === WALL ? 30 : cost), diagonals: 'always', diagonalCost: 1 },
    ],
    ['cliffs and links', {}, {}, 200],
  ])('needs hardly any search on %s', (_, shape, unit, steps = 0) => {
    const rows = roughRows(70, 5, unit.size ? 3 : 15);
    const grid = Grid.fromRows(rows, shape);
    for (const [at, [from, to]] of pairsOn(rows, steps).entries()) {
      if (at < 8) grid.setStep(from, to, 5);
      else grid.setStep(from, { x: from.x ^ 1, y: from.y }, WALL);
    }
    const [finder, plain] = [new Pathfinder(grid, unit), new Pathfinder(grid, unit)];
    prepare(finder);
    for (const pair of pairsOn(rows, 60)) expectCost(finder.find(...pair).cost ?? -1, plain.find(...pair).cost ?? -1);
    expect(finder.expansions / plain.expansions).toBeLessThan(0.05);
  });

  it('can be handed to forEach, and refuses an option that it does not know', () => {
    const finders = [finderOn([[1]]), finderOn([[2]])];
    finders.forEach(prepare);
    expect(finders.map(({ prepared }) => prepared)).toEqual([true, true]);
    expect(() => prepare(finders[0], { alive: true })).toThrow(refusal('invalid-argument', /no option "alive"/));
    expect(() => prepare(finders[0], { live: 'yes' })).toThrow(refusal('invalid-argument', /true or false/));
  });

  it('lasts until a cost changes, and can be done again', () => {
    const rows = roughRows(60, 3);
    const finder = finderOn(rows);
    prepare(finder);
    const pairs = pairsOn(rows, 40);
    const { path } = pairs.map((pair) => finder.find(...pair)).find((result) => result.path?.length > 30);
    finder.grid.setCost(path[9], finder.grid.getCost(path[9]));
    expect(finder.prepared).toBe(true);
    finder.grid.setCost(path[9], WALL);
    expect(finder.prepared).toBe(false);
    expect(expectSameCosts(finder, pairs)).toBe(1);
    prepare(finder);
    expect(expectSameCosts(finder, pairs)).toBeLessThan(0.1);
  });

  it('refuses a grid past its limit, and anything but a finder', async () => {
    const finder = new Pathfinder(new Grid(1025, 1024), { diagonals: 'always' });
    expect(() => prepare(finder)).toThrow(refusal('too-large', /1049600 open cells.*without preparing/));
    await expect(prepareAsync(finder)).rejects.toEqual(refusal('too-large', /1048576 with diagonals/));
    expect(finder.prepared).toBe(false);
    expect(() => prepare(finder.grid)).toThrow(refusal('invalid-argument', /new Pathfinder\(grid\)/));
  });
});

describe('prepareAsync', () => {
  const rows = roughRows(60, 4);
  const pairs = pairsOn(rows, 60);
  const quickly = { stepsPerSlice: 5000, pause: async () => {} };

  it('reports rising progress, answers meanwhile, and ends as prepare does', async () => {
    const finder = finderOn(rows);
    const shares = [];
    const pause = async () => {
      expect(finder.prepared).toBe(false);
      expectSameCosts(finder, [pairs[shares.length % pairs.length]]);
    };
    expect(await prepareAsync(finder, { ...quickly, pause, onProgress: (share) => shares.push(share) })).toBe(true);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(new Set(shares).size).toBeGreaterThan(10);
    expect(shares.indexOf(1)).toBe(shares.length - 1);

    const twin = finderOn(rows);
    prepare(twin);
    const reversed = pairs.toReversed().map((pair) => twin.find(...pair));
    expect(pairs.map((pair) => finder.find(...pair))).toEqual(reversed.toReversed());
  });

  it('lets timers run by default', async () => {
    let hasRun = false;
    setTimeout(() => {
      hasRun = true;
    });
    expect(await prepareAsync(finderOn(rows))).toBe(true);
    expect(hasRun).toBe(true);
  });

  it.each([0, 0.3, 0.95, 1])('ends unprepared after an edit at %d of the way', async (when) => {
    const finder = finderOn(rows);
    const onProgress = (share) => share >= when && finder.grid.setCost({ x: 30, y: 30 }, 0.5);
    expect(await prepareAsync(finder, { ...quickly, onProgress })).toBe(false);
    expect(finder.prepared).toBe(false);
    expect(expectSameCosts(finder, pairs)).toBe(1);
    expect(await prepareAsync(finder, quickly)).toBe(true);
  });

  it('stops with the reason when aborted', async () => {
    const finder = finderOn(rows);
    const controller = new AbortController();
    const onProgress = (share) => share > 0.3 && controller.abort(new Error('level closed'));
    await expect(prepareAsync(finder, { ...quickly, onProgress, signal: controller.signal })).rejects.toThrow('closed');
    expect(finder.prepared).toBe(false);
    expect(expectSameCosts(finder, pairs)).toBe(1);
  });

  it('ends at once when another call has done the work', async () => {
    const finder = finderOn(rows);
    const shares = [];
    const pending = prepareAsync(finder, { ...quickly, onProgress: (share) => shares.push(share) });
    prepare(finder);
    expect(await pending).toBe(true);
    expect(shares).toEqual([0, 1]);
  });

  it.each([
    [{ onprogress() {} }, /no option "onprogress"/],
    [{ onProgress: 5 }, /must be a function/],
    [{ stepsPerSlice: 0 }, /whole number of steps/],
  ])('refuses the options %j', async (options, message) => {
    await expect(prepareAsync(finderOn(rows), options)).rejects.toEqual(refusal('invalid-argument', message));
  });
});
