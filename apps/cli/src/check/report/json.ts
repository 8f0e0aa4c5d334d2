import { tally } from '../examine.ts';
import type { Marked } from './marked.ts';

/** The value that `--json` prints. */
export function reportJson({ passed, failed, score, maxScore, groups, smallest, repeat, link }: Marked): object {
  const failure = smallest && {
    ...smallest.exhibit?.fields,
    group: smallest.group,
    verdict: smallest.verdict,
    message: smallest.message,
    printed: smallest.printed ?? [],
    cause: smallest.cause ?? null,
    repeat,
    link,
  };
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
    smallest: failure,
  };
}
