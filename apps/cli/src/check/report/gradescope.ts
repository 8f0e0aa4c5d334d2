// https://gradescope-autograders.readthedocs.io/en/latest/specs/
import { safeJson } from '../../io/safe-text.ts';
import { secondsIn, tally } from '../examine.ts';
import type { Marked } from './marked.ts';
import { failureLines, summary } from './text.ts';

/** Gradescope's results.json, with one test for each group. */
export function gradescopeJson(report: Marked): string {
  const { groups, smallest, score, pointsFor } = report;
  const tests = groups.map((group) => {
    const { passed, failed, total } = tally([group]);
    const results = group.cases.map(({ name, verdict, message }) => `${name}: ${verdict}. ${message}`);
    // A test's output is shown in a fixed-width font, which the picture needs.
    const failure = smallest?.group === group.name ? ['', ...failureLines(report)] : [];
    return {
      name: `${group.name}: ${group.aim}`,
      score: pointsFor(passed),
      max_score: pointsFor(total),
      status: failed === 0 ? 'passed' : 'failed',
      output: [...results, ...failure].join('\n'),
    };
  });
  return `${safeJson({
    // This overrides the sum of the tests, whose scores are rounded.
    score,
    execution_time: Math.ceil(secondsIn(groups)),
    output: summary(report) + (smallest ? ` The test "${smallest.group}" shows what went wrong.` : ''),
    // The top-level output would otherwise be read as HTML.
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    tests,
  })}\n`;
}
