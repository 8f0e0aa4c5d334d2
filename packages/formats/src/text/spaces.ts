// What the spaces of a text map are: floor, or only what stands between its cells.
import { WALL } from '@gridquest/core';
import { plainSymbol } from '@gridquest/core/internal';
import type { Legend } from '../options/legend.ts';
import { type Body, rowsBelowSize } from './body.ts';
import { symbolsOf } from './packed.ts';

/** How much of a large map is looked at. */
const SAMPLE = { rows: 1000, characters: 2000, cells: 200 };

/** There may be no spaces among the cells, or two readings may fit. */
export function roleOfSpaces(body: Body, legend: Legend): 'none' | 'separator' | 'floor' | 'either' {
  const rows = rowsBelowSize(body).map(({ text }) => unquoted(text.trim(), legend));
  if (!rows.some((row) => /\s/.test(row))) return hasRowOfSpaces(body, legend) ? 'floor' : 'none';
  if (legend.has('')) return 'floor';
  const isOneCell = (token: string): boolean =>
    symbolsOf(token).length === 1 || legend.has(plainSymbol(token)) || (/^-?[\d.]*$/.test(token) && /\d$/.test(token));
  const gap = legend.has(',') ? /\s+/ : /,?\s+/;
  const tokenRows = rows.slice(0, SAMPLE.rows).map((row) => row.slice(0, SAMPLE.characters).split(gap));
  const runTogether = tokenRows.filter((tokens) => !tokens.slice(0, SAMPLE.cells).every(isOneCell)).length;
  const hasDots = hasDottedFloor(body, legend);
  if (runTogether > 0) return hasDots ? (runTogether * 2 > tokenRows.length ? 'none' : 'separator') : 'floor';
  if (hasDots || namesFloor(legend) || rows.some((row) => /[\d\t]/.test(row))) return 'separator';
  return tokenRows.every((tokens) => tokens.length === tokenRows[0]!.length) ? 'either' : 'floor';
}

/** A row without the quotes, brackets or comment sign that it has in source code. */
function unquoted(row: string, legend: Legend): string {
  const isWrapping = (at: number): boolean => /["'“”‘’[\]{}(),/]/.test(row[at] ?? '') && !legend.has(row[at]!);
  let [start, end] = [0, row.length];
  while (isWrapping(start)) start++;
  while (end > start && isWrapping(end - 1)) end--;
  // Spaces inside quotes were put there on purpose.
  return /["']/.test(row[start - 1] ?? '') ? row.slice(start, end) : row.slice(start, end).trim();
}

function hasDottedFloor(body: Body, legend: Legend): boolean {
  return !legend.has('.') && rowsBelowSize(body).some(({ text }) => text.includes('.'));
}

function namesFloor(legend: Legend): boolean {
  return [...legend.values()].some((meaning) => typeof meaning === 'number' && meaning < WALL);
}

/** Whether the legend says that spaces are cells, or the map has nothing else for its floor. */
function mayBeFloor(body: Body, legend: Legend): boolean {
  if (legend.has('')) return true;
  const hasCosts = rowsBelowSize(body).some(
    ({ text }) => /[,;\t|]/.test(text) || (legend.size === 0 && /\d/.test(text)),
  );
  return !hasCosts && !hasDottedFloor(body, legend) && !namesFloor(legend);
}

/** Whether a line of spaces, as long as the rows, stands among them or next to them on a map that has no other floor. */
export function hasRowOfSpaces(body: Body, legend: Legend): boolean {
  const rows = rowsBelowSize(body);
  const [first, last] = [rows[0], rows.at(-1)];
  if (!(first && last)) return false;
  const lengths = [first.text, first.text.trimEnd()].map((text) => symbolsOf(text).length);
  const isRow = body.all.some(
    ({ text, number }) =>
      number >= first.number - 1 && number <= last.number + 1 && lengths.includes(text.length) && !/[^ ]/.test(text),
  );
  return isRow && mayBeFloor(body, legend);
}

/** Whether the rows are a rectangle only with the spaces at their ends, so that those are floor too. */
export function hasOpenMargins(body: Body, legend: Legend): boolean {
  const rows = rowsBelowSize(body).map(({ text }) => text);
  const width = symbolsOf(rows[0]!).length;
  return (
    rows.some((row) => row.startsWith(' ') || row.endsWith(' ')) &&
    rows.some((row) => !row.startsWith(' ')) &&
    rows.some((row) => !row.endsWith(' ')) &&
    rows.every((row) => symbolsOf(row).length === width) &&
    mayBeFloor(body, legend) &&
    ['none', 'floor'].includes(roleOfSpaces(body, legend))
  );
}

/** Whether the legend gives the floor its own symbols and the rows line up, so that spaces around them are margins. */
export function isBlockOfTerrain(body: Body, legend: Legend): boolean {
  const shapes = rowsBelowSize(body).map(({ text }) => `${text.search(/\S/)} ${symbolsOf(text.trim()).length}`);
  return namesFloor(legend) && !legend.has('') && shapes.every((shape) => shape === shapes[0]);
}
