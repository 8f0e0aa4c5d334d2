import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cases } from '../testing/cases.ts';
import { gridquestInProcess, gridquestJsonInProcess } from '../testing/in-process.ts';
import { gridquest, ROOT, scratch } from '../testing/run.ts';

const MAZE = 'S R .\n. . E\n# . .\n';

function handedIn() {
  const file = scratch();
  const routes = [
    file('pairs.txt', 'A path exists! Cost: 2\nPath: (0,0) -> (1,0) -> (1,1) -> (1,2)\nDone.'),
    file('backwards.txt', Buffer.from('\ufeff[1, 2]\r\n[1, 1]\r\n[1, 0]\r\n', 'utf16le')),
    file('missing.txt'),
    file('rabbit.txt', 'My moves are RRD'),
    file('stone.txt', '(0,0) (1,0) (2,0) (2,1) (2,2) (1,2)'),
    file('empty.txt', ''),
  ];
  return { maze: file('maze.txt', MAZE), routes };
}

test('each file gets its own row, whatever is wrong with the others', async () => {
  const { maze, routes } = handedIn();
  const { code, json } = await gridquestJsonInProcess(['grade', maze, ...routes]);
  expect([code, json.par]).toEqual([1, 2]);
  expect(json.results).toMatchObject([
    { file: routes[0], verdict: 'cheapest', legal: true, cost: 2 },
    { verdict: 'cheapest' },
    { verdict: 'unreadable', legal: false, cost: null, error: { code: 'unreadable-file' } },
    { verdict: 'costlier', legal: true, cost: 11 },
    { verdict: 'illegal', legal: false, fault: { step: 2, reason: 'stone' } },
    { verdict: 'unreadable', error: { code: 'empty-input' } },
  ]);
});

test('the table and the CSV give legal, cost, par and the first illegal step', async () => {
  const { maze, routes } = handedIn();
  const table = await gridquestInProcess(['grade', maze, ...routes]);
  expect(table.stdout).toMatch(/rabbit\.txt +costlier +yes +11 +2\b/);
  expect(table.stderr).toBe('Cheapest: 2 of 6 routes.\n');
  const lines = (await gridquestInProcess(['grade', maze, ...routes, '--csv'])).stdout.trimEnd().split('\n');
  expect(lines).toHaveLength(7);
  expect(lines[0]).toBe('file,verdict,legal,cost,par,bad_step,detail');
  expect(lines[5]).toMatch(/stone\.txt,illegal,no,,2,2,".*\(2, 0\).*"$/);
});

test('a file name is never a formula in the CSV', async () => {
  const { stdout } = await gridquestInProcess(['grade', '-', '=1+1.txt', '--csv'], { input: MAZE });
  expect(stdout).toContain("\n'=1+1.txt,unreadable,");
});

test("80 cheapest routes exit 0, solve's own output among them", async () => {
  const file = scratch();
  const maze = file('maze.txt', MAZE);
  const routes = Array.from({ length: 78 }, (_, student) => file(`${student}.txt`, 'D R R'));
  routes.push(file('ours.txt', (await gridquestInProcess(['solve', maze])).stdout));
  routes.push(file('ours.json', (await gridquestInProcess(['solve', maze, '--json'])).stdout));
  expect(await gridquestInProcess(['grade', maze, ...routes])).toMatchObject({
    code: 0,
    stderr: 'Cheapest: 80 of 80 routes.\n',
  });
});

test('a bad maze is bad input, and is named', async () => {
  const { routes } = handedIn();
  const { code, stderr } = await gridquestInProcess(['grade', routes[5], routes[0]]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('empty.txt: ')]);
});

test.each([
  ['S . . E\n. # # .\n. . . .\n', 'DFS path: DDRRRUU\nUCS path: RRR\n', 'cheapest'],
  ['S D E\n. R .\n', '[S,0 0, .,1 0, R,1 1, .,1 2, E,0 2]\n', 'cheapest'],
  ['S D E\n. R .\n', 'R F L 2F L F\n', 'unreadable'],
  ['#####\n#S  #\n### #\n#E  #\n#####\n', 'RRDDLL\n', 'cheapest'],
])('on the maze %j, %j is %s', async (maze, route, verdict) => {
  const file = scratch();
  const { json } = await gridquestJsonInProcess(['grade', file('maze.txt', maze), file('route.txt', route)]);
  expect(json.results[0].verdict).toBe(verdict);
});

test.each(cases('answers.tsv').map(Object.values))('%s: %s', async (command, expected) => {
  const { json } = await gridquestJsonInProcess(command.split(' '), { folder: join(ROOT, 'fixtures/cases/reported') });
  expect(expected.split(' or ')).toContain(`verdict ${json.results[0].verdict}`);
});

test('a stated cost that is wrong is pointed out, and does not change the verdict', async () => {
  const { code, stdout } = await gridquest(['grade', scratch()('maze.txt', MAZE), '-'], { input: 'DRR\nCost: 3' });
  expect([code, stdout]).toEqual([0, expect.stringContaining('It states the cost as 3.')]);
});
