import { dailyCave } from '@gridquest/core/hunt';
import { dailyMaze, formatMaze, formatMazeCode, formatMoves, solveMaze } from '@gridquest/core/maze';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { click, PHONE, part, stats, type } from '../../../testing/pages.ts';
import { clipboard, expectPuzzle, expectText, stored, useSite } from '../../testing/site.ts';

const site = useSite();
const TODAY = '2027-03-01';
const MAZE = dailyMaze(TODAY);
const BEST = formatMoves(solveMaze(MAZE).path);
const PAR = solveMaze(MAZE).cost;
const WON = {
  version: 2,
  code: formatMazeCode(MAZE),
  progress: { moves: BEST, hints: 0 },
  result: { score: PAR, par: PAR, hints: 0 },
};
const [MAZE_KEY, HUNT_KEY] = ['maze', 'hunt'].map((game) => `gridquest:daily:${game}:${TODAY}`);

const maze = (page: Page) => page.locator('gridquest-maze');
const hunt = (page: Page) => page.locator('gridquest-hunt');
const storage = (page: Page) => page.evaluate(() => ({ ...localStorage }));
const expectProgress = (page: Page, game: string) => expectPuzzle(page, 'progress', `gridquest-${game}`);

const expectRecord = (page: Page) => expect.poll(() => page.locator('.record .figures dd').allTextContents());

/** It is already the next day where this visitor lives. */
function openToday(path = '', script?: () => void): Promise<Page> {
  return site.open(path, {
    timezoneId: 'Pacific/Auckland',
    async before(page) {
      await page.clock.setFixedTime(`${TODAY}T20:00:00Z`);
      if (script) await page.addInitScript(script);
    },
  });
}

async function openWith(items: Record<string, string>, path = ''): Promise<Page> {
  const page = await openToday(path);
  await page.evaluate((all) => void Object.assign(localStorage, all), items);
  await page.reload();
  return page;
}

async function walk(page: Page, moves: string): Promise<void> {
  await part(maze(page), 'board').focus();
  await type(page, moves);
}

test('both of the day’s puzzles survive a reload, won or under way', async () => {
  const page = await openToday();
  await expectPuzzle(page, 'text', 'gridquest-maze').toBe(formatMaze(MAZE));
  await expectText(page.locator('time')).toMatch(/Monday,? 1 March 2027/);
  expect(await storage(page)).toEqual({});

  await walk(page, BEST);
  await click(hunt(page), 'Hint');
  await expectProgress(page, 'hunt').toMatchObject({ hints: 1 });
  await part(hunt(page), 'board').focus();
  await type(page, `${'L'.repeat(11)}${'U'.repeat(11)}${'R'.repeat(dailyCave(TODAY).cave[0].indexOf('.'))}!`);
  await expect.poll(() => stats(hunt(page))).toMatchObject({ Digs: '1', Treasure: 'Sly' });
  const dug = await hunt(page).evaluate((element) => element.progress);

  await page.reload();
  await expectText(part(maze(page), 'result')).toContain('Right on par');
  await expect.poll(() => stats(hunt(page))).toMatchObject({ Digs: '1' });
  await expectProgress(page, 'hunt').toEqual(dug);
  expect(JSON.parse((await storage(page))[MAZE_KEY])).toEqual(WON);
});

const KEPT = ['v1', 'v2', 'v2-actions'].flatMap((version) => stored(`site-progress-${version}.json`));

test.each(KEPT)('a kept save opens: $about', async ({ key, value, shows }) => {
  const [, , game, date] = key.split(':');
  const page = await openWith({ [key]: value }, `#${date}`);
  await expect.poll(() => stats(page.locator(`gridquest-${game}`))).toMatchObject(shows);
  await expectProgress(page, game).toEqual(JSON.parse(value).progress);
  await expectPuzzle(page, 'shareCode', `gridquest-${game}`).toBe(JSON.parse(value).code);
  expect(await page.locator('#notice').textContent()).toBe('');
});

test('version 1 saves count in the record, and a finished one gains its result and loses nothing', async () => {
  const kept = stored('site-progress-v1.json');
  const won = { version: 1, code: formatMazeCode(MAZE), progress: { moves: BEST, hints: 1 } };
  const items = { ...Object.fromEntries(kept.map(({ key, value }) => [key, value])), [MAZE_KEY]: JSON.stringify(won) };
  const page = await openWith(items, '#2026-12-01');
  await expectRecord(page).toEqual(['2', '100%', '1', '1']);
  await page.getByRole('link', { name: '1 December 2026. Maze: Started. Cave: 3 digs, par 3.' }).waitFor();
  const migrated = (value: string, result: object) => JSON.stringify({ ...JSON.parse(value), version: 2, result });
  expect(await storage(page)).toEqual({
    ...items,
    [kept[1].key]: migrated(kept[1].value, { score: 3, par: 3, hints: 0 }),
    [MAZE_KEY]: migrated(items[MAZE_KEY], { score: PAR, par: PAR, hints: 1 }),
  });
});

