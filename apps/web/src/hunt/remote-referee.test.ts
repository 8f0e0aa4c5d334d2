import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '@gridquest/api/local';
import { dailyCave } from '@gridquest/core/hunt';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { assign, click, heard, middleOf, part, property, stats, status, type, usePages } from '../../testing/pages.ts';

const open = usePages();
const dataDirectory = mkdtempSync(join(tmpdir(), 'gridquest-web-'));
// The server may close a kept connection just as it is used again.
const headers = { 'content-type': 'application/json', connection: 'close' };
let server: Awaited<ReturnType<typeof startServer>>;

beforeAll(async () => {
  server = await startServer({ dataDirectory });
});
afterAll(async () => {
  await server?.stop();
  rmSync(dataDirectory, { recursive: true });
});

async function start(attributes: string) {
  const page = await open(`<gridquest-hunt api="${server.url}/" ${attributes}></gridquest-hunt>`);
  const [{ id }] = await heard(page, 'load');
  const url = `${server.url}/v1/hunts/${id}`;
  await page.keyboard.press('Tab');
  return {
    page,
    id,
    held: async () => (await fetch(url, { headers })).json(),
    digElsewhere: async (square) => {
      const init = { method: 'POST', headers, body: JSON.stringify(square) };
      return (await fetch(`${url}/digs`, init)).json();
    },
  };
}

const showsDigs = (page, count: number) => expect.poll(async () => (await stats(page)).Digs).toBe(`${count}`);

test('a hunt on the server is hinted, resumed by id and won', async () => {
  const { page, id, held } = await start('width="9" height="1" sly');
  await type(page, 'h!');
  await showsDigs(page, 1);
  expect(await property(page, 'shareCode')).toBeUndefined();
  const { digs, hints } = await held();
  expect([digs.length, hints]).toEqual([1, 1]);

  const { page: resumed } = await start(`hunt-id="${id}"`);
  expect(await property(resumed, 'progress')).toEqual({ digs: [{ x: 0, y: 0 }], hints: 1 });
  await resumed.mouse.click(...(await middleOf(resumed, digs[0].distance, 0)));
  await expect.poll(() => heard(resumed, 'win')).toEqual([{ digs: 2, par: 2 }]);
  expect((await held()).found).toBe(true);
});

test('caves and dailies are handed to the server', async () => {
  expect(await (await start('cave="..\n#."')).held()).toMatchObject({ cave: ['..', '#.'], sly: false });
  expect(await (await start('daily="2026-12-01"')).held()).toMatchObject({
    cave: dailyCave('2026-12-01').cave,
    sly: true,
  });
});

test('a lost request, a lost reply and a busy server lose no dig and double none', async () => {
  const { page, held } = await start('sly');
  const faults = [
    (route) => route.abort(),
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    (route) => route.fulfill({ status: 429, headers: { 'access-control-allow-origin': '*' } }),
  ];
  await page.route('**/digs', (route) => (faults.shift() ?? (() => route.continue()))(route));
  await type(page, '!R!');
  await showsDigs(page, 2);
  expect(faults).toEqual([]);
  expect((await held()).digs).toMatchObject([
    { x: 0, y: 0 },
    { x: 1, y: 0 },
  ]);
  expect(await heard(page, 'error')).toEqual([]);
});

test('a dig made while the server is down arrives after its restart', async () => {
  const { page, held } = await start('sly');
  await server.stop();
  await type(page, '!');
  await expect.poll(() => status(page)).toContain('Waiting for the server');
  server = await startServer({ dataDirectory, port: Number(new URL(server.url).port) });
  await showsDigs(page, 1);
  expect((await held()).digs).toHaveLength(1);
});

test("it catches up with another player's digs, and with their win", async () => {
  const { page, digElsewhere } = await start('width="9" height="1" sly');
  const { distance } = await digElsewhere({ x: 0, y: 0 });
  await type(page, 'R!');
  await showsDigs(page, 2);
  await digElsewhere({ x: distance, y: 0 });
  await type(page, 'R!');
  await part(page, 'result').waitFor();
  expect([(await stats(page)).Digs, await heard(page, 'error')]).toEqual(['3', []]);
});

test('an unknown id and a server out of reach are reported', async () => {
  const page = await open(`<gridquest-hunt api="${server.url}" hunt-id="${'0'.repeat(32)}"></gridquest-hunt>`);
  await page.context().setOffline(true);
  await assign(page, { huntId: null });
  await expect.poll(() => heard(page, 'error')).toMatchObject([{ code: 'not-found' }, { code: 'unavailable' }]);
  await page.context().setOffline(false);
  await click(page, 'Try again');
  await showsDigs(page, 0);
});
