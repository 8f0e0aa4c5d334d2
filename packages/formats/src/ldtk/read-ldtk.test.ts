import { describe, expect, test } from 'vitest';
import { readGrid, readLdtk, readMap } from '../index.ts';
import { fuzzBytes, fuzzFields } from '../testing/fuzz.ts';
import { DIRT, entities, intGrid, ldtkLevel, ldtkProject, STONE, WATER } from '../testing/level-files.ts';
import { adviceOn, failure, refusal, W } from '../testing/outcomes.ts';

const oneLevel = (...layers: object[]) => ldtkProject([ldtkLevel('Hall', layers)]);
const costsOf = (input: object | string, options?: object) => readLdtk(input, options).grid.toRows();
const ground = intGrid('Ground', [[0, STONE, WATER, DIRT, 7]]);

describe('values', () => {
  const project = oneLevel(ground);

  test('named as walls, or in a group that is, are walls, and notes name every value', () => {
    const map = readGrid(JSON.stringify(project));
    expect([map.format, map.grid.toRows()]).toEqual(['ldtk', [[1, W, 1, 1, W]]]);
    expect(map.notes).toEqual([
      expect.stringMatching(/"water", "3"/),
      expect.stringMatching(/walls: "Wall", "Solids"/),
    ]);
  });

  test.each([
    [{ legend: 'Water=5,3=2,wall=9,brick=4' }, [1, 9, 5, 2, 4]],
    [{ wallTiles: ['water', '3'] }, [1, W, W, W, W]],
    [{ wall: 0 }, [W, W, 1, 1, W]],
    [{ empty: 'wall' }, [W, W, 1, 1, W]],
    [{ wallLayers: ['Ground'], legend: 'Solids=2' }, [1, W, W, W, 2]],
  ])('%j', (options, row) => expect(costsOf(project, options)).toEqual([row]));

  test('a mistyped name is refused with the right ones, and one that this level does not use is not', () => {
    expect(failure(() => readLdtk(project, { wallTiles: ['lava'] })).message).toMatch(/"lava".*"water"/);
    expect(failure(() => readLdtk(project, { layers: ['ground'] })).message).toMatch(/"Ground"/);
    expect(costsOf(project, { legend: 'Door=wall' })).toEqual([[1, W, 1, 1, W]]);
  });

  test('in a layer of collisions are walls, unless their names say otherwise', () => {
    const layers = [{ uid: 1, intGridValues: ['dirt', 'ladder', null].map((identifier) => ({ identifier })) }];
    const project = ldtkProject([ldtkLevel('Hall', [intGrid('Collisions', [[0, 1, 2, 3]])])], { defs: { layers } });
    expect([costsOf(project), costsOf(project, { ignore: ['dirt'] })]).toEqual([[[1, W, 1, W]], [[1, 1, 1, W]]]);
  });

  test('named floor show that an empty cell is none', () => {
    const layers = [{ uid: 1, intGridValues: ['wall', 'floor'].map((identifier) => ({ identifier })) }];
    expect(costsOf(ldtkProject([ldtkLevel('Hall', [intGrid('A', [[0, 1, 2]])])], { defs: { layers } }))).toEqual([
      [W, W, 1],
    ]);
  });
});

describe('layers', () => {
  const fine = intGrid('Fine', Array(2).fill([0, 0, 0, WATER]), { __gridSize: 8 });

  test('are laid on the finest grid, each at its own offset', () => {
    const coarse = (extra?: object) => oneLevel(intGrid('Coarse', [[STONE, 0]], extra), fine);
    expect(costsOf(coarse(), { legend: 'water=3' })).toEqual(Array(2).fill([W, W, 1, 3]));
    expect(costsOf(coarse({ __pxTotalOffsetX: 8 }))).toEqual(Array(2).fill([1, W, W, 1]));
    expect(costsOf(coarse(), { layers: ['Coarse'] })).toEqual([[W, 1]]);
    expect(readLdtk(coarse({ __pxTotalOffsetX: 3 })).notes[0]).toMatch(/fitted/);
  });

  test('of tiles go by their names, their tags and their custom data', () => {
    const gridTiles = [0, 1, 2, 3].map((t) => ({ px: [16 * t, 0], t }));
    const customData = ['{"cost": 4}', 'solid', 'not a wall'].map((data, at) => ({ tileId: at + 1, data }));
    const tilesets = [{ uid: 9, enumTags: [{ enumValueId: 'Water', tileIds: [0] }], customData }];
    const named = (name: string) => {
      const layer = intGrid(name, [[0, 0, 0, 0, 0]], { __type: 'Tiles', __tilesetDefUid: 9, gridTiles });
      return ldtkProject([ldtkLevel('Hall', [layer])], { defs: { tilesets } });
    };
    expect(costsOf(named('Ground'))).toEqual([[1, 4, W, 1, 1]]);
    expect(costsOf(named('Ground'), { wallTiles: ['water', '3'] })).toEqual([[W, 4, W, W, 1]]);
    expect(costsOf(named('Collisions'))).toEqual([[W, W, W, W, 1]]);
  });

  test.each([
    [{ intGridCsv: [1] }, /1 values.*calls for 2/],
    [{ intGridCsv: [1, 'x'] }, /Value 2/],
    [{ intGridCsv: undefined, intGrid: [] }, /0\.8/],
    [{ __cWid: 1e6, __cHei: 1e6 }, /past the limit/],
  ])('%j is refused', (extra, message) => {
    expect(refusal(JSON.stringify(oneLevel(intGrid('A', [[0, 0]], extra)))).message).toMatch(message);
  });
});

