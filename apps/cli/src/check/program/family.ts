// A program's family is the program and every process that it starts. It is given a process group of its own, which
// most children stay in. On Linux, those that leave the group are known by a variable in their environment.
import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';

const HAS_PROCESS_LIST = process.platform === 'linux' && existsSync('/proc/self/stat');

/** A process may start another just as it is killed, so the family is looked for again, up to this often. */
const MOST_KILL_ROUNDS = 20;

function processIds(): string[] {
  return HAS_PROCESS_LIST ? readdirSync('/proc').filter((name) => /^\d+$/.test(name)) : [];
}

/** Empty for a process that has ended or is someone else's. */
function readAbout(id: string, what: 'stat' | 'environ'): string {
  try {
    return readFileSync(`/proc/${id}/${what}`, 'latin1');
  } catch {
    return '';
  }
}

/** Whether there was anything to signal. A negative id is a process group, and the signal 0 only asks. */
function signal(id: number, name: 'SIGKILL' | 0): boolean {
  try {
    return process.kill(id, name);
  } catch {
    return false;
  }
}

/** Make one just before starting the program, and then set `leader`. */
export class Family {
  leader: number | undefined;
  readonly #mark = randomUUID();
  readonly #olderIds = new Set(processIds());

  /** Options for `spawn`. On Windows, `detached` would open a console and make no group. */
  spawnOptions(env: NodeJS.ProcessEnv): { detached: boolean; env: NodeJS.ProcessEnv } {
    return { detached: process.platform !== 'win32', env: { ...env, GRIDQUEST_RUN: this.#mark } };
  }

  /** Whether any of the family still runs, once its leader has ended. */
  hasSurvivors(): boolean {
    if (this.leader === undefined || process.platform === 'win32') return false;
    return HAS_PROCESS_LIST ? this.#members().length > 0 : signal(-this.leader, 0);
  }

  kill(): void {
    if (this.leader === undefined) return;
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(this.leader), '/t', '/f']);
    else if (!HAS_PROCESS_LIST) signal(-this.leader, 'SIGKILL');
    for (let round = 0; round < MOST_KILL_ROUNDS; round++) {
      const members = this.#members();
      if (members.length === 0) return;
      for (const id of [-this.leader, ...members]) signal(id, 'SIGKILL');
    }
  }

  #members(): number[] {
    const members = new Set<number>();
    for (const id of processIds().filter((each) => !this.#olderIds.has(each))) {
      // The name in brackets may hold anything, so the fields are counted from after it.
      const stat = readAbout(id, 'stat');
      const [state, parent, , session] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
      // A zombie has ended, and only waits for someone to ask how.
      if (!state || state === 'Z') continue;
      const isRelated = Number(session) === this.leader || members.has(Number(parent));
      if (isRelated || readAbout(id, 'environ').includes(this.#mark)) members.add(Number(id));
    }
    return [...members];
  }
}
