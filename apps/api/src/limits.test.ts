import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { Grid, Pathfinder } from '@gridquest/core';
import { mapSolver, readGrid } from '@gridquest/formats';
import { describe, expect, test } from 'vitest';
import { limitsWith } from './limits.ts';
import { type Answer, caseFile, startApi, useApi } from './testing/api.ts';

const at = (x: number, y: number) => ({ x, y });
const open = (width: number, height: number) => Array.from({ length: height }, () => Array(width).fill(1));
const many = <Item>(count: number, item: Item): Item[] => Array(count).fill(item);

const limits = {
  maxBodyBytes: 5000,
  maxJsonObjects: 300,
  maxCells: 400,
  maxFewestTurnsCells: 30,
  maxDetailedCells: 36,
  maxUnitSize: 3,
  maxLines: 40,
  maxQueries: 10,
  maxEnds: 20,
  maxSteps: 1000,
  maxReplyCells: 100,
  maxRouteLength: 50,
  maxGeneratedCells: 100,
  maxHuntSide: 50,
  maxCaveCells: 1000,
  maxSolverSteps: 200,
  maxDigs: 3,
};

function expectPast({ status, body }: Pick<Answer, 'status' | 'body'>, name: keyof typeof limits): void {
  expect(body).toMatchObject({ code: 'too-large', limit: { name, value: limits[name] } });
  expect(body.detail).toContain(name);
  expect(status).toBe(name === 'maxBodyBytes' ? 413 : 422);
}

