import { Pathfinder } from '@gridquest/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readTiled as readLevel } from '../index.ts';
import { fuzzFields } from '../testing/fuzz.ts';
import { failure, W } from '../testing/outcomes.ts';
import { MUD, PLAIN, ROCK, TILESET, tiledJson, tileLayer, tmx } from '../testing/tiled-files.ts';

const readTiled = (map: object | string, options?: object) => readLevel(map, { allOpen: true, ...options });
const at = (x: number, y: number) => ({ x, y });
const filled = (width: number, height: number) => Array(height).fill(Array(width).fill(PLAIN));
const objectLayer = (objects: object[], extra?: object) => ({ type: 'objectgroup', name: 'w', objects, ...extra });
const wallsOf = (map: object | string, options?: object) =>
  readTiled(map, { wallLayers: ['w'], empty: 'open', ...options })
    .grid.toRows()
    .map((row) => row.map((cost) => (cost === W ? '#' : '.')).join(''));

const STAGGERS = ['x', 'y'].flatMap((staggeraxis) =>
  ['odd', 'even'].map((staggerindex) => ({ staggeraxis, staggerindex })),
);
const ORIENTATIONS = [
  { orientation: 'orthogonal' },
  { orientation: 'isometric' },
  { orientation: 'oblique', skewx: 6, skewy: -2 },
  ...STAGGERS.map((stagger) => ({ orientation: 'staggered', ...stagger })),
  ...STAGGERS.map((stagger) => ({ orientation: 'hexagonal', hexsidelength: 4, ...stagger })),
];

describe('orientations', () => {
  // Tiles are 16 by 8. Those of the orientations that Tiled 1.8 has were measured in pictures from its tmxrasterizer.
  test.each([
    [0, at(40, 12)],
    [1, at(40, 16)],
    [2, at(49, 7)],
    [3, at(24, 12)],
    [4, at(24, 16)],
    [5, at(48, 8)],
    [6, at(40, 8)],
    [7, at(28, 12)],
    [8, at(28, 16)],
    [9, at(48, 10)],
    [10, at(40, 10)],
  ])('put row 1, column 2 where Tiled draws it: %i', (index, centre) => {
    expect(readTiled(tiledJson(4, 4, [], ORIENTATIONS[index])).cellToPixel(at(2, 1))).toEqual(centre);
  });

  test.each(ORIENTATIONS)('cells that touch on the screen are one step apart, and no others: %j', (kind) => {
    for (const origin of [at(0, 0), at(-3, -5)]) {
      const chunks = [{ ...origin, width: 4, height: 4, data: filled(4, 4).flat() }];
      const level = readTiled(
        tiledJson(4, 4, [{ type: 'tilelayer', chunks, offsetx: 3 }], { ...kind, infinite: true }),
      );
      const finder = new Pathfinder(level.grid);
      const cells = [...Array(16).keys()].map((index) => at(index % 4, index >> 2));
      for (const from of cells) {
        const centre = level.cellToPixel(from);
        expect(level.pixelToCell(centre)).toEqual(from);
        for (const to of cells.filter((other) => other !== from)) {
          const other = level.cellToPixel(to);
          // Around the middle of a shared side there are only the two cells.
          const around = [at(0.3, 0.01), at(-0.3, 0.02), at(0.01, 0.3), at(0.02, -0.3)].map(({ x, y }) =>
            level.pixelToCell(at((centre.x + other.x) / 2 + x, (centre.y + other.y) / 2 + y)),
          );
          const corner = [at(1, 1), at(-1, 1), at(1, -1), at(-1, -1)].map(({ x, y }) =>
            level.pixelToCell(at((centre.x + other.x) / 2 + x * 0.3, (centre.y + other.y) / 2 + y * 0.3)),
          );
          const touches = [...around, ...corner].every(({ x, y }) =>
            [from, to].some((end) => end.x === x && end.y === y),
          );
          expect(finder.costAlong([from, to]) === 1, JSON.stringify([origin, from, to])).toBe(touches);
        }
      }
    }
  });

  test('an isometric object is measured along the rows and columns, and a tile object stands on its foot', () => {
    const objects = [
      { x: 8, y: 0, width: 16, height: 8 },
      { gid: PLAIN, x: 8, y: 24, width: 16, height: 40 },
      { name: 'start', x: 28, y: 20, point: true },
    ];
    const map = tiledJson(4, 3, [objectLayer(objects)], { orientation: 'isometric' });
    expect(wallsOf(map)).toEqual(['.##.', '....', '#...']);
    expect(readTiled(map).start).toEqual(at(3, 2));
  });
});

