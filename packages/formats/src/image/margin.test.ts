import { describe, expect, test } from 'vitest';
import { readGrid, readMap, solveMap } from '../index.ts';
import { greyPng } from '../testing/level-files.ts';
import { adviceOn, costOf, refusal, rowsOf, W } from '../testing/outcomes.ts';

describe('a drawn maze', () => {
  const TONES = { '#': 0, '.': 255, s: 100, e: 150 };
  const drawn = (...rows: string[]) => greyPng(rows.map((row) => [...row].map((cell) => TONES[cell])));
  const MAZE = ['#.#####', '#.....#', '#####.#', '#.....#', '#.#####'];
  const legend = '100=start,150=end';

  test.each([
    [1, 1, 1, 1],
    [3, 0, 0, 0],
    [0, 2, 5, 1],
  ])('is not solved round a margin of %i, %i, %i and %i', (left, top, right, bottom) => {
    const blank = (rows: number) => Array(rows).fill('.'.repeat(left + 7 + right));
    const rows = [...blank(top), ...MAZE.map((row) => '.'.repeat(left) + row + '.'.repeat(right)), ...blank(bottom)];
    const map = readMap(drawn(...rows));
    expect([map.start, solveMap(map).cost]).toEqual([{ x: left + 1, y: top }, 12]);
    expect(rowsOf(drawn(...rows), { empty: 'open' })[0][0]).toBe(1);
  });

  test('may have its markers in the margin', () => {
    const rows = ['s........', ...MAZE.map((row) => `.${row}.`), 'e........'];
    expect(costOf(drawn(...rows), { legend })).toBe(17);
  });

  test('is not solved round the corner between the sides of its two ends', () => {
    const rows = ['....s..', '.###.#.', '.#...#.', '.#.###.', '.#...#.', '.###.#.', 'e....#.', '.#####.', '.......'];
    expect(costOf(drawn(...rows), { legend })).toBe(13);
    expect(costOf(drawn(...rows), { legend, empty: 'open' })).toBe(9);
  });

  const turned = (rows: string[]) => [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''));
  const onEachSide = (rows: string[]) => [rows, rows.toReversed()].flatMap((each) => [each, turned(each)]);
  const BEND = ['.#.###.#.', '.#.###.#.', '.#.....#.', '.#######.', '.........'];

  test.each(onEachSide(['..s...e..', ...BEND]))('is not solved along a side that has both ends (%#)', (...rows) => {
    expect([costOf(drawn(...rows), { legend }), costOf(drawn(...rows), { legend, empty: 'open' })]).toEqual([9, 3]);
  });

  test.each(onEachSide(['.........', ...BEND]))('runs between its two gaps, wherever they are (%#)', (...rows) => {
    const cropped = rows.slice(1, -1).map((row) => row.slice(1, -1));
    expect([costOf(drawn(...rows)), costOf(drawn(...cropped))]).toEqual([8, 8]);
  });

  test('is not what scattered obstacles or one block are', () => {
    expect(costOf(drawn('......', '.#....', '....#.', '..#...', '......'))).toBe(9);
    expect(costOf(drawn('.....', '.###.', '.###.', '.###.', '.....'))).toBe(8);
  });

  test('with no passages to show that it is one, is asked about once something lies outside it', () => {
    const file = drawn('.........', ...MAZE.map((row) => `.${row}.`), '.........', '........#');
    expect(adviceOn(file).map((options) => costOf(file, options))).toEqual([12, 14]);
  });

  test('with both its ends outside one gap is asked about', () => {
    const file = drawn('s...e....', ...MAZE.map((row) => `.${row}.`), '.........');
    expect(adviceOn(file, { legend }).map((options) => costOf(file, { legend, ...options }))).toEqual([11, 3]);
  });

  test('has one start for each blob of its tone', () => {
    expect(readMap(drawn('sss#e', 'sss..', 'sss..'), { legend }).start).toEqual({ x: 1, y: 1 });
    expect(refusal(drawn('..#.s', 's...e'), { legend }).code).toBe('several-starts');
  });
});

type Shade = (x: number, y: number) => number;
const SIDE = 101;
const picture = (shade: Shade, side = SIDE) =>
  greyPng(Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => shade(x, y))));

/** How far a pixel lies from the middle, by the measure that gives each shape. */
const SHAPES: Record<string, Shade> = {
  round: Math.hypot,
  square: (x, y) => Math.max(Math.abs(x), Math.abs(y)),
  diamond: (x, y) => Math.abs(x) + Math.abs(y),
  hexagon: (x, y) => Math.max(Math.abs(y), Math.abs(x) * 0.87 + Math.abs(y) / 2) * 1.1,
  flower: (x, y) => Math.hypot(x, y) * (1.1 + 0.1 * Math.cos(5 * Math.atan2(y, x))),
};

