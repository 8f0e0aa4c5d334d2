// What a level's own words say, shown on Tiled maps of two cells. The first cell is the one in question.
import { describe, expect, test } from 'vitest';
import { readTiled } from '../index.ts';
import { adviceOn, failure, refusal, W } from '../testing/outcomes.ts';
import { tiledJson, tileLayer } from '../testing/tiled-files.ts';
import { readTiled as readParsed } from '../tiled/parsed.ts';

const having = (properties: object) => ({
  properties: Object.entries(properties).map(([name, value]) => ({ name, value })),
});
const ground = tileLayer('ground', [[1, 1]]);
const mapOf = (tile: object, ...layers: object[]) =>
  tiledJson(2, 1, [ground, ...layers], { tilesets: [{ firstgid: 1, name: 'Set', tiles: [{ id: 1, ...tile }] }] });
const tiles = (name: string, extra?: object) => tileLayer(name, [[2, 0]], extra);
const objects = (name: string, object: object = {}, extra?: object) => ({
  type: 'objectgroup',
  name,
  objects: [{ x: 0, y: 0, width: 16, height: 8, ...object }],
  ...extra,
});
const firstCost = (map: object, options?: object) => readTiled(map, { allOpen: true, ...options }).grid.toRows()[0][0];

test.each([
  [{ collides: true }, W],
  [{ Collidable: 'yes' }, W],
  [{ isSolid: 1 }, W],
  [{ has_collision: true }, W],
  [{ blocksMovement: true }, W],
  [{ passable: false }, W],
  [{ isNotWalkable: true }, W],
  [{ unpassable: true }, W],
  [{ canWalk: 'False' }, W],
  [{ type: 'Wall' }, W],
  [{ collision: 'Full' }, W],
  [{ collision: 'solid' }, W],
  [{ passable: 'none' }, W],
  [{ collision: 'none' }, 1],
  [{ Collision: 'Passable' }, 1],
  [{ solid: true, cost: 2 }, W],
  [{ cost: 3 }, 3],
  [{ move_cost: '4' }, 4],
  [{ MovementCost: 0.5 }, 0.5],
  [{ collides: false }, 1],
  [{ walkable: true }, 1],
  [{ blocks_light: true, wall_jump: true, collisionGroup: 1, gold_cost: 9, mount: 'wall' }, 1],
])('the properties %j give %d on a tile, an object, a layer or a group', (properties, cost) => {
  const maps = [
    mapOf(having(properties), tiles('a')),
    mapOf(having(properties), objects('a', { gid: 2, y: 8 })),
    mapOf({}, objects('a', having(properties))),
    mapOf({}, tiles('a', having(properties))),
    mapOf({}, objects('a', {}, having(properties))),
    mapOf({}, { type: 'group', layers: [tiles('a')], ...having(properties) }),
  ];
  expect(maps.map((map) => firstCost(map))).toEqual(maps.map(() => cost));
  expect(maps.map((map) => firstCost(map, { ignore: Object.keys(properties) }))).toEqual(maps.map(() => 1));
});

test.each([
  ...['Wall', 'solid', 'StoneWall', 'wall_top_2', 'EnemyCollider', 'Obstacle'].map((name) => [name, W]),
  ...['wall_brick', 'WallNorth', 'wall_inner_ne', 'Wall (vertical)'].map((name) => [name, W]),
  ...['stonewall', 'BRICKWALLS', 'walltile', 'wallside', 'collisionbox', 'not_walkable'].map((name) => [name, W]),
  ...['wallet', 'swallow', 'wallpaper', 'Wally', 'fakewall', 'nocollision'].map((name) => [name, 1]),
  ...['WallTorch', 'fake wall', 'Wallet', 'CollisionSensor', 'block', 'Tree'].map((name) => [name, 1]),
])('the class or name %s gives %d', (name, cost) => {
  const maps = [
    mapOf({ type: name }, tiles('a')),
    mapOf({}, objects('a', { name })),
    mapOf({}, tiles('a', { class: name })),
  ];
  expect(maps.map((map) => firstCost(map))).toEqual([cost, cost, cost]);
  expect(maps.map((map) => firstCost(map, { ignore: [name] }))).toEqual([1, 1, 1]);
});

