// Starting Node takes far longer than solving a small case, so most tests run the command in their own process.

import { Readable } from 'node:stream';
import { vi } from 'vitest';
import { reportFailure } from '../failure.ts';
import { forgetFilesRead } from '../io/files-read.ts';
import { forgetRemarks } from '../io/output.ts';
import { runProgram } from '../program.ts';
import { type Outcome, ROOT, type RunOptions } from './run.ts';

interface InProcessOptions extends Pick<RunOptions, 'input'> {
  readonly folder?: string;
}

async function run(args: string[], { folder = ROOT, input = '' }: InProcessOptions): Promise<Outcome> {
  const printed = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text: string | Uint8Array, written?: unknown) => {
      printed[name] += Buffer.from(text).toString();
      if (typeof written === 'function') written();
      return true;
    }),
  );
  const stdin = Object.assign(Readable.from([Buffer.from(input)]), { fd: 0 });
  const reading = vi.spyOn(process, 'stdin', 'get').mockReturnValue(stdin as typeof process.stdin);
  vi.stubEnv('NO_COLOR', '1');
  const home = process.cwd();
  process.chdir(folder);
  try {
    const code = await runProgram(args).catch((error) => reportFailure(error, args.includes('--json')));
    return { code, ...printed };
  } finally {
    forgetRemarks();
    forgetFilesRead();
    process.chdir(home);
    process.exitCode = undefined;
    vi.unstubAllEnvs();
    for (const spy of [...spies, reading]) spy.mockRestore();
  }
}

let last: Promise<unknown> = Promise.resolve();

/**
 * Runs the command's source, and gives what it printed. It takes over the process's streams and folder meanwhile, so runs
 * take turns. Tests of signals, real pipes and the environment need `gridquest`, and so does one test of each command.
 */
export function gridquestInProcess(args: string[], options: InProcessOptions = {}): Promise<Outcome> {
  const outcome = last.then(() => run(args, options));
  last = outcome.catch(() => {});
  return outcome;
}

/** Runs the command with `--json`, and parses all of stdout as one value. */
export async function gridquestJsonInProcess(args: string[], options?: InProcessOptions) {
  const outcome = await gridquestInProcess([...args, '--json'], options);
  return { ...outcome, json: JSON.parse(outcome.stdout) };
}
