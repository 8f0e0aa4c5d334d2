import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { COMMAND, environment, scratch } from '../testing/run.ts';
import { inTerminal } from '../testing/terminal.ts';
import { wordsOf } from './program/command-line.ts';
import { check, checkApart, checkJson, FAULTY, NODE, ONE_MAZE, RIGHT } from './testing/run-check.ts';

const RIGHT_SOURCE = readFileSync(RIGHT, 'utf8');
const reading = (source: string) => RIGHT_SOURCE.replace('process.argv[2]', source);

function isRunning(id: number): boolean {
  try {
    process.kill(id, 0);
    // Where nothing collects orphans, one that has ended stays listed as a zombie.
    return !existsSync('/proc/self') || !readFileSync(`/proc/${id}/stat`, 'utf8').includes(') Z ');
  } catch {
    return false;
  }
}

test('a failure is shrunk, and its command repeats it without the seed', async () => {
  const args = ['--seed', 'sesame', '--group', 'marks', '--site', 'https://example.org/gq/'];
  const { code, json, stdout } = await checkJson(args, [NODE, FAULTY, '{}']);
  expect([code, json.passed, json.failed]).toEqual([1, 0, 3]);
  const { maze, par, cost, repeat, link } = json.smallest;
  expect(maze.trim().split('\n').length).toBeLessThanOrEqual(3);
  expect(cost).toBeGreaterThan(par);
  expect(stdout).not.toContain('sesame');
  const [, shareCode] = /^gridquest check .*--code (\S+) -- /.exec(repeat);
  expect(link).toBe(`https://example.org/gq/playground.html#game=maze&mode=solve&code=${shareCode}`);
  expect((await checkJson(['--code', link], [NODE, FAULTY, '{}'])).json.smallest).toMatchObject({ maze, par, cost });
});

test('the command that repeats a failure builds first, and there is no link unless a site is named', async () => {
  const { stdout } = await check([...ONE_MAZE, '--build', `"${NODE}" -e '0 + "a"'`], [NODE, '-e', '0']);
  const [, build] = /^Run it again: gridquest check --build '(.*)' --timeout 100 --code /m.exec(stdout);
  expect(wordsOf(build.replaceAll(`'\\''`, "'"))).toEqual([NODE, '-e', '0 + "a"']);
  expect(stdout).not.toContain('http');
});

test('a terminal shows progress, and then only the report', async () => {
  const terminal = inTerminal(['check', ...ONE_MAZE, '--timeout', '100', '--', NODE, RIGHT, '{}']);
  const { code, screen } = await terminal.ends();
  expect(terminal.raw()).toContain('0%  code');
  expect([code, screen]).toEqual([0, expect.stringMatching(/^code +1\/1 +passed.*\n\nPassed 1 of 1 maze\./)]);
});

describe('the maze reaches the program', () => {
  test('on its standard input, laid out as asked', async () => {
    const file = scratch();
    const echo = "require('fs').writeFileSync('seen', require('fs').readFileSync(0)); console.log('RDRU')";
    await check([...ONE_MAZE, '--separator', 'tab', '--size-line'], [NODE, '-e', echo], file('.'));
    expect(readFileSync(file('seen'), 'utf8')).toBe('1 3\nS\tR\tE\n');
    expect((await check(ONE_MAZE, [NODE, file('main.mjs', reading('0'))])).code).toBe(0);
  });

  test("under a fixed name, and the student's own file of that name is left alone", async () => {
    const file = scratch();
    mkdirSync(file('data'));
    file('data/maze.txt', 'mine');
    file('main.mjs', reading("new URL('data/maze.txt', import.meta.url)"));
    const { code } = await check([...ONE_MAZE, '--maze-file', 'data/maze.txt'], [NODE, 'main.mjs'], file('.'));
    expect([code, readFileSync(file('data/maze.txt'), 'utf8')]).toEqual([0, 'mine']);
  });

  test('as the answer to a prompt', async () => {
    const program = scratch()('main.mjs', reading("readFileSync(0, 'utf8').trim()"));
    expect((await check([...ONE_MAZE, '--input', '{}'], [NODE, program])).code).toBe(0);
  });

  test('with no shell, and with braces in other arguments left alone', async () => {
    const script = "try {} finally {} if (process.argv[1] === '$HOME;*') console.log('RR, cost 10')";
    expect((await check(ONE_MAZE, [NODE, '-e', script, '$HOME;*', '{}'])).code).toBe(0);
  });
});