describe.each([{ solid: '' }, { collides: 2 }, { Collision: 'top_left' }, { walkable: 'boats' }])(
  'the unclear property %j',
  (properties) => {
    const mud = objects('a', { x: 16, ...having({ cost: 3 }) });
    const said = having(properties);
    const maps = [mapOf(said, tiles('a'), mud), mapOf({}, objects('a', said), mud), mapOf({}, tiles('a', said), mud)];

    test.each(maps)('is asked about, though the level has a cost (%#)', (map) => {
      expect(adviceOn(JSON.stringify(map)).map((options) => firstCost(map, options))).toEqual([1, W]);
      const names = Object.keys(properties);
      expect([firstCost(map, { ignore: names }), firstCost(map, { wallTiles: names })]).toEqual([1, W]);
    });

    test('is not where the cell is a wall anyway, or the tile is not used', () => {
      const walled = [
        mapOf(said, tiles('Collision')),
        mapOf({ type: 'Wall', ...said }, tiles('a')),
        mapOf({}, objects('Collision', said)),
      ];
      expect([...walled, mapOf(said)].map((map) => firstCost(map))).toEqual([W, W, W, 1]);
    });
  },
);

test('a property overrules a name', () => {
  expect(firstCost(mapOf({ type: 'Wall', ...having({ collides: false }) }, tiles('a')))).toBe(1);
  expect(firstCost(mapOf({}, tiles('Collision', having({ collides: false }))))).toBe(1);
  expect(firstCost(mapOf({}, objects('Collision', having({ solid: false }))))).toBe(1);
  expect(firstCost(mapOf(having({ collides: false }), tiles('Collision')))).toBe(1);
  expect(firstCost(mapOf(having({ walkable: true, cost: 3 }), tiles('Collision')))).toBe(3);
  // A tile's class does not, since any tile may be used to paint such a layer.
  expect(firstCost(mapOf({ type: 'floor', ...having({ kind: 'floor' }) }, tiles('Collision')))).toBe(W);
});

describe('a layer', () => {
  const otherWall = objects('rocks', { x: 16, name: 'wall' });
  const costsBeside = (layer: object) =>
    readTiled(tiledJson(3, 1, [layer, otherWall]), { empty: 'open' }).grid.toRows()[0];

  test.each(['Collisions', 'MAP_COLLISION_LAYER', 'colliders 2'])('named %s is all wall', (name) => {
    expect([firstCost(mapOf({}, tiles(name))), costsBeside(objects(name))]).toEqual([W, [W, W, 1]]);
    expect(firstCost(mapOf({}, tiles(name)), { ignore: [name] })).toBe(1);
  });

  test.each(['Walls', 'obstacles'])('named %s is wall only where nothing else is', (name) => {
    expect([firstCost(mapOf({}, tiles(name))), firstCost(mapOf({}, objects(name)))]).toEqual([W, W]);
    expect(costsBeside(objects(name))).toEqual([1, W, 1]);
  });

  test.each(['no collision', 'Background walls', 'Wall decor'])('named %s is not', (name) => {
    expect(firstCost(mapOf({}, tiles(name)))).toBe(1);
  });

  test.each([{ name: 'spawn' }, { point: true }, { width: 0, height: 0 }])(
    'of collisions does not wall %j',
    (object) => {
      expect(firstCost(mapOf({}, objects('Collisions', object)))).toBe(1);
    },
  );

  test('that would leave no cell open is asked about', () => {
    expect(adviceOn(JSON.stringify(mapOf({}, tileLayer('Collision', [[1, 2]]))))).toEqual([{ ignore: null }]);
  });
});

describe('a collision shape', () => {
  const shaped = (shape: object, extra?: object) => ({
    objectgroup: { objects: [{ x: 0, y: 0, ...shape }] },
    ...extra,
  });

  test.each([
    [{ width: 16, height: 8 }, W],
    [{ y: 4, width: 16, height: 4 }, W],
    [{ width: 16, height: 4 }, W],
    [{ x: 6, y: 2, width: 4, height: 4, ellipse: true }, W],
    [{ width: 16, height: 2 }, 1],
    [{ width: 16, height: 8, type: 'sensor' }, 1],
    [{ polygon: [0, 6, 0].map((x, at) => ({ x, y: 4 * at })) }, 1],
  ])('%j gives %d', (shape, cost) => {
    const map = mapOf(shaped(shape), tiles('a'));
    expect([firstCost(map), firstCost(map, { ignore: ['shapes'] }), firstCost(map, { tileCost: () => 2 })]).toEqual([
      cost,
      1,
      2,
    ]);
  });

  test('of a large picture walls the cells under it, flipped or not, as a tile or as an object', () => {
    const tree = { id: 1, imagewidth: 32, imageheight: 16, ...shaped({ x: 16, y: 8, width: 16, height: 8 }) };
    const wallsOf = (layer: object) =>
      readTiled(tiledJson(2, 2, [layer], { tilesets: [{ firstgid: 1, tiles: [tree] }] }), { empty: 'open' })
        .grid.toRows()
        .flat()
        .flatMap((cost, at) => (cost === W ? at : []));
    for (const [gid, wall] of [
      [2, 3],
      [2 + 2 ** 31, 2],
      [2 + 2 ** 30, 1],
    ]) {
      expect(wallsOf({ type: 'tilelayer', data: [0, 0, gid, 0] })).toEqual([wall]);
      expect(wallsOf(objects('a', { gid, y: 16, width: 32, height: 16 }))).toEqual([wall]);
    }
  });
});

