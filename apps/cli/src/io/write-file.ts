import { accessSync, chmodSync, constants, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GridquestError } from '@gridquest/core';
import { fileTrouble } from './file-trouble.ts';
import { write } from './output.ts';

/** Writes beside the target and then renames, so that the target is either as it was or complete. */
function replace(target: string, data: string | Uint8Array, mode?: number): void {
  const draft = join(dirname(target), `.gridquest-${process.pid}-${Date.now()}.tmp`);
  try {
    writeFileSync(draft, data, { flag: 'wx', flush: true });
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Writes to a file, or to stdout for `-` or no path. A failure leaves an existing file whole. */
export async function writeOutput(path: string | undefined, data: string | Uint8Array): Promise<void> {
  if (path === undefined || path === '-') return write(data);
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (!existing) return replace(path, data);
    // Renaming over a pipe or a device would remove it.
    if (!existing.isFile()) return writeFileSync(path, data);
    accessSync(path, constants.W_OK);
    return replace(realpathSync(path), data, existing.mode);
  } catch (error) {
    throw new GridquestError('unwritable-file', `Cannot write ${path}: ${fileTrouble(error)}.`);
  }
}
