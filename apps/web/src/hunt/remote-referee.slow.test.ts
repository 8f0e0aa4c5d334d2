import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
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

  await click(resumed, 'Play again');
  await part(resumed, 'practice').waitFor();
  expect((await heard(resumed, 'load'))[1].id).not.toBe(id);
  expect(await part(resumed, 'board').getAttribute('aria-label')).toContain('9 wide and 1 high');
});

/** The manual's snippets for a hunt on a server, and for saving progress. */
function snippets(): [hunt: string, saving: string] {
  const manual = readFileSync(new URL('../../../../docs/elements.md', import.meta.url), 'utf8');
  const blocks = [...manual.matchAll(/```html\n(.*?)```/gs)].map(([, block]) => block);
  const holding = (text: string) => blocks.find((block) => block.includes(text));
  return [holding(' api=').replace(/https:[^"]+/, server.url), /<script>.*/s.exec(holding('.progress'))[0]];
}

test("the manual's snippet can be pasted twice, and each copy resumes its own hunt", async () => {
  const page = await open(snippets()[0].repeat(2));
  const ids = async () => (await heard(page, 'load')).map(({ id }) => id).sort();
  const before = await ids();
  await page.reload();
  await expect.poll(ids).toEqual(before);
  expect(new Set(before).size).toBe(2);
});

test('a sly hunt goes on in a new tab, and its first result stands in every tab', async () => {
  const [hunt, saving] = snippets();
  const one = await open(hunt.replace(/width.*?>/, 'width="9" height="1" sly>') + saving);
  const newTab = async (progress: object) => {
    const tab = await one.context().newPage();
    await tab.goto(one.url());
    await expect.poll(() => status(tab)).not.toMatch(/^$|Loading/);
    await expect.poll(() => property(tab, 'progress')).toMatchObject(progress);
    return tab;
  };
  const dig = async (tab, x: number, digs: number) => {
    await tab.mouse.click(...(await middleOf(tab, x, 0)));
    await showsDigs(tab, digs);
  };
  const idle = await newTab({ digs: [] });
  await click(one, 'Hint');
  await dig(one, 4, 1);
  await showsDigs(idle, 1);

  const two = await newTab({ digs: [{ x: 4, y: 0 }], hints: 1 });
  await showsDigs(two, 1);
  const steps = Number(/is (\d) step/.exec(await status(two))[1]);
  await dig(two, 4 - steps, 2);
  await dig(two, 4 + steps, 3);
  await part(two, 'result').waitFor();
  await two.reload();
  await part(two, 'result').waitFor();

  const three = await newTab({ digs: [], first: { hints: 1 } });
  await dig(three, 0, 1);
  await dig(three, Number(/is (\d) step/.exec(await status(three))[1]), 2);
  await part(three, 'result').waitFor();
  await one.reload();
  for (const tab of [one, idle, two, three]) {
    await expect.poll(() => property(tab, 'result')).toMatchObject({ score: 3, hints: 1 });
  }
  expect(await status(three)).toMatch(/^Practice/);
});

test('a double click on Play again starts one hunt, and does nothing in it', async () => {
  const { page } = await start('width="1" height="1"');
  await type(page, '!');
  const started = [];
  await page.route('**/v1/hunts', (route) => started.push(route));
  await page.getByRole('button', { name: 'Play again' }).dblclick();
  await expect.poll(() => started.length).toBeGreaterThan(0);
  await started[0].continue();
  await showsDigs(page, 0);
  expect(started).toHaveLength(1);
});

test("the manual's snippet resumes each page's own hunt with its hint, and outlives one that has gone", async () => {
  const page = await open(snippets()[0]);
  const idAt = async (url: string) => {
    await page.goto(url);
    await part(page, 'board').waitFor();
    return (await heard(page, 'load'))[0].id;
  };
  const [home, [{ id }]] = [page.url(), await heard(page, 'load')];
  await click(page, 'Hint');
  await expect.poll(() => status(page)).toMatch(/^Hint/);
  expect(await idAt(`${home}?page=2`)).not.toBe(id);
  expect([await idAt(home), await status(page)]).toEqual([id, expect.stringMatching(/^Hint/)]);

  await page.evaluate(() => Object.keys(sessionStorage).map((key) => sessionStorage.setItem(key, 'gone')));
  await page.reload();
  await click(page, 'Start a new hunt');
  await showsDigs(page, 0);
  expect([(await heard(page, 'load'))[0].id]).toEqual([await idAt(home)]);
});

test("a resumed hunt on another board than the element's own says so, and can be left", async () => {
  const { id } = await start('width="9" height="1"');
  const { page } = await start(`hunt-id="${id}" width="4"`);
  await click(page, 'Start a new hunt');
  await expect.poll(() => part(page, 'board').getAttribute('aria-label')).toContain('4 wide and 4 high');
  expect(await part(page, 'controls').innerText()).not.toContain('another board');
});

test('caves and dailies are handed to the server', async () => {
  expect(await (await start('cave="..\n#."')).held()).toMatchObject({ cave: ['..', '#.'], sly: false });
  expect(await (await start('daily="2026-12-01"')).held()).toMatchObject({
    cave: dailyCave('2026-12-01').cave,
    sly: true,
  });
});

test("a lost request, a lost reply, a busy server and a stranger's reply lose no dig and double none", async () => {
  const { page, held } = await start('sly');
  const answer = (reply) => (route) => route.fulfill({ ...reply, headers: { 'access-control-allow-origin': '*' } });
  const faults = [
    (route) => route.abort(),
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    (route) => route.continue(),
    answer({ status: 429 }),
    answer({ status: 408 }),
    (route) => route.continue(),
    answer({ json: { hello: 'world' } }),
  ];
  await page.route('**/digs', (route) => (faults.shift() ?? (() => route.continue()))(route));
  await type(page, '!R!R!R!');
  await showsDigs(page, 4);
  expect(faults).toEqual([]);
  expect((await held()).digs).toMatchObject([0, 1, 2, 3].map((x) => ({ x, y: 0 })));
  expect(await heard(page, 'error')).toEqual([]);
});

test('a dig made while the server is down arrives after its restart', async () => {
  const { page, held } = await start('sly');
  await server.stop();
  await type(page, '!');
  await expect.poll(() => status(page)).toMatch(/^Waiting for the server.*Keep this page open/);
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

test.each([
  ['an unfinished game', { digs: [{ x: 4, y: 0 }], hints: 0 }],
  ['a first result', { digs: [], hints: 0, first: { digs: [{ x: 0, y: 0, distance: 0 }], hints: 1 } }],
])('%s that is restored while the server is out of reach is there once it is back', async (_, progress) => {
  const { page } = await start('width="1" height="1"');
  await page.context().setOffline(true);
  await assign(page, { width: 9, sly: true });
  await expect.poll(() => heard(page, 'error')).toMatchObject([{ code: 'unavailable' }]);
  await assign(page, { progress });
  await page.context().setOffline(false);
  await click(page, 'Try again');
  await expect.poll(() => heard(page, 'load')).toHaveLength(2);
  expect(await property(page, 'progress')).toMatchObject(progress);
});
