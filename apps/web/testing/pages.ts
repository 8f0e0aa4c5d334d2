// Opens pages that load the built module, and acts on their boards as a person would.
import { readFileSync } from 'node:fs';
import { launchChromium, serve } from '@gridquest/testing';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { Tabs } from './tabs.ts';

export const MODULE = new URL('../dist/gridquest.js', import.meta.url);
export const CASES = new URL('../../../fixtures/cases/', import.meta.url);
export const CLASSIC = readFileSync(new URL('maps/classic-spaces.txt', CASES), 'utf8');
export const CLASSIC_BEST = 'RDDDDDRRDRRD';
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

interface OpenOptions extends BrowserContextOptions {
  files?: Record<string, string | Uint8Array | URL>;
  headers?: Record<string, string>;
  script?: string;
}

/** Runs in the page: keeps every event of ours, every breach of its policy, and the text in each canvas's last frame. */
function record() {
  Object.assign(window, { heard: [], breaches: [] });
  for (const type of ['load', 'change', 'win', 'error']) {
    addEventListener(`gridquest-${type}`, ({ detail }) => window.heard.push({ type, detail }));
  }
  addEventListener('securitypolicyviolation', (event) => window.breaches.push(event.violatedDirective));
  const { fillText, restore } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    this.writing = [...(this.writing ?? []), text];
    fillText.call(this, text, x, y);
  };
  CanvasRenderingContext2D.prototype.restore = function () {
    this.canvas.written = this.writing ?? [];
    this.writing = [];
    restore.call(this);
  };
}

/** Gives a test file one browser. Any uncaught error in a page fails the test that opened it. */
export function usePages(): (body: string, options?: OpenOptions) => Promise<Page> {
  let browser: Browser;
  let tabs: Tabs;
  const closers: (() => Promise<void>)[] = [];
  const crashes: Error[] = [];
  beforeAll(async () => {
    // The boards need no GPU, and a machine without one is slow to imitate it.
    browser = await launchChromium(['--disable-gpu', '--disable-software-rasterizer']);
    tabs = new Tabs(browser, (page) => page.on('pageerror', (error) => crashes.push(error)).addInitScript(record));
  });
  afterEach(async ({ task }) => {
    await tabs.takeBack(task.result?.state !== 'fail');
    for (const close of closers.splice(0).reverse()) await close();
    expect(crashes.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());
  return async (body, { files, headers, script = '/gridquest.js', ...options } = {}) => {
    const head = `<title>Test</title><meta name="viewport" content="width=device-width"><script type="module" src="${script}"></script>`;
    const html = `<!doctype html><html lang="en">${head}<main><h1>Test</h1>${body}</main>`;
    const server = await serve({ '/': html, '/gridquest.js': MODULE, ...files }, headers);
    closers.push(server.close);
    const page = await tabs.open(server.url, options);
    await page.waitForFunction(() => {
      const elements = [...document.querySelectorAll('gridquest-maze, gridquest-hunt')];
      return elements.every((element) => element.shadowRoot?.querySelector('[part=board], [part=error]'));
    });
    await frames(page);
    return page;
  };
}

/** Waits until what is due has been drawn. */
export function frames(page: Page): Promise<unknown> {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

export function part(scope: Page | Locator, name: string): Locator {
  return scope.locator(`[part=${name}]`);
}

export function click(scope: Page | Locator, name: string): Promise<void> {
  return scope.getByRole('button', { name, exact: true }).click();
}

/** The details of the events of one type so far. */
export function heard(page: Page, type: string): Promise<Record<string, unknown>[]> {
  return page.evaluate(
    (wanted) => window.heard.filter((each) => each.type === wanted).map((each) => each.detail),
    type,
  );
}

export function stats(scope: Page | Locator): Promise<Record<string, string>> {
  return part(scope, 'stats').evaluate((list) =>
    Object.fromEntries([...list.children].map((pair) => [...pair.children].map((cell) => cell.textContent))),
  );
}

export function status(scope: Page | Locator): Promise<string> {
  return part(scope, 'status').innerText();
}

export function spoken(scope: Page | Locator): Promise<string | null> {
  return scope.locator('[aria-live]').textContent();
}

/** The text in a board's last frame, in the order drawn. */
export function written(scope: Page | Locator): Promise<string[]> {
  return scope.locator('canvas').evaluate((canvas) => canvas.written);
}

export function property(page: Page, name: string): Promise<unknown> {
  return page.locator('gridquest-maze, gridquest-hunt').evaluate((element, key) => element[key], name);
}

export function assign(page: Page, values: object): Promise<void> {
  return page
    .locator('gridquest-maze, gridquest-hunt')
    .evaluate((element, all) => void Object.assign(element, all), values);
}

/** Presses a key for each character: U, D, L and R are arrows, and ! is Enter. */
export async function type(page: Page, keys: string): Promise<void> {
  const names = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight', '!': 'Enter' };
  for (const key of keys) await page.keyboard.press(names[key] ?? key);
}

/** Where on the screen the middle of a square is, counted from the top left of a board that is not zoomed. */
export function middleOf(page: Page, x: number, y: number): Promise<[number, number]> {
  return part(page, 'board').evaluate(
    (board, square) => {
      const box = board.getBoundingClientRect();
      const gutter = board.getRootNode().host.localName === 'gridquest-hunt' ? 22 : 0;
      const [columns, rows] = ['--columns', '--rows'].map((name) => Number(board.style.getPropertyValue(name)));
      const side = Math.floor(Math.min((box.width - gutter) / columns, (box.height - gutter) / rows, 72));
      return [
        box.x + (box.width + gutter) / 2 + (square.x + 0.5 - columns / 2) * side,
        box.y + (box.height - gutter) / 2 + (square.y + 0.5 - rows / 2) * side,
      ];
    },
    { x, y },
  );
}

/** The colour painted at a place on the screen, as `r,g,b`. */
export function colourAt(page: Page, place: [number, number]): Promise<string> {
  return page.locator('canvas').evaluate((canvas, [x, y]) => {
    const box = canvas.getBoundingClientRect();
    const { data } = canvas.getContext('2d').getImageData(x - box.x, y - box.y, 1, 1);
    return data.slice(0, 3).join();
  }, place);
}

export function picture(page: Page): Promise<string> {
  return page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
}

export async function dragMouse(page: Page, ...places: [number, number][]): Promise<void> {
  await page.mouse.move(...places[0]);
  await page.mouse.down();
  for (const place of places.slice(1)) await page.mouse.move(...place);
  await page.mouse.up();
}

/** Drags real touches, which the browser may take for scrolling. Each finger is where it lands and where it lifts. */
export async function dragFingers(page: Page, ...fingers: [from: number[], to: number[]][]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= 6; step++) {
    const touchPoints = fingers.map(([from, to], id) => ({
      id,
      x: from[0] + ((to[0] - from[0]) * step) / 6,
      y: from[1] + ((to[1] - from[1]) * step) / 6,
    }));
    await session.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await frames(page);
}
