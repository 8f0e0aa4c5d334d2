import { copyFileSync, existsSync, mkdirSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Program } from './runner.ts';

/** Source files are far smaller. Anything larger is linked to. */
const MOST_BYTES_COPIED = 1_000_000;

/** Moves a program that opens a fixed name into `standIn`, so that no file of that name in its own folder is replaced. */
export function makeStandIn(program: Program, standIn: string): Program {
  const { command, folder, mazeFile } = program;
  imitate(folder, standIn, mazeFile!);
  // The stand-in has other neighbours.
  const anchored = (word: string): string =>
    /^\.\.[\\/]/.test(word) && existsSync(resolve(folder, word)) ? resolve(folder, word) : word;
  return { ...program, command: command.map(anchored), folder: standIn };
}

/**
 * Makes `copy` look like `folder`, but without the file at `path`, a list of names. Files are copied, because a program
 * may look for its maze beside its own real path. Folders are linked to.
 */
function imitate(folder: string, copy: string, path: readonly string[]): void {
  const [leftOut, ...deeper] = path;
  mkdirSync(copy, { recursive: true });
  const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
  // Where letter case does not matter, a link called Maze.txt would lead a write of maze.txt to the original.
  for (const name of names.filter((each) => each.toLowerCase() !== leftOut!.toLowerCase())) {
    const [from, to] = [join(folder, name), join(copy, name)];
    try {
      const stats = statSync(from);
      if (stats.isFile() && stats.size <= MOST_BYTES_COPIED) copyFileSync(from, to);
      else symlinkSync(from, to, stats.isDirectory() ? 'junction' : 'file');
    } catch {
      // What we cannot read, the program could not have read either.
    }
  }
  if (deeper.length > 0) imitate(join(folder, leftOut!), join(copy, leftOut!), deeper);
}
