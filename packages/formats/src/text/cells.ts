import { GridquestError, WALL } from '@gridquest/core';
import { SQUARE_COSTS } from '@gridquest/core/maze';
import { corners, type Reading } from '../ends.ts';
import { type Legend, type Meaning, withDefaults } from '../legend.ts';
import type { MapFormat, ReadOptions } from '../map.ts';
import { quote } from '../messages.ts';
import { fillGrid, type Table } from './table.ts';

/** The caller's options, with the legend read. */
export interface Settings extends Omit<ReadOptions, 'legend'> {
  readonly legend: Legend;
}

/** The symbols that any text maze or grid of numbers may use, overridden by the user's. */
export function commonSymbols(legend: Legend): Legend {
  const { R, D } = SQUARE_COSTS;
  const walls = { '#': WALL, '█': WALL, '∞': WALL, Inf: WALL, Infinity: WALL };
  return withDefaults(legend, {
    ...walls,
    '.': 1,
    R,
    D,
    S: 'start',
    A: 'start',
    E: 'end',
    G: 'end',
    F: 'end',
    B: 'end',
  });
}

export function unknownSymbol(symbol: string): GridquestError {
  if (symbol.trim() === '') {
    const mend = 'Fill it in, or say what it is, as in --legend blank=1 or --legend blank=wall.';
    return new GridquestError('ambiguous-input', `A cell is empty. ${mend}`);
  }
  return new GridquestError(
    'unknown-symbol',
    `Unknown symbol ${quote(symbol)}. Mend it, or give it a meaning with --legend.`,
  );
}

interface CellRules {
  readonly format: MapFormat;
  readonly symbols: Legend;
  readonly notes: readonly string[];
  /** Reads a cell that is no symbol as a number, where the format has numbers. */
  readonly numberOf?: ((cell: string) => number | undefined) | undefined;
}

/** Reads a table of symbols and numbers. A missing cell is a wall. */
export function readCells(table: Table<string | number | undefined>, rules: CellRules, settings: Settings): Reading {
  const { legend, wall } = settings;
  const { format, symbols, numberOf } = rules;
  const notes = new Set(rules.notes);
  const letters: { start?: string; end?: string } = {};
  const numberLegend = new Map(
    [...legend].map(([symbol, meaning]) => [symbol === '' ? Number.NaN : Number(symbol), meaning]),
  );
  let hasNumbers = false;

  const numberMeaning = (value: number): Meaning => {
    hasNumbers = true;
    const meaning = value === wall ? WALL : numberLegend.get(value);
    if (meaning !== undefined) return meaning;
    if (value > 0 && value < WALL) return value;
    if (value !== 0 || wall === undefined) throw badNumber(value);
    notes.add('Took 0 as floor that costs 1.');
    return 1;
  };
  const meaningOf = (cell: string | number | undefined): Meaning => {
    if (typeof cell !== 'string') return cell === undefined || cell === WALL ? WALL : numberMeaning(cell);
    const symbol = cell === ' ' ? '' : cell;
    const value = symbols.has(symbol) ? undefined : numberOf?.(symbol);
    if (value !== undefined) return numberMeaning(value);
    const meaning = symbols.get(symbol);
    if (meaning === undefined) throw unknownSymbol(symbol);
    if (typeof meaning === 'string' && !legend.has(symbol)) {
      const letter = symbol.toUpperCase();
      letters[meaning] ??= letter;
      if (letters[meaning] !== letter) {
        const cause = `Both ${letters[meaning]} and ${letter} could mark the ${meaning}.`;
        throw new GridquestError('ambiguous-input', `${cause} Say what each means with --legend.`);
      }
    }
    return meaning;
  };
  const { grid, starts, ends } = fillGrid(table, meaningOf, settings);

  // A file whose only symbols are the legend's numbers is still a grid of numbers.
  const isNumeric = hasNumbers || (numberOf && [...numberLegend.keys()].some((key) => !Number.isNaN(key)));
  if (wall !== undefined && !isNumeric) throw wallWithoutNumbers();
  const unusual = Object.entries(letters).filter(([, letter]) => letter !== 'S' && letter !== 'E');
  if (unusual[0]) notes.add(`Took ${unusual.map(([role, letter]) => `${letter} as the ${role}`).join(' and ')}.`);
  return {
    format,
    grid,
    starts,
    ends,
    freeStart: !isNumeric || starts.length > 0,
    freeGoal: !isNumeric || ends.length > 0,
    notes: [...notes],
    defaults: isNumeric ? corners(grid) : undefined,
  };
}

export function wallWithoutNumbers(): GridquestError {
  const mend = 'Leave it out, or use --legend for symbols and --wall-layer for a Tiled map.';
  return new GridquestError('conflicting-options', `--wall is for a grid of numbers, and this map is not one. ${mend}`);
}

function badNumber(value: number): GridquestError {
  if (value === 0) {
    const mend = 'Name the wall with --wall 0 or --wall 1, or give meanings with --legend, as in --legend 0=1,1=wall.';
    return new GridquestError(
      'ambiguous-input',
      `The grid holds a 0, so there is no telling whether 0 or 1 is the wall. ${mend}`,
    );
  }
  const mend = value < 0 ? `If it marks a wall, say --wall ${value}.` : 'Write # for a wall.';
  return new GridquestError('invalid-cost', `A cost must be finite and above 0, not ${value}. ${mend}`);
}
