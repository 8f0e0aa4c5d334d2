import { pastLimit } from '../http/problem.ts';
import type { Limits } from '../limits.ts';

/** The text, unless it has too many lines. Readers keep a record of each line, which outweighs a short one by far. */
export function withinLines(text: string, limits: Limits): string {
  if (text.length <= limits.maxLines) return text;
  const line = /[^\n\r\v\f\x85\u2028\u2029]+/g;
  for (let count = 1; line.test(text); count++) {
    if (count > limits.maxLines) throw pastLimit(limits, 'maxLines', 'Send a shorter text.');
  }
  return text;
}
