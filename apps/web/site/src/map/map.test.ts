import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { cuts, Pathfinder } from '@gridquest/core';
import { fieldOfView, smooth } from '@gridquest/core/sight';
import { readMap, solveMap } from '@gridquest/formats';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { click, colourAt, dragFingers, dragMouse, frames, PHONE, part, type } from '../../../testing/pages.ts';
import { file, pick } from '../../testing/files.ts';
import { dropOn, expectCost, middleOf, raiseFlag, STRIP, untilKept } from '../../testing/map-page.ts';
import { choose, expectText, useSite } from '../../testing/site.ts';
import { costText } from './report.ts';
import { SAMPLES } from './samples/samples.ts';

const site = useSite();
const TACTICS = fileURLToPath(new URL('../../../../../examples/tactics.tmj', import.meta.url));

async function openStrip(options = {}): Promise<Page> {
  const page = await site.open('map.html', options);
  await dropOn(page, STRIP);
  await expectCost(page, 11.5);
  return page;
}

async function saved(page: Page): Promise<ReturnType<typeof readMap>> {
  const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'Save JSON')]);
  return readMap(readFileSync(await download.path()));
}

test('every sample has a route, and the page gives the library’s cost for it', async () => {
  const page = await site.open('map.html');
  for (const [id, { make, settings }] of SAMPLES) {
    const { grid, start, ends } = make();
    const finder = new Pathfinder(grid, { diagonals: settings.diagonals, size: settings.size });
    const { status, cost, path } = finder.find(start, ends);
    expect(status, id).toBe('found');
    await page.locator('#source').selectOption(id);
    await expectCost(page, costText(cost));
    const outcome = await page.textContent('#outcome');
    if (settings.smooth) expect(outcome).toContain(`Smoothed: ${costText(smooth(finder, path).cost)},`);
    if (settings.range) expect(outcome).toContain(`${finder.reach(start, settings.range).cells.length} cells in range`);
    expect(await page.textContent('#time')).toMatch(/^[\d.]+ [µm]s$/);
  }
});

test('the unit’s size and diagonals change the route, survive a reload, and preparing changes no cost', async () => {
  const { grid, start, ends } = SAMPLES.get('ruins').make();
  const { cost } = new Pathfinder(grid).find(start, ends);
  const page = await site.open('map.html#sample=ruins');
  await page.getByLabel('Size').selectOption('1');
  await page.getByLabel('Diagonals').selectOption('never');
  await expectCost(page, costText(cost));
  await page.reload();
  await expectCost(page, costText(cost));
  await click(page, 'Prepare for faster queries');
  await expectText(page.locator('#code')).toContain('prepare(finder)');
  await expectCost(page, costText(cost));
});

test('the playground sends a level here with its true costs, and Back returns to the maze', async () => {
  const page = await site.open('playground.html');
  await part(page, 'board').waitFor();
  await pick(page, 'Open', TACTICS);
  await page.waitForURL(/map\.html/);
  await expectCost(page, 36);
  await page.reload();
  await expectCost(page, 36);
  await page.goBack();
  await part(page, 'board').waitFor();

  const stranger = await site.open('map.html#file=tactics.tmj');
  await expectText(stranger.locator('#error')).toMatch(/tactics\.tmj, which is not kept/);
});

test('the mouse drags an end and paints, and edits survive a reload, a download, Reset and Undo', async () => {
  const page = await openStrip();
  await raiseFlag(page);
  await expectCost(page, 9);
  await page.getByLabel('Other cost').fill('0.25');
  const [[left, top], [right]] = [await middleOf(page, 'start'), await middleOf(page, 'goal')];
  await dragMouse(page, [(2 * left + right) / 3, top], [right, top]);
  await expectCost(page, 0.75);

  expect(solveMap(await saved(page)).cost).toBe(0.75);
  await untilKept(page);
  await page.reload();
  await expectCost(page, 0.75);
  await click(page, 'Reset');
  await expectCost(page, 11.5);
  await click(page, 'Undo');
  await expectCost(page, 0.75);
});

test('the keyboard alone moves the ends and paints, and each result is spoken', async () => {
  const page = await openStrip();
  const spoken = page.locator('#spoken');
  await page.locator('#goal').press('ArrowUp');
  await expectText(spoken).toBe('x 3, y 0: cost 4. The cheapest route costs 9.');
  await choose(page, 'Paint');
  await page.locator('#board').focus();
  await type(page, 'RR');
  await page.keyboard.press('Shift+ArrowDown');
  await expectText(spoken).toBe('x 2, y 1: wall. No route: the goal is cut off.');
  await type(page, 'zs');
  await expectCost(page, 6.5);
});

test('a finger drags an end and scrolls the page, and paints at once with Paint', async () => {
  const page = await openStrip(PHONE);
  const [[left, top], [right, bottom]] = [await middleOf(page, 'start'), await middleOf(page, 'goal')];
  await dragFingers(page, [
    [right, bottom],
    [right, top],
  ]);
  await expectCost(page, 9);
  await page.getByRole('radio', { name: 'Paint' }).dispatchEvent('click');
  await frames(page);
  const middle = (left + right) / 2 + 20;
  const upwards = [
    [middle, bottom],
    [middle, top],
  ];
  await dragFingers(page, upwards);
  await expectCost(page, '–');

  await page.getByRole('radio', { name: 'Move and scroll' }).dispatchEvent('click');
  await frames(page);
  const before = await page.evaluate(() => scrollY);
  await dragFingers(page, upwards);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
});

