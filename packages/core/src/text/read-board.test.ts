import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GridquestError } from '../base/error.ts';
import { anyMaze, refusal } from '../maze/testing/mazes.ts';
import { plainAlphabet } from './alphabet.ts';
import { MAX_TEXT_LENGTH } from './decode-text.ts';
import { readBoard } from './read-board.ts';

const ROWS = ['S.D..E', '.##.#.', '.R..#R', '#.#...'];
const read = (input: string | Uint8Array) => readBoard(input, plainAlphabet('SE.RD#', 'Use those.')).rows;
const written = (separator: string, rows = ROWS) => rows.map((row) => [...row].join(separator)).join('\n');
const wrapped = (before: string, separator: string, after: string) =>
  ROWS.map((row) => before + [...row].join(separator) + after).join('\n');
const LAYOUTS = ['', ' ', '\t', ','];

describe('the same board', () => {
  test.each([
    '',
    ' ',
    '   ',
    '\t',
    '\t\t',
    ' \t',
    ',',
    ', ',
    ';',
    '|',
    ' | ',
    ':',
    '/',
    '\xa0',
    '\u2003',
    '\u3000',
    '\u200b',
  ])('with %j between squares', (separator) => expect(read(written(separator))).toEqual(ROWS));

  test.each(['\r\n', '\r', '\r\r\n', '\n\n', '\n \t\n', '\n,,,\n', '\u2028', '\x85', '\f'])(
    'with %j between rows',
    (end) => expect(read(end + written(' ').replaceAll('\n', end) + end)).toEqual(ROWS),
  );

  test.each([
    ['quoted cells', wrapped('"', '","', '"')],
    ['curly quotes', wrapped('“', '”,“', '”')],
    ['quoted rows', wrapped('"', ' ', '"')],
    ['spreadsheet margins', `,,,,,,,\n${wrapped(',,', ',', ',,,')}`],
    ["Excel's separator line", `sep=;\n${written(';')}`],
    ['a Python list', `maze = [\n${wrapped("  ['", "', '", "'],")}\n]`],
    ['a Java array', `char[][] maze = {\n${wrapped("  {'", "','", "'},")}\n};`],
    ['a Markdown table', wrapped('| ', ' | ', ' |').replace('\n', '\n|---|:-:|---|---|---|---|\n')],
    ['a stray second tab', written('\t').replace('\t', '\t\t')],
    ['one row indented by a tab', `\t${written('\t')}`],
    ['margins of tabs', wrapped('\t\t', '\t', '\t\t\t')],
    ['every row in a comment', wrapped('// ', ' ', '')],
    ['a code fence', `\`\`\`text\n${written('')}\n\`\`\``],
    ['numbered columns', `0 1 2 3 4 5\n${written(' ')}`],
    ['lettered columns', `A,B,C,D,E,F\n${written(',')}`],
    ['named columns', `col1,col2,col3,col4,col5,col6\n${written(',')}`],
    ['a banner', `############\n# Level one #\n############\n${written(' ')}`],
    ['mixed case', 'S.d..e\n.##.#.\n.r..#R\n#.#...'],
    ['an autocorrected ellipsis', written('').replace('...', '…')],
    ['full-width symbols', written('').replace(/./g, (symbol) => String.fromCharCode(symbol.charCodeAt(0) + 0xfee0))],
    ['a closing Ctrl-Z', `${written(' ')}\r\n\x1a`],
    ['a byte-order mark on every row', wrapped('\ufeff', '', '')],
  ])('with %s', (_, text) => expect(read(text)).toEqual(ROWS));

  const text = `Größe: klein\r\n${written('\t')}\r\n`;
  const utf16 = (content: string) => Buffer.from(content, 'utf16le');
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['marked UTF-8', Buffer.from(`\ufeff${text}`)],
    ['marked UTF-16LE', utf16(`\ufeff${text}`)],
    ['marked UTF-16BE', utf16(`\ufeff${text}`).swap16()],
    ['Windows-1252, if only its title shows that', Buffer.from(text, 'latin1')],
  ])('in %s', (_, bytes) => expect(read(bytes)).toEqual(ROWS));

  test.each([
    ['UTF-16 with no mark', utf16(text)],
    ['Windows-1252', Buffer.from(text.replaceAll('\t', '\xa0'), 'latin1')],
  ])('but not in %s', (_, bytes) => expect(() => read(bytes)).toThrow('Save it as UTF-8'));

  test.each(['4', '4 6', '6 4', '4x6', '4 × 6', '4,6,,,,', '"4";"6"', '4\n6', 'Level 2\n4 6'])(
    'under the size line %j',
    (size) => {
      for (const separator of LAYOUTS) expect(read(`${size}\n${written(separator)}`)).toEqual(ROWS);
    },
  );

  test.each([
    'Game Board',
    'Level 3: the dragon door',
    'Level1',
    'Maze',
    'Maze 1',
    'Done.',
    'END',
    'Red',
    'Red deer',
    'maze.txt',
    '# a comment',
    '# Maze 1',
    '// made by hand',
    'Go from S to E.',
    'S = start, E = end, R = rabbit, D = dragon, # = stone, . = open',
    'Expected cost: 17',
    'by A. N. Other',
    'Loading...',
    'S to E',
    '2026-01-31',
    '--------------------',
    '======',
    'Лабиринт',
    '迷路の地図',
  ])('above and below the prose %j', (prose) => {
    for (const separator of LAYOUTS) expect(read(`${prose}\n${written(separator)}\n${prose}`)).toEqual(ROWS);
  });

  test('whatever the maze, in every layout, under a title', () => {
    const property = fc.property(anyMaze, fc.constantFrom(...LAYOUTS), fc.boolean(), ({ rows }, separator, isLower) => {
      const board = written(separator, [...rows]);
      expect(read(`My first maze\n${isLower ? board.toLowerCase() : board}\n`)).toEqual(rows);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe('a mistyped row is never dropped', () => {
  test.each([
    ...['. ? . . . .', 'X X X X X X', '0 0 1 1 0 0', 'o o o o o E', '- - - - - -', 'S . dragon . . E', 'x x x x x'],
    ...['. . . . . .  <- the exit is on this row', 'Row one: . . # # . .', '. .. . # . .', '. . .', '#', '#.#..'],
    ...[
      'XXXXXX',
      '100 200 300 400 500 900',
      '# X X X',
      '# # # wall wall wall',
      'wall wall open wall open wall',
      '🐉 🐉 🐉 🐉 🐉 🐉',
      'S . dragon',
    ],
  ])('spaced: %j', (row) => {
    expect(refusal(() => read(`${row}\n${written(' ')}`)).line).toBe(1);
    expect(refusal(() => read(`Title\n${row}\n\n${written(' ')}`)).line).toBe(2);
    expect(refusal(() => read(`${written(' ')}\n${row}\nThe end of the file`)).line).toBe(5);
  });

  test.each([
    ...['.?....', 'XXXXXX', 'xxxxxx', 'oooooE', 'Sooooo', 'Sooxoo', '001100', '------', 'S.xyz#', '..O..', '..?'],
    ...['#.#...  <- the exit is on this row', '#####', '#######', '..', '#. #..', '#XXX', '🐉🐉🐉🐉🐉🐉'],
  ])('packed: %j', (row) => {
    expect(refusal(() => read(`${row}\n${written('')}`)).line).toBe(1);
    expect(refusal(() => read(`${written('')}\n${row}`)).line).toBe(5);
  });

  test('whichever square of whichever maze is wrong', () => {
    const typo = fc.constantFrom(...'?xXoO0*-_+@aZé');
    const property = fc.property(
      anyMaze,
      fc.constantFrom(...LAYOUTS),
      fc.nat(),
      fc.nat(),
      typo,
      (maze, separator, row, column, symbol) => {
        const [y, x] = [row % maze.height, column % maze.width];
        const rows = maze.rows.with(y, [...maze.rows[y]].with(x, symbol).join(''));
        const error = refusal(() => read(written(separator, rows)));
        expect(error).toMatchObject({ line: y + 1, column: x * (separator.length + 1) + 1 });
      },
    );
    fc.assert(property, { seed: 2, numRuns: 5000 });
  });

  test('whichever square of whichever maze is missing', () => {
    const wide = anyMaze.filter(({ width, height }) => width > 1 && height > 2);
    const property = fc.property(wide, fc.constantFrom(...LAYOUTS), fc.nat(), (maze, separator, row) => {
      const y = row % maze.height;
      const error = refusal(() => read(written(separator, maze.rows.with(y, maze.rows[y].slice(1)))));
      expect(error).toMatchObject({ code: 'ragged-rows', line: y + 1 });
    });
    fc.assert(property, { seed: 3, numRuns: 3000 });
  });
});

describe('refuses', () => {
  test.each([
    ['blank lines alone', ' \n\t\r\n,,,', { code: 'empty-input' }],
    ['prose alone', 'Hello, world', { code: 'unknown-symbol', line: 1, column: 1 }],
    ['prose between rows', 'S . .\nnote to self\n. . E', { code: 'unknown-symbol', line: 2, column: 1 }],
    ['a size that does not match', `5 6\n${written(' ')}`, { code: 'malformed-input', line: 1 }],
    ['a size that shows a row is missing', `6\n${written(' ')}`, { code: 'malformed-input', line: 1 }],
    ['spaces as floor', '#S  #\n# # #\n#  E#', { code: 'ambiguous-input', line: 1, column: 2 }],
    ['empty cells as floor', 'S,,#\n#,,E', { code: 'ambiguous-input', line: 1 }],
    ['empty cells at the edges', ',S,.\n.,E,', { code: 'ambiguous-input', line: 1 }],
    ['a blank cell in each row of tabs', 'S\t\t#\t.\n#\t.\t\tE', { code: 'ambiguous-input', line: 1, column: 2 }],
    ['a blank cell in one row of tabs', 'S\t.\t#\n#\t\tE', { code: 'ambiguous-input', line: 2, column: 2 }],
    ['blank cells at the edges of tabs', 'S\t#\t\n\t#\tE', { code: 'ambiguous-input', line: 2, column: 1 }],
    ['blank cells in a Markdown table', '| S |   | # | . |\n| # | . |   | E |', { code: 'ambiguous-input', line: 1 }],
    ['a row that is commented out', 'S . .\n// # # #\n. . E', { code: 'ambiguous-input', line: 2 }],
    ['several rows on a line', '[["S","."],[".","E"]]', { code: 'unknown-symbol', line: 1 }],
    ['numbered rows', '0 S . .\n1 . . E', { code: 'unknown-symbol', line: 1, column: 1 }],
    ['a book', `${'Some words\n'.repeat(10_001)}S E`, { code: 'unknown-symbol', line: 1 }],
    ['a workbook', Buffer.from('PK\x03\x04\x14\0\x06\0\x08\0\0\0!\0xl/workbook.xml'), { code: 'unsupported-format' }],
    ['rich text', '{\\rtf1\\ansi\nS . E\\\n}', { code: 'unsupported-format' }],
    ['a number', 7, { code: 'invalid-argument' }],
    ['too many bytes', new Uint8Array(MAX_TEXT_LENGTH + 1), { code: 'too-large' }],
    ['too long a row', '.'.repeat(1_000_001), { code: 'too-large' }],
    ['too many rows', '.\n'.repeat(1_000_001), { code: 'too-large' }],
    ['too many cells', `${'.'.repeat(5001)}\n`.repeat(5001), { code: 'too-large' }],
  ])('%s', (_, input, expected) => expect(refusal(() => read(input))).toMatchObject(expected));

  test('with a line number that counts every kind of line end once', () => {
    expect(refusal(() => read('Title\r\n\r\nS . .\r. . .\n\n. ? E'))).toMatchObject({ line: 6, column: 3 });
  });

  test('with every unknown symbol, from the first, and none of the title', () => {
    const { message } = refusal(() => read('Level\nSwxyz\n..?..\n.?.*E'));
    expect(message).toMatch(/^Unknown symbol "w" at line 2, column 2\. Also unknown: "x", "y", "z", "\?", "\*"\. Use/);
  });

  test('without echoing control codes', () => {
    expect(refusal(() => read('S \x1b E')).message).toContain('"\\u001b"');
  });
});

test('arbitrary input gives a rectangle or a GridquestError with no control code in it', () => {
  const nearMiss = fc.string({
    unit: fc.constantFrom(...'SE.RD#se  \t\n\n\r,;"|[]4x?…\ufeff\x1b\ud83d'),
    maxLength: 40,
    size: 'max',
  });
  const property = fc.property(
    fc.oneof(nearMiss, nearMiss, fc.string({ unit: 'binary' }), fc.uint8Array()),
    (input) => {
      let rows: string[];
      try {
        rows = read(input);
      } catch (error) {
        expect(error).toBeInstanceOf(GridquestError);
        expect(error.message).not.toMatch(/\p{Cc}|undefined/u);
        return;
      }
      for (const row of rows) expect(row).toMatch(new RegExp(`^[SE.RD#]{${rows[0].length}}$`));
    },
  );
  fc.assert(property, { seed: 4, numRuns: 10_000 });
});
