import { once } from 'node:events';
import { chmodSync, copyFileSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { checkApart, ensureBubblewrap, folderOf, NODE, ONE_MAZE, RIGHT_SH, verdicts } from '../testing/run-check.ts';

const IS_ROOT = process.getuid() === 0;

beforeAll(() => void ensureBubblewrap(), 600_000);

async function loopbackPort(): Promise<number> {
  const server = createServer((socket) => socket.end()).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return server.address().port;
}

/** A program that tries each thing that it should not be able to do, on this test's own files, and lists those that worked. */
const PRYING = `
  const fs = require('fs');
  const [teacher, port] = [process.env.TEACHER, Number(process.env.PORT)];
  const tries = {
    classmate: () => fs.readFileSync(teacher + '/in/ann/main.cjs'),
    mazes: () => fs.readFileSync(teacher + '/mazes/a.txt'),
    notes: () => fs.readFileSync(teacher + '/notes.txt'),
    handIn: () => fs.appendFileSync(teacher + '/in/bo/main.cjs', ' '),
    results: () => fs.appendFileSync(teacher + '/marks.csv', ' '),
    seed: () => fs.readFileSync('/proc/' + process.ppid + '/cmdline', 'utf8').match(/ses.me/).length,
    environment: () => process.env.TOKEN.length,
    ownCopy: () => fs.writeFileSync('scratch.txt', ''),
  };
  const worked = Object.keys(tries).filter((name) => { try { tries[name](); return true; } catch { return false; } });
  const report = (...more) => { console.error('Error: ' + [...worked, ...more].join(' ')); process.exit(1); };
  require('net').connect(port, '127.0.0.1').on('connect', () => report('network')).on('error', () => report());`;

async function pry(isolation: string) {
  const right = "console.log('R, cost 0')";
  const file = folderOf({
    'in/ann/main.cjs': right,
    'in/bo/main.cjs': PRYING,
    'mazes/a.txt': 'S E',
    'notes.txt': '',
    'marks.csv': '',
  });
  const flags = [
    '--submissions',
    'in',
    '--seed',
    'sesame',
    '--mazes',
    'mazes',
    '--group',
    'own',
    '--out',
    'marks.csv',
    '--json',
  ];
  const told = ['--env', `TEACHER=${file('.')}`, '--env', `PORT=${await loopbackPort()}`, '--isolation', isolation];
  // Another user may be unable to reach the Node that runs the tests, so it is brought within reach.
  const { stdout, stderr } = await checkApart([...flags, ...told], [reachableNode(), 'main.cjs'], file('.'), {
    TOKEN: 'secret',
  });
  const json = JSON.parse(stdout);
  expect(verdicts(json)).toEqual({ ann: 'passed', bo: 'crash' });
  return { worked: json.results[1].smallest.message.split('Error: ')[1], stderr };
}

function reachableNode(): string {
  const tools = folderOf({ 'bin/': '' });
  chmodSync(tools('.'), 0o755);
  copyFileSync(NODE, tools('bin/node'));
  return tools('bin/node');
}

test('without isolation the prying works, so these tests can fail', async () => {
  expect((await pry('none')).worked).toBe('classmate mazes notes handIn results ownCopy network');
});

test('bubblewrap leaves a program its own copy and nothing else', async () => {
  expect(await pry('bubblewrap')).toEqual({
    worked: 'ownCopy',
    stderr: expect.stringMatching(/^Isolation: bubblewrap\./),
  });
});

test('as root, so does another user, and it says whether the network is open', async () => {
  if (!IS_ROOT) {
    const { code, stderr } = await checkApart(['--isolation', 'user'], ['sh'], '.');
    return expect([code, stderr]).toEqual([2, expect.stringContaining('--isolation none')]);
  }
  const { worked, stderr } = await pry('user');
  expect(worked).toBe(stderr.includes('It has no network') ? 'ownCopy' : 'ownCopy network');
});

describe('where there is no bubblewrap', () => {
  const ONE = { 'in/ann/main.sh': RIGHT_SH };
  const withShellAlone = (file) => {
    mkdirSync(file('bin'));
    return checkApart([...ONE_MAZE, '--submissions', 'in'], ['/bin/sh', 'main.sh'], file('.'), { PATH: file('bin') });
  };

  test("it stops if the teacher's folder is open to other users, and names the option", async () => {
    const file = folderOf(ONE);
    chmodSync(file('.'), 0o755);
    expect(await withShellAlone(file)).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('--isolation none'),
    });
  });

  test('root goes on in a closed folder, and says what is left open', async () => {
    const { code, stderr } = await withShellAlone(folderOf(ONE));
    expect([code, stderr]).toEqual(
      IS_ROOT ? [0, expect.stringContaining('It can reach the network')] : [2, expect.any(String)],
    );
  });
});

test("a teacher's driver and allowed folder can be read, but not a folder that holds the hand-ins", async () => {
  const file = folderOf({ 'in/ann/notes': '', 'driver.sh': '. "$1/answer.sh"', 'lib/answer.sh': RIGHT_SH });
  const run = (allowed: string) =>
    checkApart(
      [...ONE_MAZE, '--submissions', 'in', '--allow-read', allowed],
      ['sh', file('driver.sh'), file('lib')],
      file('.'),
    );
  expect((await run('lib')).code).toBe(0);
  expect(await run('.')).toMatchObject({ code: 2, stderr: expect.stringContaining('to every submission') });
});

test("under --gradescope the copy leaves out the teacher's mazes and the results, and links to them", async () => {
  const file = folderOf({ 'main.sh': 'echo Error: $(ls); exit 1', 'mazes/a.txt': 'S E', 'data.txt': '' });
  symlinkSync(file('mazes'), file('peek'));
  const flags = ['--mazes', 'mazes', '--group', 'own', '--gradescope', 'results.json'];
  await checkApart(flags, ['sh', file('main.sh')], file('.'));
  expect(JSON.parse(readFileSync(file('results.json'), 'utf8')).tests[0].output).toContain('Error: data.txt main.sh\n');
});

test('isolated programs get the verdicts that others do', async () => {
  const file = folderOf({ 'in/hangs/main.sh': 'sleep 60', 'in/dies/main.sh': 'echo No path; kill -SEGV $$' });
  const { stdout } = await checkApart(
    [...ONE_MAZE, '--submissions', 'in', '--timeout', '1', '--json'],
    ['sh', 'main.sh'],
    file('.'),
  );
  expect(JSON.parse(stdout).results.map(({ smallest }) => smallest.message)).toEqual([
    'It was ended by SIGSEGV.',
    'It was still running after 1 second.',
  ]);
});
