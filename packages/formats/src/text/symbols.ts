import { GridquestError, WALL } from '@gridquest/core';
import type { Reading } from '../ends.ts';
import { type Legend, plainSymbol, withDefaults } from '../legend.ts';
import { errorAt } from '../messages.ts';
import { commonSymbols, readCells, type Settings } from './cells.ts';
import { findSeparator } from './fields.ts';
import { type Body, type Line, sizeOnLine } from './lines.ts';
import { digitOf, readSeparated, withoutSizeLine } from './numbers.ts';
import { packedTable, raggedTable, symbolsOf } from './packed.ts';

const trimmedWidth = ({ text }: Line): number => symbolsOf(text.trim()).length;

/** The rows, less a first line that can only be their size. */
export function rowsBelowSize({ rows }: Body): readonly Line[] {
  return rows.length > 1 && sizeOnLine(rows[0]!) && !/\d/.test(rows[1]!.text) ? rows.slice(1) : rows;
}

function withSpaceAsFloor(legend: Legend): { symbols: Legend; notes: string[] } {
  const symbols = new Map([['', 1], ...commonSymbols(legend)]);
  return { symbols, notes: legend.has('') ? [] : ['Took spaces as floor.'] };
}

/** What the spaces inside a maze's rows are: there may be none, or two readings may fit. */
export function roleOfSpaces(body: Body, legend: Legend): 'none' | 'separator' | 'floor' | 'either' {
  const rows = rowsBelowSize(body).map(({ text }) => text.trim());
  if (!rows.some((row) => /\s/.test(row))) return 'none';
  if (legend.has('')) return 'floor';
  const isOneCell = (token: string): boolean =>
    symbolsOf(token).length === 1 || legend.has(plainSymbol(token)) || /^-?[\d.]*\d$/.test(token);
  const tokenRows = rows.slice(0, 1000).map((row) => row.slice(0, 2000).split(/\s+/));
  const runTogether = tokenRows.filter((tokens) => !tokens.slice(0, 200).every(isOneCell)).length;
  const hasFloor = !legend.has('.') && rows.some((row) => row.includes('.'));
  if (runTogether > 0) return hasFloor ? (runTogether * 2 > tokenRows.length ? 'none' : 'separator') : 'floor';
  if (hasFloor || [...legend.values()].some((meaning) => typeof meaning === 'number' && meaning < WALL))
    return 'separator';
  if (rows.some((row) => /[\d\t]/.test(row))) return 'separator';
  return tokenRows.every((tokens) => tokens.length === tokenRows[0]!.length) ? 'either' : 'floor';
}

/** A maze in other letters: packed, separated, or with spaces as floor. Its rows are all of one length. */
export function readSymbols(whole: Body, settings: Settings): Reading {
  const { legend } = settings;
  const spaces = roleOfSpaces(whole, legend);
  const separator = findSeparator(whole.rows, legend);
  if (!separator && spaces === 'either' && !settings.format) {
    const mend = 'Say which: --format spaces if they are floor, or --format symbols if they separate cells.';
    throw new GridquestError('ambiguous-input', `The spaces in this maze could be floor or separators. ${mend}`);
  }
  if (separator || spaces === 'separator' || spaces === 'either')
    return { ...readSeparated(whole, settings), format: 'symbols' };
  const body = withoutSizeLine(whole, trimmedWidth, rowsBelowSize(whole) !== whole.rows);
  const { symbols, notes } =
    spaces === 'floor' ? withSpaceAsFloor(legend) : { symbols: commonSymbols(legend), notes: [] };
  const hint = spaces === 'floor' ? ', or use --format spaces if rows may start with floor and stop short' : '';
  const table = packedTable(body.rows, settings, hint);
  if (spaces === 'floor') checkIndents(body.rows);
  return readCells(
    table,
    { format: 'symbols', symbols, numberOf: digitOf, notes: [...body.notes, ...notes] },
    settings,
  );
}

// Rows of one length that start in different columns do not line up as they are drawn.
function checkIndents(rows: readonly Line[]): void {
  const indent = rows[0]!.text.search(/\S/);
  const shifted = rows.find(({ text }) => text.search(/\S/) !== indent);
  if (!shifted) return;
  const mend = 'Line the rows up, or use --format spaces if leading spaces are floor.';
  throw errorAt(
    'ambiguous-input',
    { line: shifted.number, column: 1 },
    `This row is not indented like the first. ${mend}`,
  );
}

/** The maze's lines, and any that adjoin them and hold exactly a row's worth of spaces. */
function withOpenEdges({ lines, all }: Body): readonly Line[] {
  const openRow = ' '.repeat(raggedTable(lines).width);
  const adjoins = (at: number, step: number): boolean =>
    all[at + step]?.text === openRow && all[at + step]!.number === all[at]!.number + step;
  let [first, last] = [all.indexOf(lines[0]!), all.indexOf(lines.at(-1)!)];
  while (adjoins(first, -1)) first--;
  while (adjoins(last, 1)) last++;
  return all.slice(first, last + 1);
}

/** A maze whose every space is floor, leading ones too, and whose short rows end in wall. */
export function readSpaces(whole: Body, settings: Settings): Reading {
  const body = withoutSizeLine(whole, ({ text }) => text.length, rowsBelowSize(whole) !== whole.rows);
  const lines = withOpenEdges(body);
  const gapAbove = (line: Line, y: number): number => (y === 0 ? 0 : line.number - lines[y - 1]!.number);
  const stray = lines.find((line, y) => y > 0 && gapAbove(line, y) > 1);
  // A file with an empty line after every row is only double-spaced.
  if (stray && lines.some((line, y) => gapAbove(line, y) === 1)) {
    throw errorAt(
      'ambiguous-input',
      { line: stray.number - 1 },
      'This empty line could be a row of wall. Fill it in or remove it.',
    );
  }
  const { symbols, notes } = withSpaceAsFloor(settings.legend);
  const table = raggedTable(lines);
  if (lines.some((_, y) => table.row(y).length < table.width)) notes.push('Took short rows to end in wall.');
  if (lines.every(({ text }) => text.endsWith(' '))) notes.push('Every row ends in a space, which is floor too.');
  return readCells(table, { format: 'spaces', symbols, notes: [...body.notes, ...notes] }, settings);
}

/** A Pac-Man layout. The route runs to the cheapest food. */
export function readPacman(body: Body, settings: Settings): Reading {
  const floor = { '': 1, o: 1, G: 1, 1: 1, 2: 1, 3: 1, 4: 1 };
  const symbols = withDefaults(settings.legend, { ...floor, '%': WALL, P: 'start', '.': 'end' });
  // Food is floor once the legend names another end.
  const withFood = new Map([['.', 1], ...symbols]);
  const notes = [
    ...body.notes,
    'Read a Pac-Man layout: % is wall, P the start and any food (.) an end. Ghosts are floor.',
  ];
  const table = packedTable(body.rows, settings);
  return readCells(table, { format: 'pacman', symbols: withFood, notes }, { ...settings, legend: withFood });
}
