import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, cpSync, existsSync, openSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { spawn as spawnInTerminal } from '@lydell/node-pty';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLASSIC, COMMAND, environment, ROOT, scratch } from './testing/run.ts';

/** Reading this map writes a note on stderr. */
const NOTED = 'examples/costs.csv';

test('a copy far from any node_modules runs through a link', () => {
  const file = scratch();
  cpSync(dirname(COMMAND), file('dist'), { recursive: true });
  cpSync(join(COMMAND, '../../bin'), file('bin'), { recursive: true });
  symlinkSync(file('bin/gridquest.cjs'), file('gridquest'));
  const solve = (input: string) => {
    return JSON.parse(spawnSync(process.execPath, [file('gridquest'), 'solve', '-', '--json'], { input }).stdout);
  };
  expect(solve('S R E').cost).toBe(10);
  // Thrown by a part that loads on demand, and recognised by the program.
  expect(solve('0,1\n1,0').error.code).toBe('ambiguous-input');
});

test('the build holds only source, which every version of Node compiles for itself', () => {
  expect(readdirSync(dirname(COMMAND)).filter((name) => !/\.(js|json|txt)$/.test(name))).toEqual([]);
});

describe.runIf(existsSync('/dev/full'))('on a full disk', () => {
  /** Runs the command with the named streams on a device that refuses every write. */
  function run(args: string[], full: string[], node: string[] = []) {
    const device = openSync('/dev/full', 'w');
    onTestFinished(() => closeSync(device));
    return spawnSync(process.execPath, [...node, COMMAND, ...args], {
      cwd: ROOT,
      env: environment(),
      encoding: 'utf8',
      stdio: ['ignore', ...['stdout', 'stderr'].map((name) => (full.includes(name) ? device : 'pipe'))],
      timeout: 60_000,
      killSignal: 'SIGKILL',
    });
  }

  test('lost notes change neither the results nor the exit code', () => {
    const { stdout, stderr } = run(['solve', NOTED], []);
    expect(stderr).toContain('note:');
    expect(run(['solve', NOTED], ['stderr'])).toMatchObject({ status: 0, stdout });
  });

  test('an error keeps its exit code, whichever streams are lost', () => {
    expect(run(['solve', 'no-such-file'], ['stderr']).status).toBe(2);
    expect(run(['solve', CLASSIC], ['stdout'])).toMatchObject({ status: 2, stderr: expect.stringMatching(/is full/) });
    expect(run(['solve', NOTED], ['stdout', 'stderr']).status).toBe(2);
  });

  test('a crash ends the command, even if reporting it crashes too', () => {
    const crash = 'process.stdout.write = () => setImmediate(() => { throw new Error("planted"); })';
    const node = ['--import', `data:text/javascript,${crash}`];
    expect(run(['solve', CLASSIC, '--json'], ['stderr'], node).status).toBe(70);
  });
});

test('a closed pipe on stderr loses only the notes', async () => {
  const child = spawn(process.execPath, [COMMAND, 'solve', NOTED, '--json'], { cwd: ROOT });
  child.stderr.destroy();
  const [stdout, [code]] = await Promise.all([child.stdout.toArray(), once(child, 'close')]);
  expect([code, JSON.parse(stdout.join('')).status]).toEqual([0, 'found']);
});

test('the command finishes its work after its terminal has gone away', async () => {
  const file = scratch();
  const [pipe, result] = [file('pipe'), file('result')];
  spawnSync('mkfifo', [pipe]);
  // As under nohup or disown, the command is out of the reach of the hang-up signal.
  const script = `setsid sh -c '"$0" "$1" solve "$2" --json > "$3"; echo "exit $?" >> "$3"' "$@" & wait`;
  const terminal = spawnInTerminal('/bin/sh', ['-c', script, 'sh', process.execPath, COMMAND, pipe, result], {});
  // Opening the pipe waits for the command to open it too, by which time it has met its terminal.
  const writer = spawn('/bin/sh', ['-c', 'exec > "$0"; echo open >&2; read go; cat "$1"', pipe, join(ROOT, NOTED)]);
  onTestFinished(() => void writer.kill());
  await once(writer.stderr, 'data');
  await new Promise((ended) => {
    terminal.onExit(ended);
    terminal.kill('SIGKILL');
  });
  writer.stdin.end('\n');
  await expect.poll(() => readFileSync(result, 'utf8'), { timeout: 60_000 }).toMatch(/"status":"found".*\nexit 0/);
});
