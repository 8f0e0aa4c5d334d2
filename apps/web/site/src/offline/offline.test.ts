import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { startServer } from '@gridquest/api/local';
import { dailyMaze, formatMaze, formatMoves, solveMaze } from '@gridquest/core/maze';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { click, part, type } from '../../../testing/pages.ts';
import { PAGES } from '../../build/pages.mjs';
import { BUILT, expectPuzzle, expectText, serveSite, useSite } from '../../testing/site.ts';

const site = useSite();
const TODAY = '2027-03-01';
const BEST = formatMoves(solveMaze(dailyMaze(TODAY)).path);
const WORKER = 'gridquest-offline.js';
const built = (name: string) => readFileSync(new URL(name, BUILT), 'utf8');
const RELEASE = /name="release" content="(\w+)"/.exec(built('index.html'))[1];

const releaseOf = (page: Page) => page.locator('meta[name=release]').getAttribute('content');
const comeBack = (page: Page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
const expectMoves = (page: Page, moves: string) =>
  expectPuzzle(page, 'progress', 'gridquest-maze').toMatchObject({ moves });

/** A first visit, which lasts until the device has its copy. */
async function install(url: string): Promise<Page> {
  const page = await site.open(url, { serviceWorkers: 'allow', before: (tab) => tab.clock.setFixedTime(TODAY) });
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).active.state))
    .toBe('activated');
  return page;
}

/** A host of this test's own, in a folder, to which it can upload some files of a later release. */
async function host() {
  const { url, routes, close } = await serveSite();
  const folder = new URL(url).pathname;
  let closing: Promise<void>;
  const stop = () => (closing ??= close());
  onTestFinished(stop);
  const put = (name: string, body: string | undefined) => (routes[folder + name] = body);
  const upload = (release: string, names = [WORKER, ...Object.keys(PAGES)]) => {
    for (const name of names) put(name, built(name).replaceAll(RELEASE, release));
  };
  return { url, put, upload, stop };
}

async function walk(page: Page, moves: string): Promise<void> {
  await part(page.locator('gridquest-maze'), 'board').focus();
  await type(page, moves);
}

test('after one visit, any day is played and kept with the host gone, and the other pages open', async () => {
  const { url, stop } = await host();
  const page = await install(url);
  await stop();
  await page.clock.setFixedTime('2027-04-09');
  await page.goto(`${url}?from=a-friend`);
  const maze = dailyMaze('2027-04-09');
  await expectPuzzle(page, 'text', 'gridquest-maze').toBe(formatMaze(maze));
  await walk(page, formatMoves(solveMaze(maze).path));
  await click(page.locator('gridquest-hunt'), 'Hint');
  await expectText(page.locator('#hunt-result')).toBe('Started');
  await page.reload();
  await expectText(page.locator('#streak')).toBe('1');
  expect(await page.locator('#notice').textContent()).toBe('');
  for (const name of ['Playground', 'Map', 'Embed', 'Crowd']) {
    await page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name }).click();
    await page.locator('canvas').first().waitFor();
  }
});

test('Chromium finds nothing against installing it from a folder', async () => {
  const { url } = await host();
  const page = await install(url);
  const session = await page.context().newCDPSession(page);
  const { errors, manifest } = await session.send('Page.getAppManifest');
  expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], url, url]);
  for (const icon of manifest.icons) expect((await fetch(icon.url)).status).toBe(200);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // Every test's browser profile is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

test('a new release takes an untouched page at once, and a game only when the player has been away', async () => {
  const { url, upload } = await host();
  const playing = await install(url);
  await walk(playing, BEST.slice(0, 2));
  upload('second');
  const fresh = await playing.context().newPage();
  await fresh.goto(url, { waitUntil: 'commit' });
  await expect.poll(() => releaseOf(fresh)).toBe('second');
  await walk(playing, BEST[2]);
  expect(await releaseOf(playing)).toBe(RELEASE);
  await comeBack(playing);
  await expect.poll(() => releaseOf(playing)).toBe('second');
  await expectMoves(playing, BEST.slice(0, 3));

  // A tab that is never reloaded looks for itself.
  await fresh.close();
  upload('third');
  await comeBack(playing);
  await expect.poll(() => releaseOf(playing)).toBe('third');
});

