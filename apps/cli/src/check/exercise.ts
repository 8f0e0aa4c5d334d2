// What `check` needs to know of a game. The maze, the hunt and each Java class supply these, and share the rest.
import type { Runner } from './program/runner.ts';

/** What can go wrong with a program, whatever it was asked. */
type Misbehaviour = 'crash' | 'timeout' | 'waiting' | 'endless-output' | 'left-running' | 'not-started';

type WrongAnswer =
  'costlier' | 'illegal' | 'wrong-cost' | 'unreadable' | 'over-par' | 'gave-up' | 'missing' | 'wrong-result';

export type Verdict = 'passed' | WrongAnswer | Misbehaviour | 'layout' | 'build-failed' | 'skipped';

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
  /** Its share of the score, where the teacher has set one. Otherwise each puzzle counts 1. */
  readonly weight?: number | undefined;
  /** It tests speed, on puzzles that grow, so the first that takes too long settles the rest. */
  readonly isRace?: boolean | undefined;
}

/** A failed puzzle as the reports show it. */
export interface Exhibit {
  /** For `--json`. */
  readonly fields: object;
  readonly picture: readonly string[];
  /** Stands above the picture, in place of the usual words. */
  readonly heading?: string;
  readonly shareCode?: string;
  /** What the playground's address needs besides the code. There is none if it would show other rules. */
  readonly linkSettings?: string | undefined;
}

// Written as a method, so that exercises on different puzzles can stand in one list.
type Simplifier<Puzzle, Result extends Outcome> = { of(failure: Failure<Puzzle, Result>): Iterable<Puzzle> }['of'];

export interface Exercise<Puzzle, Result extends Outcome = Outcome> {
  readonly groups: readonly Group<Puzzle>[];
  attempt(runner: Runner, puzzle: Puzzle): Promise<Result>;
  squaresIn(puzzle: Puzzle): number;
  /** Ways to make a failure simpler. Each gives puzzles to try in its place, the most promising first. */
  readonly simplifiers: readonly Simplifier<Puzzle, Result>[];
  /** `undefined` unless the evidence points to one. */
  likelyCause?(failure: Failure<Puzzle, Result>): string | undefined;
  exhibit(failure: Trial<Puzzle, Result>): Exhibit;
  /** Ends whatever it kept running between attempts. */
  finish?(runner: Runner): Promise<void>;
}

/** A group whose puzzles are named after it, from 1. */
export function numberedGroup<Puzzle>(name: string, aim: string, puzzles: readonly Puzzle[]): Group<Puzzle> {
  return { name, aim, puzzles: puzzles.map((puzzle, at) => ({ name: `${name} ${at + 1}`, puzzle })) };
}

/** Whether a verdict can only be reached by waiting, so that many of them would hold everyone up. */
export function isSlow({ verdict }: Outcome): boolean {
  return ['timeout', 'waiting', 'endless-output', 'left-running'].includes(verdict);
}

export function isFailed({ verdict }: Outcome): boolean {
  return verdict !== 'passed';
}
