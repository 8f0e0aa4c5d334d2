import { Grid, WALL } from '@gridquest/core';
import { decode } from 'fast-png';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { failure } from '../testing/outcomes.ts';
import { strokesOf } from './font.ts';
import { drawPng, drawSvg } from './index.ts';
import { COLOURS } from './palette.ts';
import { sceneOf } from './scene.ts';

const at = (x: number, y: number) => ({ x, y });
const routeOf = (...path: object[]) => ({ status: 'found', cost: path.length - 1, path });

/** Reads a PNG's colour at a place on its board, in cell sizes from the top left. The SVG must be well formed too. */
function pictureOf(grid: Grid, result?: object, options?: object) {
  new SaxesParser().write(drawSvg({ grid }, result, options)).close();
  const { sheet, marks } = sceneOf({ grid }, result, options);
  const { board, cell } = sheet;
  const { data, width } = decode(drawPng({ grid }, result, options));
  const colourAt = (x: number, y: number): number =>
    Buffer.from(data.buffer, data.byteOffset).readUIntBE(
      (Math.floor(board.y + y * cell) * width + Math.floor(board.x + x * cell)) * 3,
      3,
    );
  return { colourAt, words: marks.flatMap((mark) => mark.text ?? []) };
}

const FLOOR = 0xf6f3ea;
const ROW = Math.sqrt(3) / 2;

test.each([
  ['odd-r', 1, 0.5],
  ['even-r', 0.5, 1],
  ['odd-q', 1, 0.5],
  ['even-q', 0.5, 1],
])('%s shifts the right rows or columns by half a hexagon', (hex, second, first) => {
  const byRows = hex.endsWith('r');
  const grid = Grid.from(3, 3, (x, y) => ((byRows ? x : y) === 0 ? WALL : 1), { hex });
  const { colourAt } = pictureOf(grid);
  const colourIn = (row: number, along: number) =>
    byRows ? colourAt(along, (row + 2 / 3) * ROW) : colourAt((row + 2 / 3) * ROW, along);
  [first, second].forEach((centre, row) => {
    expect([colourIn(row, centre + 0.4), colourIn(row, centre + 0.6)]).toEqual([COLOURS.wall, FLOOR]);
  });
});

test('a route on hexes keeps the zigzag of a straight column', () => {
  const { colourAt } = pictureOf(new Grid(2, 3, 1, { hex: 'odd-r' }), routeOf(at(0, 0), at(0, 1), at(0, 2)));
  expect(colourAt(1, (1 + 2 / 3) * ROW)).toBe(COLOURS.route);
});

test('hexes with no step along their rows are drawn as diamonds', () => {
  const grid = new Grid(2, 2, 1, { hex: 'odd-r' });
  for (const y of [0, 1]) grid.setStep(at(0, y), at(1, y), WALL, { both: true });
  expect(sceneOf({ grid }).sheet.cornersOf(at(0, 0))).toHaveLength(4);
});

test('a thin wall lies on its side, and an arrow points the open way', () => {
  const grid = new Grid(4, 1);
  grid.setStep(at(0, 0), at(1, 0), WALL, { both: true });
  grid.setStep(at(2, 0), at(1, 0), WALL);
  grid.setStep(at(2, 0), at(3, 0), 5, { both: true });
  const { colourAt, words } = pictureOf(grid);
  expect([colourAt(1.04, 0.8), colourAt(2.07, 0.5), colourAt(3, 0.5)]).toEqual([
    COLOURS.wall,
    COLOURS.wall,
    COLOURS.extra,
  ]);
  expect(colourAt(1.92, 0.5)).not.toBe(COLOURS.wall);
  expect(words).toEqual(expect.arrayContaining(['+5', 'ONE WAY', 'EXTRA']));
});

test('a route that takes a link does not run through the cells between', () => {
  const grid = Grid.from(7, 3, (x) => (x === 3 ? WALL : 1));
  grid.setStep(at(1, 0), at(5, 0), 2);
  const { colourAt, words } = pictureOf(grid, routeOf(at(0, 0), at(1, 0), at(5, 0), at(6, 0)));
  expect([colourAt(1.1, 0.5), colourAt(3.5, 0.5), colourAt(5.9, 0.5)]).toEqual([
    COLOURS.route,
    COLOURS.wall,
    COLOURS.route,
  ]);
  expect(words).toEqual(expect.arrayContaining(['+2', 'LINK']));
});

test('a wrapped route leaves by one edge and comes in at the other', () => {
  const { colourAt } = pictureOf(new Grid(7, 1, 1, { wrap: 'x' }), routeOf(at(1, 0), at(0, 0), at(6, 0), at(5, 0)));
  expect([-0.1, 3.5, 7.1].map((x) => colourAt(x, 0.5))).toEqual([COLOURS.route, FLOOR, COLOURS.route]);
});

test("a large unit's route runs through its middle, over the cells that it covers", () => {
  const { colourAt } = pictureOf(new Grid(6, 3), routeOf(...[0, 1, 2, 3, 4].map((x) => at(x, 0))), { size: 2 });
  expect([colourAt(3, 1), colourAt(2.5, 2.5)]).toEqual([COLOURS.route, FLOOR]);
  expect([FLOOR, COLOURS.route]).not.toContain(colourAt(2.5, 1.6));
});

test('a smoothed line is drawn over the faded route', () => {
  const route = routeOf(at(0, 0), at(1, 0), at(2, 0), at(2, 1), at(2, 2));
  const { colourAt, words } = pictureOf(new Grid(3, 3), route, { smoothed: { path: [at(0, 0), at(2, 2)], cost: 2.8 } });
  expect([colourAt(1.5, 1.5), colourAt(2.5, 0.5)]).toEqual([COLOURS.route, COLOURS.fadedRoute]);
  expect(words).toContain('COST 4, SMOOTHED 2.8');
});

test('the font has the letters of the key', () => {
  for (const letter of 'SMOOTHEDONEWAYEXTRALINKWRAPS') expect(strokesOf(letter, at(0, 0), 10), letter).not.toEqual([]);
});

test.each([{ size: 0 }, { smoothed: [] }, { smooth: true }])('%j is refused', (options) => {
  expect(failure(() => drawSvg({ grid: new Grid(2, 2) }, undefined, options)).code).toBe('invalid-argument');
});

test.each(['odd-r', 'even-q'])('small hexes in %s keep their places, with no gap between them', (hex) => {
  const turn = (along: number, across: number) => (hex === 'odd-r' ? at(along, across) : at(across, along));
  const size = turn(401, 4);
  const grid = new Grid(size.x, size.y, { hex });
  grid.setCost(turn(200, 1), WALL);
  const { colourAt } = pictureOf(grid);
  const colourOf = ({ x, y }: { x: number; y: number }) => colourAt(x, y);
  const level = ROW + Math.sqrt(3) / 3;
  const middle = hex === 'odd-r' ? 201 : 200.5;
  const colours = [-1, 0, 1].map((shift) => colourOf(turn(middle + shift, level)));
  expect(colours).toEqual([FLOOR, COLOURS.fineWall, FLOOR]);
  for (let across = 0.5; across < 3.4; across += 0.3) {
    for (let along = 1; along < 400; along += 0.3) {
      if (colourOf(turn(along, across)) === COLOURS.paper) expect.fail(`A gap at ${along}, ${across}`);
    }
  }
});
