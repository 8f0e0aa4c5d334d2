import { describe, expect, test } from 'vitest';
import { readGrid, readMap, solveMap } from '../index.ts';
import { adviceOn, costOf, refusal, rowsOf, W } from '../testing/outcomes.ts';

describe('other letters', () => {
  const BENT = [
    [1, W, 1],
    [1, 1, 1],
  ];

  test.each([
    ['S and G', 'S#G\n...'],
    ['S and F, spaced', 'S # F\n. . .'],
    ['lower case', 's#g\r\n...\r\n'],
    ['A and B with dots, indented', '   A#B\n   ...'],
    ['A and B, spaced', 'A # B\n. . .'],
    ['a spreadsheet', '"S";"#";"G";\n".";".";".";\n;;;\n'],
    ['a title and a size', 'Level 2: the bend\n\n2 3\nS#G\n...\nGood luck!'],
    ['a comment', '# my first maze\nS#F\n...'],
    ['block walls', 'S█G\n...'],
    ['a Markdown table', '| S | # | G |\n|---|---|---|\n| . | . | . |'],
  ])('%s', (_, text) => {
    const map = readMap(text);
    expect(map.grid.toRows()).toEqual(BENT);
    expect(map).toMatchObject({ format: 'symbols', start: { x: 0, y: 0 }, ends: [{ x: 2, y: 0 }], freeGoal: true });
  });

  test.each(['G', 'F', 'E'])('spaces are floor between S and %s, and an indent is not', (end) => {
    const rows = ['#####', `#S#${end}#`, '#   #', '#####'];
    expect(costOf(rows.join('\n'))).toBe(3);
    expect(costOf(`#S#\n# #\n#${end}#`)).toBe(1);
    expect(rowsOf(rows.map((row) => `  ${row} `).join('\n'))).toEqual(rowsOf(rows.join('\n')));
  });

  test('only with A and B are leading spaces floor, and short rows wall', () => {
    expect(rowsOf('  ##\nA#\n   B')).toEqual([
      [1, 1, W, W],
      [1, W, W, W],
      [1, 1, 1, 1],
    ]);
    expect(refusal('#####\n#S G#\n####\n#####')).toMatchObject({ code: 'ragged-rows', line: 3 });
    expect(refusal('#####\n #S G#\n#####')).toMatchObject({ code: 'ambiguous-input', line: 2 });
    expect(costOf('  ##\nS#\n   G', { format: 'spaces' })).toBe(3);
  });

  test('a row of spaces is floor, and an empty line is refused unless all are doubled', () => {
    expect(costOf('A##B\n    \n####')).toBe(4);
    expect(costOf('A##B\n\n    \n\n####\n')).toBe(4);
    expect(refusal('A###\n ###\n\n   B')).toMatchObject({ code: 'ambiguous-input', line: 3 });
  });

  test('refuses where two readings fit, and takes the format that is named', () => {
    expect(adviceOn('A   B')).toEqual([{ format: 'spaces' }, { format: 'symbols' }]);
    expect(costOf('A   B', { format: 'spaces' })).toBe(3);
    expect(costOf('A   B', { format: 'symbols' })).toBe(0);
    expect(refusal('SFF\nF#G')).toMatchObject({ code: 'ambiguous-input', line: 2, column: 3 });
    expect(costOf('SFF\nFHG', { legend: 'F=1,H=wall' })).toBe(2);
  });

  test.each(['S . A\n. . E', 'S . G\n. . E', 'S . 5\n. . E', 'SX.\n..E', 'S . x\n. . G', '#XO.#\n#S.G#'])(
    'a stray symbol in %j is an error',
    (text) => expect(refusal(text)).toMatchObject({ code: 'unknown-symbol', line: 1 }),
  );

  test('says what it assumed', () => {
    expect(readMap('Cellar\n####\n#S G\n####').notes.join(' ')).toMatch(/line 1 .*spaces as floor.*G as the end/);
  });
});

