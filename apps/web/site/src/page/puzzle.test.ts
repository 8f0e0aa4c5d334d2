import { expect, test } from 'vitest';
import { expectPuzzle, stored, useSite } from '../../testing/site.ts';

const site = useSite();

test.each(stored('site-links-v1.json'))('a kept link opens: $link', async ({ link, game, mode, code }) => {
  const page = await site.open(link);
  await expectPuzzle(page, 'shareCode', `gridquest-${game}`).toBe(code);
  expect(await page.locator(`gridquest-${game}`).getAttribute('mode')).toBe(mode);
});

test('a link sets only the attributes that describe a puzzle', async () => {
  const page = await site.open('frame.html#game=hunt&width=4&src=cave.txt&api=.&onclick=x&style=color:red&mode=edit');
  await expectPuzzle(page, 'shareCode').toMatch(/^h1/);
  expect(await page.locator('gridquest-hunt').evaluate((element) => element.getAttributeNames())).toEqual(['width']);
});
