import { Grid, GridquestError, Pathfinder, WALL } from '@gridquest/core';
import { smooth } from '@gridquest/core/sight';
import { readGrid, writeMap } from '@gridquest/formats';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectProblem, useApi } from '../testing/api.ts';

const api = useApi();
const at = (x: number, y: number) => ({ x, y });
const OPEN = 'S . . .\n. . . .\n. . . .\n. . . E';

describe('in a query string', () => {
  test.each([
    ['', 5],
    ['hex=odd-r', 4],
    ['hex=even-r', 3],
    ['wrap=x', 3],
    ['wrap=both', 1],
    ['diagonals=always&diagonalCost=1.5', 3],
    ['within=1', 5],
    ['within=1&metric=chebyshev', 4],
    ['size=2&to=2,2', 3],
  ])('"%s" costs %d', async (query, cost) => {
    expect((await api.post(`/v1/solve?${query}`, OPEN)).body).toMatchObject({ status: 'found', cost });
  });

  test('smooth adds one line across open ground, and keeps the path', async () => {
    const { body } = await api.post('/v1/solve?smooth', OPEN);
    expect(body.path).toHaveLength(7);
    expect(body.smoothed).toEqual({ path: [at(0, 0), at(3, 3)], cost: expect.closeTo(3 * Math.SQRT2) });
    expect((await api.post('/v1/solve?smooth&costOnly', OPEN)).body.smoothed).toEqual({ cost: body.smoothed.cost });
    expect((await api.post('/v1/solve?smooth', 'S # E')).body).toEqual({ status: 'unreachable' });
  });
});

describe('steps', () => {
  const cliff = { from: at(1, 0), to: at(2, 0), extra: '#' };
  const costOf = async (fields: object) => (await api.post('/v1/solve', { map: 'S . . E', ...fields })).body.cost;

  test('make a cliff, a thin wall and a teleporter', async () => {
    const back = { from: at(3, 0), to: at(0, 0) };
    expect([await costOf({ steps: [cliff] }), await costOf({ steps: [cliff], ...back })]).toEqual([undefined, 2]);
    expect(await costOf({ steps: [{ ...cliff, extra: null, both: true }], ...back })).toBeUndefined();
    expect(await costOf({ steps: [cliff, { from: at(0, 0), to: at(3, 0), extra: 5 }] })).toBe(5);
  });

  test('come with a JSON map, as the body or inside a request, which may change them', async () => {
    const map = readGrid('S . . . E', { wrap: 'x' });
    map.grid.setStep(at(0, 0), at(4, 0), 0.5);
    const text = writeMap(map, 'json');
    expect((await api.post('/v1/solve', JSON.parse(text))).body.cost).toBe(0.5);
    expect(await costOf({ map: text, steps: [{ from: at(0, 0), to: at(4, 0), extra: '#' }] })).toBe(3);
  });
});

test.each([
  [{ hex: true }, 'invalid-argument', /"hex".*odd-r/],
  [{ hex: 'odd-r', diagonals: 'always' }, 'conflicting-options', /diagonals/],
  [{ hex: 'odd-r', size: 2 }, 'conflicting-options', /size/],
  [{ map: 'S E', wrap: 'x' }, 'conflicting-options', /wrap/],
  [{ diagonalCost: 3 }, 'invalid-argument', /"diagonalCost"/],
  [{ size: 0 }, 'invalid-argument', /"size"/],
  [{ steps: [{ from: at(0, 0), to: at(1, 0) }] }, 'invalid-argument', /steps\[0\].extra/],
  [{ steps: [{ from: at(0, 0), to: at(1, 0), extra: -1 }] }, 'invalid-argument', /steps\[0\].extra/],
  [{ steps: [{ from: at(0, 0), to: at(9, 0), extra: 1 }] }, 'off-grid', /^steps\[0\]: /],
])('refuses %j', async (fields, code, detail) => {
  const answer = await api.post('/v1/solve', { map: OPEN, ...fields });
  expectProblem(answer, 422, code, detail);
  expect(answer.body.detail).not.toContain('--');
});

test('every route over a map agrees with the library on any mixture', async () => {
  const point = fc.record({ x: fc.nat(5), y: fc.nat(3) });
  const some = (fields: object) => fc.record(fields, { requiredKeys: [] });
  const row = fc.array(fc.constantFrom(1, 1, 1, 1, 2.5, 10, WALL), { minLength: 6, maxLength: 6 });
  const step = fc.record({ from: point, to: point, extra: fc.constantFrom(0, 0.5, 3, WALL), both: fc.boolean() });
  const wrap = fc.constantFrom('x', 'y', 'both');
  const squareUnit = some({
    diagonals: fc.constantFrom('no-walls', 'one-wall', 'always'),
    diagonalCost: fc.constantFrom(1, 1.5),
    size: fc.constantFrom(1, 2),
  });
  const world = fc.oneof(
    fc.record({ shape: some({ wrap }), unit: squareUnit }),
    fc.record({
      shape: some({ wrap, hex: fc.constantFrom('odd-r', 'even-r', 'odd-q', 'even-q') }),
      unit: fc.constant({}),
    }),
  );
  const mixture = fc.record({
    world,
    rows: fc.array(row, { minLength: 4, maxLength: 4 }),
    steps: fc.array(
      step.filter(({ from, to }) => from.x !== to.x || from.y !== to.y),
      { maxLength: 5 },
    ),
    from: point,
    to: point,
    range: some({ within: fc.nat(2), metric: fc.constantFrom('manhattan', 'chebyshev', 'euclidean') }),
  });
  let found = 0;

  const property = fc.asyncProperty(mixture, async ({ world: { shape, unit }, rows, steps, from, to, range }) => {
    const grid = Grid.fromRows(rows, shape);
    for (const { from, to, extra, both } of steps) grid.setStep(from, to, extra, { both });
    const finder = new Pathfinder(grid, unit);
    const ask = async (route: string, fields: object) =>
      (await api.post(route, { rows, steps, ...shape, ...unit, ...fields })).body;
    expect(await ask('/v1/reach', { from, budget: 4 })).toEqual({ cells: finder.reach(from, 4).cells });

    const solved = await ask('/v1/solve', { from, to, ...range, smooth: true });
    try {
      const { status, cost } = finder.find(from, to, range);
      expect([solved.status, solved.cost]).toEqual([status, cost && expect.closeTo(cost)]);
    } catch (error) {
      if (!(error instanceof GridquestError)) throw error;
      expect(solved.code).toBe(error.code);
      return;
    }
    expect(solved.smoothed).toEqual(solved.path && smooth(finder, solved.path));
    if (solved.path) found++;

    const options = { ...range, budget: 6, goalCosts: [-1, 2] };
    const field = finder.field([from, to], options);
    const costs = rows.map((cells, y) => cells.map((_, x) => field.costAt({ x, y })));
    expect((await ask('/v1/field', { to: [from, to], ...options })).costs).toEqual(JSON.parse(JSON.stringify(costs)));
  });
  await fc.assert(property, { seed: 14, numRuns: 60 });
  expect(found).toBeGreaterThan(20);
});
