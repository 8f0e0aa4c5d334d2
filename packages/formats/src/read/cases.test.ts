import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { parseMaze } from '@gridquest/core/maze';
import { describe, expect, test } from 'vitest';
import { readMap, readPlainMaze, solveMap } from '../index.ts';
import { failure } from '../testing/outcomes.ts';

const CASES = new URL('../../../../fixtures/cases/', import.meta.url);

const ERRORS = {
  'no-start.txt': /no start/,
  'two-starts.txt': /\(0, 0\).*\(1, 2\)/,
  'unknown-symbol.txt': /"\?" at line 2, column 3/,
  'short-row.txt': /Line 2 has 3 cells.* 4/,
  'empty.txt': /file is empty/,
  'zeros-and-ones.csv': /whether 0 or 1 is the wall.*wall: 1.*legend/,
};

function rowsIn(table: string): string[][] {
  const lines = readFileSync(new URL(table, CASES), 'utf8').trim().split('\n');
  return lines.slice(1).map((line) => line.split('\t'));
}

const bytesOf = (file: string) => readFileSync(new URL(`maps/${file}`, CASES));

function solve(file: string, flags: string) {
  const options = Object.fromEntries(
    ['legend', 'wall', 'from', 'to', 'diagonals'].map((name) => [name, { type: 'string' }]),
  );
  const { values } = parseArgs({ args: flags.split(' ').filter(Boolean), options, strict: false });
  const point = (text?: string) => text && { y: Number(text.split(',')[0]), x: Number(text.split(',')[1]) };
  const { legend, wall, from, to, diagonals } = values;
  const map = readMap(bytesOf(file), { legend, wall: wall && Number(wall), from: point(from), to: point(to) });
  return solveMap(map, { diagonals, countStart: values['count-start'] });
}

describe.each(['maze-text.tsv', 'other-maps.tsv'])('%s', (table) => {
  test.each(rowsIn(table))('%s %s: %s', (file, flags, expected) => {
    if (expected.startsWith('cost')) expect(solve(file, flags).cost).toBeCloseTo(Number(expected.slice(5)), 5);
    else if (expected === 'no path') expect(solve(file, flags).status).toBe('unreachable');
    else expect(failure(() => solve(file, flags)).message).toMatch(ERRORS[file] ?? /^$/);
  });
});

test.each(['no-start.txt', 'two-starts.txt', 'unknown-symbol.txt', 'short-row.txt'])(
  "core's error for %s comes through",
  (file) => {
    const { message, ...rest } = failure(() => parseMaze(bytesOf(file)));
    expect(failure(() => readMap(bytesOf(file)))).toEqual({ ...rest, message: expect.stringContaining(message) });
  },
);

test('readPlainMaze agrees with readMap, and leaves other formats to it', () => {
  const to = { x: 1, y: 0 };
  expect(readPlainMaze(bytesOf('utf16.txt'), { to })).toEqual(readMap(bytesOf('utf16.txt'), { to }));
  expect(readPlainMaze(bytesOf('classic-tabs.txt'), { legend: 'D=wall' })).toBeUndefined();
  for (const [file] of rowsIn('other-maps.tsv')) expect(readPlainMaze(bytesOf(file))).toBeUndefined();
});
