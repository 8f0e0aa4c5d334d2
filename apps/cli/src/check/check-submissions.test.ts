import { chmodSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { check, checkJson, folderOf, NODE, ONE_MAZE, RIGHT_SH, verdicts, zipOf } from './testing/run-check.ts';

const WRONG_SH = 'echo No path';
const MAIN = ['sh', 'main.sh', '{}'];
const from = (source: string, ...more: string[]) => [
  ...ONE_MAZE,
  '--isolation',
  'none',
  '--submissions',
  source,
  ...more,
];

async function mark(files, command = MAIN, source = 'in', ...more: string[]) {
  return (await checkJson(from(source, ...more), command, folderOf(files)('.'))).json;
}

test('each submission gets a row, whatever is wrong with the others', async () => {
  const sources = { 'in/=ada/main.sh': RIGHT_SH, 'in/bo 20240017/main.sh': 'echo RRR', 'in/cy/main.sh': 'if (' };
  const file = folderOf({ ...sources, 'in/di/': '', 'in/.DS_Store': '', 'in/notes.txt': '' });
  const flags = from('in', '--feedback', 'out', '--build', 'sh -n main.sh', '--jobs', '3');
  const { code, stdout, stderr } = await check(flags, MAIN, file('.'));
  const rows = stdout
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));
  expect([code, ...rows.map((row) => [...row.slice(0, 5), row.at(-1)].join('|'))]).toEqual([
    1,
    'submission|score|passed|failed|verdict|id',
    "'=ada|1|1|0|passed|",
    'bo 20240017|0|0|1|illegal|20240017',
    'cy|0|0|1|build-failed|',
    'di|0|0|1|layout|',
  ]);
  expect(stderr).toMatch(/^Isolation: none\..*\nnote: Left out 1 file, such as "notes.txt"/);
  expect(readdirSync(file('out')).sort()).toEqual(['=ada.txt', 'bo 20240017.txt', 'cy.txt', 'di.txt']);
  expect(readFileSync(file('out/di.txt'), 'utf8')).toContain('It has no main.sh. It is empty.');
});

test('single files are built apart, and the hand-ins are never changed', async () => {
  const file = folderOf({ 'in/Ann L.sh': `${RIGHT_SH}; rm -f ./*`, 'in/bo.sh': WRONG_SH });
  const flags = from('in', '--jobs', '1', '--build', 'cp -n {submission} built');
  const { json } = await checkJson(flags, ['sh', 'built'], file('.'));
  expect(verdicts(json)).toEqual({ 'Ann L.sh': 'passed', 'bo.sh': 'illegal' });
  expect(readdirSync(file('in'))).toEqual(['Ann L.sh', 'bo.sh']);
});

test("a link to a classmate's work is not copied, and a program that may be run still may", async () => {
  const file = folderOf({ 'in/ann/solve': `#!/bin/sh\n${RIGHT_SH}`, 'in/bo/': '' });
  chmodSync(file('in/ann/solve'), 0o755);
  symlinkSync(file('in/ann/solve'), file('in/bo/solve'));
  const { json } = await checkJson(from('in'), ['./solve'], file('.'));
  expect(verdicts(json)).toEqual({ ann: 'passed', bo: 'not-started' });
});

test("a link that a program leaves in the maze file's way is not written through", async () => {
  const file = folderOf({ 'mine/maze.txt': 'mine', 'in/ann/main.sh': 'rm -r data; ln -s "$1" data' });
  await check(from('in', '--maze-file', 'data/maze.txt'), ['sh', 'main.sh', file('mine')], file('.'));
  expect(readFileSync(file('mine/maze.txt'), 'utf8')).toBe('mine');
});

test.each([
  [[], ['pyhton3', 'main.sh']],
  [['--build', 'jvac main.sh'], MAIN],
  [[], ['./mian']],
])('a mistyped program in %j %j leaves the marks as they were', async (more, command) => {
  const file = folderOf({ 'in/ann/main.sh': RIGHT_SH, 'marks.csv': 'earlier' });
  const { code, stderr } = await check(from('in', '--out', 'marks.csv', ...more), command, file('.'));
  expect([code, stderr]).toEqual([2, expect.stringContaining('no such program')]);
  expect(readFileSync(file('marks.csv'), 'utf8')).toBe('earlier');
});

