import { expect, test } from 'vitest';
import { HuntAttempt } from './attempt.ts';
import { replayHunt } from './play.ts';
import { startHunt } from './rules.ts';
import { solveHunt } from './solver.ts';

const hunt = startHunt({ width: 5, height: 1 }, { treasure: { x: 3, y: 0 } });
const viewAfter = (...columns: number[]) =>
  replayHunt(
    hunt,
    columns.map((x) => ({ x, y: 0 })),
  ).view;
const hinted = (attempt) => attempt.hintTask().advance(Infinity);

test('a hint counts once, lasts until the next new dig, and keeps to its limit', () => {
  const attempt = hinted(hinted(new HuntAttempt(viewAfter(2), { hintLimit: 1 })));
  expect(attempt).toMatchObject({ hints: 1, hint: solveHunt(viewAfter(2)).dig });
  expect(attempt.play(viewAfter(2, 2)).hint).toEqual(attempt.hint);
  expect(attempt.play(viewAfter(2, 0))).toMatchObject({ hints: 1, hint: undefined, canHint: false });
  expect(attempt.restart()).toMatchObject({ hints: 1, hint: undefined, score: 0 });
});

test('the first result stands through practice and through saving', () => {
  const won = hinted(new HuntAttempt(hunt.view)).play(viewAfter(2, 1, 3));
  const text = 'Gridquest hunt 1 × 5\n🟨🟩💎\nFound in 3 digs, par 2, 1 hint';
  const lucky = won.restart().play(viewAfter(3));
  expect([won.resultText(2), lucky.resultText(2)]).toEqual([text, text]);
  const restored = new HuntAttempt(hunt.view).restore(JSON.parse(JSON.stringify(lucky.progress)), viewAfter(3));
  expect(restored).toMatchObject({ practice: true, finished: true, score: 1, hints: 0 });
  expect(restored.restart().resultText(2)).toBe(text);
});

test.each([
  { hint: { x: 5, y: 0 } },
  { hint: 'here' },
  { first: { digs: viewAfter(0).digs, hints: 0 } },
  { first: { digs: [{ x: 3, y: 0 }], hints: 0 } },
  { first: true },
])('progress that does not fit is refused: %j', (damage) => {
  expect(() => new HuntAttempt(hunt.view).restore({ hints: 0, ...damage }, hunt.view)).toThrow(
    expect.objectContaining({ name: 'GridquestError' }),
  );
});
