import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { constants } from 'node:os';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import type { Confinement } from '../isolation/isolation.ts';
import { type Environment, findProgram } from './environment.ts';
import { Family } from './family.ts';

/** As much as `grade` reads. */
export const MAX_OUTPUT_BYTES = 10_000_000;

/** A program that has ended gets this many pauses for its helpers to follow it. */
const SETTLING_PAUSES = 25;
const SETTLING_PAUSE_MS = 20;

/** How long a program that is no longer needed gets to end by itself. */
const DISMISSAL_MS = 1000;

/** The program's side of a dialogue. */
export interface Listener {
  send(text: string): void;
  /** Closes its input, and ends it soon if it does not end itself. */
  dismiss(): void;
  /** Ends it now, as out of time. */
  timeOut(): void;
}

export interface Surroundings extends Confinement {
  readonly env: Environment;
}

export interface Launch {
  readonly command: readonly string[];
  readonly folder: string;
  readonly surroundings: Surroundings;
  readonly seconds: number;
  /** Written to the program's standard input at once. */
  readonly input: string;
  /** Leaves standard input open after that, as a terminal would. */
  readonly keepsInputOpen?: boolean | undefined;
  readonly onLine?: ((line: string, program: Listener) => void) | undefined;
}

type Ending = 'exited' | 'dismissed' | 'out-of-time' | 'too-much-output' | 'not-started';

/** What came of one run of a program. Nothing of it is still running. */
export interface Run {
  readonly ending: Ending;
  /** The exit code, the signal that ended the program, or the system's code for why it could not start. */
  readonly status: number | string;
  readonly stdout: Buffer;
  readonly stderr: Buffer;
  readonly seconds: number;
  /** The seconds from its last output to its end. */
  readonly silentSeconds: number;
  /** It ended, and something that it had started went on. */
  readonly leftRunning: boolean;
}

const running = new Set<Family>();

/** Ends every program now running, for when the command itself is stopped. */
export function killAll(): void {
  for (const family of running) family.kill();
}

export function notStarted(error: unknown): Run {
  const [status, nothing] = [(error as NodeJS.ErrnoException).code ?? String(error), Buffer.alloc(0)];
  const quiet = { stdout: nothing, stderr: nothing, seconds: 0, silentSeconds: 0, leftRunning: false };
  return { ending: 'not-started', status, ...quiet };
}

/** Runs a program with no shell, within limits of time and output. */
export async function launch(plan: Launch): Promise<Run> {
  const family = new Family();
  const { prefix = [], uid, env } = plan.surroundings;
  // Behind a prefix, a missing program would pass for one that failed.
  if (prefix.length > 0 && !findProgram(plan.command[0]!, plan.folder, env)) return notStarted({ code: 'ENOENT' });
  const [name, ...args] = [...prefix, ...plan.command];
  let child: ChildProcessWithoutNullStreams;
  try {
    child = spawn(name!, args, { ...family.spawnOptions(env), uid, gid: uid, cwd: plan.folder, windowsHide: true });
  } catch (error) {
    return notStarted(error);
  }
  if (child.pid === undefined) return notStarted(await new Promise((resolve) => child.on('error', resolve)));
  family.leader = child.pid;
  running.add(family);
  try {
    return await watch(child, family, plan);
  } finally {
    running.delete(family);
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  }
}

/** Bubblewrap, like a shell, tells of a signal by exiting with 128 more than its number. */
function statusOf(code: number): number | string {
  return Object.entries(constants.signals).find(([, number]) => number === code - 128)?.[0] ?? code;
}

async function watch(child: ChildProcessWithoutNullStreams, family: Family, plan: Launch): Promise<Run> {
  const startedAt = performance.now();
  const chunks = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  let [bytes, heardAt, isClosed] = [0, startedAt, false];
  let ending: Ending | undefined;
  let timer: NodeJS.Timeout | undefined;

  function stop(why: Ending): void {
    if (ending) return;
    ending = why;
    family.kill();
  }
  function stopAfter(milliseconds: number, why: Ending): void {
    clearTimeout(timer);
    // If we were busy past the limit, news that the program ended in time is heard first.
    if (!ending) timer = setTimeout(() => setImmediate(stop, why), milliseconds);
  }

  for (const name of ['stdout', 'stderr'] as const) {
    child[name].on('data', (chunk: Buffer) => {
      bytes += chunk.length;
      heardAt = performance.now();
      if (bytes <= MAX_OUTPUT_BYTES) chunks[name].push(chunk);
      else stop('too-much-output');
    });
  }
  const listener: Listener = {
    send: (text) => child.stdin.write(text),
    dismiss() {
      child.stdin.end();
      stopAfter(DISMISSAL_MS, 'dismissed');
    },
    timeOut: () => stop('out-of-time'),
  };
  if (plan.onLine) createInterface(child.stdout).on('line', (line) => plan.onLine!(line, listener));
  // A program need not read its input.
  child.stdin.on('error', () => {}).write(plan.input);
  if (!plan.keepsInputOpen) child.stdin.end();
  const closed = new Promise((resolve) => child.on('close', resolve)).then(() => {
    isClosed = true;
  });
  stopAfter(plan.seconds * 1000, 'out-of-time');

  const status = await new Promise<number | string>((resolve) =>
    child.on('exit', (code, by) => resolve(by ?? statusOf(code!))),
  );
  const endedAt = performance.now();
  ending ??= 'exited';
  clearTimeout(timer);
  // Its output stays open for as long as any of its family holds it.
  const isOver = (): boolean => isClosed && !family.hasSurvivors();
  let hasSettled = isOver();
  for (let pauses = 0; !hasSettled && pauses < SETTLING_PAUSES; pauses++) {
    await Promise.race([pause(SETTLING_PAUSE_MS), ...(isClosed ? [] : [closed])]);
    hasSettled = isOver();
  }
  if (!hasSettled) family.kill();
  return {
    ending: ending === 'exited' && hasSettled && bytes > MAX_OUTPUT_BYTES ? 'too-much-output' : ending,
    status,
    stdout: Buffer.concat(chunks.stdout),
    stderr: Buffer.concat(chunks.stderr),
    seconds: (endedAt - startedAt) / 1000,
    silentSeconds: (endedAt - heardAt) / 1000,
    leftRunning: ending === 'exited' && !hasSettled,
  };
}
