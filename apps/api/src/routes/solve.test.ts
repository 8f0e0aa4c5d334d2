import { crc32, deflateSync, gzipSync } from 'node:zlib';
import { Grid, GridquestError, Pathfinder, WALL } from '@gridquest/core';
import { readMap, writeMap } from '@gridquest/formats';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { caseFile, caseTable, expectProblem, useApi } from '../testing/api.ts';

const api = useApi();
const at = (x: number, y: number) => ({ x, y });
const ROWS = [
  [1, 10, 1],
  [1, '#', 1],
];

function tiledMap(data: unknown, more: object = {}) {
  const tilesets = [{ firstgid: 1, name: 'land', tilecount: 2 }];
  const layers = [{ type: 'tilelayer', name: 'Walls', width: 3, height: 2, data, ...more }];
  return { height: 2, width: 3, tilewidth: 8, tileheight: 8, orientation: 'orthogonal', tilesets, layers };
}

function greyPng(width: number, tones: number[]): Buffer {
  const word = (value: number) => Buffer.from(new Uint32Array([value]).buffer).reverse();
  const chunk = (type: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  const header = Buffer.concat([word(width), word(tones.length / width), Buffer.from([8, 0, 0, 0, 0])]);
  const rows = Buffer.from(tones.flatMap((tone, at) => (at % width ? [tone] : [0, tone])));
  const chunks = [chunk('IHDR', header), chunk('IDAT', deflateSync(rows)), chunk('IEND', Buffer.alloc(0))];
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...chunks]);
}

