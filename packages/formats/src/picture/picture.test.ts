import { Grid, Pathfinder, WALL } from '@gridquest/core';
import { decode } from 'fast-png';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { readMap, solveMap } from '../index.ts';
import { failure } from '../testing/outcomes.ts';
import { strokesOf } from './font.ts';
import { drawPng, drawSvg } from './index.ts';
import { COLOURS } from './palette.ts';
import { sceneOf } from './scene.ts';

/** Reads the colour at a place on the board, given in cells. */
function pictureOf(map, result) {
  const { board, cell } = sceneOf(map, result).sheet;
  const { data, width, height } = decode(drawPng(map, result), { checkCrc: true });
  const at = (x: number, y: number): number =>
    Buffer.from(data.buffer, data.byteOffset).readUIntBE(
      (Math.floor(board.y + y * cell) * width + Math.floor(board.x + x * cell)) * 3,
      3,
    );
  return { at, width, height };
}

function tagsOf(svg: string): string[] {
  const tags: string[] = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name }) => tags.push(name));
  parser.write(svg).close();
  return tags;
}

const maze = readMap('S . #\nD R E');

test('a PNG shows walls, ends, the route, and dearer cells darker', () => {
  const { at } = pictureOf(maze, solveMap(maze));
  expect([at(2.5, 0.5), at(1.5, 0.5), at(0.25, 0.5), at(2.75, 1.5)]).toEqual([
    COLOURS.wall,
    COLOURS.route,
    COLOURS.start,
    COLOURS.end,
  ]);
  const green = (colour: number): number => (colour >> 8) & 255;
  expect(green(at(1.9, 0.1))).toBeGreaterThan(green(at(1.1, 1.9)));
  expect(green(at(1.1, 1.9))).toBeGreaterThan(green(at(0.1, 1.9)));
});

test('an SVG is well formed, and gives the costs and the route', () => {
  const svg = drawSvg(maze, solveMap(maze));
  expect(tagsOf(svg)).toEqual(expect.arrayContaining(['svg', 'title', 'path', 'polyline']));
  for (const text of ['75', '10', 'COST 11', 'S', 'E']) expect(svg).toContain(`>${text}</text>`);
  expect(/points="(.*?)"/.exec(svg)[1].split(' ')).toHaveLength(4);
});

test('draws no route where there is none', () => {
  const svg = drawSvg(maze, { status: 'unreachable' });
  expect(svg).toContain('NO PATH');
  expect(tagsOf(svg)).not.toContain('polyline');
  expect(pictureOf({ grid: new Grid(1, 1, WALL) }).at(0.5, 0.5)).toBe(COLOURS.wall);
});

test('at 1024 × 1024 every cell shows, and the route is wider than a cell', () => {
  const grid = Grid.from(1024, 1024, (x, y) => (x === 700 && y === 300 ? WALL : 1));
  const result = new Pathfinder(grid).find({ x: 0, y: 500 }, { x: 1023, y: 500 });
  const { at } = pictureOf({ grid }, result);
  expect([at(700, 300), at(512, 499.5), at(512, 501.5)]).toEqual([COLOURS.fineWall, COLOURS.route, COLOURS.route]);
  expect(at(701, 300)).toBe(at(10, 10));
  const svg = drawSvg({ grid }, result);
  expect(tagsOf(svg)).toContain('image');
  expect(svg.length).toBeLessThan(200_000);
});

test('a very long map is shrunk to fit', () => {
  const { width, at } = pictureOf({ grid: Grid.from(20_000, 1, (x) => (x < 10_000 ? WALL : 1)) });
  expect(width).toBeLessThan(4400);
  expect(at(5000, 0)).toBe(COLOURS.fineWall);
});

test('the font has every character that a picture uses', () => {
  const grid = Grid.fromRows([[1e-9, 0.25, 3467, 89, 1e21, WALL]]);
  const results = [
    { status: 'limit' },
    { status: 'unreachable' },
    { status: 'partial', cost: 1, path: [{ x: 0, y: 0 }] },
  ];
  const texts = results.flatMap((result) => sceneOf({ grid }, result).marks.map((mark) => mark.text ?? ''));
  for (const character of texts.join('').replaceAll(' ', ''))
    expect(strokesOf(character, { x: 0, y: 0 }, 10), character).not.toEqual([]);
});

test("refuses another map's route", () => {
  expect(failure(() => drawSvg({ grid: new Grid(1, 1) }, solveMap(maze))).code).toBe('off-grid');
});
