// Starting Node takes far longer than solving a small case, so tables of cases run the command in the test's own process.

import { vi } from 'vitest';
import { reportFailure } from '../failure.ts';
import { forgetFilesRead } from '../io/files-read.ts';
import { forgetRemarks } from '../io/output.ts';
import { runProgram } from '../program.ts';
import { type Outcome, ROOT } from './run.ts';

/**
 * Runs the command's source from `folder`, and gives what it printed. It takes over the process's output and folder
 * meanwhile, so its tests must not be concurrent. Tests of standard input, signals and written files need `gridquest`.
 */
export async function gridquestInProcess(args: string[], folder: string = ROOT): Promise<Outcome> {
  const printed = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text: string | Uint8Array, written?: unknown) => {
      printed[name] += Buffer.from(text).toString();
      if (typeof written === 'function') written();
      return true;
    }),
  );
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
    for (const spy of spies) spy.mockRestore();
  }
}

/** Runs the command with `--json`, and parses all of stdout as one value. */
export async function gridquestJsonInProcess(args: string[], folder?: string) {
  const outcome = await gridquestInProcess([...args, '--json'], folder);
  return { ...outcome, json: JSON.parse(outcome.stdout) };
}