describe('a level that says nothing', () => {
  const map = mapOf({ type: 'Cliff', ...having({ height: 3 }) }, tiles('Top'));

  test('is refused with all that it has', () => {
    expect(refusal(JSON.stringify(map)).message).toMatch(/"ground", "Top".*"height=3".*"Cliff".*tiles: 1, 2.*allOpen/);
  });

  test.each([
    [{ allOpen: true }, 1],
    [{ wallLayers: ['Top'] }, W],
    [{ wallTiles: ['2'] }, W],
    [{ wallTiles: ['Set'] }, W],
    [{ costProperty: 'Height' }, 3],
    [{ tileCost: () => undefined }, 1],
  ])('is settled by %j', (options, cost) => expect(readTiled(map, options).grid.toRows()[0][0]).toBe(cost));

  test.each([{ ignore: ['Clif'] }, { costProperty: 'hight' }])('is not settled by the slip %j', (options) => {
    expect(failure(() => readTiled(map, { allOpen: true, ...options })).code).toBe('invalid-argument');
  });
});

describe('empty space', () => {
  const drawn = (...rows: string[]) => {
    const layer = (name: string, symbol: string) =>
      tileLayer(
        name,
        rows.map((row) => [...row].map((cell) => +(cell === symbol))),
      );
    return JSON.stringify(
      tiledJson(rows[0].length, rows.length, [layer('Back', '.'), layer('Collision', '#')], {
        tilesets: [{ firstgid: 1 }],
      }),
    );
  };

  test('is asked about where it could be the sky between pieces of scenery', () => {
    const street = drawn('      ..   ', ' ..   ..   ', ' ..  ....  ', ' ..  ....  ', '###########');
    expect(adviceOn(street)).toEqual([{ empty: 'open' }, { empty: 'wall' }]);
  });

  test.each([
    [['         ', '  ##.##  ', '  #...#  ', '  #...#  ', '  #...#  ', '  #####  ', '         ']],
    [['         ', '  .....  ', '  ..#..  ', '  .....  ', '         ']],
  ])('is wall round a room or an island (%#)', (rows) => {
    expect(readTiled(drawn(...rows)).grid.getCost({ x: 0, y: 0 })).toBe(W);
  });
});

test('a cost that is none may be a wall, or may be no cost of moving', () => {
  const map = mapOf(having({ move_cost: 0 }), tiles('a'));
  expect(adviceOn(JSON.stringify(map)).map((options) => firstCost(map, options))).toEqual([1, W]);
});

test.each([
  ['things', { cost: 0 }, {}, 1],
  ['things', { cost: '5 gold' }, {}, 1],
  ['things', { cost: 50 }, { type: 'ShopItem' }, 1],
  ['Items', { cost: 50 }, {}, 1],
  ['Items', { cost: 50, move_cost: 2 }, {}, 2],
])('a price is no cost of moving: an object in %s with %j and %j costs %d', (layer, properties, more, cost) => {
  expect(firstCost(mapOf({}, objects(layer, { ...having(properties), ...more })))).toBe(cost);
});

test('costProperty overrules what looks like a price', () => {
  expect(firstCost(mapOf({}, objects('Items', having({ cost: 50 }))), { costProperty: 'cost' })).toBe(50);
});

test('the light entry reads parsed JSON alike, and says what it lacks', () => {
  const map = mapOf({}, tiles('Collision'));
  expect(readParsed(map).grid.toRows()).toEqual([[W, 1]]);
  const packed = mapOf({}, tiles('a', { encoding: 'base64', data: 'AQAAAAEAAAA=' }));
  for (const input of [JSON.stringify(map), packed, { ...map, tilesets: [{ firstgid: 1, source: 'a.tsj' }] }])
    expect(failure(() => readParsed(input)).message).toMatch(/or import/);
});

test('a tile number that the level does not use does not settle it', () => {
  const map = mapOf({}, tiles('a'));
  expect(readTiled(map, { wallTiles: ['2'] }).grid.toRows()).toEqual([[W, 1]]);
  expect(failure(() => readTiled(map, { wallTiles: ['22'] })).message).toContain('Its tiles: 1, 2.');
});
