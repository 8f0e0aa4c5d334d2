// For each way that a request can take memory, the largest that the default limits let through.
import { gzipSync } from 'node:zlib';
import { formatCave, generateCave } from '@gridquest/core/hunt';
import type { Call } from './http.ts';

const BODY_BYTES = 2_097_152;

function table<Cell>(side: number, cellAt: (x: number, y: number) => Cell): Cell[][] {
  return Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => cellAt(x, y)));
}

function maze(side: number, squareAt: (x: number, y: number) => string): string {
  const rows = table(side, squareAt).map((row) => row.join(''));
  return `S${rows.join('\n').slice(1, -1)}E`;
}

function post(path: string, body: object | string): Call {
  return { path, body: typeof body === 'string' ? body : JSON.stringify(body) };
}

function corners(side: number): object {
  return { from: { x: 0, y: 0 }, to: { x: side - 1, y: side - 1 } };
}

/** Fills the body with as many of `item` as fit between `start` and `end`. */
function filled(start: string, item: string, end: string): string {
  return start + item.repeat(Math.floor((BODY_BYTES - start.length - end.length) / item.length)) + end;
}

function tiledMap(layerCount: number): string {
  const data = gzipSync(new Uint32Array(1024 * 1024).fill(1)).toString('base64');
  const layer = {
    type: 'tilelayer',
    name: 'land',
    width: 1024,
    height: 1024,
    encoding: 'base64',
    compression: 'gzip',
    data,
  };
  const tilesets = [{ firstgid: 1, name: 'land', tiles: [{ id: 0, properties: [{ name: 'cost', value: 1.5 }] }] }];
  const layers = Array(layerCount).fill(layer);
  return JSON.stringify({
    height: 1024,
    width: 1024,
    tilewidth: 8,
    tileheight: 8,
    orientation: 'orthogonal',
    tilesets,
    layers,
  });
}

const open = (): string => '.';
const winding = (x: number, y: number): string => (y % 2 === 1 && x !== (y % 4 === 1 ? 1022 : 0) ? '#' : '.');
const uneven = (x: number, y: number): number => (x + y === 0 ? 1.5 : 1 + ((x * 7 + y * y) % 9));
const slopes = (): object[] =>
  table(140, (x, y) => ({ from: { x: 3 * x, y: 3 * y }, to: { x: 3 * x + 1, y: 3 * y }, extra: 0.5 })).flat();
const cave = (): string => formatCave(generateCave({ seed: 1, width: 256, height: 256 }));

const requests: [name: string, status: number, call: () => Call][] = [
  ['1023² winding maze, cost only', 200, () => post('/v1/solve?costOnly&diagonals=no-walls', maze(1023, winding))],
  [
    '1020² cost rows, diagonals',
    200,
    () => post('/v1/solve', { rows: table(1020, uneven), ...corners(1020), diagonals: 'always' }),
  ],
  ['1023² CSV', 200, () => post('/v1/solve', table(1023, uneven).join('\n'))],
  ['1024² Tiled map of 8 layers', 200, () => post('/v1/solve', { map: tiledMap(8), ...corners(1024) })],
  ['512² open maze, fewest turns', 200, () => post('/v1/solve?fewestTurns', maze(512, open))],
  [
    '1,000 queries listing 261,000 cells',
    200,
    () => post('/v1/solve', { map: maze(131, open), queries: Array(1000).fill({}) }),
  ],
  [
    '67,600 blocked cells',
    200,
    () => post('/v1/solve', { map: maze(900, open), blocked: table(260, (x, y) => ({ x: x + 9, y: y + 9 })).flat() }),
  ],
  [
    'within 22 of 1,600 goals',
    200,
    () =>
      post('/v1/solve', {
        map: maze(1024, open),
        within: 22,
        to: table(40, (x, y) => ({ x: 40 + 25 * x, y: 40 + 25 * y })).flat(),
      }),
  ],
  ['reach over 512²', 200, () => post('/v1/reach?budget=9999', maze(512, open))],
  ['field over 512²', 200, () => post('/v1/field?diagonals=always', maze(512, open))],
  [
    '512² with slopes, size 16, smoothed',
    200,
    () =>
      post('/v1/solve', {
        rows: table(512, uneven),
        ...corners(491),
        steps: slopes(),
        size: 16,
        diagonals: 'always',
        fewestTurns: true,
        smooth: true,
      }),
  ],
  [
    'field over 512² with slopes, size 2',
    200,
    () =>
      post('/v1/field', {
        rows: table(512, uneven),
        to: { x: 490, y: 490 },
        steps: slopes(),
        size: 2,
        diagonals: 'always',
        wrap: 'both',
      }),
  ],
  [
    '1020² wrapped hexes, smoothed',
    200,
    () => post('/v1/solve', { rows: table(1020, uneven), ...corners(511), hex: 'odd-r', wrap: 'both', smooth: true }),
  ],
  [
    'grade 100,000 moves in 1024²',
    200,
    () => post('/v1/grade', { maze: maze(1024, open), route: 'RL'.repeat(50_000) }),
  ],
  ['generate a 256² maze', 200, () => ({ path: '/v1/generate/maze?seed=1&width=256&height=256&difficulty=hard' })],
  ['hunt in a 256² cave', 201, () => post('/v1/hunts', cave())],
  [
    'refused: all ends',
    422,
    () =>
      post(
        '/v1/solve',
        maze(1024, () => 'E'),
      ),
  ],
  [
    'refused: 2,000,000 moves',
    422,
    () => post('/v1/grade', { maze: maze(1024, open), route: 'R999L999'.repeat(1000) }),
  ],
  ['refused: empty objects', 422, () => post('/v1/solve', { queries: Array(149_000).fill({}) })],
  ['refused: one CSV row', 422, () => post('/v1/solve', filled('', '1,', '1'))],
  ['refused: XML elements', 422, () => post('/v1/solve', filled('<map>', '<a/>', '</map>'))],
];

export const largestRequests = requests.map(([name, status, call]) => ({ name, status, call }));
