import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { expectAnswer } from '../../path/testing/answers.ts';
import { World } from '../../path/testing/world.ts';
import { loadIndex, saveIndex } from '../index.ts';
import { pairsOn } from '../testing/grids.ts';

const stored = ['index-v1', 'index-v1-layout-4'].flatMap((name) =>
  JSON.parse(readFileSync(new URL(`../../../../../fixtures/stored/${name}.json`, import.meta.url), 'utf8')),
);

it.each(stored)('version 1 still opens: $name', ({ rows, shape, unit, steps, live, base64 }) => {
  const costs = rows.map((row) => row.map((cost) => cost ?? Infinity));
  const world = new World(costs, unit, shape, steps);
  const finder = world.finder();
  loadIndex(finder, Buffer.from(base64, 'base64'));
  expect(finder.prepared).toBe(true);
  // It was read, and not prepared afresh. This holds for as long as its layout is the one in use.
  expect(Buffer.from(saveIndex(finder)).toString('base64')).toBe(base64);
  for (const [from, to] of pairsOn(rows, 30)) expectAnswer(world, from, to, {}, finder.find(from, to));
  for (const point of world.points) finder.grid.setCost(point, 99);
  expect(finder.prepared).toBe(live);
});
