import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { mapSolver, readGrid, readMap, readQueries, readTiled, solveMap, writeMap } from '../index.ts';

const DATA = process.env.GRIDQUEST_PUBLIC_DATA ?? '';
if (!existsSync(join(DATA, 'tiled')))
  throw new Error('Set GRIDQUEST_PUBLIC_DATA to the folder that holds tiled/ and movingai/.');

const namesIn = (folder: string, pattern: RegExp): string[] =>
  readdirSync(join(DATA, folder), { recursive: true }).filter((name) => pattern.test(name));

function open(name: string, options: object = {}, read = readTiled) {
  const path = join(DATA, 'tiled', name);
  return read(readFileSync(path), { loadFile: (other) => readFileSync(resolve(dirname(path), other)), ...options });
}

/** Each cell's highest tile number plus one, so that a test sees the tiles themselves. */
const tilesOf = (name: string, layers?: string[]): number[][] =>
  open(name, { layers, empty: 'open', tileCost: ({ gid }) => gid + 1 }).grid.toRows();

const TILED_MAPS = namesIn('tiled', /(\.tmx|map\.json)$/);

test('finds the maps', () => expect(TILED_MAPS.length).toBeGreaterThanOrEqual(17));

test.each(TILED_MAPS)('opens %s, and converts it without loss', (name) => {
  const map = open(name, { allOpen: true }, readGrid);
  expect(map.format).toBe('tiled');
  expect(
    tilesOf(name)
      .flat()
      .some((tile) => tile > 1),
  ).toBe(true);
  expect(readGrid(writeMap(map, 'csv')).grid.toRows()).toEqual(map.grid.toRows());
});

test.each(['map.json', 'map.tmx'])('easystar-costs/%s has its walls and costs', (file) => {
  const cost = (to: object, tileCost?: unknown) =>
    solveMap(open(`easystar-costs/${file}`, { from: { x: 1, y: 1 }, to, tileCost }, readMap)).cost;
  const near = { x: 11, y: 3 };
  expect([cost({ x: 18, y: 18 }), cost(near)]).toEqual([35, 19]);
  expect(cost(near, ({ properties }) => (properties.collide ? undefined : 1))).toBe(16);
  expect(cost(near, ({ properties }) => (properties.collide ? 1 : undefined))).toBe(15);
});

test.each(['base64_external', 'base64_gzip', 'base64_zlib', 'base64_zstandard'])(
  'tiled_%s.tmx has the tiles of the CSV',
  (kind) => {
    expect(tilesOf(`rs-tiled/tiled_${kind}.tmx`, ['Tile Layer 1'])).toEqual(
      tilesOf('rs-tiled/tiled_csv.tmx', ['Tile Layer 1']),
    );
  },
);

test.each(['all_layer_types', 'b64', 'b64_gzip', 'b64_zlib', 'infinite_map', 'infinite_map_b64'])(
  'pytiled/%s counts up through its tiles',
  (name) => {
    const corner = tilesOf(`pytiled/${name}/map.json`)
      .slice(0, 6)
      .flatMap((row) => row.slice(0, 8));
    expect(corner).toEqual(Array.from({ length: 48 }, (_, index) => index + 2));
  },
);

test('flip flags, plain XML tiles and negative chunks', () => {
  expect(tilesOf('rs-tiled/tiled_flipped.tmx').flat()).toEqual([4, 4, 4, 4]);
  expect(tilesOf('rs-tiled/tiled_xml.tmx')[0].slice(8, 12)).toEqual([31, 31, 1, 1]);
  expect(open('rs-tiled/tiled_base64_zlib_infinite.tmx', { allOpen: true })).toMatchObject({
    origin: { x: -16, y: 0 },
    grid: { width: 48, height: 48 },
  });
});

// The command's own check runs every query; a sample here shows that the files are read rightly.
test.each(namesIn('movingai', /\.scen$/))('%s has the lengths that it states', (name) => {
  const map = readGrid(readFileSync(join(DATA, 'movingai', name.replace(/\.scen$/, ''))));
  const { queries, diagonals } = readQueries(readFileSync(join(DATA, 'movingai', name)), map);
  const solver = mapSolver(map, { diagonals });
  expect(queries.length).toBeGreaterThan(100);
  expect(queries.filter((query, index) => index % 40 === 0 && !solver.solve(query).matches)).toEqual([]);
});