describe('shapes in a wall layer', () => {
  const square = (object: object) => tiledJson(5, 5, [objectLayer([object])], { tilewidth: 10, tileheight: 10 });

  test.each([
    [{ x: 0, y: 0, width: 50, height: 50, ellipse: true }, '.###. ##### ##### ##### .###.'],
    [{ x: 0, y: 0, polygon: [at(0, 0), at(42, 0), at(0, 42)] }, '####. ###.. ##... #.... .....'],
    [{ x: 22, y: 0, polyline: [at(0, 0), at(0, 32), at(40, 32)] }, '..#.. ..#.. ..#.. ..### .....'],
    [{ x: 20, y: 10, width: 30, height: 10, rotation: 90 }, '..... .#... .#... .#... .....'],
    [{ x: 11, y: 11, width: 2, height: 2, ellipse: true }, '..... .#... ..... ..... .....'],
    [{ x: 0, y: 0, width: 50, height: 50, text: { text: 'Hello' } }, '..... ..... ..... ..... .....'],
  ])('%j', (object, rows) => expect(wallsOf(square(object)).join(' ')).toBe(rows));

  test.each(ORIENTATIONS)('no route leaves a closed line, however it lies: %j', (kind) => {
    const plain = readTiled(tiledJson(24, 24, [], kind));
    const centre = plain.cellToPixel(at(12, 12));
    // Objects on an isometric or oblique map are placed before the slant.
    const position = { isometric: at(100, 100), oblique: at(200, 100) }[kind.orientation] ?? centre;
    const radii = fc.array(fc.integer({ min: 22, max: 34 }), { minLength: 7, maxLength: 7 });
    fc.assert(
      fc.property(radii, fc.integer({ min: 0, max: 359 }), (radii, turn) => {
        const corners = radii.map((radius, index) => {
          const angle = (turn / 360 + index / 7) * 2 * Math.PI;
          return at(Math.round(radius * Math.cos(angle)), Math.round(radius * Math.sin(angle)));
        });
        const map = tiledJson(24, 24, [objectLayer([{ ...position, polyline: [...corners, corners[0]] }])], kind);
        const { grid } = readTiled(map, { wallLayers: ['w'] });
        expect([grid.getCost(at(12, 12)), grid.getCost(at(0, 0))]).toEqual([1, 1]);
        expect(new Pathfinder(grid).find(at(12, 12), at(0, 0)).status).toBe('unreachable');
      }),
      { seed: 17, numRuns: 12 },
    );
  });
});

describe('tile objects', () => {
  const withTileset = (tileset: object, object: object) =>
    tiledJson(4, 4, [objectLayer([{ gid: 1, x: 32, y: 16, ...object }])], {
      tilesets: [{ firstgid: 1, tilewidth: 16, tileheight: 8, ...tileset }],
    });

  test.each([
    [{}, {}, '.... ..#. .... ....'],
    [{ tiles: [{ id: 0, imagewidth: 32, imageheight: 16 }] }, {}, '..## ..## .... ....'],
    [{ objectalignment: 'topright' }, {}, '.... .... .#.. ....'],
    [{ tileoffset: at(-16, 8) }, {}, '.... .... .#.. ....'],
    [{ tileoffset: at(-16, 8) }, { width: 32, height: 16 }, '.... .... ##.. ##..'],
    [{ tileoffset: at(0, 16) }, { rotation: 180 }, '.#.. .... .... ....'],
  ])('cover what Tiled draws: %j %j', (tileset, object, rows) => {
    expect(wallsOf(withTileset(tileset, object)).join(' ')).toBe(rows);
  });

  test("from a template take the alignment, class and properties of the template's own tileset", () => {
    const files = {
      'things/rock.tj': {
        tileset: { firstgid: 1, source: '../sets/land.tsj' },
        object: {
          gid: ROCK,
          width: 16,
          height: 8,
          properties: [
            { name: 'weight', value: 1 },
            { name: 'age', value: 2 },
          ],
        },
      },
      'sets/land.tsj': { ...TILESET, objectalignment: 'topleft' },
    };
    const rock = {
      id: 7,
      name: 'Boulder',
      template: 'things/rock.tj',
      x: 16,
      y: 8,
      properties: [{ name: 'age', value: 3 }],
    };
    const map = tiledJson(2, 2, [objectLayer([rock])], { tilesets: [] });
    const loadFile = (path: string) => files[path];
    expect(wallsOf(map, { loadFile })).toEqual(['..', '.#']);
    const { objects, grid } = readTiled(map, { loadFile });
    const properties = { collides: true, weight: 1, age: 3 };
    expect(objects).toEqual([
      {
        id: 7,
        name: 'Boulder',
        type: 'rock',
        layer: 'w',
        shape: 'tile',
        pixel: at(24, 12),
        cell: at(1, 1),
        width: 16,
        height: 8,
        properties,
      },
    ]);
    expect(grid.getCost(at(1, 1))).toBe(W);
    expect(failure(() => readTiled(map)).message).toMatch(/template ".*rock\.tj".*loadFile.*ignore/);
  });

  test('a tileset that only they use may hold walls, so it is needed unless it is ignored', () => {
    const map = withTileset({ source: 'props.tsx' }, {});
    const loadFile = () => {
      throw new Error('no such file');
    };
    expect(readTiled(map, { loadFile, ignore: ['props.tsx'] }).objects).toHaveLength(1);
    expect(failure(() => readTiled(map, { loadFile })).code).toBe('unreadable-file');
  });
});

