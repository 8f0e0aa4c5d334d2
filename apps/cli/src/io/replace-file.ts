import {
  closeSync,
  fchmodSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFile,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { promisify } from 'node:util';
import { withCleanUp } from './clean-up.ts';

/** Where a chain of links ends, whether or not a file is there yet. The caller has ruled out a circle. */
function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) {
    // A closing slash is kept, so that the system refuses it as it would any other folder.
    return join(realpathSync.native(dirname(path)), basename(path), path.endsWith(sep) ? sep : '');
  }
  const target = readlinkSync(path);
  // `join` would cancel a `..` against a linked folder, which the system does not.
  return followLinks(isAbsolute(target) ? target : dirname(path) + sep + target);
}

/**
 * Writes beside the file and then renames, so that it is either as it was or complete. Links stay links.
 * `write-file-atomic` takes a short write for a whole one, and so would lose the file on a disk that fills up.
 */
export function replaceFile(path: string, data: string | Uint8Array, mode?: number): Promise<void> {
  const target = followLinks(path);
  const draft = join(dirname(target), `.gridquest-${process.pid}-${Date.now()}.tmp`);
  async function writeAndRename(): Promise<void> {
    // Opened at once, so that the draft cannot appear after a signal has cleaned up.
    const descriptor = openSync(draft, 'wx');
    try {
      if (mode !== undefined) fchmodSync(descriptor, mode);
      await promisify(writeFile)(descriptor, data, { flush: true });
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, target);
  }
  return withCleanUp(writeAndRename, () => rmSync(draft, { force: true }));
}
