import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCave, formatHunt, parseCave } from './index.ts';
import { refusal } from './testing/cases.ts';
import { Reference, smallCaves } from './testing/reference.ts';

const cave = { width: 4, height: 3, cave: ['####', '#..#', '...#'] };

test.each([
  ['packed', '####\n#..#\n...#\n'],
  ['with spaces', '# # # #\n# . . #\n. . . #'],
  ['with tabs and Windows line ends', '#\t#\t#\t#\r\n#\t.\t.\t#\r\n.\t.\t.\t#\r\n'],
  ['as quoted CSV', '"#","#","#","#"\n"#",".",".","#"\n".",".",".","#"\n'],
  ['indented, under a title', 'My first cave\n\n   ####\n   #..#\n   ...#\n\n'],
  ['from a word processor', '####\n#..#\n…#'],
  ['in UTF-16', Buffer.from('\ufeff####\r\n#..#\r\n...#\r\n', 'utf16le')],
])('reads a cave %s', (_, text) => {
  expect(parseCave(text)).toEqual(cave);
});

test('a cave with no stone is an open board, and both are written back', () => {
  expect(parseCave('...\n...')).toEqual({ width: 3, height: 2, cave: null });
  expect(formatCave({ width: 3, height: 2 })).toBe('...\n...\n');
  expect(formatCave(cave)).toBe('####\n#..#\n...#\n');
});

test('reads back every cave that it writes', () => {
  const roundTrip = fc.property(smallCaves(6), (board) => {
    expect(formatCave(parseCave(formatCave(board)))).toBe(`${board.cave!.join('\n')}\n`);
  });
  fc.assert(roundTrip, { seed: 1, numRuns: 300 });
});

test.each([
  ['\n. . . # .\n. . . # #\n', /\(4, 1\).*\(0, 0\)/, 2, 9],
  ['#...\n.#..\n', /\(0, 0\).*\(2, 0\)/, 2, 1],
])('points at the smaller part of the disconnected cave %j', (text, message, line, column) => {
  expect(() => parseCave(text)).toThrow(refusal('disconnected-cave', message));
  expect(() => parseCave(text)).toThrow(expect.objectContaining({ line, column }));
});

test.each([
  ['', 'empty-input'],
  ['##\n##', 'empty-input'],
  ['...\n.S.\n...', 'unknown-symbol'],
  ['S..\n.#.\n..E', 'unknown-symbol'],
  ['...\n..\n...', 'ragged-rows'],
  [`${'.'.repeat(299)}#\n`.repeat(300), 'too-large'],
])('refuses bad text %#', (text, code) => {
  expect(() => parseCave(text)).toThrow(refusal(code));
});

test('draws a cave as the classic board', () => {
  const digs = [
    { x: 0, y: 0, distance: 3 },
    { x: 2, y: 1, distance: 0 },
  ];
  expect(formatHunt({ ...cave, digs }).split('\n')).toEqual([
    ',~,~,~,~,',
    ';#:#;#:#;',
    '`~`~`~`~`',
    ';#: ;T:#;',
    '`~`~`~`~`',
    ';3: ; :#;',
    '`~`~`~`~`',
  ]);
});

test("a cave's squares are as wide as its longest walk", () => {
  const widths = new Set<number>();
  const fits = fc.property(smallCaves(7), (board) => {
    const { length } = `${Math.max(...new Reference(board).distances.flat())}`;
    widths.add(length);
    expect(formatHunt(board).split(',')[1]).toBe('~'.repeat(length));
  });
  fc.assert(fits, { seed: 1, numRuns: 200 });
  expect(widths).toEqual(new Set([1, 2]));
});