describe('a file as the body', () => {
  // The command line's other flags count from (row, column) or charge the start, which no field here does.
  const cases = [...caseTable('maze-text.tsv'), ...caseTable('other-maps.tsv')].filter(
    ([, flags]) => !/--from|--count-start/.test(flags!),
  );

  test.each(cases)('%s %s gives %s', async (file, flags, expected) => {
    const [name, value] = flags.slice(2).split(' ');
    const query = name ? `?${new URLSearchParams({ [name]: value! })}` : '';
    const { status, body } = await api.post(`/v1/solve${query}`, caseFile(`maps/${file}`));
    if (expected.startsWith('cost')) expect(body.cost).toBeCloseTo(Number(expected.slice(5)), 5);
    else if (expected === 'no path') expect([status, body]).toEqual([200, { status: 'unreachable' }]);
    else expect([status, body.detail.includes('--')]).toEqual([422, false]);
  });

  test('gives the library’s result and nothing else', async () => {
    expect((await api.post('/v1/solve', 'S . E')).body).toEqual({
      status: 'found',
      cost: 1,
      path: [at(0, 0), at(1, 0), at(2, 0)],
    });
  });

  test('a fault has its line and column, and advice in this API’s words', async () => {
    expect((await api.post('/v1/solve', 'S . .\n. ? E')).body).toMatchObject({
      code: 'unknown-symbol',
      line: 2,
      column: 3,
    });
    expectProblem(await api.post('/v1/solve', caseFile('maps/zeros-and-ones.csv')), 422, 'ambiguous-input', /"wall"/);
  });

  test('where the ends are moved, the old markers are open squares, as the reference says', async () => {
    expect((await api.post('/v1/solve?from=0,0&to=3,0', 'R S E D')).body.cost).toBe(2);
  });

  test('takes straight and budget, and does not mistake a budget for the limit on steps', async () => {
    const maze = 'S...\n....\n....\n...E';
    const { path } = (await api.post('/v1/solve?straight', maze)).body;
    expect(Math.max(...path.map(({ x, y }) => Math.abs(x - y)))).toBe(1);
    expect((await api.post('/v1/solve?budget=5', maze)).body.cost).toBe(5);
    expect((await api.post('/v1/solve?budget=4.5', maze)).body).toEqual({ status: 'limit' });
  });

  test('takes ends as x,y, and says what it assumed without them', async () => {
    const file = caseFile('maps/costs.csv');
    expect((await api.post('/v1/solve?from=3,0&to=0,2&costOnly', file)).body).toEqual({ status: 'found', cost: 95 });
    expect((await api.post('/v1/solve', file)).body.notes).toEqual([expect.stringMatching(/top left/)]);
  });

  test.each([
    ['curl’s default type', 'application/x-www-form-urlencoded', 'S R E\n'],
    ['a JSON request with that type', 'application/x-www-form-urlencoded', '{ "diagonals": "never", "map": "S R E" }'],
    ['a type with parameters', 'Application/JSON; charset=utf-8', '\ufeff{"map":"S R E"}'],
    ['a JSON array of rows', 'application/json', '[[1, 4, 6]]'],
    ['a JSON map file', 'application/json', writeMap(readMap('S R E'), 'json')],
    ['a JSON map file with its ends', 'application/json', writeMap(readMap('1,4,6'), 'json')],
    ['a JSON map file inside a request', 'text/plain', JSON.stringify({ map: writeMap(readMap('1,4,6'), 'json') })],
    ['CSV', 'text/csv', 'S,R,E'],
  ])('is understood with %s', async (_name, type, body) => {
    const answer = await api.send('/v1/solve', { method: 'POST', headers: { 'content-type': type }, body });
    expect(answer.body.cost).toBe(10);
  });

  test('is refused where curl -d may have joined its lines', async () => {
    const headers = { 'content-type': 'application/x-www-form-urlencoded' };
    const answer = await api.send('/v1/solve', { method: 'POST', headers, body: 'S.RD.E' });
    expectProblem(answer, 422, 'ambiguous-input', /--data-binary/);
  });

  test('may be a Tiled map, compressed or not', async () => {
    const tiles = [0, 2, 0, 0, 0, 0];
    const packed = gzipSync(new Uint32Array(tiles)).toString('base64');
    for (const map of [tiledMap(tiles), tiledMap(packed, { encoding: 'base64', compression: 'gzip' })]) {
      const { body } = await api.post(
        '/v1/solve?wallLayers=Walls&layers=Walls&layers=Walls&from=0,0&to=2,0',
        JSON.stringify(map),
      );
      expect(body.cost).toBe(4);
    }
  });

  test('takes every reading option of a level, and names them as fields', async () => {
    const level = tiledMap([1, 2, 1, 1, 0, 1], { name: 'Ground' });
    level.tilesets[0].tiles = [{ id: 1, type: 'rock' }];
    const solve = async (query: string) => (await api.post(`/v1/solve?from=0,0&to=2,0&${query}`, level)).body;
    expect((await solve('')).detail).toMatch(/use "wallTiles"\..*use "allOpen": true\.$/);
    expect((await solve('allOpen=true')).cost).toBe(2);
    expect((await solve('wallTiles=rock&empty=open')).cost).toBe(4);
    expect((await solve('wallTiles=rock')).notes.at(-1)).toMatch(/Only empty space.*use "empty": "open"/);
    expect((await solve('wallTiles=rock&level=One')).detail).toMatch(/leave out "level"/);
  });

  test('may skip lines', async () => {
    expect((await api.post('/v1/solve?skipLines=1', '9,9,9\n1,2,3')).body.cost).toBe(5);
  });

  test('may be an LDtk project', async () => {
    const ground = { __identifier: 'Walls', __type: 'IntGrid', __cWid: 3, __cHei: 2, __gridSize: 8, layerDefUid: 1 };
    const levels = [
      [0, 0, 0, 0, 0, 0],
      [0, 1, 0, 0, 0, 0],
    ].map((intGridCsv, at) => ({
      identifier: `Level_${at}`,
      pxWid: 24,
      pxHei: 16,
      layerInstances: [{ ...ground, intGridCsv }],
    }));
    const defs = { layers: [{ uid: 1, identifier: 'Walls', intGridValues: [{ value: 1, identifier: 'wall' }] }] };
    const project = { jsonVersion: '1.5.3', defs, levels };
    const { body } = await api.post('/v1/solve?from=0,0&to=2,0&level=Level_1&wallLayers=Walls', project);
    expect(body.cost ?? body.detail).toBe(4);
  });

  describe('may be an image', () => {
    const tones = [255, 200, 255, 255, 255, 255];
    const pgm = Buffer.concat([Buffer.from('P5\n3 2\n255\n'), Buffer.from(tones)]);
    const ends = { from: at(0, 0), to: at(2, 0) };

    test.each([
      ['png', greyPng(3, tones)],
      ['pgm', pgm],
      ['x-portable-graymap', Buffer.concat([Buffer.from('P5\n# saved by a map editor\n'), pgm.subarray(3)])],
    ])('in %s, as the body or as a data URL', async (kind, bytes) => {
      const map = `data:image/${kind};base64,${bytes.toString('base64')}`;
      expect((await api.post('/v1/solve?from=0,0&to=2,0&threshold=220', bytes)).body.cost).toBe(4);
      expect((await api.post('/v1/solve', { map, ...ends, threshold: 100 })).body.cost).toBe(2);
      expectProblem(await api.post('/v1/solve?format=csv', bytes), 422, 'conflicting-options', /image/);
    });

    test.each(['P5\n#####\n#S.E#\n#####', 'P5\n1 3\nS . E'])('but %j is a maze with a title', async (maze) => {
      expect((await api.post('/v1/solve', maze)).body.cost).toBe(1);
    });

    test('but a data URL holds nothing else', async () => {
      const solve = (data: string) => api.post('/v1/solve', { map: `data:text/plain;base64,${data}` });
      expectProblem(await solve(btoa('S . E')), 422, 'unsupported-format', /as text/);
      expectProblem(await solve('not base64!'), 422, 'malformed-input', /base64/);
    });
  });

  test('a Tiled map’s reference to another file is not followed', async () => {
    const map = { ...tiledMap([1, 1, 1, 1, 1, 1]), tilesets: [{ firstgid: 1, source: 'land.tsj' }] };
    const answer = await api.post('/v1/solve?from=0,0&to=2,0', JSON.stringify(map));
    expect([answer.status, answer.body.detail]).toEqual([422, expect.stringContaining('land.tsj')]);
  });
});

