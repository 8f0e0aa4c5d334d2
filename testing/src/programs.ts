// Finds the programs that tests need, and installs those that are missing.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Seconds. A lock that outlasts any install was left by a run that was killed. */
const LONGEST_INSTALL = 600;

export type Command = [program: string, ...args: string[]];

export interface Machine {
  readonly root: boolean;
  readonly debian: boolean;
}

export const THIS_MACHINE: Machine = {
  root: process.getuid?.() === 0,
  // Ubuntu has /etc/debian_version too, but its browser packages are only pointers to snaps.
  debian: existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release'),
};

/** The program that the variable `setting` names, else the first of `names` on `PATH`. */
export function findProgram(names: string[], setting: string, env = process.env): string | undefined {
  const chosen = env[setting];
  if (chosen) {
    if (existsSync(chosen)) return chosen;
    throw new Error(`${setting} names ${chosen}, which does not exist. Correct it or unset it.`);
  }
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** The commands that install Debian packages, or none on a machine where that is not ours to do. */
export function aptCommands(packages: string[], { root, debian }: Machine = THIS_MACHINE): Command[] {
  if (!root || !debian) return [];
  return [
    ['apt-get', 'update'],
    ['apt-get', 'install', '--yes', '--no-install-recommends', ...packages, 'fonts-liberation'],
  ];
}

/** A program's path, after running `commands` if it is missing. Throws if it still is, so that no test is skipped. */
export function ensureProgram(
  name: string,
  setting: string,
  find: () => string | undefined,
  commands: Command[],
): string {
  // Even looking waits its turn, because a program appears on PATH before its install is complete.
  const endTurn = takeTurn();
  try {
    for (const [command, ...args] of find() ? [] : commands) {
      console.error(`No ${name} was found. Running: ${command} ${args.join(' ')}`);
      spawnSync(command, args, { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
    }
  } finally {
    endTurn();
  }
  const path = find();
  if (path) return path;
  throw new Error(`${name} could not be installed. Put it on PATH, or set ${setting} to its path.`);
}

/** A program that is installed from a Debian package where it is missing. */
export function ensureFromDebian(names: [string, ...string[]], setting: string, packageName: string): string {
  return ensureProgram(names[0], setting, () => findProgram(names, setting), aptCommands([packageName]));
}

/** `gridquest check` looks for its programs on `PATH`, so one that a setting names is put there. */
function putOnPath(program: string): void {
  if (findProgram([basename(program)], '') !== program)
    process.env.PATH = dirname(program) + delimiter + process.env.PATH;
}

export const ensureJava = (): void => putOnPath(ensureFromDebian(['javac'], 'GRIDQUEST_JAVAC', 'default-jdk-headless'));
export const ensureBubblewrap = (): void => putOnPath(ensureFromDebian(['bwrap'], 'GRIDQUEST_BWRAP', 'bubblewrap'));

/**
 * Waits for this process's turn to install, since the tests of several packages may start at once.
 * @returns Ends the turn.
 */
function takeTurn(): () => void {
  const lock = fileURLToPath(new URL('../node_modules/.installing', import.meta.url));
  for (let seconds = 0; seconds < LONGEST_INSTALL && !mkdirSync(lock, { recursive: true }); seconds++) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
  }
  return () => rmSync(lock, { recursive: true, force: true });
}
