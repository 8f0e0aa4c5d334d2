import { describe, expect, test } from 'vitest';
import { readGrid, readMap, solveMap } from '../index.ts';
import { adviceOn, costOf, refusal, rowsOf, W } from '../testing/outcomes.ts';

describe('as spreadsheets and programs save them', () => {
  test.each([
    ['commas', '3,2.5,1200\n4,9,6'],
    ['spaces after commas', '3, 2.5, 1200\r\n4, 9, 6\r\n'],
    ['tabs', '3\t2.5\t1200\t\n4\t9\t6\t\n'],
    ['aligned columns', '  3  2.5  1200\n  4    9     6'],
    ['exponents', '3.0e+00 2.5e+00 1.2e+03\n4.0e+00 9.0e+00 6.0e+00'],
    ['semicolons and decimal commas', '3;2,5;1200;\n4;9;6;\n;;;\n'],
    ['tabs and decimal commas', '3\t2,5\t1200\n4\t9\t6'],
    ['spaces and decimal commas', '3,0 2,5 1200,0\n4,0 9,0 6,0'],
    ['quoted decimal commas', '3,"2,5",1200\n4,9,6'],
    ['thousands by comma', '"3","2.5","1,200"\n"4","9","6"'],
    ['thousands by point', '3;2,5;1.200\n4;9;6'],
    ['thousands by space', '3;2,5;1\u202f200\n4;9;6'],
    ['full-width digits', '３,２．５,1200\n4,9,6'],
    ['a header of letters', 'A,B,C\n3,2.5,1200\n4,9,6'],
    ['a header of names', 'col1,col2,col3\n3,2.5,1200\n4,9,6'],
    ['a header of short names', 'c0;c1;c2\n3;2,5;1200\n4;9;6'],
    ['a header over two lines', '"west\nside",middle,east\n3,2.5,1200\n4,9,6'],
    ['a title and a separator line', 'sep=;\nSurvey of 2024;;\n\nwest;middle;east\n3;2,5;1200\n4;9;6'],
    ['short names over two lines', '"x\n(m)","y\r\n(m)","z ""up""\n(m)"\n3,2.5,1200\n4,9,6'],
    ['a margin', ',,,,\n,3,2.5,1200\n,4,9,6'],
    ['a numbered index', ',0,1,2\n0,3,2.5,1200\n1,4,9,6'],
    ['an index under names', ',west,middle,east\n1,3,2.5,1200\n2,4,9,6'],
    ['an index by R', '"","V1","V2","V3"\n"1",3,2.5,1200\n"2",4,9,6'],
    ["R's write.table", '"V1" "V2" "V3"\n"1" 3 2.5 1200\n"2" 4 9 6'],
    ["R's write.table with names", '"west","middle","east"\n"1",3,2.5,1200\n"2",4,9,6'],
    ['row labels', 'place,west,middle,east\nnorth,3,2.5,1200\nsouth,4,9,6'],
    [
      'a label with commas, and totals',
      'place,west,middle,east\n"top, far, cold, wet",3,2.5,1200\nlow,4,9,6\nTotal,7,11.5,1206',
    ],
    ['a size line', '2 3\n3 2.5 1200\n4 9 6'],
    ['a Markdown table', '| a | b | c |\n|---|---|---|\n| 3 | 2.5 | 1200 |\n| 4 | 9 | 6 |'],
    ['JSON', '[[3, 2.5, 1200], [4, "9", 6]]'],
    ['JSON in an object', '{"grid": [[3, 2.5, 1200], [4, 9, 6]]}'],
    ['JSON cells', '{"b": 1, "cells": [[3, 2.5, 1200], [4, 9, 6]]}'],
    ['JSON in a code fence', '```json\r\n[[3, 2.5, 1200],\r\n[4, 9, 6]]\r\n```\r\n'],
    ['JSON under a comment', '// Level 1\n// by Ann\n{"rows": [[3, 2.5, 1200], [4, 9, 6]]}'],
    ['an array from source code', '~~~js\nconst grid = [\n  [3, 2.5, 1200],\n  [4, 9, 6]\n];\n~~~'],
    ['UTF-16', Buffer.from('\ufeff3\t2.5\t1200\r\n4\t9\t6\r\n', 'utf16le')],
  ])('%s', (_, input) => {
    expect(rowsOf(input)).toEqual([
      [3, 2.5, 1200],
      [4, 9, 6],
    ]);
    expect(costOf(input)).toBe(17.5);
  });

  test.each([
    [
      '1,2,3\n4,5,6',
      [
        [1, 2, 3],
        [4, 5, 6],
      ],
    ],
    [
      '1 2\n3 4',
      [
        [1, 2],
        [3, 4],
      ],
    ],
    [
      '1,2\nS,E',
      [
        [1, 2],
        [1, 1],
      ],
    ],
    [
      'S,#,E\n100,200,300',
      [
        [1, W, 1],
        [100, 200, 300],
      ],
    ],
    ['12,\n34,', [[12], [34]]],
    ['1.5\n2', [[1.5], [2]]],
    [
      '12\n34',
      [
        [1, 2],
        [3, 4],
      ],
    ],
    [
      '2 3\n123\n456',
      [
        [1, 2, 3],
        [4, 5, 6],
      ],
    ],
    [
      'S1#\n92E',
      [
        [1, 1, W],
        [9, 2, 1],
      ],
    ],
    ['1.234,inf', [[1.234, W]]],
    [
      '[[1,null],["#",2]]',
      [
        [1, W],
        [W, 2],
      ],
    ],
    [
      '["S.#", "R.E"]',
      [
        [1, 1, W],
        [10, 1, 1],
      ],
    ],
    [
      '[["S","."],["#","E"]]',
      [
        [1, 1],
        [W, 1],
      ],
    ],
    ['A,B\n1,2', [[1, 2]]],
    ['7', [[7]]],
  ])('%j', (text, rows) => expect(rowsOf(text)).toEqual(rows));

  test('a named format overrides detection', () => {
    expect(rowsOf('12\n34', { format: 'csv' })).toEqual([[12], [34]]);
    expect(refusal('12\n345\n67').message).toMatch(/Line 2 has 3 cells.*format: "csv"/);
    expect(refusal('1,2', { format: 'maze' }).code).toBe('unknown-symbol');
    expect(refusal('1,2', { format: 'xlsx' }).code).toBe('invalid-argument');
  });
});