describe('entities', () => {
  const floor = intGrid('Ground', [
    [STONE, 0, 0, 0],
    [0, 0, 0, 0],
  ]);
  const player = {
    __identifier: 'Player',
    iid: 'p',
    px: [24, 32],
    __pivot: [0.5, 1],
    fieldInstances: [{ __identifier: 'life', __value: 3 }],
  };
  const door = { __identifier: 'Door', px: [32, 0], height: 32 };
  const project = oneLevel(entities([player, door, { __identifier: 'End', px: [48, 0] }]), floor);

  test('are listed by their centres, whatever their pivots', () => {
    const { objects, start, ends, pixelToCell, cellToPixel } = readLdtk(project);
    expect(objects[0]).toMatchObject({ id: 'p', name: 'Player', cell: { x: 1, y: 1 }, properties: { life: 3 } });
    expect([cellToPixel(objects[0].cell), pixelToCell({ x: -1, y: 17 })]).toEqual([objects[0].pixel, { x: -1, y: 1 }]);
    expect([start, ends]).toEqual([{ x: 1, y: 1 }, [{ x: 3, y: 0 }]]);
  });

  test('take their meanings from the legend', () => {
    const level = readLdtk(project, { legend: 'Player=start,Door=4' });
    expect([level.start, level.grid.toRows()]).toEqual([
      { x: 1, y: 1 },
      [
        [W, 1, 4, 1],
        [1, 1, 4, 1],
      ],
    ]);
    expect(readLdtk(project, { legend: 'Player=end' }).ends).toEqual([{ x: 1, y: 1 }]);
  });

  test('are walls or costs by their fields and tags', () => {
    const field = (__identifier: string, __value: unknown) => ({ fieldInstances: [{ __identifier, __value }] });
    const things = [field('solid', true), field('moveCost', 3), { __tags: ['collider'] }];
    const row = things.map((thing, at) => ({ __identifier: 'Thing', px: [16 + 16 * at, 0], ...thing }));
    expect(costsOf(oneLevel(entities(row), floor))[0]).toEqual([W, W, 3, W]);
  });

  test('may have a price, which is no cost of moving', () => {
    const priced = (__identifier: string, __value: number, x: number) => ({
      __identifier,
      px: [x, 0],
      fieldInstances: [{ __identifier: 'cost', __value }],
    });
    const row = [priced('Gift', 0, 16), priced('Item', 50, 32), priced('Mud', 4, 48)];
    expect(costsOf(oneLevel(entities(row), floor))[0]).toEqual([W, 1, 1, 4]);
  });

  test('mark the start by the plainest name that the level has', () => {
    const withNames = (...names: string[]) =>
      oneLevel(entities(names.map((__identifier, at) => ({ __identifier, px: [16 * at, 16] }))), floor);
    expect(readLdtk(withNames('Player', 'PlayerStart', 'Start')).start.x).toBe(2);
    expect(readLdtk(withNames('Player', 'PlayerStart', 'Player')).start.x).toBe(1);
    expect(readLdtk(withNames('Player', 'Player')).start).toBeUndefined();
    expect(refusal(JSON.stringify(withNames('Player', 'Player'))).code).toBe('several-starts');
  });

  test("move with their layer's offset", () => {
    const moved = oneLevel(entities([player], { __pxTotalOffsetX: 16 }), floor);
    expect(readLdtk(moved).objects[0].cell).toEqual({ x: 2, y: 1 });
  });
});

