// Esri's ASCII raster: keywords with their values, then the cells from the top left. Line ends are only spaces.

import { GridquestError, WALL } from '@gridquest/core';
import { openCorners, type Reading } from '../map/ends.ts';
import { markedGrid } from '../map/markers.ts';
import { legendAdvice, type Meaning } from '../options/legend.ts';
import { checkArea } from '../options/limits.ts';
import type { Settings } from '../options/settings.ts';
import { advise, ReadError } from '../read/advice.ts';
import { errorAt, quote } from '../read/messages.ts';
import { numberReader } from '../text/decimal.ts';
import { toNumber } from '../text/number.ts';
import { placed } from '../text/table.ts';
import { Words } from './words.ts';

const KEYWORD = /^(ncols|nrows|[xy]ll(corner|center)|cellsize|dx|dy|nodata(_value)?)$/i;
const DEFAULT_NO_DATA = -9999;
const HEADER_LENGTH = 2000;

// The least 32-bit float is the usual mark for no data, and programs round it to any number of digits.
const HUGE = 1e30;
const HUGE_TOLERANCE = 1e-3;

/** Sides that differ by less than this share differ only by rounding. */
const SQUARE_TOLERANCE = 1e-3;

/** Where the header starts, if the text has one. A title may stand above it. */
export function esriStart(text: string): number | undefined {
  const head = text.slice(0, HEADER_LENGTH);
  const sizes = [/^[ \t]*ncols\s+\d/im, /^[ \t]*nrows\s+\d/im];
  if (!sizes.every((size) => size.test(head))) return undefined;
  return head.search(/^[ \t]*(ncols|nrows|[xy]llc|cellsize|nodata)/im);
}

export function readEsri(text: string, settings: Settings): Reading {
  const words = new Words(text, esriStart(text) ?? 0);
  const notes = new Set<string>();
  if (text.slice(0, esriStart(text) ?? 0).trim()) notes.add('Skipped the text above the header.');
  const header = readHeader(words);
  const [width, height] = [header.get('ncols')!, header.get('nrows')!];
  checkArea(width, height, settings, 'Clip or resample the raster.');
  const [across = 1, down = 1] = ['dx', 'dy'].map((side) => header.get(side) ?? header.get('cellsize'));
  if (Math.abs(across / down - 1) > SQUARE_TOLERANCE && !settings.ignore?.includes('cellsize')) {
    const reason = `The raster's cells are ${across} wide and ${down} high, and every step would count alike. Resample it to squares.`;
    throw new ReadError('ambiguous-input', reason, [advise('To take them as squares', { ignore: ['cellsize'] })]);
  }
  if (across !== 1) notes.add(`Each value is the cost of one step. It is not multiplied by the cell size, ${across}.`);
  // With no comma in the file, every number is plain.
  const decimalOf = text.includes(',') ? numberReader(() => allWords(text), ' ') : numberOf;
  const meaningOf = meaningReader(header.get('nodata') ?? DEFAULT_NO_DATA, decimalOf, settings, notes);

  const size = `the ${height} rows of ${width} that its header states`;
  const marked = markedGrid(width, height, (x, y) => {
    if (!words.current) throw damaged(words, `The raster has ${y * width + x} cells, which is fewer than ${size}.`);
    try {
      const meaning = meaningOf(words.current);
      words.advance();
      return meaning;
    } catch (error) {
      throw placed(error, words.place(), { x, y });
    }
  });
  if (words.current) throw damaged(words, `The raster goes on with ${quote(words.current)}, after ${size}.`);
  return { format: 'esri', ...marked, notes: [...notes], defaults: openCorners(marked.grid) };
}

function damaged(words: Words, cause: string): GridquestError {
  return errorAt('malformed-input', words.place(), `${cause} Export it again, or mend it.`);
}

function* allWords(text: string): Iterable<string> {
  for (const words = new Words(text, esriStart(text) ?? 0); words.current; words.advance()) yield words.current;
}

/** A header has no thousands separators, so a comma there is a decimal mark. Gives `undefined` for what is no number. */
function numberOf(word: string): number | undefined {
  const value = toNumber(word.replace(',', '.'));
  if (!Number.isNaN(value)) return value;
  if (/^[-+]?nan$/i.test(word)) return Number.NaN;
  return /^[-+]?inf(inity)?$/i.test(word) ? (word[0] === '-' ? -Infinity : Infinity) : undefined;
}

function readHeader(words: Words): Map<string, number> {
  const header = new Map<string, number>();
  while (KEYWORD.test(words.current)) {
    const keyword = words.current.toLowerCase().replace('_value', '');
    if (header.has(keyword)) throw damaged(words, `The header gives ${words.current} twice.`);
    words.advance();
    const value = numberOf(words.current);
    const isSize = keyword === 'ncols' || keyword === 'nrows';
    if (value === undefined || (isSize && !(Number.isInteger(value) && value > 0))) {
      const kind = isSize ? 'a whole number above 0' : 'a number';
      throw damaged(words, `The header's ${keyword} must be ${kind}, not ${quote(words.current)}.`);
    }
    header.set(keyword, value);
    words.advance();
  }
  if (header.has('ncols') && header.has('nrows')) return header;
  throw damaged(words, 'An Esri ASCII raster starts with its ncols and nrows.');
}

function meaningReader(
  noData: number,
  decimalOf: (word: string) => number | undefined,
  { legend, wall }: Settings,
  notes: Set<string>,
): (word: string) => Meaning {
  const stray = [...legend.keys()].find((symbol) => numberOf(symbol) === undefined);
  if (stray !== undefined) {
    const mend = `Name a number in the legend. For the cells with no data, that is ${noData}.`;
    throw new GridquestError('invalid-argument', `${quote(stray)} is no value of a raster. ${mend}`);
  }
  const named = new Map([...legend].map(([symbol, meaning]) => [numberOf(symbol), meaning]));
  const isNoData = (value: number): boolean =>
    Math.abs(noData) > HUGE
      ? value === noData || Math.abs(value / noData - 1) < HUGE_TOLERANCE
      : value === noData || (!Number.isInteger(noData) && Math.fround(value) === Math.fround(noData));
  return (word) => {
    const value = decimalOf(word) ?? numberOf(word);
    if (value === undefined) {
      throw new GridquestError('malformed-input', `The raster has ${quote(word)} where a number belongs. Mend it.`);
    }
    const meaning = value === wall ? WALL : named.get(value);
    if (meaning !== undefined) return meaning;
    // A cell may round the mark for no data otherwise than the header does.
    if (isNoData(value)) return named.get(noData) ?? WALL;
    if (Number.isNaN(value)) return WALL;
    if (value > 0) return value;
    if (value === 0 && wall !== undefined) {
      notes.add('Took 0 as floor that costs 1.');
      return 1;
    }
    const code = value === 0 ? 'ambiguous-input' : 'invalid-cost';
    const advice = [advise('If it marks a wall', { wall: value }), legendAdvice(legend, [String(value)], 'If not')];
    throw new ReadError(code, `The raster holds ${value}, and a cost must be above 0.`, advice);
  };
}
