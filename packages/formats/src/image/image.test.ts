import fc from 'fast-check';
import { encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { readGrid, readMap } from '../index.ts';
import { fuzzBytes } from '../testing/fuzz.ts';
import { greyPng, png, pngChunk, pngFile } from '../testing/level-files.ts';
import { adviceOn, costOf, refusal, rowsOf, W } from '../testing/outcomes.ts';
import { decodePng } from './png.ts';
import { toneName } from './tones.ts';

const tonesOf = (file: Uint8Array) => [...decodePng(file, {}).tones].map(toneName);
const binaryPgm = (header: string, bytes: number[]) => Buffer.concat([Buffer.from(header), Buffer.from(bytes)]);

describe('PNG', () => {
  const LAYOUTS = [
    ...[1, 2, 4, 8, 16].map((depth) => ({ colourType: 0, depth })),
    ...[1, 2, 4, 8].map((depth) => ({ colourType: 3, depth })),
    ...[2, 4, 6].flatMap((colourType) => [8, 16].map((depth) => ({ colourType, depth }))),
  ];

  test.each(LAYOUTS)('colour type $colourType at $depth bits, interlaced or not', ({ colourType, depth }) => {
    const most = 2 ** depth - 1;
    const chunks = [pngChunk('PLTE', Array.from({ length: 256 }, (_, index) => [index, 1, 2]).flat())];
    const samplesOf = (value: number) =>
      ({ 0: [value], 2: [value, 0, most], 3: [value], 4: [value, most], 6: [value, 0, most, most] })[colourType];
    const nameOf = (value: number) => {
      const byte = Math.round((value * 255) / most);
      if (colourType === 3) return `#${value.toString(16).padStart(2, '0')}0102`;
      if (colourType & 2) return `#${byte.toString(16).padStart(2, '0')}00ff`;
      return String(depth === 16 ? value : byte);
    };
    const rows = fc
      .integer({ min: 1, max: 11 })
      .chain((width) => fc.array(fc.array(fc.nat(most), { minLength: width, maxLength: width }), { minLength: 1 }));
    fc.assert(
      fc.property(rows, fc.boolean(), (rows, interlaced) => {
        const pixels = rows.map((row) => row.map(samplesOf));
        expect(tonesOf(png(pixels, { colourType, depth, interlaced, chunks }))).toEqual(rows.flat().map(nameOf));
      }),
      { seed: 17, numRuns: 20 },
    );
  });

  test("another encoder's file, with transparency shown on white", () => {
    const data = Uint8Array.from([9, 9, 9, 255, 1, 2, 3, 0, 0, 0, 0, 51, 255, 0, 0, 255]);
    expect(tonesOf(encode({ width: 2, height: 2, data }))).toEqual(['9', 'transparent', '204', '#ff0000']);
  });

  test('a transparent colour or palette entry', () => {
    const pixels = [[[0], [1]]];
    expect(tonesOf(png(pixels, { depth: 1, chunks: [pngChunk('tRNS', [0, 1])] }))).toEqual(['0', 'transparent']);
    const chunks = [pngChunk('PLTE', [0, 0, 0, 7, 7, 7]), pngChunk('tRNS', [0])];
    expect(tonesOf(png(pixels, { colourType: 3, chunks }))).toEqual(['transparent', '7']);
  });

  test('its size is checked before it is inflated, and inflating stops at that size', () => {
    expect(refusal(pngFile(60_000, 60_000, Buffer.alloc(9))).code).toBe('too-large');
    expect(refusal(greyPng([[0, 9, 9]]), { maxCells: 2 }).code).toBe('too-large');
    expect(refusal(pngFile(2, 2, Buffer.alloc(5_000_000))).message).toMatch(/size that it states/);
    expect(refusal(pngFile(2, 2, Buffer.alloc(5))).message).toMatch(/size that it states/);
  });

  test('any changed or missing byte is refused', () => {
    const file = greyPng([[0, 255, 255]]);
    for (let at = 4; at < file.length; at++) {
      const changed = Buffer.from(file);
      changed[at] ^= 1;
      for (const bytes of [changed, file.subarray(0, at)]) expect(refusal(bytes).code).toBe('malformed-input');
    }
  });

  test('one that was read as text is named', () => {
    expect(refusal(greyPng([[0]]).toString()).message).toMatch(/bytes/);
    expect(refusal(binaryPgm('P5 1 1 255\n', [200]).toString()).message).toMatch(/bytes/);
  });
});

describe('PGM', () => {
  test.each([
    ['as text', 'P2\n# A map\n3 1 # wide\n255\n254 0\n254\n'],
    ['saved by Notepad', Buffer.from('\ufeffP2\r\n3 1\r\n1\r\n1 0 1\r\n', 'utf16le')],
    ['as bytes', binaryPgm('P5\n# CREATOR: map_saver.cpp 0.050 m/pix\n3 1\n255\n', [254, 0, 254])],
    ['whose pixels look like spaces and comments', binaryPgm('P5 3 1 255 ', [35, 10, 35])],
    ['whose header ends in a lone return', binaryPgm('P5\r3 1\r255\r', [10, 0, 10])],
    ['whose header ends as on Windows', binaryPgm('P5\r\n3 1\r\n255\r\n', [10, 0, 10])],
    ['of 16 bits', binaryPgm('P5 3 1 65535\n', [1, 0, 0, 255, 1, 0])],
  ])('%s', (_, file) => {
    expect(rowsOf(file)).toEqual([[1, W, 1]]);
    expect(readGrid(file).format).toBe('pgm');
  });

  test.each([
    ['P2 2 1 255 1', /ends before/],
    ['P2 2 1 255 1 2 3', /holds more/],
    ['P2 2 1 9 1 10', /0 to 9 in row 0, column 1/],
    ['P2 2 1 9 1.5 2', /row 0, column 0/],
    ['P2 0 1 9', /invalid header/],
    ['P2 99999 99999 9', /past the limit/],
  ])('%s is refused', (file, message) => expect(refusal(file).message).toMatch(message));
});

describe('tones', () => {
  const three = greyPng([[254, 205, 0]]);
  const coloured = png([[0xff0000, 0xffffff, 0, 0x00ff00].map((rgb) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255])], {
    colourType: 2,
  });

  test('of two, the darker is wall, unless the options say otherwise', () => {
    const two = greyPng([[200, 201]]);
    expect(rowsOf(two)).toEqual([[W, 1]]);
    expect(readGrid(two).notes[0]).toContain('200=1,201=wall');
    for (const options of [{ legend: '200=1,201=wall' }, { legend: '201=wall' }, { wall: 201 }])
      expect(rowsOf(two, options)).toEqual([[1, W]]);
    expect(rowsOf(two, { legend: '201=3' })).toEqual([[W, 3]]);
    expect(rowsOf(greyPng([[255, 255]]))).toEqual([[1, 1]]);
    expect(adviceOn(greyPng([[0, 0]]))[0]).toEqual({ legend: '0=?' });
  });

  test('more are listed, with a legend that guesses nothing', () => {
    expect(adviceOn(three)).toEqual([{ legend: '0=?,205=?,254=?' }, { threshold: null }]);
    expect(adviceOn(three, { legend: '0=wall' })[0]).toEqual({ legend: '0=wall,205=?,254=?' });
    expect(refusal(greyPng([[...Array(200).keys()]])).message).toMatch(/11 and more/);
  });

  test('a threshold sorts those that the legend does not name', () => {
    expect(rowsOf(three, { threshold: 205 })).toEqual([[1, 1, W]]);
    expect(rowsOf(three, { threshold: 206 })).toEqual([[1, W, W]]);
    expect(rowsOf(three, { threshold: 250, legend: '#CDCDCD=4' })).toEqual([[1, 4, W]]);
    expect(rowsOf(coloured, { threshold: 128 })).toEqual([[W, 1, W, 1]]);
  });

  test('colours may mark the ends', () => {
    const map = readMap(coloured, { legend: '#ff0000=start,#00ff00=end', threshold: 128 });
    expect(map).toMatchObject({ start: { x: 0, y: 0 }, ends: [{ x: 3, y: 0 }], freeGoal: true });
  });

  test('with no ends, the route joins two gaps, or else the first and last open pixels', () => {
    const maze = greyPng(['#.###', '#...#', '###.#'].map((row) => [...row].map((cell) => (cell === '#' ? 0 : 255))));
    expect(costOf(maze)).toBe(4);
    expect(readMap(maze).notes[1]).toMatch(/first gap in the border \(row 0, column 1\)/);
    const closed = greyPng(['#####', '#...#', '#####'].map((row) => [...row].map((cell) => (cell === '#' ? 0 : 255))));
    expect(readMap(closed).notes[1]).toMatch(/first open cell \(row 1, column 1\)/);
  });

  test.each([{ threshold: 256 }, { threshold: '9' }, { legend: 'X=wall' }, { wall: 7 }])('%j is refused', (options) => {
    expect(refusal(three, options).code).toBe('invalid-argument');
  });

  test('options of other formats are refused', () => {
    expect(refusal(Buffer.from('P5 1 1 255 a'), { skipLines: 1 }).code).toBe('conflicting-options');
    expect(refusal('1,2', { threshold: 5 }).code).toBe('conflicting-options');
    expect(refusal(three, { threshold: 5, layers: ['a'] }).code).toBe('conflicting-options');
  });
});

test('a damaged image is read or refused', () => {
  const read = (bytes: Uint8Array) => readMap(bytes, { maxCells: 10_000, threshold: 1 });
  fuzzBytes(
    [greyPng([[0, 255]]), Buffer.from('P2\n#\n2 2\n9\n1 2\n3 4'), binaryPgm('P5 2 1 300\n', [1, 2, 0, 4])],
    600,
    read,
  );
  // Checksums stop most damage at the door, so these files get theirs afterwards.
  const chunks = [pngChunk('PLTE', [1, 2, 3]), pngChunk('tRNS', [0, 0])];
  const plain = [8, 0, 0, 0, 0, 1, 2, 3, 4, 1, 0];
  const samples = [plain, [1, 3, 0, 0, 1, 0, 0, 0, 0, 0, 0], [16, 0, 0, 0, 0, 4, 1, 2, 3, 4, 3, 1, 2, 3, 4]];
  fuzzBytes(samples.map(Buffer.from), 600, (bytes) =>
    read(pngFile(2, 2, bytes.subarray(5), [...bytes.subarray(0, 5)], chunks)),
  );
});
