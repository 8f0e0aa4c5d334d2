import { expect, test } from 'vitest';
import { axeViolations } from '../../../testing/axe.mjs';
import { click, PHONE } from '../../../testing/pages.ts';
import { file, pick } from '../../testing/files.ts';
import { dropOn, expectCost, level, STRIP, tileset } from '../../testing/map-page.ts';
import { expectText, useSite } from '../../testing/site.ts';

const site = useSite();
const LEVEL = level('level.json', '../sets/mud.json');
/** A black and white image whose cheapest route costs 3. */
const image = (name: string) => file(name, 'P2 3 2 255 255 255 255 0 0 255');
const expectAsking = (page, text: RegExp) => expectText(page.locator('#file-notice')).toMatch(text);

async function openMapPage(options = {}) {
  const page = await site.open('map.html', options);
  await expectText(page.locator('#code')).toContain('found');
  return page;
}

test('a level and its tileset open in any order, dropped or picked', async () => {
  const picture = file('earth.png', 'Never read');
  const first = await site.open('playground.html');
  await dropOn(first, LEVEL);
  await expectAsking(first, /^level\.json needs mud\.json/);
  await pick(first, 'Open a map file', [picture, tileset(7)]);
  await first.waitForURL(/map\.html/);
  await expectCost(first, 9);

  const second = await openMapPage();
  await pick(second, 'Open a map file', tileset(7));
  await expectAsking(second, /^Kept mud\.json/);
  await dropOn(second, picture, LEVEL);
  await expectCost(second, 9);
  await dropOn(second, picture);
  await expectAsking(second, /^earth\.png is a tileset’s picture/);
});

test('a tileset is never lent to another level, or taken from the next, unless the person says so', async () => {
  const page = await openMapPage();
  await dropOn(page, LEVEL, tileset(20));
  await expectCost(page, 22);
  // Even the name and the bytes of the level may be another game's.
  await dropOn(page, LEVEL);
  await expectAsking(page, /needs mud\.json/);
  await dropOn(page, tileset(7));
  await expectCost(page, 9);

  await dropOn(page, tileset(30));
  await expectAsking(page, /^Kept mud\.json/);
  await expectCost(page, 9);
  await dropOn(page, level('other.json', 'mud.json'));
  await expectCost(page, 32);
  await dropOn(page, tileset(40));
  await click(page, 'Use it for other.json');
  await expectCost(page, 42);

  for (const cost of [32, 9, 22]) {
    await page.goBack();
    await expectCost(page, cost);
  }
});

test('two tilesets of one name in one level are asked for by their paths, and kept apart', async () => {
  const page = await openMapPage();
  await dropOn(page, level('level.json', 'dry/mud.json', 'wet/mud.json'), tileset(3));
  await expectAsking(page, /more than one mud\.json.* dry\/mud\.json/);
  await dropOn(page, tileset(3));
  await expectAsking(page, /wet\/mud\.json/);
  await dropOn(page, tileset(50));
  await expectCost(page, 52);
  await page.reload();
  await expectCost(page, 52);
});

test('while a level waits for its tileset an image still opens, and Cancel returns to the map on show', async () => {
  const page = await openMapPage();
  await dropOn(page, STRIP);
  await expectCost(page, 11.5);
  await dropOn(page, LEVEL);
  await click(page, 'Cancel');
  await expectAsking(page, /^$/);
  await expectText(page.locator('#reading')).toBe('How to read strip.csv');

  await dropOn(page, LEVEL);
  await expectAsking(page, /needs/);
  await dropOn(page, image('mud.pgm'));
  await expectAsking(page, /tileset’s picture/);
  await dropOn(page, image('maze.pgm'));
  await expectCost(page, 3);
});

test('a level with no walls is refused, and a button, a field or its project file settles that', async () => {
  const tiles = file('mud.json', JSON.stringify({ name: 'mud', tilecount: 2, tiles: [{ id: 1, type: 'Bog' }] }));
  const members = [{ name: 'cost', type: 'int', value: 6 }];
  const project = file(
    'game.tiled-project',
    JSON.stringify({ propertyTypes: [{ name: 'Bog', type: 'class', members }] }),
  );
  const page = await openMapPage();
  await dropOn(page, LEVEL, tiles);
  await expectText(page.locator('#file-error')).toMatch(/Bog.*use --wall-tiles\./s);
  await dropOn(page, project);
  await expectCost(page, 8);
  await page.reload();
  await expectCost(page, 8);

  await dropOn(page, LEVEL, tiles);
  await click(page, 'Use --all-open');
  await expectCost(page, 3);
  await page.getByLabel('--all-open').uncheck();
  await click(page, 'Read it again');
  await page.getByLabel('--wall-tiles').fill('Bog');
  await click(page, 'Read it again');
  await expectCost(page, '–');
});

test('unknown symbols bring a legend to fill in', async () => {
  const page = await openMapPage();
  await dropOn(page, file('lake.txt', 'S~.\n#~E\n'));
  await expect.poll(() => page.getByLabel('--legend').inputValue()).toBe('~=?');
  await page.getByLabel('--legend').fill('~=4');
  await click(page, 'Read it again');
  await expectCost(page, 5);
});

test('options pass to another file of the same name only if the person says so', async () => {
  const page = await openMapPage();
  await dropOn(page, file('plan.csv', '0,1\n0,0\n'));
  await click(page, 'Use --wall 1');
  await expectCost(page, 2);
  await dropOn(page, file('plan.csv', '2,1\n7,3\n'));
  await click(page, 'Use --wall 1 again');
  await expectCost(page, 10);
  await dropOn(page, file('plan.csv', '2,1\n8,3\n'));
  await click(page, 'Use no options');
  await expectCost(page, 4);
});

test.each(['map.html', 'playground.html#game=hunt'])(
  'on a phone, %s shows a refusal together with what answers it',
  async (path) => {
    const page = await site.open(path, PHONE);
    await dropOn(page, file('plan.csv', '0,1\n0,0\n'));
    await expectText(page.locator('#file-error')).toContain('--wall');
    for (const shown of [page.locator('#file-error'), page.getByRole('button', { name: 'Use --wall 1' })]) {
      const { y, height } = await shown.boundingBox();
      expect([y >= 0, y + height <= PHONE.viewport.height]).toEqual([true, true]);
    }
    expect(await page.getByLabel('--threshold').isVisible()).toBe(false);
    expect(await axeViolations(page)).toEqual([]);
  },
);