describe('JSON', () => {
  test('a wall is "#" or null', async () => {
    for (const wall of ['#', null]) {
      const { body } = await api.post('/v1/solve', { rows: [[1, wall, 1]], from: at(0, 0), to: at(2, 0) });
      expect(body).toEqual({ status: 'unreachable' });
    }
  });

  test('a maze’s ends can be moved, and the new end is free', async () => {
    const solve = async (fields: object) => (await api.post('/v1/solve', fields)).body.cost;
    expect(await solve({ map: 'S E R D', to: at(3, 0) })).toBe(11);
    expect(await solve({ map: 'S E R D', to: at(3, 0), freeGoal: false })).toBe(86);
    expect(await solve({ map: 'S R S . E', from: at(2, 0) })).toBe(1);
    expect(await solve({ map: '. R . E', from: at(0, 0) })).toBe(11);
    expect(await solve({ map: 'S R . E', within: 1 })).toBe(11);
  });

  const ends = { from: at(0, 0), to: at(2, 0) };
  test.each([
    [{}, 'invalid-argument', /"map".*"rows"/],
    [7, 'invalid-argument', /JSON object/],
    [{ version: 1, rows: ROWS, ...ends }, 'invalid-argument', /"version"/],
    [{ rows: ROWS }, 'no-start', /"from"/],
    [{ rows: ROWS, from: at(0, 0) }, 'no-end', /"to"/],
    [{ rows: ROWS, ...ends, map: 'SE' }, 'conflicting-options', /"map"/],
    [{ rows: ROWS, ...ends, wall: 1 }, 'conflicting-options', /"wall"/],
    [{ rows: [[1, 0, 1]], ...ends }, 'invalid-cost', /x: 1, y: 0.*0 means floor.*"#"/],
    [{ rows: [[1, '5', 1]], ...ends }, 'invalid-cost', /x: 1, y: 0.*"#"/],
    [{ rows: [[1, 1, 1], [1]], ...ends }, 'ragged-rows', /Row 1/],
    [{ rows: [], ...ends }, 'invalid-size', /rows/],
    [{ rows: ['...'], ...ends }, 'invalid-argument', /"rows"/],
    [{ rows: ROWS, ...ends, to: at(3, 0) }, 'off-grid', /x runs from 0 to 2/],
    [{ rows: ROWS, ...ends, to: [2, 0] }, 'invalid-argument', /"to\[0\]"/],
    [{ rows: ROWS, ...ends, to: { x: 2 } }, 'invalid-argument', /no "to.y"/],
    [{ rows: ROWS, ...ends, diagonal: true }, 'invalid-argument', /"diagonal".*diagonals/],
    [{ rows: ROWS, ...ends, diagonals: true }, 'invalid-argument', /no-walls/],
    [{ rows: ROWS, ...ends, within: 1, freeGoal: true }, 'conflicting-options', /within/],
    [{ rows: ROWS, ...ends, queries: [{}, { to: at(9, 9) }] }, 'off-grid', /^queries\[1\]: /],
    [
      { rows: ROWS, ...ends, queries: [{}, { blocked: [at(0, 0), 7] }] },
      'invalid-argument',
      /queries\[1\].blocked\[1\]/,
    ],
  ])('refuses %j', async (body, code, detail) => {
    expectProblem(await api.post('/v1/solve', body), 422, code, detail);
  });

  test('no option of the query string is ignored', async () => {
    expect((await api.post('/v1/solve?diagonals=always', { map: 'S #\n# E' })).body.status).toBe('found');
    expectProblem(await api.post('/v1/solve?diagonal=always', 'SE'), 422, 'invalid-argument', /"diagonal"/);
    expectProblem(await api.post('/v1/solve?within=near', 'SE'), 422, 'invalid-argument', /"within"/);
    expectProblem(await api.post('/v1/solve?closest=true', { map: 'SE', closest: false }), 422, 'conflicting-options');
  });
});

