import { solveMap } from '@gridquest/formats';
import { expect, test } from 'vitest';
import { level } from '../../../testing/map-page.ts';
import { MapFile } from '../map-file.ts';
import { openMap } from '../readers.ts';
import { withOldGuesses } from './version-1-reading.ts';

const MAZE = 'S R .\n# . E\n';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const utf32 = (text: string) => Buffer.from(Uint32Array.from(text, (sign) => sign.codePointAt(0)).buffer);
const plainTiles = Buffer.from('{ "name": "plain", "tilecount": 2, "tiles": [], "image": "plain.png" }');

// Each cost is the one that version 1 showed.
test.each([
  ['a level with no walls', { map: level('map', 'plain.json').buffer, 'plain.json': plainTiles }, 3],
  ['numbers that could be a header', { map: Buffer.from('1,2,3,4\n5,5,5,5\n5,5,5,5\n') }, 19],
  ['Windows-1252', { map: Buffer.from(`Entr\xe9e du ch\xe2teau\n${MAZE}`, 'latin1') }, 11],
  ['UTF-16 with no mark', { map: utf16(MAZE) }, 11],
  ['big-endian UTF-16', { map: utf16(MAZE).swap16() }, 11],
  ['UTF-32', { map: utf32(`\ufeff${MAZE}`) }, 11],
  ['big-endian UTF-32', { map: utf32(MAZE).swap32() }, 11],
])('a file that version 1 kept still opens: %s', (_, contents, cost) => {
  const bundle = withOldGuesses({ name: 'map', contents, fields: {} }, openMap);
  expect(solveMap(MapFile.from(bundle).read(openMap, bundle.fields)).cost).toBe(cost);
});
