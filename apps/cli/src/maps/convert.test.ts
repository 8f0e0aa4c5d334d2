import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MAPS } from '../testing/cases.ts';
import { CLASSIC, gridquest, gridquestJson, scratch } from '../testing/run.ts';

test.each([
  [CLASSIC, 'out.csv', 20],
  [CLASSIC, 'out.json', 20],
  [`${MAPS}/pacman.lay`, 'out.txt', 7],
  [`${MAPS}/decimal-comma.csv`, 'out.json', 4.25],
])('%s as %s solves to the same cost', async (source, name, cost) => {
  const out = scratch()(name);
  expect(await gridquest(['convert', source, '--out', out])).toMatchObject({ code: 0, stdout: '' });
  expect((await gridquestJson(['solve', out])).json.cost).toBe(cost);
});

test('maze text comes back tidy on stdout, with its ends moved', async () => {
  const { stdout } = await gridquest(['convert', '-', '--as', 'maze', '--to', '1,1'], { input: 's,r,e\r\n#,.,.\r\n' });
  expect(stdout).toBe('S R .\n# E .\n');
});

test('a target that cannot hold the map is refused, and the old file is kept', async () => {
  const out = scratch()('out.txt', 'precious');
  expect((await gridquest(['convert', `${MAPS}/costs.csv`, '--out', out])).code).toBe(2);
  expect(readFileSync(out, 'utf8')).toBe('precious');
});

test('a format is never guessed', async () => {
  expect(await gridquest(['convert', CLASSIC])).toMatchObject({ code: 2, stderr: expect.stringContaining('--as') });
});

test('a map may be rewritten in place, but only in its own format', async () => {
  const file = scratch()('maze.txt', 's,r,e\r\n');
  expect((await gridquest(['convert', file, '--as', 'csv', '--out', file])).code).toBe(2);
  expect(readFileSync(file, 'utf8')).toBe('s,r,e\r\n');
  expect((await gridquest(['convert', file, '--out', file])).code).toBe(0);
  expect(readFileSync(file, 'utf8')).toBe('S R E\n');
});
