import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { caseFile, caseTable, expectProblem, useApi } from './testing/api.ts';

// The solver's budget is low only to keep arbitrary caves quick.
const api = useApi({ limits: { maxSolverSteps: 100_000 } });

describe('a problem is the answer to', () => {
  test('an unknown route', async () => {
    expectProblem(await api.send('/v2/solve'), 404, 'not-found', /\/reference/);
  });

  test('the wrong method', async () => {
    const answer = await api.send('/v1/solve');
    expectProblem(answer, 405, 'method-not-allowed');
    expect(answer.headers.get('allow')).toBe('POST, OPTIONS');
  });

  test.each(['', '{', '{"map": "SE",}', 'S . E', '[[1, 2]', '<map>'])('%j sent as JSON', async (body) => {
    const headers = { 'content-type': 'application/json' };
    expectProblem(await api.send('/v1/solve', { method: 'POST', headers, body }), 400, 'malformed-input');
  });

  test.each([
    ['/v1/hunts', undefined, 400, 'malformed-input', /it is empty/],
    ['/v1/hunts', '', 422, 'empty-input', /body is empty/],
    ['/v1/hunts', [], 422, 'invalid-argument', /must be a JSON object/],
    ['/v1/hunts', { height: 2, width: 2, version: 1 }, 422, 'invalid-argument', /"version"/],
    ['/v1/hunts', { version: 1 }, 422, 'invalid-argument', /"version"/],
    ['/v1/solve', { map: 'SE', from: [0, 0] }, 422, 'invalid-argument', /expected a point \{ x, y \}/],
    ['/v1/grade?diagonals=always', { maze: 'SE', route: 'R' }, 422, 'invalid-argument', /"diagonals".*takes none/],
    ['/v1/par?sly', '...', 422, 'invalid-argument', /"sly"/],
  ])('POST %s with %j', async (path, body, status, code, detail) => {
    expectProblem(await api.post(path, body), status, code, detail);
  });

  test('a form, or a compressed body', async () => {
    const form = new FormData();
    form.set('map', 'SE');
    expectProblem(await api.send('/v1/solve', { method: 'POST', body: form }), 415, 'unsupported-format');
    const headers = { 'content-encoding': 'gzip' };
    expectProblem(await api.send('/v1/solve', { method: 'POST', headers, body: 'SE' }), 415, 'unsupported-format');
  });
});

test('a preflight lets any page send JSON', async () => {
  const response = await fetch(`${api.url}/v1/hunts`, {
    method: 'OPTIONS',
    headers: {
      origin: 'null',
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'content-type',
    },
  });
  expect(response.status).toBe(204);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'access-control-allow-origin': '*',
    'access-control-allow-headers': 'content-type',
    'access-control-allow-methods': 'GET,POST',
  });
});

