// What `check` needs to know of a game. The maze and the hunt each supply one of these, and share all the rest.
import type { Runner } from './program/runner.ts';

/** What can go wrong with a program, whatever it was asked. */
export type Misbehaviour = 'crash' | 'timeout' | 'waiting' | 'endless-output' | 'left-running' | 'not-started';

type WrongAnswer = 'costlier' | 'illegal' | 'wrong-cost' | 'unreadable' | 'over-par' | 'gave-up';

export type Verdict = 'passed' | WrongAnswer | Misbehaviour | 'build-failed' | 'skipped';

/** How a program did on one puzzle. */
export interface Outcome {
  readonly verdict: Verdict;
  /** Tells failures with one verdict apart, such as a step into stone from one off the board. */
  readonly reason?: string | undefined;
  /** A sentence for the student. */
  readonly message: string;
  /** The part of what the program printed that bears on a failure. */
  readonly printed?: readonly string[] | undefined;
}

export interface Trial<Puzzle, Result extends Outcome = Outcome> {
  readonly puzzle: Puzzle;
  readonly outcome: Result;
}

/** A trial that failed, and every trial so far. */
export interface Failure<Puzzle, Result extends Outcome> extends Trial<Puzzle, Result> {
  readonly evidence: readonly Trial<Puzzle, Result>[];
}

export interface Group<Puzzle> {
  readonly name: string;
  /** What its puzzles ask of a program. */
  readonly aim: string;
  readonly puzzles: readonly { readonly name: string; readonly puzzle: Puzzle }[];
  /** It tests speed, on puzzles that grow, so the first that takes too long settles the rest. */
  readonly isRace?: boolean | undefined;
}

/** A failed puzzle as the reports show it. */
export interface Exhibit {
  /** For `--json`. */
  readonly fields: object;
  readonly picture: readonly string[];
  readonly shareCode: string;
  /** What the playground's address needs besides the code. */
  readonly linkSettings: string;
}

export interface Exercise<Puzzle, Result extends Outcome = Outcome> {
  /** What one puzzle is called. */
  readonly noun: string;
  readonly groups: readonly Group<Puzzle>[];
  attempt(runner: Runner, puzzle: Puzzle): Promise<Result>;
  squaresIn(puzzle: Puzzle): number;
  /** Ways to make a failure simpler. Each gives puzzles to try in its place, the most promising first. */
  readonly simplifiers: readonly ((failure: Failure<Puzzle, Result>) => Iterable<Puzzle>)[];
  /** `undefined` unless the evidence points to one. */
  likelyCause(failure: Failure<Puzzle, Result>): string | undefined;
  exhibit(failure: Trial<Puzzle, Result>): Exhibit;
}

/** Whether a verdict can only be reached by waiting, so that many of them would hold everyone up. */
export function isSlow({ verdict }: Outcome): boolean {
  return ['timeout', 'waiting', 'endless-output', 'left-running'].includes(verdict);
}

export function isFailed({ verdict }: Outcome): boolean {
  return verdict !== 'passed';
}
