import { expect, test } from 'vitest';
import {
  assign,
  CLASSIC,
  CLASSIC_BEST,
  click,
  colourAt,
  heard,
  middleOf,
  PHONE,
  part,
  property,
  spoken,
  stats,
  status,
  type,
  usePages,
} from '../../testing/pages.ts';

const open = usePages();
const classic = `<gridquest-maze>${CLASSIC}</gridquest-maze>`;
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const moves = async (page) => (await property(page, 'progress')).moves;

test('keys walk the maze, and the win is reported once with cost and par', async () => {
  const page = await open(classic);
  await page.locator('gridquest-maze').focus();
  await type(page, CLASSIC_BEST.slice(0, 8));
  expect(await stats(page)).toEqual({ Cost: '17', Par: '20' });
  expect(await spoken(page)).toBe('right: rabbit, row 5, column 3. Cost 17. Ways: down open, left open.');
  await type(page, `${CLASSIC_BEST.slice(8)}RU`);
  expect(await heard(page, 'win')).toEqual([{ cost: 20, par: 20 }]);
  expect(await heard(page, 'change')).toHaveLength(12);
  expect(await part(page, 'result').innerText()).toContain('Right on par');
});

test('stone and edges block, and undo and restart refund', async () => {
  const page = await open(classic);
  await part(page, 'board').focus();
  await type(page, 'UD');
  expect(await status(page)).toBe('The way down is blocked.');
  expect(await heard(page, 'change')).toEqual([]);
  await type(page, 'RDDz');
  await click(page, 'Undo');
  await type(page, 'R');
  expect([await moves(page), (await stats(page)).Cost]).toEqual(['RR', '2']);
  await click(page, 'Restart');
  expect([await moves(page), (await stats(page)).Cost]).toEqual(['', '0']);
});

test('there is one hint, which a restart does not refund and saved progress shows again', async () => {
  const page = await open(classic);
  await part(page, 'board').focus();
  await type(page, 'RRh');
  const hint = 'Hint: go left. The best way on costs 20.';
  await expect.poll(() => status(page)).toBe(hint);
  const progress = await property(page, 'progress');
  await type(page, 'rh');
  expect(await status(page)).toBe('You have had your one hint.');
  expect(await property(page, 'progress')).toMatchObject({ moves: '', hints: 1 });
  await page.reload();
  await assign(page, { progress });
  await expect.poll(() => status(page)).toBe(hint);
});

test.each(['r', 'z'])('after %s on a finished maze, the first result stands and the game is practice', async (key) => {
  const page = await open('<gridquest-maze>S D E\n. . .</gridquest-maze>', CLIPBOARD);
  const result = { score: 75, par: 3, hints: 1, text: 'Gridquest maze 2 × 3\nCost 75, par 3, 1 hint' };
  await part(page, 'board').focus();
  await type(page, `hRR${key}r`);
  await part(page, 'practice').waitFor();
  const progress = await property(page, 'progress');
  await page.reload();
  await assign(page, { progress });
  await part(page, 'board').focus();
  await type(page, 'DRRU');
  await expect.poll(() => heard(page, 'win')).toEqual([{ cost: 3, par: 3, practice: true }]);
  expect([await status(page), await property(page, 'result')]).toEqual([expect.stringMatching(/^Practice/), result]);
  await click(page, 'Copy result');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(result.text);
});

test('a click through monsters says so, and one undo takes it all back', async () => {
  const page = await open('<gridquest-maze>S . D R R . E</gridquest-maze>');
  for (const x of [1, 5]) await page.mouse.click(...(await middleOf(page, x, 0)));
  expect(await status(page)).toBe('You met a dragon for 75 and 2 rabbits for 20. Undo takes that move back.');
  await click(page, 'Undo');
  expect(await moves(page)).toBe('R');
});

test('a win over par shows the best route, and the moves can be copied', async () => {
  const page = await open('<gridquest-maze style="--gridquest-best:#f0f">S D E\n. . .</gridquest-maze>', CLIPBOARD);
  const bestShows = () =>
    page.locator('canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).includes(0xffff00ff);
    });
  await part(page, 'board').focus();
  await type(page, 'RR');
  await expect.poll(() => heard(page, 'win')).toEqual([{ cost: 75, par: 3 }]);
  expect(await part(page, 'result').innerText()).toContain('72 over par');
  await expect.poll(bestShows).toBe(true);
  await click(page, 'Best route');
  await expect.poll(bestShows).toBe(false);
  await click(page, 'Copy moves');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('RR');
  await click(page, 'Play again');
  await type(page, 'D');
  expect(await moves(page)).toBe('D');
});