// The document lists no 500, so checking each answer against it is what fails these.
describe('no input yields a 500', () => {
  const runs = { seed: 2026, numRuns: 120 };
  const number = fc.oneof(
    fc.integer({ min: -1, max: 4 }),
    fc.double(),
    fc.constantFrom(1e6, 2 ** 31, 2 ** 53 - 1, 1e300, 1e-300),
  );
  const point = fc.record({ x: number, y: number });
  const cell = fc.record({ x: fc.nat(2), y: fc.nat(1) });
  const files = [...caseTable('maze-text.tsv'), ...caseTable('other-maps.tsv')].map(([file]) =>
    caseFile(`maps/${file}`),
  );
  const damagedFile = fc
    .tuple(fc.constantFrom(...files), fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 3 }))
    .map(([file, changes]) => {
      const bytes = new Uint8Array(file);
      for (const [place, byte] of changes) bytes[place % bytes.length] = byte;
      return bytes;
    });
  const text = fc.oneof(
    fc.string({ unit: fc.constantFrom(...'SE..##RD\n ,01{}[]<"') }),
    fc.string({ unit: 'binary' }),
    damagedFile.map((bytes) => Buffer.from(bytes).toString()),
    fc.constantFrom('never', 'always', 'csv', 'json', 'tiled', '2026-01-31', '0000-01-01', '__proto__', 'constructor'),
  );
  const value = fc.oneof(
    number,
    fc.boolean(),
    cell,
    point,
    text,
    fc.array(cell),
    fc.array(text),
    fc.array(fc.array(fc.oneof(number, fc.jsonValue()))),
    fc.array(fc.record({ from: cell, to: fc.array(cell), within: number }, { requiredKeys: [] })),
    fc.jsonValue(),
  );
  const queryOf = (names: string[]) =>
    fc
      .dictionary(fc.constantFrom('other', '__proto__', ...names), fc.oneof(text, number.map(String)), { maxKeys: 2 })
      .map((fields) => new URLSearchParams(fields).toString());

  // biome-ignore lint/suspicious/noExplicitAny: the document is walked by its own keys
  let document: any;
  let huntId: string;
  beforeAll(async () => {
    document = await (await fetch(`${api.url}/openapi.json`)).json();
    huntId = (await api.post('/v1/hunts', { height: 99, width: 99, sly: true })).body.id;
  });

  test.each(['solve', 'reach', 'field', 'grade', 'par', 'hunts', 'hunts/{id}/digs'])('POST /v1/%s', async (route) => {
    const { requestBody, parameters = [] } = document.paths[`/v1/${route}`].post;
    const { schema, example } = requestBody.content['application/json'];
    const fields = Object.keys(document.components.schemas[schema.$ref.split('/').at(-1)].properties);
    const path = `/v1/${route.replace('{id}', huntId)}`;
    // Most bodies are the route's own example with a field or two changed, so that they get past validation.
    const changes = fc.dictionary(fc.constantFrom(...fields), value, { maxKeys: 2 });
    const nearlyRight = changes.map((changed) => ({ ...example, ...changed }));
    const body = fc.oneof(
      { arbitrary: nearlyRight, weight: 8 },
      changes,
      fc.jsonValue(),
      fc.uint8Array(),
      damagedFile,
      damagedFile,
    );
    const query = fc.oneof(
      { arbitrary: fc.constant(''), weight: 4 },
      queryOf(parameters.map(({ name }: { name: string }) => name)),
    );
    const statuses = new Set<number>();
    await fc.assert(
      fc.asyncProperty(
        body,
        query,
        async (body, query) => void statuses.add((await api.post(`${path}?${query}`, body)).status),
      ),
      runs,
    );
    expect([...statuses]).toEqual(expect.arrayContaining([route === 'hunts' ? 201 : 200, 422]));
  });

  test('GET with any query or path', async () => {
    const segment = text.map((each) => encodeURIComponent(`${each.toWellFormed().slice(0, 60).toWellFormed()}-`));
    const path = fc.oneof(
      fc
        .tuple(fc.constantFrom('maze', 'cave'), queryOf(['seed', 'width', 'height', 'style', 'difficulty']))
        .map(([kind, query]) => `/v1/generate/${kind}?${query}`),
      segment.map((date) => `/v1/daily/${date}/maze`),
      fc.constantFrom('0000-01-01', '9999-12-31', '%').map((date) => `/v1/daily/${date}/cave`),
      segment.map((id) => `/v1/hunts/${id}`),
    );
    await fc.assert(
      fc.asyncProperty(path, async (path) => (await api.send(path)).status < 500),
      runs,
    );
  });

  test.each([
    ['deep nesting', `{"rows":${'['.repeat(100_000)}${']'.repeat(100_000)}}`],
    ['nothing but faults', `{"map":"SE","blocked":[${'0,'.repeat(900_000)}0]}`],
    ['a number past the largest', '{"rows":[[1e999,1]],"from":{"x":1e999,"y":0},"to":{"x":0,"y":0}}'],
    ['a prototype', '{"map":"SE","__proto__":{"closest":true}}'],
  ])('a body of %s', async (_name, body) => {
    const answer = await api.post('/v1/solve', body);
    expect([answer.status, answer.body.detail.length < 400]).toEqual([422, true]);
  });
});

describe('control codes in a request', () => {
  const CODES = '\x1b\x7f\x9b2J\u202e\u2066\u2028';
  const UNSAFE = /[\p{Cc}\u202e\u2066\u2028]/u;
  const json = (value: object) => JSON.stringify(value);

  test.each([
    ['a field’s name', '/v1/solve', json({ map: 'SE', [CODES]: 1 })],
    ['an inner field’s name', '/v1/solve', json({ map: 'SE', queries: [{ [CODES]: 1 }] })],
    ['an option’s name', `/v1/solve?${encodeURIComponent(CODES)}`, 'SE'],
    ['broken JSON', '/v1/solve', `{"map": ${CODES.slice(1)}}`],
    ['a map', '/v1/solve', `S . .\n. ${CODES} .\n. . E`],
    ['a legend', '/v1/solve', json({ map: 'SE', legend: `${CODES}=x` })],
    ['a cave', '/v1/par', `...\n.${CODES}.\n...`],
  ])('are spelt out in the problem about %s', async (_, path, body) => {
    const { status, body: problem } = await api.post(path, body);
    expect(status).toBeGreaterThanOrEqual(400);
    expect(problem.detail).not.toMatch(UNSAFE);
  });

  test('are escaped in a reply that gives them back, and keep their value', async () => {
    const text = await (await fetch(`${api.url}/v1/generate/maze?seed=${encodeURIComponent(CODES)}`)).text();
    expect(text).not.toMatch(UNSAFE);
    expect(JSON.parse(text).seed).toBe(CODES);
  });
});
