import { counted, grouped } from '@gridquest/core/internal';
import { quoted, safeText } from '../../io/safe-text.ts';
import type { Outcome } from '../exercise.ts';
import { MAX_OUTPUT_BYTES, type Run } from './launch.ts';

const LINES_AT_EACH_END = 6;
const LONGEST_LINE = 160;

/** Enough bytes at each end of an output for the lines that are shown. */
const BYTES_AT_EACH_END = 4000;

/** A program that has printed this much and is still printing when its time runs out is not just slow. */
const ENDLESS_BYTES = 20_000;
const STILL_PRINTING_SECONDS = 0.25;

const PROMPT = /\b(enter|type|press|choose|input|name|which|again)\b.*[:?>.)]$|\b(press|enter) \w|\?$/i;
const ERROR_NAME = /\b\w{0,60}(?:Error|Exception)\b/;

/** What Java and Python print when the program itself is missing. */
const NOT_FOUND = /Could not find or load main class|: can't (open file|find '__main__')/;

const START_TROUBLES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such program. Give the program and each of its arguments as separate words',
  EACCES: 'it may not be run. Name its interpreter first, or make it executable',
};

/** The first and last lines of an output, each short and safe to show. */
export function excerpt(output: Buffer): string[] {
  const ends = [output.subarray(0, BYTES_AT_EACH_END), '\n', output.subarray(-BYTES_AT_EACH_END)];
  const text = output.length > 2 * BYTES_AT_EACH_END ? ends.join('') : output.toString();
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.replaceAll('\t', '    ').trimEnd())
    .filter(Boolean)
    .map((line) => safeText(line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line));
  if (lines.length <= 2 * LINES_AT_EACH_END + 1) return lines;
  return [...lines.slice(0, LINES_AT_EACH_END), '…', ...lines.slice(-LINES_AT_EACH_END)];
}

/** The question that a program's output ends with, if any. */
export function lastPrompt({ stdout, stderr }: Run): string | undefined {
  return [stdout, stderr].map((output) => excerpt(output).at(-1)?.trim()).find((line) => line && PROMPT.test(line));
}

export function waiting(run: Run): Outcome {
  const prompt = lastPrompt(run);
  const message = `It waits for someone to type${prompt ? `, after ${quoted(prompt)}` : ''}.`;
  return { verdict: 'waiting', message, printed: excerpt(run.stdout) };
}

function crash({ status, stdout, stderr }: Run): Outcome {
  const printed = excerpt(stderr.length > 0 ? stderr : stdout);
  if (printed.some((line) => NOT_FOUND.test(line))) {
    const message = 'The program is not where the command looks for it, or has not been compiled.';
    return { verdict: 'layout', message: `${message} Java is found and compiled if the command is left out.`, printed };
  }
  // Java names the error first and Python last. Node quotes the line that threw it, and names it later.
  const error = printed.findLast((line) => ERROR_NAME.test(line) && !/^\s/.test(line));
  const how = typeof status === 'number' ? `exited with the code ${status}` : `was ended by ${status}`;
  const reason = error ? ERROR_NAME.exec(error)![0] : String(status);
  return { verdict: 'crash', reason, message: `It ${how}${error ? `: ${error}` : '.'}`, printed };
}

/** What was wrong with the way a program ran, whatever it answered. `limit` is the time that it had, in seconds. */
export function misbehaviour(run: Run, limit: number): Outcome | undefined {
  const { ending, status, stdout, stderr } = run;
  if (ending === 'not-started') {
    const trouble = START_TROUBLES[status] ?? `the system answered ${status}`;
    return { verdict: 'not-started', message: `It could not be started: ${trouble}.` };
  }
  const time = limit % 1 === 0 ? counted(limit, 'second') : `${limit} seconds`;
  const isStillPrinting = stdout.length + stderr.length > ENDLESS_BYTES && run.silentSeconds < STILL_PRINTING_SECONDS;
  if (ending === 'too-much-output' || (ending === 'out-of-time' && isStillPrinting)) {
    const extent = ending === 'out-of-time' ? time : `${grouped(MAX_OUTPUT_BYTES)} bytes`;
    const printed = excerpt(stdout.length > stderr.length ? stdout : stderr);
    return { verdict: 'endless-output', message: `It was still printing after ${extent}.`, printed };
  }
  if (ending === 'out-of-time') {
    return { verdict: 'timeout', message: `It was still running after ${time}.`, printed: excerpt(stdout) };
  }
  if (run.leftRunning) {
    return { verdict: 'left-running', message: 'It ended, but left a process of its own running.' };
  }
  return ending === 'exited' && status !== 0 ? crash(run) : undefined;
}
