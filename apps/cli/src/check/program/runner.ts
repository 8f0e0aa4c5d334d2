import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isFilePlace, withFile } from './command-line.ts';
import { type Launch, launch, type Run } from './launch.ts';
import { makeStandIn } from './stand-in.ts';

/** A student's program, and how it expects to be given a puzzle. */
export interface Program {
  readonly command: readonly string[];
  readonly folder: string;
  /** The time for one run. */
  readonly seconds: number;
  /** The fixed name that it opens, as a list of names from its folder down. */
  readonly mazeFile?: readonly string[] | undefined;
  /** Lines to type at its prompts. */
  readonly input?: readonly string[] | undefined;
}

type RunOptions = Partial<Pick<Launch, 'seconds' | 'keepsInputOpen' | 'onLine'>>;

export interface Runner {
  readonly seconds: number;
  /** The puzzle goes to standard input, because the program names no file for it. */
  readonly usesInput: boolean;
  run(puzzleText: string, options?: RunOptions): Promise<Run>;
}

/** Runs a program on one puzzle at a time. `scratch` is an empty folder that it may use. */
export function runnerFor({ command, folder, seconds, mazeFile, input = [] }: Program, scratch: string): Runner {
  const file = join(scratch, ...(mazeFile ?? ['maze.txt']));
  const usesInput = !mazeFile && ![...command, ...input].some(isFilePlace);
  if (mazeFile) makeStandIn(folder, scratch, mazeFile);
  // A stand-in for the folder has other neighbours.
  const anchored = (word: string): string =>
    mazeFile && /^\.\.[\\/]/.test(word) && existsSync(resolve(folder, word)) ? resolve(folder, word) : word;
  const plan = {
    command: command.map((word) => withFile(anchored(word), file)),
    folder: mazeFile ? scratch : folder,
    seconds,
  };
  const typedLines = input.map((line) => `${withFile(line, file)}\n`).join('');
  return {
    seconds,
    usesInput,
    run(puzzleText, options) {
      if (!usesInput) {
        // The last run may have removed the file, or put something else in its place.
        rmSync(file, { recursive: true, force: true });
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, puzzleText);
      }
      return launch({ ...plan, input: (usesInput ? puzzleText : '') + typedLines, ...options });
    },
  };
}
