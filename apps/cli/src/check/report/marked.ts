import { basename } from 'node:path';
import { safeText } from '../../io/safe-text.ts';
import type { Checked } from '../check-program.ts';
import { type GroupReport, type Report, type Smallest, tally } from '../examine.ts';
import { lineOf, typed } from '../program/command-line.ts';
import type { CheckFlags } from '../usage.ts';

export interface ShownFailure extends Smallest {
  /** The command that runs it again. */
  readonly repeat?: string | undefined;
  /** The puzzle in the playground, where the teacher has named a site. */
  readonly link?: string | undefined;
}

export interface MarkedGroup extends GroupReport {
  readonly score: number;
  readonly maxScore: number;
}

/** A report with all that its forms share. It never holds the seed, because students see it. */
export interface Marked extends Report {
  readonly groups: readonly MarkedGroup[];
  readonly failures: readonly ShownFailure[];
  /** The first of the failures. */
  readonly smallest: ShownFailure | undefined;
  readonly passed: number;
  readonly failed: number;
  readonly score: number;
  readonly maxScore: number;
}

/** A longer code would bury the report. */
const LONGEST_CODE = 1000;

/** The flags that bear on how one puzzle is run and judged. Students keep a variant's file in their own folder. */
function runningFlags(flags: CheckFlags): string[] {
  const { game, overPar, mazeFile, input = [], separator, sizeLine, routeOnly, timeout } = flags;
  const variant = flags.variant && basename(flags.variant);
  const values = { variant, class: flags.class, game, 'over-par': overPar, 'maze-file': mazeFile, separator, timeout };
  return [
    ...Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, String(value)])),
    ...input.flatMap((line) => ['--input', line]),
    ...(sizeLine ? ['--size-line'] : []),
    ...(routeOnly ? ['--route-only'] : []),
  ];
}

function shown(failure: Smallest, { command, build }: Checked, flags: CheckFlags): ShownFailure {
  const { shareCode, linkSettings } = failure.exhibit ?? {};
  if (!shareCode || shareCode.length > LONGEST_CODE) return failure;
  // Without the build, a student who has mended the source would run the old program again.
  const options = [...(build ? ['--build', lineOf(build)] : []), ...runningFlags(flags), '--code', shareCode];
  return {
    ...failure,
    repeat: safeText(typed(['gridquest', 'check', ...options, ...(command.length > 0 ? ['--', ...command] : [])])),
    link: flags.site && linkSettings && `${flags.site}/playground.html#${linkSettings}&code=${shareCode}`,
  };
}

export function marked(checked: Checked, flags: CheckFlags): Marked {
  const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);
  const weights = checked.groups.map(({ weight, cases }) => weight ?? cases.length);
  const earned = checked.groups.map((group, at) => (weights[at]! * tally([group]).passed) / group.cases.length);
  const pointsFor = (weight: number): number =>
    Number(((weight * (flags.points ?? sum(weights))) / sum(weights)).toFixed(2));
  const groups = checked.groups.map((group, at) => ({
    ...group,
    score: pointsFor(earned[at]!),
    maxScore: pointsFor(weights[at]!),
  }));
  const failures = checked.failures.map((failure) => shown(failure, checked, flags));
  const { passed, failed } = tally(groups);
  const [score, maxScore] = [pointsFor(sum(earned)), flags.points ?? pointsFor(sum(weights))];
  return { noun: checked.noun, groups, failures, smallest: failures[0], passed, failed, score, maxScore };
}
