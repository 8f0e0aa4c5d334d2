import { mkdtempSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { formatMazeCode, parseMaze, parseMazeCode } from '@gridquest/core/maze';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { axeViolations } from '../../../testing/axe.mjs';
import { CASES, CLASSIC, click, PHONE, part, property, stats, type } from '../../../testing/pages.ts';
import { drop, file, pick } from '../../testing/files.ts';
import { choose, clipboard, expectPuzzle, expectText, useSite } from '../../testing/site.ts';

const site = useSite();
const CODE = formatMazeCode(parseMaze(CLASSIC));
const EDITING = `playground.html#game=maze&mode=edit&code=${formatMazeCode(parseMaze('S....\n.....\n....E'))}`;

const sample = (name: string) => fileURLToPath(new URL(`maps/${name}`, CASES));
const expectCost = (page: Page, cost: number) => expect.poll(() => stats(page)).toMatchObject({ Cost: `${cost}` });

/** Paints a stone, and gives the maze's code afterwards. */
async function edit(page: Page): Promise<unknown> {
  await part(page, 'board').focus();
  const before = await property(page, 'shareCode');
  await type(page, 'DR!');
  await expectPuzzle(page, 'shareCode').not.toBe(before);
  return property(page, 'shareCode');
}

test('a copied link gives a stranger the edited maze, in the same mode, search and theme', async () => {
  const page = await site.open(`${EDITING}&theme=dark`);
  const edited = await edit(page);
  await choose(page, 'Solve');
  await choose(page, 'Dijkstra');
  await click(page, 'Copy link');
  await expectText(page.locator('#shared')).toMatch(/^Copied/);

  const stranger = await site.open(await clipboard(page));
  await expectPuzzle(stranger, 'shareCode').toBe(edited);
  await part(stranger, 'comparison').waitFor();
  for (const name of ['Solve', 'Dijkstra']) expect(await stranger.getByRole('radio', { name }).isChecked()).toBe(true);
  expect(await stranger.locator('gridquest-maze').getAttribute('theme')).toBe('dark');
});

test('edits survive a reload, a new maze and a visit to the hunt', async () => {
  const page = await site.open(EDITING);
  const edited = await edit(page);
  await expect.poll(() => page.url()).toContain(edited);
  await page.reload();
  await expectPuzzle(page, 'shareCode').toBe(edited);

  await page.locator('#new-maze').getByLabel('Width').fill('9');
  await click(page, 'Make a maze');
  await expect.poll(() => page.url()).not.toContain(edited);
  expect(parseMazeCode(page.url().split('=').at(-1)).maze).toMatchObject({ width: 9, height: 15 });
  await page.goBack();
  await expectPuzzle(page, 'shareCode').toBe(edited);

  await choose(page, 'Hunt');
  await expectPuzzle(page, 'shareCode').toMatch(/^h1/);
  await choose(page, 'Maze');
  await expectPuzzle(page, 'shareCode').toBe(edited);
  await expectPuzzle(page, 'mode').toBe('edit');
});

test('Undo still reaches an edit after a visit to the hunt, and after Back from a new maze', async () => {
  const page = await site.open(EDITING);
  await expectCost(page, 5);
  const before = await property(page, 'shareCode');
  const edited = await edit(page);
  await choose(page, 'Hunt');
  await expectPuzzle(page, 'shareCode').toMatch(/^h1/);
  await choose(page, 'Maze');
  await click(page, 'Undo');
  await expectPuzzle(page, 'shareCode').toBe(before);
  await click(page, 'Make a maze');
  await expectPuzzle(page, 'shareCode').not.toBe(before);
  await page.goBack();
  await expectPuzzle(page, 'shareCode').toBe(before);
  await click(page, 'Redo');
  await expectPuzzle(page, 'shareCode').toBe(edited);
});

test('on a phone the lesson’s board comes into view, and its pruning survives a reload and an embed', async () => {
  const page = await site.open('playground.html', PHONE);
  await page.getByRole('link', { name: 'watch backtracking' }).click();
  await part(page, 'stack').waitFor();
  const { y, height } = await part(page, 'board').boundingBox();
  expect([y >= 0, y + height <= PHONE.viewport.height]).toEqual([true, true]);

  await choose(page, 'By square');
  await page.reload();
  expect(await page.getByRole('radio', { name: 'By square' }).isChecked()).toBe(true);
  await page.getByRole('link', { name: 'Embed it' }).click();
  await expect.poll(() => page.locator('#snippet').inputValue()).toContain('pruning="best-square"');
});

test('an edit that reaches the address only after a slow reload has begun is kept', async () => {
  const page = await site.open(EDITING);
  await expectCost(page, 5);
  const begunAt = page.url();
  const edited = await edit(page);
  await expect.poll(() => page.url()).toContain(edited);
  await page.evaluate((url) => history.replaceState(history.state, '', url), begunAt);
  await page.reload();
  await expectPuzzle(page, 'shareCode').toBe(edited);
});

test('an edit or a dig made in the moment before a reload is kept', async () => {
  // With timers stopped, the address cannot catch up by itself.
  const reloadAfter = async (page: Page, keys: string, name: string) => {
    await part(page, 'board').focus();
    const before = await property(page, name);
    await page.evaluate(() => {
      const wait = setTimeout;
      window.setTimeout = (act, delay) => wait(act, delay > 100 ? 1e6 : delay);
    });
    await type(page, keys);
    await expectPuzzle(page, name).not.toEqual(before);
    const after = await property(page, name);
    for (const _ of ['from the session', 'from the address']) {
      await page.reload();
      await part(page, 'board').waitFor();
      await expectPuzzle(page, name).toEqual(after);
    }
  };
  await reloadAfter(await site.open(EDITING), 'DR!', 'shareCode');
  const hunt = await site.open('playground.html#game=hunt&width=9&sly=');
  await reloadAfter(hunt, 'U!', 'progress');
  await choose(hunt, 'Maze');
  await choose(hunt, 'Hunt');
  await expect.poll(() => stats(hunt)).toMatchObject({ Digs: '1' });
});

test('a new hunt is shared whole, and can be handed to the embed page', async () => {
  const page = await site.open('playground.html');
  await choose(page, 'Hunt');
  await page.getByLabel('Sly treasure').check();
  await click(page, 'Make a hunt');
  await expect.poll(() => stats(page)).toMatchObject({ Treasure: 'Sly' });
  const code = await property(page, 'shareCode');
  await expectPuzzle(await site.open(await page.locator('#link').inputValue()), 'shareCode').toBe(code);

  await page.getByRole('link', { name: 'Embed it' }).click();
  await expect.poll(() => page.locator('#snippet').inputValue()).toContain(`<gridquest-hunt code="${code}">`);
});

test('a link’s moves are replayed, and a link that was cut says so and offers nothing to share', async () => {
  const page = await site.open(`playground.html#${formatMazeCode(parseMaze(CLASSIC), 'RD')}`);
  await expectPuzzle(page, 'progress').toMatchObject({ moves: 'RD' });

  await page.goto(new URL(`#code=${CODE.slice(0, -3)}`, page.url()).href);
  await expectText(part(page, 'error')).toMatch(/code/);
  expect(await page.getByRole('button', { name: 'Copy link' }).isDisabled()).toBe(true);
  await page.goto(new URL('#game=maze&mode=edit&code=', page.url()).href);
  await expectText(page.locator('#error')).toMatch(/cut short/);
  expect(await page.locator('gridquest-maze').count()).toBe(0);
  await click(page, 'Make a maze');
  await expect.poll(() => page.locator('#link').inputValue()).toMatch(/code=m1/);
});

test('the map readers are downloaded with the first file, by either button', async () => {
  const requests: string[] = [];
  const page = await site.open(EDITING, { before: (it) => it.on('request', (each) => requests.push(each.url())) });
  await expectCost(page, 5);
  expect(requests.join()).not.toContain('readers');

  await pick(page, 'Open', sample('pacman.lay'));
  await expectCost(page, 7);
  expect(requests.join()).toContain('readers');
  await pick(page, 'Open a map file', sample('utf16.txt'));
  await expectPuzzle(page, 'shareCode').toBe(formatMazeCode(parseMaze(readFileSync(sample('utf16.txt')))));
});

test('an ambiguous file loses nothing, and the option that its message names is there to choose', async () => {
  const page = await site.open(EDITING);
  const edited = await edit(page);
  await pick(page, 'Open a map file', sample('zeros-and-ones.csv'));
  await expectText(page.locator('#file-error')).toContain('--wall');
  expect(await property(page, 'shareCode')).toBe(edited);
  expect(await axeViolations(page)).toEqual([]);

  await click(page, 'Use --wall 1');
  await expectText(page.locator('#notice')).toContain('the cheapest route costs 5');

  // That option would be refused for maze text.
  await pick(page, 'Open a map file', sample('classic-tabs.txt'));
  await expectCost(page, 20);
});

test('a file that changed on disk is read as it was, with a note, and keeps its options when opened again', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'gridquest-site-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'plan.csv');
  writeFileSync(path, '0,1\n0,0\n');
  utimesSync(path, 1000, 1000);
  const page = await site.open(EDITING);
  await pick(page, 'Open a map file', path);
  await expectText(page.locator('#file-error')).toContain('--wall');
  writeFileSync(path, '0,0,0\n1,1,0\n');
  await click(page, 'Use --wall 1');
  await expectText(page.locator('#notice')).toMatch(/^plan\.csv has changed.*Open the file again/);
  await expectPuzzle(page, 'text').toMatch(/^S #\n\. E/);
  await pick(page, 'Open a map file', path);
  await expectPuzzle(page, 'text').toMatch(/^S \. \.\n# # E/);
});

test('notes go when their maze does, errors with Cancel, and Undo takes back a dropped file', async () => {
  const page = await site.open(EDITING);
  const before = await edit(page);
  await drop(part(page, 'board'), file('a.csv', '1,10\n75,1'));
  await expectText(page.locator('#notice')).toContain('the end is free');
  await click(page, 'Undo');
  await expectPuzzle(page, 'shareCode').toBe(before);
  expect(await page.locator('#notice').textContent()).toBe('');

  await drop(page.locator('h1'), file('b.csv', '1,2,3\n4,?,6\n7,8,9'));
  await expectText(page.locator('#file-error')).toContain('?');
  await click(page, 'Cancel');
  await expectText(page.locator('#file-error')).toBe('');
});

test('a file’s text stays text, and a large file is refused', async () => {
  const page = await site.open(EDITING);
  await pick(page, 'Open a map file', file('a.csv', '1,2,3\n4,<b>5</b>,6\n7,8,9'));
  await expectText(page.locator('#file-error')).toContain('<b>');
  expect(await page.locator('#file-error b').count()).toBe(0);
  await pick(page, 'Open a map file', file('huge.txt', '.'.repeat(8_000_001)));
  await expectText(page.locator('#file-error')).toContain('8 MB');
});
