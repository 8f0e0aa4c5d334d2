import { readFileSync } from 'node:fs';
import { Grid, GridquestError } from '@gridquest/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type GridMap, readGrid, readMap, readMaze, solveMap, WRITE_FORMATS, writeMap } from '../index.ts';
import { failure, refusal, W } from '../testing/outcomes.ts';

test('writes each format plainly', () => {
  const map = readGrid('S.R\n#DE');
  expect(writeMap(map, 'maze')).toBe('S . R\n# D E\n');
  expect(writeMap(map, 'csv')).toBe('S,1,10\n#,75,E\n');
  expect(writeMap(map, 'json')).toBe('[\n  ["S",1,10],\n  ["#",75,"E"]\n]\n');
});

test('version 1 of the JSON object stays readable', () => {
  const stored = readFileSync(new URL('../../fixtures/map-version-1.json', import.meta.url), 'utf8');
  expect(solveMap(readMap(stored), { countStart: true }).cost).toBe(13.5);
  expect(writeMap(readGrid(stored), 'json')).toBe(stored);
});

describe('version 2 of the JSON object', () => {
  const stored = readFileSync(new URL('../../fixtures/map-version-2.json', import.meta.url), 'utf8');

  test('holds shape and steps, and a later one is refused', () => {
    const map = readMap(stored);
    expect([map.grid.hex, map.grid.wrap, map.grid.steps().length, map.notes]).toEqual(['odd-r', 'x', 4, []]);
    expect(solveMap(map).cost).toBe(2 + 0.5 + 4 + 3);
    expect(writeMap(map, 'json')).toBe(stored);
    expect(refusal(stored.replace('"version": 2', '"version": 3')).code).toBe('unsupported-format');
  });

  test("needs no version where its keys are plainly ours, and leaves somebody else's alone", () => {
    expect(writeMap(readGrid(stored.replace('"version": 2,', '')), 'json')).toBe(stored);
    expect(readGrid('{"rows": [[1]], "wrap": true, "steps": 5}').notes).toEqual([
      'Did not use "wrap", "steps" in the JSON.',
    ]);
  });

  test.each([
    ['"odd-r"', '"pointy"', 'malformed-input', /In the JSON: hex/],
    ['"wrap": "x"', '"wrap": "y"', 'malformed-input', /even number of rows/],
    ['"extra":3', '"extra":-3', 'invalid-cost', /In step 3 of 3/],
    ['"extra":3', '"cost":3', 'malformed-input', /"extra"/],
    ['"both":true', '"both":1', 'malformed-input', /both/],
    ['"to":{"x":3,"y":2}', '"to":{"x":4,"y":2}', 'off-grid', /step's end/],
    ['"to":{"x":3,"y":2}', '"to":[3,2]', 'malformed-input', /x, y/],
  ])('with %s as %s is refused', (good, bad, code, message) => {
    expect(refusal(stored.replace(good, bad))).toMatchObject({ code, message: expect.stringMatching(message) });
  });

  test('may be given a shape that it has not, but not another one', () => {
    expect(readGrid(stored.replace('"wrap": "x",', ''), { hex: 'odd-r', wrap: 'x' }).grid.wrap).toBe('x');
    expect(refusal(stored, { hex: 'even-r' }).code).toBe('conflicting-options');
    expect(refusal(stored.replace('"hex": "odd-r",', ''), { hex: 'odd-r' }).code).toBe('conflicting-options');
  });

  test('is the only way to keep a shape or steps', () => {
    const stepped = readMap('S . E');
    stepped.grid.setStep({ x: 0, y: 0 }, { x: 1, y: 0 }, W);
    for (const map of [stepped, readMap('S . E', { hex: 'odd-q' }), readMap('S . E', { wrap: 'x' })]) {
      for (const format of ['maze', 'csv']) expect(failure(() => writeMap(map, format)).code).toBe('lossy-conversion');
      expect(failure(() => readMaze(writeMap(map, 'json'))).code).toBe('lossy-conversion');
      expect(solveMap(readMap(writeMap(map, 'json')))).toEqual(solveMap(map));
    }
  });

  test('reads back to the same steps on any shape', () => {
    const point = fc.record({ x: fc.nat(3), y: fc.nat(3) });
    const step = fc.tuple(point, point, fc.constantFrom(0, 0.1, 7, W), fc.boolean());
    const hex = fc.constantFrom(undefined, 'odd-r', 'even-r', 'odd-q', 'even-q');
    const property = fc.property(
      hex,
      fc.constantFrom(undefined, 'x', 'y', 'both'),
      fc.array(step),
      (hex, wrap, steps) => {
        const map = readGrid('1234\n'.repeat(4), { hex, wrap });
        for (const [from, to, extra, both] of steps) {
          if (from.x !== to.x || from.y !== to.y) map.grid.setStep(from, to, extra, { both });
        }
        const { grid } = readGrid(writeMap(map, 'json'));
        const sorted = (from: Grid) =>
          from
            .steps()
            .map((each) => JSON.stringify(each))
            .sort();
        expect([grid.hex, grid.wrap, grid.toRows(), sorted(grid)]).toEqual([
          hex,
          wrap,
          map.grid.toRows(),
          sorted(map.grid),
        ]);
      },
    );
    fc.assert(property, { seed: 8, numRuns: 300 });
  });
});

test.each([
  ['S,2,E', {}, 'maze', /row 0, column 1 costs 2/],
  ['1,1', {}, 'maze', /needs a start and an end/],
  ['1,1', { to: { x: 1, y: 0 } }, 'csv', /E is free/],
  ['S,5,E', { from: { x: 1, y: 0 } }, 'csv', /under the marker at row 0, column 1/],
  ['S.E', { to: { x: 0, y: 0 } }, 'maze', /start that is also an end/],
])('%j %j cannot become %s', (text, options, format, message) => {
  expect(failure(() => writeMap(readGrid(text, options), format))).toMatchObject({
    code: 'lossy-conversion',
    message: expect.stringMatching(message),
  });
});

const anyMap = fc
  .record({
    width: fc.integer({ min: 1, max: 5 }),
    height: fc.integer({ min: 1, max: 5 }),
    cost: fc.constantFrom([1, 1, 10, 75, W], [1, W], [1, 2, 3, 4], [1, 1.234, 1234, 0.1 + 0.2, 1e-7, 1e21, W]),
    picks: fc.infiniteStream(fc.nat(1000)),
    hasStart: fc.boolean(),
    endCount: fc.nat(2),
    isMarked: fc.boolean(),
  })
  .map(({ width, height, cost, picks, hasStart, endCount, isMarked }): GridMap => {
    const pick = (bound: number): number => picks.next().value % bound;
    const grid = Grid.from(width, height, () => cost[pick(cost.length)]);
    const point = (index: number) => {
      const cell = { x: index % width, y: Math.floor(index / width) };
      if (isMarked || grid.getCost(cell) === W) grid.setCost(cell, 1);
      return cell;
    };
    const ends = [...new Set(Array.from({ length: endCount }, () => pick(width * height)))]
      .sort((a, b) => a - b)
      .map(point);
    const start = hasStart ? point(pick(width * height)) : undefined;
    return {
      format: 'json',
      grid,
      start,
      ends,
      freeStart: isMarked && hasStart,
      freeGoal: isMarked && endCount > 0,
      notes: [],
    };
  });

test.each(WRITE_FORMATS)('%s reads back to the same grid, ends and cost, or is refused', (format) => {
  let written = 0;
  fc.assert(
    fc.property(anyMap, (map) => {
      let text: string;
      try {
        text = writeMap(map, format);
      } catch (error) {
        return format !== 'json' && error instanceof GridquestError && error.code === 'lossy-conversion';
      }
      written++;
      const back = readGrid(text);
      expect([back.grid.toRows(), back.start, back.ends], text).toEqual([map.grid.toRows(), map.start, map.ends]);
      if (map.start && map.ends[0]) expect(solveMap(readMap(text)).cost).toBe(solveMap(map).cost);
      return true;
    }),
    { seed: 6, numRuns: 3000 },
  );
  expect(written).toBeGreaterThan(100);
});
