import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gridquestInProcess, gridquestJsonInProcess } from '../testing/in-process.ts';
import { gridquestJson, scratch } from '../testing/run.ts';
import { inTerminal } from '../testing/terminal.ts';

const costAt = (x, y) => 1 + ((x * x + 7 * y * y + x * y) % 9);
const range = Array.from({ length: 60 }, (_, at) => at);
const COSTS = range.map((y) => range.map((x) => costAt(x, y)).join()).join('\n');
const ENDS = ['--from', '0,0', '--to', '58,37'];

test.each([
  [[], ['--hex', 'odd-r', '--wrap', 'x'], []],
  [['--live'], ['--diagonals', 'no-walls', '--diagonal-cost', '1.5', '--size', '2'], ['--blocked', '0,2']],
])('solve and batch give the same costs with an index made with %j', async (kind, moving, route) => {
  const file = scratch();
  const [map, index] = [file('map.csv', COSTS), file('map.gqi')];
  const { code, json } = await gridquestJsonInProcess(['prepare', map, '--out', index, ...moving, ...kind]);
  expect([code, json]).toEqual([0, { bytes: readFileSync(index).length, live: kind.length > 0 }]);
  expect(json.bytes).toBeGreaterThan(COSTS.length);

  const solve = ['solve', map, ...ENDS, ...moving, ...route];
  const [plain, indexed] = await Promise.all([
    gridquestJsonInProcess(solve),
    gridquestJsonInProcess([...solve, '--index', index]),
  ]);
  expect(indexed.json.cost).toBeCloseTo(plain.json.cost, 9);
  const input = `from_row,from_col,to_row,to_col,expected\n0,0,58,37,${plain.json.cost}\n`;
  const batch = await gridquestJsonInProcess(['batch', map, '-', ...moving, ...route, '--index', index], { input });
  expect(batch.json).toMatchObject({ prepared: true, checked: 1, mismatches: 0 });
});

test('an index for something else is refused by name, with what to do', async () => {
  const file = scratch();
  const [map, index] = [file('map.csv', COSTS), file('map.gqi')];
  await gridquestInProcess(['prepare', map, '--out', index]);
  const refusals = [
    [[map, '--index', index, '--diagonals', 'always'], /map\.gqi: .*another kind of unit/],
    [[file('other.csv', COSTS.replace('1', '2')), '--index', index], /map\.gqi: .*another grid/],
    [[map, '--index', file('cut.gqi', readFileSync(index).subarray(0, 500))], /cut\.gqi: .*cut short/],
    [[map, '--index', map], /map\.csv: These bytes do not hold an index\. Make one with gridquest prepare/],
  ];
  const outcomes = await Promise.all(refusals.map(([args]) => gridquestInProcess(['solve', ...args, ...ENDS])));
  expect(outcomes).toEqual(
    refusals.map(([, message]) => ({ code: 2, stdout: '', stderr: expect.stringMatching(message) })),
  );
});

test('it says when the map gains nothing from an index', async () => {
  const file = scratch();
  const said = async (costs) =>
    (await gridquestInProcess(['prepare', file('map.csv', costs), '--out', file('map.gqi')])).stderr;
  expect(await said(COSTS.replace(/\d/g, '1'))).toMatch(/the index is empty/);
  expect(await said(COSTS)).not.toMatch(/empty/);
});

test('it does not write over its map', async () => {
  const map = scratch()('map.csv', COSTS);
  expect((await gridquestJson(['prepare', map, '--out', map])).json.error.code).toBe('unwritable-file');
  expect(readFileSync(map, 'utf8')).toBe(COSTS);
});

test('a terminal shows a progress bar, is left without it, and is spared the bytes', async () => {
  const file = scratch();
  const args = ['prepare', file('map.csv', COSTS), '--out'];
  const [terminal, refused] = [inTerminal([...args, file('map.gqi')]), inTerminal([...args, '-'])];
  const { screen } = await terminal.ends();
  expect(terminal.raw()).toMatch(/░+ +\d+% {2}preparing the map/);
  expect(screen).toMatch(/^Saved an index of [\d,]+ bytes\.$/m);
  expect(screen).not.toContain('░');
  expect(existsSync(file('map.gqi'))).toBe(true);
  expect((await refused.ends()).screen).toContain('An index is binary');
});