describe('each limit admits what is at it, and names itself past it', () => {
  const api = useApi({ limits });
  const corner = { from: at(0, 0), to: at(0, 0) };
  const row = (length: number) => `S${'.'.repeat(length - 2)}E`;
  const cave = (height: number) => `#${many(height, '.'.repeat(40)).join('\n').slice(1)}`;
  const slope = { from: at(0, 0), to: at(1, 0), extra: 0.5 };
  // A winding corridor, every cell of which a search must expand.
  const winding = open(19, 19).map((cells, y) =>
    cells.map((_, x) => (y % 2 && x !== (y % 4 === 1 ? 18 : 0) ? '#' : 1)),
  );

  test.each<[keyof typeof limits, string, (more: number) => unknown]>([
    ['maxBodyBytes', '/v1/solve', (more) => 'SE'.padEnd(5000 + more)],
    ['maxCells', '/v1/solve', (more) => ({ rows: open(400 + more, 1), ...corner })],
    ['maxCells', '/v1/solve?costOnly', (more) => row(400 + more)],
    ['maxCells', '/v1/solve?to=0,0&from=0,0', (more) => `${many(400 + more, 5)}`],
    ['maxCells', '/v1/grade', (more) => ({ maze: row(400 + more), route: 'RRR' })],
    ['maxLines', '/v1/solve', (more) => [...row(40 + more)].join('\r\n')],
    ['maxJsonObjects', '/v1/solve', (more) => ({ map: 'SE', blocked: many(298 + more, at(0, 0)) })],
    ['maxFewestTurnsCells', '/v1/solve?fewestTurns', (more) => row(30 + more)],
    ['maxLines', '/v1/par', (more) => '.\n'.repeat(40 + more)],
    ['maxQueries', '/v1/solve', (more) => ({ map: 'SE', queries: many(10 + more, {}) })],
    ['maxEnds', '/v1/solve', (more) => `S${'E'.repeat(20 + more)}`],
    ['maxEnds', '/v1/reach', (more) => ({ map: 'SE', budget: 1, from: many(20 + more, at(0, 0)) })],
    [
      'maxSteps',
      '/v1/solve',
      (more) => ({ rows: winding, from: at(0, 0), to: at(0, 18), costOnly: true, queries: many(4 + 2 * more, {}) }),
    ],
    ['maxSteps', '/v1/solve', (more) => ({ map: 'SE', blocked: many(200, at(0, 0)), queries: many(4 + more, {}) })],
    [
      'maxSteps',
      '/v1/reach',
      (more) => ({ rows: open(6, 6), size: 3, from: at(0, 0), budget: 1, blocked: many(110 + more, at(5, 5)) }),
    ],
    [
      'maxSteps',
      '/v1/field',
      (more) => ({
        rows: open(10, 10),
        within: 9,
        to: many(11, at(0, 0)),
        goalCosts: [...Array(10).keys(), 10 * more],
      }),
    ],
    [
      'maxSteps',
      '/v1/field',
      (more) => ({ rows: open(6, 6), size: 2, to: at(0, 0), blocked: many(62 + more, at(5, 5)) }),
    ],
    ['maxUnitSize', '/v1/solve', (more) => ({ rows: open(6, 6), ...corner, size: 3 + more })],
    ['maxDetailedCells', '/v1/solve', (more) => ({ rows: open(18 + more, 2), ...corner, size: 2 })],
    ['maxDetailedCells', '/v1/field', (more) => ({ map: row(36 + more), steps: [slope] })],
    ['maxDetailedCells', '/v1/solve', (more) => ({ version: 2, rows: open(36 + more, 1), steps: [slope] })],
    ['maxReplyCells', '/v1/solve?smooth&costOnly', (more) => row(100 + more)],
    ['maxReplyCells', '/v1/solve', (more) => ({ map: row(20), queries: many(5 + more, {}) })],
    ['maxReplyCells', '/v1/field', (more) => row(100 + more)],
    ['maxReplyCells', '/v1/reach?budget=1', (more) => row(100 + more)],
    ['maxReplyCells', '/v1/grade', (more) => ({ maze: row(100 + more), route: `R${99 + more}` })],
    ['maxRouteLength', '/v1/grade', (more) => ({ maze: 'SE', route: 'R'.repeat(50 + more) })],
    ['maxHuntSide', '/v1/hunts', (more) => ({ height: 1, width: 50 + more })],
    ['maxCaveCells', '/v1/hunts', (more) => cave(25 + more)],
    ['maxCaveCells', '/v1/par', (more) => cave(25 + more)],
  ])('%s on %s (%#)', async (name, path, body) => {
    expect((await api.post(path, body(0))).body.code).toBeUndefined();
    expectPast(await api.post(path, body(1)), name);
  });

  test.each(['maze', 'cave'])('maxGeneratedCells on a %s', async (kind) => {
    expect((await api.send(`/v1/generate/${kind}?width=10&height=10`)).status).toBe(200);
    expectPast(await api.send(`/v1/generate/${kind}?width=101&height=1`), 'maxGeneratedCells');
    expectPast(await api.send(`/v1/generate/${kind}`), 'maxGeneratedCells');
  });

  test('maxCells on a size that a file only declares', async () => {
    expectPast(await api.post('/v1/solve', 'type octile\nheight 5000\nwidth 5000\nmap\n..\n'), 'maxCells');
  });

  test('the caller’s own maxExpansions is a status, not a problem', async () => {
    const { body } = await api.post('/v1/solve', { rows: winding, from: at(0, 0), to: at(0, 18), maxExpansions: 5 });
    expect(body).toEqual({ status: 'limit' });
  });

  test('maxDigs, which still lets a dig be repeated', async () => {
    const path = `/v1/hunts/${(await api.post('/v1/hunts', { height: 50, width: 50, sly: true })).body.id}`;
    for (const x of [0, 1, 2, 2]) expect((await api.post(`${path}/digs`, at(x, 0))).body.number).toBe(x + 1);
    expectPast(await api.post(`${path}/digs`, at(3, 0)), 'maxDigs');
    expectPast(await api.post(`${path}/hints`), 'maxDigs');
  });

  test('maxSolverSteps leaves par unproven, still gives a hint, and refuses a sly answer it cannot settle', async () => {
    const cave = caseFile('caves/rubble-31.txt').toString();
    expect((await api.post('/v1/par', { cave })).body.proven).toBe(false);
    const { id, par } = (await api.post('/v1/hunts', { cave, sly: true })).body;
    const { x, y } = (await api.post(`/v1/hunts/${id}/hints`)).body;
    expectPast(await api.post(`/v1/hunts/${id}/digs`, { x, y }), 'maxSolverSteps');
    expect([par, (await api.send(`/v1/hunts/${id}`)).body.digs]).toEqual([null, []]);
  });

  /** Sends a body in chunks, of undeclared length, and ends it only if told to. */
  function sendChunked(chunks: string[], end: boolean): Promise<Pick<Answer, 'status' | 'body'>> {
    return new Promise((resolve, reject) => {
      const sending = request(`${api.url}/v1/solve`, { method: 'POST', agent: false }, async (response) => {
        resolve({ status: response.statusCode!, body: await json(response) });
        sending.destroy();
      }).on('error', reject);
      for (const chunk of chunks) sending.write(chunk);
      if (end) sending.end();
    });
  }

  test('maxBodyBytes on a chunked body, without waiting for its end', async () => {
    expect((await sendChunked(['S', ' R', ' E', ...many(999, '     ')], true)).body.cost).toBe(10);
    expectPast(await sendChunked(['SE', ...many(1000, '     ')], false), 'maxBodyBytes');
  });
});