describe('levels', () => {
  const [hall, cellar] = [
    ldtkLevel('Hall', [intGrid('A', [[STONE, 0]])]),
    ldtkLevel('Cellar', [intGrid('A', [[0, STONE]])]),
  ];

  test('the first is taken, with a note, unless one is chosen', () => {
    const project = ldtkProject([hall, cellar]);
    expect(readLdtk(project).notes[0]).toMatch(/"Hall", "Cellar".*level/);
    for (const level of ['Cellar', 'iid-Cellar']) expect(costsOf(project, { level })).toEqual([[1, W]]);
    expect(failure(() => readLdtk(project, { level: 'Attic' })).message).toMatch(/"Hall", "Cellar"/);
    expect(refusal('1,2', { level: 'Hall' }).code).toBe('conflicting-options');
  });

  test('are parsed only when they are chosen, so that the limits hold for each', () => {
    const heavy = JSON.stringify(ldtkLevel('Heavy', [intGrid('A', [[0]], { autoLayerTiles: 'TILES' })]));
    const levels = Array(62).fill(
      heavy.replace('"TILES"', `[${'{"px":[0,0],"src":[0,0],"d":[0]},'.repeat(4096)}{"s":"]"}]`),
    );
    const text = JSON.stringify(ldtkProject(['OTHERS', cellar])).replace('"OTHERS"', levels.join());
    expect(readGrid(text, { level: 'Cellar' }).grid.toRows()).toEqual([[1, W]]);
    expect(refusal(text.slice(0, 5000)).message).toMatch(/ends too soon/);
  });

  test('in several worlds are told apart by their world', () => {
    const worlds = [
      { identifier: 'Day', levels: [hall] },
      { identifier: 'Night', levels: [{ ...cellar, identifier: 'Hall' }] },
    ];
    const project = ldtkProject([], { worlds });
    expect(failure(() => readLdtk(project, { level: 'Hall' })).message).toMatch(/"Day\/Hall", "Night\/Hall"/);
    expect(costsOf(project, { level: 'Night/Hall' })).toEqual([[1, W]]);
  });

  test('in files of their own come through the caller', () => {
    const project = ldtkProject([ldtkLevel('Cellar', null, { externalRelPath: 'game/Cellar.ldtkl' })]);
    const files = { 'game/Cellar.ldtkl': JSON.stringify(cellar) };
    expect(costsOf(project, { loadFile: (path) => files[path] })).toEqual([[1, W]]);
    expect(failure(() => readLdtk(project)).message).toMatch(/Cellar\.ldtkl.*loadFile/);
    expect(failure(() => readLdtk(project, { loadFile: () => hall })).message).toMatch(/does not hold the level/);
    expect(readGrid(JSON.stringify(cellar), { allOpen: true }).notes.join()).toMatch(/does not name its values/);
    expect(readGrid(JSON.stringify(cellar), { wall: 1 }).grid.toRows()).toEqual([[1, W]]);
  });
});

test('a damaged project is read or refused', () => {
  const tiles = intGrid('T', [[0]], { __type: 'Tiles', gridTiles: [{ px: [0, 0] }], __pxTotalOffsetY: 1 });
  const things = entities([
    { __identifier: 'Start', px: [0, 0], fieldInstances: [{}] },
    { __identifier: 'Door', px: [16, 0] },
  ]);
  const project = oneLevel(things, ground, tiles);
  const options = { maxCells: 10_000, wallLayers: ['T'], legend: 'Door=2' };
  fuzzFields([project], 1500, (json) => readLdtk(json, options));
  fuzzBytes([Buffer.from(JSON.stringify(project))], 300, (bytes) => readMap(bytes, options));
});

test('asks about a value that may be floor, in a collision layer that has a wall of its own', () => {
  const projectOf = (...names: string[]) =>
    JSON.stringify(
      ldtkProject([ldtkLevel('One', [intGrid('Collisions', [[0, 1, 2]])])], {
        defs: { layers: [{ uid: 1, intGridValues: names.map((identifier, at) => ({ value: at + 1, identifier })) }] },
      }),
    );
  expect(adviceOn(projectOf('Wall', 'Door'))).toEqual([{ legend: 'Door=?' }]);
  expect(readLdtk(projectOf('Wall', 'Door'), { legend: 'Door=1' }).grid.toRows()).toEqual([[1, W, 1]]);
  expect(readLdtk(projectOf('Wall', 'Door'), { legend: 'Door=wall' }).grid.toRows()).toEqual([[1, W, W]]);
  expect(readLdtk(projectOf('Wall', 'Lava')).grid.toRows()).toEqual([[1, W, W]]);
  expect(readLdtk(projectOf('Dirt', 'Grass')).grid.toRows()).toEqual([[1, W, W]]);
});
