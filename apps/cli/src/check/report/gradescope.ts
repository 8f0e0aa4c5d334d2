// https://gradescope-autograders.readthedocs.io/en/latest/specs/
import { safeJson } from '../../io/safe-text.ts';
import { secondsIn, tally } from '../examine.ts';
import type { CheckFlags } from '../usage.ts';
import type { Marked } from './marked.ts';
import { failureLines, summary } from './text.ts';

/** Gradescope's results.json, with one test for each group. */
export function gradescopeJson(report: Marked, { seed, mazes, caves }: CheckFlags): string {
  const { groups, failures, smallest, score } = report;
  // Even a test that passed has output that hints at its puzzles, and one failure may be shrunk from any group.
  const isHidden = [seed, mazes, caves].some((flag) => flag !== undefined);
  const tests = groups.map((group) => {
    const results = group.cases.map(({ name, verdict, message }) => `${name}: ${verdict}. ${message}`);
    // A test's output is shown in a fixed-width font, which the picture needs.
    const shown = failures.filter((failure) => failure.group === group.name);
    return {
      name: `${group.name}: ${group.aim}`,
      score: group.score,
      max_score: group.maxScore,
      status: tally([group]).failed === 0 ? 'passed' : 'failed',
      output: [...results, ...shown.flatMap((failure) => ['', ...failureLines(failure, report)])].join('\n'),
      visibility: isHidden ? 'after_published' : 'visible',
    };
  });
  const pointer = isHidden
    ? 'The tests are shown once marks are published.'
    : smallest && `The test "${smallest.group}" shows what went wrong.`;
  // A program that never ran has met no puzzle, and its student needs to know why at once.
  const advice = smallest && !smallest.exhibit ? failureLines(smallest, report) : pointer ? [pointer] : [];
  return `${safeJson({
    // This overrides the sum of the tests, whose scores are rounded.
    score,
    execution_time: Math.ceil(secondsIn(groups)),
    output: [summary(report), ...advice].join('\n'),
    // The top-level output would otherwise be read as HTML.
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    // Our standard output has the whole report.
    stdout_visibility: 'hidden',
    tests,
  })}\n`;
}
