import { existsSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, resolve } from 'node:path';
import { CommandError } from '../../failure.ts';
import { statOf } from '../../io/file-trouble.ts';
import type { CheckFlags } from '../usage.ts';
import { bubblewrap } from './bubblewrap.ts';
import { type Bounds, type Isolation, isWithin } from './isolation.ts';
import { macosSandbox } from './macos.ts';
import { otherUser } from './other-user.ts';

/** The strongest first. */
const KINDS = { bubblewrap, macos: macosSandbox, user: otherUser };

/** On Gradescope this holds the script that has the seed, and the teacher's other files. */
const AUTOGRADER = '/autograder';

const NONE: Isolation = {
  summary: 'Isolation: none. A submission runs in a copy, but can read, change and send anything that you can.',
  confine: () => ({}),
};

const real = (paths: readonly (string | undefined)[]): string[] =>
  paths.flatMap((path) => (path && existsSync(path) ? [realpathSync(path)] : []));

/** The teacher's own files that the flags name, as real paths. No copy of a hand-in includes them. */
export function teachersFiles(flags: CheckFlags): string[] {
  const { mazes = [], caves = [], variant, feedback, out, gradescope, junit } = flags;
  return real([...mazes, ...caves, variant, feedback, out, gradescope, junit]);
}

/** A file that the teacher names in a command by its full path, such as a driver or a jar, is meant to be read. */
function filesNamedIn(words: readonly string[]): string[] {
  return words.flatMap((word) => word.split(/[=:]/)).filter((path) => isAbsolute(path) && statOf(path)?.isFile());
}

/** `programs` are the paths of the interpreters and compilers, and `words` those of the commands. */
export function chooseIsolation(flags: CheckFlags, scratch: string, programs: string[], words: string[]): Isolation {
  if (flags.isolation === 'none') return NONE;
  const reportFolders = [flags.out, flags.gradescope, flags.junit].map((path) => path && dirname(path));
  const secrets = [
    ...new Set([
      ...real([flags.gradescope && AUTOGRADER, '.', flags.submissions, ...reportFolders]),
      ...teachersFiles(flags),
    ]),
  ];
  const allowed = (flags.allowRead ?? []).map((path) => resolve(path));
  for (const path of allowed) {
    const secret = real([path]).flatMap((folder) => secrets.filter((each) => isWithin(each, folder)))[0];
    const why = secret ? `it would open ${secret} to every submission` : !existsSync(path) && 'there is no such file';
    if (why) throw new CommandError('usage', `Cannot allow ${path}: ${why}.`);
  }
  const bounds: Bounds = { scratch, secrets, programs, readable: [...allowed, ...filesNamedIn(words)] };
  for (const kind of flags.isolation ? [KINDS[flags.isolation]] : Object.values(KINDS)) {
    const isolation = kind(bounds);
    if (isolation) return isolation;
  }
  const cause = flags.isolation
    ? `The isolation "${flags.isolation}" does not work here`
    : 'Nothing here can isolate the submissions';
  const mend =
    'On Linux, install bubblewrap. To let them read, change and send anything that you can, add --isolation none.';
  throw new CommandError('usage', `${cause}. ${mend}`);
}
