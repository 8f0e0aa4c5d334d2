// Remembers every file that this run has read, so that the writer can refuse to replace one.
import { type BigIntStats, fstatSync, statSync } from 'node:fs';

const filesRead: { readonly path: string; readonly stats: BigIntStats }[] = [];

/** Whether two paths, links or descriptors lead to one file. */
export function isSameFile(a: BigIntStats, b: BigIntStats): boolean {
  return a.dev === b.dev && a.ino === b.ino;
}

/** `path` is `-` for standard input, which the shell may have opened on a file. */
export function rememberRead(path: string, descriptor?: number): void {
  const options = { bigint: true } as const;
  filesRead.push({ path, stats: descriptor === undefined ? statSync(path, options) : fstatSync(descriptor, options) });
}

/** The paths under which this file has been read. */
export function pathsReadAs(file: BigIntStats): string[] {
  return filesRead.filter(({ stats }) => isSameFile(stats, file)).map(({ path }) => path);
}

/** For a process that runs several commands. A new file may be given the number of one that has been removed. */
export function forgetFilesRead(): void {
  filesRead.length = 0;
}
