import { readFileSync } from 'node:fs';
import { mazePar, parseMaze } from '@gridquest/core/maze';
import { expect, test } from 'vitest';
import { CASES } from '../../../testing/pages.ts';
import { readMaze } from './read-maze.ts';

function read(text: string, options = {}): { rows: readonly string[]; notes: string } {
  const map = readMaze(Buffer.from(text), options);
  return { rows: parseMaze(map.text).rows, notes: map.notes.join('\n') };
}

test.each([
  ['classic-tabs.txt', {}, 20],
  ['spaces-as-floor.txt', {}, 10],
  ['pacman.lay', {}, 7],
  ['own-letters.csv', { legend: 'X=wall,O=1,A=start,B=end' }, 5],
])('%s keeps its cost as a maze', (name, options, cost) => {
  const { text, notes } = readMaze(readFileSync(new URL(`maps/${name}`, CASES)), options);
  expect(mazePar(parseMaze(text))).toBe(cost);
  expect(notes.join()).not.toMatch(/nearest|costs less/);
});

test('costs that a maze lacks become the nearest by ratio, and the true answer is told', () => {
  const { rows, notes } = read('1,3,4,27,28,900,0.5,1\n');
  expect(rows).toEqual(['S.RRDD.E']);
  expect(notes).toMatch(/each cost became the nearest/);
  expect(notes).toMatch(/cheapest route costs 963.5\./);
});

test('an end that costs something in the file is said to be free here', () => {
  const { rows, notes } = read('1,10\n75,1');
  expect(rows).toEqual(['SR', 'DE']);
  expect(notes).toMatch(/costs 11\. Here the end is free/);
});

test.each([
  ['type octile\nheight 2\nwidth 3\nmap\n@..\n..@\n', ['#S.', '.E#']],
  ['# . .\n. E #', ['#S.', '.E#']],
  ['. . S\n# # #', ['.ES', '###']],
])('missing ends are put on open squares: %j', (text, rows) => {
  expect(read(text)).toEqual({ rows, notes: expect.stringContaining('missing start or end') });
});

test.each([
  ['# # #\n# . #', {}, /start/],
  ['S # .\n. . E', { from: { x: 1, y: 0 } }, /stone|wall/],
  ['1,2\n3,4', { from: { x: 1, y: 1 }, to: { x: 1, y: 1 } }, /same square/],
  ['type octile\nheight 2000\nwidth 2000\nmap\n', {}, /limit of 1048576/],
])('what cannot be a maze is refused: %j', (text, options, message) => {
  expect(() => readMaze(Buffer.from(text), options)).toThrow(message);
});
