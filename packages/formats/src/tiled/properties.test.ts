import { Pathfinder } from '@gridquest/core';
import { describe, expect, test } from 'vitest';
import { readMap, readTiled, solveMap } from '../index.ts';
import { failure, W } from '../testing/outcomes.ts';
import { MUD, PLAIN, ROCK, tiledJson, tileLayer, tmx } from '../testing/tiled-files.ts';

const costsOf = (input: string | object, options?: object) => readTiled(input, options).grid.toRows();
const listed = (properties: object) => Object.entries(properties).map(([name, value]) => ({ name, value }));

/** Tile 1 is plain, and the given tiles are 2, 3 and so on. */
function mapOf(tiles: object[], layers: number[][][], extra: object = {}) {
  const tilesets = [{ firstgid: 1, tiles: tiles.map((tile, index) => ({ id: index + 1, ...tile })) }];
  const tileLayers = layers.map((rows, index) => tileLayer(`layer ${index}`, rows));
  return tiledJson(layers[0][0].length, layers[0].length, tileLayers, { tilesets, ...extra });
}
const oneTile = (properties: object) => mapOf([{ properties: listed(properties) }], [[[2]]]);

describe('classes', () => {
  test.each([
    [{ terrain: { cost: 9 } }, 9],
    [{ body: { physics: { collides: true } } }, W],
    [{ terrain: { cost: 9 }, cost: 2 }, 2],
    [{ ground: { cost: 3 }, cover: { cost: 4 } }, 4],
  ])('the members of %j count', (properties, cost) => expect(costsOf(oneTile(properties))).toEqual([[cost]]));

  test('a member that is no cost, or is left at a default, gets a note', () => {
    expect(readTiled(oneTile({ shop: { cost: 0 } })).notes[0]).toMatch(/Ignored the "cost"/);
    expect(readTiled(oneTile({ terrain: {} })).notes[0]).toMatch(/"terrain".*Resolve object types/);
    const mud = mapOf([{ type: 'Mud' }, { type: 'Mud', properties: listed({ cost: 7 }) }], [[[2, 3]]]);
    expect(readTiled(mud).notes).toEqual([expect.stringMatching(/"Mud".*Resolve object types/)]);
  });

  test('in TMX they nest as in JSON', () => {
    const inner =
      '<property name="b" type="class"><properties><property name="cost" type="int" value="6"/></properties></property>';
    const tile = `<tile id="0"><properties><property name="a" type="class" propertytype="Ice"><properties>${inner}</properties></property></properties></tile>`;
    const map = tmx(1, 1, '<layer><data>1</data></layer>').replace('<tile id="1"', `${tile}$&`);
    expect([costsOf(map), costsOf(map, { wallTiles: ['Ice'] })]).toEqual([[[6]], [[W]]]);
  });
});

describe('wallTiles', () => {
  const tiles = [
    { class: 'Tree' },
    { properties: listed({ solid: true, cost: 3 }) },
    { properties: listed({ solid: false, walkable: false }) },
    { type: 'Lava' },
  ];
  const map = mapOf(tiles, [[[1, 2, 3, 4]]]);

  test.each([
    [['tree'], [1, W, 3, 1]],
    [['solid'], [1, 1, W, 1]],
    [
      ['walkable=false', 'Tree'],
      [1, W, 3, W],
    ],
    [['Lava'], [1, 1, 3, 1]],
  ])('%j', (wallTiles, row) => expect(costsOf(map, { wallTiles })).toEqual([row]));

  test('every name that a note suggests settles that note', () => {
    const wallTiles = readTiled(map).notes.map((note) => /--wall-tiles "(.*)"/.exec(note)[1]);
    expect(readTiled(map, { wallTiles }).notes).toEqual([]);
    expect(costsOf(map, { wallTiles })).toEqual([[1, 1, W, W]]);
  });

  test('walls objects too, by their own class or by that of their tile', () => {
    const objects = [
      { gid: 2, x: 0, y: 8, width: 16, height: 8 },
      { type: 'Tree', x: 32, y: 0, width: 16, height: 8 },
    ];
    const layers = [{ type: 'objectgroup', objects }];
    expect(costsOf({ ...map, layers }, { wallTiles: ['Tree'] })).toEqual([[W, 1, W, 1]]);
  });

  test('a mistyped name is refused with the right ones', () => {
    expect(failure(() => readTiled(map, { wallTiles: ['Trees'] })).message).toMatch(/"Trees".*"Tree", "solid", "Lava"/);
  });
});

