// The site in short and narrow windows.
import { dailyMaze, formatMazeCode, formatMoves, solveMaze } from '@gridquest/core/maze';
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { click, frames, part, type } from '../testing/pages.ts';
import { daysAfter } from './src/today/days.ts';
import { expectText, useSite } from './testing/site.ts';

const site = useSite();
/** As long as a date gets. */
const TODAY = '2027-09-29';
const BEST = formatMoves(solveMaze(dailyMaze(TODAY)).path);

function open(path: string, width: number, height: number): Promise<Page> {
  return site.open(path, { viewport: { width, height }, before: (page) => page.clock.setFixedTime(TODAY) });
}

async function isInView(...parts: Locator[]): Promise<boolean> {
  const boxes = await Promise.all(parts.map((each) => each.boundingBox()));
  return boxes.every(({ y, height }) => y >= 0 && y + height <= parts[0].page().viewportSize().height + 1);
}

function expectNoOverflow(page: Page) {
  const overflow = ({ scrollWidth, scrollHeight }) => [scrollWidth - innerWidth, scrollHeight - innerHeight];
  return expect.poll(() => page.locator('html').evaluate(overflow)).toEqual([0, 0]);
}

test('on a small laptop the maze is above the fold, with its buttons and then its result', async () => {
  const page = await open('', 1366, 657);
  const maze = page.locator('gridquest-maze');
  const button = (name: string) => maze.getByRole('button', { name });
  expect(await isInView(part(maze, 'board'), button('Undo'))).toBe(true);
  expect((await page.locator('#date').boundingBox()).height).toBeLessThan(25);
  await part(maze, 'board').focus();
  await type(page, BEST);
  await expect.poll(() => isInView(part(maze, 'board'), part(maze, 'result'), button('Copy result'))).toBe(true);
});

test.each([
  ['', 844, 340],
  ['', 568, 280],
  ['playground.html#game=maze&mode=play&seed=1', 667, 331],
])('on a phone on its side, a board of "%s" and its buttons fit %i × %i', async (path, width, height) => {
  const page = await open(path, width, height);
  await page.locator('canvas').first().waitFor();
  for (const puzzle of await page.locator('gridquest-maze, gridquest-hunt').all()) {
    await part(puzzle, 'board').waitFor();
    await puzzle.evaluate((element) => element.scrollIntoView());
    await frames(page);
    const parts = [part(puzzle, 'stats'), part(puzzle, 'board'), puzzle.getByRole('button', { name: 'Hint' })];
    expect(await isInView(...parts)).toBe(true);
  }
});

test('at 320 px a year’s record keeps its figures apart, and the date keeps to one line', async () => {
  const page = await open('', 320, 568);
  const result = { score: 1, par: 1, hints: 0 };
  const save = JSON.stringify({ version: 2, code: formatMazeCode(dailyMaze(TODAY)), progress: { moves: '' }, result });
  const keys = Array.from({ length: 365 }, (_, at) => `gridquest:daily:maze:${daysAfter(TODAY, -1 - at)}`);
  await page.evaluate(
    (all) => void Object.assign(localStorage, all),
    Object.fromEntries(keys.map((key) => [key, save])),
  );
  await page.reload();
  await expectText(page.locator('#streak')).toBe('365');
  const cramped = await page
    .locator('.figures dd, #date')
    .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth || each.clientHeight > 35).length);
  expect(cramped).toBe(0);
});

// An iframe is narrower than the screen by its page's margins and its own border.
test.each([286, 318, 342, 358])('an iframe %i px wide holds a win, practice and backtracking', async (width) => {
  const page = await open('frame.html#game=maze&daily=', width, 578);
  await part(page, 'board').focus();
  await type(page, BEST);
  await part(page, 'result').waitFor();
  await expectNoOverflow(page);
  await click(page, 'Play again');
  await part(page, 'practice').waitFor();
  await expectNoOverflow(page);

  await page.setViewportSize({ width, height: 718 });
  await page.evaluate(() => (location.hash = 'game=maze&daily=&mode=solve&algorithm=backtracking'));
  await part(page, 'pruning').waitFor();
  await expectNoOverflow(page);
});
