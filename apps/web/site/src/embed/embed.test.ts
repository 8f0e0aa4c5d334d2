import { formatMazeCode, parseMaze } from '@gridquest/core/maze';
import type { FrameLocator, Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { CLASSIC, click, frames, PHONE, part, stats } from '../../../testing/pages.ts';
import { choose, clipboard, expectPuzzle, expectText, stored, useSite } from '../../testing/site.ts';

const site = useSite();
const MARKUP = '"\'></gridquest-maze></iframe><b id="escaped">&amp;';

async function copySnippet(page: Page): Promise<string> {
  await click(page, 'Copy snippet');
  await expectText(page.locator('#copied')).toBe('Copied.');
  return clipboard(page);
}

describe.each(['Tag', 'Iframe'])('%s', (kind) => {
  const inside = (page: Page): Page | FrameLocator => (kind === 'Tag' ? page : page.frameLocator('iframe'));

  async function build(source: string, game = 'Maze'): Promise<Page> {
    const page = await site.open('embed.html');
    await choose(page, kind);
    await choose(page, game);
    await page.getByRole('combobox', { name: 'Puzzle' }).selectOption(source);
    return page;
  }

  test('a teacher’s own maze is previewed, and is won on another site that minifies it', async () => {
    const page = await build('text');
    await page.getByLabel('Maze text').fill('S R .\n# . E');
    await choose(page, 'Dark');
    await expect.poll(() => stats(inside(page))).toMatchObject({ Par: '11' });

    const snippet = await copySnippet(page);
    expect(snippet.includes('<script')).toBe(kind === 'Tag');
    const minified = snippet.replace(/\s+/g, ' ');
    const course = inside(await site.openElsewhere(minified));
    for (const key of ['ArrowRight', 'ArrowDown', 'ArrowRight']) await part(course, 'board').press(key);
    await expectText(part(course, 'result')).toContain('Right on par');
    expect(await course.locator('gridquest-maze').getAttribute('theme')).toBe('dark');
  });

  test.each([
    ['Maze', 'seed'],
    ['Maze', 'daily'],
    ['Hunt', 'seed'],
    ['Hunt', 'daily'],
    ['Hunt', 'text'],
  ])('a %s from %s is the same elsewhere as in the preview', async (game, source) => {
    const page = await build(source, game);
    if (game === 'Hunt' && source !== 'daily') await page.getByLabel('Sly treasure').check();
    if (source === 'daily') await page.clock.setFixedTime('2027-03-01T12:00:00Z');
    await choose(page, 'Light');
    await expectPuzzle(inside(page), 'shareCode').toMatch(game === 'Maze' ? /^m1/ : /^h1/);
    const code = await inside(page)
      .locator('[theme=light]')
      .evaluate((element) => element.shareCode);
    const before = (other: Page) => other.clock.setFixedTime('2027-03-01T12:00:00Z');
    await expectPuzzle(inside(await site.openElsewhere(await copySnippet(page), { before })), 'shareCode').toBe(code);
  });

  test('a snippet that would show an error says so, and cannot be copied until it is mended', async () => {
    const page = await build('text');
    const copy = page.getByRole('button', { name: 'Copy snippet' });
    await page.getByLabel('Maze text').fill('S . .\n. ? .\n. . E');
    await expectText(page.locator('#error')).toMatch(/^This snippet would not work.*"\?"/s);
    expect(await copy.isDisabled()).toBe(true);
    await page.getByLabel('Maze text').fill('S # .\n# . E');
    await expectText(page.locator('#error')).toContain('nobody could win');
    expect(await copy.isDisabled()).toBe(true);
    await page.getByLabel('Maze text').fill('S . E');
    await copySnippet(page);
    expect(await page.locator('#error').textContent()).toBe('');
  });

  test('the preview of a finished daily, from the daily page’s own link, offers only practice', async () => {
    const page = await build('code', 'Hunt');
    const { key, value } = stored('site-progress-v2.json')[3];
    await page.evaluate((item) => localStorage.setItem(...item), [key, value]);
    await page.getByLabel('Share link or code').fill('https://example.invalid/#2026-12-01');
    expect(await copySnippet(page)).toMatch(/hunt.*daily="?2026-12-01/);
    await click(inside(page), 'Play again');
    expect(await part(inside(page), 'practice').getByRole('textbox').inputValue()).toContain('3 digs');
    expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ [key]: value });
  });

  test('a seed and a maze that look like markup stay text', async () => {
    const page = await build('seed');
    await page.getByRole('textbox', { name: 'Seed' }).fill(MARKUP);
    await expectPuzzle(inside(page), 'seed').toBe(MARKUP);
    const seeded = await copySnippet(page);
    await page.getByRole('combobox', { name: 'Puzzle' }).selectOption('text');
    await page.getByLabel('Maze text').fill(`S . .\n${MARKUP}\n. . E`);
    await part(inside(page), 'error').waitFor();

    for (const snippet of [seeded, await page.locator('#snippet').inputValue()]) {
      const other = await site.openElsewhere(snippet);
      const element = inside(other).locator('gridquest-maze');
      await part(element, 'frame').waitFor();
      expect(await element.evaluate((maze) => maze.seed ?? maze.maze ?? maze.textContent)).toContain(MARKUP);
      for (const scope of [other, inside(other), page]) expect(await scope.locator('#escaped').count()).toBe(0);
    }
  });
});

