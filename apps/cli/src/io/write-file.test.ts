import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { gridquestInProcess, gridquestJsonInProcess } from '../testing/in-process.ts';
import { COMMAND, scratch } from '../testing/run.ts';
import { forgetFilesRead } from './files-read.ts';
import { readFile } from './read-input.ts';
import { checkOutput, writeOutput } from './write-file.ts';

const GENERATE = ['generate', '--seed', '1', '--height', '60', '--width', '60'];

/** Runs a line of shell in which `"$@"` is the command, with these arguments. */
function inShell(line: string, args: string[]) {
  return spawnSync('/bin/sh', ['-c', line, 'sh', process.execPath, COMMAND, ...args], { encoding: 'utf8' });
}

describe('a file that was read', () => {
  const MAZE = 'S . E\n';

  test.each([
    ['its own path', (file) => file('maze.svg')],
    ['a roundabout path', (file) => `${file('.')}/./maze.svg`],
    ['a symbolic link', (file) => symlinkSync('maze.svg', file('link.svg')) ?? file('link.svg')],
    ['a linked folder', (file) => symlinkSync('.', file('here')) ?? file('here/maze.svg')],
    ['a hard link', (file) => linkSync(file('maze.svg'), file('twin.svg')) ?? file('twin.svg')],
  ])('is not replaced by its picture through %s', async (_, outIn) => {
    const file = scratch();
    const maze = file('maze.svg', MAZE);
    const { code, json } = await gridquestJsonInProcess(['solve', maze, '--out', outIn(file)]);
    expect([code, json.error]).toEqual([
      2,
      { code: 'unwritable-file', message: expect.stringMatching(/was read as input/) },
    ]);
    expect(readFileSync(maze, 'utf8')).toBe(MAZE);
  });

  test('is known when the shell opened it as standard input', () => {
    const maze = scratch()('maze.svg', MAZE);
    const { status, stderr } = inShell(`"$@" < "${maze}"`, ['solve', '-', '--out', maze]);
    expect([status, stderr]).toEqual([2, expect.stringContaining('the same file as standard input')]);
    expect(readFileSync(maze, 'utf8')).toBe(MAZE);
  });

  test.each(['level.json', 'tiles.json'])('is not replaced by bare costs where it is Tiled’s %s', async (name) => {
    const file = scratch();
    const size = { tilewidth: 8, tileheight: 8 };
    const tiles = [{ id: 0, properties: [{ name: 'cost', type: 'int', value: 3 }] }];
    file('tiles.json', JSON.stringify({ ...size, type: 'tileset', name: 'ground', tilecount: 1, tiles }));
    const layers = [{ type: 'tilelayer', name: 'ground', width: 2, height: 1, data: [1, 1] }];
    const tilesets = [{ firstgid: 1, source: 'tiles.json' }];
    const level = { ...size, type: 'map', orientation: 'orthogonal', width: 2, height: 1, layers, tilesets };
    const convert = ['convert', file('level.json', JSON.stringify(level)), '--out'];
    const before = readFileSync(file(name), 'utf8');
    expect((await gridquestInProcess([...convert, file('costs.json')])).code).toBe(0);
    expect(await gridquestInProcess([...convert, file(name)])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/was read/),
    });
    expect(readFileSync(file(name), 'utf8')).toBe(before);
  });

  test('is replaced only by a command that says it rewrites that very file', async () => {
    const file = scratch();
    const [map, other] = [file('map.txt', 'old'), file('other.txt', 'old')];
    onTestFinished(forgetFilesRead);
    readFile(map);
    readFile(other);
    expect(() => checkOutput(map)).toThrow(/was read as input/);
    await expect(writeOutput(other, 'new', { rewrites: { path: map, losesNothing: () => true } })).rejects.toThrow(
      /was read as input/,
    );
    await writeOutput(map, 'new', { rewrites: { path: map, losesNothing: () => true } });
    expect([map, other].map((path) => readFileSync(path, 'utf8'))).toEqual(['new', 'old']);
  });
});

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  '%s in mid-write leaves the old file whole, and nothing beside it',
  (name) => {
    const file = scratch();
    const out = file('maze.txt', 'precious');
    // A disk that takes part of the data and then stalls, while the signal arrives.
    const stall = `import fs from 'node:fs';
    fs.writeFile = (descriptor) => {
      fs.writeSync(descriptor, 'S .');
      setTimeout(() => {}, 60000);
      process.kill(process.pid, '${name}');
    };`;
    const node = ['--import', `data:text/javascript,${encodeURIComponent(stall)}`];
    expect(spawnSync(process.execPath, [...node, COMMAND, ...GENERATE, '--out', out]).signal).toBe(name);
    expect(readFileSync(out, 'utf8')).toBe('precious');
    expect(readdirSync(file('.'))).toEqual(['maze.txt']);
  },
);

test('a write that fails half way leaves the old file whole, and nothing beside it', () => {
  const file = scratch();
  const out = file('maze.txt', 'precious');
  const { status, stderr } = inShell('trap "" XFSZ; ulimit -f 1; exec "$@"', [...GENERATE, '--out', out]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('Cannot write')]);
  expect(readFileSync(out, 'utf8')).toBe('precious');
  expect(readdirSync(file('.'))).toEqual(['maze.txt']);
});

test('writing goes through a link and keeps the mode', async () => {
  const file = scratch();
  chmodSync(file('real.txt', 'old'), 0o640);
  symlinkSync('real.txt', file('link.txt'));
  await gridquestInProcess([...GENERATE, '--out', file('link.txt')]);
  expect(readFileSync(file('real.txt'), 'utf8')).toBe((await gridquestInProcess(GENERATE)).stdout);
  expect(lstatSync(file('link.txt')).isSymbolicLink()).toBe(true);
  expect(statSync(file('real.txt')).mode & 0o777).toBe(0o640);
});

test('a chain of links to a file that is not there yet is followed as the system would', async () => {
  const file = scratch();
  mkdirSync(file('deep/er'), { recursive: true });
  symlinkSync('deep/er', file('short'));
  symlinkSync('../new.txt', file('deep/er/second.txt'));
  symlinkSync('short/second.txt', file('first.txt'));
  await writeOutput(file('first.txt'), 'maze');
  expect(readFileSync(file('deep/new.txt'), 'utf8')).toBe('maze');
  expect(['first.txt', 'deep/er/second.txt'].map((name) => lstatSync(file(name)).isSymbolicLink())).toEqual([
    true,
    true,
  ]);
});

test.each([
  ['missing/maze.txt', /no such file or folder/],
  ['link.txt', /round in a circle/],
])('a link to %s is refused, and stays a link', async (target, message) => {
  const file = scratch();
  symlinkSync(target, file('link.txt'));
  await expect(writeOutput(file('link.txt'), 'maze')).rejects.toThrow(message);
  expect(lstatSync(file('link.txt')).isSymbolicLink()).toBe(true);
});

test('a name that ends like a folder’s does not become a file', async () => {
  const file = scratch();
  await expect(writeOutput(`${file('mazes')}/`, 'maze')).rejects.toThrow(/Cannot write/);
  expect(readdirSync(file('.'))).toEqual([]);
});

test.runIf(existsSync('/dev/stdout'))('/dev/stdout adds to a log, and does not replace it', async () => {
  const log = scratch()('log.txt', 'earlier\n');
  inShell(`"$@" >> "${log}"`, [...GENERATE, '--out', '/dev/stdout']);
  expect(readFileSync(log, 'utf8')).toBe(`earlier\n${(await gridquestInProcess(GENERATE)).stdout}`);
});