/** Four rings. The outer has two doors, and a bar between them turns a route through the middle. */
function rings(shape: Shade, turn: number): Shade {
  return (column, row) => {
    const [x, y] = [column - 50, row - 45];
    const [along, across] = [x * Math.cos(turn) + y * Math.sin(turn), y * Math.cos(turn) - x * Math.sin(turn)];
    const depth = shape(x, y);
    if (depth >= 42 || depth < 10) return 255;
    const isDoor =
      Math.floor(depth / 10) % 2 === 0
        ? Math.abs(across) < 2.5
        : across * along > 0 && Math.abs(Math.abs(along) - 4) < 2.5;
    return (depth % 10 < 2 && !isDoor) || Math.abs(along) < 1 ? 0 : 255;
  };
}

const withCaption =
  (shade: Shade): Shade =>
  (x, y) =>
    (y > 92 && y < 98 && x > 20 && x < 80 && x % 6 < 4) || (x === 3 && y === 2) ? 0 : shade(x, y);
const depthOf = (shape: Shade, { path }) => path.map(({ x, y }) => shape(x - 50, y - 45));

describe.each(Object.entries(SHAPES))('a %s maze', (_, shape) => {
  test.each([0, 0.4, 0.8, 1.3, Math.PI / 2, 2.3])(
    'with its doors at the angle %d is solved through its middle',
    (turn) => {
      for (const file of [picture(rings(shape, turn)), picture(withCaption(rings(shape, turn)))]) {
        expect(Math.min(...depthOf(shape, solveMap(readMap(file))))).toBeLessThan(10);
        const [dx, dy] = [44 * Math.cos(turn), 44 * Math.sin(turn)].map((d) =>
          Math.round((d * 44) / shape(44 * Math.cos(turn), 44 * Math.sin(turn))),
        );
        const ends = { from: { x: 50 + dx, y: 45 + dy }, to: { x: 50 - dx, y: 45 - dy } };
        expect(Math.min(...depthOf(shape, solveMap(readMap(file, ends))))).toBeLessThan(10);
        expect(Math.min(...depthOf(shape, solveMap(readMap(file, { ...ends, empty: 'open' }))))).toBeGreaterThan(30);
      }
    },
  );
});

const inFrame =
  (shade: Shade, inset: number, thickness: number): Shade =>
  (x, y) => {
    const depth = Math.min(x, y, SIDE - 1 - x, SIDE - 1 - y) - inset;
    return depth >= 0 && depth < thickness ? 0 : shade(x, y);
  };

describe.each([
  [0, 1],
  [0, 3],
  [1, 1],
])('in a frame that is %i in from the edge and %i thick', (inset, thickness) => {
  test.each(Object.entries(SHAPES))('a %s maze is asked about, and then solved through its middle', (_, shape) => {
    const file = picture(inFrame(withCaption(rings(shape, 0.4)), inset, thickness));
    const [through, round] = adviceOn(file).map((options) => depthOf(shape, solveMap(readMap(file, options))));
    expect(Math.min(...through)).toBeLessThan(10);
    expect(Math.min(...round)).toBeGreaterThan(30);
  });

  test('a bare house with two doors opens whole', () => {
    const house: Shade = (x, y) => (SHAPES.square(x - 50, y - 50) === 30 && Math.abs(y - 50) > 2 ? 0 : 255);
    const rows = rowsOf(picture(inFrame(house, inset, thickness)));
    expect([rows[10][10], rows[50][50]]).toEqual([1, 1]);
  });
});

test('a round maze with one gap asks for its ends', () => {
  const round = rings(Math.hypot, 0);
  const file = picture((x, y) => (x > 89 && x < 92 && Math.abs(y - 45) < 4 ? 0 : round(x, y)));
  expect(refusal(file).code).toBe('no-start');
  expect(solveMap(readMap(file, { from: { x: 0, y: 0 }, to: { x: 50, y: 45 } })).status).toBe('found');
});

describe('what is no maze keeps all its open pixels', () => {
  const expectWhole = (file: Uint8Array, options = {}) =>
    expect(readGrid(file, options).grid.toRows()).toEqual(readGrid(file, { ...options, empty: 'open' }).grid.toRows());

  test('an occupancy map, whose outside is grey', () => {
    const rooms = rings(SHAPES.flower, 0);
    const file = picture((x, y) => (SHAPES.flower(x - 50, y - 45) >= 42 ? 205 : rooms(x, y)));
    expectWhole(file, { threshold: 100 });
    expect(rowsOf(file, { threshold: 100, empty: 'wall' })[0][0]).toBe(W);
  });

  test('a field with a pond, a pen and a fence', () => {
    const isPen = (x: number, y: number) => Math.abs(Math.hypot(x - 40, y - 40) - 25) < 1 && x < 64;
    expectWhole(picture((x, y) => (isPen(x, y) || Math.hypot(x - 80, y - 85) < 8 || (x === 90 && y < 20) ? 0 : 255)));
  });

  test.each([0.05, 0.2, 0.35])('a field of which %d is rubble', (share) => {
    for (let seed = 1; seed <= 40; seed++) {
      let state = seed * 7919;
      const random = () => {
        state = (state * 48_271) % 2_147_483_647;
        return state / 2_147_483_647;
      };
      expectWhole(picture(() => (random() < share ? 0 : 255), 12 + seed));
    }
  });
});
