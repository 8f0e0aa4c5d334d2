import { describe, expect, test } from 'vitest';
import {
  dig,
  distancesFrom,
  findCandidates,
  formatHuntResult,
  isFloor,
  replayHunt,
  resumeHunt,
  solveHunt,
  startHunt,
} from './index.ts';
import { readCave, refusal } from './testing/cases.ts';

const open = { width: 5, height: 3 };
const hook = { width: 3, height: 3, cave: ['...', '##.', '...'] };
const at = (x: number, y: number) => ({ x, y });

describe('digging', () => {
  const start = startHunt(hook, { treasure: at(0, 2) });

  test('shows the steps of the walk, with y counted from the bottom', () => {
    expect(dig(start, at(0, 0)).view.digs).toEqual([{ x: 0, y: 0, distance: 6 }]);
    expect(dig(startHunt(open, { treasure: at(4, 2) }), at(1, 0)).view.digs[0].distance).toBe(5);
    expect(start.view.digs).toEqual([]);
  });

  test('the same square again costs nothing, even after the win', () => {
    const won = replayHunt(start, [at(0, 0), at(0, 0), at(0, 2)]);
    expect(won.view).toMatchObject({ found: true, digs: [{ distance: 6 }, { distance: 0 }] });
    expect(dig(won, at(0, 0))).toBe(won);
    expect(() => dig(won, at(1, 0))).toThrow(refusal('game-over'));
  });

  test.each([
    [at(0, 1), 'on-wall'],
    [at(3, 0), 'off-grid'],
    [at(0, -1), 'off-grid'],
    [at(0.5, 0), 'invalid-argument'],
    [undefined, 'invalid-argument'],
  ])('at %j is refused', (point, code) => {
    expect(() => replayHunt(start, [at(0, 0), point])).toThrow(refusal(code, /^Move 2: The dig/));
  });

  test('a sly treasure is found only on the last square that fits', () => {
    const hunt = replayHunt(startHunt(readCave('plus.txt'), { sly: true }), [at(1, 0), at(0, 1), at(2, 1), at(1, 2)]);
    expect(hunt.view.digs.map(({ distance }) => distance)).toEqual([2, 2, 2, 0]);
  });
});

test('the view is the same for every treasure that fits it, and survives JSON', () => {
  const [first, second] = [at(2, 0), at(0, 2)].map((treasure) => dig(startHunt(open, { treasure }), at(0, 0)));
  expect(first.view).toEqual(second.view);
  expect(JSON.stringify(first.view)).toBe(
    '{"width":5,"height":3,"cave":null,"sly":false,"digs":[{"x":0,"y":0,"distance":2}],"found":false}',
  );
  expect(dig(JSON.parse(JSON.stringify(first)), at(2, 0)).view.found).toBe(true);
});

describe('placing the treasure', () => {
  test('a number and its text are one seed', () => {
    expect(startHunt(open, { seed: 42 })).toEqual(startHunt(open, { seed: '42' }));
  });

  test('a source of randomness reaches each floor square in exactly one way', () => {
    const places = Array.from(
      { length: 7 },
      (_, draw) => startHunt(hook, { random: (bound) => bound - 7 + draw }).treasure,
    );
    expect(places).toEqual(findCandidates(hook).list());
  });

  test('seeds, and no seed, reach every square of an oblong board', () => {
    for (const optionsFor of [(seed: number) => ({ seed }), () => ({})]) {
      const places = Array.from({ length: 1000 }, (_, seed) =>
        JSON.stringify(startHunt(open, optionsFor(seed)).treasure),
      );
      expect(new Set(places).size).toBe(15);
    }
  });

  test.each([
    [{ treasure: at(0, 1) }, 'on-wall'],
    [{ treasure: at(0, 3) }, 'off-grid'],
    [{ treasure: at(0, 0), sly: true }, 'conflicting-options'],
    [{ random: () => 0.5 }, 'invalid-argument'],
    [{ seed: Number.NaN }, 'invalid-argument'],
  ])('%j is refused', (options, code) => {
    expect(() => startHunt(hook, options)).toThrow(refusal(code));
  });
});

