import { formatMaze, generateMaze } from '@gridquest/core/maze';
import { expect, test } from 'vitest';
import { MAPS } from '../testing/cases.ts';
import { gridquestInProcess, gridquestJsonInProcess } from '../testing/in-process.ts';
import { gridquest, scratch } from '../testing/run.ts';
import { inTerminal } from '../testing/terminal.ts';

const COSTS = ['batch', `${MAPS}/costs.csv`, '-'];
const HEADER = 'from_row,from_col,to_row,to_col,expected\n';

test('prints a CSV line for each query, and exits 1 where a length differs', async () => {
  expect(await gridquest(COSTS, { input: `${HEADER}0,0,2,3,28\n0,3,2,0,94\n1,1,1,1,\n` })).toEqual({
    code: 1,
    stdout: `line,from_row,from_col,to_row,to_col,status,cost,steps,expected,matches
2,0,0,2,3,found,28,5,28,yes
3,0,3,2,0,found,95,5,94,no
4,1,1,1,1,found,0,0,,
`,
    stderr: 'Answered 3 queries. Checked 2 lengths: 1 wrong, the first on line 3.\n',
  });
});

test('--jsonl and --json give the same answers, with the route options applied', async () => {
  const args = [...COSTS, '--paths', '--count-start', '--blocked', '2,3'];
  const input = `${HEADER}0,0,1,0,17\n0,0,2,3,none\n`;
  const lines = await gridquestInProcess([...args, '--jsonl'], { input });
  const { code, json } = await gridquestJsonInProcess(args, { input });
  const [from, to] = [0, 1].map((y) => ({ x: 0, y }));
  expect([code, json.checked, json.mismatches]).toEqual([0, 2, 0]);
  expect(json.results).toEqual([
    { line: 2, from, to, status: 'found', cost: 17, steps: 1, expected: 17, matches: true, path: [from, to] },
    { line: 3, from, to: { x: 3, y: 2 }, status: 'unreachable', expected: null, matches: true },
  ]);
  expect(lines.stdout).toBe(json.results.map((result) => `${JSON.stringify(result)}\n`).join(''));
});

test('a scenario brings its own diagonal rule, and says so if that is overruled', async () => {
  const map = scratch()('tiny.map', 'type octile\nheight 2\nwidth 3\nmap\n...\n@..\n');
  const input = 'version 1\n0\ttiny.map\t3\t2\t0\t0\t2\t1\t2.41421\n';
  expect((await gridquestInProcess(['batch', map, '-'], { input })).code).toBe(0);
  const overruled = await gridquestInProcess(['batch', map, '-', '--diagonals', 'never'], { input });
  expect(overruled).toMatchObject({ code: 1, stderr: expect.stringContaining('assume --diagonals no-walls') });
});

test('a bad query is named by its file and line before any is answered', async () => {
  const { code, stdout, stderr } = await gridquestInProcess(COSTS, { input: `${HEADER}0,0,1,1,\n0,0,9,9,\n` });
  expect([code, stdout, stderr]).toEqual([2, '', expect.stringMatching(/standard input: .*line 3/i)]);
});

function longTrips(count: number): string[] {
  const file = scratch();
  const maze = generateMaze({ seed: 1, style: 'perfect', width: 41, height: 41 });
  const trip = `${[maze.start, maze.ends[0]].map(({ x, y }) => `${y},${x}`)},\n`;
  return ['batch', file('maze.txt', formatMaze(maze)), file('trips.csv', HEADER + trip.repeat(count))];
}

test('prepares the map when that will pay, with the same costs', async () => {
  const [few, many] = [longTrips(3), longTrips(2000)];
  const runs = [
    few,
    many,
    [...few, '--prepare', 'always'],
    [...many, '--prepare', 'never'],
    [...many, '--blocked', '0,0', '--closest'],
  ];
  const outcomes = await Promise.all(runs.map(async (args) => (await gridquestJsonInProcess(args)).json));
  expect(outcomes.map(({ prepared }) => prepared)).toEqual([false, true, true, false, false]);
  expect(new Set(outcomes.slice(0, 4).flatMap(({ results }) => results.map(({ cost }) => cost))).size).toBe(1);
  const useless = await gridquestJsonInProcess([...few, '--prepare', 'always', '--fewest-turns']);
  expect(useless.json.error.code).toBe('conflicting-options');
});

test('a terminal shows a progress bar, and is left without it', async () => {
  const terminal = inTerminal(longTrips(3));
  const { screen } = await terminal.ends();
  expect(terminal.raw()).toMatch(/█+ 100% {2}3 of 3 queries/);
  expect(screen).toMatch(/^line,.*\n(\d.*\n){3}Answered 3 queries\.\n/);
});
