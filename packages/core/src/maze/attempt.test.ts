import { expect, test } from 'vitest';
import { WalkAttempt } from './attempt.ts';
import { parseMaze } from './maze.ts';
import { replayWalk, startWalk, undoMove } from './walk.ts';

const maze = parseMaze('S D E\n. R .');
const fresh = (options?) => new WalkAttempt(startWalk(maze), options);
const walked = (attempt, moves: string) => attempt.play(replayWalk(maze, moves));
const hinted = (attempt) => attempt.hintTask().advance(Infinity);

test('a hint is paid for once, is never refunded, and shows whenever the walk is back on its square', () => {
  const attempt = hinted(hinted(fresh({ hintLimit: 1 })));
  const hint = { move: 'D', to: { x: 0, y: 1 }, costToEnd: 12 };
  expect(attempt).toMatchObject({ hints: 1, hint, canHint: true });
  const away = walked(attempt, 'DR');
  expect(away).toMatchObject({ hints: 1, hint: undefined, canHint: false });
  expect(() => hinted(away)).toThrow(expect.objectContaining({ code: 'illegal-move' }));
  expect(away.restart()).toMatchObject({ hints: 1, hint, practice: false, score: 0 });
});

test('with no limit each new square may have a hint, until the win', () => {
  expect(hinted(walked(hinted(fresh()), 'D'))).toMatchObject({ hints: 2, hint: { move: 'R' } });
  expect(() => hinted(walked(fresh(), 'RR'))).toThrow(expect.objectContaining({ code: 'game-over' }));
});

test('a sealed maze has no hint, and charges for none', () => {
  expect(hinted(new WalkAttempt(startWalk(parseMaze('S . # E'))))).toMatchObject({ hints: 0, hint: undefined });
});

test.each([
  ['a restart', (attempt) => attempt.restart(), 0],
  ['an undo', (attempt) => attempt.play(undoMove(attempt.game)), 1],
])('the first result stands after %s, and later games are practice', (_name, leave, hints) => {
  const won = walked(hinted(fresh({ date: '2027-01-31' })), 'RR');
  const text = 'Gridquest daily maze 2027-01-31\nCost 75, par 12, 1 hint';
  expect([won.practice, won.resultText(12)]).toEqual([false, text]);
  const better = walked(leave(won), 'DRRU');
  expect(better).toMatchObject({ practice: true, score: 12, hints, first: { score: 75, hints: 1 } });
  expect([better.resultText(12), leave(better).resultText(12)]).toEqual([text, text]);
});

test('progress brings everything back through JSON', () => {
  const attempt = hinted(walked(walked(fresh(), 'RR').restart(), 'D'));
  const restored = fresh().restore(JSON.parse(JSON.stringify(attempt.progress)));
  expect(restored).toMatchObject({ score: 1, hints: 1, hint: attempt.hint, practice: true, first: { score: 75 } });
  expect(restored.restore({ moves: 'R', hints: 0 }).progress).toStrictEqual({ moves: 'R', hints: 0 });
});

test.each([
  { moves: 'U' },
  { hints: -1 },
  { hint: {} },
  { hint: { move: 'D', to: { x: 0, y: 2 }, costToEnd: 1 } },
  { first: { moves: 'R', hints: 0 } },
  { first: { moves: 'RR' } },
  { first: 7 },
])('progress that does not fit is refused: %j', (damage) => {
  expect(() => fresh().restore({ moves: '', hints: 0, ...damage })).toThrow(
    expect.objectContaining({ name: 'GridquestError' }),
  );
});
