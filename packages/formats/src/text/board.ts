// A map of symbols is read by core, as a maze is, in the alphabet that its format and the legend give.
import { GridquestError, WALL } from '@gridquest/core';
import { type Alphabet, readBoard, SQUARE_NAMES, type TextBoard, type TextLine } from '@gridquest/core/maze';
import type { Reading } from '../map/ends.ts';
import type { MapFormat } from '../map/types.ts';
import { type Legend, legendAdvice } from '../options/legend.ts';
import type { Settings } from '../options/settings.ts';
import { advise, amended, ReadError } from '../read/advice.ts';
import type { Body } from './body.ts';
import { readCells } from './cells.ts';
import { isNamed, rivalMarkers } from './letters.ts';
import { skippedNote } from './lines.ts';
import { digitOf } from './numbers.ts';
import { symbolsOf } from './packed.ts';

/** A whole text, and the first look that was taken at it. */
export interface Source {
  readonly text: string;
  readonly body: Body;
}

export interface BoardRules {
  readonly format: MapFormat;
  readonly symbols: Legend;
  readonly space: Alphabet['space'];
  /** Whether a digit that is no symbol is a cost. */
  readonly hasDigits?: boolean;
}

/** Core's squares start here, above the space. */
const FIRST_SQUARE = 33;

export function readInAlphabet({ text, body }: Source, rules: BoardRules, settings: Settings): Reading {
  const { format, symbols, space, hasDigits } = rules;
  const { legend } = settings;
  const isUsed = (symbol: string): boolean => body.rows.some((row) => row.text.includes(symbol));
  // The fewer letters an alphabet has, the fewer titles can be spelled in it.
  const isNeeded = (symbol: string): boolean =>
    symbol === '' ? space !== 'separator' : /^[SERD.#]$/i.test(symbol) || isNamed(symbol, legend) || isUsed(symbol);
  const known = [...symbols.keys()].filter((symbol) => symbolsOf(symbol).length < 2 && isNeeded(symbol));
  const letters = [...new Set([...known, ...(hasDigits ? '0123456789' : '')])];
  const squares = new Map(letters.map((symbol, at) => [symbol || ' ', String.fromCharCode(FIRST_SQUARE + at)]));
  const rivals = (): string[] => rivalMarkers(known.filter(isUsed), symbols, legend);
  const board = boardOrAdvice(text, { squares, space }, rivals, format, legend);
  if (space !== 'separator' && format !== 'pacman') checkSpaces(board, body, rules, settings);

  const row = (y: number): string[] => {
    const codes = board.rows[y]!;
    const cells = [];
    for (let x = 0; x < codes.length; x++) cells.push(letters[codes.charCodeAt(x) - FIRST_SQUARE]!);
    return cells;
  };
  const table = { width: board.width, height: board.rows.length, row, place: board.locate };
  const numberOf = format === 'symbols' ? digitOf : undefined;
  const hasSpaces = board.rows.some((codes) => codes.includes(squares.get(' ') ?? ' '));
  const notes = boardNotes(board, rules, hasSpaces && !legend.has(''));
  // Pac-Man's letters are all its own, so none of them is assumed.
  return readCells(
    table,
    { format, symbols, numberOf, notes },
    format === 'pacman' ? { ...settings, legend: symbols } : settings,
  );
}

/** Core's board, or its error with the legend that would mend it. */
function boardOrAdvice(
  text: string,
  alphabet: Omit<Alphabet, 'advice'>,
  rivals: () => string[],
  format: MapFormat,
  legend: Legend,
): TextBoard {
  let unknown: readonly string[] = [];
  const advice = (symbols: readonly string[]): string => {
    unknown = symbols;
    const ours = Object.entries(SQUARE_NAMES).map(([square, name]) => `${square} (${name})`);
    const isOurs = legend.size === 0 && format !== 'pacman';
    return isOurs ? `Use ${ours.slice(0, -1).join(', ')} or ${ours.at(-1)}.` : 'Mend the map if it is a slip.';
  };
  try {
    return readBoard(text, { ...alphabet, advice });
  } catch (error) {
    if (!(error instanceof GridquestError) || unknown.length === 0) throw error;
    const hasNumbers = alphabet.space === 'separator' && unknown.some((symbol) => digitOf(symbol) !== undefined);
    const asNumbers = hasNumbers ? [advise('If separated numbers are costs or labels', { format: 'csv' })] : [];
    throw amended(error, [legendAdvice(legend, [...unknown, ...rivals()]), ...asNumbers]);
  }
}

/** Editors add and strip spaces unseen. Where spaces are floor that matters, unless the maze is walled at its sides. */
function checkSpaces(
  { doubtfulLine: line }: TextBoard,
  { rows }: Body,
  { symbols, space }: BoardRules,
  { format }: Settings,
): void {
  const countOpen = (side: (text: string) => string | undefined): number =>
    rows.filter(({ text }) => symbols.get(side(text.trim()) ?? '') !== WALL).length;
  const openRight = countOpen((text) => text.at(-1));
  if (line !== undefined && openRight + countOpen((text) => text[0]) > 2) {
    const message = `Line ${line} is empty, and could be a row of floor. Fill it with spaces, or remove it.`;
    throw new GridquestError('ambiguous-input', message, { line });
  }
  if (format || space === 'square' || openRight < 2 || !rows.every(({ text }) => text.endsWith(' '))) return;
  const reason = 'Every row ends in a space, which could be a way round the maze. Remove those spaces if it is not.';
  throw new ReadError('ambiguous-input', reason, [advise('If it is', { format: 'spaces' })]);
}

function boardNotes(board: TextBoard, { format, space }: BoardRules, tookSpaces: boolean): string[] {
  const asLines = (lines: readonly TextLine[]) => lines.map(({ text, line }) => ({ text, number: line }));
  const notes = [board.above, board.below].flatMap((skipped) => skippedNote(asLines(skipped)));
  if (space === 'separator' || format === 'pacman') return notes;
  if (tookSpaces) notes.push('Took spaces as floor.');
  if (board.doubtfulLine !== undefined) notes.push(`Skipped line ${board.doubtfulLine}, which is blank.`);
  if (board.rows.some((row) => row.length < board.width)) notes.push('Took short rows to end in wall.');
  return notes;
}