describe('never a quiet misreading', () => {
  test.each([
    ['1,2,3\n4,,6', 'ambiguous-input', 2, 3],
    ['1,2,3\n4,x,6', 'unknown-symbol', 2, 3],
    ['oops,2\n4,5', 'unknown-symbol', 1, 1],
    ['1,2\n4,n/a', 'unknown-symbol', 2, 3],
    ['S,x,x\n1,1,E', 'unknown-symbol', 1, 3],
    ['x,x,x\n1,1,1', 'unknown-symbol', 1, 1],
    ['1,2\n3,4\nTotal,6', 'unknown-symbol', 3, 1],
    ['1,2\n3,4\nfoo,bar', 'unknown-symbol', 3, 1],
    ['oops 2 3\n4 5 6', 'unknown-symbol', 1, 1],
    ['1,0x10\n3,4', 'unknown-symbol', 1, 3],
    ['1,2,3\n4,5\n6,7,8', 'ragged-rows', 2, undefined],
    ['1,2\n3,-1', 'invalid-cost', 2, 3],
    ['1,2\n3,1e999', 'invalid-cost', 2, 3],
    ['1;1,234\n3;4', 'ambiguous-input', 1, 3],
    ['1;1.234\n3;4', 'ambiguous-input', 1, 3],
    ['1,"2\n3,4', 'malformed-input', 1, undefined],
    ['9 9\n123\n456', 'malformed-input', 1, 1],
    ['[[1,2],\n [3,4,]]', 'malformed-input', 2, 7],
    ['[[1,2],\n [3,4]', 'malformed-input', 2, 7],
    ['[[1,2]] 3', 'malformed-input', 1, 9],
    ['[[1,2],[3]]', 'ragged-rows', undefined, undefined],
    ['[[1,[2]]]', 'malformed-input', undefined, undefined],
    ['[1,2]', 'malformed-input', undefined, undefined],
    ['[[true,false]]', 'unknown-symbol', undefined, undefined],
    ['[]', 'empty-input', undefined, undefined],
    [',,\n,,', 'empty-input', undefined, undefined],
  ])('%j', (text, code, line, column) => expect(refusal(text)).toMatchObject({ code, line, column }));

  test.each(['0,1\n0,0', '01\n00', '[[0,1],[0,0]]', '5 0.0\n2 3', 'S,0\n3,E'])('%j holds a 0', (text) => {
    expect(adviceOn(text).slice(0, 2)).toEqual([{ wall: 0 }, { wall: 1 }]);
  });

  test('the wall or a legend settles a 0', () => {
    expect(rowsOf('0,1\n0,7', { wall: 1 })).toEqual([
      [1, W],
      [1, 7],
    ]);
    expect(rowsOf('10\n17', { wall: 0 })).toEqual([
      [1, W],
      [1, 7],
    ]);
    expect(rowsOf('[[0,-1],[0,7]]', { wall: -1 })).toEqual([
      [1, W],
      [1, 7],
    ]);
    expect(rowsOf('0.0,1.0\n0,7', { legend: '0=1,1=wall' })).toEqual([
      [1, W],
      [1, 7],
    ]);
    expect(refusal('0,1\n0,7', { legend: '7=wall' }).code).toBe('ambiguous-input');
  });

  test.each(['#,1,1\n1,1,#', '#11\n11#', '[["#",1,1],[1,1,"#"]]', 'type octile\nheight 2\nwidth 3\nmap\n@..\n..@'])(
    'in %j the corners are walls, so the route joins the first and last open cells',
    (text) => expect(readMap(text)).toMatchObject({ start: { x: 1, y: 0 }, ends: [{ x: 1, y: 1 }] }),
  );
});

