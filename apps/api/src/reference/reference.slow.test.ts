import { launchChromium } from '@gridquest/testing';
import { Validator } from '@seriousme/openapi-schema-validator';
import axe from 'axe-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { eventually, useApi } from '../testing/api.ts';

const api = useApi();
const openApi = async () => (await fetch(`${api.url}/openapi.json`)).json();

describe('the OpenAPI document', () => {
  test('is valid OpenAPI 3.1', async () => {
    const validator = new Validator();
    expect(await validator.validate(await openApi())).toEqual({ valid: true });
    expect(validator.version).toBe('3.1');
  });

  test('is as committed', async () => {
    await expect(`${JSON.stringify(await openApi(), null, 2)}\n`).toMatchFileSnapshot('__snapshots__/openapi.json');
  });
});

describe('the reference page', () => {
  let browser: Awaited<ReturnType<typeof launchChromium>>;
  beforeAll(async () => {
    browser = await launchChromium();
  }, 600_000);
  afterAll(() => browser?.close());

  test('is the home page where there is no site, loads only from the server, and every example on it works', async () => {
    const page = await browser.newPage();
    const origins = new Set<string>();
    const complaints: string[] = [];
    page.on('request', (request) => origins.add(new URL(request.url()).origin));
    page.on('console', (message) => complaints.push(message.text()));
    page.on('pageerror', (error) => complaints.push(error.message));
    await page.goto(api.url);

    const forms = await page.locator('form').all();
    expect(forms).toHaveLength(Object.keys((await openApi()).paths).length);
    for (const form of forms) {
      await form.locator('button').click();
      await eventually(() => form.locator('output').textContent()).toMatch(/^\d/);
      expect(await form.locator('output').textContent()).toMatch(/^20[01]\n/);
    }
    const targets = await page.$$eval('a[href^="#"]', (links) =>
      links.filter((link) => !document.querySelector(link.hash)),
    );
    expect([[...origins], complaints, targets]).toEqual([[api.url], [], []]);
  });

  test('explains maze text and points with an example that gives the answer it states', async () => {
    const page = await browser.newPage();
    await page.goto(`${api.url}/reference`);
    const symbols = await page.locator('#maze-text ~ table').first().locator('tbody th').allTextContents();
    expect(symbols.sort()).toEqual([...'#.DERS']);
    const [maze, exchange] = await page.locator('pre').allTextContents();
    const [request, , reply] = exchange.split('\n');
    expect(request).toMatch(/from=\d,\d&to=\d,\d/);
    expect((await api.post(request.replace('POST ', ''), maze)).body).toEqual(JSON.parse(reply));
  });

  test('shows a reply as text', async () => {
    const page = await browser.newPage();
    await page.goto(`${api.url}/reference`);
    await page.locator('#solve textarea').fill('{ "<img src=x>": 1 }');
    await page.locator('#solve button').click();
    await eventually(() => page.locator('#solve output').textContent()).toMatch(/^422\n.*<img src=x>/s);
  });

  test.each([
    ['light', 1280],
    ['dark', 360],
  ] as const)('is accessible and fits, in %s colours at %i pixels', async (colorScheme, width) => {
    const page = await browser.newPage({ colorScheme, viewport: { width, height: 800 } });
    await page.goto(`${api.url}/reference`);
    await page.evaluate(axe.source);
    const audit = `axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations.map(({ id }) => id))`;
    expect(await page.evaluate(audit)).toEqual([]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(width);
  });

  test('a page from another origin can play a hunt and read a problem', async () => {
    const page = await browser.newPage();
    await page.goto(`${api.url.replace('127.0.0.1', 'localhost')}/healthz`);
    const seen = await page.evaluate(async (url) => {
      const post = (path: string, body: object) =>
        fetch(url + path, {
          method: 'POST',
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify(body),
        });
      const digs = `${(await post('/v1/hunts', { height: 1, width: 1 })).headers.get('location')}/digs`;
      return [await (await post(digs, { x: 5, y: 0 })).json(), await (await post(digs, { x: 0, y: 0 })).json()];
    }, api.url);
    expect(seen).toMatchObject([{ code: 'off-grid' }, { found: true }]);
  });
});
