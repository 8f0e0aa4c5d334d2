import { expect, test } from 'vitest';
import { mapSolver, readGrid, readQueries } from '../index.ts';
import { failure } from '../testing/outcomes.ts';

const map = readGrid('1,1,1,#,1\n1,1,2.5,#,1');
const ends = { from: { x: 0, y: 1 }, to: { x: 2, y: 0 } };

test.each([
  'version 1\n0\tmaps/a.map\t5\t2\t0\t1\t2\t0\t2.41421\n\n',
  'version 1.0\r\n0 my maps/a.map 5 2 0 1 2 0 2.41\r\n',
  '0 a.map 5 2 0 1 2 0 2.41421356',
])('reads the scenario %j', (text) => {
  const { format, diagonals, queries } = readQueries(text, map);
  expect({ format, diagonals, queries }).toMatchObject({ format: 'scen', diagonals: 'no-walls', queries: [ends] });
  expect(mapSolver(map, { diagonals }).solve(queries[0]).matches).toBe(true);
  expect(mapSolver(map).solve(queries[0]).matches).toBe(false);
});

test.each([
  '1,0,0,2,3',
  '1 0 0 2 3',
  ' ```csv\n1,0,0,2,3\n ```',
  '~~~\n1,0,0,2,3\n~~~',
  'sx,sy,gx,gy,length\ncell,cell,cell,cell,m\n0,1,2,0,3',
  '| sx | sy | gx | gy | cost |\n|---|---|---|---|---|\n| 0 | 1 | 2 | 0 | 3 |',
  'from_row,from_col,to_row,to_col,expected\n1,0,0,2,3',
  'Night runs\n\nName;Goal X;Goal Y;Start X;Start Y;Length;\nfirst;2;0;0;1;3,0;\n;;;;;;\n',
  '"sx","sy","gx","gy","cost"\r\n"0","1","2","0","3"\r\n',
  'x1\ty1\tx2\ty2\toptimal length\n0\t1\t2\t0\t3',
  'x0,y0,x1,y1,distance\n0.0,1.0,2.0,0.0,3',
])('reads the table %j', (text) => {
  expect(readQueries(text, map).queries).toMatchObject([{ ...ends, expected: 3 }]);
});

test('says how it took columns that have no names, or names that it does not know', () => {
  expect(readQueries('1,0,0,2', map).notes.join()).toMatch(/from_row, from_col/);
  expect(readQueries('sx,sy,gx,gy,answer\n0,1,2,0,3', map).notes.join()).toMatch(/No lengths are checked/);
});

test('checks lengths as closely as they are written, and knows "no path"', () => {
  const rows = [
    '1,0,0,2,2.414',
    '1,0,0,2,2.4',
    '1,0,0,2,2.412',
    '1,0,0,2,2',
    '0,0,0,4,none',
    '0,0,0,4,4',
    '0,0,0,1,-1',
    '0,0,0,1',
  ];
  const solver = mapSolver(map, { diagonals: 'always' });
  const matches = readQueries(rows.join('\n'), map).queries.map((query) => solver.solve(query).matches);
  expect(matches).toEqual([true, true, false, false, true, false, false, undefined]);
});

test("a maze's queries have a free end", () => {
  expect(mapSolver(readGrid('S R E D')).solve({ from: { x: 0, y: 0 }, to: { x: 3, y: 0 } }).cost).toBe(11);
});

test.each([
  ['', 'empty-input', undefined, undefined],
  ['version 1\n', 'empty-input', undefined, undefined],
  ['sx,sy,gx,gy\n', 'empty-input', undefined, undefined],
  ['version 1\n0 a.map 9 9 0 0 1 1 2', 'malformed-input', 2, undefined],
  ['version 1\n0 a.map 5 2 0 0 1 1', 'malformed-input', 2, undefined],
  ['version 1\n0 a.map 5 2 0 0 5 1 2', 'off-grid', 2, 17],
  ['a,b,c,d\n0,0,1,1', 'ambiguous-input', 1, undefined],
  ['0,0,1,1\n0,0,1', 'malformed-input', 2, 6],
  ['0,0,1,1\n0,0.5,1,1', 'malformed-input', 2, 3],
  ['0,x,1,1\n0,0,1,1', 'malformed-input', 1, 3],
  ['0,0,1,1,two', 'malformed-input', 1, 9],
  ['0,0,1,1,2,5', 'malformed-input', 1, undefined],
  ['0,0,1,1\n2,0,1,1', 'off-grid', 2, 1],
])('refuses %j', (text, code, line, column) => {
  expect(failure(() => readQueries(text, map))).toMatchObject({ code, line, column });
});

test('a scenario for another map says so, and one for several maps gives the rows of this one', () => {
  const [a, b] = ['0 maps/a.map 5 2 0 1 2 0 3', '0 maps\\b.map 9 9 8 8 0 0 3'];
  expect(readQueries(a, map, { mapName: 'levels/A.json' }).notes).toEqual([]);
  expect(readQueries(a, map, { mapName: 'c.map' }).notes.join()).toMatch(/for the map "maps\/a.map"/);
  expect(readQueries(`${b}\n${a}\n${b}`, map, { mapName: 'a.map' })).toMatchObject({
    queries: [{ line: 2 }],
    notes: ['Skipped 2 queries for other maps.'],
  });
  for (const mapName of [undefined, 'c.map']) {
    expect(failure(() => readQueries(`${a}\n${b}`, map, { mapName })).code).toBe('ambiguous-input');
  }
  expect(failure(() => readQueries(b, map)).message).toMatch(/"9" wide.*5 by 2.*scaled/);
});

test('a quoted cell may hold a line break in any row', () => {
  const text = `"start\nx",sy,gx,gy,note\n${'0,1,2,0,\n'.repeat(30)}0,1,2,0,"one\ntwo"\n0,1,2,0,`;
  expect(readQueries(text, map).queries).toHaveLength(32);
});

test('a heading of endless brackets is read past, and one query too many is refused', () => {
  expect(readQueries(`sx,sy,gx,gy,${'('.repeat(200_000)}\n0,1,2,0`, map).queries).toMatchObject([ends]);
  expect(failure(() => readQueries('0,0,0,0\n'.repeat(1_000_001), map)).code).toBe('too-large');
});
