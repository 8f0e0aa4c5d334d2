import { plainSymbol } from '@gridquest/core/internal';
import type { Advice, Limits } from '../map/types.ts';
import { checkArea, MAX_ITEMS, tooLarge } from '../options/limits.ts';
import type { Line } from './lines.ts';
import { checkWidths, type Table } from './table.ts';

/** The symbols in a text, where an emoji with its modifiers is one. */
export function symbolsOf(text: string): ArrayLike<string> {
  if (!/[\ud800-\udfff]|\ufe0e|\ufe0f/.test(text)) return text;
  if (text.length > 4 * MAX_ITEMS) throw tooLarge(`A row is past the limit of ${MAX_ITEMS} cells.`);
  return plainSymbol(text).match(/.[\u{1f3fb}-\u{1f3ff}]?(?:\u200d.){0,3}/gsu) ?? [];
}

function lengthOf(symbols: ArrayLike<string>, amount: number): number {
  return Array.from({ length: amount }, (_, x) => symbols[x] ?? '').join('').length;
}

/** Rows of one character a cell, all of one length once the space around them is gone. */
export function packedTable(rows: readonly Line[], limits: Limits, advice?: Advice[]): Table {
  const row = (y: number): ArrayLike<string> => symbolsOf(rows[y]!.text.trim());
  const widths = rows.map((_, y) => row(y).length);
  const width = checkWidths(widths, (y) => rows[y]!.number, advice);
  checkArea(width, rows.length, limits);
  return {
    width,
    height: rows.length,
    row,
    place: ({ x, y }) => ({ line: rows[y]!.number, column: rows[y]!.text.search(/\S/) + lengthOf(row(y), x) + 1 }),
  };
}
