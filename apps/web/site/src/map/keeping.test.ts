import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { click, part } from '../../../testing/pages.ts';
import { file } from '../../testing/files.ts';
import { dropOn, expectCost, raiseFlag, STRIP, untilKept } from '../../testing/map-page.ts';
import { expectText, stored, useSite } from '../../testing/site.ts';

const site = useSite();
const OTHER = file('other.csv', '1,5\n7,3\n');
const ownMaps = (page: Page) => page.locator('optgroup[label="Your maps"] option');
const expectListed = (page: Page) => expect.poll(() => ownMaps(page).allTextContents());

async function editStrip(page: Page): Promise<void> {
  await dropOn(page, STRIP);
  await expectCost(page, 11.5);
  await raiseFlag(page);
  await expectCost(page, 9);
}

async function openEdited(): Promise<Page> {
  const page = await site.open('map.html');
  await editStrip(page);
  await untilKept(page);
  return page;
}

async function secondTab(page: Page, url = page.url()): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

async function chooseMap(page: Page, text: RegExp): Promise<void> {
  await page.locator('#source').selectOption(await ownMaps(page).filter({ hasText: text }).getAttribute('value'));
}

/** Puts records straight into storage. Bytes are given as `{ base64 }`. */
async function openWith(records: unknown, link: string): Promise<Page> {
  const page = await site.open('map.html');
  await expectText(page.locator('#code')).toContain('found');
  await page.evaluate(async (text) => {
    const opening = indexedDB.open('gridquest');
    await new Promise((done) => opening.addEventListener('success', done));
    const writing = opening.result.transaction('maps', 'readwrite');
    const all = JSON.parse(text, (_, value) => (value?.base64 ? Uint8Array.fromBase64(value.base64) : value));
    for (const [key, record] of Object.entries(all)) writing.objectStore('maps').put(record, key);
    await new Promise((done) => writing.addEventListener('complete', done));
  }, JSON.stringify(records));
  await page.goto(new URL(link, page.url()).href);
  return page;
}

test('edits outlast other files on either page, and come back by Back, the list or the same file', async () => {
  const page = await openEdited();
  await dropOn(page, OTHER);
  await expectCost(page, 8);
  await page.goBack();
  await expectCost(page, 9);

  await page.getByRole('link', { name: 'Playground' }).click();
  await part(page, 'board').waitFor();
  await dropOn(page, file('strip.csv', '1,6\n7,4\n'));
  await expectCost(page, 10);
  await chooseMap(page, /^strip\.csv · edited/);
  await expectCost(page, 9);
  await chooseMap(page, /^other/);
  await expectCost(page, 8);
  await dropOn(page, STRIP);
  await expectCost(page, 9);
  await expectListed(page).toHaveLength(3);
});

test('reading a file again keeps its edits, and other options make another map', async () => {
  const page = await openEdited();
  await page.locator('#reading').click();
  await click(page, 'Read it again');
  await expectText(page.locator('#notice')).toContain('your edits from before');
  await expectCost(page, 9);
  await page.getByLabel('--to').fill('1,0');
  await page.getByLabel('--from').fill('1,3');
  await click(page, 'Read it again');
  await expectCost(page, 19);
  await expectText(page.locator('#notice')).toContain('Your edits to the earlier strip.csv are kept');
  await page.goBack();
  await expectCost(page, 9);
  expect(await page.getByLabel('--to').inputValue()).toBe('');
});

test('a file that is dropped while a kept map is still loading opens', async () => {
  const page = await openEdited();
  let resolve = () => {};
  const dropped = new Promise<void>((done) => {
    resolve = done;
  });
  await page.route(/readers/, (route) => dropped.then(() => route.continue()));
  await page.reload();
  await dropOn(page, OTHER);
  resolve();
  await expectCost(page, 8);
});

test('two tabs with different maps of one name each reload with their own', async () => {
  const page = await openEdited();
  const tab = await secondTab(page, new URL('map.html', page.url()).href);
  await dropOn(tab, file('strip.csv', '1,6\n7,4\n'));
  await expectCost(tab, 10);
  await raiseFlag(tab);
  await expectCost(tab, 6);
  await untilKept(tab);
  for (const [each, cost] of [
    [page, 9],
    [tab, 6],
  ]) {
    await each.reload();
    await expectCost(each, cost);
  }
});

