// A likely cause is offered only where it accounts for every failure of its kind, and there are several.
import type { Point } from '@gridquest/core';
import type { Grade, Maze } from '@gridquest/core/maze';
import { type Failure, isFailed, type Trial } from '../exercise.ts';
import type { MazeOutcome } from './judge.ts';
import { leastCost, type Mistake } from './mistakes.ts';
import type { PricedMaze } from './variant.ts';

export type MazeFailure = Failure<PricedMaze, MazeOutcome>;
type MazeTrial = Trial<PricedMaze, MazeOutcome>;

const FEWEST_FAILURES = 2;

/** On fewer mazes than this, one of the many mistakes could fit by chance. */
const FEWEST_TRIALS = 8;

/** The mistaken solvers are plain and recursive, so they are kept to mazes of this many squares. */
const MOST_SQUARES_MODELLED = 1024;

function isModelled({ puzzle, outcome: { grade } }: MazeTrial): boolean {
  const isAnswer = grade !== undefined && (grade.legal || grade.fault!.reason === 'no-route');
  return isAnswer && puzzle.width * puzzle.height <= MOST_SQUARES_MODELLED;
}

/** Shrinking asks about the same answers again after each step, and each question is a search. */
const explained = new WeakMap<MazeOutcome, Map<Mistake, boolean>>();

function explains(mistake: Mistake, { puzzle, outcome }: MazeTrial): boolean {
  const known = explained.get(outcome) ?? new Map<Mistake, boolean>();
  explained.set(outcome, known);
  const { cost, path } = outcome.grade!;
  if (!known.has(mistake)) known.set(mistake, mistake.explains(puzzle, cost === undefined ? undefined : path));
  return known.get(mistake)!;
}

/** The first mistake that would give the program's own answer on every maze, right or wrong. */
export function fittingMistake(failure: MazeFailure, mistakes: readonly Mistake[]): Mistake | undefined {
  if (!isModelled(failure) || failure.outcome.grade!.cheapest) return undefined;
  const answers = [failure, ...failure.evidence.filter(isModelled)];
  return mistakes.find((mistake) => answers.every((trial) => explains(mistake, trial)));
}

const stepsApart = (one: Point, other: Point): number => Math.abs(one.x - other.x) + Math.abs(one.y - other.y);
const hasNote = ({ notes }: Grade, words: string): boolean => notes.some((note) => note.includes(words));

/** Slips that show in a single answer. */
const SLIPS: readonly (readonly [cause: string, shows: (grade: Grade, maze: Maze) => boolean])[] = [
  ['It prints positions as (column, row). Print the row first.', (grade) => hasNote(grade, '(column, row)')],
  ['It prints positions as (y, x). Print x, which runs across, first.', (grade) => hasNote(grade, '(y, x)')],
  ['It counts rows and columns from 1. Count them from 0.', (grade) => hasNote(grade, 'counted from 1')],
  ['It prints its moves last first. Reverse the list.', (grade) => hasNote(grade, 'reverse order')],
  [
    'It starts from (0, 0) wherever S is. Look for S first.',
    ({ fault }) => fault?.reason === 'wrong-start' && fault.to!.x === 0 && fault.to!.y === 0,
  ],
  [
    'It leaves the end out of its route. Print that square too.',
    ({ fault }, { ends }) => fault?.reason === 'unfinished' && ends.some((end) => stepsApart(end, fault.from) === 1),
  ],
  [
    'It takes diagonal steps. Move only up, down, left and right.',
    ({ fault }) => fault?.to !== undefined && Math.abs((fault.to.x - fault.from.x) * (fault.to.y - fault.from.y)) === 1,
  ],
  [
    'It steps to row or column -1, which Python takes for the last. Test for the top and left edges.',
    ({ fault }) => fault?.reason === 'off-board' && Math.min(fault.to!.x, fault.to!.y) === -1,
  ],
  [
    'The cost that it states charges for the start or the end. Both are free.',
    ({ cost, statedCost }) => statedCost === cost! + 1,
  ],
  [
    'The cost that it states charges for the start and the end. Both are free.',
    ({ cost, statedCost }) => statedCost === cost! + 2,
  ],
  [
    'The cost that it states counts squares, and leaves out the price of monsters.',
    ({ steps, cheapest, statedCost }) => cheapest && statedCost !== undefined && Math.abs(statedCost - steps) <= 1,
  ],
];

function causeInAnswers(
  failure: MazeFailure,
  alike: readonly MazeTrial[],
  mistakes: readonly Mistake[],
): string | undefined {
  const [slip] = SLIPS.find(([, shows]) => alike.every(({ puzzle, outcome }) => shows(outcome.grade!, puzzle))) ?? [];
  const wrongAnswers = failure.evidence.filter((trial) => isModelled(trial) && !trial.outcome.grade!.cheapest);
  if (slip && alike.length >= FEWEST_FAILURES) return slip;
  return wrongAnswers.length >= FEWEST_FAILURES ? fittingMistake(failure, mistakes)?.cause : undefined;
}

function causeInMazes({ outcome, evidence }: MazeFailure, alike: readonly MazeTrial[]): string | undefined {
  const squares = ({ puzzle }: MazeTrial): number => puzzle.width * puzzle.height;
  const passed = evidence.filter((trial) => !isFailed(trial.outcome));
  if (passed.length < FEWEST_TRIALS) return undefined;
  if (outcome.verdict === 'timeout' && passed.every((one) => alike.every((other) => squares(one) < squares(other)))) {
    return (
      'It is right on small mazes and too slow on a large one, as a search that tries every route is. ' +
      'Remember the least cost of coming to each square, and turn back when you come to it no cheaper.'
    );
  }
  const isSealed = (trial: MazeTrial): boolean =>
    squares(trial) <= MOST_SQUARES_MODELLED && leastCost(trial.puzzle) === Infinity;
  if (alike.length < FEWEST_FAILURES || !alike.every(isSealed)) return undefined;
  return 'It fails in this way only where there is no path. Allow for that.';
}

export function likelyCause(failure: MazeFailure, mistakes: readonly Mistake[]): string | undefined {
  const { outcome, evidence } = failure;
  if (outcome.verdict === 'waiting') {
    return "It asks for something. Take the maze file's name as an argument, or give the answers with --input.";
  }
  if (outcome.printed?.some((line) => /FileNotFound|NoSuchFile|ENOENT/.test(line))) {
    return 'It opens a file that is not there. Pass {} for the maze file, or give the name that it opens with --maze-file.';
  }
  if (evidence.length < FEWEST_TRIALS) return undefined;
  const alike = evidence.filter((trial) => trial.outcome.verdict === outcome.verdict);
  return (outcome.grade && causeInAnswers(failure, alike, mistakes)) ?? causeInMazes(failure, alike);
}
