import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { GridquestError } from '@gridquest/core';
import { counted } from '@gridquest/core/internal';
import { MAX_TEXT_LENGTH } from '@gridquest/core/maze';
import { fileTrouble } from './file-trouble.ts';
import { rememberRead } from './files-read.ts';
import { note } from './output.ts';

const CHUNK_BYTES = 64 * 1024;

/** What messages call an input. */
export function inputName(path: string): string {
  return path === '-' ? 'standard input' : path;
}

function checkLength(length: number, path: string, limit: number): void {
  if (length <= limit) return;
  const message = `Cannot read ${inputName(path)}: it is past the limit of ${counted(limit, 'byte')}. Use a smaller file.`;
  throw new GridquestError('too-large', message);
}

function unreadable(path: string, error: unknown): GridquestError {
  return new GridquestError('unreadable-file', `Cannot read ${inputName(path)}: ${fileTrouble(error)}.`);
}

/** A pipe or a device has no size to check in advance, so it is counted as it comes. */
function readUnsized(descriptor: number, path: string, limit: number): Uint8Array {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  const chunks: Buffer[] = [];
  for (let length = 0, count = readSync(descriptor, buffer); count > 0; count = readSync(descriptor, buffer)) {
    length += count;
    checkLength(length, path, limit);
    chunks.push(Buffer.from(buffer.subarray(0, count)));
  }
  return Buffer.concat(chunks);
}

/** The bytes of a file, refused before they are read where there are more than `limit`. */
export function readFile(path: string, limit: number = MAX_TEXT_LENGTH): Uint8Array {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    rememberRead(path, descriptor);
    const stats = fstatSync(descriptor);
    if (!stats.isFile() || stats.size === 0) return readUnsized(descriptor, path, limit);
    checkLength(stats.size, path, limit);
    return readFileSync(descriptor);
  } catch (error) {
    throw unreadable(path, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

async function readStdin(limit: number): Promise<Uint8Array> {
  if (process.stdin.readableEnded) {
    throw new GridquestError(
      'conflicting-options',
      'Standard input can be read only once. Give "-" for one file at most.',
    );
  }
  if (process.stdin.isTTY) note('Reading from the terminal. End with Ctrl-D on a line of its own.');
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    rememberRead('-', process.stdin.fd);
    for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
      length += chunk.length;
      checkLength(length, '-', limit);
      chunks.push(chunk);
    }
  } catch (error) {
    throw unreadable('-', error);
  }
  return Buffer.concat(chunks);
}

/** The bytes of a file, or of standard input for `-`. */
export async function readInput(path: string, limit: number = MAX_TEXT_LENGTH): Promise<Uint8Array> {
  return path === '-' ? readStdin(limit) : readFile(path, limit);
}