describe('agrees with the library', () => {
  const point = fc.record({ x: fc.nat(5), y: fc.nat(3) });
  const pointList = fc.array(point, { maxLength: 3 });
  const ends = fc.oneof(point, pointList);
  const costs = fc.array(fc.array(fc.constantFrom(1, 1, 1, 2.5, 10, WALL, WALL), { minLength: 6, maxLength: 6 }), {
    minLength: 4,
    maxLength: 4,
  });
  const diagonals = fc.constantFrom('never', 'no-walls', 'one-wall', 'always');
  const options = fc.record(
    {
      blocked: pointList,
      noStop: pointList,
      freeGoal: fc.boolean(),
      closest: fc.boolean(),
      within: fc.nat(2),
      fewestTurns: fc.boolean(),
      maxExpansions: fc.nat(30),
    },
    { requiredKeys: [] },
  );
  const query = fc.record({ from: ends, to: ends, options });
  const runs = { seed: 5, numRuns: 150 };

  test('on many queries, whose options override the shared ones', async () => {
    const property = fc.asyncProperty(
      costs,
      diagonals,
      options,
      fc.array(query, { maxLength: 3 }),
      async (rows, diagonals, shared, asked) => {
        const queries = asked.map(({ from, to, options }) => ({ from, to, ...options }));
        const { body } = await api.post('/v1/solve', { rows, diagonals, ...shared, queries });
        const finder = new Pathfinder(Grid.fromRows(rows), { diagonals });
        try {
          // The server always sets maxExpansions, which may choose another kernel and so another of equal paths.
          const results = asked.map(({ from, to, options }) =>
            finder.find(from, to, { maxExpansions: 1e6, ...shared, ...options }),
          );
          expect(body).toEqual({ results: results.map(({ goalIndex: _, ...result }) => result) });
        } catch (error) {
          if (!(error instanceof GridquestError)) throw error;
          expect(body.code).toBe(error.code);
        }
      },
    );
    await fc.assert(property, runs);
  });

  test('on reach and field', async () => {
    const property = fc.asyncProperty(
      costs,
      diagonals,
      ends,
      pointList,
      pointList,
      fc.nat(12),
      async (rows, diagonals, ends, blocked, noStop, budget) => {
        const finder = new Pathfinder(Grid.fromRows(rows), { diagonals });
        const reach = await api.post('/v1/reach', { rows, diagonals, from: ends, budget, blocked, noStop });
        expect(reach.body).toEqual({ cells: finder.reach(ends, budget, { blocked, noStop }).cells });
        const field = finder.field(ends, { blocked });
        const table = (read: (point: { x: number; y: number }) => unknown) =>
          JSON.parse(JSON.stringify(rows.map((row, y) => row.map((_, x) => read({ x, y })))));
        const { body } = await api.post('/v1/field', { rows, diagonals, to: ends, blocked });
        expect(body).toEqual({
          costs: table((point) => field.costAt(point)),
          next: table((point) => field.next(point)),
        });
      },
    );
    await fc.assert(property, { ...runs, numRuns: 50 });
  });

  test('reach and field take a file, and need only their own end of it', async () => {
    expect((await api.post('/v1/reach?budget=1', 'S . R')).body.cells).toEqual([
      { x: 0, y: 0, cost: 0 },
      { x: 1, y: 0, cost: 1 },
    ]);
    expect((await api.post('/v1/field', '. R E # .')).body.costs).toEqual([[11, 1, 0, null, null]]);
  });
});
