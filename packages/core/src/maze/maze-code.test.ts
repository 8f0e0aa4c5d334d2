import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeShareCode } from '../game/share-code.ts';
import { canMove, formatMazeCode, generateMaze, makeMove, parseMaze, parseMazeCode, startWalk } from './index.ts';
import { mazeFromRows } from './maze.ts';
import { anyMaze, classic, fixturePath, refusal } from './testing/mazes.ts';

/** A code with a good check around any four-bit digits. */
const forged = (digits: number[]) =>
  writeShareCode('maze', 1, (write) => {
    for (const digit of digits) write(digit, 16);
  });

test.each(JSON.parse(readFileSync(fixturePath('stored/maze-codes-v1.json'), 'utf8')))(
  'the stored code $code opens',
  ({ code, rows, start, moves }) => {
    expect(parseMazeCode(code)).toMatchObject({ maze: { rows, start }, moves });
    expect(formatMazeCode(mazeFromRows(rows, { start }), moves)).toBe(code);
  },
);

test('any walk survives, in a URL-safe code', () => {
  const property = fc.property(anyMaze, fc.array(fc.constantFrom(...'UDLR'), { maxLength: 30 }), (maze, moves) => {
    const walk = moves.reduce((sofar, move) => (canMove(sofar, move) ? makeMove(sofar, move) : sofar), startWalk(maze));
    const code = formatMazeCode(maze, walk.moves);
    expect(encodeURIComponent(code)).toBe(code);
    expect(parseMazeCode(code)).toEqual(walk);
  });
  fc.assert(property, { seed: 11, numRuns: 1000 });
});

test('a start that is also an end survives', () => {
  const maze = parseMaze('S . E', { start: { x: 2, y: 0 } });
  expect(parseMazeCode(formatMazeCode(maze))).toMatchObject({ maze, won: true });
});

test('a code takes under two bits a square', () => {
  const maze = generateMaze({ seed: 1, width: 101, height: 101, difficulty: 'hard' });
  expect(formatMazeCode(maze).length * 6).toBeLessThan(101 * 101 * 2);
});

test('moves that cannot be played are not written', () => {
  expect(refusal(() => formatMazeCode(classic, 'U')).code).toBe('illegal-move');
});

test.each([
  ['4096 × 4096 with no squares', [8, 8, 8, 8, 1, 8, 8, 8, 8, 1], /ends too soon/],
  ['a size past the limit', [15, 15, 15, 15, 15, 7, 15, 15, 15, 15, 15, 7], /past the limit/],
  ['a number that never ends', Array(40).fill(15), /past every limit/],
  ['no size', [0, 0], /1 or more/],
])('refuses a code that declares %s', (_, digits, message) => {
  expect(refusal(() => parseMazeCode(forged(digits)))).toMatchObject({
    code: 'invalid-share-code',
    message: expect.stringMatching(message),
  });
});

test('arbitrary fields under a good check give a valid walk or invalid-share-code', () => {
  const side = fc.integer({ min: 1, max: 3 });
  const property = fc.property(side, side, fc.array(fc.nat(15), { maxLength: 9 }), (width, height, digits) => {
    try {
      const { maze } = parseMazeCode(forged([width, height, ...digits]));
      expect(maze).toEqual(mazeFromRows(maze.rows, { start: maze.start }));
    } catch (error) {
      expect(error.code).toBe('invalid-share-code');
    }
  });
  fc.assert(property, { seed: 12, numRuns: 5000 });
});
