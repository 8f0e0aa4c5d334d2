// Maps of symbols. Core reads each as it reads a maze, in the alphabet that the format and the legend give.
import { GridquestError, WALL } from '@gridquest/core';
import { type Alphabet, readBoard, SQUARE_NAMES, type TextBoard, type TextLine } from '@gridquest/core/maze';
import type { Reading } from '../ends.ts';
import { type Legend, legendToComplete, withDefaults } from '../legend.ts';
import type { MapFormat } from '../map.ts';
import type { Settings } from '../settings.ts';
import type { Body } from './body.ts';
import { readCells } from './cells.ts';
import { findSeparator } from './fields.ts';
import { commonSymbols, isForeign, isNamed, rivalMarkers } from './letters.ts';
import { skippedNote } from './lines.ts';
import { digitOf, readSeparated } from './numbers.ts';
import { symbolsOf } from './packed.ts';
import { roleOfSpaces } from './spaces.ts';

/** A whole text, and the first look that was taken at it. */
export interface Source {
  readonly text: string;
  readonly body: Body;
}

/** A reading, and the numbers of the lines around its board that were skipped. */
export interface BoardReading extends Reading {
  readonly skipped?: readonly number[];
}

interface BoardRules {
  readonly format: MapFormat;
  readonly symbols: Legend;
  readonly space: Alphabet['space'];
  /** Whether a digit that is no symbol is a cost. */
  readonly hasDigits?: boolean;
}

/** Core's squares start here, above the space. */
const FIRST_SQUARE = 33;

/** A maze in any letters: packed, separated, or with spaces as floor. Its rows are all of one length. */
export function readSymbols(source: Source, settings: Settings): BoardReading {
  const { body } = source;
  const { legend } = settings;
  const spaces = roleOfSpaces(body, legend);
  const separator = findSeparator(body.rows, legend);
  // Single spaces separate cells in a maze with an S, whichever letter its end has.
  const has = (pattern: RegExp): boolean => body.rows.some(({ text }) => pattern.test(text));
  const isLikeOurs = !isForeign(legend) && has(/S/i) && !has(/\S {2,}\S/);
  if (!separator && spaces === 'either' && !settings.format && !isLikeOurs) {
    const mend = 'Say which: --format spaces if they are floor, or --format symbols if they separate cells.';
    throw new GridquestError('ambiguous-input', `The spaces in this maze could be floor or separators. ${mend}`);
  }
  const isSeparated = separator !== undefined || spaces === 'separator' || spaces === 'either';
  const rules = symbolRules(legend, !isSeparated && spaces === 'floor');
  const asBoard = (): BoardReading => readInAlphabet(source, rules, settings);
  if (!isSeparated) return firstOf(asBoard, () => readInAlphabet(source, { ...rules, hasDigits: true }, settings));
  if (!separator && spaces === 'either' && isLikeOurs) return asBoard();
  // Words, numbers, empty cells and a column of labels are beyond a board of symbols.
  const asTable = (): BoardReading => ({ ...readSeparated(body, settings), format: 'symbols' });
  const hasWords = [...legend.keys()].some((symbol) => symbolsOf(symbol).length !== 1);
  return hasWords ? firstOf(asTable, asBoard) : firstOf(asBoard, asTable);
}

/** What was taken for maze text and has other symbols. A digit in it is more likely a slip than a cost. */
export function readMazeInOtherLetters(source: Source, settings: Settings): BoardReading {
  const rules = symbolRules(settings.legend, false);
  try {
    return readInAlphabet(source, rules, settings);
  } catch (error) {
    if (!(error instanceof GridquestError && error.code === 'ambiguous-input')) throw error;
    // Beside S and E, a letter that could mark an end on another map is only a stray one.
    const symbols = new Map([...rules.symbols].filter(([symbol]) => !/^[ABFG]$/i.test(symbol)));
    return readInAlphabet(source, { ...rules, symbols }, settings);
  }
}

function symbolRules(legend: Legend, spacesAreFloor: boolean): BoardRules {
  const symbols = commonSymbols(legend);
  if (spacesAreFloor) return { format: 'symbols', symbols: new Map([['', 1], ...symbols]), space: 'square' };
  return { format: 'symbols', symbols, space: 'separator' };
}

/** A maze whose every space is floor, leading ones too, and whose short rows end in wall. */
export function readSpaces(source: Source, settings: Settings): BoardReading {
  return readInAlphabet(
    source,
    { ...symbolRules(settings.legend, true), format: 'spaces', space: 'any-square' },
    settings,
  );
}

