import { expect, test } from 'vitest';
import { readGrid } from '../index.ts';
import { costOf, refusal, rowsOf, W } from '../testing/outcomes.ts';

const MAP = 'type octile\nheight 2\nwidth 4\nmap\n.GS.\n@OT.\n';

test('height comes before width, and S and G are floor', () => {
  expect(rowsOf(MAP)).toEqual([
    [1, 1, 1, 1],
    [W, W, W, 1],
  ]);
  expect(readGrid(MAP)).toMatchObject({ format: 'movingai', start: undefined, ends: [], freeGoal: false });
  expect(costOf(`${MAP.replaceAll('\n', '\r\n')}\r\n`)).toBe(4);
});

test('water is wall unless a legend opens it', () => {
  const wet = MAP.replace('G', 'W');
  expect(rowsOf(wet)[0][1]).toBe(W);
  expect(readGrid(wet).notes.join()).toMatch(/water/);
  expect(costOf(wet, { legend: 'W=3,S=2' })).toBe(7);
});

test.each([
  ['height 2', 'height 3', 'malformed-input', 6],
  ['height 2', 'height 1', 'malformed-input', 6],
  ['width 4', 'width 5', 'ragged-rows', 5],
  ['width 4', 'width -4', 'invalid-size', 3],
  ['width 4\n', '', 'malformed-input', undefined],
  ['map\n', '', 'malformed-input', 1],
  ['@', '?', 'unknown-symbol', 6],
  ['height 2', 'height 99999999999', 'too-large', undefined],
])('%j changed to %j is refused', (from, to, code, line) => {
  expect(refusal(MAP.replace(from, to))).toMatchObject({ code, line });
});

test('a scenario is not a map', () => {
  expect(refusal('version 1\n0\ta.map\t4\t2\t0\t0\t3\t1\t4\n').message).toMatch(/scenario/);
});

test('a map may stand in a code fence', () => {
  expect(rowsOf('```\ntype octile\nheight 1\nwidth 2\nmap\n.T\n```')).toEqual([[1, Infinity]]);
});
