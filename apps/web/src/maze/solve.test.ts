import { parseMaze, traceMaze } from '@gridquest/core/maze';
import { expect, test } from 'vitest';
import { CLASSIC, click, heard, part, spoken, stats, status, type, usePages, written } from '../../testing/pages.ts';

const open = usePages();
const DETOUR = 'S D E\n. R .\n. . .';
const watch = async (text: string, attributes = '') => {
  const page = await open(`<gridquest-maze mode="solve" ${attributes}>${text}</gridquest-maze>`);
  await expect.poll(() => part(page, 'comparison').innerText()).not.toContain('…');
  return page;
};
const stepOf = async (page) => Number(await page.getByRole('slider').inputValue());

test('four searches are compared, and breadth-first shows that fewest steps is not cheapest', async () => {
  const page = await watch(DETOUR);
  const explored = (algorithm) => traceMaze(parseMaze(DETOUR), algorithm).advance(Infinity).explored;
  const rows = (await page.locator('tbody tr').allInnerTexts()).map((row) => row.trim().split(/\s+/).join(' '));
  expect(rows).toEqual([
    `A* 5 6 ${explored('astar')}`,
    `Dijkstra 5 6 ${explored('dijkstra')}`,
    `Breadth-first 75 2 ${explored('breadth-first')}`,
    `Recursive 5 6 ${explored('recursive')}`,
  ]);
  await page.getByRole('slider').press('End');
  await page.getByRole('radio', { name: 'Breadth-first' }).check();
  expect(await status(page)).toBe('Breadth-first: 2 steps, cost 75. Fewest steps is not cheapest: the best costs 5.');
});

test('stepping both ways shows the frontier and each cost so far', async () => {
  const page = await watch(DETOUR, 'algorithm="dijkstra"');
  await click(page, 'Step forward');
  await click(page, 'Step forward');
  await expect.poll(() => written(page)).toEqual(['0', '75', '1', '11', '2']);
  expect(await stats(page)).toEqual({ Explored: '2', Frontier: '3' });
  await click(page, 'Step back');
  await expect.poll(() => written(page)).toEqual(['0', '75', '1']);
  await type(page, '.');
  await part(page, 'board').focus();
  await type(page, 'R');
  expect(await spoken(page)).toBe('dragon, row 0, column 1. frontier, cost 75.');
  await page.getByRole('slider').fill('1');
  expect(await stats(page)).toEqual({ Explored: '1', Frontier: '2' });
});

test('it plays at the chosen speed, pauses, and stops at the end', async () => {
  const page = await watch(CLASSIC, 'algorithm="recursive"');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await click(page, 'Play');
  await page.clock.runFor(560);
  expect(await stepOf(page)).toBe(6);
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('4');
  await page.clock.runFor(160);
  await click(page, 'Pause');
  await page.clock.runFor(1000);
  expect(await stepOf(page)).toBe(14);
  await part(page, 'board').press('Space');
  await page.clock.runFor(2000);
  expect(await status(page)).toBe('Recursive: 12 steps, cost 20.');
  await click(page, 'Play');
  expect(await stepOf(page)).toBe(0);
  expect(await heard(page, 'win')).toEqual([]);
});

test('a sealed maze ends with no route', async () => {
  const page = await watch('S . # E');
  await page.getByRole('slider').press('End');
  expect(await status(page)).toBe('No route reaches the end.');
});
