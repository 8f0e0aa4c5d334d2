// A maze in other letters is read as a maze is, so whatever holds for S and E holds for them.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readGrid, readMap, readMaze, solveMap } from '../index.ts';
import { adviceOn, costOf, failure, refusal, rowsOf, W } from '../testing/outcomes.ts';

const ROWS = ['S.R#', '#.D.', '..#E'];
const COSTS = rowsOf(ROWS.join('\n'));

const ALPHABETS = [
  ['SE.#', undefined],
  ['SG.#', undefined],
  ['SF.#', undefined],
  ['AB.#', undefined],
  ['SE.█', undefined],
  ['@$_X', '@=start,$=end,_=1,X=wall'],
  ['🐭🧀🌿🧱', '🐭=start,🧀=end,🌿=1,🧱=wall'],
];

const written = (letters: string, separator: string) =>
  ROWS.map((row) => [...row].map((square) => [...letters]['SE.#'.indexOf(square)] ?? square).join(separator));

test('every alphabet reads the same in every layout', () => {
  const property = fc.property(
    fc.constantFrom(...ALPHABETS),
    fc.constantFrom('', ' ', '   ', '\t', ',', ', ', ';', ':', '/', ' | ', '\xa0'),
    fc.constantFrom('\n', '\r\n', '\r', '\v', '\f', '\n\n', '\u2028'),
    fc.constantFrom(['', ''], ['  ', ' '], ['"', '"'], ['// ', ''], ['(', '),']),
    fc.constantFrom(
      '',
      '3 4',
      '3,4',
      '4x3',
      '3',
      'Game Board',
      'Level 3: the dragon door',
      'Go from S to E.',
      '# a comment',
    ),
    fc.constantFrom('', 'Done.', 'Expected cost: 17', '2026-01-31', '```'),
    ([letters, legend], separator, lineEnd, [before, after], above, below) => {
      const rows = written(letters, separator).map((row) => before + row + after);
      const map = readMap([above, ...rows, below].join(lineEnd), { legend });
      expect([map.grid.toRows(), map.start, map.ends]).toEqual([COSTS, { x: 0, y: 0 }, [{ x: 3, y: 2 }]]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a mistyped square is found in every alphabet, and the legend that is offered mends it', () => {
  const property = fc.property(
    fc.constantFrom(...ALPHABETS),
    fc.constantFrom('', ' ', ','),
    fc.constantFrom(1, 2, 5, 7, 8, 9),
    fc.constantFrom(...'?zQ*é'),
    ([letters, legend], separator, cell, typo) => {
      const cells = written(letters, '').map((row) => [...row]);
      cells[cell >> 2][cell % 4] = typo;
      const text = cells.map((row) => row.join(separator)).join('\n');
      const { code, line } = refusal(text, { legend });
      expect([code, line]).toEqual(['unknown-symbol', (cell >> 2) + 1]);
      const offered = adviceOn(text, { legend })[0].legend;
      expect(rowsOf(text, { legend: offered.replace(/=\?/, '=wall') })[cell >> 2][cell % 4]).toBe(W);
    },
  );
  fc.assert(property, { seed: 2, numRuns: 400 });
});

describe('a row of spaces', () => {
  test.each(['SE', 'SG', 'AB'])('is a row where spaces are floor, with %s', ([start, end]) => {
    expect(costOf(`#${start}###\n     \n###${end}#`)).toBe(3);
    expect(costOf(`#${start}# #\n     \n# #${end}#`)).toBe(3);
    expect(costOf(`#${start}###\r\n\r\n     \r\n\r\n###${end}#`)).toBe(3);
    expect(costOf(`     \n#${start}#${end}#\n#####`)).toBe(3);
    expect(costOf(`#${start}###\n    #\n###${end}#`)).toBe(3);
  });

  test('is a row in JSON, under an indent, and where the legend says what a space is', () => {
    expect(costOf('["#S###", "     ", "###E#"]')).toBe(3);
    expect(costOf('  #S###\n       \n  ###E#')).toBe(3);
    expect(costOf('.S###\n     \n###E.', { legend: 'space=2' })).toBe(6);
  });

  test('is a blank line where something else is the floor', () => {
    expect(rowsOf('S.#\n   \n#.E')).toHaveLength(2);
    expect(rowsOf('SO#\n   \n#OE', { legend: 'O=1' })).toHaveLength(2);
    expect(rowsOf('Am \nmB ', { legend: 'm=5' })).toEqual([
      [1, 5],
      [5, 1],
    ]);
  });

  test('is not dropped from between quotes', () => {
    expect(refusal('" #"\n"E "\n"  "\n"S "').code).toBe('unknown-symbol');
  });

  test('is not made of the spaces that end every row, without asking', () => {
    expect(adviceOn('#  A \n#### \n#  B ')).toEqual([{ format: 'spaces' }]);
  });

  test('that an editor has emptied is asked about, unless the maze is walled at its sides', () => {
    expect(refusal('S#  R\nR## R\n\nR  #E')).toMatchObject({ code: 'ambiguous-input', line: 3 });
    expect(readMap('#####\n#S# #\n\n# #E#\n#####').notes.join()).toMatch(/Skipped line 3, which is blank/);
  });
});

describe('a refusal leads to the answer', () => {
  test.each([
    ['#####\n#o..#\n#*.~#', undefined, 2, '"o=?,*=?,~=?"'],
    ['Level one\nAwxyz\nwwwwz\nxyxyB', undefined, 2, '"w=?,x=?,y=?,z=?"'],
    ['Arrrr\nmmmmr\nggfgr\nmmmmB', undefined, 2, '"m=?'],
    ['@x$\nyyy', '@=start,$=end', 1, '"@=start,$=end,x=?,y=?"'],
    ['1,mud,2\n0,rock,3', undefined, 1, '"mud=?,0=?,rock=?"'],
    ['{"rows": [["S","w"],["v","E"]]}', undefined, undefined, '"w=?,v=?"'],
    ['type octile\nheight 1\nwidth 3\nmap\n.xy', undefined, 5, '"x=?,y=?"'],
  ])('%j lists its unknown symbols from the first', (text, legend, line, offered) => {
    expect(refusal(text, { legend })).toMatchObject({ line, message: expect.stringContaining(`legend: ${offered}`) });
  });

  test('letters that could each be the end are listed with them', () => {
    expect(refusal('Arrrr\nmmmmr\nggfgr\nmmmmB').message).toMatch(/legend: "m=\?(,[Bgf]=\?){3}"/);
  });

  test.each([
    ['3 4\n0 0\n2 3\n1 2 1 1\n1 9 9 1', 3],
    ['2\n0,0\n\n1,2,3\n4,5,6', 2],
    ['0 0\n1 2\nS . .\n. . E', 2],
    ['west,east\nm,m\n1,2\n3,4', 2],
    ['0 0\n1 2\nS..\n..G', 2],
    ['7\n9\n1\n1234\n5678', 3],
  ])('%j names the header lines to skip', (text, skipLines) => {
    expect(adviceOn(text)).toContainEqual({ skipLines });
    expect(rowsOf(text, { skipLines })).toHaveLength(2);
  });

  test.each(['S . .\n. .\n. . .\n. . E', 'Title\nS . ?\n. . .\n. . E'])('%j has no header to skip', (text) => {
    expect(refusal(text).message).not.toContain('skipLines');
  });

  test('skipped lines still count in messages', () => {
    expect(refusal('a\r\n\r\nS . .\r\n. ? E', { skipLines: 2 })).toMatchObject({ line: 4, column: 3 });
    expect(rowsOf('saved on Monday\n[[1, 2]]', { skipLines: 1 })).toEqual([[1, 2]]);
    expect(refusal('S E\n', { skipLines: 1 }).code).toBe('empty-input');
    expect(refusal('S E', { skipLines: -1 }).code).toBe('invalid-argument');
  });

  test('walls that are drawn in digits', () => {
    const text = '  111\n1   1\n111  ';
    expect(adviceOn(text)).toContainEqual({ format: 'spaces', legend: '1=?' });
    expect(rowsOf(text, { format: 'spaces', legend: '1=wall' })[0]).toEqual([1, 1, W, W, W]);
  });

  test.each([
    ['PK\x03\x04\x14\0\x06\0[Content_Types].xml', 'an Office'],
    ['\xff\xd8\xff\xe0\0\x10JFIF\0\x01', 'a JPEG'],
    ['\x93NUMPY\x01\0v\0{', 'a NumPy'],
    ['P3\n1 1\n255\n0 0 0', 'a PBM or PPM'],
    ['[gd_scene load_steps=2 format=3]\n\n[node name="Map" type="TileMap"]', 'a Godot'],
    ['image: map.pgm\nresolution: 0.05\norigin: [0, 0, 0]', 'a ROS'],
    ['{"type": "FeatureCollection", "features": []}', 'GeoJSON'],
    ['{"ogmoVersion": "3.4.0", "layers": []}', 'an Ogmo'],
    ['<!DOCTYPE html>\n<html><body></body></html>', 'a web page'],
  ])('%j is named as a format that is not read', (text, name) => {
    const error = refusal(Buffer.from(text, 'latin1'));
    expect(error).toMatchObject({ code: 'unsupported-format', message: expect.stringContaining(`This is ${name}`) });
  });
});

test('beside a legend of other costs, our letters must be named too', () => {
  expect(adviceOn('Ardm\nmmmB', { legend: 'm=5' })).toEqual([{ legend: 'm=5,r=10,d=75' }, { legend: 'm=5,r=?,d=?' }]);
  expect(adviceOn('Sggm', { legend: 'm=5' })[1]).toEqual({ legend: 'm=5,g=?' });
  expect(costOf('Ardm\nmmmB', { legend: 'm=5,r=1,D=2' })).toBe(8);
  expect(costOf('S ~ R E', { legend: '~=5' })).toBe(15);
  expect([costOf('S R D E', { legend: 'D=2' }), costOf('SROE\nXXXE', { legend: 'X=wall,O=1' })]).toEqual([12, 11]);
});

describe('the last cell of a map of letters', () => {
  const ends = { from: { x: 0, y: 0 }, to: { x: 2, y: 0 } };
  test.each([
    ['. . R', undefined],
    ['Red deer\n. . R', undefined],
    ['ffM', 'f=1,M=10'],
  ])('%j is free, with a note, unless it is counted', (text, legend) => {
    const free = readMap(text, { ...ends, legend });
    expect([solveMap(free).cost, free.notes.join()]).toEqual([1, expect.stringContaining('countGoal')]);
    const counted = readMap(text, { ...ends, legend, countGoal: true });
    expect([solveMap(counted).cost, counted.notes.join()]).toEqual([11, expect.not.stringContaining('countGoal')]);
  });

  test('is counted once it is moved off a marker, which stays free', () => {
    expect(costOf('S E R', { ...ends, countGoal: true })).toBe(11);
    expect(readMap('S E R', ends).notes).toEqual([]);
    for (const options of [{}, ends]) {
      const map = readMap('S R E', { ...options, countGoal: true });
      expect([solveMap(map).cost, map.notes.join()]).toEqual([10, expect.stringContaining('adds nothing')]);
    }
    expect(readGrid('S R E', { countGoal: true }).freeGoal).toBe(false);
  });
});

describe('readMaze', () => {
  test.each([
    ['#A#\n# B', {}],
    ['%P%\n% .', { format: 'pacman' }],
    ['#,S,#\n#,1,E', {}],
    ['1,0,1\n1,0,0', { wall: 1, from: { x: 1, y: 0 } }],
  ])('makes a maze of %j', (text, options) => expect(readMaze(text, options).maze.rows).toEqual(['#S#', '#.E']));

  test('says where its costs differ from those of the file, and never rounds', () => {
    expect(readMaze('1,10,75').notes.join()).toMatch(/end costs nothing/);
    expect(failure(() => readMaze('S,5,E')).code).toBe('lossy-conversion');
  });
});
