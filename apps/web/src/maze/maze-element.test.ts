import { readdirSync, readFileSync } from 'node:fs';
import { dailyMaze, formatMaze, formatMazeCode, generateMaze, parseMaze } from '@gridquest/core/maze';
import { expect, test } from 'vitest';
import { assign, CASES, CLASSIC, click, heard, part, property, stats, usePages } from '../../testing/pages.ts';

const open = usePages();
const classic = parseMaze(CLASSIC);

test('each source is used in its turn, and attributes react to change', async () => {
  const attributes = `maze="S R E" code="${formatMazeCode(classic, 'RD')}" src="/m.txt" daily="2027-01-02" seed="7" width="9" height="5"`;
  const page = await open(`<gridquest-maze ${attributes}>S . . E</gridquest-maze>`, { files: { '/m.txt': 'S D E' } });
  const element = page.locator('gridquest-maze');
  const without = async (name: string, text: string) => {
    await element.evaluate((maze, attribute) => maze.removeAttribute(attribute), name);
    await expect.poll(() => property(page, 'text')).toBe(text);
  };
  expect(await property(page, 'text')).toBe('S R E\n');
  await without('maze', formatMaze(classic));
  expect((await stats(page)).Cost).toBe('2');
  await without('code', 'S D E\n');
  await without('src', formatMaze(dailyMaze('2027-01-02')));
  await without('daily', 'S . . E\n');
  await assign(page, { textContent: '' });
  await expect.poll(() => property(page, 'text')).toBe(formatMaze(generateMaze({ seed: 7, width: 9, height: 5 })));
  expect(await heard(page, 'load')).toHaveLength(6);
  expect(await heard(page, 'change')).toEqual([]);
});

test("an empty daily is today's in UTC", async () => {
  const page = await open('<gridquest-maze></gridquest-maze>', { timezoneId: 'Pacific/Auckland' });
  await page.clock.setFixedTime('2027-03-04T23:30:00Z');
  await assign(page, { daily: '' });
  await expect.poll(() => property(page, 'text')).toBe(formatMaze(dailyMaze('2027-03-04')));
});

test.each(['S&nbsp;R<br>#&nbsp;E', '<p>S R</p><p># E</p>', '\n\t\tS R<br>\n\t\t# E\n\t<!-- S -->'])(
  'rows survive a page editor: %j',
  async (markup) => {
    const page = await open(`<gridquest-maze>${markup}</gridquest-maze>`);
    expect(await property(page, 'text')).toBe('S R\n# E\n');
  },
);

test('rows that a minifier has joined are parted again, or else refused with the mend', async () => {
  const page = await open('<gridquest-maze>S E</gridquest-maze>');
  const write = (html: string) => page.locator('gridquest-maze').evaluate((tag, text) => (tag.innerHTML = text), html);
  for (const joined of [' S.R #.E ', 'S . R  # . E', 'S . R<br> # . E<br>']) {
    await write('S E');
    await expect.poll(() => property(page, 'text')).toBe('S E\n');
    await write(joined);
    await expect.poll(() => property(page, 'text')).toBe('S . R\n# . E\n');
  }
  for (const joined of [' S . D . E . . R . . ', 'S.R#.E']) {
    await write(joined);
    await expect.poll(() => part(page, 'error').innerText()).toMatch(/minifier.*<br>/);
    await write(`${joined}<br>`);
    await part(page, 'board').waitFor();
  }
});

test('every sample file gives through src what the library gives', async () => {
  const names = readdirSync(new URL('maps', CASES));
  const files = Object.fromEntries(names.map((name) => [`/${name}`, readFileSync(new URL(`maps/${name}`, CASES))]));
  const page = await open(names.map((name) => `<gridquest-maze src="${name}"></gridquest-maze>`).join(''), { files });
  const shown = await page
    .locator('gridquest-maze')
    .evaluateAll((all) => all.map((maze) => maze.text ?? maze.shadowRoot.querySelector('[part=error]').textContent));
  const expected = Object.values(files).map((bytes) => {
    try {
      return formatMaze(parseMaze(bytes));
    } catch (error) {
      return error.message;
    }
  });
  expect(shown).toEqual(expected);
});

test.each([
  ['>\n  S . X\n  . . E\n', { code: 'unknown-symbol', line: 1, column: 7 }],
  ['code="m1nonsense">', { code: 'invalid-share-code' }],
  ['src="missing.txt">', { code: 'unreadable-file' }],
  ['daily="25/12/2026">', { code: 'invalid-argument' }],
  ['width="wide">', { code: 'invalid-size' }],
  ['width="4000" height="4000">', { code: 'too-large' }],
  ['mode="fly">S E', { code: 'invalid-argument' }],
  ['mode="solve" algorithm="guess">S E', { code: 'invalid-argument' }],
])('bad input is shown and reported, and can be mended: %j', async (rest, detail) => {
  const page = await open(`<gridquest-maze ${rest}</gridquest-maze>`);
  expect(await heard(page, 'error')).toMatchObject([
    { ...detail, message: await page.getByRole('alert').textContent() },
  ]);
  expect(await part(page, 'board').count()).toBe(0);
  await assign(page, { mode: 'play', ...(rest.includes('mode') ? {} : { maze: 'S E' }) });
  await part(page, 'board').press('ArrowRight');
  expect([await part(page, 'error').count(), (await heard(page, 'change')).length]).toEqual([0, 1]);
});

test('a slow src never replaces a newer maze, and a failed one can be tried again', async () => {
  const page = await open('<gridquest-maze>S E</gridquest-maze>');
  const held = [];
  await page.route('**/slow.txt', (route) => held.push(route));
  await assign(page, { src: 'slow.txt' });
  await expect.poll(() => held.length).toBe(1);
  await assign(page, { src: 'later.txt' });
  await part(page, 'error').waitFor();
  await page.route('**/later.txt', (route) => route.fulfill({ body: 'S R E' }));
  await click(page, 'Try again');
  await part(page, 'board').waitFor();
  await held[0].fulfill({ body: 'S D E' });
  expect(await property(page, 'text')).toBe('S R E\n');
  expect(await heard(page, 'error')).toHaveLength(1);
});

test("algorithm follows the person's pick, until the page sets it again", async () => {
  const page = await open('<gridquest-maze mode="solve" algorithm="recursive">S . E</gridquest-maze>');
  await page.getByLabel('Dijkstra').check();
  expect(await property(page, 'algorithm')).toBe('dijkstra');
  await assign(page, { algorithm: 'recursive' });
  expect(await page.getByLabel('Recursive').isChecked()).toBe(true);
});
