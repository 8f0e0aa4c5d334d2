// Keeps a submission from everything but its own copy. Each kind uses what the system has: none is a sandbox of ours.
import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, sep } from 'node:path';

export interface Bounds {
  /** Our temporary folder, which holds a box for each submission. */
  readonly scratch: string;
  /** The teacher's files and folders, as real paths. */
  readonly secrets: readonly string[];
  /** The programs that are run, and what else a submission may read. */
  readonly programs: readonly string[];
  readonly readable: readonly string[];
}

/** How one submission's commands are run. */
export interface Confinement {
  /** Goes before each command. */
  readonly prefix?: readonly string[];
  /** The user and group to start as. */
  readonly uid?: number;
  /** The user and group who must own the box. */
  readonly owner?: number;
}

export interface Isolation {
  /** What is in force and what it leaves open, for the teacher. */
  readonly summary: string;
  /** `box` is the one folder that it may write. `number` differs for each submission. */
  confine(box: string, number: number): Confinement;
}

/** What no kind of isolation limits. */
export const UNLIMITED = 'memory, disk space or the number of processes';

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** Whether a command runs well under a confinement. */
export function succeeds({ prefix = [], uid }: Confinement, command: readonly string[]): boolean {
  const [name, ...args] = [...prefix, ...command];
  return spawnSync(name!, args, { uid, gid: uid, cwd: '/', stdio: 'ignore' }).status === 0;
}

/**
 * What a submission may read outside the system's folders. A program that pyenv, nvm or the like installed needs the
 * folder around its `bin`. That is given only where it is the program's own, and holds nothing of the teacher's.
 */
export function readablePaths({ programs, readable, secrets, scratch }: Bounds): string[] {
  const personal = [...secrets, scratch, homedir(), join(homedir(), '.local'), join(homedir(), '.cargo')];
  const installations = [...programs, ...programs.map((path) => realpathSync(path))].map((path) => {
    const around = dirname(dirname(path));
    const isInstallation =
      ['bin', 'shims'].includes(basename(dirname(path))) &&
      ['lib', 'libexec'].some((name) => existsSync(join(around, name)));
    return isInstallation && !personal.some((each) => isWithin(each, around)) ? around : path;
  });
  return [...new Set([...installations, ...readable])];
}