test('a finger pans a zoomed map as far as its edge, and then scrolls the page', async () => {
  const page = await site.open('map.html', PHONE);
  await expectText(page.locator('#code')).toContain('found');
  for (let times = 0; times < 2; times++) await page.locator('#zoom-in').dispatchEvent('click');
  await frames(page);
  const [x, y] = await middleOf(page, 'view');
  const [, heroBefore] = await middleOf(page, 'start');
  const upwards = [
    [x, y + 90],
    [x, y - 90],
  ];
  await dragFingers(page, upwards);
  expect((await middleOf(page, 'start'))[1]).toBeLessThan(heroBefore);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await dragFingers(page, upwards);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test('with Paint on, an end is dragged and never walled in, and the saved file can be solved', async () => {
  const page = await openStrip();
  await choose(page, 'Paint');
  await raiseFlag(page);
  await expectCost(page, 9);
  const [[left, top], [right]] = [await middleOf(page, 'start'), await middleOf(page, 'goal')];
  const below = top + (right - left) / 3;
  await dragMouse(page, [right, below], [right, top]);
  await dragMouse(page, [left, below], [left, top]);
  await page.locator('#goal').press('ArrowDown');
  await expectText(page.locator('#spoken')).toBe('x 3, y 0: cost 4. The cheapest route costs 9.');
  const map = await saved(page);
  expect(map.grid.toRows()[1]).toEqual([Infinity, 9, 9, Infinity]);
  expect(solveMap(map).cost).toBe(9);
});

test('Z and Y undo and redo a dragged end and a stroke, wherever the focus is', async () => {
  const page = await openStrip();
  await raiseFlag(page);
  await choose(page, 'Paint');
  const [[left, top], [right]] = [await middleOf(page, 'start'), await middleOf(page, 'goal')];
  await page.mouse.click((2 * left + right) / 3, top);
  await expectCost(page, 33.5);
  await page.getByLabel('Smooth the route').focus();
  for (const [key, cost] of [
    ['z', 9],
    ['Control+z', 11.5],
    ['y', 9],
    ['Control+Shift+Z', 33.5],
    ['z', 9],
  ]) {
    await page.keyboard.press(key);
    await expectCost(page, cost);
  }
  await click(page, 'Redo');
  await expectCost(page, 33.5);
  await untilKept(page);
  await page.reload();
  await expectCost(page, 33.5);
});

test('any one of several goals moves, by drag, tap or key, and the others stay', async () => {
  const page = await site.open('map.html');
  await dropOn(page, file('two.txt', 'S . E . E\n. . . . .\n. . . . .'));
  await expectCost(page, 1);
  const [[left, top], [middle]] = [await middleOf(page, 'start'), await middleOf(page, 'goal')];
  const at = (x: number, y: number) => [left + (x * (middle - left)) / 2, top + (y * (middle - left)) / 2];
  await dragMouse(page, at(4, 0), at(4, 1));
  await page.mouse.click(...at(4, 2));
  for (const _ of [1, 2]) await page.locator('#goal').press('ArrowDown');
  await expectCost(page, 3);
  expect((await saved(page)).ends).toEqual([
    { x: 2, y: 2 },
    { x: 4, y: 2 },
  ]);
});

test('a large unit says where it has no room, and leaves the map’s ends alone', async () => {
  const page = await openStrip();
  await page.getByLabel('Size').selectOption('2');
  await expectText(page.locator('#outcome')).toContain('too large for the goal');
  await page.reload();
  await expectText(page.locator('#code')).toContain('to = { x: 2, y: 0 }');
  expect((await saved(page)).ends).toEqual([{ x: 3, y: 1 }]);
  await page.getByLabel('Size').selectOption('1');
  await expectCost(page, 11.5);
});

test('a cost that no cell can have is refused as it is typed, and paints nothing', async () => {
  const page = await openStrip();
  for (const text of ['-2', '0', '1e300']) {
    await page.getByLabel('Other cost').fill(text);
    await expectText(page.locator('#cost-error')).toMatch(/above 0/);
    await page.locator('#board').click();
    await page.getByLabel('Other cost').fill('');
    await expectText(page.locator('#cost-error')).toBe('');
  }
  expect(await page.locator('#undo').isDisabled()).toBe(true);
});

test('the view and the cuts are the library’s, are drawn, follow an edit and survive a reload', async () => {
  const text = 'S . # . .\n. . . . .\n. . # . E';
  const { grid, start, ends } = readMap(text);
  const finder = new Pathfinder(grid);
  const counts = () =>
    `${fieldOfView(finder, start, 3).cells.length} cells in view. ${cuts(finder, start, ends).length} cuts.`;
  const page = await site.open('map.html');
  await dropOn(page, file('gap.txt', text));
  await expectCost(page, 5);
  await page.getByLabel('Radius of the view').fill('3');
  await page.getByLabel('Show cuts').check();
  await expectText(page.locator('#outcome')).toContain(counts());
  await page.reload();
  await expectText(page.locator('#outcome')).toContain(counts());

  await choose(page, 'Paint');
  await page.locator('#view').scrollIntoViewIfNeeded();
  const [[left, top], [right]] = [await middleOf(page, 'start'), await middleOf(page, 'goal')];
  const at = (x: number, y: number) => [left + (x * (right - left)) / 4, top + (y * (right - left)) / 4];
  const red = async (x: number, y: number) => Number.parseInt(await colourAt(page, at(x - 0.3, y + 0.3)), 10);
  expect(await colourAt(page, at(2, 1))).toBe('255,201,60');
  expect(await red(4, 0)).toBeLessThan((await red(0, 2)) - 50);
  await page.mouse.click(...at(1, 0));
  grid.setCost({ x: 1, y: 0 }, Infinity);
  await expectText(page.locator('#outcome')).toContain(counts());

  await page.getByLabel('Size').selectOption('2');
  await expectText(page.locator('#code')).toContain('size: 2');
  expect(await page.getByLabel('Show cuts').isDisabled()).toBe(true);
});