describe('unpainted cells', () => {
  const map = tiledJson(3, 2, [
    tileLayer('ground', [
      [PLAIN, 0, PLAIN],
      [MUD, MUD, 0],
    ]),
    tileLayer('bridge', [
      [0, 0, 0],
      [0, 0, PLAIN],
    ]),
  ]);
  const solve = (options?: object) => solveMap(readMap(JSON.stringify(map), { to: { x: 2, y: 0 }, ...options }));

  test('are floor, with a note on a route that crosses them', () => {
    expect(solve()).toMatchObject({ cost: 2, notes: [expect.stringMatching(/row 0, column 1.*--empty wall/)] });
    expect(solve({ to: { x: 1, y: 1 }, from: { x: 0, y: 1 } })).not.toHaveProperty('notes');
    expect(solve({ empty: 'open' })).not.toHaveProperty('notes');
  });

  test('or are walls, where no chosen layer has a tile', () => {
    expect(solve({ empty: 'wall' }).cost).toBe(12);
    expect(solve({ empty: 'wall', layers: ['ground'] }).status).toBe('unreachable');
    expect(failure(() => solve({ empty: 'walls' })).code).toBe('invalid-argument');
  });

  test('need no note where only walls are painted', () => {
    expect(readTiled(tiledJson(2, 1, [tileLayer('a', [[0, ROCK]])])).isUnpainted).toBeUndefined();
  });
});

describe("Grid Engine's properties", () => {
  const SIDES = { left: { x: 0, y: 1 }, right: { x: 2, y: 1 }, up: { x: 1, y: 0 }, down: { x: 1, y: 2 } };
  const middle = { x: 1, y: 1 };

  /** The costs of entering the middle cell from each side, with one tile on it for each set of properties. */
  function entering(stack: object[], extra?: object): number[] {
    const layers = stack.map((_, index) => [
      [1, 1, 1],
      [1, index + 2, 1],
      [1, 1, 1],
    ]);
    const tiles = stack.map((properties) => ({ properties: listed(properties) }));
    const { grid } = readTiled(mapOf(tiles, layers, extra));
    const finder = new Pathfinder(grid);
    if (grid.getCost(middle) < W)
      for (const side of Object.values(SIDES)) expect(finder.costAlong([middle, side])).toBe(1);
    return Object.values(SIDES).map((side) => finder.costAlong([side, middle]));
  }

  test.each([
    [[{ ge_collide: true }], [W, W, W, W]],
    [[{ ge_cost: 4 }], [4, 4, 4, 4]],
    [[{ ge_cost: 0, ge_collide_up: false }], [1, 1, 1, 1]],
    [[{ ge_collide_left: true, ge_collide_down: true }], [W, 1, 1, W]],
    [[{ ge_cost: 5, ge_cost_right: 2, ge_cost_up: 8 }], [5, 2, 8, 5]],
    [[{ ge_collide_up: true, ge_cost_up: 2, cost: 0.5 }], [0.5, 0.5, W, 0.5]],
    [
      [{ ge_cost: 5, ge_cost_right: 2 }, { ge_cost: 3 }, { ge_collide_up: true }],
      [5, 3, W, 5],
    ],
    [
      [{ ge_cost_left: 2 }, { collides: true }],
      [W, W, W, W],
    ],
  ])('%j', (stack, costs) => expect(entering(stack)).toEqual(costs));

  test('on an isometric map, sides also have their names on the screen', () => {
    const tile = { 'ge_collide_up-left': true, 'ge_cost_up-right': 3, ge_cost_down: 2 };
    expect(entering([tile], { orientation: 'isometric' })).toEqual([W, 1, 3, 2]);
    expect(readTiled(oneTile(tile)).notes[0]).toMatch(/Ignored.*"ge_collide_up-left"/);
  });
});

describe('across a wrapped edge', () => {
  const line = (gids: number[], isRow: boolean) => (isRow ? [gids] : gids.map((gid) => [gid]));

  test.each([
    ['x', { ge_collide_right: true }, 3],
    ['x', { ge_cost_right: 2.5 }, 2.5],
    ['x', { ge_collide_left: true }, 1],
    ['y', { ge_collide_down: true }, 3],
  ])('in %s, the one-sided %j holds', (wrap, properties, cost) => {
    const map = mapOf([{ properties: listed(properties) }], [line([1, 1, 1, 2], wrap === 'x')]);
    expect(solveMap(readMap(JSON.stringify(map), { wrap })).cost).toBe(cost);
  });

  test.each([
    ['x', 'y'],
    ['y', 'x'],
  ])('in %s, diamonds that touch at a corner are no neighbours', (wrap, staggeraxis) => {
    const map = mapOf([], [line([1, 1, 1, 1], wrap === 'x')], { orientation: 'staggered', staggeraxis });
    expect(solveMap(readMap(JSON.stringify(map), { wrap })).status).toBe('unreachable');
  });
});
