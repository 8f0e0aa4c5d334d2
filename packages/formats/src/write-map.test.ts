import { readFileSync } from 'node:fs';
import { Grid, GridquestError } from '@gridquest/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type GridMap, readGrid, readMap, solveMap, WRITE_FORMATS, writeMap } from './index.ts';
import { failure, refusal, W } from './testing/outcomes.ts';

test('writes each format plainly', () => {
  const map = readGrid('S.R\n#DE');
  expect(writeMap(map, 'maze')).toBe('S . R\n# D E\n');
  expect(writeMap(map, 'csv')).toBe('S,1,10\n#,75,E\n');
  expect(writeMap(map, 'json')).toBe('[\n  ["S",1,10],\n  ["#",75,"E"]\n]\n');
});

test('version 1 of the JSON object stays readable, and a later one is refused', () => {
  const stored = readFileSync(new URL('../fixtures/map-version-1.json', import.meta.url), 'utf8');
  expect(solveMap(readMap(stored), { countStart: true }).cost).toBe(13.5);
  expect(writeMap(readGrid(stored), 'json')).toBe(stored);
  expect(refusal(stored.replace('"version": 1', '"version": 2')).code).toBe('unsupported-format');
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
