import { parseMaze, traceMaze } from '@gridquest/core/maze';
import { expect, test } from 'vitest';
import {
  assign,
  CLASSIC,
  click,
  heard,
  part,
  property,
  spoken,
  stats,
  status,
  type,
  usePages,
  written,
} from '../../testing/pages.ts';

const open = usePages();
const DETOUR = 'S D E\n. R .\n. . .';
const watch = async (text: string, attributes = '') => {
  const page = await open(`<gridquest-maze mode="solve" ${attributes}>${text}</gridquest-maze>`);
  await expect.poll(() => part(page, 'comparison').innerText()).not.toContain('…');
  return page;
};
const stepOf = async (page) => Number(await page.getByRole('slider').inputValue());

test('the searches are compared, and breadth-first shows that fewest steps is not cheapest', async () => {
  const page = await watch(DETOUR);
  const explored = (algorithm) => traceMaze(parseMaze(DETOUR), algorithm).advance(Infinity).explored;
  const rows = (await page.locator('tbody tr').allInnerTexts()).map((row) => row.trim().split(/\s+/).join(' '));
  expect(rows).toEqual([
    `A* 5 6 ${explored('astar')}`,
    `Dijkstra 5 6 ${explored('dijkstra')}`,
    `Breadth-first 75 2 ${explored('breadth-first')}`,
    `Recursive 5 6 ${explored('recursive')}`,
    `Backtracking 5 6 ${explored('backtracking')}`,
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
  const page = await watch('S . # E<br>');
  await page.getByRole('slider').press('End');
  expect(await status(page)).toBe('No route reaches the end.');
});

test('breadth-first is not blamed for its few steps where a cheapest route is as short', async () => {
  const page = await watch('S .\nD E', 'algorithm="breadth-first"');
  await page.getByRole('slider').press('End');
  expect(await status(page)).toBe(
    'Breadth-first: 2 steps, cost 75. It ignores costs: another route of as few steps costs 1.',
  );
});

test('backtracking shows its stack, its best cost and its calls, and clears marks on the way out', async () => {
  const page = await watch('S D E\n. R .', 'algorithm="backtracking"');
  const stack = () => part(page, 'stack').getByRole('listitem').allInnerTexts();
  await page.getByRole('slider').fill('5');
  expect(await stack()).toEqual(['(0, 2) 86', '(0, 1) 86', '(1, 1) 11', '(1, 0) 1', '(0, 0) 0']);
  expect(await stats(page)).toEqual({ Calls: '5', Depth: '5', 'Best cost': '86' });
  await page.getByRole('slider').fill('7');
  expect(await stack()).toEqual(['(1, 1) 11', '(1, 0) 1', '(0, 0) 0']);
  await expect.poll(() => written(page)).toEqual(['0', '1', '11']);
  await page.getByRole('slider').press('End');
  expect(await status(page)).toBe('Backtracking: 4 steps, cost 12.');
});

test('without pruning an open board runs into the limit, and with it the search ends', async () => {
  const page = await watch(`S.....\n${'......\n'.repeat(4)}.....E`, 'algorithm="backtracking"');
  await expect.poll(() => part(page, 'pruning').innerText()).not.toContain('…');
  expect(await part(page, 'pruning').innerText()).toMatch(/None\s+gave up\s+100,000\+\s+By route\s+9\s/);
  await page.getByRole('slider').press('End');
  await page.getByRole('radio', { name: 'None' }).check();
  expect(await status(page)).toMatch(/^Stopped at the limit of 100,000 calls. Best so far: \d+, maybe not/);
});

test('the whole call stack can be scrolled, and pruning is an attribute that follows the pick', async () => {
  const page = await open(
    `<gridquest-maze mode="solve" algorithm="backtracking" pruning="none">S${'.'.repeat(38)}E</gridquest-maze>`,
  );
  expect(await page.getByRole('radio', { name: 'None' }).isChecked()).toBe(true);
  await page.getByRole('radio', { name: 'By square' }).check();
  expect([await property(page, 'algorithm'), await property(page, 'pruning')]).toEqual(['backtracking', 'best-square']);

  await page.getByRole('slider').fill('30');
  const stack = page.getByRole('list', { name: 'Open calls' });
  expect(await stack.getByRole('listitem').last().textContent()).toBe('(0, 0) 0');
  await stack.press('ArrowRight');
  await expect.poll(() => stack.evaluate((list) => list.scrollLeft)).toBeGreaterThan(0);

  await assign(page, { pruning: 'some' });
  expect(await part(page, 'error').innerText()).toContain('none, best-route, best-square');
});
