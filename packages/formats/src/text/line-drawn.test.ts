import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMap, solveMap } from '../index.ts';
import { refusal, rowsOf, W } from '../testing/outcomes.ts';

const BEND = [
  [W, W, W, W, W],
  [W, 1, W, 1, W],
  [W, 1, W, 1, W],
  [W, 1, 1, 1, W],
  [W, W, W, W, W],
];

test.each([
  ['two wide', '+--+--+\n|S | E|\n+  +  +\n|     |\n+--+--+'],
  ['one wide', '+-+-+\n|S|E|\n+ + +\n|   |\n+-+-+'],
  ['micromouse', 'o---o---o\n| S | G |\no   o   o\n|       |\no---o---o'],
  ['indented, with a title', 'First maze\n\n  +--+--+ \r\n  |s | e|\r\n  +  +  +\r\n  |     |\r\n  +--+--+\r\nby us'],
  ['posts left out', '+-----+\n|S | E|\n|  +  |\n|     |\n+-----+'],
  ['tall rooms', '+--+--+\n|S |  |\n|  | E|\n+  +  +\n|     |\n|     |\n+--+--+'],
  ['no posts', ' - -\n|S|E|\n   \n|   |\n - -'],
  ['no posts, and an emptied line', '2 2\n --- ---\n| S | E |\n\n|       |\n --- ---'],
  ['no posts, and dots in the rooms', '  - -\n |S|F|\n    \n |. .|\n  - -'],
  ['posts, and dots in the rooms', '+-+-+\n|S|E|\n+ + +\n|. .|\n+-+-+'],
  ['underscores', ' _ _\n|S|E|\n|_ _|'],
  ['underscores, indented with tabs', '\t _ _\n\t|S|E|\n\t|_ _|'],
  ['no posts, indented with tabs', '\t - -\n\t|S|E|\n\t\n\t|   |\n\t - -'],
  ['wide underscores', '_______\n|S | E|\n|_____|'],
  ['box drawing', '┌──┬──┐\n│A │ B│\n├  ┼  ┤\n│     │\n└──┴──┘'],
])('%s', (_, text) => {
  const map = readMap(text);
  expect(map.grid.toRows()).toEqual(BEND);
  expect(solveMap(map)).toMatchObject({ cost: 5, cellSteps: 3 });
  expect(solveMap(map, { diagonals: 'always' }).cellSteps).toBe(3);
});

test('unmarked, the route joins the two gaps in the border, or else the corner rooms', () => {
  const open = readMap('+  +--+\n|  |\n+  +  +\n|     |\n+--+--+');
  expect(open).toMatchObject({ start: { x: 1, y: 0 }, ends: [{ x: 4, y: 1 }] });
  expect(solveMap(open).cellSteps).toBe(3);
  expect(readMap('+--+--+\n|  |  |\n+  +  +\n|     |\n+--+--+')).toMatchObject({
    start: { x: 1, y: 1 },
    ends: [{ x: 3, y: 3 }],
  });
});

test('an unmarked micromouse maze runs from the bottom left to the centre', () => {
  const [edge, rooms, posts] = ['o-o-o-o-o', '|       |', 'o o o o o'];
  const map = readMap([edge, rooms, posts, rooms, posts, rooms, posts, rooms, edge].join('\n'));
  expect([map.start, map.ends.length, solveMap(map).cellSteps]).toEqual([{ x: 1, y: 7 }, 4, 2]);
});

test.each([
  ['+--+--+\n|S | E|\n+- +  +\n|     |\n+--+--+', 'malformed-input', 3],
  ['+--+--+\n|S  |E|\n+--+--+', 'malformed-input', 2],
  ['+--+--+\n|S | E|\n+  +  +\n|     |', 'malformed-input', 4],
  ['+--+--+\n|S | E|  |\n+--+--+', 'malformed-input', 2],
  ['+--+--+\n|S | ?|\n+--+--+', 'unknown-symbol', 2],
])('%j is refused', (text, code, line) => expect(refusal(text)).toMatchObject({ code, line }));