describe('a legend', () => {
  test.each([
    ['XA~\nXXB', 'X=wall,~=5,A=start,B=end'],
    ['x a ~\nx x b', 'X=wall, ~=5, A=start, B=goal'],
    ['rock,me,mud\nrock,rock,home', 'rock=wall,mud=5,me=start,home=end'],
    ['rock me mud\nrock rock home', 'rock=wall,mud=5,me=start,home=end'],
    ['🧱🐭🌊\n🧱🧱🧀', '🧱=wall,🌊=5,🐭=start,🧀=end'],
    ['⬛️S,\n⬛⬛️E', '⬛=wall,comma=5'],
    ['=S,\n==E', ',=5,==wall'],
    ['#SR\nDDE', 'D=wall,R=5'],
    ['1,2,4\n1,1,3', '1=wall,2=start,3=end,4=5'],
    ['124\n113', '1=wall,2=start,3=end,4=5'],
    ['#S5\n##E', 'Q=2'],
    ['E@5\nEE$', 'E=wall,@=start,$=end'],
    ['x,S,5\nx,x,E', 'x=wall'],
  ])('%j with %s', (text, legend) => {
    const map = readMap(text, { legend });
    expect(map.grid.toRows()).toEqual([
      [W, 1, 5],
      [W, W, 1],
    ]);
    expect(map).toMatchObject({ start: { x: 1, y: 0 }, ends: [{ x: 2, y: 1 }], freeGoal: true });
  });

  test('gives spaces and empty cells a meaning', () => {
    expect(costOf('*****\n*@ $*\n*****', { legend: '*=wall,@=start,$=end' })).toBe(1);
    expect(costOf('*****\n*@ $*\n*****', { legend: '*=wall,@=start,$=end,space=7' })).toBe(7);
    expect(rowsOf(',#,S\n,,\nE,#,', { legend: 'blank=2' })).toEqual([
      [2, W, 1],
      [2, 2, 2],
      [1, W, 2],
    ]);
  });

  test('rows that happen to spell a word or the alphabet stay rows', () => {
    expect(rowsOf('Sab\nccE', { legend: 'a=2,b=3,c=4' })[0]).toEqual([1, 2, 3]);
    expect(rowsOf('a,b,c\nS,c,E', { legend: 'a=2,b=3,c=4' })[0]).toEqual([2, 3, 4]);
  });

  test('tells cases apart where it names both', () => {
    expect(rowsOf('SxXE', { legend: 'x=3,X=wall' })).toEqual([[1, 3, W, 1]]);
  });

  test.each(['', 'X', 'X=0', 'X=-2', 'X=lava', 'X=1,X=2', '=1', 'X=constructor'])('%j is refused', (legend) => {
    expect(refusal('S.E', { legend }).code).toBe('invalid-argument');
  });

  test('counts columns in the text, past wide symbols', () => {
    expect(refusal('  🧱?S\n  🧱🧱E', { legend: '🧱=wall' })).toMatchObject({
      code: 'unknown-symbol',
      line: 1,
      column: 5,
    });
  });
});

describe('Pac-Man', () => {
  test('a tunnel in the side walls is floor, and leads round where the edges wrap', () => {
    const layout = '%%%%%%%\n%P % .%\n   %   \n%%%%%%%';
    expect(rowsOf(layout)[2]).toEqual([1, 1, 1, W, 1, 1, 1]);
    expect(solveMap(readMap(layout, { wrap: 'x' })).cost).toBe(4);
  });

  test('ghosts and capsules are floor, and the cheapest food wins', () => {
    const layout = '%%%%%%%%%%\n%.1  PGo.%\n%%%%%%%%%%';
    expect(readMap(layout)).toMatchObject({
      format: 'pacman',
      ends: [
        { x: 1, y: 1 },
        { x: 8, y: 1 },
      ],
    });
    expect(costOf(layout)).toBe(2);
    expect(costOf(layout, { legend: 'G=wall' })).toBe(3);
    expect(costOf(layout, { legend: 'o=end' })).toBe(1);
  });

  test('a ghost is no goal, and a short row is an error', () => {
    expect(refusal('%%%%%\n%P G%\n%%%%%').code).toBe('no-end');
    expect(refusal('%%%%%\n%P.%\n%%%%%')).toMatchObject({ code: 'ragged-rows', line: 2 });
  });
});

