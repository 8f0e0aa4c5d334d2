import { counted } from '@gridquest/core/internal';
import { safeText } from '../../io/safe-text.ts';
import type { Style } from '../../io/style.ts';
import { tableLines } from '../../io/table.ts';
import { wrap } from '../../terminal/text-layout.ts';
import { type GroupReport, tally } from '../examine.ts';
import { isFailed } from '../exercise.ts';
import type { Marked, ShownFailure } from './marked.ts';

type Painter = (text: string, ...styles: Style[]) => string;

const PROSE_WIDTH = 100;

const indented = (line: string): string => line && `  ${line}`;

/** Each verdict among a group's failures, once. */
function failedVerdicts({ cases }: GroupReport): string[] {
  return [...new Set(cases.filter(isFailed).map(({ verdict }) => verdict))];
}

export function summary({ passed, failed, noun, score, maxScore }: Marked): string {
  const scored = maxScore === passed + failed && score === passed ? '' : ` Score: ${score} of ${maxScore}.`;
  return `Passed ${passed} of ${counted(passed + failed, noun)}.${scored}`;
}

/** A failure, explained to the student. */
export function failureLines(failure: ShownFailure, { noun, passed, failed }: Marked): string[] {
  const { exhibit, message, printed = [], cause, repeat, link } = failure;
  const usual = passed + failed === 1 ? `It fails on this ${noun}:` : `The smallest ${noun} found that it fails on:`;
  const heading = exhibit?.heading ?? usual;
  return [
    ...(exhibit ? [heading] : []),
    ...(exhibit?.picture.length ? ['', ...exhibit.picture.map(safeText).map(indented), ''] : []),
    ...wrap(safeText(message), PROSE_WIDTH),
    ...(printed.length > 0 ? ['It printed:', ...printed.map((line) => `  | ${line}`)] : []),
    ...(cause ? wrap(`Likely cause: ${cause}`, PROSE_WIDTH) : []),
    ...(repeat ? ['', `Run it again: ${repeat}`] : []),
    ...(link ? [`Playground: ${link}`] : []),
  ];
}

/** The whole report for a person. It has no colour unless it is given a way to paint. */
export function reportLines(report: Marked, paint: Painter = (text) => text): string[] {
  const total = paint(summary(report), 'bold');
  const failures = report.failures.flatMap((failure) => ['', ...failureLines(failure, report)]);
  if (report.smallest && !report.smallest.exhibit) return [total, ...failures];
  const rows = report.groups.map((group) => {
    const { passed, total: all } = tally([group]);
    return [group.name, `${passed}/${all}`, failedVerdicts(group).join(', ') || 'passed', group.aim];
  });
  const table = tableLines(rows).map((line, at) => (rows[at]![2] === 'passed' ? line : paint(line, 'red')));
  return [...table, '', total, ...failures];
}
