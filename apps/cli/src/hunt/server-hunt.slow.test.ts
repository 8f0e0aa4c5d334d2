import { startServer } from '@gridquest/api/local';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Fate, flakyProxy, NO_KEEP_ALIVE } from '../testing/flaky-proxy.ts';
import { gridquest, gridquestJson } from '../testing/run.ts';
import { inTerminal, KEY } from '../testing/terminal.ts';

/** Sly, so that no early dig wins by luck. */
const BOARD = ['--height', '9', '--width', '9', '--sly'];

let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const held = async (id: string) => (await fetch(`${server.url}/v1/hunts/${id}`, { headers: NO_KEEP_ALIVE })).json();
const idIn = (text: string) => /--resume (\w+)/.exec(text)![1];

test.each([['--height 20 --width 30'], ['--cave fixtures/cases/caves/tunnels-15.txt --sly'], ['--daily 2026-12-25']])(
  '%s is played to the win on the server',
  async (board) => {
    const { code, json } = await gridquestJson(['hunt', '--api', `${server.url}/`, ...board.split(' '), '--auto']);
    expect([code, json.found]).toEqual([0, true]);
    expect(await held(json.id)).toMatchObject({ digs: json.digs, found: true, par: json.par });
  },
);

test('a hunt is resumed by its id, with its digs and hints', async () => {
  const first = await gridquest(['hunt', '--api', server.url, ...BOARD], { input: '0 0\nhint\n' });
  const id = idIn(first.stdout);
  const { json, stderr } = await gridquestJson(['hunt', '--api', server.url, '--resume', id], { input: '0 0\n4 4\n' });
  expect(stderr).toContain('already dug');
  expect(json).toMatchObject({ id, hints: 1, digs: [{ x: 0 }, { x: 4 }] });
});

test('lost requests, lost replies and a busy server lose no dig, and count none twice', async () => {
  const busy = (status: number) => ({ status, body: '' });
  const fates: Fate[] = [
    'lose-request',
    'pass',
    'lose-reply',
    'cut-reply',
    'pass',
    'lose-reply',
    'pass',
    busy(503),
    busy(408),
    busy(429),
  ];
  const url = await flakyProxy(server.url, () => fates.shift() ?? 'pass');
  const { code, json, stderr } = await gridquestJson(['hunt', '--api', url, ...BOARD], { input: '4 4\nhint\n3 3\n' });
  expect(stderr.match(/Trying again/g)).toHaveLength(7);
  expect([code, json]).toMatchObject([0, { hints: 1, digs: [{ x: 4 }, { x: 3 }] }]);
  expect(await held(json.id)).toMatchObject({ digs: json.digs, hints: 1 });
});

test('through a long outage the game stays open, and the dig whose replies were lost turns up', async () => {
  let fate: Fate = 'pass';
  const url = await flakyProxy(server.url, () => fate);
  const game = inTerminal(['hunt', '--api', url, ...BOARD], { columns: 120 });
  await game.sees('Digs 0');
  fate = 'lose-reply';
  game.type(KEY.enter);
  const piped = gridquestJson(['hunt', '--api', url, ...BOARD]);
  await game.sees('Trying again');
  await game.sees(/Digs 0.*after 6 tries/s);
  expect(await piped).toMatchObject({ code: 1, json: { error: { code: 'server-unavailable' } } });
  fate = 'pass';
  game.type(KEY.left + KEY.enter);
  await game.sees('Digs 2');
  game.type(KEY.ctrlC);
  await game.ends();
  expect((await held(idIn(game.raw()))).digs).toMatchObject([{ x: 4 }, { x: 3 }]);
});

test('a hunt that somebody else has won meanwhile shows as won', async () => {
  const game = inTerminal(['hunt', '--api', server.url, ...BOARD, '--plain']);
  await game.sees('Dig 1.');
  const id = idIn(game.raw());
  const { json } = await gridquestJson(['hunt', '--api', server.url, '--resume', id, '--auto']);
  const fresh = [1, 2, 3, 4].find((y) => json.digs.every((dig) => dig.y !== y));
  game.type(`4 ${fresh}\r`);
  expect(await game.ends()).toEqual({ code: 0, screen: expect.stringContaining('in 3 digs') });
});

test('an overloaded server is not asked again', async () => {
  let requests = 0;
  const body = JSON.stringify({ status: 503, code: 'overloaded', detail: 'Try later.' });
  const url = await flakyProxy(server.url, () => {
    requests++;
    return { status: 503, body };
  });
  const { code, stderr } = await gridquest(['hunt', '--api', url, ...BOARD]);
  expect([code, stderr, requests]).toEqual([1, 'error: The server says: Try later.\n', 1]);
});

test('an unknown id, a seed, and a server of another kind are each explained', async () => {
  const failure = async (...args: string[]) => {
    const { code, stderr } = await gridquest(['hunt', '--api', ...args]);
    return `${code} ${stderr}`;
  };
  expect(await failure(server.url, '--resume', '0'.repeat(32))).toMatch(/^2 error: The server says/);
  expect(await failure(server.url, '--seed', '1')).toMatch(/^2 .*Leave --seed out/);
  for (const fate of [
    { status: 200, body: '<html>' },
    { status: 200, body: '{"id":"\\u001b[2J"}' },
    { status: 404, body: 'Not found' },
  ]) {
    expect(await failure(await flakyProxy(server.url, () => fate), ...BOARD)).toMatch(/^2 .*not with a hunt/);
  }
});
