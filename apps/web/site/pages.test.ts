import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { startServer } from '@gridquest/api/local';
import { createServer } from 'vite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { axeViolations } from '../testing/axe.mjs';
import { MODULE, PHONE, part } from '../testing/pages.ts';
import { BUILT, choose, expectPuzzle, expectText, useSite } from './testing/site.ts';

const site = useSite();
const PAGES = ['index', 'playground', 'map', 'embed', 'crowd', 'phaser', 'frame'];

describe.each([
  ['desktop', 'light', {}],
  ['phone', 'dark', PHONE],
])('on a %s in the %s theme', (_, colorScheme, device) => {
  test.each(PAGES)('the %s page passes axe, fits the screen and stays in its folder', async (name) => {
    const requests: string[] = [];
    const before = (page) => page.on('request', (request) => requests.push(request.url()));
    const page = await site.open(`${name}.html`, { ...device, colorScheme, reducedMotion: 'reduce', before });
    await page.locator('canvas').first().waitFor();
    expect(await axeViolations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);

    const links = await page.locator('a[href]').evaluateAll((all) => all.map((link) => link.href));
    const folder = new URL('.', page.url()).href;
    expect([...requests, ...links].filter((url) => !url.startsWith(folder))).toEqual([]);
    for (const link of new Set(links)) expect((await fetch(link)).status, link).toBe(200);
  });
});

test.each(['playground', 'embed'])('the %s page passes axe with a hunt too', async (name) => {
  const page = await site.open(`${name}.html`, PHONE);
  await choose(page, 'Hunt');
  await page.locator('gridquest-hunt canvas').waitFor();
  expect(await axeViolations(page)).toEqual([]);
});

test('the Worker serves the site beside the API, and lets other sites load the module', async () => {
  const server = await startServer({ siteDirectory: fileURLToPath(BUILT) });
  onTestFinished(() => server.stop());
  expect(await (await fetch(`${server.url}/gridquest.js`)).text()).toBe(readFileSync(MODULE, 'utf8'));

  const home = await site.open(server.url);
  await home.getByRole('link', { name: 'API reference' }).click();
  await expect.poll(() => home.title()).toMatch(/^Gridquest API/);

  // Cloudflare redirects `embed.html` to `embed`, which must keep the fragment and the relative links.
  const page = await site.open(`${server.url}/playground.html#game=hunt&width=4&sly=`);
  await page.getByRole('link', { name: 'Embed it' }).click();
  await expectPuzzle(page, 'shareCode').toMatch(/^h1/);
  const tag = await page.locator('#snippet').inputValue();
  await choose(page, 'Iframe');
  const other = await site.openElsewhere(tag + (await page.locator('#snippet').inputValue()));
  for (const scope of [other, other.frameLocator('iframe')]) await expectText(part(scope, 'stats')).toContain('Sly');
});

test('the development server shows the pages on loopback', async () => {
  const root = fileURLToPath(new URL('.', import.meta.url));
  const server = await (await createServer({ root, logLevel: 'error', server: { port: 0, watch: null } })).listen();
  onTestFinished(() => server.close());
  expect(server.httpServer.address().address).toBe('127.0.0.1');
  const page = await site.open(server.resolvedUrls.local[0]);
  await page.locator('gridquest-hunt canvas').waitFor();
  await page.getByRole('link', { name: 'Crowd', exact: true }).click();
  await expectText(page.locator('#count')).toBe('90');
});