test('the first result stands through practice and a reload, and the calendar leads back to it', async () => {
  const page = await openToday();
  const back = { U: 'D', D: 'U', L: 'R', R: 'L' }[BEST[0]];
  await expectRecord(page).toEqual(['0', '–', '0', '0']);
  await click(maze(page), 'Hint');
  await expectProgress(page, 'maze').toMatchObject({ hints: 1 });
  await walk(page, BEST[0] + back + BEST);
  await expectRecord(page).toEqual(['1', '0%', '1', '1']);
  const first = await page.locator('#maze-result').textContent();
  expect(first).toMatch(new RegExp(`^Cost \\d+, par ${PAR}, 1 hint$`));

  await walk(page, `r${BEST}`);
  await page.reload();
  await expectText(part(maze(page), 'frame')).toMatch(/practice/i);
  await expectRecord(page).toEqual(['1', '0%', '1', '1']);
  await click(maze(page), 'Copy result');
  await expect.poll(() => clipboard(page)).toContain('1 hint');

  await click(page, 'The month before');
  await page.getByRole('link', { name: /^28 February/ }).click();
  const yesterday = dailyMaze('2027-02-28');
  await expectPuzzle(page, 'text', 'gridquest-maze').toBe(formatMaze(yesterday));
  await walk(page, formatMoves(solveMaze(yesterday).path));
  await expectRecord(page).toEqual(['2', '50%', '2', '2']);
  await page.goBack();
  await expectText(page.locator('#maze-result')).toBe(first);
});

test('a tab that missed another’s win cannot write over it', async () => {
  const page = await openToday();
  await expectProgress(page, 'maze').toMatchObject({ moves: '' });
  const won = JSON.stringify({ ...WON, progress: { moves: BEST, hints: 1 }, result: { ...WON.result, hints: 1 } });
  // A page hears no event for its own writes.
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [MAZE_KEY, won]);
  await walk(page, BEST[0]);
  await expectProgress(page, 'maze').toEqual({ moves: BEST, hints: 1 });
  expect(await storage(page)).toEqual({ [MAZE_KEY]: won });
});

test('on a small phone the whole maze and its buttons are in view', async () => {
  const page = await site.open('', { ...PHONE, viewport: { width: 390, height: 664 } });
  for (const name of ['board', 'status', 'controls']) {
    const { y, height } = await part(maze(page), name).boundingBox();
    expect(y + height, name).toBeLessThanOrEqual(664);
  }
});

test('a restored cave’s result still names its day', async () => {
  const { key, value } = stored('site-progress-v1.json')[1];
  const page = await openWith({ [key]: value }, '#2026-12-01');
  await click(hunt(page), 'Copy result');
  await expect.poll(() => clipboard(page)).toContain('2026-12-01');
});

test('each kind of damage to a save costs that save alone, and only once the player moves', async () => {
  const good = { version: 2, code: formatMazeCode(MAZE), progress: { moves: BEST[0], hints: 0 } };
  const others = { [HUNT_KEY]: stored('site-progress-v1.json')[2].value, 'someone else': 'theirs' };
  const page = await openWith(others);
  const wrong = [
    { version: '1' },
    { code: 'm1cut' },
    { code: 7 },
    { progress: null },
    { progress: { moves: 'U'.repeat(99) } },
  ];
  const damaged = [
    '',
    'null',
    JSON.stringify(good).slice(0, 40),
    ...wrong.map((each) => JSON.stringify({ ...good, ...each })),
  ];
  for (const value of damaged) {
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [MAZE_KEY, value]);
    await page.reload();
    await expectText(page.locator('#notice')).toMatch(/^Your saved maze could not be read/);
    await expectProgress(page, 'maze').toEqual({ moves: '', hints: 0 });
    await expect.poll(() => stats(hunt(page))).toMatchObject({ Digs: '1' });
    expect(await storage(page)).toEqual({ ...others, [MAZE_KEY]: value });
  }
  await walk(page, BEST[0]);
  expect(await storage(page)).toEqual({ ...others, [MAZE_KEY]: JSON.stringify(good) });
  expect(await page.locator('#notice').textContent()).toBe('');
});

