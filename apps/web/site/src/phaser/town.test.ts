import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PHONE } from '../../../testing/pages.ts';
import { expectText, useSite } from '../../testing/site.ts';

const site = useSite();
const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

async function openTown(options = {}) {
  const page = await site.open('phaser.html', options);
  const news = page.locator('#news');
  await expectText(news).toContain('Click or tap');
  const press = async (x, y) => {
    const canvas = page.locator('canvas');
    const { width } = await canvas.boundingBox();
    const position = { x: ((x + 0.5) * width) / 20, y: ((y + 0.5) * width) / 20 };
    await canvas[options.hasTouch ? 'tap' : 'click']({ position });
  };
  /** Whether the hero's red shirt is on a cell. */
  const isHeroAt = (x, y) =>
    page
      .locator('canvas')
      .evaluate(
        (canvas, [x, y]) =>
          `${canvas.getContext('2d').getImageData(32 * x + 16, 32 * y + 17, 1, 1).data}` === '214,56,74,255',
        [x, y],
      );
  return { page, news, press, isHeroAt };
}

test.each([
  ['mouse', {}],
  ['finger', PHONE],
])('by %s, the hero waits for the door and then walks into the house', async (_, device) => {
  const { news, press, isHeroAt } = await openTown(device);
  await press(3, 3);
  await expectText(news).toContain('no way there');
  await press(4, 5);
  await expectText(news).toBe('You are there.');
  expect(await isHeroAt(3, 3)).toBe(true);
});

test('it plays by keyboard, and the hero gets over the bridge against the townsfolk', async () => {
  const { page, news, press, isHeroAt } = await openTown();
  await page.locator('#game').press('ArrowDown');
  await expect.poll(() => isHeroAt(7, 10)).toBe(true);
  await page.getByRole('button', { name: 'Use the door' }).press('Enter');
  await expectText(news).toBe('The door is open.');
  await press(15, 10);
  await expect.poll(() => isHeroAt(15, 10), { timeout: 90_000 }).toBe(true);
});

test('it fits a phone on its side, and shows the source that the guide shows', async () => {
  const { page } = await openTown({ ...PHONE, viewport: { width: 740, height: 340 } });
  expect((await page.locator('canvas').boundingBox()).height).toBeLessThan(340);
  expect(await page.locator('#source').textContent()).toBe(read('town.ts'));
  expect(read('../../../../../docs/phaser.md')).toContain(`\`\`\`ts\n${read('town.ts')}\`\`\``);
});

test('no other page loads Phaser', async () => {
  const scripts = [];
  const before = (page) => page.on('request', (request) => scripts.push(request.url()));
  for (const name of ['index', 'crowd']) await site.open(`${name}.html`, { before });
  expect(scripts.filter((url) => url.includes('phaser'))).toEqual([]);
  await site.open('phaser.html', { before });
  expect(scripts.filter((url) => /phaser.*\.js/.test(url))).not.toEqual([]);
});