test('any drawing gives back the block grid that it was drawn from', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 6 }),
      fc.integer({ min: 1, max: 6 }),
      fc.integer({ min: 1, max: 4 }),
      fc.constantFrom('+', 'o'),
      fc.infiniteStream(fc.boolean()),
      (across, down, pitch, post, coins) => {
        const isWall = (x: number, y: number): boolean =>
          x === 0 ||
          y === 0 ||
          x === 2 * across ||
          y === 2 * down ||
          (x % 2) + (y % 2) === 0 ||
          ((x + y) % 2 === 1 && coins.next().value);
        const rows = Array.from({ length: 2 * down + 1 }, (_, y) =>
          Array.from({ length: 2 * across + 1 }, (_, x) => (isWall(x, y) ? W : 1)),
        );
        const draw = (cost: number, x: number, y: number): string =>
          (cost === 1 ? ' ' : x % 2 ? '-' : y % 2 ? '|' : post).repeat(x % 2 ? pitch : 1);
        expect(rowsOf(rows.map((row, y) => row.map((cost, x) => draw(cost, x, y)).join('')).join('\n'))).toEqual(rows);
      },
    ),
    { seed: 6, numRuns: 200 },
  );
});

test('posts may be left out of any drawing', () => {
  fc.assert(
    fc.property(fc.nat(4), fc.nat(4), fc.infiniteStream(fc.boolean()), (across, down, coins) => {
      const [right, bottom] = [2 * across + 4, 2 * down + 2];
      const isWall = (x: number, y: number): boolean =>
        x % right === 0 || y % bottom === 0 || (x % 2) + (y % 2) === 0 || ((x + y) % 2 === 1 && coins.next().value);
      const rows = Array.from({ length: bottom + 1 }, (_, y) =>
        Array.from({ length: right + 1 }, (_, x) => (isWall(x, y) ? W : 1)),
      );
      const draw = (y: number, level: string, below = y): string =>
        rows[y]
          .map((cost, x) => (x % 2 ? (rows[below][x] === W ? level : ' ') : y % 2 && cost === W ? '|' : ' '))
          .join('');
      expect(rowsOf(rows.map((_, y) => draw(y, '-').trimEnd()).join('\n'))).toEqual(rows);
      const floored = rows.flatMap((_, y) => (y % 2 ? draw(y, '_', y + 1) : []));
      expect(rowsOf([draw(0, '_'), ...floored].join('\n'))).toEqual(rows);
    }),
    { seed: 7, numRuns: 200 },
  );
});

test.each([' -------\n| S . R |\n| # . E |\n -------', '_________\n| S . R |\n| # . E |'])(
  '%j is a maze in a frame',
  (text) => expect(readMap(text).format).toBe('maze'),
);

test('a door in a wrapped edge is one step from room to room', () => {
  expect(solveMap(readMap('+--+--+--+\n S |  | E\n+--+--+--+', { wrap: 'x' })).cellSteps).toBe(1);
});

test.each([
  ['underscores that lost their indent', '_ _ _\n|S  | |\n| |_  |\n|_ _|E|'],
  ['dashes that lost their indent', '- - -\n|S    |\n - -\n|E    |\n - - -'],
  ['a label on the edge', '+--+--+ in\n|S    |\n+--+  +\n|E    |\n+--+--+'],
  ['an arrow in the edge', '+v +--+\n|     |\n+--+  +\n|     |\n+  +--+'],
])('rooms are never skipped as a title: %s', (_, text) => {
  expect(() => readMap(text, { format: 'lines' })).toThrow(/no top edge/);
  expect(() => readMap(text)).toThrow();
});

test.each(['| Level one |', '    |'])('%j above the top edge is no row of rooms', (title) => {
  expect(rowsOf(`${title}\n+--+--+\n|S | E|\n+  +  +\n|     |\n+--+--+`)).toEqual(BEND);
});
