import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const packageRoot: string = fileURLToPath(new URL('../..', import.meta.url));

export interface Served {
  readonly child: ChildProcess;
  /** The address on its first line of output. Undefined if it ended without one. */
  readonly url: string | undefined;
  readonly ended: Promise<{ code: number | null; errors: string }>;
}

/** Runs a server, in a process group of its own, which is killed when the current test ends. */
export async function runServer(command: string, args: string[], env: NodeJS.ProcessEnv = {}): Promise<Served> {
  const child = spawn(command, args, { cwd: packageRoot, env: { ...process.env, ...env }, detached: true });
  const ended = Promise.all([once(child, 'exit'), text(child.stderr)]).then(([[code], errors]) => ({ code, errors }));
  onTestFinished(async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid!, 'SIGKILL');
    await ended;
  });
  const { value: firstLine } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  return { child, ended, url: firstLine?.match(/http:\S+/)?.[0] };
}

/** Runs what `npm run serve` runs, on a free port unless `env` names one. */
export function serve(env: NodeJS.ProcessEnv): Promise<Served> {
  return runServer(process.execPath, ['scripts/serve.mjs'], { PORT: '0', ...env });
}

/** The names of the live processes in a process group, as Linux lists them. */
export function programsInGroup(group: number): string[] {
  return readdirSync('/proc').flatMap((entry) => {
    try {
      const [, name, state, itsGroup] = /\((.*)\) (\w) \d+ (\d+)/.exec(readFileSync(`/proc/${entry}/stat`, 'utf8'))!;
      return Number(itsGroup) === group && state !== 'Z' ? [name!] : [];
    } catch {
      // It is no process, or has just ended.
      return [];
    }
  });
}

export function isAnswering(url: string): Promise<boolean> {
  return fetch(`${url}/healthz`).then(
    (response) => response.text().then(() => true),
    () => false,
  );
}