test('a marked end is free, and countStart charges a start that is no marker', () => {
  const counted = (text: string, options = {}) => solveMap(readMap(text, options), { countStart: true }).cost;
  expect([costOf('S,5,E'), costOf('S,5,7'), costOf('3,5,E')]).toEqual([5, 12, 5]);
  expect([counted('S,5,E'), counted('3,5,E'), counted('3,5,7'), counted('S . E')]).toEqual([5, 8, 15, 1]);
  expect(counted('S,5,4,E', { from: { x: 1, y: 0 } })).toBe(9);
  expect(costOf('2,0,3\n1,1,1', { legend: '2=start,3=end', wall: 1 })).toBe(1);
});

test.each([
  ['0,1,2\n0,0,1\n1,0,0', 1],
  ['1;2;3;4;5\n9;9;9;9;9\n9;9;9;9;9', 1],
  ['Costs\n\n2 2\n1 2\n3 4', 3],
  ['farm,1,2\nmill,7,8\nport,5,6', 1],
])('in %j a line could be a row or a header, and either advice settles it', (text, line) => {
  const advice = adviceOn(text, { wall: 9 });
  expect(advice.slice(0, 2)).toEqual([{ skipLines: line - 1 }, { skipLines: line }]);
  expect(advice.slice(0, 2).map((options) => rowsOf(text, { wall: 9, ...options }).length)).toEqual([3, 2]);
});

test.each(['1,2,3,4,5\n6,7,8,9,10', 'a,b,c,d,e\n1,2,3,4,5\n9,9,9,9,9', 'site,west,east\nfarm,1,2\nmill,7,8'])(
  'in %j a row that counts up is a row',
  (text) => expect(rowsOf(text)).toHaveLength(2),
);

