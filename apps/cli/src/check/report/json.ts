import { tally } from '../examine.ts';
import type { Marked, ShownFailure } from './marked.ts';

function failureJson({ exhibit, group, verdict, message, printed = [], cause, repeat, link }: ShownFailure): object {
  return { ...exhibit?.fields, group, verdict, message, printed, cause: cause ?? null, repeat, link };
}

/** The value that `--json` prints. */
export function reportJson({ passed, failed, score, maxScore, groups, smallest, failures }: Marked): object {
  return {
    passed,
    failed,
    score,
    maxScore,
    groups: groups.map((group) => ({
      name: group.name,
      passed: tally([group]).passed,
      failed: tally([group]).failed,
      results: group.cases.map(({ name, verdict, message }) => ({ name, verdict, message })),
    })),
    smallest: smallest && failureJson(smallest),
    failures: failures.map(failureJson),
  };
}
