import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gridquestInProcess, gridquestJsonInProcess } from '../testing/in-process.ts';
import { gridquest, scratch } from '../testing/run.ts';
import { inTerminal } from '../testing/terminal.ts';

const GATE = ['crowd', 'examples/gate.txt', 'examples/gate-trips.csv'];
const HEADER = 'from_row,from_col,to_row,to_col\n';

function files(map: string, trips: string): string[] {
  const path = scratch();
  return ['crowd', path('map.txt', map), path('trips.csv', HEADER + trips)];
}

test('--json gives the plan for the first --units of the file', async () => {
  const args = files('...\n#.#\n', '0,0,0,2\n0,2,0,0\n1,1,1,1\n');
  const { code, json } = await gridquestJsonInProcess([...args, '--units', '2']);
  expect([code, json.status, json.lowerBound]).toEqual([0, 'found', 4]);
  expect(json.paths.map((path) => [path[0].x, path.at(-1).x])).toEqual([
    [0, 2],
    [2, 0],
  ]);
  expect(json.paths.flat()).toContainEqual({ x: 1, y: 1 });
  expect(json.cost).toBe(json.paths.flat().length - 2);
});

test('a scenario is planned four ways unless --diagonals is given', async () => {
  const path = scratch();
  const map = path('a.map', 'type octile\nheight 2\nwidth 2\nmap\n..\n..\n');
  const args = ['crowd', map, path('a.scen', 'version 1\n0\ta.map\t2\t2\t0\t0\t1\t1\t1.41421356\n')];
  expect((await gridquestInProcess(args)).stdout).toBe(
    'Planned 1 unit in 2 ticks, at a cost of 2.\nNo plan is cheaper.\n',
  );
  expect((await gridquestJsonInProcess([...args, '--diagonals', 'no-walls'])).json.cost).toBe(Math.SQRT2);
});

test('--seconds makes the plan cheaper, and --out draws it', async () => {
  const out = scratch()('gate.svg');
  const first = await gridquestJsonInProcess(GATE);
  const refined = await gridquest([...GATE, '--seconds', '600', '--max-expansions', '300000', '--out', out, '--json']);
  expect(JSON.parse(refined.stdout).cost).toBeLessThan(first.json.cost);
  expect(readFileSync(out, 'utf8').match(/<animateTransform/g)).toHaveLength(40);
});

test('on a terminal a bar shows while it refines, and the time ends the work', async () => {
  const terminal = inTerminal([...GATE, '--seconds', '1']);
  const { code, screen } = await terminal.ends();
  expect(terminal.raw()).toContain('░');
  expect([code, screen]).toEqual([0, expect.stringMatching(/^Planned 40 units/)]);
});

test.each([
  ['...\n###\n', '0,0,0,2\n0,2,0,0\n', [], 'every unit has a route, but they cannot get past each other'],
  ['.#.\n.#.\n', '0,0,1,0\n0,2,0,0\n', [], 'on line 3, no route leads from (0, 2) to (0, 0).'],
  ['.#.\n.#.\n', '0,0,1,1\n0,2,0,0\n', [], 'on line 2, (1, 1) is a wall. In all, 2 trips have no route.'],
  ['...\n#.#\n', '0,0,0,2\n0,2,0,0\n', ['--max-expansions', '5'], 'One may exist'],
])('with no plan it says why, exits 1 and draws nothing: %#', async (map, trips, flags, cause) => {
  const out = scratch()('none.svg');
  const { code, stdout } = await gridquestInProcess([...files(map, trips), ...flags, '--out', out]);
  expect([code, stdout, existsSync(out)]).toEqual([1, expect.stringContaining(cause), false]);
});

test.each([
  ['0,0,0,2\n0,0,0,1\n', [], 'Lines 2 and 3 both start at (0, 0)'],
  ['0,0,0,2\n0,1,0,2\n', [], 'Lines 2 and 3 both end at (0, 2)'],
  ['0,0,0,2\n', ['--units', '2'], 'has 1 query, which is too few for --units 2'],
  ['0,0,0,2\n', ['--seconds', '-1'], '--seconds must be 0 or more'],
  ['0,0,0,2\n', ['--out', 'plan.png'], 'only SVG'],
])('bad input exits 2 and names its cause: %#', async (trips, flags, cause) => {
  const { code, json } = await gridquestJsonInProcess([...files('...\n#.#\n', trips), ...flags]);
  expect([code, json.error.message]).toEqual([2, expect.stringContaining(cause)]);
});