describe('hand-ins as they arrive', () => {
  const MOODLE = {
    'Ann Lee_101_assignsubmission_file/main.sh': RIGHT_SH,
    'Ann Lee_101_assignsubmission_onlinetext/onlinetext.html': 'Enjoy!',
    'Bo Ōe_102_assignsubmission_file_/lab.zip': zipOf({
      'lab/src/main.sh': '. ./answer.sh',
      'lab/src/answer.sh': RIGHT_SH,
      '__MACOSX/lab/._main.sh': '',
    }),
    'Cy_103_assignsubmission_file_Main (1).sh': RIGHT_SH,
    'Cy_103_assignsubmission_file_try.sh': WRONG_SH,
    'Di_104_assignsubmission_file/my maze.sh': RIGHT_SH,
    'Ed_105_assignsubmission_file/a.zip': zipOf({ 'b.zip': zipOf({ 'lab\\main.sh': RIGHT_SH }) }),
    'Flo_106_assignsubmission_file/main.sh': RIGHT_SH,
    'Flo_106_assignsubmission_file/old/main.sh': WRONG_SH,
    'Flo_106_assignsubmission_file/backup.zip': 'damaged',
  };
  const inFolder = (folder: string, files) =>
    Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));
  const rowsOf = ({ results }) => results.map(({ submission, id, failed }) => [submission, id, failed]);

  test.each([
    ['its zip', { in: zipOf(MOODLE) }],
    ['a folder', inFolder('in', MOODLE)],
    ['a zip of that folder', { in: zipOf(inFolder('CS1-Maze', MOODLE)) }],
  ])('from Moodle, as %s', async (_, files) => {
    const names = ['Ann Lee', 'Bo Ōe', 'Cy', 'Di', 'Ed', 'Flo'];
    expect(rowsOf(await mark(files))).toEqual(names.map((name, at) => [`${name}_${101 + at}`, `${101 + at}`, 0]));
  });

  test.each([[MAIN], [['sh', '{submission}']]])('from Canvas, for %j', async (command) => {
    const download = zipOf({
      'leeann_101_9001_main-2.sh': RIGHT_SH,
      'leeann_101_9002_report.pdf': '%PDF',
      'oebo_LATE_102_9003_lab_2_final.zip': zipOf({ 'lab/main.sh': RIGHT_SH }),
      'anon_aB3xZ_9004_main.sh': RIGHT_SH,
      'wucy_103_text.html': 'I ran out of time',
    });
    expect(rowsOf(await mark({ in: download }, command))).toEqual([
      ['anon_aB3xZ', null, 0],
      ['leeann_101', '101', 0],
      ['oebo_102', '102', 0],
      ['wucy_103', '103', 1],
    ]);
  });

  test.each([[MAIN], [['sh', '{submission}']], [['sh', '{submission}/main.sh']]])(
    'the program is told from its helpers and tests, for %j',
    async (command) => {
      const download = zipOf({
        'Ann_1_assignsubmission_file/shortest.sh': RIGHT_SH,
        'Ann_1_assignsubmission_file/test_shortest.sh': 'source shortest.sh; echo No path',
        'Bo_2_assignsubmission_file/answer.sh': WRONG_SH,
        'Bo_2_assignsubmission_file/maze.sh': `: '\nsource answer.sh'; ${RIGHT_SH}`,
        'Cy_3_assignsubmission_file/main.sh': RIGHT_SH,
        'Cy_3_assignsubmission_file/try.sh': WRONG_SH,
        'Di_4_assignsubmission_file/one.sh': RIGHT_SH,
        'Di_4_assignsubmission_file/two.sh': WRONG_SH,
      });
      const json = await mark({ in: download }, command);
      expect(verdicts(json)).toEqual({ Ann_1: 'passed', Bo_2: 'passed', Cy_3: 'passed', Di_4: 'layout' });
    },
  );

  test.each([[MAIN], [['sh', '{submission}']]])(
    'copies and samples are not marked unawares, for %j',
    async (command) => {
      const [reads, sample] = [`cat "$1" > /dev/null; ${RIGHT_SH}`, 'echo Hello, world'];
      const handIns = {
        bracketed: { 'main.sh': WRONG_SH, 'main (1).sh': RIGHT_SH },
        copied: { 'main.sh': WRONG_SH, 'Main - Copy.sh': RIGHT_SH },
        helper: { 'main.sh': '. ./answer.sh', 'answer.sh': WRONG_SH, 'answer(2).sh': RIGHT_SH },
        same: { 'maze.sh': RIGHT_SH, 'maze (1).sh': RIGHT_SH },
        numbered: { 'main.sh': RIGHT_SH, 'part-1.sh': '1', 'part-2.sh': '2' },
        sample: { 'main.sh': sample, 'solver.sh': reads },
        'sample and two': { 'main.sh': sample, 'one.sh': reads, 'two.sh': reads },
        greets: { 'main.sh': `${sample}; . ./solver.sh`, 'solver.sh': reads, 'other.sh': 'read x' },
      };
      const zips = Object.entries(handIns).map(([name, files]) => [`in/${name}.zip`, zipOf(files)]);
      const { results } = await mark(Object.fromEntries(zips), command);
      const told = ({ submission, smallest }) => [
        submission.slice(0, -4),
        smallest && `${smallest.verdict}: ${smallest.message}`,
      ];
      expect(Object.fromEntries(results.map(told))).toEqual({
        bracketed: expect.stringMatching(/^layout: .*main.sh", ".*main \(1\).sh"/),
        copied: expect.stringMatching(/^layout: .*two versions/),
        helper: expect.stringMatching(/^layout: .*two versions of answer.sh/),
        'sample and two': expect.stringMatching(/^layout: .*one.sh.*two.sh/),
      });
      expect(results).toHaveLength(8);
    },
  );

  test('a zip beside source files is opened only if the program is not among those', async () => {
    const json = await mark({
      'in/ann/plot.py': '',
      'in/ann/lab.zip': zipOf({ 'lab/main.sh': RIGHT_SH }),
      'in/bo/maze.sh': RIGHT_SH,
      'in/bo/backup.zip': zipOf({ 'main.sh': WRONG_SH }),
    });
    expect(verdicts(json)).toEqual({ ann: 'passed', bo: 'passed' });
  });

  test.each([[['sh', 'run.sh']], [['sh', '{submission}']], [[NODE, '{submission}']], [[NODE, 'main.js']]])(
    'a script that starts the program does not keep its zip closed, for %j',
    async (command) => {
      const download = zipOf({
        'Ann_1_assignsubmission_file/run.sh': `'${NODE}' maze.js`,
        'Ann_1_assignsubmission_file/lab.zip': zipOf({ 'maze.js': 'console.log("RR\\nCost: 10")', 'run.sh': WRONG_SH }),
      });
      expect(verdicts(await mark({ in: download }, command))).toEqual({ Ann_1: 'passed' });
    },
  );

  test.each([[['sh', 'main.py']], [['sh', '{submission}']]])(
    'an installed library is not taken for the program, for %j',
    async (command) => {
      const lab = { 'maze.py': RIGHT_SH, 'setup.py': WRONG_SH, 'env/lib/site-packages/pip/main.py': WRONG_SH };
      expect(verdicts(await mark({ 'in/ann.zip': zipOf(lab) }, command))).toEqual({ 'ann.zip': 'passed' });
    },
  );

  test("a class's download that lies in the folder is not taken for one student's zip", async () => {
    const { error } = await mark({ 'in/run.sh': '', 'in/lab 3.zip': zipOf(MOODLE) });
    expect(error.message).toMatch(/lab 3.zip holds the work of a whole class/);
    const ann = zipOf({ 'main.sh': RIGHT_SH });
    expect(verdicts(await mark({ 'in/run.sh': '', 'in/ann.zip': ann }))).toEqual({ 'ann.zip': 'passed' });
  });

  test("an interpreter's word that the program is missing is a layout problem, and no crash", async () => {
    const json = await mark({ 'in/ann/main.sh': 'echo Error: Could not find or load main class Main >&2; exit 1' });
    expect(verdicts(json)).toEqual({ ann: 'layout' });
  });

  test("names that only look like Canvas's are not taken for one student's", async () => {
    const json = await mark({ 'in/lab_2_1_ann.sh': RIGHT_SH, 'in/lab_2_1_bo.sh': WRONG_SH }, ['sh', '{submission}']);
    expect(verdicts(json)).toEqual({ 'lab_2_1_ann.sh': 'passed', 'lab_2_1_bo.sh': 'illegal' });
  });

  test("a zip of the teacher's own folders may have a folder around them, or hold just one", async () => {
    const ann = { 'ann/main.sh': RIGHT_SH, 'ann/notes.txt': '' };
    expect(verdicts(await mark({ in: zipOf(ann) }))).toEqual({ ann: 'passed' });
    const both = zipOf(inFolder('lab', { ...ann, 'bo/main.sh': WRONG_SH }));
    expect(verdicts(await mark({ in: both }))).toEqual({ ann: 'passed', bo: 'illegal' });
  });

  test('a layout problem says what it is', async () => {
    const file = folderOf({ escape: '' });
    const zips = {
      climbs: zipOf({ '../../../../main.sh': RIGHT_SH }),
      absolute: zipOf({ [`${file('escape')}.sh`]: RIGHT_SH }),
      damaged: 'not a zip',
      huge: zipOf({ 'main.sh': RIGHT_SH }, 2_000_000_000),
      lies: zipOf({ 'main.sh': '#'.repeat(1_000_000) }, 10),
      rar: zipOf({ 'lab.rar': '' }),
      twice: zipOf({ 'a/main.sh': RIGHT_SH, 'b/main.sh': WRONG_SH }),
      unnamed: zipOf({ 'a.sh': RIGHT_SH, 'b.sh': WRONG_SH }),
    };
    const { results } = await mark(
      Object.fromEntries(Object.entries(zips).map(([name, zip]) => [`in/${name}.zip`, zip])),
    );
    expect(results.map(({ smallest }) => `${smallest.verdict}: ${smallest.message}`)).toEqual(
      [
        'outside',
        'outside',
        'cannot be unpacked',
        'more than 100,000,000 bytes',
        'too many bytes',
        'no main.sh.*lab.rar',
        'several of main.sh',
        'no main.sh.*a.sh.*b.sh',
      ].map((cause) => expect.stringMatching(`^layout: .*${cause}`)),
    );
    expect(existsSync(`${file('escape')}.sh`)).toBe(false);
  });

  test('a download that is no zip is bad input', async () => {
    expect((await mark({ in: 'text' })).error).toMatchObject({ code: 'unreadable-file' });
  });
});