test('a pasted share link chooses its game, and an empty field is no random puzzle', async () => {
  const code = formatMazeCode(parseMaze(CLASSIC));
  const page = await site.open('embed.html');
  await choose(page, 'Hunt');
  await page.getByRole('combobox', { name: 'Puzzle' }).selectOption('code');
  await expectText(page.locator('#error')).toMatch(/^Paste a share link/);
  await page.getByLabel('Share link or code').fill(` https://example.invalid/playground.html#game=maze&code=${code} `);
  await expectPuzzle(page, 'shareCode', 'gridquest-maze').toBe(code);
  await choose(page, 'Watch');
  await page.getByRole('combobox', { name: 'Search' }).selectOption('Dijkstra');
  expect(await copySnippet(page)).toContain(`<gridquest-maze mode="solve" algorithm="dijkstra" code="${code}">`);
});

test('a typed maze and every choice survive a reload, even after arriving by a link', async () => {
  const page = await site.open('embed.html#game=hunt&daily=');
  await page.getByRole('combobox', { name: 'Puzzle' }).selectOption('seed');
  await page.getByLabel('In a cave').uncheck();
  await choose(page, 'Maze');
  await page.getByRole('combobox', { name: 'Puzzle' }).selectOption('text');
  await page.getByLabel('Maze text').fill('S R\nD E');
  const snippet = await copySnippet(page);
  await page.reload();
  expect(await copySnippet(page)).toBe(snippet);
  expect(await page.getByLabel('In a cave').isChecked()).toBe(false);
});

test('every kept link can be pasted, and gives its own puzzle', async () => {
  const page = await site.open('embed.html');
  await page.getByRole('combobox', { name: 'Puzzle' }).selectOption('code');
  for (const { link, game, code } of stored('site-links-v1.json')) {
    await page.getByLabel('Share link or code').fill(`https://example.invalid/${link}`);
    await copySnippet(page);
    await expectPuzzle(page, 'shareCode', `gridquest-${game}`).toBe(code);
  }
  await page.getByLabel('Share link or code').fill('frame.html#game=hunt&amp;daily=&amp;theme=dark');
  expect(await copySnippet(page)).toContain('<gridquest-hunt daily theme="dark">');
  for (const broken of ['frame.html#game=maze&code=', 'https://example.invalid/playground.html', '#game=maze']) {
    await page.getByLabel('Share link or code').fill(broken);
    await expectText(page.locator('#error')).toMatch(/cut short|names no puzzle/);
  }
});

test('the iframe keeps its height under a theme’s `height: auto`, and its border stays on a narrow page', async () => {
  const page = await site.open('embed.html');
  await choose(page, 'Iframe');
  const theme = '<style>body { margin: 0 } iframe { height: auto !important }</style>';
  const blog = await site.openElsewhere(theme + (await copySnippet(page)), { viewport: PHONE.viewport });
  expect(await blog.locator('iframe').boundingBox()).toMatchObject({ width: PHONE.viewport.width, height: 580 });
});

test('in a phone’s iframe the board stays still from the first tap of a dig to the next dig', async () => {
  const viewport = { width: 390, height: 580 };
  const page = await site.open('frame.html#game=hunt&width=10&height=14&sly=', { ...PHONE, viewport });
  await expect.poll(() => stats(page)).toMatchObject({ Par: expect.stringMatching(/\d/) });
  await frames(page);
  const board = part(page, 'board');
  const before = await board.boundingBox();
  for (const digs of ['0', '1']) {
    await board.tap({ position: { x: before.width * 0.6, y: before.height * 0.4 } });
    await expect.poll(() => stats(page)).toMatchObject({ Digs: digs });
    await frames(page);
    expect(await board.boundingBox()).toEqual(before);
  }
});

describe.each([
  ['desktop', {}],
  ['phone', { viewport: PHONE.viewport }],
])('on a %s', (_, options) => {
  test.each(['Play', 'Watch', 'Edit', 'Hunt'])(
    'the iframe for %s needs no scroll bar, even sandboxed',
    async (choice) => {
      const page = await site.open('embed.html');
      await page.getByRole('combobox', { name: 'Puzzle' }).selectOption('daily');
      await choose(page, choice);
      await choose(page, 'Iframe');
      const snippet = (await copySnippet(page)).replace('<iframe', '<iframe sandbox="allow-scripts"');
      const frame = (await site.openElsewhere(snippet, options)).frameLocator('iframe');
      await part(frame, 'board').waitFor();
      const overflow = () =>
        frame.locator('html').evaluate((root) => [root.scrollWidth - innerWidth, root.scrollHeight - innerHeight]);
      await expect.poll(overflow).toEqual([0, 0]);
      expect((await part(frame, 'board').boundingBox()).height).toBeGreaterThan(240);
    },
  );
});
