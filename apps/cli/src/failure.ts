import { type ErrorCode, GridquestError } from '@gridquest/core';
import { note, printJson } from './io/output.ts';

export const EXIT = {
  done: 0,
  /** No path, a failed check, or a server that could not be reached: the same input may be fine. */
  failed: 1,
  badInput: 2,
  /** A fault of ours. It has a code of its own, so that no script takes it for "no path". */
  crashed: 70,
} as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** The exit code of a check. It is set at once, so that it stands if a closed pipe ends the process in mid-report. */
export function settleExit(passed: boolean): ExitCode {
  const code = passed ? EXIT.done : EXIT.failed;
  process.exitCode = code;
  return code;
}

/** The library's causes, and those that only a command has. */
type FailureCode = ErrorCode | 'usage' | 'server-refused' | 'server-unavailable';

/** A failure that the library has no code for. */
export class CommandError extends Error {
  readonly code: FailureCode;

  constructor(code: FailureCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function isFailure(error: unknown): error is GridquestError | CommandError {
  return error instanceof GridquestError || error instanceof CommandError;
}

/** Runs a reader, and has its errors name the file, for commands that read more than one. */
export function naming<Result>(name: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof GridquestError) error.message = `${name}: ${error.message}`;
    throw error;
  }
}

/** Tells of an error, as one JSON value or on stderr. This is the one place that maps errors to exit codes. */
export async function reportFailure(error: unknown, json: boolean): Promise<ExitCode> {
  if (!isFailure(error)) {
    const report = `gridquest crashed. This is a fault in the program, not in your input.\n${(error as Error)?.stack ?? error}`;
    for (const line of report.split('\n')) note(line);
    if (json) await printJson({ error: { code: 'internal', message: String(error) } });
    return EXIT.crashed;
  }
  const { code, message, line, column } = error as GridquestError;
  if (json) await printJson({ error: { code, message, line, column } });
  else note(`error: ${message}`);
  return error.code === 'server-unavailable' ? EXIT.failed : EXIT.badInput;
}
