import { Grid, Pathfinder, WALL } from '@gridquest/core';
import { smooth } from '@gridquest/core/sight';
import { describe, expect, test } from 'vitest';
import { openMaze } from '../testing/cases.ts';
import { gridquestInProcess, gridquestJsonInProcess } from '../testing/in-process.ts';
import { scratch } from '../testing/run.ts';

const ROWS = [
  [1, 2, 9, 1, 1, 3],
  [4, 1, 1, 8, 1, 1],
  [1, 7, 1, 1, WALL, 1],
  [1, 1, 5, 1, 1, 2],
];
const CSV = ROWS.map((row) => row.map((cost) => (cost === WALL ? '#' : cost)).join()).join('\n');
const [from, to] = [
  { x: 0, y: 0 },
  { x: 2, y: 2 },
];

describe('each command answers as the library does', () => {
  test.each([
    ['--hex even-q --wrap both', { hex: 'even-q', wrap: 'both' }, {}],
    ['--size 2 --diagonals always --diagonal-cost 1', {}, { size: 2, diagonals: 'always', diagonalCost: 1 }],
  ])('with %s', async (line, shape, unit) => {
    const finder = new Pathfinder(Grid.fromRows(ROWS, shape), unit);
    const run = (...args: string[]) => gridquestJsonInProcess([...args, ...line.split(' ')], { input: CSV });
    const [solved, reached, batched] = await Promise.all([
      run('solve', '-', '--to', '2,2'),
      run('reach', '-', '--from', '0,0', '--budget', '12'),
      run('batch', '-', scratch()('queries.csv', '0,0,2,2')),
    ]);
    expect(solved.json).toEqual({ ...finder.find(from, to), notes: [expect.stringContaining('No start')] });
    expect(solved.json.cost).not.toBe(new Pathfinder(Grid.fromRows(ROWS)).find(from, to).cost);
    expect(reached.json.cells).toEqual(finder.reach(from, 12).cells);
    expect(batched.json.results[0].cost).toBe(solved.json.cost);
  });
});

describe('solve', () => {
  const solved = (input: string, line: string) => gridquestInProcess(['solve', '-', ...line.split(' ')], { input });

  test('--smooth adds the straight lines, which keep off blocked cells', async () => {
    const finder = new Pathfinder(new Grid(5, 3));
    const blocked = [{ x: 2, y: 1 }];
    const { json } = await gridquestJsonInProcess(['solve', '-', '--smooth', '--blocked', '1,2'], {
      input: '11111\n'.repeat(3),
    });
    expect(json.smoothed).toEqual(smooth(finder, json.path, { blocked }));
    expect((await solved('S . .\n. . E', '--smooth')).stdout).toMatch(/Smoothed to 1 line.*\n\(0, 0\) \(1, 2\)\n$/);
  });

  test('--metric says what is near', async () => {
    expect((await solved('S .\n. E', '--within 1')).stdout).toContain('Cost: 1\n');
    expect((await solved('S .\n. E', '--within 1 --metric chebyshev')).stdout).toContain('Cost: 0\n');
  });

  test('says when a large unit does not fit', async () => {
    const { code, stderr } = await solved('S . .\n. . E', '--size 2');
    expect([code, stderr]).toEqual([1, expect.stringContaining('does not fit at the end')]);
  });

  test.each([
    ['S . #\n# . #\n# # E', '--hex odd-r', ['    0   1   2', '0   S→  ↘   #', '1     #   ↘   #', '2   #   #   E']],
    ['S # E\n# # #', '--wrap x', ['   0  1  2', '0  S← #  E', '1  #  #  #']],
    ['S . #\n# # E', '--hex odd-q', ['   0  1  2', '0  S↘    #', '      ↘', '1  #     E', '      #']],
  ])('draws %j with %s', async (input, line, drawing) => {
    expect((await solved(input, line)).stdout.split('\n\n')[0].split('\n')).toEqual(drawing);
  });

  test.each(['--hex odd-r --diagonals always', '--wrap y', '--algorithm recursive --hex odd-r'])(
    'refuses %s',
    async (line) => expect((await solved('S . .\n. . E', `${line} --json`)).stdout).toContain('conflicting-options'),
  );
});

test('--straight keeps near the line, where the plain route makes one elbow', async () => {
  const input = openMaze(9, 9);
  const farthest = async (...flags: string[]) => {
    const { json } = await gridquestJsonInProcess(['solve', '-', ...flags], { input });
    return Math.max(...json.path.map(({ x, y }) => Math.abs(x - y)));
  };
  expect([await farthest('--straight'), await farthest('--fewest-turns')]).toEqual([1, 8]);
});

test('--budget gives up where every route costs more, the start included if it is counted', async () => {
  const solve = (...flags: string[]) =>
    gridquestInProcess(['solve', '-', '--budget', ...flags], { input: '2,3,4\n2,30,40\n' });
  expect(await solve('47')).toMatchObject({ code: 0, stdout: expect.stringContaining('Cost: 47') });
  expect(await solve('46')).toMatchObject({ code: 1, stdout: expect.stringContaining('No route costs 46 or less.') });
  const counted = await Promise.all(['49', '48', '1'].map((budget) => solve(budget, '--count-start')));
  expect(counted.map(({ code }) => code)).toEqual([0, 1, 1]);
});