test('maxSteps is the library’s own count, plus the points given', async () => {
  const rows = open(20, 20).map((cells) => cells.map((_, x) => (x === 12 ? null : 1)));
  const [from, to] = [at(0, 0), at(19, 19)];
  const queries = [{ closest: true }, { within: 9 }, { within: 9, fewestTurns: true }];
  const finder = new Pathfinder(Grid.fromRows(rows));
  for (const options of queries) finder.find(from, to, { ...options, maxExpansions: 1e6 });
  const needed = finder.expansions + 2 * queries.length;
  const statusWith = async (maxSteps: number) =>
    (await (await startApi({ limits: { maxSteps } })).post('/v1/solve', { rows, from, to, queries })).status;
  // A search needs a step in hand to see that it has finished.
  expect([await statusWith(needed + 1), await statusWith(needed - 1)]).toEqual([200, 422]);
});

test('maxSteps counts the search that tells whether empty space bars the way', async () => {
  // Two empty cells shut the start in, so the first search ends at once.
  const data = Array.from({ length: 900 }, (_, cell) => Number(cell !== 1 && cell !== 30));
  const size = { width: 30, height: 30 };
  const layers = [{ type: 'tilelayer', name: 'Ground', ...size, data }];
  const tilesets = [{ firstgid: 1, tiles: [{ id: 0, properties: [{ name: 'cost', value: 2 }] }] }];
  const map = JSON.stringify({ orientation: 'orthogonal', ...size, tilewidth: 8, tileheight: 8, layers, tilesets });
  const query = { from: at(0, 0), to: at(29, 29) };
  const solver = mapSolver(readGrid(map));
  for (const each of many(5, query)) solver.solve(each, { maxExpansions: 1e6 });
  expect(solver.expansions).toBeGreaterThan(solver.finder.expansions + 100);
  const replyWith = async (maxSteps: number) =>
    (await (await startApi({ limits: { maxSteps } })).post('/v1/solve', { map, queries: many(5, query) })).body;
  expect((await replyWith(solver.expansions + 20)).results[4].notes[0]).toContain('Only empty space');
  expect((await replyWith(solver.finder.expansions + 20)).detail).toContain('search steps');
});

test('maxMapSide holds for rows and for files', async () => {
  const api = await startApi({ limits: { maxMapSide: 3 } });
  const corner = { from: at(0, 0), to: at(0, 0) };
  expect((await api.post('/v1/solve', { rows: open(3, 3), ...corner })).status).toBe(200);
  for (const body of ['S..E', { rows: open(1, 4), ...corner }]) {
    expect((await api.post('/v1/solve', body)).body.limit).toEqual({ name: 'maxMapSide', value: 3 });
  }
});

