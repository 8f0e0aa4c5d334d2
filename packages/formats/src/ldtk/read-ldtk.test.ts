import { describe, expect, test } from 'vitest';
import { readGrid, readLdtk, readMap, solveMap } from '../index.ts';
import { fuzzBytes, fuzzFields } from '../testing/fuzz.ts';
import { DIRT, entities, intGrid, ldtkLevel, ldtkProject, STONE, WATER } from '../testing/level-files.ts';
import { failure, refusal, W } from '../testing/outcomes.ts';

const oneLevel = (...layers: object[]) => ldtkProject([ldtkLevel('Hall', layers)]);
const costsOf = (input: object | string, options?: object) => readLdtk(input, options).grid.toRows();
const ground = intGrid('Ground', [[0, STONE, WATER, DIRT, 7]]);

describe('values', () => {
  const project = oneLevel(ground);

  test('named as walls, or in a group that is, are walls, and notes name every value', () => {
    const map = readGrid(JSON.stringify(project));
    expect([map.format, map.grid.toRows()]).toEqual(['ldtk', [[1, W, 1, 1, W]]]);
    expect(map.notes).toEqual([
      expect.stringMatching(/"Wall", "brick" as wall/),
      expect.stringMatching(/"water", "3"/),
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

  test('a route over empty cells gets a note only where floor is painted too', () => {
    const notesOn = (row: number[]) => solveMap(readMap(JSON.stringify(oneLevel(intGrid('A', [row]))))).notes;
    expect(notesOn([DIRT, 0, DIRT])).toEqual([expect.stringMatching(/column 1.*--empty wall/)]);
    expect(notesOn([STONE, 0, 0])).toBeUndefined();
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

  test('of tiles are walls only when asked', () => {
    const tiles = intGrid('Collisions', [[0, 0]], { __type: 'Tiles', gridTiles: [{ px: [16, 0] }] });
    expect(readLdtk(oneLevel(tiles)).notes[0]).toContain('--wall-layer "Collisions"');
    expect(costsOf(oneLevel(tiles), { wallLayers: ['Collisions'] })).toEqual([[1, W]]);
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
  const floor = intGrid('Ground', Array(2).fill([0, 0, 0, 0]));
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
    const { objects, ends, notes, pixelToCell, cellToPixel } = readLdtk(project);
    expect(objects[0]).toMatchObject({ id: 'p', name: 'Player', cell: { x: 1, y: 1 }, properties: { life: 3 } });
    expect([cellToPixel(objects[0].cell), pixelToCell({ x: -1, y: 17 })]).toEqual([objects[0].pixel, { x: -1, y: 1 }]);
    expect(ends).toEqual([{ x: 3, y: 0 }]);
    expect(notes.join()).toMatch(/"Player", "Door", "End".*--legend NAME=start/);
  });

  test('take their meanings from the legend', () => {
    const level = readLdtk(project, { legend: 'Player=start,Door=4' });
    expect([level.start, level.grid.toRows()]).toEqual([{ x: 1, y: 1 }, Array(2).fill([1, 1, 4, 1])]);
    expect(readLdtk(project, { legend: 'Player=end' }).ends).toEqual([{ x: 1, y: 1 }]);
  });

  test('that are markers paint no floor', () => {
    expect(readLdtk(project, { legend: 'Player=start' }).isUnpainted).toBeUndefined();
  });

  test("move with their layer's offset", () => {
    const moved = oneLevel(entities([player], { __pxTotalOffsetX: 16 }), floor);
    expect(readLdtk(moved).objects[0].cell).toEqual({ x: 2, y: 1 });
  });
});

describe('levels', () => {
  const [hall, cellar] = [ldtkLevel('Hall', [intGrid('A', [[0]])]), ldtkLevel('Cellar', [intGrid('A', [[0, STONE]])])];

  test('the first is taken, with a note, unless one is chosen', () => {
    const project = ldtkProject([hall, cellar]);
    expect(readLdtk(project).notes[0]).toMatch(/--level.*"Hall", "Cellar"/);
    for (const level of ['Cellar', 'iid-Cellar']) expect(costsOf(project, { level })).toEqual([[1, W]]);
    expect(failure(() => readLdtk(project, { level: 'Attic' })).message).toMatch(/"Hall", "Cellar"/);
    expect(refusal('1,2', { level: 'Hall' }).code).toBe('conflicting-options');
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
    expect(readGrid(JSON.stringify(cellar)).notes.join()).toMatch(/does not name its values/);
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
