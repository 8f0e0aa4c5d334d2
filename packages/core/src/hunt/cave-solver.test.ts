import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finish } from '../base/task.ts';
import { slyCaveAnswer } from './cave-solver.ts';
import { DistanceTable } from './distance-table.ts';
import { caveOf } from './floor.ts';
import {
  dig,
  digTask,
  findCandidates,
  generateCave,
  huntPar,
  huntParTask,
  solveHunt,
  solveHuntTask,
  startHunt,
} from './index.ts';
import { followHints, readCave, readFixture, refusal } from './testing/cases.ts';
import { Reference, smallCaves } from './testing/reference.ts';

const cases = readFixture('cases/caves.tsv')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'))
  .map(([file, par]) => ({ file, par: Number(par) }));

describe.each(cases)('$file', ({ file, par }) => {
  const board = readCave(file);

  test(`has par ${par}`, () => {
    expect(huntPar(board)).toEqual({ par, proven: true });
  });

  test('hints find the treasure within par wherever it lies', () => {
    const reference = new Reference(board);
    const scores = followHints(board, reference);
    expect(scores).toHaveLength(reference.all.length);
    expect(Math.max(...scores)).toBe(par);
  });

  test('a sly treasure holds the hints to exactly par', () => {
    let hunt = startHunt(board, { sly: true });
    while (!hunt.view.found) hunt = dig(hunt, solveHunt(hunt.view).dig!);
    expect(hunt.view.digs).toHaveLength(par);
  });
});

test('candidates, hints and sly answers agree with brute force through random games', () => {
  const pars = new Set<number>();
  const game = fc.property(smallCaves(7), fc.array(fc.nat(), { minLength: 4 }), fc.boolean(), (board, draws, sly) => {
    const reference = new Reference(board);
    pars.add(reference.digsNeeded(reference.all));
    let hunt = startHunt(board, { sly, seed: draws[0] });
    for (const draw of draws) {
      if (hunt.view.found) return;
      const set = reference.candidates(hunt.view.digs);
      const solution = solveHunt(hunt.view);
      const chosen = reference.squareOf(solution.dig!);
      expect(findCandidates(hunt.view).list()).toEqual(set.map((square) => reference.points[square]));
      expect(solution).toMatchObject({
        digsNeeded: reference.digsNeeded(set),
        proven: true,
        candidates: set.length,
        isCandidate: set.includes(chosen),
        answers: reference.answers(set, chosen).size,
      });
      expect(reference.digsStartingWith(set, chosen)).toBe(solution.digsNeeded);

      const square = draw % reference.all.length;
      const next = dig(hunt, reference.points[square]);
      const truth = sly
        ? reference.slyAnswer(set, square)
        : reference.distances[square][reference.squareOf(hunt.treasure!)];
      expect(next.view.digs).toContainEqual({ ...reference.points[square], distance: truth });
      hunt = next;
    }
  });
  fc.assert(game, { seed: 3, numRuns: 300 });
  expect([...pars]).toEqual(expect.arrayContaining([2, 3, 4]));
});

test('a sly treasure prefers a harder answer to a larger one', () => {
  const board = readCave('tunnels-15.txt');
  const reference = new Reference(board);
  const start = startHunt(board, { sly: true });
  let smaller = 0;
  for (const square of reference.all) {
    const [{ distance }] = dig(start, reference.points[square]).view.digs;
    const answers = reference.answers(reference.all, square);
    expect(distance).toBe(reference.slyAnswer(reference.all, square));
    if ([...answers.values()].some((left) => left.length > answers.get(distance)!.length)) smaller++;
  }
  expect(smaller).toBeGreaterThan(0);
});

test('proves a high par in a cave of look-alike branches', () => {
  const cave = [
    '##.#######.##',
    '#...#####...#',
    '##.#######.##',
    '##.........##',
    '##.###.###.##',
    '#...##.##...#',
    '##.###.###.##',
    '######.######',
    '##.###.###.##',
    '#...##.##...#',
    '##.###.###.##',
    '##.........##',
    '##.#######.##',
    '#...#####...#',
    '##.#######.##',
  ];
  const board = { width: 13, height: 15, cave };
  const reference = new Reference(board);
  expect(reference.digsNeeded(reference.all)).toBe(6);
  expect(huntPar(board)).toEqual({ par: 6, proven: true });
  expect(Math.max(...followHints(board, reference))).toBe(6);
});

