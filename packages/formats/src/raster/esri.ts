// Esri's ASCII raster: keywords with their values, then the cells from the top left. Line ends are only spaces.
import { Grid, GridquestError, WALL } from '@gridquest/core';
import type { Reading } from '../map/ends.ts';
import { Markers, openCorners } from '../map/markers.ts';
import type { Limits } from '../map/types.ts';
import type { Legend, Meaning } from '../options/legend.ts';
import { checkArea } from '../options/limits.ts';
import { errorAt, quote } from '../read/messages.ts';
import { toNumber } from '../text/number.ts';
import { Words } from './words.ts';

export interface RasterSettings extends Limits {
  readonly legend: Legend;
  readonly wall?: number | undefined;
}

const KEYWORD = /^(ncols|nrows|[xy]ll(corner|center)|cellsize|dx|dy|nodata(_value)?)$/i;
const DEFAULT_NO_DATA = -9999;
const HEADER_LENGTH = 2000;

// The least 32-bit float is the usual mark for no data, and programs round it to any number of digits.
const HUGE = 1e30;
const HUGE_TOLERANCE = 1e-3;

/** Where the header starts, if the text has one. A title may stand above it. */
export function esriStart(text: string): number | undefined {
  const head = text.slice(0, HEADER_LENGTH);
  const sizes = [/^[ \t]*ncols\s+\d/im, /^[ \t]*nrows\s+\d/im];
  if (!sizes.every((size) => size.test(head))) return undefined;
  return head.search(/^[ \t]*(ncols|nrows|[xy]llc|cellsize|nodata)/im);
}

export function readEsri(text: string, settings: RasterSettings): Reading {
  const words = new Words(text, esriStart(text) ?? 0);
  const notes = new Set<string>();
  if (text.slice(0, esriStart(text) ?? 0).trim()) notes.add('Skipped the text above the header.');
  const header = readHeader(words);
  const [width, height] = [header.get('ncols')!, header.get('nrows')!];
  checkArea(width, height, settings, 'Clip or resample the raster.');
  const meaningOf = meaningReader(words, header.get('nodata') ?? DEFAULT_NO_DATA, settings, notes);

  const size = `the ${height} rows of ${width} that its header states`;
  const markers = new Markers();
  const grid = Grid.from(width, height, (x, y) => {
    if (!words.current) throw damaged(words, `The raster has ${y * width + x} cells, which is fewer than ${size}.`);
    const meaning = meaningOf(words.current);
    words.advance();
    if (typeof meaning === 'number') return meaning;
    markers.add(meaning, { x, y });
    return 1;
  });
  if (words.current) throw damaged(words, `The raster goes on with ${quote(words.current)}, after ${size}.`);

  const [across = 1, down = 1] = ['dx', 'dy'].map((side) => header.get(side) ?? header.get('cellsize'));
  if (across !== down) notes.add(`Took the cells as squares, though they are ${across} wide and ${down} high.`);
  else if (across !== 1)
    notes.add(`Each value is the cost of one step. It is not multiplied by the cell size, ${across}.`);
  const { start: starts, end: ends } = markers;
  const [freeStart, freeGoal] = [starts.length > 0, ends.length > 0];
  return { format: 'esri', grid, starts, ends, freeStart, freeGoal, notes: [...notes], defaults: openCorners(grid) };
}

function damaged(words: Words, cause: string): GridquestError {
  return errorAt('malformed-input', words.place(), `${cause} Export it again, or mend it.`);
}

/** Spaces part the values, so a comma can only be a decimal mark. Gives `undefined` for what is no number. */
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
  words: Words,
  noData: number,
  { legend, wall }: RasterSettings,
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
    const value = numberOf(word);
    if (value === undefined) throw damaged(words, `The raster has ${quote(word)} where a number belongs.`);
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
    const mend = `If it marks a wall, use --wall ${value}. Otherwise give it a cost, as in --legend="${value}=1".`;
    const code = value === 0 ? 'ambiguous-input' : 'invalid-cost';
    throw errorAt(code, words.place(), `The raster holds ${value}, and a cost must be above 0. ${mend}`);
  };
}
