import { expect, test } from 'vitest';
import { readTiled } from '../index.ts';
import { failure } from '../testing/outcomes.ts';
import { tiledJson, tmx } from '../testing/tiled-files.ts';

test('blank lines before a map are counted, and not kept', () => {
  expect(failure(() => readTiled(`${'\n'.repeat(3_000_000)}<map orientation="orthogonal"/>`)).line).toBe(3_000_001);
});

test('a layer in which every tile differs is read', () => {
  const data = Uint32Array.from({ length: 400 * 400 }, (_, index) => index + 1);
  const map = tiledJson(400, 400, [{ type: 'tilelayer', data }]);
  expect(readTiled(map, { maxCells: 250_000 }).grid.getCost({ x: 1, y: 0 })).toBe(5);
  expect(failure(() => readTiled(map, { maxCells: 250_000, tileCost: () => 1 })).code).toBe('too-large');
});

test.each([
  ['line ends in one value', `<group name="${'\n'.repeat(2_200_000)}"/>`],
  ['tilesets', '<tileset firstgid="9"/>'.repeat(10_000)],
  ['cells along a line', '<objectgroup name="w"><object><polyline points="0,0 1e12,1"/></object></objectgroup>'],
])('too many %s are refused', (_, layers) => {
  expect(failure(() => readTiled(tmx(1, 1, layers), { wallLayers: ['w'] })).code).toBe('too-large');
});

test("a template's properties count once for each object", () => {
  const properties = Array.from({ length: 2000 }, (_, index) => ({ name: `p${index}`, value: 1 }));
  const map = tiledJson(1, 1, [{ type: 'objectgroup', objects: Array(2000).fill({ template: 'a.tj' }) }]);
  expect(failure(() => readTiled(map, { maxCells: 9, loadFile: () => ({ object: { properties } }) })).code).toBe(
    'too-large',
  );
});
