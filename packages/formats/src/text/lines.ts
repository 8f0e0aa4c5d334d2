import { GridquestError } from '@gridquest/core';
import { counted, forEachLine } from '@gridquest/core/internal';
import { MAX_ITEMS, tooLarge } from '../options/limits.ts';
import { advise, ReadError } from '../read/advice.ts';
import { quote } from '../read/messages.ts';

export interface Line {
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
}

// Room for titles and headers around the most rows.
const MAX_LINES = MAX_ITEMS + 1000;

/** Room for the most cells, each a number written out in full. */
const LONGEST_LINE = 32 * MAX_ITEMS;

const PIECE = 100_000;

/** Changes a line character by character. A replacement holds all of its matches at once, so a long line goes in pieces. */
function inPieces(line: string, change: (piece: string) => string): string {
  let changed = '';
  for (let at = 0; at < line.length; at += PIECE) changed += change(line.slice(at, at + PIECE));
  return changed;
}

function withPlainSpaces(line: string): string {
  if (!/[\u00a0\u2007\u202f\u200b\u2060\ufeff]/.test(line)) return line;
  return inPieces(line, (piece) => piece.replace(/[\u00a0\u2007\u202f]/g, ' ').replace(/[\u200b\u2060\ufeff]/g, ''));
}

/** The lines that have any characters. No-break spaces become spaces, and invisible marks go. */
export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  forEachLine(text, (line, number) => {
    if (lines.length === MAX_LINES) {
      throw tooLarge(`The file is past the limit of ${MAX_ITEMS} rows.`, 'Use a smaller one.');
    }
    if (line.length > LONGEST_LINE) throw tooLarge(`Line ${number} is past the limit of ${LONGEST_LINE} characters.`);
    lines.push({ text: withPlainSpaces(line), number });
  });
  return lines;
}

/** A text with its first lines emptied, so that the rest keep their numbers. */
export function withoutFirstLines(text: string, amount: number): string {
  const lineEnd = /\r{0,2}\n|[\r\v\f\x85\u2028\u2029]/g;
  let skipped = 0;
  while (skipped < amount && lineEnd.test(text)) skipped++;
  const rest = skipped < amount ? '' : text.slice(lineEnd.lastIndex);
  if (/\S/.test(rest)) return '\n'.repeat(amount) + rest;
  throw new GridquestError('empty-input', `Nothing is left of the file after ${counted(amount, 'line')}. Skip fewer.`);
}

/** For a line of numbers that reads as well as a header as it does as the map's first row. */
export function rowOrHeader({ number: line }: Line, header: string): GridquestError {
  const advice = [advise('If it is a row', { skipLines: line - 1 }), advise('If it is not', { skipLines: line })];
  return new ReadError('ambiguous-input', `Line ${line} could be a row of the map, or ${header}.`, advice, { line });
}

export function emptyFile(): GridquestError {
  return new GridquestError('empty-input', 'The file is empty. Write one row of the map a line.');
}

/** A line of spaces, or an empty row of a spreadsheet. */
export function isBlank({ text }: Line): boolean {
  return !/[^\s,;"]/.test(text);
}

/** A line that opens or closes a Markdown code block. */
export function isFence({ text }: Line): boolean {
  return /^\s*(`{3,}|~{3,})\s*[\w-]*\s*$/.test(text.slice(0, 100));
}

export function skippedNote([first, ...others]: readonly Line[], whole = 'the map'): string[] {
  if (!first) return [];
  const more = others.length > 0 ? ` and ${counted(others.length, 'line')} after it` : '';
  return [`Skipped line ${first.number} (${quote(first.text.trim())})${more} as not part of ${whole}.`];
}
