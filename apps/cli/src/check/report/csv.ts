import { csvLine } from '../../io/table.ts';
import { tally } from '../examine.ts';
import type { Marked } from './marked.ts';

export interface Row extends Marked {
  readonly submission: string;
  readonly id: string | undefined;
}

/** A row for each submission, with how many puzzles it passed in each group. All have the same groups. */
export function marksCsv(marks: readonly Row[]): string {
  const groupNames = marks[0]!.groups.map(({ name }) => name);
  const heading = ['submission', 'score', 'passed', 'failed', 'verdict', 'detail', 'likely_cause', ...groupNames, 'id'];
  const rows = marks.map(({ submission, id, score, passed, failed, smallest, groups }) => [
    ...[submission, score, passed, failed],
    ...[smallest?.verdict ?? 'passed', smallest?.message, smallest?.cause],
    ...groups.map((group) => tally([group]).passed),
    id,
  ]);
  return [heading, ...rows].map((row) => `${csvLine(row)}\n`).join('');
}
