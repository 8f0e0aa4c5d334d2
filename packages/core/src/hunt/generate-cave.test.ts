import { describe, expect, test } from 'vitest';
import { dailyCave, generateCave, huntPar, startHunt } from './index.ts';
import { readFixture, refusal } from './testing/cases.ts';
import { Reference } from './testing/reference.ts';

const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

describe('seeds kept for good', () => {
  const { caves, dailies, treasures } = JSON.parse(readFixture('stored/hunt-seeds-v1.json'));

  test.each(caves)('the cave for $options', ({ options, cave }) => {
    expect(generateCave(options).cave).toEqual(cave);
  });

  test.each(dailies)('the daily cave for $date', ({ date, cave }) => {
    expect(dailyCave(date).cave).toEqual(cave);
  });

  test.each(treasures)('the treasure for seed $seed', ({ board, seed, treasure }) => {
    expect(startHunt(board, { seed }).treasure).toEqual(treasure);
  });
});

test.each(DIFFICULTIES)(
  '%s caves of every small size are connected, with par 3 or more where there is room',
  (difficulty) => {
    for (let seed = 0; seed < 400; seed++) {
      const [width, height] = [(seed % 10) + 1, (Math.floor(seed / 10) % 10) + 1];
      const board = generateCave({ seed, width, height, difficulty });
      expect(board).toMatchObject({ width, height });
      expect(new Reference(board).distances[0].every(Number.isFinite)).toBe(true);
      if (width > 1 && height > 1) expect(huntPar(board).par).toBeGreaterThanOrEqual(3);
    }
  },
);

test('harder caves have more stone and longer detours', () => {
  const measures = DIFFICULTIES.map((difficulty) => {
    const caves = [1, 2, 3].map((seed) => new Reference(generateCave({ seed, difficulty })));
    const walks = caves.flatMap(({ distances }) => distances.flat());
    return { floor: caves[0].all.length, walk: walks.reduce((a, b) => a + b) / walks.length };
  });
  expect(measures.map(({ floor }) => floor)).toEqual([198, 164, 135]);
  expect(measures[1].walk).toBeGreaterThan(measures[0].walk);
  expect(measures[2].walk).toBeGreaterThan(measures[1].walk);
});

test.each([
  [256, 256],
  [10_000, 6],
])('a cave of %i × %i can be played', (width, height) => {
  const board = generateCave({ seed: 1, width, height, difficulty: 'hard' });
  expect(startHunt(board, { seed: 1 }).view.cave).toHaveLength(height);
});

test.each([
  [undefined, 'invalid-argument'],
  [{ seed: 1, width: 0 }, 'invalid-size'],
  [{ seed: 1, width: 300, height: 300 }, 'too-large'],
  [{ seed: 1, difficulty: 'constructor' }, 'invalid-argument'],
  [{ seed: 1, version: 2 }, 'invalid-argument'],
])('the options %j are refused', (options, code) => {
  expect(() => generateCave(options)).toThrow(refusal(code));
});

describe('the daily cave', () => {
  const dates = Array.from({ length: 366 }, (_, day) => new Date(Date.UTC(2028, 0, day + 1)).toJSON().slice(0, 10));

  test('is new on every day of a year, with par 3', () => {
    const boards = dates.map(dailyCave);
    expect(new Set(boards.map(({ cave }) => `${cave}`)).size).toBe(366);
    for (const board of boards) expect([board.width, board.height, huntPar(board).par]).toEqual([11, 11, 3]);
  });

  test.each(dates.slice(0, 10))('of %s is seldom won in par by digging random candidates', (date) => {
    const reference = new Reference(dailyCave(date));
    const chance = reference.chanceWithin(reference.all, reference.digsNeeded(reference.all));
    expect(chance).toBeLessThan(1 / 5);
    expect(chance).toBeGreaterThan(1 / 31);
  });

  test('needs a real date', () => {
    expect(() => dailyCave('2027-02-29')).toThrow(refusal('invalid-argument', /YYYY-MM-DD/));
  });
});
