import { safeText } from '../../io/safe-text.ts';
import type { Submission } from '../check-program.ts';
import { type Report, tally } from '../examine.ts';
import { lineOf, typed } from '../program/command-line.ts';
import { type CheckFlags, DEFAULT_SITE } from '../usage.ts';

/** A report with all that its forms share. It never holds the seed, because students see it. */
export interface Marked extends Report {
  readonly passed: number;
  readonly failed: number;
  readonly score: number;
  readonly maxScore: number;
  /** The score for passing this many puzzles. */
  pointsFor(passed: number): number;
  /** The command that runs the smallest failure again. */
  readonly repeat?: string | undefined;
  /** The smallest failure in the playground. */
  readonly link?: string | undefined;
  /** The link is to this machine, where nothing answers until the site is served. */
  readonly linkNeedsServer?: boolean;
}

/** A longer code would bury the report. */
const LONGEST_CODE = 1000;

/** The flags that bear on how one puzzle is run and judged. */
function runningFlags({
  game,
  overPar,
  mazeFile,
  input = [],
  separator,
  sizeLine,
  routeOnly,
  timeout,
}: CheckFlags): string[] {
  const values = { game, 'over-par': overPar, 'maze-file': mazeFile, separator, timeout };
  return [
    ...Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, String(value)])),
    ...input.flatMap((line) => ['--input', line]),
    ...(sizeLine ? ['--size-line'] : []),
    ...(routeOnly ? ['--route-only'] : []),
  ];
}

export function marked(report: Report, flags: CheckFlags, { command, build }: Submission): Marked {
  const { passed, failed, total } = tally(report.groups);
  const { points = total, site = DEFAULT_SITE } = flags;
  const pointsFor = (count: number): number => Number(((points * count) / total).toFixed(2));
  const marks = { ...report, passed, failed, score: pointsFor(passed), maxScore: points, pointsFor };
  const exhibit = report.smallest?.exhibit;
  if (!exhibit || exhibit.shareCode.length > LONGEST_CODE) return marks;
  // Without the build, a student who has mended the source would run the old program again.
  const options = [...(build ? ['--build', lineOf(build)] : []), ...runningFlags(flags), '--code', exhibit.shareCode];
  return {
    ...marks,
    repeat: safeText(typed(['gridquest', 'check', ...options, '--', ...command])),
    linkNeedsServer: flags.site === undefined,
    link: `${site}/playground.html#${exhibit.linkSettings}&code=${exhibit.shareCode}`,
  };
}
