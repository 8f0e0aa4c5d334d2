import { expect, test } from 'vitest';
import { axeViolations } from '../testing/axe.mjs';
import { assign, CLASSIC, click, PHONE, part, property, type, usePages } from '../testing/pages.ts';

const open = usePages();

const EVERY_STATE = `
  <gridquest-maze id="won">S D E\n. . .</gridquest-maze>
  <gridquest-hunt id="found" width="1" height="1"></gridquest-hunt>
  <gridquest-maze seed="1" width="41" height="41"></gridquest-maze>
  <gridquest-maze mode="solve">${CLASSIC}</gridquest-maze>
  <gridquest-maze mode="edit" seed="1" width="41"></gridquest-maze>
  <gridquest-hunt seed="1"></gridquest-hunt>
  <gridquest-hunt daily="2027-01-02"></gridquest-hunt>
  <gridquest-maze src="${'missing'.repeat(20)}.txt"></gridquest-maze>`;

test.each([
  ['a desktop', 'light', {}],
  ['360 px', 'dark', PHONE],
])('every mode fits %s and passes axe in the %s theme', async (_name, colorScheme, device) => {
  const page = await open(EVERY_STATE, { colorScheme, reducedMotion: 'reduce', ...device });
  await page.locator('#won').focus();
  await type(page, 'RR');
  await page.locator('#found').focus();
  await type(page, '!!');
  await expect.poll(() => part(page, 'result').count()).toBe(2);
  expect(await page.evaluate(() => document.querySelector('#won').shadowRoot.getAnimations().length)).toBe(0);
  expect(await axeViolations(page)).toEqual([]);
  const faults = await part(page, 'frame').evaluateAll((cards) =>
    cards.flatMap((card) => {
      const small = [...card.querySelectorAll('button')].filter(
        (each) => Math.min(each.offsetWidth, each.offsetHeight) < 24,
      );
      return [...(card.scrollWidth > card.clientWidth ? [card] : []), ...small].map((each) => each.textContent);
    }),
  );
  expect(faults).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
});

test('Tab reaches the board first, then every control, and then leaves', async () => {
  const page = await open('<gridquest-maze mode="solve">S . E</gridquest-maze><a href="#">After</a>');
  const stops = [];
  for (let stop = 0; stop < 9; stop++) {
    await page.keyboard.press('Tab');
    stops.push(
      await page.evaluate(() => {
        const focused = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
        return focused.ariaLabel ?? (focused.labels?.[0] ?? focused).textContent.trim();
      }),
    );
  }
  expect(stops).toEqual([
    'Maze to watch, 1 row by 3 columns',
    'Play',
    'Step back',
    'Step forward',
    'Step',
    'Speed',
    'A*',
    'How it works',
    'After',
  ]);
});

test('the rules open over the game, keep their keys from it, and give the focus back', async () => {
  const page = await open('<gridquest-maze>S . E</gridquest-maze>', PHONE);
  for (const close of [() => page.keyboard.press('Escape'), () => click(page, 'Close')]) {
    await click(page, 'How to play');
    await expect.poll(() => page.getByRole('dialog').innerText()).toMatch(/flag .* free.*Par is.*Undo/s);
    await type(page, 'R');
    await close();
  }
  await type(page, 'R');
  expect((await property(page, 'progress')).moves).toBe('R');
  await click(page, 'How to play');
  await page.getByRole('dialog').waitFor();
  expect(await axeViolations(page)).toEqual([]);
});

test('the focus survives a win from a button, new progress and a new puzzle', async () => {
  const page = await open('<gridquest-maze>S E</gridquest-maze>');
  const focusedPart = () => page.evaluate(() => document.activeElement.shadowRoot?.activeElement?.part.value);
  await page.getByRole('button', { name: 'Hint' }).focus();
  await type(page, 'R');
  await expect.poll(focusedPart).toBe('board');
  await page.getByRole('button', { name: 'Play again' }).focus();
  await assign(page, { progress: { moves: '', hints: 0 } });
  await expect.poll(focusedPart).toBe('board');
  for (const daily of ['no day', '2027-01-02']) await assign(page, { daily });
  await expect.poll(focusedPart).toBe('board');
});

test.each([240, 310, 340])('every mode fits a column of %i px', async (width) => {
  const page = await open(
    `${EVERY_STATE}<gridquest-maze mode="solve" algorithm="backtracking">${CLASSIC}</gridquest-maze>`,
    {
      viewport: { width: width + 16, height: 700 },
    },
  );
  await expect.poll(async () => (await page.locator('table').allInnerTexts()).join()).not.toContain('…');
  const overflowing = await page
    .locator('[part=frame], [part=controls], [part=status], .top > div')
    .evaluateAll((boxes) =>
      boxes
        .filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 4)
        .map((box) => box.textContent),
    );
  expect(overflowing).toEqual([]);
});
