// Whether a map may be written over the file that it came from. Only a change of layout loses nothing.
import { isDeepStrictEqual } from 'node:util';
import type { WriteFormat } from '@gridquest/formats';

/** Whether the new text says all that the old one did: no title, comment, label, key, symbol or marker is gone. */
export function keepsAll(old: string, written: string, format: WriteFormat): boolean {
  if (format !== 'json') return isDeepStrictEqual(cellsOf(old, format), cellsOf(written, format));
  const [before, after] = [fieldsOf(old), fieldsOf(written)];
  const isKept = ([key, value]: [string, unknown]): boolean =>
    key === 'version' || isDeepStrictEqual(value, after![key]);
  return before !== undefined && Object.entries(before).every(isKept);
}

function cellsOf(text: string, format: 'maze' | 'csv'): (string | number)[] {
  const cells = text.toUpperCase().match(format === 'maze' ? /[^\s,;"|]/g : /[^\s,;"|]+/g) ?? [];
  return cells.map((cell) => Number(cell) || cell);
}

/** Gives `undefined` for JSON with anything round it, such as a comment. */
function fieldsOf(text: string): Record<string, unknown> | undefined {
  try {
    const json = JSON.parse(text, (_, value) => value ?? '#');
    return Array.isArray(json) ? { rows: json } : json;
  } catch {
    return undefined;
  }
}
