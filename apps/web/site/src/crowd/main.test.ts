import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { click, dragFingers, dragMouse, frames, PHONE, picture, type } from '../../../testing/pages.ts';
import { expectText, useSite } from '../../testing/site.ts';

const site = useSite();
const STILL = { reducedMotion: 'reduce' };

const expectFigure = (page: Page, id: string) => expect.poll(async () => Number(await page.textContent(`#${id}`)));

async function openStill(options = {}): Promise<Page> {
  const page = await site.open('crowd.html', { ...STILL, ...options });
  await expectFigure(page, 'searches').toBe(1);
  return page;
}

test('the crowd arrives on one search, however large it is, and can be paused', async () => {
  const page = await site.open('crowd.html');
  await page.getByLabel('Units').fill('1000');
  await expectFigure(page, 'walking').toBe(1000);
  await expectFigure(page, 'arrived').toBeGreaterThan(10);
  await expectFigure(page, 'searches').toBe(1);
  await click(page, 'Pause');
  await frames(page);
  const paused = await picture(page);
  await frames(page);
  expect(await picture(page)).toBe(paused);
});

test('one quick stroke leaves a wall with no gap, and Clear takes it away', async () => {
  const page = await openStill();
  const { x, y, width, height } = await page.locator('#yard').boundingBox();
  await dragMouse(page, [x + width * 0.55, y + 2], [x + width * 0.65, y + height + 30]);
  await expectFigure(page, 'stuck').toBeGreaterThan(100);
  await click(page, 'Clear');
  await expectFigure(page, 'stuck').toBe(0);
});

test('the keyboard alone paints, erases and moves the flag, and each result is spoken', async () => {
  const page = await openStill();
  const spoken = page.locator('#spoken');
  await page.locator('#yard').focus();
  await type(page, 'U'.repeat(20));
  await page.keyboard.down('Shift');
  await type(page, 'D'.repeat(20));
  await page.keyboard.up('Shift');
  await expectText(spoken).toMatch(/^Row 17, column 15: wall\. \d+ cut off\.$/);
  await type(page, 'L');
  await expectText(spoken).toContain('floor, no way to the flag');
  await type(page, '4!');
  await expectText(spoken).toMatch(/^Row 17, column 14: the flag/);
  await type(page, 'R3!');
  await expectText(spoken).toBe('Row 17, column 15: floor, cost 1 to the flag.');
  await expectFigure(page, 'stuck').toBe(0);
});

test('with reduced motion nothing moves until asked, and arrows show the field', async () => {
  const page = await openStill();
  expect(await page.getByLabel('arrows').isChecked()).toBe(true);
  await frames(page);
  const before = await picture(page);
  await frames(page);
  expect(await picture(page)).toBe(before);
  await click(page, 'Step');
  await expect.poll(() => picture(page)).not.toBe(before);
  await click(page, 'Play');
  await expectFigure(page, 'arrived').toBeGreaterThan(10);
});

test('a finger paints at once, also after a button, and scrolls the page with the Scroll tool', async () => {
  const page = await openStill(PHONE);
  const { x, y, width } = await page.locator('#yard').boundingBox();
  const stroke = () =>
    dragFingers(page, [
      [x + 3, y + 150],
      [x + width - 2, y + 150],
    ]);
  await stroke();
  await expectFigure(page, 'stuck').toBeGreaterThan(50);
  await page.getByRole('button', { name: 'Clear' }).tap();
  await expectFigure(page, 'stuck').toBe(0);
  await stroke();
  await expectFigure(page, 'stuck').toBeGreaterThan(50);

  await page.getByRole('radio', { name: 'Scroll' }).tap();
  // A change of touch-action takes effect only once it has been drawn.
  await frames(page);
  const searches = await page.textContent('#searches');
  await dragFingers(page, [
    [180, y + 200],
    [180, y + 60],
  ]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await page.textContent('#searches')).toBe(searches);
});