test("solve passes, though it exits 1 where there is no path, and so does it on the teacher's own mazes", async () => {
  const file = scratch();
  file('letters.txt', 'A ~ B\nO O O');
  const own = ['--mazes', file('.'), '--legend', 'O=1,~=10,A=start,B=end', '--group', 'no-path'];
  const { code, json } = await checkJson(own, [NODE, COMMAND, 'solve', '{}']);
  expect([code, json.passed, json.groups.at(-1).results[0].name]).toEqual([0, 4, 'letters.txt']);
});

describe('a program that misbehaves gets its own verdict', () => {
  test.for([
    ['crash', "console.log('RR'); null.path"],
    ['crash', "process.kill(process.pid, 'SIGKILL')"],
    ['endless-output', "for (;;) try { require('fs').writeSync(1, '(0, 0) '.repeat(9999)) } catch {}"],
    ['unreadable', "console.log('Hello')"],
    ['unreadable', 'process.stdout.write(Buffer.from([0, 255, 0, 1, 2]))'],
    ['unreadable', "console.log('RR, cost 10. Search cost: 4')"],
    ['wrong-cost', "console.log('RR, at a cost of 11')"],
  ])('%s: %s', async ([verdict, script], { expect }) => {
    const { code, json } = await checkJson(ONE_MAZE, [NODE, '-e', script, '{}']);
    expect([code, json.failed, json.smallest]).toMatchObject([1, 1, { verdict, maze: 'S R E\n', par: 10 }]);
  });
});

describe.skipIf(process.platform === 'win32')('nothing is left running', () => {
  // The child would end by itself in a minute, whatever becomes of the test.
  const starts = (options: string) => `
    const child = require('child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60000)'], ${options});
    require('fs').writeFileSync('ids', JSON.stringify([process.pid, child.pid, process.argv[1]]));`;
  const detached = process.platform === 'linux' ? "{ stdio: 'ignore', detached: true }" : "{ stdio: 'ignore' }";

  test.each(["{ stdio: 'inherit' }", detached])('after a program that leaves a child with %s', async (options) => {
    const file = scratch();
    const script = `${starts(options)} child.unref(); console.log('RR')`;
    const { json } = await checkJson(ONE_MAZE, [NODE, '-e', script, '{}'], file('.'));
    const [, child] = JSON.parse(readFileSync(file('ids'), 'utf8'));
    expect(json.smallest.verdict).toBe('left-running');
    await expect.poll(() => isRunning(child), { timeout: 20_000 }).toBe(false);
  });

  test('after Ctrl-C, and no temporary file either', async () => {
    const file = scratch();
    const args = [COMMAND, 'check', ...ONE_MAZE, '--', NODE, '-e', starts(detached), '{}'];
    const command = spawn(NODE, args, { cwd: file('.'), env: environment() });
    const written = () => (existsSync(file('ids')) ? readFileSync(file('ids'), 'utf8') : '');
    await expect.poll(written, { timeout: 60_000 }).not.toBe('');
    command.kill('SIGINT');
    expect((await once(command, 'exit'))[1]).toBe('SIGINT');
    const [program, child, mazeFile] = JSON.parse(written());
    await expect.poll(() => [program, child].some(isRunning), { timeout: 20_000 }).toBe(false);
    expect(existsSync(dirname(mazeFile))).toBe(false);
  });
});

test("a program's output stays text in the terminal, in Gradescope's results and in JUnit XML", async () => {
  const file = scratch();
  const script = String.raw`console.error('BadError: <b>&"\x1b[2J\u202e\uffff]]>'); process.exit(3)`;
  const reports = [
    '--isolation',
    'none',
    '--gradescope',
    file('results.json'),
    '--junit',
    file('junit.xml'),
    '--points',
    '2.5',
  ];
  const { stdout } = await check([...ONE_MAZE, ...reports], [NODE, file('main.cjs', script)], file('.'));
  expect(stdout).toContain(String.raw`It exited with the code 3: BadError: <b>&"\u001b[2J\u202e`);
  expect(JSON.parse(readFileSync(file('results.json'), 'utf8'))).toMatchObject({
    score: 0,
    output_format: 'text',
    tests: [{ score: 0, max_score: 2.5, status: 'failed', output: expect.stringContaining('Run it again') }],
  });
  const xml = readFileSync(file('junit.xml'), 'utf8');
  expect(xml).toMatch(/<testsuite name="code" tests="1" failures="1" errors="0" time="\d+\.\d{3}">/);
  expect(xml).toContain('BadError: &#60;b&#62;&#38;&#34;\\u001b[2J\\u202e\ufffd]]&#62;"');
});

