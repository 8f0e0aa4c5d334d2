import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { type Api, scratchFolder, startApi, useApi } from '../src/testing/api.ts';

const api = useApi();

function crowd<Result>(size: number, act: (index: number) => Promise<Result>): Promise<Result[]> {
  return Promise.all(Array.from({ length: size }, (_, index) => act(index)));
}

async function create(server: Api, board: object): Promise<string> {
  return `/v1/hunts/${(await server.post('/v1/hunts', board)).body.id}`;
}

test('200 hunts are played at once under the default limits, by a client that never retries', async () => {
  const server = await startApi({ dataDirectory: scratchFolder() });
  await crowd(200, async () => {
    const path = await create(server, { height: 1, width: 1000 });
    const { distance } = (await server.post(`${path}/digs`, { x: 0, y: 0 })).body;
    expect((await server.post(`${path}/digs`, { x: distance, y: 0 })).body.found).toBe(true);
    expect((await server.send(path)).body.digs).toHaveLength(distance === 0 ? 1 : 2);
  });
});

test('no request is lost while workerd stands still for longer than it keeps a connection', async () => {
  const server = await startApi();
  const paths = await crowd(60, () => create(server, { height: 9, width: 9, sly: true }));
  process.kill(server.pid, 'SIGSTOP');
  const digs = crowd(paths.length, (index) => server.post(`${paths[index]}/digs`, { x: 0, y: 0 }));
  await setTimeout(5500);
  process.kill(server.pid, 'SIGCONT');
  expect((await digs).map(({ body }) => body.number)).toEqual(paths.map(() => 1));
});

function sendRaw(request: string): Socket {
  const { hostname, port } = new URL(api.url);
  const socket = connect(Number(port), hostname);
  socket.write(request);
  return socket;
}

test.each(['GET /v1/generate/maze?seed=é', 'OPTIONS *'])('"%s" gets a problem document', async (line) => {
  expect(await text(sendRaw(`${line} HTTP/1.1\r\nHost: a\r\n\r\n`))).toMatch(/^HTTP\/1.1 400 .*"malformed-input"/s);
});

test('a caller that waits for leave to send its body, as curl does with a large one, gets it', async () => {
  const socket = sendRaw(
    'POST /v1/solve HTTP/1.1\r\nHost: a\r\nConnection: close\r\nContent-Length: 3\r\nExpect: 100-continue\r\n\r\n',
  );
  expect(String(await once(socket, 'data'))).toContain('100 Continue');
  socket.write('SRE');
  expect(await text(socket)).toContain('"cost":10');
});

test('Miniflare’s own headers do nothing', async () => {
  expect((await api.send('/healthz', { headers: { 'mf-cf-blob': '{' } })).status).toBe(200);
});
