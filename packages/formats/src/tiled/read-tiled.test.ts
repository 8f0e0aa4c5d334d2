import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readMap, readTiled, solveMap } from '../index.ts';
import { failure, refusal, rowsOf, W } from '../testing/outcomes.ts';
import {
  base64Tiles,
  COMPRESSIONS,
  MUD,
  PLAIN,
  ROAD,
  ROCK,
  TILESET,
  TILESET_XML,
  tiledJson,
  tileLayer,
  tmx,
} from '../testing/tiled-files.ts';

const costsOf = (input: string | object, options?: object) =>
  readTiled(input, { allOpen: true, empty: 'open', ...options }).grid.toRows();
const strip = (...gids: number[]) => tiledJson(gids.length, 1, [tileLayer('ground', [gids])]);

test('every encoding, with any flip flags, gives the same costs', () => {
  const tile = fc.tuple(fc.nat(4), fc.nat(15));
  fc.assert(
    fc.property(
      fc.array(fc.tuple(tile, tile, tile), { minLength: 1 }),
      fc.constantFrom(...COMPRESSIONS),
      (rows, compression) => {
        const gids = rows.flat().map(([gid, flags]) => gid + flags * 2 ** 28);
        const size = { width: 3, height: rows.length };
        const json = (layer: object) =>
          JSON.stringify(tiledJson(3, rows.length, [{ type: 'tilelayer', ...size, ...layer }]));
        const xml = (data: string) => tmx(3, rows.length, `<layer width="3" height="${rows.length}">${data}</layer>`);
        const data = base64Tiles(gids, compression);
        const files = [
          json({ data: gids }),
          json({ data: gids.map((gid) => (gid >= 0xf0000000 ? gid : gid | 0)) }),
          json({ data, encoding: 'base64', compression }),
          xml(`<data encoding="csv">\n${gids.join(',\r\n')}\n</data>`),
          xml(`<data>${gids.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('\n')}</data>`),
          xml(`<data encoding="base64" compression="${compression}">\n  ${data}\n</data>`),
        ];
        for (const file of files)
          expect(rowsOf(file, { allOpen: true, empty: 'open' })).toEqual(
            rows.map((row) => row.map(([gid]) => [1, 1, 5, W, 0.5][gid])),
          );
      },
    ),
    { seed: 6, numRuns: 60 },
  );
});

describe('layers', () => {
  const map = tiledJson(5, 1, [
    tileLayer('ground', [[ROCK, ROAD, ROAD, MUD, 0]]),
    { type: 'group', name: 'things', layers: [tileLayer('top', [[MUD, MUD, PLAIN, 0, 0]], { visible: false })] },
    { type: 'imagelayer', name: 'sky' },
  ]);

  test('a wall wins, then the highest cost, and a tile with no cost has no say', () => {
    expect(costsOf(map)).toEqual([[W, 5, 0.5, 5, 1]]);
  });

  test.each(['top', 'things', 'things/top'])('are chosen, or made walls, by the name %s', (name) => {
    expect(costsOf(map, { layers: [name] })).toEqual([[5, 5, 1, 1, 1]]);
    expect(costsOf(map, { wallLayers: [name] })).toEqual([[W, W, W, 5, 1]]);
  });

  test('a wrong name is refused with the right ones', () => {
    expect(failure(() => readTiled(map, { wallLayers: ['Top'] })).message).toMatch(/"ground", "things", "top"/);
  });

  test('rectangles in a wall layer are walls, at least one cell thick', () => {
    const walled = (object: object) =>
      costsOf(tiledJson(4, 2, [{ type: 'objectgroup', name: 'w', objects: [object] }]), { wallLayers: ['w'] });
    expect(walled({ x: 15, y: 1, width: 35, height: 8 })).toEqual([
      [1, W, W, 1],
      [1, 1, 1, 1],
    ]);
    expect(walled({ x: 50, y: -40, width: 2, height: 400 })).toEqual([
      [1, 1, 1, W],
      [1, 1, 1, W],
    ]);
  });

  test('an infinite map spans its tiles, wherever they lie', () => {
    const chunks =
      '<chunk x="-2" y="-1" width="2" height="1">2,3</chunk><chunk x="0" y="0" width="2" height="1">4,2</chunk>';
    const objects = '<objectgroup><object name="start" x="-31" y="-1"/></objectgroup>';
    const endless = readTiled(
      tmx(
        9,
        9,
        `<layer><data encoding="csv">${chunks}</data></layer><layer><data encoding="csv"/></layer>${objects}`,
        'infinite="1"',
      ),
    );
    expect(endless.grid.toRows()).toEqual([
      [5, W, W, W],
      [W, W, 0.5, 5],
    ]);
    expect(endless).toMatchObject({ origin: { x: -2, y: -1 }, tileWidth: 16, tileHeight: 8, start: { x: 0, y: 0 } });
  });
});