test.each([
  ['moves that do not fit', { progress: { moves: 'U'.repeat(99) } }, /^Your saved maze/, 'Not played', undefined],
  ['a wrong result', { result: { score: 1, par: 1, hints: 0 } }, /^$/, `Cost ${PAR}, par ${PAR}`, PAR],
  ['a result with no finished game', { progress: { moves: BEST[0], hints: 0 } }, /^$/, 'Started', undefined],
  [
    'a practice game that does not fit',
    { progress: { moves: 'U'.repeat(99), hints: 0, first: WON.progress } },
    /first result stands/,
    `Cost ${PAR}, par ${PAR}`,
    PAR,
  ],
])('the card, the record and the notice agree on a save with %s', async (_, damage, notice, record, score) => {
  const page = await openWith({ [MAZE_KEY]: JSON.stringify({ ...WON, ...damage }) });
  await expectText(page.locator('#notice')).toMatch(notice);
  await expectText(page.locator('#maze-result')).toBe(record);
  await expect.poll(() => stats(maze(page))).toMatchObject({ Par: `${PAR}` });
  expect(await maze(page).evaluate((element) => element.result?.score)).toBe(score);
});

test('a cave whose saved digs do not fit starts afresh', async () => {
  const save = JSON.parse(stored('site-progress-v1.json')[2].value);
  const page = await openWith({ [HUNT_KEY]: JSON.stringify({ ...save, progress: { digs: [{ x: 1, y: 1 }, null] } }) });
  await expectText(page.locator('#notice')).toMatch(/^Your saved cave could not be read/);
  await expect.poll(() => stats(hunt(page))).toMatchObject({ Digs: '0', Treasure: 'Sly' });
});

test('a newer release’s save is never overwritten', async () => {
  const items = { [MAZE_KEY]: '{"version":3,"anything":true}' };
  const page = await openWith(items);
  await walk(page, BEST[0]);
  await expectProgress(page, 'maze').toMatchObject({ moves: BEST[0] });
  await expectText(page.locator('#notice')).toMatch(/^A newer Gridquest/);
  expect(await storage(page)).toEqual(items);
});

const refused = () => {
  const get = () => {
    throw new DOMException('Access is denied.', 'SecurityError');
  };
  Object.defineProperty(window, 'localStorage', { get });
};
const full = () => {
  for (let size = 2 ** 23, at = 0; size >= 1; at++) {
    try {
      localStorage.setItem(`${at}`, 'x'.repeat(size));
    } catch {
      size /= 2;
    }
  }
};

test.each(Object.entries({ refused, full }))('the maze can be won where storage is %s', async (_, script) => {
  const page = await openToday('', script);
  await walk(page, BEST);
  await expectText(part(maze(page), 'result')).toContain('Right on par');
  await expectText(page.locator('#notice')).toMatch(/^This browser is not saving[^\n]*$/);
  await expectText(page.locator('#maze-result')).toBe(`Cost ${PAR}, par ${PAR} (not saved)`);
  await page.getByRole('link', { name: 'The day before' }).click();
  await expectProgress(page, 'maze').toMatchObject({ moves: '' });
  await page.goBack();
  await expectText(part(maze(page), 'result')).toContain('Right on par');
  await expectRecord(page).toEqual(['1', '100%', '1', '1']);
});

test('once storage has room again, any move saves all that was waiting, and the notice goes', async () => {
  const page = await openToday('', full);
  await walk(page, BEST);
  await expectText(page.locator('#notice')).toMatch(/not saving/);
  await page.evaluate(() => localStorage.clear());
  await click(hunt(page), 'Hint');
  await expectText(page.locator('#notice')).toBe('');
  expect(JSON.parse((await storage(page))[MAZE_KEY])).toEqual(WON);
});

test('a second tab follows the first, and goes on from there', async () => {
  const first = await openToday();
  const second = await first.context().newPage();
  await second.goto(first.url());
  await expectProgress(second, 'maze').toMatchObject({ moves: '' });
  await walk(first, BEST.slice(0, 2));
  await expectProgress(second, 'maze').toMatchObject({ moves: BEST.slice(0, 2) });
  await walk(second, BEST[2]);
  await expectProgress(first, 'maze').toMatchObject({ moves: BEST.slice(0, 3) });
  // The first tab's board still has the focus.
  await type(first, BEST[3]);
  await expectProgress(second, 'maze').toMatchObject({ moves: BEST.slice(0, 4) });
});

