import { GridquestError } from '@gridquest/core';
import type { Legend } from '../legend.ts';
import { MAX_ITEMS, tooLarge } from '../limits.ts';
import { count, quote } from '../messages.ts';

export interface Line {
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
}

// Room for titles and headers around the most rows.
const MAX_LINES = MAX_ITEMS + 1000;

/** The lines that have any characters. No-break spaces become spaces, and invisible marks go. */
export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  const lineEnd = /\r{0,2}\n|[\r\f\x85\u2028\u2029]|$/g;
  for (let at = 0, number = 1; at < text.length; at = lineEnd.lastIndex, number++) {
    const line = text.slice(at, lineEnd.exec(text)!.index);
    if (line === '') continue;
    if (lines.length === MAX_LINES)
      throw tooLarge(`The file is past the limit of ${MAX_ITEMS} rows.`, 'Use a smaller one.');
    lines.push({ text: line.replace(/[\u00a0\u2007\u202f]/g, ' ').replace(/[\u200b\u2060\ufeff]/g, ''), number });
  }
  return lines;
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

const LETTER_RUNS = /[A-Za-z\u00c0-\u1fff\u3040-\ud7af]{2,}/g;

function isWord(token: string, symbols: Legend): boolean {
  if (symbols.has(token) || /#.*[#.]|\..*#/.test(token)) return false;
  return (token.match(LETTER_RUNS) ?? []).some((run) => {
    if (symbols.has(run) || [...run].every((letter) => symbols.has(letter))) return false;
    const foreign = new Set([...run].filter((letter) => !symbols.has(letter) && !/[serdgfab]/i.test(letter)));
    return (
      foreign.size > 1 ||
      /^[A-Z][a-z]{2,}$/.test(run) ||
      (foreign.size > 0 && /[a-z]/.test(run) && new Set(run).size > 2)
    );
  });
}

/** Whether a line is a title, a comment, a rule or a header of words, and so no row of the map. */
function isProse({ text }: Line, symbols: Legend): boolean {
  const start = text.slice(0, 500).trim();
  if (/^"?sep=/.test(start)) return true;
  if (/^(```|={3}|-{3}[-\s]*$)/.test(start)) return !symbols.has(start[0]!);
  const tokens = start.match(/[^\s,;"|]+/g) ?? [];
  const words = tokens.filter((token) => isWord(token, symbols)).length;
  if (words === 0) return false;
  const isTitle = tokens.length < 10 && /^[^\d,;\t|]*[A-Za-z]{3}[^,;\t|]*[\s,;]*$/.test(start);
  return isTitle || words * 2 >= tokens.length || /^(#+ |\/\/|%+ )[A-Za-z ]{3}|^[^,;\t]*[A-Za-z]{3}:/.test(start);
}

/** Whether prose beside a table has as many cells as its rows. Above it, cells that are all words are a header. */
function isMistypedRow(line: Line | undefined, row: Line, isAbove: boolean, symbols: Legend): boolean {
  if (!line) return false;
  const packed = line.text.trim();
  if (packed.length === row.text.trim().length && /^[^\s,;]{3,2000}$/.test(packed)) {
    if ([...packed].filter((symbol) => symbols.has(symbol) && row.text.includes(symbol)).length * 2 > packed.length)
      return true;
  }
  const cell = /;|\S\t/.test(row.text)
    ? /[^;\t"]+/g
    : row.text.includes(',')
      ? /[^,"]+/g
      : /\d/.test(row.text) && /\S+/g;
  if (!cell) return false;
  const cellsOf = ({ text }: Line): string[] => text.slice(0, 100_000).match(cell) ?? [];
  const [cells, usual] = [cellsOf(line), cellsOf(row)];
  const hasValue = cells.some((text) => /^ *([\d.,]+|[#SE]) *$/.test(text));
  return usual.length > 1 && cells.length === usual.length && (hasValue || (!isAbove && /[,;\t]/.test(row.text)));
}

/** The lines of a file that hold its map. */
export interface Body {
  /** From the first row to the last. Blank lines between them are kept. */
  readonly lines: readonly Line[];
  /** The lines that are not blank. */
  readonly rows: readonly Line[];
  /** The whole file's lines. */
  readonly all: readonly Line[];
  /** What stands above the rows. */
  readonly above: readonly Line[];
  readonly notes: readonly string[];
}

/** Sets aside the prose above and below a map. If every line looks like prose, none is. */
export function findBody(all: readonly Line[], symbols: Legend): Body {
  const filled = all.filter((line) => !isBlank(line));
  const isRow = (line: Line): boolean => !isProse(line, symbols);
  let [top, bottom] = [filled.findIndex(isRow), filled.findLastIndex(isRow)];
  if (top < 0) [top, bottom] = [0, filled.length - 1];
  while (isMistypedRow(filled[top - 1], filled[top]!, true, symbols)) top--;
  while (isMistypedRow(filled[bottom + 1], filled[bottom]!, false, symbols)) bottom++;
  const rows = filled.slice(top, bottom + 1);
  const above = filled.slice(0, top);
  return {
    lines: all.slice(all.indexOf(rows[0]!), all.indexOf(rows.at(-1)!) + 1),
    rows,
    all,
    above,
    notes: [above, filled.slice(bottom + 1)].flatMap((skipped) => skippedNote(skipped)),
  };
}

export function skippedNote([first, ...others]: readonly Line[], whole = 'the map'): string[] {
  if (!first) return [];
  const more = others.length > 0 ? ` and ${count(others.length, 'line')} after it` : '';
  return [`Skipped line ${first.number} (${quote(first.text.trim())})${more} as not part of ${whole}.`];
}

/** The numbers on a line such as "8", "4 6" or "4x6". */
export function sizeOnLine({ text }: Line): number[] | undefined {
  return /^ *\d{1,7}([ x×]+\d{1,7})? *$/.test(text) ? text.match(/\d+/g)!.map(Number) : undefined;
}
