import { describe, expect, test } from 'vitest';
import { type Dig, dig, findCandidates, huntPar, replayHunt, solveHunt, startHunt } from './index.ts';
import { followHints } from './testing/cases.ts';
import { Reference } from './testing/reference.ts';

function sizesUpTo(side: number): { width: number; height: number }[] {
  return Array.from({ length: side * side }, (_, at) => ({
    width: (at % side) + 1,
    height: Math.floor(at / side) + 1,
  }));
}

test.each(sizesUpTo(9))('hints make par and the best average on $width × $height', (board) => {
  const { width, height } = board;
  const par = width * height === 1 ? 1 : width === 1 || height === 1 ? 2 : 3;
  const scores = followHints(board, new Reference(board));
  expect(huntPar(board)).toEqual({ par, proven: true });
  expect(scores).toHaveLength(width * height);
  expect(Math.max(...scores)).toBe(par);
  expect(scores.reduce((a, b) => a + b)).toBe(3 * width * height - width - height);
});

describe('every position that can arise', () => {
  const boards = [...sizesUpTo(6), { width: 7, height: 7 }, { width: 11, height: 3 }, { width: 4, height: 10 }];
  test.each(boards)('agrees with brute force on $width × $height', (board) => {
    const reference = new Reference(board);
    const seen = new Set<string>();
    const visit = (digs: Dig[], set: number[]): void => {
      if (seen.has(`${set}`)) return;
      seen.add(`${set}`);
      const view = { ...board, cave: null, sly: true, found: false, digs };
      const solution = solveHunt(view);
      const chosen = reference.squareOf(solution.dig!);
      const answers = reference.answers(set, chosen);
      expect(findCandidates(view).list()).toEqual(set.map((square) => reference.points[square]));
      expect(solution).toEqual({
        dig: solution.dig,
        digsNeeded: reference.digsNeeded(set),
        proven: true,
        candidates: set.length,
        isCandidate: set.includes(chosen),
        answers: answers.size,
        mostLeft: Math.max(...[...answers].map(([distance, left]) => distance && left.length)),
      });
      expect(reference.digsStartingWith(set, chosen)).toBe(solution.digsNeeded);
      if (set.some((square) => reference.answers(set, square).size === set.length)) expect(set).toContain(chosen);
      const sly = reference.points.map((point) => {
        const { digs: made } = dig({ view, treasure: null }, point).view;
        return made.find(({ x, y }) => x === point.x && y === point.y)!.distance;
      });
      expect(sly).toEqual(reference.all.map((square) => reference.slyAnswer(set, square)));
      for (const square of reference.all) {
        for (const [distance, left] of reference.answers(set, square)) {
          if (distance > 0) visit([...digs, { ...reference.points[square], distance }], left);
        }
      }
    };
    visit([], reference.all);
  });
});

describe('a board of 1000 × 1000', () => {
  const board = { width: 1000, height: 1000 };

  test('is won in three digs by following hints', () => {
    let hunt = startHunt(board, { treasure: { x: 617, y: 402 } });
    expect(findCandidates(hunt.view).count).toBe(1_000_000);
    while (!hunt.view.found) hunt = dig(hunt, solveHunt(hunt.view).dig!);
    expect(hunt.view.digs).toHaveLength(3);
  });

  test('a sly treasure answers a corner with the longest diagonal', () => {
    const { view } = replayHunt(startHunt(board, { sly: true }), [{ x: 999, y: 0 }]);
    expect(view.digs).toEqual([{ x: 999, y: 0, distance: 999 }]);
    expect(solveHunt(view)).toMatchObject({ candidates: 1000, digsNeeded: 2, isCandidate: true, mostLeft: 1 });
  });

  test('a sly treasure makes a dig in the middle a wasted one', () => {
    let hunt = dig(startHunt(board, { sly: true }), { x: 500, y: 500 });
    expect(solveHunt(hunt.view)).toMatchObject({ candidates: 1998, digsNeeded: 3 });
    while (!hunt.view.found) hunt = dig(hunt, solveHunt(hunt.view).dig!);
    expect(hunt.view.digs).toHaveLength(4);
  });
});