test('without the clipboard, the moves are selected for copying', async () => {
  const page = await open('<gridquest-maze>S E</gridquest-maze>', {
    headers: { 'permissions-policy': 'clipboard-write=()' },
  });
  await page.evaluate(() => addEventListener('copy', () => (window.copied = `${getSelection()}`)));
  await part(page, 'board').focus();
  await type(page, 'R');
  await click(page, 'Copy moves');
  await expect.poll(() => page.evaluate(() => window.copied)).toBe('R');
});

test('a tap walks in a straight line from the very first, and may miss the line by one square', async () => {
  const page = await open(classic, PHONE);
  await page.touchscreen.tap(...(await middleOf(page, 2, 0)));
  expect(await moves(page)).toBe('RR');
  await click(page, 'Undo');
  for (const [x, y] of [
    [1, 0],
    [2, 1],
    [5, 5],
    [2, 3],
    [1, 7],
  ])
    await page.touchscreen.tap(...(await middleOf(page, x, y)));
  expect(await moves(page)).toBe('RDDDDD');
});

test('a sealed maze says so', async () => {
  const page = await open('<gridquest-maze>S # E</gridquest-maze>');
  await expect.poll(() => status(page)).toBe('No route reaches the end.');
  expect(await heard(page, 'error')).toEqual([]);
});

test('progress is restored silently, outlives a change of mode, and is refused if it does not fit', async () => {
  const page = await open('<gridquest-maze></gridquest-maze>');
  await assign(page, { maze: CLASSIC, progress: { moves: CLASSIC_BEST, hints: 1 } });
  await part(page, 'result').waitFor();
  await assign(page, { mode: 'solve' });
  await assign(page, { mode: 'play' });
  await assign(page, { progress: { moves: 'RU', hints: 0 } });
  expect(await heard(page, 'error')).toMatchObject([{ code: 'illegal-move' }]);
  expect(await property(page, 'progress')).toEqual({ moves: CLASSIC_BEST, hints: 1 });
  expect([...(await heard(page, 'win')), ...(await heard(page, 'change'))]).toEqual([]);
});

test('with reduced motion the hero is on its new square in the first frame', async () => {
  const colourAfterStep = async (reducedMotion) => {
    const page = await open('<gridquest-maze>S . . . . . E</gridquest-maze>', { reducedMotion });
    const place = await middleOf(page, 5, 0);
    await page.evaluate(async () => {
      document.querySelector('gridquest-maze').progress = { moves: 'RRRRR', hints: 0 };
      await new Promise((done) => setTimeout(done));
      // The frame already asked for is the last.
      const nextFrame = requestAnimationFrame;
      window.requestAnimationFrame = () => 1;
      await new Promise((done) => nextFrame(done));
    });
    return colourAt(page, place);
  };
  const face = '255,226,184';
  expect(await colourAfterStep('reduce')).toBe(face);
  expect(await colourAfterStep('no-preference')).not.toBe(face);
});

test('Undo takes back a whole tap or a restart, even from saved progress and after another mode', async () => {
  const page = await open('<gridquest-maze>S . D . . E</gridquest-maze>');
  await page.mouse.click(...(await middleOf(page, 3, 0)));
  await type(page, 'Rrr');
  const progress = await property(page, 'progress');
  expect(progress).toEqual({ moves: '', hints: 0, actions: ['RRR', 'R', 'restart'] });

  const reloaded = await open('<gridquest-maze mode="solve">S . D . . E</gridquest-maze>');
  await assign(reloaded, { progress });
  await assign(reloaded, { mode: 'play' });
  for (const cost of ['78', '77', '0']) {
    await click(reloaded, 'Undo');
    expect((await stats(reloaded)).Cost).toBe(cost);
  }
  for (const actions of [['RRR'], ['U', 'restart', 'RR'], 'RR', [null]]) {
    await assign(reloaded, { progress: { moves: 'RR', hints: 0, actions } });
    await click(reloaded, 'Undo');
    expect(await moves(reloaded)).toBe('R');
  }
});
