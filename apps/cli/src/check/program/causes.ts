import type { Outcome } from '../exercise.ts';

/** What the common languages print as they crash, and what that means. */
const CRASH_SIGNS: readonly (readonly [RegExp, string])[] = [
  [
    /StackOverflowError|RecursionError|Maximum call stack|stack overflow/i,
    'Its recursion never ends, or goes too deep. Mark each square before the calls for its neighbours.',
  ],
  [
    /IndexOutOfBounds|IndexError|index out of (range|bounds)/i,
    'It looks past the edge of the board or of a list. Test a row and a column before using them.',
  ],
  [/Cannot find module|ModuleNotFoundError/, 'It needs a file or a library that is not there.'],
];

/** A likely cause that the program's own error message gives away. */
export function causeInBehaviour({ verdict, message, printed = [] }: Outcome): string | undefined {
  return verdict === 'crash'
    ? CRASH_SIGNS.find(([sign]) => [message, ...printed].some((line) => sign.test(line)))?.[1]
    : undefined;
}