test.each(['a file', 'a sample'])('two tabs that edit %s both keep their edits', async (kind) => {
  const page = kind === 'a file' ? await openEdited() : await site.open('map.html#sample=keep');
  await expectText(page.locator('#code')).toContain('found');
  const tab = await secondTab(page);
  await expectText(tab.locator('#code')).toContain('found');
  const step = async (each: Page, end: string, key: string) => {
    const before = await each.textContent('#code');
    await each.locator(end).press(key);
    await expectText(each.locator('#code')).not.toBe(before);
    await untilKept(each);
    return each.textContent('#code');
  };
  const first = await step(page, '#start', 'ArrowRight');
  await step(tab, '#goal', 'ArrowLeft');
  await expectText(tab.locator('#notice')).toContain('now in a copy');
  const second = await step(tab, '#goal', 'ArrowLeft');
  for (const [each, code] of [
    [page, first],
    [tab, second],
  ]) {
    await each.reload();
    await expectText(each.locator('#code')).toBe(code);
  }
  await expectListed(page).toHaveLength(kind === 'a file' ? 2 : 1);
});

test('only old files without edits make room, and Remove asks before it takes edits', async () => {
  const page = await openEdited();
  for (let cost = 2; cost <= 23; cost++) {
    await dropOn(page, file(`${cost}.csv`, `2,${cost}\n99,3\n`));
    await expectCost(page, cost + 3);
  }
  await expectListed(page).toEqual([...Array.from({ length: 20 }, (_, at) => `${23 - at}.csv`), 'strip.csv · edited']);
  await chooseMap(page, /^strip/);
  await expectCost(page, 9);
  page.once('dialog', (dialog) => dialog.dismiss());
  await click(page, 'Remove');
  await page.reload();
  await expectCost(page, 9);
  page.once('dialog', (dialog) => dialog.accept());
  await click(page, 'Remove');
  await expectListed(page).toHaveLength(20);
});

test('Remove also asks before it takes edits that another tab has made', async () => {
  const page = await site.open('map.html');
  await dropOn(page, STRIP);
  await expectCost(page, 11.5);
  const tab = await secondTab(page);
  await expectCost(tab, 11.5);
  await raiseFlag(tab);
  await expectListed(tab).toEqual(['strip.csv · edited']);
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss().then(() => dialog.message()));
  await click(page, 'Remove');
  expect(await asked).toContain('your edits');
  await page.reload();
  await expectCost(page, 9);
});

test('where storage is refused the page says so, holds the edits, and warns before it is left', async () => {
  const refuse = () => {
    indexedDB.open = () => {
      throw new DOMException('Refused', 'SecurityError');
    };
  };
  const page = await site.open('map.html', { before: (it) => it.addInitScript(refuse) });
  await editStrip(page);
  await expectText(page.locator('#notice')).toContain('not keeping your map');
  await dropOn(page, OTHER);
  await expectCost(page, 8);
  await chooseMap(page, /^strip/);
  await expectCost(page, 9);
  const warned = page.waitForEvent('dialog').then((dialog) => dialog.accept().then(() => dialog.type()));
  await page.reload();
  expect(await warned).toBe('beforeunload');
});

test('records of a later version are left alone, and damaged edits leave the map itself', async () => {
  const later = await openWith({ 'map:keep': { version: 3 } }, '#sample=keep');
  await expectText(later.locator('#shape')).toContain('27 × 15');
  await later.locator('#start').press('ArrowRight');
  await expectListed(later).toEqual([expect.stringMatching(/keep.* edited copy$/)]);

  const damaged = await openWith({ 'draft:keep': { version: 1, grid: 'cut short' } }, '#sample=keep');
  await expectText(damaged.locator('#notice')).toContain('could not be read');
  await expectText(damaged.locator('#shape')).toContain('27 × 15');
});

test.each(['site-maps-v1.json', 'site-maps-v2.json'].flatMap(stored))(
  'a kept map opens, and again after another file: $about',
  async ({ link, records, cost }) => {
    const page = await openWith(records, link);
    await expectCost(page, cost);
    const url = new URL(link, page.url()).href;
    await dropOn(page, OTHER);
    await expectCost(page, 8);
    await expectCost(await secondTab(page, url), cost);
  },
);
