import { parseMaze } from '@gridquest/core/maze';
import { expect, test } from 'vitest';
import { click, dragFingers, frames, middleOf, PHONE, part, property, status, usePages } from '../../testing/pages.ts';

const open = usePages();
const SMALL_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };
const onLongPage = (element: string) => open(`${element}<div style="height:3000px"></div>`, SMALL_PHONE);
const swipe = async (page, from, to) => dragFingers(page, [await middleOf(page, ...from), await middleOf(page, ...to)]);
const scrolled = (page) => page.evaluate(() => scrollY);

/** Expects the page to scroll, and brings it back to rest at the top. */
async function expectScrolling(page) {
  await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
  await page.waitForFunction(() => {
    window.stillFrames = scrollY ? 0 : (window.stillFrames ?? 0) + 1;
    scrollTo(0, 0);
    return window.stillFrames > 10;
  });
}

test('a swipe from the hero steers from the first touch and after a button, and others scroll the page', async () => {
  const page = await onLongPage('<gridquest-maze>......\n.E....\nS.....\n......\n......\n......</gridquest-maze>');
  const moves = async () => (await property(page, 'progress')).moves;
  await swipe(page, [0, 2], [0, 0]);
  await page.getByRole('button', { name: 'Undo' }).tap();
  await swipe(page, [0, 2], [0, 0]);
  expect([await moves(), await scrolled(page)]).toEqual(['U', 0]);
  await part(page, 'board').focus();
  await swipe(page, [4, 5], [4, 2]);
  await expectScrolling(page);
  await swipe(page, [2, 4], [5, 4]);
  await part(page, 'result').waitFor();
  await swipe(page, [1, 1], [1, 0]);
  await expectScrolling(page);
  expect(await moves()).toBe('UR');
});

test('a finger paints from the first touch and after a button, until Scroll is chosen', async () => {
  const page = await onLongPage('<gridquest-maze mode="edit">S....\n.....\n....E</gridquest-maze>');
  const rows = async () => parseMaze(await property(page, 'text')).rows;
  await swipe(page, [1, 2], [1, 0]);
  await page.getByRole('button', { name: 'Rabbit' }).tap();
  await swipe(page, [3, 2], [3, 0]);
  expect(await scrolled(page)).toBe(0);
  await page.getByRole('button', { name: 'Scroll' }).tap();
  await swipe(page, [2, 2], [2, 0]);
  await expectScrolling(page);
  expect(await rows()).toEqual(['S#.R.', '.#.R.', '.#.RE']);
});

test('a zoomed board pans to its edge, and then lets the page scroll', async () => {
  const page = await onLongPage('<gridquest-hunt width="30" height="30"></gridquest-hunt>');
  await page.getByRole('button', { name: 'Zoom in' }).tap();
  await frames(page);
  await swipe(page, [15, 28], [15, 2]);
  expect(await scrolled(page)).toBe(0);
  await swipe(page, [15, 28], [15, 2]);
  await expectScrolling(page);
});

test('a square near the edge stays under the finger when the first tap zooms in', async () => {
  const page = await onLongPage(
    '<gridquest-hunt width="10" height="14" sly style="--gridquest-board-height:160px"></gridquest-hunt>',
  );
  const place = await middleOf(page, 0, 5);
  for (const _tap of [1, 2]) {
    await page.touchscreen.tap(...place);
    await frames(page);
  }
  await expect.poll(async () => (await property(page, 'progress')).digs).toEqual([{ x: 0, y: 8 }]);
});

test.each([390, 280])('at %i px no message moves the board, resizes the card or is cut off', async (width) => {
  const page = await open('<gridquest-hunt width="10" height="14" sly></gridquest-hunt>', {
    ...PHONE,
    viewport: { width, height: 900 },
  });
  const layout = async () => [
    await part(page, 'board').boundingBox(),
    await part(page, 'frame').boundingBox(),
    await part(page, 'status').evaluate((line) => line.scrollHeight - line.clientHeight),
  ];
  const [board, frame, hidden] = await layout();
  const place = await middleOf(page, 2, 2);
  const tap = () => page.touchscreen.tap(...place);
  expect(hidden).toBe(0);
  for (const [act, message] of [
    [tap, /^Tap/],
    [tap, /^The treasure is/],
    [() => click(page, 'Hint'), /^Hint/],
  ]) {
    await act();
    await expect.poll(() => status(page)).toMatch(message);
    expect(await layout()).toEqual([board, frame, 0]);
  }
});