test('a body far past the default limit gets its 413, not a dropped connection', async () => {
  const api = await startApi();
  for (let round = 0; round < 5; round++) {
    expect((await api.post('/v1/solve', new Uint8Array(12_000_000).fill(46))).status).toBe(413);
    expect((await api.post('/v1/solve', 'SE')).status).toBe(200);
  }
});

describe('the rate limit', () => {
  test('counts by address, names itself, and spares other addresses and the health check', async () => {
    const api = await startApi({ limits: { requestsPerMinute: 3 } });
    // Locally the header is believed, which lets a test stand for several callers.
    const from = (address: string) => api.send('/v1/limits', { headers: { 'cf-connecting-ip': address } });
    // Seven are too many even if the minute turns among them. These share one IPv6 network.
    const answers = [];
    for (let host = 1; host <= 7; host++)
      answers.push(await from(host % 2 ? `2001:db8::${host}` : `2001:db8:0:0:${host}::1`));
    const refused = answers.find(({ status }) => status === 429)!;
    expect(answers.slice(0, 3).map(({ status }) => status)).toEqual([200, 200, 200]);
    expect(refused.body).toMatchObject({ code: 'rate-limited', limit: { name: 'requestsPerMinute', value: 3 } });
    expect(refused.headers.get('retry-after')).toBe('60');
    for (const other of ['2001:db8:0:1::1', '192.0.2.1']) expect((await from(other)).status).toBe(200);
    for (let check = 0; check < 7; check++) expect((await api.send('/healthz')).status).toBe(200);
  });

  test('counts Workers by their zone, as they all share one address, and believes no one else’s zone', async () => {
    const api = await startApi({ limits: { requestsPerMinute: 3 } });
    async function statuses(address: string, zones: string[]): Promise<number[]> {
      const answers = zones.map((zone) =>
        api.send('/v1/limits', { headers: { 'cf-connecting-ip': address, 'cf-worker': zone } }),
      );
      return (await Promise.all(answers)).map(({ status }) => status);
    }
    const sevenZones = [...'abcdefg'].map((name) => `${name}.example`);
    expect(await statuses('2a06:98c0:3600::103', many(7, 'busy.example'))).toContain(429);
    expect(await statuses('2a06:98c0:3600::103', sevenZones)).toEqual(many(7, 200));
    expect(await statuses('192.0.2.1', sevenZones)).toContain(429);
  });

  test('by default lets a class of 40 behind one address play at once', async () => {
    const api = await startApi();
    const student = async () => {
      const path = `/v1/hunts/${(await api.post('/v1/hunts', { height: 99, width: 99, sly: true })).body.id}`;
      for (let x = 0; x < 10; x++) await api.post(`${path}/digs`, at(x, 0));
      return (await api.send(path)).body.digs.length;
    };
    expect(await Promise.all(Array.from({ length: 40 }, student))).toEqual(many(40, 10));
  });
});

test.each([{ maxCells: 0 }, { maxCells: 1.5 }, { maxCells: '' }, { maxCell: 5 }])(
  'the setting %j is refused',
  (changes) => {
    expect(() => limitsWith(changes)).toThrow(/maxCell/);
  },
);

test('links count as steps, so many tiny queries from a cell with many links are refused', async () => {
  const api = await startApi({ limits: { maxSteps: 20_000 } });
  const steps = Array.from({ length: 2000 }, (_, link) => ({
    from: at(0, 0),
    to: at(link % 50, 2 + Math.floor(link / 50)),
    extra: 9,
  }));
  const ask = (more: object) =>
    api.post('/v1/solve', { rows: open(50, 50), from: at(0, 0), to: at(1, 1), queries: many(100, {}), ...more });
  expect((await ask({})).status).toBe(200);
  expect((await ask({ steps })).body).toMatchObject({ code: 'too-large', limit: { name: 'maxSteps' } });
});