describe('tiles', () => {
  const withProperties = (properties: object) => ({
    ...strip(1),
    tilesets: [{ firstgid: 1, tileproperties: { 0: properties } }],
  });

  test.each([
    [{ collide: true }, W],
    [{ Collides: 'true', cost: 0 }, W],
    [{ collides: 'false', cost: '3' }, 3],
    [{ collides: false }, 1],
  ])('%j costs %d', (properties, cost) => expect(costsOf(withProperties(properties))).toEqual([[cost]]));

  test.each([0, -1, 'slow', '', true])('a cost of %j is refused', (cost) => {
    expect(failure(() => readTiled(withProperties({ cost }))).code).toBe('invalid-cost');
  });

  test('a function gives each kind of unit its own grid from one parsed map, which it leaves alone', () => {
    const map = strip(MUD, ROCK, PLAIN, MUD);
    const before = structuredClone(map);
    const seen: object[] = [];
    const tileCost = (tile) => (seen.push(tile) && tile.type === 'mud' ? tile.properties.cost * 2 : undefined);
    expect(costsOf(map, { tileCost })).toEqual([[10, W, 1, 10]]);
    expect(costsOf({ format: 1, data: map }, { tileCost: () => 2 })).toEqual([[2, 2, 2, 2]]);
    expect(seen[1]).toEqual({
      gid: 3,
      id: 2,
      tileset: 'land',
      layer: 'ground',
      type: 'rock',
      properties: { collides: true },
      hasShape: false,
    });
    expect(failure(() => readTiled(map, { tileCost: () => 0 })).code).toBe('invalid-cost');
    expect(map).toEqual(before);
  });
});

describe('arguments', () => {
  test('the bytes of a fetch will do', () => {
    expect(costsOf(new TextEncoder().encode(JSON.stringify(strip(MUD))).buffer)).toEqual([[5]]);
  });

  test.each([
    [Promise.resolve({}), {}, /Await/],
    ['assets/level.tmj', {}, /name of a file/],
    [{ layers: [], getTileAt() {} }, {}, /fromTilemap.*@gridquest\/phaser/],
    [strip(MUD), { wallLayer: ['ground'] }, /no option "wallLayer".*wallLayers/],
    [strip(MUD), { tileCost: { 2: 1 } }, /tileCost must be a function/],
  ])('a slip is named: %#', (input, options, message) => {
    expect(failure(() => readTiled(input, options))).toMatchObject({
      code: 'invalid-argument',
      message: expect.stringMatching(message),
    });
  });

  test('readMap ignores no option either', () => {
    expect(refusal('1,2', { walls: 2 }).code).toBe('invalid-argument');
    expect(refusal('1,2', { tileCost: () => 2 }).code).toBe('conflicting-options');
  });
});

describe('other files', () => {
  const map = {
    ...strip(MUD, 100 + MUD, 100 + ROCK),
    tilesets: [
      { firstgid: 101, source: '../a.tsx' },
      { firstgid: 1, ...TILESET },
    ],
  };

  test.each([`<tileset ${TILESET_XML}`, Buffer.from(JSON.stringify(TILESET)), TILESET])(
    'come through the caller, once',
    (file) => {
      const asked: string[] = [];
      expect(costsOf(map, { loadFile: (path: string) => asked.push(path) && file })).toEqual([[5, 5, W]]);
      expect(asked).toEqual(['../a.tsx']);
    },
  );

  test('are never guessed at', () => {
    const missing = () => {
      throw new Error('no such file');
    };
    expect(failure(() => readTiled(map))).toMatchObject({
      code: 'unreadable-file',
      message: expect.stringMatching(/a\.tsx.*Embed/),
    });
    expect(failure(() => readTiled(map, { loadFile: missing })).message).toMatch(/a\.tsx.*no such file/);
    expect(failure(() => readTiled(map, { loadFile: () => '{"name":"x"}' })).message).toMatch(/not a tileset/);
  });

  test('a programmer is told how to hand them over', () => {
    expect(failure(() => readTiled(map)).message).toMatch(/loadFile/);
    expect(refusal(JSON.stringify(map), { wordOptions: () => undefined }).message).toMatch(/save the map again\.$/);
    expect(failure(() => readTiled(map, { loadFile: async () => TILESET })).message).toMatch(/a\.tsx.*promise/);
    expect(failure(() => readTiled(map, { loadFile: () => undefined })).message).toMatch(/a\.tsx.*nothing/);
  });

  test('may be left unread only where tileCost prices every tile in them', () => {
    expect(costsOf(map, { tileCost: ({ gid }) => (gid > 100 ? 2 : undefined) })).toEqual([[5, 2, 2]]);
    expect(failure(() => readTiled(map, { tileCost: ({ type }) => ({ mud: 2 })[type] })).code).toBe('unreadable-file');
  });

  test('are not quoted in a message', () => {
    expect(failure(() => readTiled(map, { loadFile: () => 'private words' })).message).not.toMatch(/private/);
  });
});

