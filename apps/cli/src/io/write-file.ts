import { accessSync, type BigIntStats, constants, fstatSync, statSync, writeFileSync } from 'node:fs';
import { GridquestError } from '@gridquest/core';
import { fileTrouble, onDisk } from './file-trouble.ts';
import { isSameFile, pathsReadAs } from './files-read.ts';
import { write } from './output.ts';
import { inputName } from './read-input.ts';
import { replaceFile } from './replace-file.ts';

export interface OutputOptions {
  /** The one input that may be replaced, by its path as it was given to the reader, if the output holds all of it. */
  readonly rewrites?: { readonly path: string; losesNothing(): boolean } | undefined;
}

/** What is at `path` now. Throws if it is a file that must not be replaced. */
function examine(path: string, { rewrites }: OutputOptions): BigIntStats | undefined {
  const existing = statSync(path, { bigint: true, throwIfNoEntry: false });
  if (!existing?.isFile()) return existing;
  const input = pathsReadAs(existing).find((read) => read !== rewrites?.path || !rewrites.losesNothing());
  if (input !== undefined) {
    const which = input === path ? 'it' : `it is the same file as ${inputName(input)}, which`;
    const message = `Will not write over ${path}: ${which} was read as input, and some or all of it would be lost. Choose another name.`;
    throw new GridquestError('unwritable-file', message);
  }
  accessSync(path, constants.W_OK);
  return existing;
}

/** Refuses now what {@link writeOutput} would refuse later. Call it after reading and before long work. */
export function checkOutput(path: string | undefined, options: OutputOptions = {}): void {
  if (path === undefined || path === '-') return;
  onDisk('unwritable-file', `write ${path}`, () => examine(path, options));
}

/**
 * Writes to a file, or to stdout for `-` or no path. It refuses a file that this run has read, by whatever path or
 * link. A failure or a signal leaves an existing file whole, and nothing beside it.
 */
export async function writeOutput(
  path: string | undefined,
  data: string | Uint8Array,
  options: OutputOptions = {},
): Promise<void> {
  if (path === undefined || path === '-') return write(data);
  try {
    const existing = examine(path, options);
    if (!existing) return await replaceFile(path, data);
    // Renaming over a pipe or a device would remove it.
    if (!existing.isFile()) return writeFileSync(path, data);
    // With `--out /dev/stdout >> log`, replacing the log would lose its earlier lines.
    if (isSameFile(existing, fstatSync(process.stdout.fd, { bigint: true }))) return await write(data);
    return await replaceFile(path, data, Number(existing.mode));
  } catch (error) {
    throw new GridquestError('unwritable-file', `Cannot write ${path}: ${fileTrouble(error)}.`);
  }
}
