import { describe, expect, test } from 'vitest';
import { axeViolations } from '../testing/axe.mjs';
import { CLASSIC, PHONE, part, type, usePages } from '../testing/pages.ts';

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

describe.each(['light', 'dark'])('in the %s theme', (colorScheme) => {
  test.each([
    ['a desktop', {}],
    ['360 px', PHONE],
  ])('every mode passes axe and fits %s', async (_name, device) => {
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
});

test('Tab reaches the board first, then every control, and then leaves', async () => {
  const page = await open('<gridquest-maze mode="solve">S . E</gridquest-maze><a href="#">After</a>');
  const stops = [];
  for (let stop = 0; stop < 8; stop++) {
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
    'After',
  ]);
});