describe('ends', () => {
  const startOf = (object: string, options?: object) =>
    readTiled(tmx(4, 4, `<group offsetx="16"><objectgroup offsety="8">${object}</objectgroup></group>`), {
      allOpen: true,
      ...options,
    }).start;

  test.each([
    ['a point', '<object name="start" x="16" y="8"><point/></object>', 2, 2],
    ['a rectangle, by its centre', '<object name="Start" x="15" y="-1" width="16" height="8"/>', 2, 1],
    ['a tile, which stands on its position', '<object name="start" gid="1" x="16" y="8" width="16" height="8"/>', 2, 1],
    ['a turned rectangle', '<object name="start" x="16" y="8" width="16" height="8" rotation="180"/>', 1, 1],
  ])('%s', (_, object, x, y) => expect(startOf(object)).toEqual({ x, y }));

  test('a template may give the name and shape', () => {
    const loadFile = () => '<template><object name="start" gid="1" width="16" height="8"/></template>';
    expect(startOf('<object template="s.tx" x="16" y="8"/>', { loadFile })).toEqual({ x: 2, y: 1 });
  });

  test('must be one start, on the map', () => {
    expect(failure(() => startOf('<object name="start" x="900" y="0"/>')).code).toBe('off-grid');
    expect(failure(() => startOf('<object name="start"/><object name="start" x="16"/>')).code).toBe('several-starts');
  });

  test('the example level pays for its last tile', () => {
    const level = readMap(readFileSync(new URL('../../../../examples/tactics.tmj', import.meta.url)));
    expect(level).toMatchObject({ start: { x: 1, y: 4 }, ends: [{ x: 21, y: 14 }], freeGoal: false, notes: [] });
    expect(solveMap(level).cost).toBe(36);
  });
});

describe('refusals', () => {
  test('an orientation that Tiled does not have', () => {
    expect(refusal(JSON.stringify({ ...strip(1), orientation: 'polar' }))).toMatchObject({
      code: 'unsupported-format',
      message: expect.stringContaining('polar'),
    });
  });

  const checksummed = Buffer.from(base64Tiles([1, 2], 'zlib'), 'base64');
  checksummed[checksummed.length - 1] ^= 1;

  test.each([
    ['<data encoding="csv">1,2,3</data>', /holds 3 tiles.* 2/],
    ['<data encoding="csv">1,x</data>', /"x" as tile 2/],
    ['<data encoding="csv">1,,2</data>', /"" as tile 2/],
    ['<data><tile gid="-1"/><tile/></data>', /-1 as tile 1/],
    ['<data encoding="base64">@@@@</data>', /Base64/],
    [`<data encoding="base64" compression="zstd">${base64Tiles([1], 'zstd')}</data>`, /holds 1 tiles/],
    [`<data encoding="base64" compression="gzip">${base64Tiles([1, 2], 'gzip').slice(0, -8)}</data>`, /damaged gzip/],
    [`<data encoding="base64" compression="zlib">${checksummed.toString('base64')}</data>`, /damaged zlib/],
    ['', /missing/],
    ['<data>', /XML is not valid/],
  ])('%s', (data, message) => {
    expect(refusal(tmx(2, 1, `<layer name="a">${data}</layer>`))).toMatchObject({
      code: 'malformed-input',
      line: 8,
      message: expect.stringMatching(message),
    });
  });

  test('an unknown compression, a tileset, or other XML', () => {
    expect(refusal(tmx(1, 1, '<layer><data encoding="base64" compression="lzma">AAAA</data></layer>')).message).toMatch(
      /"lzma"/,
    );
    expect(refusal(`<tileset ${TILESET_XML}`).message).toMatch(/tileset, not a map/);
    expect(refusal('<html></html>').code).toBe('unsupported-format');
  });
});