test('a game that storage has refused is not reloaded away', async () => {
  const { url, upload } = await host();
  const page = await install(url);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full.', 'QuotaExceededError');
    };
    window.announced = new Promise((heard) => (new BroadcastChannel(location.href).onmessage = () => heard()));
  });
  await walk(page, BEST[0]);
  upload('second');
  await comeBack(page);
  await page.evaluate(() => window.announced);
  await comeBack(page);
  await walk(page, BEST[1]);
  await expectMoves(page, BEST.slice(0, 2));
});

test('a half-uploaded release is refused, and taken once it is whole', async () => {
  const { url, upload } = await host();
  const page = await install(url);
  upload('second', [WORKER]);
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((settled) => (installing.onstatechange = () => settled(installing.state)));
  });
  expect(outcome).toBe('redundant');
  upload('second');
  await page.reload({ waitUntil: 'commit' });
  await expect.poll(() => releaseOf(page)).toBe('second');
});

test('a site that is taken down lets go of its folder', async () => {
  const { url, put } = await host();
  const page = await install(url);
  site.allowMissing(url + WORKER);
  put(WORKER, undefined);
  put('', '<title>Something else</title>');
  await comeBack(page);
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  await page.reload();
  expect(await page.title()).toBe('Something else');
});

test('a page that embeds a puzzle installs nothing, and gets nothing from a player’s copy', async () => {
  const { url, put } = await host();
  const embeds = '<script type="module" src="gridquest.js"></script><gridquest-maze daily></gridquest-maze>';
  put('blog.html', `${embeds}<iframe src="frame.html#game=hunt&daily="></iframe><iframe src="./"></iframe>`);
  const blog = await site.open(`${url}blog.html`, { serviceWorkers: 'allow' });
  for (const frame of blog.frames()) await frame.locator('canvas').first().waitFor();
  expect(await blog.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);

  const page = await install(url);
  const cached = [];
  page.on('response', (response) => response.fromServiceWorker() && cached.push(response.url()));
  put('blog.html', `${embeds}<iframe src="frame.html#game=hunt&daily="></iframe>`);
  await page.goto(`${url}blog.html`);
  // These are named by their content, so a copy cannot differ.
  expect(cached.filter((each) => !/assets\/|icon/.test(each))).toEqual([]);
});

test('behind the Worker, which redirects pages, the site works offline and the API is never cached', async () => {
  const server = await startServer({ siteDirectory: fileURLToPath(BUILT) });
  let stopping: Promise<unknown>;
  const stop = () => (stopping ??= server.stop());
  onTestFinished(stop);
  const page = await install(server.url);
  await page.reload();
  const answers = () =>
    page.evaluate(
      (paths) =>
        Promise.all(
          paths.map((path) =>
            fetch(path, { cache: 'no-store' }).then(
              ({ ok }) => ok,
              () => false,
            ),
          ),
        ),
      ['healthz', `v1/daily/2026-01-01/maze`, 'reference', 'openapi.json'],
    );
  expect(await answers()).toEqual([true, true, true, true]);
  await stop();
  expect(await answers()).toEqual([false, false, false, false]);
  for (const path of ['playground', 'playground.html', '']) {
    await page.goto(`${server.url}/${path}`);
    await page.locator('canvas').first().waitFor();
  }
});

test('the copy that every player downloads stays small', () => {
  const { files } = JSON.parse(/{.*}/.exec(built(WORKER))[0]);
  const bytes = files.reduce((sum, { url }) => sum + gzipSync(readFileSync(new URL(url, BUILT))).length, 0);
  expect(bytes).toBeLessThan(400_000);
});