test('a program that cannot start is bad usage, and still gets its results file', async () => {
  const results = scratch()('results.json');
  const { code, stderr } = await check(['--group', 'basics', '--gradescope', results], ['no-such-program']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('no such program')]);
  expect(JSON.parse(readFileSync(results, 'utf8')).score).toBe(0);
});

test('a program gets a small environment, and what --env adds', async () => {
  const script = 'echo "$TOKEN $ASKED $SET $(test -n "$PATH" && echo path)"';
  const env = { TOKEN: 'secret', ASKED: 'asked' };
  const { stdout } = await checkApart(
    [...ONE_MAZE, '--env', 'ASKED', '--env', 'SET=a=b'],
    ['sh', '-c', script],
    '.',
    env,
  );
  expect(stdout).toContain('|  asked a=b path\n');
});

describe("Gradescope's results", () => {
  const flags = ['--isolation', 'none', '--group', 'basics', '--gradescope', 'results.json'];
  const resultsOf = async (more: string[], script: string) => {
    const file = scratch();
    await check([...flags, ...more], ['sh', '-c', script, file('results.json')], file('.'));
    return JSON.parse(readFileSync(file('results.json'), 'utf8'));
  };

  test("show nothing of a teacher's mazes until marks are published", async () => {
    const [open, hidden] = [await resultsOf([], 'cat; exit 1'), await resultsOf(['--seed', 'sesame'], 'cat; exit 1')];
    expect([open, hidden].map(({ tests }) => tests[0].visibility)).toEqual(['visible', 'after_published']);
    expect(hidden).toMatchObject({
      output: 'Passed 0 of 3 mazes.\nThe tests are shown once marks are published.',
      stdout_visibility: 'hidden',
    });
  });

  test('show a failed build at once', async () => {
    const { output } = await resultsOf(
      ['--seed', 'sesame', '--build', 'sh -c "echo error: no semicolon; exit 1"'],
      ':',
    );
    expect(output).toContain('The build failed: error: no semicolon');
  });

  test('are written before the first run and after each', async () => {
    const file = scratch();
    const script = `cat ${file('results.json')} >> ${file('seen')}; exec "$0" "$@"`;
    await check(flags, ['sh', '-c', script, NODE, RIGHT, '{}'], file('.'));
    const seen = readFileSync(file('seen'), 'utf8').trimEnd().split('\n');
    expect(seen.map((line) => JSON.parse(line).score)).toEqual([0, 1, 2]);
  });
});

test.for([
  [['--group', 'mraks'], /no group "mraks"/],
  [['--maze-file', '../maze.txt'], /inside the program's folder/],
  [['--game', 'hunt', '--size-line'], /--size-line is for mazes/],
  [['--legend', 'X=wall'], /--legend is for reading the files of --mazes.*--variant/],
  [['--class', 'GameBoard'], /runs no command/],
  [['--allow-read', '.'], /is for isolated programs/],
  [['--jobs', '2'], /Add --submissions/],
  [['--timeout', '0'], /above 0/],
  [['--junit', 'no/such/folder.xml'], /folder does not exist/],
])('%j is refused before anything runs', async ([args, message], { expect }) => {
  const { code, stderr } = await check(['--group', 'basics', ...args], ['./no-such-program']);
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test('with no command and no Java in the folder, it asks for the command', async () => {
  const { code, stderr } = await check(ONE_MAZE, [], scratch()('.'));
  expect([code, stderr]).toEqual([2, expect.stringContaining('after --')]);
});

test('a report never replaces a maze or the program', async () => {
  const file = scratch();
  const inputs = [file('maze.txt', 'S E'), file('main.mjs', RIGHT_SOURCE)];
  for (const input of inputs) {
    const { code, stderr } = await check(
      ['--group', 'own', '--mazes', inputs[0], '--junit', input],
      [NODE, inputs[1], '{}'],
    );
    expect([code, stderr]).toEqual([2, expect.stringContaining('Will not write over')]);
  }
});
