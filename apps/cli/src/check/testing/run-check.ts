import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { formatMazeCode, parseMaze } from '@gridquest/core/maze';
import { COMMAND, environment, ROOT } from '../../testing/run.ts';

export const NODE = process.execPath;
export const RIGHT = join(ROOT, 'examples/solutions/right.mjs');
export const FAULTY = join(ROOT, 'examples/solutions/faulty.mjs');
export const BOT = join(ROOT, 'examples/solutions/hunt-bot.mjs');

/** The flags for one small maze, whose route is RR and costs 10. */
export const ONE_MAZE = ['--code', formatMazeCode(parseMaze('S R E'))];

/** Runs `check` in a folder. Unless the flags set a time, it is so long that a busy machine fails no test. */
export function check(flags: string[], program: string[], cwd = ROOT) {
  const patience = flags.includes('--timeout') ? [] : ['--timeout', '100'];
  const args = [COMMAND, 'check', ...flags, ...patience, '--', ...program];
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    execFile(NODE, args, { cwd, env: environment() }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

export async function checkJson(flags: string[], program: string[], cwd?: string) {
  const outcome = await check([...flags, '--json'], program, cwd);
  return { ...outcome, json: JSON.parse(outcome.stdout) };
}
