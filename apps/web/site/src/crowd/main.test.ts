import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { click, dragFingers, dragMouse, frames, PHONE, picture, type } from '../../../testing/pages.ts';
import { expectText, useSite } from '../../testing/site.ts';

const site = useSite();
const ON_ITS_SIDE = { ...PHONE, viewport: { width: 667, height: 340 } };

const expectFigure = (page: Page, id: string) => expect.poll(async () => Number(await page.textContent(`#${id}`)));

async function openStill(scene: string, options = {}): Promise<Page> {
  const page = await site.open(`crowd.html#${scene}`, { reducedMotion: 'reduce', ...options });
  await expectFigure(page, 'count').toBeGreaterThan(0);
  return page;
}

test('units arrive, the time of a tick is shown, and the crowd can be paused', async () => {
  const page = await site.open('crowd.html#warehouse');
  await expectFigure(page, 'arrived').toBeGreaterThan(3);
  await expectText(page.locator('#time')).toMatch(/^\d+\.\d+$/);
  await click(page, 'Pause');
  await frames(page);
  const paused = await picture(page);
  await frames(page);
  expect(await picture(page)).toBe(paused);
});

test('each scene has a link, and Back finds the last one as it was left', async () => {
  const page = await openStill('no-such-scene');
  await page.getByLabel('Units').fill('20');
  await page.getByRole('link', { name: 'Corridor' }).click();
  await expectFigure(page, 'count').toBe(6);
  await page.goBack();
  await expectFigure(page, 'count').toBe(20);
  await page.goForward();
  await page.reload();
  await expectText(page.locator('#scenes [aria-current]')).toBe('Corridor');
});

test('one quick stroke leaves a wall with no gap, and Restart takes it away', async () => {
  const page = await openStill('gate');
  const { x, y, width, height } = await page.locator('#yard').boundingBox();
  await dragMouse(page, [x + width * 0.6, y + 2], [x + width * 0.7, y + height + 30]);
  await click(page, 'Step');
  await expectFigure(page, 'unreachable').toBe(90);
  await click(page, 'Restart');
  await click(page, 'Step');
  await expectFigure(page, 'moving').toBe(90);
});

test('the keyboard alone shuts the gate and opens it, and each result is spoken', async () => {
  const page = await openStill('gate');
  const spoken = page.locator('#spoken');
  await page.locator('#yard').focus();
  await type(page, 'LR!');
  await expectText(spoken).toBe('Row 9, column 17: wall.');
  await page.locator('#step').press('Enter');
  await expectText(spoken).toBe('0 moving, 0 stuck, 90 cut off, 0 arrived.');
  await page.locator('#yard').focus();
  await type(page, '3!');
  await page.locator('#step').press('Enter');
  await expectText(spoken).toBe('90 moving, 0 stuck, 0 cut off, 0 arrived.');
});

test('on a phone on its side, the yard and its controls fit the screen, and a finger paints and gathers', async () => {
  const page = await openStill('gate', ON_ITS_SIDE);
  const stage = await page.locator('#stage').boundingBox();
  expect(stage.y + stage.height).toBeLessThanOrEqual(ON_ITS_SIDE.viewport.height);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(ON_ITS_SIDE.viewport.width);
  const { x, y, width, height } = await page.locator('#yard').boundingBox();
  await dragFingers(page, [
    [x + width * 0.6, y + 2],
    [x + width * 0.6, y + height - 2],
  ]);
  await page.getByRole('button', { name: 'Step' }).tap();
  await expectFigure(page, 'unreachable').toBe(90);

  await page.getByRole('radio', { name: 'Gather' }).tap();
  await page.touchscreen.tap(x + width * 0.8, y + height / 2);
  await page.getByRole('button', { name: 'Step' }).tap();
  await expectFigure(page, 'unreachable').toBe(45);
});
