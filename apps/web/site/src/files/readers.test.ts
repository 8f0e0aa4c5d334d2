import { readFileSync } from 'node:fs';
import { mazePar, parseMaze } from '@gridquest/core/maze';
import { expect, test } from 'vitest';
import { CASES } from '../../../testing/pages.ts';
import { openMap, openMaze } from './readers.ts';

function read(text: string, options = {}): { rows: readonly string[]; notes: string } {
  const map = openMaze(Buffer.from(text), options);
  return { rows: parseMaze(map.text).rows, notes: map.notes.join('\n') };
}

test.each([
  ['classic-tabs.txt', {}, 20],
  ['spaces-as-floor.txt', {}, 10],
  ['pacman.lay', {}, 7],
  ['own-letters.csv', { legend: 'X=wall,O=1,A=start,B=end' }, 5],
])('%s keeps its cost as a maze', (name, options, cost) => {
  const { text, notes } = openMaze(readFileSync(new URL(`maps/${name}`, CASES)), options);
  expect(mazePar(parseMaze(text))).toBe(cost);
  expect(notes.join()).not.toMatch(/costs less/);
});

test.each([
  ['1,3,4,27,28,900,0.5,1\n', {}],
  ['type octile\nheight 2\nwidth 3\nmap\n@..\n..@\n', {}],
  ['1,1\n1,1', { hex: 'odd-r' }],
  ['S..\n..E', { wrap: 'x' }],
  ['1,1\n1,1', { from: { x: 1, y: 1 }, to: { x: 1, y: 1 } }],
])('what a maze could not hold as it is stays a map: %j', (text, options) => {
  expect(openMaze(Buffer.from(text), options)).toBeUndefined();
  expect(openMap(Buffer.from(text), options).ends).toHaveLength(1);
});

test('an end that costs something in the file is said to be free here', () => {
  const { rows, notes } = read('1,10\n75,1');
  expect(rows).toEqual(['SR', 'DE']);
  expect(notes).toMatch(/costs 11\. Here the end is free/);
});

test.each([
  ['# . .\n. E #', ['#S.', '.E#']],
  ['. . S\n# # #', ['.ES', '###']],
])('missing ends are put on open squares: %j', (text, rows) => {
  expect(read(text)).toEqual({ rows, notes: expect.stringContaining('missing start or end') });
});

test.each([
  ['# # #\n# . #', {}, /start/],
  ['S # .\n. . E', { from: { x: 1, y: 0 } }, /stone|wall/],
  ['type octile\nheight 3000\nwidth 3000\nmap\n', {}, /limit of 4,?194,?304/],
])('what cannot be a map is refused: %j', (text, options, message) => {
  expect(() => openMap(Buffer.from(text), options)).toThrow(message);
});
