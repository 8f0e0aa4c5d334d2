// Acts on the map page as a person would.
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { dragMouse, frames } from '../../testing/pages.ts';
import { drop, file } from './files.ts';
import { expectText } from './site.ts';

/** Its cheapest route costs 11.5, or 9 with the flag at the top. */
export const STRIP = file('strip.csv', '1,2,3,4\n9,9,9,2.5\n');

export function expectCost(page: Page, cost: number | string): Promise<void> {
  return expectText(page.locator('#cost')).toBe(`${cost}`);
}

/** An expression for the page. It holds once every edit is in storage, when leaving no longer brings a warning. */
export const IS_KEPT = "dispatchEvent(new Event('beforeunload', { cancelable: true }))";

/** A test can leave a page sooner after an edit than any person could. */
export function untilKept(page: Page): Promise<void> {
  return expect.poll(() => page.evaluate(IS_KEPT)).toBe(true);
}

export function dropOn(page: Page, ...files: ReturnType<typeof file>[]): Promise<void> {
  return drop(page.locator('h1'), ...files);
}

export async function middleOf(page: Page, id: string): Promise<[number, number]> {
  await frames(page);
  const { x, y, width, height } = await page.locator(`#${id}`).boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Drags the flag up to the hero's row. */
export async function raiseFlag(page: Page): Promise<void> {
  const [[, top], [right, bottom]] = [await middleOf(page, 'start'), await middleOf(page, 'goal')];
  await dragMouse(page, [right, bottom], [right, top]);
}

/** A Tiled level of 3 × 2 whose middle column is the second tile of its one tileset, or the last's of two. */
export function level(name: string, ...sources: string[]): ReturnType<typeof file> {
  const mud = 2 * sources.length;
  const layers = [{ type: 'tilelayer', name: 'Ground', width: 3, height: 2, data: [1, mud, 1, 1, mud, 1] }];
  const tilesets = sources.map((source, at) => ({ firstgid: 2 * at + 1, source }));
  const size = { width: 3, height: 2, tilewidth: 8, tileheight: 8 };
  return file(name, JSON.stringify({ ...size, orientation: 'orthogonal', layers, tilesets }));
}

/** With it, a level's cheapest route costs `cost` + 2. */
export function tileset(cost: number): ReturnType<typeof file> {
  const tiles = [{ id: 1, properties: [{ name: 'cost', type: 'int', value: cost }] }];
  return file('mud.json', JSON.stringify({ name: 'mud', image: 'art/earth.png', tilecount: 2, tiles }));
}
