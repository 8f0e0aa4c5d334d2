import { GridquestError, WALL } from '@gridquest/core';
import { notUtf8 } from '@gridquest/core/internal';
import { openCorners, type Reading } from '../map/ends.ts';
import type { Advice, MapFormat } from '../map/types.ts';
import { type Legend, legendAdvice, type Meaning } from '../options/legend.ts';
import { type Settings, wallWithoutNumbers } from '../options/settings.ts';
import { advise, ReadError } from '../read/advice.ts';
import { quote } from '../read/messages.ts';
import { assumedMarkers, checkAssumedLetters, rivalMarkers } from './letters.ts';
import { fillGrid, type Table } from './table.ts';

interface CellRules {
  readonly format: MapFormat;
  readonly symbols: Legend;
  readonly notes: readonly string[];
  /** Reads a cell that is no symbol as a number, where the format has numbers. */
  readonly numberOf?: ((cell: string) => number | undefined) | undefined;
}

/** A missing cell is a wall. */
type Cell = string | number | undefined;

/** More than this is no alphabet that anybody would spell out. */
const MOST_LISTED = 40;

/** Reads a table of symbols and numbers. */
export function readCells(table: Table<Cell>, rules: CellRules, settings: Settings): Reading {
  const { legend, wall } = settings;
  const { format, symbols, numberOf } = rules;
  const numberLegend = new Map(
    [...legend].map(([symbol, meaning]) => [symbol === '' ? Number.NaN : Number(symbol), meaning]),
  );
  const used = new Map<string, Meaning>();
  let hasNumbers = false;
  let hasZero = false;

  const numberMeaning = (value: number): Meaning | undefined => {
    hasNumbers = true;
    const meaning = value === wall ? WALL : numberLegend.get(value);
    if (meaning !== undefined) return meaning;
    if (value > 0 && value < WALL) return value;
    hasZero ||= value === 0;
    return value === 0 && wall !== undefined ? 1 : undefined;
  };
  const lookUp = (cell: Cell): Meaning | undefined => {
    if (typeof cell !== 'string') return cell === undefined || cell === WALL ? WALL : numberMeaning(cell);
    const symbol = cell === ' ' ? '' : cell;
    const meaning = symbols.get(symbol);
    if (meaning !== undefined) {
      used.set(symbol, meaning);
      return meaning;
    }
    const value = numberOf?.(symbol);
    return value === undefined ? undefined : numberMeaning(value);
  };
  const rivals = (): string[] => rivalMarkers([...used.keys()], symbols, legend);
  const meaningOf = (cell: Cell): Meaning => {
    const known = used.get(cell as string);
    if (known !== undefined) return known;
    const meaning = lookUp(cell);
    const [letter, ...others] = typeof meaning === 'string' && typeof cell === 'string' ? rivals() : [];
    if (meaning !== undefined && letter === undefined) return meaning;
    const unknown = cellsWithout(lookUp, table);
    const mend = legendAdvice(legend, [...unknown, ...rivals()]);
    if (meaning === undefined) {
      const value = typeof cell === 'string' ? numberOf?.(cell) : cell;
      throw value === undefined ? unknownSymbols(unknown, mend) : badNumber(value, unknown, mend);
    }
    const cause = `Both ${letter!.toUpperCase()} and ${others.at(-1)!.toUpperCase()} could mark the ${meaning}.`;
    throw new ReadError('ambiguous-input', cause, [mend]);
  };
  const { grid, starts, ends } = fillGrid(table, meaningOf, settings);

  // A file whose only symbols are the legend's numbers is still a grid of numbers.
  const isNumeric = hasNumbers || (numberOf && [...numberLegend.keys()].some((key) => !Number.isNaN(key)));
  if (wall !== undefined && !isNumeric) throw wallWithoutNumbers();
  checkAssumedLetters(used, ends.length, legend);
  const zero = hasZero ? ['Took 0 as floor that costs 1.'] : [];
  return {
    format,
    grid,
    starts,
    ends,
    freeStart: !isNumeric || starts.length > 0,
    freeGoal: !isNumeric || ends.length > 0,
    notes: [...rules.notes, ...zero, ...assumedMarkers([...used.keys()], symbols, legend)],
    defaults: isNumeric ? openCorners(grid) : undefined,
  };
}

/** The different cells of a table that have no meaning, from the first. */
function cellsWithout(meaningOf: (cell: Cell) => Meaning | undefined, table: Table<Cell>): string[] {
  const unknown = new Set<string>();
  try {
    for (let y = 0; y < table.height && unknown.size < MOST_LISTED; y++) {
      const row = table.row(y);
      for (let x = 0; x < row.length && unknown.size < MOST_LISTED; x++) {
        if (meaningOf(row[x]) === undefined) unknown.add(String(row[x]));
      }
    }
  } catch (error) {
    // A later fault of another kind can wait until the first is mended.
    if (!(error instanceof GridquestError)) throw error;
  }
  return [...unknown];
}

function alsoUnknown(others: readonly string[]): string {
  return others.length > 0 ? ` Also unknown: ${others.map(quote).join(', ')}.` : '';
}

/** The error at the first of these symbols. */
function unknownSymbols([first = '', ...others]: readonly string[], mend: Advice): GridquestError {
  if (first.includes('\ufffd')) return notUtf8();
  if (first.trim() === '') return new ReadError('ambiguous-input', `A cell is empty.${alsoUnknown(others)}`, [mend]);
  return new ReadError('unknown-symbol', `Unknown symbol ${quote(first)}.${alsoUnknown(others)}`, [mend]);
}

/** For a number that can be no cost. */
function badNumber(value: number, [, ...others]: readonly string[], mend: Advice): GridquestError {
  if (value === 0) {
    const reason = `The grid holds a 0, so there is no telling whether 0 or 1 is the wall.${alsoUnknown(others)}`;
    const walls = [0, 1].map((wall) => advise(`If ${wall} is`, { wall }));
    return new ReadError('ambiguous-input', reason, [...walls, mend]);
  }
  const reason = `A cost must be finite and above 0, not ${value}.${alsoUnknown(others)}`;
  if (!Number.isFinite(value)) return new GridquestError('invalid-cost', `${reason} Write # for a wall.`);
  return new ReadError('invalid-cost', reason, [advise('If it marks a wall', { wall: value }), mend]);
}
