import Papa from 'papaparse/papaparse.min.js';
import type { Legend } from '../options/legend.ts';
import { MAX_ITEMS, tooLarge } from '../options/limits.ts';
import { errorAt } from '../read/messages.ts';
import type { Line } from './lines.ts';

/** What stands between a row's cells. A space stands for any run of white space. */
export type Separator = '\t' | ';' | '|' | ',' | ' ';

/** The separator of most rows, if they have one other than spaces. A symbol of the legend is none. */
export function findSeparator(rows: readonly Line[], legend: Legend): Separator | undefined {
  const sample = rows.slice(0, 50).map(({ text }) =>
    text
      .slice(0, 2000)
      .replace(/"[^"]*"/g, '0')
      .replace(/^\s+(?=\S+\s*[,;|]\s|[^\t]*$)/, ''),
  );
  const isCommon = (pattern: RegExp): boolean => sample.filter((text) => pattern.test(text)).length * 2 > sample.length;
  if (!legend.has(';') && isCommon(/;/)) return ';';
  if (isCommon(/[^\s,]\s*\t\s*\S/) && !isCommon(/,\t/)) return '\t';
  if (!legend.has('|') && isCommon(/\|/)) return '|';
  // In "1,5 2,5" the commas are decimal.
  return !legend.has(',') && isCommon(/,/) && !isCommon(/^[^,]*\d +\d|\d,\d+ +\d+(,\d|\s*$)/) ? ',' : undefined;
}

/** A line's fields, unquoted and trimmed, without the empty ones at its end. */
export function splitFields(line: Line, separator: Separator): string[] {
  const { text } = line;
  const most = MAX_ITEMS + 2;
  let fields = separator === ' ' ? text.trim().split(/\s+/, most) : text.split(separator, most);
  if (fields.length === most) throw tooLarge(`Line ${line.number} is past the limit of ${MAX_ITEMS} cells.`);
  if (text.includes('"')) {
    checkQuotes(line);
    const tidy = fields.map((field) => (field.trimStart()[0] === '"' ? field.trimStart() : field)).join(separator);
    const { data, errors } = Papa.parse(tidy.trimEnd(), { delimiter: separator, newline: '\n' });
    if (errors.length > 0) {
      throw errorAt('malformed-input', { line: line.number }, 'A quoted cell is not closed properly. Mend its quotes.');
    }
    fields = data[0] ?? [];
  }
  for (let index = 0; index < fields.length; index++) fields[index] = fields[index]!.trim();
  while (fields.at(-1) === '') fields.pop();
  return fields;
}

/** Two quotes for each cell, and as many again inside them. */
const MOST_QUOTES = 4 * MAX_ITEMS;

function checkQuotes({ text, number }: Line): void {
  if (text.length > MOST_QUOTES && text.split('"', MOST_QUOTES + 2).length > MOST_QUOTES + 1) {
    throw tooLarge(`Line ${number} is past the limit of ${MOST_QUOTES} quotation marks.`);
  }
}

/** The column, counted from 1, at which a line's field starts. */
export function columnOf({ text }: Line, separator: Separator, field: number): number {
  let at = separator === ' ' ? text.search(/\S/) : 0;
  for (let passed = 0, quoted = false; passed < field && at < text.length; at++) {
    if (text[at] === '"') quoted = !quoted;
    const ends = separator === ' ' ? /^\s\S/.test(text.slice(at, at + 2)) : text[at] === separator;
    if (ends && !quoted) passed++;
  }
  while (text[at] === ' ') at++;
  return at + 1;
}

/** The most lines that one quoted cell may span, and the most characters in each. */
const MOST_QUOTED_LINES = 200;
const LONGEST_QUOTED_LINE = 100_000;

function hasOddQuotes({ text }: Line): boolean {
  return text.length < LONGEST_QUOTED_LINE && text.includes('"') && text.split('"').length % 2 === 0;
}

/** Whether a line's last cell opens with a quote that is not closed. Inside a cell, "" is a quote. */
function opensQuote(line: Line): boolean {
  if (!hasOddQuotes(line)) return false;
  const text = line.text.replaceAll('""', '');
  return /^$|[,;\t|]$/.test(text.slice(0, text.lastIndexOf('"')).replace(/ $/, ''));
}

function closesQuote({ text }: Line): boolean {
  const single = text.replaceAll('""', '');
  return /^ *($|[,;\t|])/.test(single.slice(single.indexOf('"') + 1));
}

/** Joins the lines of a quoted cell that holds line breaks, as a spreadsheet's title, heading or remark may. */
export function joinQuotedLines(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  for (let at = 0; at < lines.length; at++) {
    let line = lines[at]!;
    // The line that closes one such cell may open the next.
    for (let span = quotedSpan(line, lines, at); span > 0; span = quotedSpan(line, lines, at)) {
      const parts = [line, ...lines.slice(at + 1, at + span + 1)];
      line = { number: line.number, text: parts.map(({ text }) => text).join(' ') };
      at += span;
    }
    joined.push(line);
  }
  return joined;
}

/** How many lines after the one at `at` belong to a quoted cell that `line` leaves open. */
function quotedSpan(line: Line, lines: readonly Line[], at: number): number {
  if (!opensQuote(line)) return 0;
  const following = lines.slice(at + 1, at + MOST_QUOTED_LINES);
  const span = following.findIndex(({ text }) => text.replaceAll('""', '').includes('"')) + 1;
  return span > 0 && closesQuote(following[span - 1]!) ? span : 0;
}
