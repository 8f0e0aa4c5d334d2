import { chmodSync, lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { isFilePlace, withFile } from './command-line.ts';
import { type Launch, launch, notStarted, type Run, type Surroundings } from './launch.ts';

/** A student's program, and how it expects to be given a puzzle. */
export interface Program {
  readonly command: readonly string[];
  readonly folder: string;
  /** A temporary folder for it alone. With a `mazeFile`, its own folder is inside this. */
  readonly box: string;
  /** The time for one run. */
  readonly seconds: number;
  /** The fixed name that it opens, as a list of names from its folder down. */
  readonly mazeFile?: readonly string[] | undefined;
  /** Lines to type at its prompts. */
  readonly input?: readonly string[] | undefined;
  /** The puzzle goes to standard input even though there is a file for it. */
  readonly alsoOnInput?: boolean;
}

type RunOptions = Partial<Pick<Launch, 'seconds' | 'keepsInputOpen' | 'onLine'>>;

export interface Runner {
  readonly seconds: number;
  /** The puzzle goes to standard input. */
  readonly usesInput: boolean;
  run(puzzleText: string, options?: RunOptions): Promise<Run>;
}

/** The last run may have put anything on the way to the file, such as a link to a folder that only we can write. */
function writeInBox(box: string, file: string, text: string): void {
  let folder = box;
  for (const name of relative(box, file).split(sep).slice(0, -1)) {
    folder = join(folder, name);
    if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) continue;
    rmSync(folder, { force: true });
    mkdirSync(folder);
    chmodSync(folder, 0o755);
  }
  rmSync(file, { recursive: true, force: true });
  writeFileSync(file, text, { flag: 'wx' });
  // The program may run as another user, whatever our umask is.
  chmodSync(file, 0o644);
}

/** Runs a program on one puzzle at a time. */
export function runnerFor(program: Program, surroundings: Surroundings): Runner {
  const { command, folder, box, seconds, mazeFile, input = [], alsoOnInput = false } = program;
  const file = mazeFile ? join(folder, ...mazeFile) : join(box, 'maze.txt');
  const usesFile = !!mazeFile || [...command, ...input].some(isFilePlace);
  const usesInput = !usesFile || alsoOnInput;
  const plan = { command: command.map((word) => withFile(word, file)), folder, seconds, surroundings };
  const typedLines = input.map((line) => `${withFile(line, file)}\n`).join('');
  return {
    seconds,
    usesInput,
    async run(puzzleText, options) {
      try {
        if (usesFile) writeInBox(box, file, puzzleText);
      } catch (error) {
        // It has locked or filled its own folder, which is no reason to stop marking the others.
        return notStarted(error);
      }
      return launch({ ...plan, input: (usesInput ? puzzleText : '') + typedLines, ...options });
    },
  };
}