/** A Pac-Man layout. The route runs to the cheapest food. */
export function readPacman(source: Source, settings: Settings): BoardReading {
  const floor = { '': 1, o: 1, G: 1, 1: 1, 2: 1, 3: 1, 4: 1 };
  const named = withDefaults(settings.legend, { ...floor, '%': WALL, P: 'start', '.': 'end' });
  // Food is floor once the legend names another end.
  const symbols = new Map([['.', 1], ...named]);
  const read = (text: string): BoardReading =>
    readInAlphabet({ ...source, text }, { format: 'pacman', symbols, space: 'square' }, settings);
  // A layout is walled all round, so its rows line up however they are indented.
  const reading = firstOf(
    () => read(source.text),
    () => read(source.text.replace(/^[ \t]+/gm, '')),
  );
  const note = 'Read a Pac-Man layout: % is wall, P the start and any food (.) an end. Ghosts are floor.';
  return { ...reading, notes: [...reading.notes, note] };
}

/** The first reading that succeeds. If neither does, the error is that of the one that read further. */
function firstOf(preferred: () => BoardReading, other: () => BoardReading): BoardReading {
  try {
    return preferred();
  } catch (first) {
    if (!(first instanceof GridquestError) || first.code === 'too-large') throw first;
    try {
      return other();
    } catch (second) {
      if (!(second instanceof GridquestError) || second.code === 'too-large') throw second;
      const lead = (second.line ?? 0) - (first.line ?? 0) || (second.column ?? 0) - (first.column ?? 0);
      throw lead > 0 && first.line !== undefined && first.code !== 'malformed-input' ? second : first;
    }
  }
}

function readInAlphabet({ text, body }: Source, rules: BoardRules, settings: Settings): BoardReading {
  const { format, symbols, space, hasDigits } = rules;
  const { legend } = settings;
  const isUsed = (symbol: string): boolean => body.rows.some((row) => row.text.includes(symbol));
  // The fewer letters an alphabet has, the fewer titles can be spelled in it.
  const isNeeded = (symbol: string): boolean =>
    symbol === '' ? space !== 'separator' : /^[SERD.#]$/i.test(symbol) || isNamed(symbol, legend) || isUsed(symbol);
  const known = [...symbols.keys()].filter((symbol) => symbolsOf(symbol).length < 2 && isNeeded(symbol));
  const letters = [...new Set([...known, ...(hasDigits ? '0123456789' : '')])];
  const squares = new Map(letters.map((symbol, at) => [symbol || ' ', String.fromCharCode(FIRST_SQUARE + at)]));
  const advice = (unknown: readonly string[]): string =>
    adviceOn(unknown, rivalMarkers(known.filter(isUsed), symbols, legend), rules, settings);
  const board = readBoard(text, { squares, space, advice });

  const row = (y: number): string[] => {
    const codes = board.rows[y]!;
    const cells = [];
    for (let x = 0; x < codes.length; x++) cells.push(letters[codes.charCodeAt(x) - FIRST_SQUARE]!);
    return cells;
  };
  const table = { width: board.width, height: board.rows.length, row, place: board.locate };
  const numberOf = format === 'symbols' ? digitOf : undefined;
  const hasSpaces = board.rows.some((codes) => codes.includes(squares.get(' ') ?? ' '));
  const notes = boardNotes(board, body, rules, hasSpaces && !legend.has(''));
  // Pac-Man's letters are all its own, so none of them is assumed.
  const reading = readCells(
    table,
    { format, symbols, numberOf, notes },
    format === 'pacman' ? { ...settings, legend: symbols } : settings,
  );
  return { ...reading, skipped: [...board.above, ...board.below].map(({ line }) => line) };
}

function adviceOn(
  unknown: readonly string[],
  rivals: readonly string[],
  rules: BoardRules,
  { legend }: Settings,
): string {
  const ours = Object.entries(SQUARE_NAMES).map(([square, name]) => `${square} (${name})`);
  const isOurs = legend.size === 0 && rules.format !== 'pacman';
  const mend = isOurs ? `Use ${ours.slice(0, -1).join(', ')} or ${ours.at(-1)}` : 'Mend the map';
  const hasNumbers = rules.space === 'separator' && unknown.some((symbol) => digitOf(symbol) !== undefined);
  const numbers = hasNumbers ? ' If separated numbers are costs or labels, use --format csv.' : '';
  return `${mend}. Or say what the symbols mean with ${legendToComplete(legend, [...unknown, ...rivals])}.${numbers}`;
}

function boardNotes(board: TextBoard, body: Body, { format, space }: BoardRules, tookSpaces: boolean): string[] {
  const asLines = (lines: readonly TextLine[]) => lines.map(({ text, line }) => ({ text, number: line }));
  const notes = [board.above, board.below].flatMap((skipped) => skippedNote(asLines(skipped)));
  if (space === 'separator' || format === 'pacman') return notes;
  if (tookSpaces) notes.push('Took spaces as floor.');
  if (board.doubtfulLine !== undefined) {
    notes.push(`Skipped line ${board.doubtfulLine}, which is blank. If it is a row of floor, fill it with spaces.`);
  }
  if (space === 'square') return notes;
  if (board.rows.some((row) => row.length < board.width)) notes.push('Took short rows to end in wall.');
  if (body.lines.every(({ text }) => text.endsWith(' '))) notes.push('Every row ends in a space, which is floor too.');
  return notes;
}