describe('markers', () => {
  const levelWith = (objects: string) => readTiled(tmx(4, 4, `<objectgroup>${objects}</objectgroup>`));

  test('may be classes, though a name wins', () => {
    const byClass = '<object name="hero" class="Start" x="16"/><object type="end" x="32"/>';
    expect(levelWith(byClass)).toMatchObject({ start: at(1, 0), ends: [at(2, 0)] });
    expect(levelWith(`${byClass}<object name="start" x="48"/>`).start).toEqual(at(3, 0));
  });

  test('must be whole, though any other damaged object is only skipped', () => {
    expect(levelWith('<object x="nan"/>').notes[0]).toMatch(/Skipped.*"nan"/);
    expect(failure(() => levelWith('<object name="end" x="nan"/>')).code).toBe('malformed-input');
  });

  test('a polygon marks the cell under its middle', () => {
    const polygon = '<object name="start" x="64" y="32"><polygon points="0,0 -16,0 -16,-8 0,-8"/></object>';
    expect(levelWith(polygon).start).toEqual(at(3, 3));
  });
});

describe('offsets', () => {
  const group = (offsetx: number, ...layers: object[]) => ({ type: 'group', offsetx, layers });
  const start = objectLayer([{ name: 'start', x: 8, y: 4 }]);
  const rocks = tileLayer('rocks', [[0, ROCK, 0, ROCK]]);
  const ground = tileLayer('ground', [[MUD, MUD, MUD, MUD]]);

  test('that all layers share move the whole grid', () => {
    const level = readTiled(tiledJson(4, 1, [group(20, group(12, rocks, start))]));
    expect(level).toMatchObject({ start: at(0, 0), notes: [] });
    expect([level.grid.toRows(), level.cellToPixel(at(0, 0))]).toEqual([[[1, W, 1, W]], at(40, 4)]);
  });

  test('of a group move its tiles and objects over the other layers', () => {
    const level = readTiled(tiledJson(4, 1, [ground, group(16, rocks, start)]));
    expect([level.grid.toRows(), level.start]).toEqual([[[5, 5, W, 5]], at(1, 0)]);
    expect(level.notes[0]).toMatch(/"rocks" count where its offset/);
  });

  test.each([
    [16, 'orthogonal', [5, 5, W, 5]],
    [-17, 'orthogonal', [W, 5, W, 5]],
    [8, 'orthogonal', [5, W, 5, W]],
    [16, 'isometric', [5, W, 5, W]],
  ])('of one tile layer by %i pixels on an %s map', (offsetx, orientation, row) => {
    expect(readTiled(tiledJson(4, 1, [{ ...rocks, offsetx }, ground], { orientation })).grid.toRows()).toEqual([row]);
  });
});

test('any value in any field of a map with shapes is read or refused', () => {
  const objects = [
    { x: 1, y: 1, rotation: 30, width: 9, height: 9, ellipse: true },
    { x: 1, y: 1, polygon: [at(0, 0), at(9, 1), at(4, 7)] },
    { x: 1, y: 1, gid: 1, width: 4, properties: [{ name: 'a', type: 'class', value: { cost: 1 } }] },
  ];
  const tiles = [{ id: 0, imagewidth: 3, properties: [{ name: 'ge_cost_up', value: 2 }] }];
  const tilesets = [{ firstgid: 1, tileoffset: at(1, 1), objectalignment: 'top', tiles }];
  const layers = [
    tileLayer('a', filled(2, 2)),
    { type: 'group', offsetx: 16, layers: [tileLayer('b', filled(2, 2))] },
    objectLayer(objects),
  ];
  const maps = ORIENTATIONS.map((kind) => tiledJson(2, 2, layers, { ...kind, tilesets }));
  fuzzFields(maps, 600, (map) => readTiled(map, { maxCells: 100, wallLayers: ['w'] }));
});
