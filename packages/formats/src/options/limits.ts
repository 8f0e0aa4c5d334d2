import { GridquestError, MAX_CELLS } from '@gridquest/core';
import type { Limits } from '../map/types.ts';
import { quote } from '../read/messages.ts';

/** The largest file that is read: 128 MiB. */
export const MAX_BYTES: number = 128 * 1024 * 1024;

/** The most rows, columns, queries, XML elements or JSON containers. */
export const MAX_ITEMS = 1_000_000;

/** The deepest nesting in JSON and XML. */
export const MAX_DEPTH = 64;

/** The most notes on a level, and the most of its names that are kept for a message. */
export const MAX_NOTES = 20;

function lowered(name: keyof Limits, limits: Limits, most: number): number {
  const limit = limits[name] ?? most;
  if (typeof limit === 'number' && limit >= 1) return Math.min(limit, most);
  throw new GridquestError('invalid-argument', `${name} must be a number, 1 or more, not ${quote(limit)}.`);
}

export function cellLimit(limits: Limits): number {
  return lowered('maxCells', limits, MAX_CELLS);
}

export function tooLarge(cause: string, mend = 'Use a smaller map.'): GridquestError {
  return new GridquestError('too-large', `${cause} ${mend}`);
}

/** Throws unless a grid of this size is allowed. Call it before allocating. */
export function checkArea(width: number, height: number, limits: Limits, mend?: string): void {
  const most = cellLimit(limits);
  if (width * height <= most && Math.max(width, height) <= MAX_ITEMS) return;
  const limit = width * height > most ? `${most} cells` : `${MAX_ITEMS} a side`;
  throw tooLarge(`The map is ${width} wide and ${height} high, which is past the limit of ${limit}.`, mend);
}

/** Throws unless a file of this size is allowed. */
export function checkBytes(input: string | Uint8Array, limits: Limits): void {
  const most = lowered('maxBytes', limits, MAX_BYTES);
  if (input?.length > most) throw tooLarge(`The file is past the limit of ${most} bytes.`, 'Use a smaller one.');
}
