import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { MAX_BYTES, readGrid, readQueries, readTiled } from '../index.ts';
import { failure, refusal, rowsOf } from '../testing/outcomes.ts';
import { tiledJson, tileLayer, tmx } from '../testing/tiled-files.ts';

const json = (...parts: Parameters<typeof tiledJson>) => JSON.stringify(tiledJson(...parts));

test.each([
  ['maze text', 'S..\n..E'],
  ['other letters', 'S..\n..G'],
  ['spaces', 'A #\nB'],
  ['CSV', '1,2,3\n4,5,6'],
  ['digits', '123\n456'],
  ['JSON', '[[1,2,3],[4,5,6]]'],
  ['Moving AI', 'type octile\nheight 2\nwidth 3\nmap\n...\n...'],
  ['Tiled', json(3, 2, [{ type: 'tilelayer', data: [1, 2, 1, 1, 1, 1] }])],
])('lower limits hold for %s, exactly', (_, text) => {
  const options = text.includes('A') ? { format: 'spaces' } : {};
  expect(rowsOf(text, { ...options, maxCells: 6, maxBytes: text.length }).flat()).toHaveLength(6);
  expect(refusal(text, { ...options, maxCells: 5 }).code).toBe('too-large');
  expect(refusal(text, { ...options, maxBytes: text.length - 1 }).code).toBe('too-large');
});

const chunkAt = (x: number) => ({ x, y: x, width: 1, height: 1, data: [1] });

test.each([
  ['a declared size', json(1e6, 1e6, [])],
  [
    'a layer far larger than its map',
    json(1, 1, [tileLayer('a', [[1]], { width: 1e9, height: 1e9 })], { infinite: true }),
  ],
  ['chunks far apart', json(1, 1, [{ type: 'tilelayer', chunks: [chunkAt(-1e6), chunkAt(1e6)] }], { infinite: true })],
  ['many large layers', json(5000, 5000, Array(9).fill({ type: 'tilelayer', encoding: 'base64', data: '' }))],
  ['nested JSON', '['.repeat(100_000)],
  ['a million empty lists', `[${'[],'.repeat(1_000_001)}[]]`],
  ['a JSON row of endless numbers', `[[${'1,'.repeat(1_000_001)}1]]`],
  ['nested XML', tmx(1, 1, '<group>'.repeat(100_000))],
  ['one long row and many short ones', `A ${'#'.repeat(10_000)}\n${'#\n'.repeat(10_000)}B`],
  ['a row of endless separators', `1${','.repeat(2_000_000)}`],
  ['an endless line', '1\xa0'.repeat(16_000_001)],
  ['a row of endless quotes', `1,${'"'.repeat(4_000_002)}\n1,2`],
  ['ends everywhere', `S${'G'.repeat(100_001)}`],
])('%s is too large', (_, text) => expect(refusal(text).code).toBe('too-large'));

test('a file past the limit is not decoded, whatever limit the caller asks for', () => {
  expect(refusal(new Uint8Array(MAX_BYTES + 1), { maxBytes: Infinity }).message).toContain(`${MAX_BYTES} bytes`);
  expect(failure(() => readQueries('0,0,0,0', readGrid('1'), { maxBytes: 3 })).code).toBe('too-large');
  expect(refusal('1', { maxCells: Number.NaN }).code).toBe('invalid-argument');
});

test('parsed JSON that contains itself is refused', () => {
  const group = { type: 'group', layers: [] };
  group.layers.push(group);
  expect(failure(() => readTiled(tiledJson(1, 1, [group]))).code).toBe('too-large');
});

test('unpacking stops at the declared size', () => {
  const data = deflateSync(Buffer.alloc(20_000_000)).toString('base64');
  const layer = { type: 'tilelayer', encoding: 'base64', compression: 'zlib', data };
  expect(refusal(json(2, 2, [layer])).message).toMatch(/more than the 4 tiles/);
});

test('XML entities are refused, and an old DOCTYPE is harmless', () => {
  const withDoctype = (doctype: string, name: string) =>
    tmx(1, 1, `<objectgroup name="${name}"/>`).replace('<map', `<!DOCTYPE map ${doctype}>\n<map`);
  expect(refusal(withDoctype('[<!ENTITY a "aa"><!ENTITY b "&a;&a;">]', '&b;')).message).toMatch(/entities/);
  expect(refusal(withDoctype('[<!ENTITY a SYSTEM "other.txt">]', '&a;')).message).toMatch(/entities/);
  expect(refusal(withDoctype('SYSTEM "map.dtd"', '&a;')).code).toBe('malformed-input');
  expect(rowsOf(withDoctype('SYSTEM "map.dtd"', 'a &amp; b'), { layers: ['a & b'], allOpen: true })).toEqual([[1]]);
});