test.each([
  '{"S", ".", "#"}\n{"R", ".", "E"}',
  '["S", ".", "#"],\n["R", ".", "E"],',
  "[['S', '.', '#'],\n ['R', '.', 'E']]",
  '[Level 1]\nS.#\nR.E\n[the end]',
  'Draft 2 of 3\n2024-01-05\n\nS . #\nR . E',
  '2024-01-05\nSR#\nRRE',
])('%j is still our own maze text', (text) => {
  expect(readMap(text)).toMatchObject({ format: 'maze', maze: { width: 3, height: 2 } });
});

describe('moved ends', () => {
  test.each(['S R E\n. . D', 'S R G\n. . D', 'S,10,E\n1,1,75'])(
    'in %j the old marker opens and the new end is free',
    (text) => {
      expect(costOf(text, { from: { x: 0, y: 1 }, to: { x: 2, y: 1 } })).toBe(1);
      expect(costOf(text, { from: { x: 1, y: 0 }, to: { x: 2, y: 1 } })).toBe(1);
    },
  );

  test.each(['S#E\n...', 'S#G\n...', '1,#,1\n1,1,1'])(
    'in %j an end must be an open cell, unless it is only aimed at',
    (text) => {
      const wall = { x: 1, y: 0 };
      expect(refusal(text, { to: wall }).code).toBe('on-wall');
      expect(refusal(text, { from: wall, aimAtWall: true }).code).toBe('on-wall');
      expect(refusal(text, { to: { x: 3, y: 0 }, aimAtWall: true }).code).toBe('off-grid');
      const aimed = readMap(text, { to: wall, aimAtWall: true });
      expect([aimed.ends, aimed.grid.getCost(wall)]).toEqual([[wall], W]);
    },
  );

  test('several starts need a choice', () => {
    expect(refusal('S.G\n..S').message).toMatch(/row 0, column 0.*row 1, column 2/);
    expect(costOf('S.G\n..S', { from: { x: 2, y: 1 } })).toBe(0);
  });

  test('readGrid needs no ends', () => {
    expect(readGrid('. R\n# .')).toMatchObject({ start: undefined, ends: [], freeGoal: true });
    expect(rowsOf('Old cave\n.R\n#.')).toEqual([
      [1, 10],
      [W, 1],
    ]);
  });
});

test.each([
  ['S.E', { wall: 1 }],
  ['S.G', { wall: 1 }],
  ['S.E', { wallLayers: ['walls'] }],
  ['S.E', { format: 'maze', legend: 'D=wall' }],
  ['0,1', { wall: 1, legend: '1=5' }],
])('an option that cannot apply is refused: %j %j', (text, options) => {
  expect(refusal(text, options).code).toBe('conflicting-options');
});

test('a full row of spaces above or below a maze of spaces is floor', () => {
  expect(costOf('     \n#A#B#\n#####')).toBe(3);
  expect(costOf('#####\n#A#B#\n     \n')).toBe(3);
  expect(rowsOf('  \n#A B#\n \n')).toEqual([[W, 1, 1, 1, W]]);
});

test('a mistyped first or last row of a packed maze is no title', () => {
  const legend = 'X=wall,O=1';
  expect(refusal('XXQZX\nXAOBX\nXOOOX', { legend })).toMatchObject({ code: 'unknown-symbol', line: 1, column: 3 });
  expect(refusal('XAOBX\nXOOOX\nXXQZX', { legend })).toMatchObject({ code: 'unknown-symbol', line: 3, column: 3 });
  expect(rowsOf('Level\nXAOBX', { legend })).toEqual([[W, 1, 1, 1, W]]);
});

test('maze text aimed at stone is still a maze, and need mark no end', () => {
  const aim = { to: { x: 1, y: 0 }, aimAtWall: true };
  const aimed = readMap("['S', '#', 'E'],\n['.', 'R', '.']", aim);
  expect(aimed).toMatchObject({ format: 'maze', ends: [aim.to], maze: { rows: ['S#E', '.R.'] } });
  expect(aimed.grid.toRows()[0]).toEqual([1, W, 1]);
  expect(readMap('S # .', aim).ends).toEqual([aim.to]);
});
