import { type Exercise, type Exhibit, type Group, isFailed, isSlow, type Outcome, type Trial } from './exercise.ts';
import { causeInBehaviour } from './program/causes.ts';
import type { Runner } from './program/runner.ts';
import type { Turns } from './program/turns.ts';
import { MOST_SHRINKING_RUNS, shrink } from './shrink.ts';

/** After this many runs in a row that had to be waited out, the rest would most likely be the same. */
const MOST_SLOW_IN_A_ROW = 4;

/** What a report says of a puzzle until its turn comes. It is seen only if the check is ended early. */
export const NOT_REACHED: Outcome = skipped('the check was stopped first');

export interface CaseReport extends Outcome {
  readonly name: string;
  readonly seconds: number;
}

export interface GroupReport extends Pick<Group<unknown>, 'name' | 'aim' | 'weight'> {
  readonly cases: readonly CaseReport[];
}

/** A failure that is shown to the student. */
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
  /** One for each part of the check that it failed. */
  readonly failures: readonly Smallest[];
}

export interface ExamineOptions {
  readonly shrinks: boolean;
  readonly turns: Turns;
  onProgress(label: string, fraction: number): void;
  /** Hears how things stand after each puzzle. */
  readonly onPartial?: ((report: Report) => Promise<void>) | undefined;
}

/** A whole check, for those who need not know which game it is. */
export interface Examiner {
  /** What one puzzle is called. */
  readonly noun: string;
  readonly groups: readonly Group<unknown>[];
  examine(runner: Runner, options: ExamineOptions): Promise<Report>;
}

/** A fault in one part says nothing of the others, so each part has its own smallest failure. */
export function examinerOf(noun: string, ...parts: readonly Exercise<unknown>[]): Examiner {
  const groups = parts.flatMap((part) => part.groups);
  return { noun, groups, examine: (...given) => examine({ noun, groups }, parts, ...given) };
}

/** The report on a program that was never run. */
export function reportUnrun({ noun, groups }: Omit<Examiner, 'examine'>, why: Outcome): Report {
  return {
    noun,
    groups: groups.map(({ name, aim, weight, puzzles }) => ({
      name,
      aim,
      weight,
      cases: puzzles.map((each) => ({ ...why, name: each.name, seconds: 0 })),
    })),
    failures: [{ ...why, group: groups[0]!.name }],
  };
}

function skipped(why: string): Outcome {
  return { verdict: 'skipped', message: `It was not run, because ${why}.` };
}

type Evidence = Trial<unknown> & { readonly group: string; readonly lostRace: boolean };

/** Runs a program on every puzzle, and then looks into its failures. */
async function examine(
  whole: Omit<Examiner, 'examine'>,
  parts: readonly Exercise<unknown>[],
  runner: Runner,
  options: ExamineOptions,
): Promise<Report> {
  const { noun } = whole;
  const { turns, onProgress, onPartial } = options;
  const groups = reportUnrun(whole, NOT_REACHED).groups.map((group) => ({ ...group, cases: [...group.cases] }));
  const { total } = tally(groups);
  const evidence = parts.map((): Evidence[] => []);
  let [done, slowInARow] = [0, 0];
  try {
    for (const [partAt, part] of parts.entries()) {
      for (const { name: group, puzzles, isRace = false } of part.groups) {
        const { cases } = groups.find(({ name }) => name === group)!;
        let lostRace = false;
        for (const [at, { name, puzzle }] of puzzles.entries()) {
          if (lostRace || slowInARow === MOST_SLOW_IN_A_ROW) {
            const why = lostRace ? `a smaller ${noun} took too long` : `${slowInARow} runs in a row had to be stopped`;
            cases[at] = { ...skipped(why), name, seconds: 0 };
            continue;
          }
          onProgress(group, done / total);
          const startedAt = performance.now();
          let outcome = await turns.together(() => part.attempt(runner, puzzle));
          // Other submissions, or a machine that was busy for a moment, must not cost this one marks.
          if (isSlow(outcome)) outcome = await turns.alone(() => part.attempt(runner, puzzle));
          if (outcome.verdict === 'not-started' && done === 0) return reportUnrun(whole, outcome);
          done++;
          slowInARow = isSlow(outcome) ? slowInARow + 1 : 0;
          lostRace = isRace && ['timeout', 'endless-output'].includes(outcome.verdict);
          evidence[partAt]!.push({ puzzle, outcome, group, lostRace });
          cases[at] = { ...outcome, name, seconds: (performance.now() - startedAt) / 1000 };
          await onPartial?.({ noun, groups, failures: [] });
        }
      }
    }
    const failures: Smallest[] = [];
    for (const [at, part] of parts.entries()) failures.push(...(await explain(part, evidence[at]!, runner, options)));
    return { noun, groups, failures };
  } finally {
    for (const part of parts) await part.finish?.(runner);
  }
}

/** The smallest failure in one part, if it has any. */
async function explain(
  part: Exercise<unknown>,
  evidence: readonly Evidence[],
  runner: Runner,
  { shrinks, turns, onProgress }: ExamineOptions,
): Promise<Smallest[]> {
  // A wrong answer teaches more than a slow one, and a slip in a stated cost less than a slip in the route.
  const rank = ({ lostRace, outcome }: Evidence): number => (lostRace ? 2 : Number(outcome.verdict === 'wrong-cost'));
  const [first] = evidence
    .filter(({ outcome }) => isFailed(outcome))
    .sort((one, other) => rank(one) - rank(other) || part.squaresIn(one.puzzle) - part.squaresIn(other.puzzle));
  if (!first) return [];
  const attempt = (puzzle: unknown, runs: number): Promise<Outcome> => {
    onProgress('looking for a smaller failure', runs / MOST_SHRINKING_RUNS);
    return turns.together(() => part.attempt(runner, puzzle));
  };
  // Size is the whole point of a race, and a smaller puzzle that only just loses it would not lose it again.
  const failure =
    shrinks && !first.lostRace ? await shrink(part, { ...first, evidence }, attempt) : { ...first, evidence };
  const { verdict, message, printed } = failure.outcome;
  const cause = part.likelyCause?.(failure) ?? causeInBehaviour(failure.outcome);
  return [{ verdict, message, printed, group: first.group, cause, exhibit: part.exhibit(failure) }];
}

export function secondsIn(groups: readonly GroupReport[]): number {
  return groups.flatMap(({ cases }) => cases).reduce((sum, { seconds }) => sum + seconds, 0);
}

export function tally(groups: readonly GroupReport[]): { passed: number; failed: number; total: number } {
  const cases = groups.flatMap((group) => group.cases);
  const failed = cases.filter(isFailed).length;
  return { passed: cases.length - failed, failed, total: cases.length };
}
