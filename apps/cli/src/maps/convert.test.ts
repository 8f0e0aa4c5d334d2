import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MAPS } from '../testing/cases.ts';
import { gridquestInProcess, gridquestJsonInProcess } from '../testing/in-process.ts';
import { CLASSIC, gridquest, scratch } from '../testing/run.ts';

test.each([
  [CLASSIC, 'out.csv', 20],
  [CLASSIC, 'out.json', 20],
  [`${MAPS}/pacman.lay`, 'out.txt', 7],
  [`${MAPS}/decimal-comma.csv`, 'out.json', 4.25],
])('%s as %s solves to the same cost', async (source, name, cost) => {
  const out = scratch()(name);
  expect(await gridquestInProcess(['convert', source, '--out', out])).toMatchObject({ code: 0, stdout: '' });
  expect((await gridquestJsonInProcess(['solve', out])).json.cost).toBe(cost);
});

test('maze text comes back tidy on stdout, with its ends moved', async () => {
  const { stdout } = await gridquest(['convert', '-', '--as', 'maze', '--to', '1,1'], { input: 's,r,e\r\n#,.,.\r\n' });
  expect(stdout).toBe('S R .\n# E .\n');
});

test('a target that cannot hold the map is refused, and the old file is kept', async () => {
  const out = scratch()('out.txt', 'precious');
  expect((await gridquestInProcess(['convert', `${MAPS}/costs.csv`, '--out', out])).code).toBe(2);
  expect(readFileSync(out, 'utf8')).toBe('precious');
});

test('a format is never guessed', async () => {
  expect(await gridquestInProcess(['convert', CLASSIC])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--as'),
  });
});

test('a map may be rewritten in place, but only in its own format', async () => {
  const file = scratch()('maze.txt', 's,r,e\r\n');
  expect((await gridquest(['convert', file, '--as', 'csv', '--out', file])).code).toBe(2);
  expect(readFileSync(file, 'utf8')).toBe('s,r,e\r\n');
  expect((await gridquest(['convert', file, '--out', file])).code).toBe(0);
  expect(readFileSync(file, 'utf8')).toBe('S R E\n');
});

test.each([
  ['a title', 'a.txt', 'Level 1\nS R E\n', []],
  ['a comment below', 'a.txt', 'S R E\nDone in 10.\n', []],
  ['a size line', 'a.txt', '1 3\nS R E\n', []],
  ['skipped lines', 'a.txt', 'x\nS R E\n', ['--skip-lines', '1']],
  ['the old end', 'a.txt', 'S . E\n', ['--to', '0,1']],
  ['a header', 'a.csv', 'west,east\n1,2\n', []],
  ['labels', 'a.csv', 'north,5,2\nsouth,3,4\n', []],
  ["the file's own symbols", 'a.csv', '0,1\n0,0\n', ['--wall', '1']],
  ['other keys', 'a.json', '{"name": "Cave", "rows": [[1, 2]]}', []],
  ['ends given as pairs', 'a.json', '{"start": [0, 0], "rows": [[1, 2]]}', []],
  ['a comment in JSON', 'a.json', '// Cave\n[[1, 2]]', []],
])('rewriting in place is refused where it would lose %s', async (_, name, text, flags) => {
  const file = scratch()(name, text);
  const { code, stderr } = await gridquestInProcess(['convert', file, '--out', file, ...flags]);
  expect([code, stderr, readFileSync(file, 'utf8')]).toEqual([2, expect.stringContaining('would be lost'), text]);
});

test.each([
  ['a.csv', '"1.0";2\r\n#;4\r\n', [], '1,2\n#,4\n'],
  ['a.json', '[[1,null]]', [], '[1,"#"]'],
  ['a.json', '[[1,2],[3,4]]', ['--hex', 'odd-r'], '"hex": "odd-r"'],
])('%s holding %j is tidied in place', async (name, text, flags, tidy) => {
  const file = scratch()(name, text);
  expect((await gridquestInProcess(['convert', file, '--out', file, ...flags])).code).toBe(0);
  expect(readFileSync(file, 'utf8')).toContain(tidy);
});
