import { expect, test } from 'vitest';
import {
  click,
  colourAt,
  dragFingers,
  dragMouse,
  frames,
  middleOf,
  PHONE,
  part,
  property,
  type,
  usePages,
  written,
} from '../../testing/pages.ts';

const open = usePages();
const field = (side: number) => `S${'.'.repeat(side * side - 2)}E`.match(new RegExp(`.{${side}}`, 'g')).join('\n');
const large = (mode: string) =>
  `<gridquest-maze mode="${mode}">${field(200)}</gridquest-maze><div style="height:3000px"></div>`;

/** Paints the square at a place on the screen, to learn which square that is. */
async function squareAt(page, place: [number, number]) {
  await frames(page);
  await page.mouse.click(...place);
  const cell = (await property(page, 'text')).replace(/\s/g, '').indexOf('#');
  await type(page, 'z');
  return { x: cell % 200, y: Math.floor(cell / 200) };
}

async function placeOn(page, across: number, down: number): Promise<[number, number]> {
  const { x, y, width, height } = await part(page, 'board').boundingBox();
  return [Math.round(x + width * across), Math.round(y + height * down)];
}

test('the wheel zooms about the pointer with Ctrl, and without it scrolls the page even after a click', async () => {
  const page = await open(large('edit'));
  const [place, beside] = [await placeOn(page, 0.3, 0.7), await placeOn(page, 0.4, 0.7)];
  const before = await squareAt(page, place);
  await page.keyboard.down('Control');
  for (let notch = 0; notch < 8; notch++) await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  const after = await squareAt(page, place);
  expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(2);
  expect((await squareAt(page, beside)).x - after.x).toBeLessThan(5);
  await click(page, 'Show the whole board');
  expect(await squareAt(page, place)).toEqual(before);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test('the pan tool drags the view and stops at the edge', async () => {
  const page = await open(large('edit'));
  await click(page, 'Zoom in');
  await click(page, 'Pan');
  await dragMouse(page, await placeOn(page, 0.1, 0.5), await placeOn(page, 0.9, 0.5));
  expect(await property(page, 'text')).not.toContain('#');
  await click(page, 'Stone');
  expect((await squareAt(page, await placeOn(page, 0.02, 0.5))).x).toBeLessThan(4);
});

test('a quick stroke that leaves the board paints as far as the edge', async () => {
  const page = await open('<gridquest-maze mode="edit">S....\n.....\n....E</gridquest-maze>');
  await dragMouse(page, await middleOf(page, 2, 1), await middleOf(page, 6, 1));
  expect((await property(page, 'text')).split('\n')[1]).toBe('. . # # #');
});

test('two fingers zoom and paint nothing', async () => {
  const page = await open(large('edit'), PHONE);
  await part(page, 'board').focus();
  await type(page, '0');
  await frames(page);
  await dragFingers(
    page,
    [await placeOn(page, 0.4, 0.5), await placeOn(page, 0.1, 0.5)],
    [await placeOn(page, 0.6, 0.5), await placeOn(page, 0.9, 0.5)],
  );
  expect(await page.getByRole('button', { name: 'Zoom out' }).isEnabled()).toBe(true);
  expect(await property(page, 'text')).not.toContain('#');
});

test('the view follows the keyboard across a huge board, axes and all', async () => {
  const page = await open('<gridquest-hunt width="1000" height="1000" sly></gridquest-hunt>');
  expect(await written(page)).toContain('800');
  await page.keyboard.press('Tab');
  for (let press = 0; press < 5; press++) await page.keyboard.press('Shift+ArrowRight');
  await expect.poll(async () => (await written(page)).slice(0, 12)).toContain('50');
});

test('a search shows on a board too large for pictures', async () => {
  const colours = '--gridquest-explored:#00f;--gridquest-floor:#0f0';
  const page = await open(
    `<gridquest-maze mode="solve" algorithm="dijkstra" style="${colours}">${field(400)}</gridquest-maze>`,
  );
  await expect.poll(() => part(page, 'comparison').innerText()).toContain('160000');
  await page.getByRole('slider').fill('40000');
  await expect.poll(async () => colourAt(page, await placeOn(page, 0.15, 0.3))).toBe('0,0,255');
  expect(await colourAt(page, await placeOn(page, 0.6, 0.8))).toBe('0,255,0');
});

test('a board that was hidden is drawn when shown', async () => {
  const page = await open('<gridquest-maze hidden style="--gridquest-floor:#0f0">S . . E\n. . . .</gridquest-maze>');
  await page.locator('gridquest-maze').evaluate((maze) => maze.removeAttribute('hidden'));
  await expect.poll(async () => colourAt(page, await middleOf(page, 3, 1))).toBe('0,255,0');
});

test('the canvas follows the theme and CSS properties as they change', async () => {
  const page = await open('<gridquest-maze>S . . E\n. . . .</gridquest-maze>');
  const floor = async () => colourAt(page, await middleOf(page, 3, 1));
  const light = await floor();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(floor).not.toBe(light);
  await page.locator('gridquest-maze').evaluate((maze) => maze.setAttribute('theme', 'light'));
  await expect.poll(floor).toBe(light);
  await page.addStyleTag({ content: 'main { --gridquest-floor: hsl(0 100% 50%) }' });
  await expect.poll(floor).toBe('255,0,0');
});

test('a board too large to draw in one frame is drawn to its last row, and again after a change', async () => {
  const row = '.'.repeat(600);
  const text = `S${row.slice(2)}E\n${`${row}\n`.repeat(599)}`;
  const page = await open('<gridquest-maze mode="edit" src="m.txt"></gridquest-maze>', { files: { '/m.txt': text } });
  for (const floor of ['1,2,3', '4,5,6']) {
    await page.addStyleTag({ content: `gridquest-maze { --gridquest-floor: rgb(${floor}) }` });
    for (const y of [50, 300, 590]) await expect.poll(async () => colourAt(page, await placeOf(y))).toBe(floor);
  }

  async function placeOf(y: number): Promise<[number, number]> {
    const box = await part(page, 'board').boundingBox();
    return [box.x + box.width / 2, box.y + (box.height * y) / 600];
  }
});
