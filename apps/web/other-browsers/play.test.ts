// Plays each game once, and one offline, in the two engines that the other tests leave out.
import { dailyCave, dig, solveHunt, startHunt } from '@gridquest/core/hunt';
import { dailyMaze, formatMoves, solveMaze } from '@gridquest/core/maze';
import { openFirefox, openWebKit, type Tab } from '@gridquest/testing/other-browsers';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { IS_KEPT } from '../site/testing/map-page.ts';
import { serveSite } from '../site/testing/site.ts';

const DAY = '2026-12-01';
const ARROWS = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };

const element = (game: string) => `document.querySelector('gridquest-${game}')`;
const part = (game: string, name: string) => `${element(game)}?.shadowRoot?.querySelector('[part=${name}]')`;
const textOf = (id: string) => `document.getElementById('${id}').textContent`;

describe.each([
  ['Firefox', openFirefox, /Firefox\//],
  ['WebKit', openWebKit, /Version\/.*Safari\//],
])('in %s', (_, open, userAgent) => {
  let tab: Tab;
  let site: Awaited<ReturnType<typeof serveSite>>;
  const expectInPage = (expression: string) => expect.poll(() => tab.evaluate(expression));

  async function walk(moves: string): Promise<void> {
    for (const move of moves) await tab.press(ARROWS[move]);
  }

  async function focusBoard(game: string): Promise<void> {
    await expectInPage(`Boolean(${part(game, 'board')})`).toBe(true);
    await tab.evaluate(`${part(game, 'board')}.focus()`);
  }

  /** Clicks a share of the way across and down an element. */
  async function clickOn(target: string, across = 0.5, down = 0.5): Promise<void> {
    await tab.evaluate(`${target}.scrollIntoView({ block: 'center' })`);
    const box = await tab.evaluate(`JSON.stringify(${target}.getBoundingClientRect())`);
    const { x, y, width, height } = JSON.parse(box as string);
    await tab.click(x + width * across, y + height * down);
  }

  /** How many colours a canvas holds, which is 1 if nothing was drawn. */
  const coloursOf = (canvas: string) =>
    `((it) => new Set(new Uint32Array(it.getContext('2d').getImageData(0, 0, it.width, it.height).data.buffer)).size)(${canvas})`;

  beforeAll(async () => {
    site = await serveSite();
    tab = await open();
    await tab.open(`${site.url}#${DAY}`);
    expect(await tab.evaluate('navigator.userAgent')).toMatch(userAgent);
  });
  afterAll(() => Promise.all([tab?.close(), site?.close()]));

  test('the day’s maze is drawn, is won by keyboard, and is still won after a reload', async () => {
    const { path, cost } = solveMaze(dailyMaze(DAY));
    await focusBoard('maze');
    await expectInPage(coloursOf(`${part('maze', 'board')}.querySelector('canvas')`)).toBeGreaterThan(20);
    await walk(formatMoves(path));
    await expectInPage(textOf('maze-result')).toBe(`Cost ${cost}, par ${cost}`);
    await tab.reload();
    await expectInPage(`${part('maze', 'result')}?.textContent`).toContain('Right on par');
  });

  test('the day’s cave is won by keyboard, with a reload after each dig', async () => {
    let hunt = startHunt(dailyCave(DAY), { sly: true });
    const { width, height } = hunt.view;
    while (!hunt.view.found) {
      const { x, y } = solveHunt(hunt.view).dig;
      hunt = dig(hunt, { x, y });
      await focusBoard('hunt');
      await walk('L'.repeat(width) + 'D'.repeat(height) + 'R'.repeat(x) + 'U'.repeat(y));
      await tab.press('Enter');
      const digs = `${element('hunt')}.shadowRoot?.querySelector('dd')?.textContent`;
      await expectInPage(digs).toBe(`${hunt.view.digs.length}`);
      await tab.reload();
      await expectInPage(digs).toBe(`${hunt.view.digs.length}`);
    }
    await expectInPage(textOf('hunt-result')).toBe('3 digs, par 3');
  });

  test('a sly hunt is won with the mouse', async () => {
    // A sly treasure on two squares is always under the second dig.
    await tab.open(`${site.url}frame.html#game=hunt&width=2&height=1&sly=`);
    await focusBoard('hunt');
    await clickOn(part('hunt', 'board'), 0.4, 0.4);
    await expectInPage(`${element('hunt')}.progress.digs.length`).toBe(1);
    await clickOn(part('hunt', 'board'), 0.7, 0.4);
    await expectInPage(`${part('hunt', 'result')}?.textContent`).toContain('Right on par');
  });

  test('an edit just before a reload is kept in the playground', async () => {
    await tab.open(`${site.url}playground.html#game=maze&mode=edit&maze=S....%0A.....%0A....E`);
    await focusBoard('maze');
    await walk('D');
    await tab.press('Enter');
    await tab.reload();
    await expectInPage(`${element('maze')}?.text`).toContain('#');
  });

  test('the map page draws its route, and a moved goal is still there after a reload', async () => {
    await tab.open(`${site.url}map.html#sample=hexes`);
    await expectInPage(textOf('code')).toContain("'found'");
    await expectInPage(coloursOf("document.querySelector('canvas')")).toBeGreaterThan(20);
    const before = await tab.evaluate(textOf('code'));
    await clickOn("document.getElementById('board')");
    await expectInPage(textOf('code')).not.toBe(before);
    const after = await tab.evaluate(textOf('code'));
    await expectInPage(IS_KEPT).toBe(true);
    await tab.reload();
    await expectInPage(textOf('code')).toBe(after);
  });

  test('after one visit, another day is played with the host gone', async () => {
    const host = await serveSite();
    try {
      await tab.open(host.url);
      await tab.evaluate('void navigator.serviceWorker.ready.then(({ active }) => (window.worker = active))');
      await expectInPage('window.worker?.state').toBe('activated');
    } finally {
      await host.close();
    }
    const { path, cost } = solveMaze(dailyMaze(DAY));
    await tab.open(`${host.url}index.html#${DAY}`);
    await focusBoard('maze');
    await walk(formatMoves(path));
    await expectInPage(textOf('maze-result')).toBe(`Cost ${cost}, par ${cost}`);
  });
});
