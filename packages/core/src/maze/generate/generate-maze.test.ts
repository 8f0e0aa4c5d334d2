import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { dailyMaze, generateMaze, generateMazeTask, MAZE_DIFFICULTIES, MAZE_STYLES } from '../index.ts';
import { fixturePath, refusal } from '../testing/mazes.ts';

test('slices give the same maze, and a number is the same seed as its text', () => {
  const task = generateMazeTask({ seed: '42' });
  let maze = task.advance(1);
  expect(maze).toBeUndefined();
  while (!maze) maze = task.advance(1);
  expect(maze).toEqual(generateMaze({ seed: 42 }));
});

test.each(MAZE_STYLES)('a large %s maze pauses many times in each pass over the board', (style) => {
  const task = generateMazeTask({ seed: 1, width: 512, height: 512, style });
  let slices = 1;
  while (!task.advance(2000)) slices++;
  expect(slices).toBeGreaterThan(400);
});

test.each([
  [{}, 'invalid-argument'],
  [{ seed: 1, style: 'cave' }, 'invalid-argument'],
  [{ seed: 1, difficulty: 2 }, 'invalid-argument'],
  [{ seed: 1, version: 2 }, 'invalid-argument'],
  [{ seed: 1, size: 9 }, 'invalid-argument'],
  [{ seed: 1, width: 1, height: 1 }, 'invalid-size'],
  [{ seed: 1, width: 2.5 }, 'invalid-size'],
  [{ seed: 1, width: 5001, height: 5000 }, 'too-large'],
])('refuses %j', (options, code) => expect(refusal(() => generateMaze(options)).code).toBe(code));

test('refuses a day that does not exist', () => {
  expect(refusal(() => dailyMaze('2027-02-30')).code).toBe('invalid-argument');
});

describe('version 1 never changes', () => {
  const { seeds, dates, digests } = JSON.parse(readFileSync(fixturePath('stored/maze-seeds-v1.json'), 'utf8'));

  test.each(seeds)('$options', ({ options, rows }) => expect(generateMaze(options).rows).toEqual(rows));

  test.each(dates)('$date', ({ date, rows }) => expect(dailyMaze(date).rows).toEqual(rows));

  test.each(digests)('every style and difficulty at $width × $height', ({ width, height, sha256 }) => {
    const mazes = MAZE_STYLES.flatMap((style) =>
      MAZE_DIFFICULTIES.map((difficulty) => generateMaze({ seed: 1, width, height, style, difficulty })),
    );
    expect(
      createHash('sha256')
        .update(mazes.flatMap(({ rows }) => rows).join('\n'))
        .digest('hex'),
    ).toBe(sha256);
  });
});
