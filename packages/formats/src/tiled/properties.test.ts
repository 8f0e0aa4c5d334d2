import { Pathfinder } from '@gridquest/core';
import { describe, expect, test } from 'vitest';
import { mapSolver, readMap, readTiled, solveMap } from '../index.ts';
import { adviceOn, failure, W } from '../testing/outcomes.ts';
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
    [{ terrain: { cost: 9 }, shop: { cost: 0 } }, 9],
    [{ body: { physics: { collides: true } } }, W],
    [{ terrain: { cost: 9 }, cost: 2 }, 2],
    [{ ground: { cost: 3 }, cover: { cost: 4 } }, 4],
  ])('the members of %j count', (properties, cost) => expect(costsOf(oneTile(properties))).toEqual([[cost]]));

  test('a note tells where the missing project may hold a default', () => {
    const mud = mapOf([{ type: 'Mud' }, { type: 'Mud', properties: listed({ cost: 7 }) }], [[[2, 3]]]);
    expect(readTiled(mud).notes).toEqual([expect.stringMatching(/"Mud".*loadProject/)]);
  });

  test("the project's defaults lie under a tile's own properties, however deep", () => {
    const body = { name: 'body', type: 'class', propertyType: 'Body', value: {} };
    const propertyTypes = [
      { name: 'Mud', members: listed({ cost: 4, collides: false }) },
      { name: 'Body', members: [...listed({ solid: true, mass: 1 }), body] },
      { name: 'Crate', members: [body] },
      { name: 'Grass', members: listed({ cost: 0 }) },
    ];
    const own = (value: object) => ({ properties: [{ name: 'b', type: 'class', propertytype: 'Body', value }] });
    const tiles = [
      { type: 'Mud' },
      { type: 'Mud', properties: listed({ cost: 7 }) },
      { type: 'Crate' },
      { type: 'Grass' },
    ];
    const map = mapOf([...tiles, own({ mass: 2 }), own({ solid: false })], [[[2, 3, 4, 5, 6, 7]]]);
    expect(costsOf(map, { loadProject: () => JSON.stringify({ propertyTypes }) })).toEqual([[4, 7, W, 1, W, 1]]);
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
    { properties: listed({ deep: true, cost: 3 }) },
    { properties: listed({ deep: false, dry: false }) },
    { type: 'Lava' },
  ];
  const map = mapOf(tiles, [[[1, 2, 3, 4]]]);

  test.each([
    [['tree'], [1, W, 3, 1]],
    [['deep'], [1, 1, W, 1]],
    [
      ['dry=false', 'Tree'],
      [1, W, 3, W],
    ],
    [['Lava'], [1, 1, 3, 1]],
    [
      ['1', '4'],
      [W, 1, 3, W],
    ],
  ])('%j', (wallTiles, row) => expect(costsOf(map, { wallTiles })).toEqual([row]));

  test('walls objects too, by their own class or by that of their tile', () => {
    const objects = [
      { gid: 2, x: 0, y: 8, width: 16, height: 8 },
      { type: 'Tree', x: 32, y: 0, width: 16, height: 8 },
    ];
    const layers = [{ type: 'objectgroup', objects }];
    expect(costsOf({ ...map, layers }, { wallTiles: ['Tree'] })).toEqual([[W, 1, W, 1]]);
  });

  test('a mistyped name is refused with the right ones', () => {
    expect(failure(() => readTiled(map, { wallTiles: ['Trees'] })).message).toMatch(
      /"Trees".*"Tree", "Lava", "deep=true"/,
    );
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

  test('are walls where the level paints its ground, unless they are said to be floor', () => {
    expect([solve().cost, solve({ empty: 'open' }).cost]).toEqual([12, 2]);
    expect(failure(() => solve({ empty: 'walls' })).code).toBe('invalid-argument');
  });

  test('are filled by a layer that does not count, unless they are said to be walls', () => {
    expect(solve({ layers: ['ground'] }).cost).toBe(12);
    expect(solve({ empty: 'wall', layers: ['ground'] })).toEqual({ status: 'unreachable' });
  });

  test('are named only where they are why there is no route', () => {
    const notesOn = (...row: number[]) =>
      solveMap(readMap(JSON.stringify(tiledJson(4, 1, [tileLayer('a', [row])])))).notes;
    expect(notesOn(MUD, 0, MUD, MUD)).toEqual([expect.stringContaining('empty: "open"')]);
    expect(notesOn(MUD, 0, ROCK, MUD)).toBeUndefined();
    expect(failure(() => solve({ to: { x: 1, y: 0 } })).message).toMatch(/empty space.*empty: "open"/);
  });

  test('are searched only with the steps that a query has left, and not on a large map', () => {
    const solverOf = (side: number) => {
      const rows = Array.from({ length: side }, (_, y) =>
        Array.from({ length: side }, (_, x) => (x + y === 1 ? 0 : MUD)),
      );
      return mapSolver(readTiled(tiledJson(side, side, [tileLayer('a', rows)])));
    };
    const query = { from: { x: 0, y: 0 }, to: { x: 99, y: 99 } };
    const solver = solverOf(100);
    expect(solver.solve(query, { maxExpansions: 20 })).toEqual({ status: 'unreachable' });
    expect(solver.expansions).toBeLessThanOrEqual(20);
    expect(solver.solve(query).notes).toHaveLength(1);
    expect(solverOf(513).solve(query)).toEqual({ status: 'unreachable' });
  });

  test('are floor where only walls are painted', () => {
    expect(costsOf(tiledJson(2, 1, [tileLayer('a', [[0, ROCK]])]))).toEqual([[1, W]]);
  });

  test('are floor among walls and a few decorations, but not round a small room', () => {
    const drawn = (...rows: string[]) =>
      tiledJson(12, 3, [
        tileLayer(
          'a',
          rows.map((row) => [...row].map((cell) => ({ '#': ROCK, '.': PLAIN })[cell] ?? 0)),
        ),
      ]);
    expect(costsOf(drawn('   .        ', '        .   ', '############'))[0]).not.toContain(W);
    expect(costsOf(drawn('####        ', '#..#        ', '####        '))[1][6]).toBe(W);
  });

  test.each([[[0, MUD, 0]], [[0, MUD, MUD, MUD, MUD, PLAIN, 0, 0]]])(
    'are asked about where the ground is only patches with costs, as in %j',
    (row) => {
      const patches = JSON.stringify(tiledJson(row.length, 1, [tileLayer('a', [row])]));
      expect(adviceOn(patches)).toEqual([{ empty: 'open' }, { empty: 'wall' }]);
      expect((['open', 'wall'] as const).map((empty) => costsOf(patches, { empty })[0][0])).toEqual([1, W]);
    },
  );

  test('round an infinite map are no part of it', () => {
    const chunk = { x: -4, y: -2, width: 4, height: 2, data: [0, 0, 0, 0, 0, MUD, ROCK, 0] };
    const level = readTiled(tiledJson(9, 9, [{ type: 'tilelayer', chunks: [chunk] }], { infinite: true }));
    expect([level.grid.toRows(), level.origin]).toEqual([[[5, W]], { x: -3, y: -1 }]);
    expect(level.cellToPixel({ x: 0, y: 0 })).toEqual({ x: -40, y: -4 });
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
    const { grid } = readTiled(mapOf(tiles, layers, extra), { allOpen: true });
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

  test('the lowest character layer ends the floor, unless layers are chosen', () => {
    const top = (name: string, row: number[]) => tileLayer(name, [row], { properties: listed({ ge_charLayer: name }) });
    const map = tiledJson(3, 1, [
      tileLayer('a', [[MUD, MUD, MUD]]),
      top('low', [ROCK, 0, 0]),
      top('high', [1, ROCK, 1]),
    ]);
    expect([costsOf(map), costsOf(map, { layers: ['high'] })]).toEqual([[[W, 5, 5]], [[1, W, 1]]]);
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
    expect(solveMap(readMap(JSON.stringify(map), { wrap, allOpen: true })).status).toBe('unreachable');
  });
});
