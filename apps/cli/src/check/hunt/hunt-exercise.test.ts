import {
  findCandidates,
  formatHuntCode,
  type HuntPosition,
  parseCave,
  solveHunt,
  startHunt,
} from '@gridquest/core/hunt';
import { expect, test } from 'vitest';
import { examinerOf } from '../examine.ts';
import type { Runner } from '../program/runner.ts';
import { BOT, checkJson, NODE } from '../testing/run-check.ts';
import { reportOn, runnerOf } from '../testing/students.ts';
import { HUNT_GROUPS } from './groups.ts';
import { huntExercise } from './hunt-exercise.ts';

const groups = Object.values(HUNT_GROUPS).map((draw) => draw('1'));
const best = (position: HuntPosition) => solveHunt(position).dig;
const firstCandidate = (position: HuntPosition) => findCandidates(position).list()[0];

/** A bot that speaks the protocol without a process. It stops when `choose` gives nothing. */
function botOf(choose, print = ({ x, y }, _board) => `${x} ${y}`): Runner {
  const silent = runnerOf(() => '');
  return {
    ...silent,
    run(opening, { onLine }) {
      const board = parseCave(opening.slice(opening.indexOf('\n')));
      expect(opening.split('\n')[0]).toBe(`${board.height} ${board.width}`);
      const digs = [];
      for (let isOver = false; !isOver; ) {
        const square = choose({ ...board, digs });
        if (!square) break;
        const send = (text: string) => digs.push({ ...square, distance: Number(text) });
        for (const line of print(square, board).split('\n')) onLine(line, { send, dismiss: () => (isOver = true) });
      }
      return silent.run('');
    },
  };
}

const report = (bot: Runner, overPar = 0, chosen = groups) =>
  reportOn(examinerOf('board', huntExercise(chosen, overPar)), bot);

test.each([
  ({ x, y }) => `${x} ${y}`,
  ({ x, y }) => `${x}\r\n${y}\r`,
  ({ x, y }) => `Thinking about 3 squares\n(${x}, ${y})`,
])('perfect play passes when it prints %s', async (print) => {
  expect((await report(botOf(best, print))).smallest).toBeUndefined();
});

test('a bot that digs any candidate is over par, and is told where it lost par', async () => {
  const { failedGroups, smallest } = await report(botOf(firstCandidate));
  expect(failedGroups).toEqual(['caves']);
  const { digs, par } = smallest.exhibit.fields;
  expect([smallest.verdict, digs.length]).toEqual(['over-par', par + 1]);
  expect(smallest.exhibit.picture.at(-1)).toMatch(/^After dig \d it could not be sure of par/);
  expect((await report(botOf(firstCandidate), 3)).smallest).toBeUndefined();
});

test('a bot that has learnt only the sly answers meets a fixed treasure', async () => {
  const learnt = [
    { x: 0, y: 0 },
    { x: 8, y: 0 },
  ];
  const row = [{ name: 'row', aim: '', puzzles: [{ name: 'row', puzzle: parseCave('.........') }] }];
  const {
    groups: [{ cases }],
  } = await report(
    botOf(({ digs }) => learnt[digs.length]),
    0,
    row,
  );
  expect(cases).toMatchObject([{ verdict: 'gave-up', view: { sly: false } }]);
});

test.each([
  [
    'counts from 1',
    botOf(
      ({ width, height }) => ({ x: width - 1, y: height - 1 }),
      ({ x, y }) => `${x + 1} ${y + 1}`,
    ),
    { verdict: 'illegal' },
  ],
  ['digs one square for ever', botOf(() => ({ x: 0, y: 0 })), { message: expect.stringContaining('already dug') }],
  ['stops after a dig', botOf((position) => !position.digs[0] && best(position)), { verdict: 'gave-up' }],
])('a bot that %s fails on a board of one or two squares', async (_, bot, expected) => {
  const { smallest } = await report(bot, 0, groups.slice(0, 2));
  expect(smallest).toMatchObject(expected);
  expect(smallest.exhibit.fields.board.replaceAll('\n', '').length).toBeLessThanOrEqual(2);
});

const ON_A_CAVE = ['--game', 'hunt', '--code', formatHuntCode(startHunt(parseCave('..#.\n....\n#...'), { sly: true }))];

test('the sample bot makes par over real pipes', async () => {
  expect((await checkJson(ON_A_CAVE, [NODE, BOT])).json).toMatchObject({ passed: 1, failed: 0 });
});

test('a bot whose digs never arrive is told to flush', async () => {
  const { json } = await checkJson([...ON_A_CAVE, '--timeout', '0.3'], [NODE, '-e', 'process.stdin.resume()']);
  expect(json.smallest).toMatchObject({ verdict: 'timeout', cause: expect.stringContaining('flush'), digs: [] });
});
