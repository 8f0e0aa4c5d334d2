import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { type Api, connect, eventually, expectProblem, scratchFolder, startApi } from '../testing/api.ts';
import { packageRoot, serve } from '../testing/serve.ts';

const CAVE = ['.#.#.#.#.#.#', '............'];

function filesIn(folder: string): string[] {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
}

/** Their logs come and go as objects wake and sleep. */
function databasesIn(folder: string): string[] {
  return filesIn(folder).filter((file) => file.endsWith('.sqlite'));
}

/** Whether any file holds the text. It asks the server nothing, so only the alarm can change the answer. */
function holds(folder: string, text: string): boolean {
  try {
    return filesIn(folder).some((file) => readFileSync(file).includes(text));
  } catch (error) {
    // A log was folded into its database after the files were listed.
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return holds(folder, text);
    throw error;
  }
}

async function create(api: Api, board: object): Promise<string> {
  return `/v1/hunts/${(await api.post('/v1/hunts', board)).body.id}`;
}

test('every acknowledged dig survives kill -9 in mid-play, again and again', async () => {
  const GRIDQUEST_DATA = scratchFolder();
  const acknowledged = new Map<string, object[]>();

  for (let round = 0; ; round++) {
    const { child, url, ended } = await serve({ GRIDQUEST_DATA });
    const api = await connect(url!);
    for (const [path, digs] of acknowledged) {
      const stored = (await api.send(path)).body.digs;
      // The dig in flight may have been stored too, and is then repeated below at no cost.
      expect(stored.slice(0, digs.length)).toEqual(digs);
      expect(stored.length - digs.length).toBeLessThanOrEqual(1);
    }
    if (round === 3) break;

    // A sly treasure keeps off the bottom row, so no hunt ends early.
    for (let more = 0; more < 3; more++)
      acknowledged.set(await create(api, { height: 999, width: 999, sly: true }), []);
    let untilKill = 60;
    const players = [...acknowledged].map(async ([path, digs]) => {
      for (;;) {
        const { x, y, distance, number } = (await api.post(`${path}/digs`, { x: digs.length, y: 0 })).body;
        expect(number).toBe(digs.push({ x, y, distance }));
        if (--untilKill === 0) process.kill(-child.pid!, 'SIGKILL');
      }
    });
    for (const player of await Promise.allSettled(players))
      expect(player).toMatchObject({ reason: expect.any(TypeError) });
    await ended;
  }
  expect([...acknowledged.values()].flat().length).toBeGreaterThanOrEqual(180);
});

test('the treasure and the count of hints survive kill -9 of workerd', async () => {
  const dataDirectory = scratchFolder();
  const before = await startApi({ dataDirectory });
  const path = await create(before, { height: 1, width: 1000 });
  await before.post(`${path}/hints`);
  const { distance } = (await before.post(`${path}/digs`, { x: 0, y: 0 })).body;
  process.kill(before.pid, 'SIGKILL');
  await before.ended;

  const after = await startApi({ dataDirectory });
  expect((await after.post(`${path}/digs`, { x: distance, y: 0 })).body.found).toBe(true);
  expect((await after.send(path)).body.hints).toBe(1);
});

test('an unknown id, or a refused hunt, stores nothing', async () => {
  const dataDirectory = scratchFolder();
  const api = await startApi({ dataDirectory });
  const real = await create(api, { height: 2, width: 2 });
  const databases = databasesIn(dataDirectory);
  const nearMiss = real.replace(/.$/, (digit) => (digit === '0' ? '1' : '0'));
  for (const path of [nearMiss, `/v1/hunts/${'0'.repeat(64)}`, '/v1/hunts/abc', '/v1/hunts/%E2%98%83%FF']) {
    expectProblem(await api.send(path), 404, 'not-found');
    expectProblem(await api.post(`${path}/digs`, { x: 0, y: 0 }), 404, 'not-found');
    expectProblem(await api.post(`${path}/hints`), 404, 'not-found');
  }
  expectProblem(await api.post('/v1/hunts', { cave: '.#.' }), 422, 'disconnected-cave');
  expect(databasesIn(dataDirectory)).toEqual(databases);
});

describe('an idle hunt', () => {
  test('is wiped by its alarm, and asking for it does not bring it back', async () => {
    const dataDirectory = scratchFolder();
    const api = await startApi({ dataDirectory, limits: { huntIdleSeconds: 2 } });
    const { body } = await api.post('/v1/hunts', { cave: CAVE });
    expect(holds(dataDirectory, CAVE[0]!) || Date.now() >= Date.parse(body.expiresAt)).toBe(true);
    await eventually(() => holds(dataDirectory, CAVE[0]!)).toBe(false);
    expectProblem(await api.post(`/v1/hunts/${body.id}/digs`, { x: 0, y: 0 }), 404, 'not-found');
    await eventually(() => holds(dataDirectory, 'schema_version')).toBe(false);
  });

  /** Leaves a hunt that was dug a second after it began. On a machine too busy to dig in time, it allows more. */
  async function dugHunt(huntIdleSeconds: number): Promise<{ dataDirectory: string; created: number; dug: number }> {
    const dataDirectory = scratchFolder();
    const api = await startApi({ dataDirectory, limits: { huntIdleSeconds } });
    const { id, expiresAt } = (await api.post('/v1/hunts', { cave: CAVE, sly: true })).body;
    await setTimeout(1000);
    await api.post(`/v1/hunts/${id}/digs`, { x: 0, y: 0 });
    const { status, body } = await api.send(`/v1/hunts/${id}`);
    await api.stop();
    if (status === 404 && Date.now() >= Date.parse(expiresAt)) return dugHunt(2 * huntIdleSeconds);
    return { dataDirectory, created: Date.parse(expiresAt), dug: Date.parse(body.expiresAt) };
  }

  test('is wiped after a restart, at the later time that a dig gave it', async () => {
    const { dataDirectory, created, dug } = await dugHunt(3);
    expect(dug - created).toBeGreaterThanOrEqual(900);
    await startApi({ dataDirectory });
    await eventually(() => holds(dataDirectory, CAVE[0]!)).toBe(false);
    expect(Date.now()).toBeGreaterThanOrEqual(dug);
  });
});

describe('hunts stored by the first release', () => {
  const fixture = join(packageRoot, 'fixtures', 'hunts-v1');
  const { hunts, fromTheFuture } = JSON.parse(readFileSync(join(fixture, 'expected.json'), 'utf8'));

  function openFixture(): Promise<Api> {
    const dataDirectory = scratchFolder();
    cpSync(join(fixture, 'data'), dataDirectory, { recursive: true });
    return startApi({ dataDirectory });
  }

  test('are read as they were, and can be played on', async () => {
    const api = await openFixture();
    expect(hunts).toHaveLength(4);
    for (const { view, nextDig } of hunts) {
      expect((await api.send(`/v1/hunts/${view.id}`)).body).toMatchObject(view);
      expect((await api.post(`/v1/hunts/${view.id}/digs`, { x: nextDig.x, y: nextDig.y })).body).toEqual(nextDig);
    }
  });

  test('are not mistaken for one of a newer schema', async () => {
    const api = await openFixture();
    expectProblem(await api.send(`/v1/hunts/${fromTheFuture}`), 503, 'unavailable', /newer release/);
  });
});
