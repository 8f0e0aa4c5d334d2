// Serves the built site from a folder of a server, as a static host would, and opens its pages.
import { readdirSync, readFileSync } from 'node:fs';
import { launchChromium, serve } from '@gridquest/testing';
import type { Browser, BrowserContextOptions, FrameLocator, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';

export const BUILT = new URL('../../dist/site/', import.meta.url);
const BASE = '/some/course/';

/** What a server answers, by path. A test may change it. */
type Routes = Parameters<typeof serve>[0];

interface OpenOptions extends BrowserContextOptions {
  /** Runs before the page loads. */
  before?: (page: Page) => unknown;
}

interface Site {
  /** Opens a path within the site, or a whole URL, as a new visitor. */
  open(path: string, options?: OpenOptions): Promise<Page>;
  /** Opens some HTML as a page of another origin. */
  openElsewhere(body: string, options?: OpenOptions): Promise<Page>;
  /** Lets this test ask for a file that is not there. */
  allowMissing(url: string): void;
}

/** `url` is the site's folder, with its closing slash. */
export async function serveSite(): Promise<{ url: string; routes: Routes; close(): Promise<void> }> {
  const files = readdirSync(BUILT, { recursive: true }).filter((file) => file.includes('.'));
  const routes = Object.fromEntries(files.map((file) => [BASE + file, new URL(file, BUILT)]));
  routes[BASE] = routes[`${BASE}index.html`];
  const server = await serve(routes, { 'access-control-allow-origin': '*' });
  return { ...server, routes, url: server.url + BASE };
}

/** Gives a test file one browser. An uncaught error, a breach of the pages' policy or a missing file fails the test. */
export function useSite(): Site {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof serve>>;
  const closers: (() => Promise<void>)[] = [];
  const faults: string[] = [];
  const allowed: string[] = [];

  beforeAll(async () => {
    server = await serveSite();
    browser = await launchChromium();
  });
  afterEach(async () => {
    for (const close of closers.splice(0).reverse()) await close();
    const expected = allowed.splice(0);
    expect(faults.splice(0).filter((fault) => !expected.includes(fault))).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  async function open(path: string, { before, ...options }: OpenOptions = {}): Promise<Page> {
    const context = await browser.newContext({
      permissions: ['clipboard-read', 'clipboard-write'],
      serviceWorkers: 'block',
      ...options,
    });
    closers.push(() => context.close());
    context.on('weberror', (error) => faults.push(`${error.error()}`));
    context.on('console', (line) => /Content Security Policy/i.test(line.text()) && faults.push(line.text()));
    context.on('response', (response) => response.status() >= 400 && faults.push(`No ${response.url()}`));
    const page = await context.newPage();
    await before?.(page);
    await page.goto(new URL(path, server.url).href);
    return page;
  }

  async function openElsewhere(body: string, options?: OpenOptions): Promise<Page> {
    const other = await serve({ '/': `<!doctype html><title>Elsewhere</title>${body}` });
    closers.push(other.close);
    return open(other.url, options);
  }

  return { open, openElsewhere, allowMissing: (url) => void allowed.push(`No ${url}`) };
}

export function clipboard(page: Page): Promise<string> {
  return page.evaluate(() => navigator.clipboard.readText());
}

export function choose(page: Page, name: string): Promise<void> {
  return page.getByRole('radio', { name, exact: true }).check();
}

/** A file of `fixtures/stored`, which holds what earlier releases wrote and is never edited. */
export function stored(name: string): Record<string, string>[] {
  return JSON.parse(readFileSync(new URL(`../../../../fixtures/stored/${name}`, import.meta.url), 'utf8'));
}

/** Polls a property of the puzzle within a page or a frame. */
export function expectPuzzle(scope: Page | FrameLocator, name: string, tags = 'gridquest-maze, gridquest-hunt') {
  return expect.poll(() => scope.locator(tags).evaluate((element, key) => element[key], name));
}

export function expectText(locator: Locator) {
  return expect.poll(() => locator.textContent());
}
