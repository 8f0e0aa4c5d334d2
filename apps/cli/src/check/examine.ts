import { type Exercise, type Exhibit, isFailed, isSlow, type Outcome, type Trial } from './exercise.ts';
import { causeInBehaviour } from './program/causes.ts';
import type { Runner } from './program/runner.ts';
import { MOST_SHRINKING_RUNS, shrink } from './shrink.ts';

/** After this many runs in a row that had to be waited out, the rest would most likely be the same. */
const MOST_SLOW_IN_A_ROW = 4;

export interface CaseReport extends Outcome {
  readonly name: string;
  readonly seconds: number;
}

export interface GroupReport {
  readonly name: string;
  readonly aim: string;
  readonly cases: readonly CaseReport[];
}

/** The failure that is shown to the student. */
export interface Smallest extends Outcome {
  /** The group that it was shrunk from. */
  readonly group: string;
  readonly cause?: string | undefined;
  /** There is none where the program never ran. */
  readonly exhibit?: Exhibit;
}

/** How one program did. */
export interface Report {
  readonly noun: string;
  readonly groups: readonly GroupReport[];
  readonly smallest?: Smallest | undefined;
}

export interface ExamineOptions {
  readonly shrinks: boolean;
  onProgress(label: string, fraction: number): void;
}

/** An exercise, for those who need not know which game it is. */
export interface Examiner extends Pick<Exercise<unknown>, 'noun' | 'groups'> {
  examine(runner: Runner, options: ExamineOptions): Promise<Report>;
}

export function examinerOf<Puzzle, Result extends Outcome>(exercise: Exercise<Puzzle, Result>): Examiner {
  return { noun: exercise.noun, groups: exercise.groups, examine: (...given) => examine(exercise, ...given) };
}

/** The report on a program that could not be built or started. */
export function reportUnrun({ noun, groups }: Omit<Examiner, 'examine'>, why: Outcome): Report {
  return {
    noun,
    groups: groups.map(({ name, aim, puzzles }) => ({
      name,
      aim,
      cases: puzzles.map((each) => ({ ...why, name: each.name, seconds: 0 })),
    })),
    smallest: { ...why, group: groups[0]!.name },
  };
}

function skipped(why: string): Outcome {
  return { verdict: 'skipped', message: `It was not run, because ${why}.` };
}

/** Runs a program on every puzzle, and then looks into one failure. */
async function examine<Puzzle, Result extends Outcome>(
  exercise: Exercise<Puzzle, Result>,
  runner: Runner,
  { shrinks, onProgress }: ExamineOptions,
): Promise<Report> {
  const { noun } = exercise;
  const total = exercise.groups.reduce((sum, { puzzles }) => sum + puzzles.length, 0);
  const evidence: (Trial<Puzzle, Result> & { group: string; lostRace: boolean })[] = [];
  const groups: GroupReport[] = [];
  let slowInARow = 0;
  for (const { name: group, aim, puzzles, isRace = false } of exercise.groups) {
    const cases: CaseReport[] = [];
    let lostRace = false;
    for (const { name, puzzle } of puzzles) {
      if (lostRace || slowInARow === MOST_SLOW_IN_A_ROW) {
        const why = lostRace ? `a smaller ${noun} took too long` : `${slowInARow} runs in a row had to be stopped`;
        cases.push({ ...skipped(why), name, seconds: 0 });
        continue;
      }
      onProgress(group, evidence.length / total);
      const startedAt = performance.now();
      const outcome = await exercise.attempt(runner, puzzle);
      if (outcome.verdict === 'not-started' && evidence.length === 0) return reportUnrun(exercise, outcome);
      slowInARow = isSlow(outcome) ? slowInARow + 1 : 0;
      lostRace = isRace && ['timeout', 'endless-output'].includes(outcome.verdict);
      evidence.push({ puzzle, outcome, group, lostRace });
      cases.push({ ...outcome, name, seconds: (performance.now() - startedAt) / 1000 });
    }
    groups.push({ name: group, aim, cases });
  }

  // A wrong answer teaches more than a slow one, and a slip in a stated cost less than a slip in the route.
  const rank = ({ lostRace, outcome }: (typeof evidence)[number]): number =>
    lostRace ? 2 : Number(outcome.verdict === 'wrong-cost');
  const [first] = evidence
    .filter(({ outcome }) => isFailed(outcome))
    .sort((one, other) => rank(one) - rank(other) || exercise.squaresIn(one.puzzle) - exercise.squaresIn(other.puzzle));
  if (!first) return { noun, groups };
  const onRun = (runs: number): void => onProgress(`looking for a smaller ${noun}`, runs / MOST_SHRINKING_RUNS);
  // Size is the whole point of a race, and a smaller puzzle that only just loses it would not lose it again.
  const failure =
    shrinks && !first.lostRace ? await shrink(exercise, runner, { ...first, evidence }, onRun) : { ...first, evidence };
  const { verdict, message, printed } = failure.outcome;
  const cause = exercise.likelyCause(failure) ?? causeInBehaviour(failure.outcome);
  const smallest = { verdict, message, printed, group: first.group, cause, exhibit: exercise.exhibit(failure) };
  return { noun, groups, smallest };
}

export function secondsIn(groups: readonly GroupReport[]): number {
  return groups.flatMap(({ cases }) => cases).reduce((sum, { seconds }) => sum + seconds, 0);
}

export function tally(groups: readonly GroupReport[]): { passed: number; failed: number; total: number } {
  const cases = groups.flatMap((group) => group.cases);
  const failed = cases.filter(isFailed).length;
  return { passed: cases.length - failed, failed, total: cases.length };
}
