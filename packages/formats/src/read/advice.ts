// The readers know options by their names in code. A command or a page words them in its own way, through `wordOptions`.
import { type ErrorCode, GridquestError } from '@gridquest/core';
import type { Advice, AdvisedOptions, Wording } from '../map/types.ts';
import type { TextPlace } from './messages.ts';

/** A refusal that an option would settle. Its message is its reason, and then its advice. */
export class ReadError extends GridquestError {
  readonly reason: string;
  readonly advice: readonly Advice[];

  constructor(code: ErrorCode, reason: string, advice: readonly Advice[] = [], place: TextPlace = {}) {
    super(code, withAdvice(reason, advice, {}), place);
    this.reason = reason;
    this.advice = advice;
  }
}

export function advise(purpose: string, options: AdvisedOptions): Advice {
  return { purpose, options };
}

/** For an option that this map has no use for. */
export function needless(option: keyof AdvisedOptions, reason: string, ...others: Advice[]): ReadError {
  return new ReadError('conflicting-options', reason, [advise('To read it', { [option]: undefined }), ...others]);
}

/** Any error as a ReadError, with more advice or with a changed reason. */
export function amended(
  error: GridquestError,
  advice: readonly Advice[],
  change: (reason: string) => string = (reason) => reason,
  place: TextPlace = error,
): ReadError {
  const own = error instanceof ReadError ? error : { reason: error.message, advice: [] };
  return new ReadError(error.code, change(own.reason), [...own.advice, ...advice], place);
}

/** A reason, and a sentence for each piece of advice that the caller can word. */
export function withAdvice(reason: string, advice: readonly Advice[], { wordOptions = asCode }: Wording): string {
  const sentences = advice.flatMap(({ purpose, options }) => {
    const phrase = wordOptions(options);
    const verb = Object.values(options).every((value) => value === undefined) ? 'leave out' : 'use';
    const blanks = options.legend?.includes('=?') ? ', with wall, start, end or a cost for each ?' : '';
    return phrase === undefined ? [] : `${purpose}, ${verb} ${phrase}${blanks}.`;
  });
  return [reason, ...sentences].join(' ');
}

/** Runs a reader, and gives its refusal in the caller's words. */
export function inCallersWords<Result>(wording: Wording, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof ReadError) error.message = withAdvice(error.reason, error.advice, wording);
    throw error;
  }
}

function asCode(options: AdvisedOptions): string {
  const worded = Object.entries(options).map(([name, value]) =>
    value === undefined || value === null ? name : `${name}: ${JSON.stringify(value)}`,
  );
  return `the option${worded[1] ? 's' : ''} ${worded.join(' and ')}`;
}