describe('other keys of JSON', () => {
  const beside = (keys: string) => `{"grid": [[2, 2, 2]], ${keys}}`;

  test('give walls and ends where they hold points', () => {
    const map = readMap(beside('"obstacles": [{"row": 0, "col": 2}], "target": {"x": 1, "y": 0}'));
    expect([map.grid.toRows(), map.ends]).toEqual([[[2, 2, W]], [{ x: 1, y: 0 }]]);
  });

  test.each(['"walls": [[0, 1]]', '"blocked": [1]', '"costs": {"2": 5}', '"weights": [[1, 9, 1]]', '"wall": 2'])(
    'stop the reading where they may change the map: %s',
    (keys) => expect(rowsOf(beside(keys), adviceOn(beside(keys))[0])).toEqual([[2, 2, 2]]),
  );

  test('are otherwise only told of', () => {
    expect(readGrid(beside('"name": "A", "cost": 4, "wall_count": 0')).notes).toEqual([
      expect.stringMatching(/"name", "cost"/),
    ]);
  });
});

test('bytes that are not UTF-8 are harmless in a header, and in a cell get advice', () => {
  expect(rowsOf(Buffer.from('Höhe;Süd\n1;2', 'latin1'))).toEqual([[1, 2]]);
  for (const bytes of [
    Buffer.from('1;é\n1;2', 'latin1'),
    Buffer.from('S.é\n..E', 'latin1'),
    Buffer.from('1,2', 'utf16le'),
  ]) {
    expect(refusal(bytes).message).toMatch(/Save it as UTF-8/);
  }
});

test.each(['[[Infinity, 1]]', 'grid = [[inf, 1]]', '{"note": "Infinity", "rows": [[Infinity,1]]}'])(
  "Python's infinity in %j is a wall",
  (text) => expect(rowsOf(text)).toEqual([[W, 1]]),
);

test.each(['[[1, -Infinity]]', '[[1, NaN]]', '[[1inf]]', '[[inf9]]'])('%j is no cost', (text) => {
  expect(refusal(text).code).toMatch(/invalid-cost|malformed-input/);
});

describe('ends in JSON', () => {
  const rows = '"rows": [[1, 2, 3], [4, 5, 6]]';
  const [from, to] = [
    { x: 1, y: 0 },
    { x: 2, y: 1 },
  ];

  test.each(['"goal": [1, 2]', '"ends": [[1, 2]]'])('as pairs are asked for: %s', (end) => {
    const text = `{"start": [0, 1], ${end}, ${rows}}`;
    expect(adviceOn(text)).toEqual([
      { from, to },
      { from: { x: 0, y: 1 }, to: { x: 1, y: 2 } },
    ]);
    expect(adviceOn(text, { from })[0]).toEqual({ to });
    expect(costOf(text, { from, to })).toBe(9);
    expect(readGrid(text)).toMatchObject({ start: undefined, ends: [], notes: [expect.stringContaining('left out')] });
  });

  test('may name their row and column, and need not be usable once they are replaced', () => {
    expect(costOf(`{"start": {"row": 0, "col": 1}, "end": {"row": 1, "column": 2}, ${rows}}`)).toBe(9);
    expect(costOf(`{"start": "top", "end": {"x": 9, "y": 9}, ${rows}}`, { from, to })).toBe(9);
  });
});

test.each(['name,a,b\nnorth,1,2\nsouth,3,4', ',A,B\n1,1,2\n2,3,4', 'id;A;B\n0;1;2\n1;3;4'])(
  'takes lettered columns beside labels for a header, and not for markers: %j',
  (text) => {
    expect(readMap(text).grid.toRows()).toEqual([
      [1, 2],
      [3, 4],
    ]);
  },
);

test('does not take a header of years for costs', () => {
  expect(rowsOf(',2021,2022\nnorth,1,2\nsouth,3,4')).toHaveLength(2);
  expect(adviceOn('region,2021,2022\nnorth,1,2\nsouth,3,4')).toEqual([{ skipLines: 0 }, { skipLines: 1 }]);
});
