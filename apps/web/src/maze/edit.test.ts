import { readFileSync } from 'node:fs';
import { parseMaze, parseMazeCode, solveMaze } from '@gridquest/core/maze';
import { expect, test } from 'vitest';
import {
  assign,
  CASES,
  CLASSIC,
  click,
  dragMouse,
  heard,
  middleOf,
  part,
  property,
  spoken,
  stats,
  status,
  type,
  usePages,
} from '../../testing/pages.ts';

const open = usePages();
const YARD = ['S....', '.....', '....E'];
const editor = `<gridquest-maze mode="edit">${YARD.join('\n')}</gridquest-maze>`;
const rows = async (page) => parseMaze(await property(page, 'text')).rows;
const drag = async (page, ...squares) =>
  dragMouse(page, ...(await Promise.all(squares.map(([x, y]) => middleOf(page, x, y)))));
const drop = (page, text: string) =>
  part(page, 'board').evaluate((board, content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], 'dropped.map'));
    board.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, text);

test('a quick stroke leaves no gap, the route follows, and undo takes back a whole stroke', async () => {
  const page = await open(editor);
  await drag(page, [2, 0], [2, 2]);
  await expect.poll(() => status(page)).toBe('No route reaches the end.');
  await click(page, 'Dragon');
  await drag(page, [2, 0]);
  await click(page, 'Rabbit');
  await drag(page, [2, 2]);
  expect(await rows(page)).toEqual(['S.D..', '..#..', '..R.E']);
  await expect.poll(() => stats(page)).toEqual({ Cost: '14', Steps: '6' });
  await click(page, 'Undo');
  await page.keyboard.press('Control+z');
  expect(await rows(page)).toEqual(['S.#..', '..#..', '..#.E']);
  await click(page, 'Undo');
  expect(await rows(page)).toEqual(YARD);
});

test('dragging the start or the end harms nothing that it crosses', async () => {
  const page = await open('<gridquest-maze mode="edit">S#R..\n...DE</gridquest-maze>');
  await drag(page, [0, 0], [1, 0], [2, 0], [3, 0]);
  await drag(page, [4, 1], [3, 1], [0, 1]);
  expect(await rows(page)).toEqual(['.#RS.', 'E..D.']);
});

test('dragging one of several ends moves that one alone', async () => {
  const page = await open('<gridquest-maze mode="edit">S...E\nE....</gridquest-maze>');
  await drag(page, [4, 0], [2, 1], [1, 1]);
  expect(await rows(page)).toEqual(['S....', 'EE...']);
});

test('the keyboard does it all, and edits outlive a change of mode', async () => {
  const page = await open(editor);
  await page.keyboard.press('Tab');
  await type(page, 'R!D3!L5!');
  expect(await rows(page)).toEqual(['.#...', 'SD...', '....E']);
  await expect.poll(() => spoken(page)).toBe('start, row 1, column 0. Cost 4.');
  await assign(page, { mode: 'play' });
  await expect.poll(() => stats(page)).toEqual({ Cost: '0', Par: '4' });
  expect(parseMazeCode(await property(page, 'shareCode')).maze.rows).toEqual(await rows(page));
});

test('redo brings back what was undone, and history outlives a change of mode', async () => {
  const page = await open('<gridquest-maze mode="edit">.S#\nER.</gridquest-maze>');
  await drag(page, [0, 0]);
  await click(page, 'Blank');
  await expect.poll(() => rows(page)).toEqual(['S..', '..E']);
  for (const mode of ['solve', 'play', 'edit']) await assign(page, { mode });
  await part(page, 'board').focus();
  for (const key of ['Control+z', 'Control+z', 'Control+Shift+Z']) await page.keyboard.press(key);
  expect(await rows(page)).toEqual(['#S#', 'ER.']);
  await drag(page, [2, 1]);
  await page.keyboard.press('Control+y');
  expect(await rows(page)).toEqual(['#S#', 'ER#']);
  await click(page, 'Undo');
  await click(page, 'Redo');
  expect(await rows(page)).toEqual(['#S#', 'ER#']);
});

test('it resizes and generates, and refuses a bad size without losing the maze', async () => {
  const page = await open(editor);
  const setWidth = async (value: string) => {
    await page.getByLabel('Width').fill(value);
    await page.getByLabel('Width').press('Enter');
  };
  await setWidth('7');
  await expect.poll(() => rows(page)).toEqual(['S......', '.......', '....E..']);
  for (const bad of ['0', '2.5', '999999']) await setWidth(bad);
  await expect
    .poll(() => heard(page, 'error'))
    .toMatchObject([{ code: 'invalid-size' }, { code: 'invalid-size' }, { code: 'too-large' }]);
  expect(await page.getByLabel('Width').inputValue()).toBe('7');
  await click(page, 'Generate');
  await expect.poll(() => property(page, 'text')).toMatch(/[RD]/);
  const made = parseMaze(await property(page, 'text'));
  expect([made.width, made.height, solveMaze(made).status]).toEqual([7, 3, 'found']);
  expect(await part(page, 'error').count()).toBe(0);
});

test('it opens, takes drops and saves, and a bad file loses nothing', async () => {
  const page = await open(editor);
  const utf16 = readFileSync(new URL('maps/utf16.txt', CASES));
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click(page, 'Open')]);
  await chooser.setFiles({ name: 'maze.txt', mimeType: 'text/plain', buffer: utf16 });
  await expect.poll(() => rows(page)).toEqual(parseMaze(utf16).rows);
  await drop(page, CLASSIC);
  await expect.poll(() => rows(page)).toEqual(parseMaze(CLASSIC).rows);
  await drop(page, 'S . .\n. E');
  await drop(page, '.'.repeat(8_000_001));
  await expect
    .poll(async () => (await heard(page, 'error')).map(({ code }) => code).sort())
    .toEqual(['ragged-rows', 'too-large']);
  const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'Save')]);
  expect(download.suggestedFilename()).toBe('maze.txt');
  expect(parseMaze(readFileSync(await download.path()))).toEqual(parseMaze(CLASSIC));
});

test('the page can plug in its own reader', async () => {
  const page = await open(editor);
  await page.locator('gridquest-maze').evaluate((element) => {
    element.readFile = async (file) => {
      if (file.size === 1) throw new DOMException('Dealt with.', 'AbortError');
      if (file.size === 0) throw new Error(`${file.name} is empty.`);
      return (await file.text()).replaceAll('0', '.');
    };
  });
  await drop(page, 'S00E');
  await expect.poll(() => rows(page)).toEqual(['S..E']);
  await drop(page, '?');
  await drop(page, '');
  await expect
    .poll(() => heard(page, 'error'))
    .toEqual([{ code: 'unreadable-file', message: 'dropped.map is empty.' }]);
});
