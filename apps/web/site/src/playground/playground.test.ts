import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { formatMazeCode, parseMaze, parseMazeCode } from '@gridquest/core/maze';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { axeViolations } from '../../../testing/axe.mjs';
import { CASES, CLASSIC, click, part, property, stats, type } from '../../../testing/pages.ts';
import { choose, clipboard, expectPuzzle, expectText, useSite } from '../../testing/site.ts';

const site = useSite();
const CODE = formatMazeCode(parseMaze(CLASSIC));
const EDITING = `playground.html#game=maze&mode=edit&code=${formatMazeCode(parseMaze('S....\n.....\n....E'))}`;

const sample = (name: string) => fileURLToPath(new URL(`maps/${name}`, CASES));
const file = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const expectCost = (page: Page, cost: number) => expect.poll(() => stats(page)).toMatchObject({ Cost: `${cost}` });

async function pick(page: Page, button: string, files: unknown): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click(page, button)]);
  await chooser.setFiles(files);
}

/** Paints a stone, and gives the maze's code afterwards. */
async function edit(page: Page): Promise<unknown> {
  await part(page, 'board').focus();
  const before = await property(page, 'shareCode');
  await type(page, 'DR!');
  await expectPuzzle(page, 'shareCode').not.toBe(before);
  return property(page, 'shareCode');
}

test('a copied link gives a stranger the edited maze, in the same mode', async () => {
  const page = await site.open(EDITING);
  const edited = await edit(page);
  await choose(page, 'Solve');
  await click(page, 'Copy link');
  await expectText(page.locator('#shared')).toMatch(/^Copied/);

  const stranger = await site.open(await clipboard(page));
  await expectPuzzle(stranger, 'shareCode').toBe(edited);
  await part(stranger, 'comparison').waitFor();
  expect(await stranger.getByRole('radio', { name: 'Solve' }).isChecked()).toBe(true);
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
  await click(page, 'Make a maze');
  await expect.poll(() => page.locator('#link').inputValue()).toMatch(/code=m1/);
});

test('the map readers are downloaded with the first file, by either button', async () => {
  const requests: string[] = [];
  const page = await site.open(EDITING, { before: (it) => it.on('request', (each) => requests.push(each.url())) });
  await expectCost(page, 5);
  expect(requests.join()).not.toContain('read-maze');

  await pick(page, 'Open', sample('pacman.lay'));
  await expectCost(page, 7);
  expect(requests.join()).toContain('read-maze');
  await pick(page, 'Open a map file', sample('utf16.txt'));
  await expectPuzzle(page, 'shareCode').toBe(formatMazeCode(parseMaze(readFileSync(sample('utf16.txt')))));
});

test('an ambiguous file loses nothing, and the option that its message names is there to fill in', async () => {
  const page = await site.open(EDITING);
  const edited = await edit(page);
  await pick(page, 'Open a map file', sample('zeros-and-ones.csv'));
  await expectText(page.locator('#notice')).toContain('--wall');
  expect(await property(page, 'shareCode')).toBe(edited);
  expect(await axeViolations(page)).toEqual([]);

  await page.getByLabel('--wall', { exact: true }).fill('1');
  await click(page, 'Read it again');
  await expectText(page.locator('#notice')).toContain('the cheapest route costs 5');

  // That option would be refused for maze text.
  await pick(page, 'Open a map file', sample('classic-tabs.txt'));
  await expectCost(page, 20);
});

test('a Tiled map opens together with its tileset, and asks for one that is missing', async () => {
  const layers = [{ type: 'tilelayer', name: 'Ground', width: 3, height: 2, data: [1, 2, 1, 1, 1, 1] }];
  const tilesets = [{ firstgid: 1, source: '../sets/walls.tsj' }];
  const size = { width: 3, height: 2, tilewidth: 8, tileheight: 8 };
  const map = file('level.tmj', JSON.stringify({ ...size, orientation: 'orthogonal', layers, tilesets }));
  const tiles = [{ id: 1, properties: [{ name: 'collides', type: 'bool', value: true }] }];
  const page = await site.open(EDITING);
  await pick(page, 'Open a map file', map);
  await expectText(page.locator('#notice')).toMatch(/walls\.tsj.*together with the map/);
  await pick(page, 'Open a map file', [file('walls.tsj', JSON.stringify({ name: 'walls', tilecount: 2, tiles })), map]);
  await expectPuzzle(page, 'text').toMatch(/^S # \.\n\. \. E/);
});

test('a file’s text stays text, and a large file is refused', async () => {
  const page = await site.open(EDITING);
  await pick(page, 'Open a map file', file('a.csv', '1,2,3\n4,<b>5</b>,6\n7,8,9'));
  await expectText(page.locator('#notice')).toContain('<b>');
  expect(await page.locator('#notice *').count()).toBe(0);
  await pick(page, 'Open a map file', file('huge.txt', '.'.repeat(8_000_001)));
  await expectText(page.locator('#notice')).toContain('8 MB');
});