test('earlier days keep their own progress, and days to come stay hidden', async () => {
  const page = await openToday();
  await walk(page, BEST[0]);
  expect(await page.getByRole('link', { name: 'The day after' }).isDisabled()).toBe(true);
  await page.getByRole('link', { name: 'The day before' }).click();
  await expectPuzzle(page, 'text', 'gridquest-maze').toBe(formatMaze(dailyMaze('2027-02-28')));
  await expectProgress(page, 'maze').toMatchObject({ moves: '' });
  await page.getByRole('link', { name: 'The day after' }).click();
  await expectProgress(page, 'maze').toMatchObject({ moves: BEST[0] });

  for (const day of ['2027-03-02', '2027-02-30', '<b>', '+010000-01']) {
    await page.goto(new URL(`#${day}`, page.url()).href);
    await page.reload();
    await expectText(page.locator('#notice')).toMatch(/names no day/);
    expect(await page.locator('time').getAttribute('datetime')).toBe(TODAY);
  }
});

test('the focus survives a change of day, on a board and on the arrows', async () => {
  const page = await openToday('#2027-02-28');
  await page.getByRole('link', { name: 'The day after' }).press('Enter');
  await expectPuzzle(page, 'text', 'gridquest-maze').toBe(formatMaze(MAZE));
  expect(await page.evaluate(() => document.activeElement.id)).toBe('later');
  await walk(page, BEST[0]);
  await page.goBack();
  await expectProgress(page, 'maze').toMatchObject({ moves: '' });
  await page.goForward();
  await expectProgress(page, 'maze').toMatchObject({ moves: BEST[0] });
  await type(page, BEST[1]);
  await expectProgress(page, 'maze').toMatchObject({ moves: BEST.slice(0, 2) });
});

const expectDay = (page: Page, date: string) =>
  expectPuzzle(page, 'text', 'gridquest-maze').toBe(formatMaze(dailyMaze(date)));

async function comeBackAt(page: Page, time: string): Promise<void> {
  await page.clock.setFixedTime(time);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}

test('midnight takes no game away, and says so even after a reload', async () => {
  const page = await openToday();
  await walk(page, BEST[0]);
  await comeBackAt(page, '2027-03-02T00:00:01Z');
  await page.getByText('A new day’s puzzles are ready').waitFor();
  await page.reload();
  await page.getByText('A new day’s puzzles are ready').waitFor();
  await expectProgress(page, 'maze').toMatchObject({ moves: BEST[0] });
  await page.getByRole('link', { name: 'Today', exact: true }).click();
  await expectDay(page, '2027-03-02');
  await page.goBack();
  await expectDay(page, TODAY);
  await comeBackAt(page, '2027-03-03T08:00:00Z');
  await expectDay(page, '2027-03-03');
});

test('with nothing under way a new day is today, however today was reached', async () => {
  const page = await openToday(`#${TODAY}`);
  await walk(page, BEST);
  await expectRecord(page).toEqual(['1', '100%', '1', '1']);
  await comeBackAt(page, '2027-03-02T08:00:00Z');
  await expectDay(page, '2027-03-02');
  await page.getByRole('link', { name: /^1 March/ }).click();
  await page.getByRole('link', { name: /^2 March/ }).click();
  expect(page.url()).not.toContain('#');
  await page.clock.setFixedTime('2027-03-03T08:00:00Z');
  await page.reload();
  await expectDay(page, '2027-03-03');
  expect(await page.locator('#past').isVisible()).toBe(false);
});

test('a page that stays in view turns at midnight, unless the player has only just moved', async () => {
  const page = await site.open('', { before: (tab) => tab.clock.install({ time: `${TODAY}T23:59:00Z` }) });
  await walk(page, BEST);
  await expectRecord(page).toEqual(['1', '100%', '1', '1']);
  await page.clock.fastForward('01:10');
  await page.getByText('A new day’s puzzles are ready').waitFor();
  await expectDay(page, TODAY);
  await page.clock.fastForward('24:00:00');
  await expectDay(page, '2027-03-03');
});

test('an earlier day says so on a phone, and leads to today', async () => {
  const page = await site.open('#2026-12-01', { ...PHONE, before: (tab) => tab.clock.setFixedTime(TODAY) });
  const { y, height } = await page.getByText('This is an earlier day').boundingBox();
  expect([y < 200, height > 10]).toEqual([true, true]);
  await page.getByRole('link', { name: 'Go to today' }).tap();
  await expectDay(page, TODAY);
});
