import { expect, test } from 'vitest';
import { ApiError, createClient } from './client.ts';
import { useApi } from './testing/api.ts';

const api = useApi();

test('the client has a method for each operation, and each reaches its route', async () => {
  const client = createClient(`${api.url}/`);
  const { paths } = await (await fetch(`${api.url}/openapi.json`)).json();
  const operations = Object.values<object>(paths).flatMap((methods) => Object.values(methods));
  expect(Object.keys(client).sort()).toEqual(operations.map(({ operationId }) => operationId).sort());

  const { maze, par } = await client.generateMaze({ seed: 'a&b', width: 9, height: undefined });
  const { path } = await client.solve({ map: maze });
  expect(await client.grade({ maze, route: path! })).toMatchObject({ verdict: 'cheapest', cost: par });
  expect((await client.solve({ map: maze, queries: [{}] })).results[0]!.cost).toBe(par);
  expect((await client.reach({ map: 'S.E', budget: 1 })).cells).toHaveLength(2);
  expect((await client.field({ map: 'S.E' })).costs).toEqual([[2, 1, 0]]);
  expect((await client.generateCave({ seed: 'a&b' })).seed).toBe('a&b');
  expect((await client.dailyMaze('2026-01-31')).date).toBe('2026-01-31');
  const { cave } = await client.dailyCave('2026-01-31');
  expect(await client.par({ cave })).toEqual({ par: 3, proven: true });
  const { id } = await client.createHunt({ cave, sly: true });
  const { x, y, distance } = await client.dig(id, await client.hint(id));
  expect(await client.getHunt(id)).toMatchObject({ digs: [{ x, y, distance }], hints: 1 });
  expect(await client.health()).toEqual({ status: 'ok' });
  expect((await client.limits()).maxHuntSide).toBe(1000);
});

test('a problem rejects with its document', async () => {
  const error = await createClient(api.url)
    .getHunt('../limits')
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ApiError);
  expect(error).toMatchObject({
    message: expect.stringMatching(/no such hunt/),
    problem: { status: 404, code: 'not-found' },
  });
});

test.each([200, 502])('so does a %i page from some other server', async (status) => {
  const client = createClient(api.url, { fetch: async () => new Response('<h1>Hello</h1>', { status }) });
  await expect(client.health()).rejects.toMatchObject({ problem: { status, code: 'unavailable' } });
});
