import { GridquestError } from '../../base/error.ts';

const MAX_OUTPUT_LENGTH = 10_000_000;

/** Text is read in several ways at once, so a route in it is bounded to keep that within a server's memory. */
const MAX_TEXT_STEPS = 100_000;

/** Only this many characters before a pair or a move can be what introduces it. */
export const LEAD_LENGTH = 300;

export function checkOutputLength(length: number): void {
  if (!(length > MAX_OUTPUT_LENGTH)) return;
  throw new GridquestError('too-large', `The text is past the limit of ${MAX_OUTPUT_LENGTH} bytes. Print less.`);
}

export function checkTextSteps(steps: number): void {
  if (steps <= MAX_TEXT_STEPS) return;
  throw new GridquestError('too-large', `The text is past the limit of ${MAX_TEXT_STEPS} steps. Print only the route.`);
}