describe('a step budget', () => {
  test('never proves a wrong par, and its dig keeps to the par that it gives', () => {
    const board = readCave('rubble-15.txt');
    const reference = new Reference(board);
    const outcomes = new Set<string>();
    for (let maxSteps = 0; maxSteps < 40_000; maxSteps += 500) {
      const { dig: first, digsNeeded, proven } = solveHunt(board, { maxSteps });
      if (proven) expect(digsNeeded).toBe(4);
      expect(reference.digsStartingWith(reference.all, reference.squareOf(first!))).toBeLessThanOrEqual(digsNeeded);
      outcomes.add(`${digsNeeded === 4 ? 'best' : 'worse'} ${proven}`);
    }
    expect([...outcomes]).toEqual(['worse false', 'best false', 'best true']);
  });

  test.each([0, 100, 5000, 12_000])('of %i gives hints that keep their promise', (maxSteps) => {
    const board = readCave('rubble-15.txt');
    const reference = new Reference(board);
    expect(followHints(board, reference, { maxSteps })).toHaveLength(reference.all.length);
  });

  test('that runs out leaves a sly treasure with the answer that keeps the most candidates', () => {
    const board = generateCave({ seed: 1, width: 120, height: 120 });
    const cave = caveOf(board)!;
    const distances = cave.walk(0);
    const [largest] = new DistanceTable(cave).split(0, [...distances.keys()]);
    expect(finish(slyCaveAnswer(cave, [], cave.pointOf(0), 0))).toBe(distances[largest[0]]);
  });

  test.each([-1, Number.NaN, '9'])('of %s is refused', (maxSteps) => {
    expect(() => huntPar(readCave('plus.txt'), { maxSteps })).toThrow(refusal('invalid-argument', /maxSteps/));
  });
});

test('a cave too large for a table of all distances is played within the par that it is given', () => {
  const board = generateCave({ seed: 5, width: 90, height: 90, difficulty: 'hard' });
  const options = { maxSteps: 1_000_000 };
  expect(new DistanceTable(caveOf(board)!).holdsAll).toBe(false);
  const { par, proven } = huntPar(board, options);
  expect(proven).toBe(false);
  expect(par).toBeLessThan(8);
  for (const seed of [1, 2, 3]) {
    let hunt = startHunt(board, { seed });
    while (!hunt.view.found) hunt = dig(hunt, solveHunt(hunt.view, options).dig!);
    expect(hunt.view.digs.length).toBeLessThanOrEqual(par);
  }
});

test('the table of distances forgets its oldest rows, and measures them again', () => {
  const cave = caveOf(generateCave({ seed: 5, width: 256, height: 256 }))!;
  const table = new DistanceTable(cave);
  const first = table.from(0);
  expect(table.from(0)).toBe(first);
  for (let square = 1; square < 300; square++) table.from(square);
  expect(table.from(0) === first).toBe(false);
  expect(table.from(0).join()).toBe(first.join());
});

describe('in slices', () => {
  const board = readCave('rubble-31.txt');
  const sly = startHunt(board, { sly: true });
  const point = findCandidates(board).list()[300];

  test.each([
    ['par', () => huntParTask(board), () => huntPar(board)],
    ['a hint', () => solveHuntTask(board), () => solveHunt(board)],
    [
      'an unproven hint',
      () => solveHuntTask(board, { maxSteps: 200_000 }),
      () => solveHunt(board, { maxSteps: 200_000 }),
    ],
    ['a sly dig', () => digTask(sly, point), () => dig(sly, point)],
  ])('%s is the same as in one go', (_, start, atOnce) => {
    const task = start();
    let slices = 1;
    while (!task.advance(100)) slices++;
    expect(slices).toBeGreaterThan(5);
    expect(task.advance(1)).toEqual(atOnce());
  });

  test('a cancelled task stays cancelled', () => {
    const task = huntParTask(board);
    expect(task.advance(10)).toBeUndefined();
    task.cancel();
    expect(() => task.advance(10)).toThrow(refusal('cancelled'));
  });
});

test('a found treasure needs no more digs', () => {
  const { view } = dig(startHunt(readCave('plus.txt'), { treasure: { x: 1, y: 1 } }), { x: 1, y: 1 });
  expect(solveHunt(view)).toMatchObject({ dig: null, digsNeeded: 0, proven: true });
  expect(huntPar(view).par).toBe(4);
});

test('a cave edited in place is solved afresh', () => {
  const board = { width: 3, height: 3, cave: ['#.#', '...', '#.#'] };
  expect(huntPar(board).par).toBe(4);
  board.cave[0] = '###';
  expect(huntPar(board).par).toBe(3);
});
