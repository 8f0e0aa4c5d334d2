import { csvLine } from '../../io/table.ts';
import { tally } from '../examine.ts';
import type { Marked } from './marked.ts';

/** A row for each submission, with how many puzzles it passed in each group. All have the same groups. */
export function marksCsv(marks: readonly (Marked & { readonly submission: string })[]): string {
  const groupNames = marks[0]!.groups.map(({ name }) => name);
  const heading = ['submission', 'score', 'passed', 'failed', 'verdict', 'detail', 'likely_cause', ...groupNames];
  const rows = marks.map(({ submission, score, passed, failed, smallest, groups }) => [
    ...[submission, score, passed, failed],
    ...[smallest?.verdict ?? 'passed', smallest?.message, smallest?.cause],
    ...groups.map((group) => tally([group]).passed),
  ]);
  return [heading, ...rows].map((row) => `${csvLine(row)}\n`).join('');
}
