import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { openMaze } from './testing/cases.ts';
import { gridquestInProcess, gridquestJsonInProcess } from './testing/in-process.ts';
import { CLASSIC, COMMAND, gridquest, gridquestJson, scratch } from './testing/run.ts';

describe('usage', () => {
  test('all help text is as committed', async ({ expect }) => {
    const top = await gridquestInProcess(['--help']);
    const names = [
      ...top.stdout
        .split('Commands:')[1]
        .split('\n\n')[0]
        .matchAll(/^ {2}(?!help)(\w+)/gm),
    ].map(([, name]) => name);
    const pages = await Promise.all(names.map((name) => gridquestInProcess([name, '--help'])));
    expect([top, ...pages].map(({ code, stderr }) => [code, stderr])).toEqual([top, ...pages].map(() => [0, '']));
    const text = [top, ...pages].map(({ stdout }) => stdout).join(`\n${'-'.repeat(80)}\n\n`);
    await expect(text).toMatchFileSnapshot('__snapshots__/help.txt');
  });

  test('no arguments give the help, and --version the version', async () => {
    expect(await gridquest([])).toEqual(await gridquest(['--help']));
    expect((await gridquest(['--version'])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  });

  test.each([
    ['slove x', /unknown command 'slove'. Did you mean solve\?/],
    ['help nothing', /name one of the commands/],
    ['solve', /missing required argument 'file'/],
    ['solve a b', /too many arguments/],
    ['solve a --diagonal always', /Did you mean --diagonals\?/],
    ['solve a --diagonals yes', /never, no-walls, one-wall, always/],
    ['solve a --from 3', /row and a column/],
    ['solve a --to 1,1 --to 2,2', /only once/],
    ['solve a --within 1.5', /whole number/],
    ['solve a --out route.jpg', /\.svg or \.png/],
    ['hunt --height 0', /1 or more/],
    ['hunt --daily --seed 1', /cannot be used with/],
    ['hunt --resume abc', /--api/],
    ['hunt --api localhost:80', /http or https/],
    ['par --difficulty hard', /--new-cave/],
    ['play a --seed 1', /Give only one/],
    ['generate maze.txt', /maze or cave/],
  ])('%s is bad usage, in words and in JSON', async (line, message) => {
    const args = line.split(' ');
    expect(await gridquestInProcess(args)).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
    const { code, json, stderr } = await gridquestJsonInProcess(args);
    expect({ code, json, stderr }).toEqual({
      code: 2,
      json: { error: { code: 'usage', message: expect.stringMatching(message) } },
      stderr: '',
    });
  });
});

test('a closed pipe ends the command quietly', async () => {
  const maze = scratch()('long.txt', openMaze(2, 60_000));
  const child = spawn(process.execPath, [COMMAND, 'solve', maze, '--json']);
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr, [code]] = await Promise.all([child.stderr.toArray(), once(child, 'close')]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: [] });
});

test('a crash has an exit code that nothing else has, and is still one JSON value', async () => {
  const node = [
    '--import',
    'data:text/javascript,process.stdin[Symbol.asyncIterator] = () => { throw new Error("planted"); }',
  ];
  expect(await gridquestJson(['solve', '-'], { node })).toMatchObject({
    code: 70,
    json: { error: { code: 'internal' } },
    stderr: expect.stringContaining('planted'),
  });
});

test('colour follows NO_COLOR and FORCE_COLOR', async () => {
  const coloured = async (env: Record<string, string>) =>
    (await gridquest(['solve', CLASSIC], { env })).stdout.includes('\x1b[');
  expect(await coloured({})).toBe(false);
  expect(await coloured({ FORCE_COLOR: '1' })).toBe(true);
  expect(await coloured({ FORCE_COLOR: '1', NO_COLOR: '1' })).toBe(false);
});