test.each([
  [{ width: 0, height: 3 }, 'invalid-size'],
  [{ width: '3', height: 3 }, 'invalid-size'],
  [{ width: 1001, height: 1000 }, 'too-large'],
  [{ width: 10_001, height: 1 }, 'too-large'],
  [{ width: 257, height: 256, cave: [] }, 'too-large'],
  [{ width: 2, height: 2, cave: ['..', '.'] }, 'invalid-argument'],
  [{ width: 2, height: 1, cave: ['.x'] }, 'invalid-argument'],
  [{ width: 2, height: 1, cave: [['.', '#']] }, 'invalid-argument'],
  [{ width: 1, height: 1, cave: ['#'] }, 'empty-input'],
  [{ width: 2, height: 2, cave: ['.#', '#.'] }, 'disconnected-cave'],
  [null, 'invalid-argument'],
])('the board %j is refused', (board, code) => {
  for (const use of [startHunt, solveHunt, findCandidates]) expect(() => use(board)).toThrow(refusal(code));
});

test('a cave with no stone is the open board', () => {
  expect(startHunt({ width: 2, height: 2, cave: ['..', '..'] }, { seed: 1 })).toEqual(
    startHunt({ width: 2, height: 2 }, { seed: 1 }),
  );
});

describe('resuming', () => {
  test.each([{ sly: true }, { treasure: at(2, 2) }])('gives back a hunt with %j from its parts', (options) => {
    const hunt = replayHunt(startHunt(hook, options), [at(2, 1), at(1, 0), at(2, 0), at(0, 0)]);
    expect(resumeHunt(hook, hunt.treasure, hunt.view.digs)).toEqual(hunt);
  });

  const miss = { x: 0, y: 0, distance: 2 };
  test.each([
    [at(1, 0), [miss], 'invalid-argument'],
    [null, [{ ...miss, distance: 9 }], 'invalid-argument'],
    [null, [miss, { x: 1, y: 0, distance: 2 }], 'invalid-argument'],
    [null, [at(0, 0)], 'invalid-argument'],
    [null, [miss, miss], 'illegal-move'],
    [null, [{ x: 2, y: 0, distance: 0 }, miss], 'illegal-move'],
    [null, 'digs', 'invalid-argument'],
  ])('refuses treasure %j with digs %j', (treasure, digs, code) => {
    for (const board of [open, hook]) expect(() => resumeHunt(board, treasure, digs)).toThrow(refusal(code));
  });
});

test('distances, floor and candidates answer for stone and for points off the board', () => {
  const points = [at(0, 2), at(0, 1), at(3, 1), at(-1, 0)];
  expect(points.map(distancesFrom(hook, at(0, 0)))).toEqual([6, Infinity, Infinity, Infinity]);
  expect(points.map((point) => isFloor(hook, point))).toEqual([true, false, false, false]);
  for (const digs of [[], [{ x: 0, y: 0, distance: 6 }]]) {
    expect(points.map(findCandidates({ ...hook, digs }).has)).toEqual([true, false, false, false]);
  }
});

describe('the result to share', () => {
  const start = startHunt({ width: 20, height: 12 }, { treasure: at(7, 5) });

  test('shows how the hunt narrowed, and no square or distance', () => {
    const { view } = replayHunt(start, [at(0, 0), at(5, 0), at(0, 11), at(7, 5)]);
    expect(formatHuntResult(view, { par: 3, hints: 1 })).toBe(
      'Gridquest hunt 12 × 20\n🟫🟨🟩💎\nFound in 4 digs, par 3, 1 hint',
    );
  });

  test('names a daily by its date, and an unfinished hunt as such', () => {
    const { view } = startHunt(hook, { sly: true });
    expect(formatHuntResult(view, { par: null })).toBe('Gridquest sly cave 3 × 3\nNot found after 0 digs');
    expect(formatHuntResult(view, { date: '2027-01-31' })).toMatch(/^Gridquest daily cave 2027-01-31\n/);
  });

  test('stays short after a long hunt', () => {
    const { view } = replayHunt(start, [...Array.from({ length: 20 }, (_, x) => at(x, 0)), at(7, 5)]);
    expect(formatHuntResult(view).split('\n').slice(1)).toEqual(['🟫🟫🟫🟫🟨🟨🟨🟨🟩🟩🟩…💎', 'Found in 21 digs']);
  });
});
