import { type Stats, statSync } from 'node:fs';
import { GridquestError } from '@gridquest/core';

const TROUBLES: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied. Check its owner and mode',
  EDQUOT: 'the disk quota is used up. Free some space',
  EFBIG: 'it would be larger than this system allows. Raise the file size limit',
  EISDIR: 'it is a folder. Name a file',
  ELOOP: 'its links go round in a circle. Mend the link',
  ENAMETOOLONG: 'the name is too long. Check the path',
  ENOENT: 'there is no such file or folder. Check the path',
  ENOSPC: 'the disk is full. Free some space',
  ENOTDIR: 'part of the path is not a folder. Check the path',
  EPERM: 'permission is denied. Check its owner and mode',
  EROFS: 'the disk is read-only. Choose another place',
};

/** The cause and mend of a failed system call, in words. Any other error is thrown again. */
export function fileTrouble(error: unknown): string {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code === undefined || syscall === undefined) throw error;
  return TROUBLES[code] ?? `the system answered ${code}`;
}

/** Does some work on files. If the system refuses, the error says that we cannot do `what`, and why. */
export function onDisk<Result>(code: 'unreadable-file' | 'unwritable-file', what: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new GridquestError(code, `Cannot ${what}: ${fileTrouble(error)}.`);
  }
}

/** What is at a path. What cannot be examined is left to the reading, which says why. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory() ?? false;
}
