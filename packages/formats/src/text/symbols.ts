// The formats whose cells are symbols, and the alphabet of each.

import { GridquestError, WALL } from '@gridquest/core';
import type { Reading } from '../map/ends.ts';
import { type Legend, withDefaults } from '../options/legend.ts';
import type { Settings } from '../options/settings.ts';
import { advise, ReadError } from '../read/advice.ts';
import { type BoardRules, readInAlphabet, type Source } from './board.ts';
import { findSeparator } from './fields.ts';
import { commonSymbols, isForeign } from './letters.ts';
import { readSeparated } from './numbers.ts';
import { symbolsOf } from './packed.ts';
import { hasOpenMargins, roleOfSpaces } from './spaces.ts';

/** A maze in any letters: packed, separated, or with spaces as floor. Its rows are all of one length. */
export function readSymbols(source: Source, settings: Settings): Reading {
  const { body } = source;
  const { legend } = settings;
  const spaces = roleOfSpaces(body, legend);
  const separator = findSeparator(body.rows, legend);
  // Single spaces separate cells in a maze with an S, whichever letter its end has.
  const has = (pattern: RegExp): boolean => body.rows.some(({ text }) => pattern.test(text));
  const isLikeOurs = !isForeign(legend) && has(/S/i) && !has(/\S {2,}\S/);
  if (!separator && spaces === 'either' && !settings.format && !isLikeOurs) {
    throw new ReadError('ambiguous-input', 'The spaces in this maze could be floor or separators.', [
      advise('If they are floor', { format: 'spaces' }),
      advise('If they separate cells', { format: 'symbols' }),
    ]);
  }
  const isSeparated = separator !== undefined || spaces === 'separator' || spaces === 'either';
  const rules = symbolRules(legend, !isSeparated && spaces === 'floor');
  const asBoard = (): Reading => readInAlphabet(source, rules, settings);
  if (!isSeparated) return firstOf(asBoard, () => readInAlphabet(source, { ...rules, hasDigits: true }, settings));
  if (!separator && spaces === 'either' && isLikeOurs) return asBoard();
  // Words, numbers, empty cells and a column of labels are beyond a board of symbols.
  const asTable = (): Reading => ({ ...readSeparated(body, settings), format: 'symbols' });
  const hasWords = [...legend.keys()].some((symbol) => symbolsOf(symbol).length !== 1);
  return hasWords ? firstOf(asTable, asBoard) : firstOf(asBoard, asTable);
}

/** What was taken for maze text and has other symbols. A digit in it is more likely a slip than a cost. */
export function readMazeInOtherLetters(source: Source, settings: Settings): Reading {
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
export function readSpaces(source: Source, settings: Settings): Reading {
  return readInAlphabet(
    source,
    { ...symbolRules(settings.legend, true), format: 'spaces', space: 'any-square' },
    settings,
  );
}

/** A Pac-Man layout. The route runs to the cheapest food. */
export function readPacman(source: Source, settings: Settings): Reading {
  const floor = { '': 1, o: 1, G: 1, 1: 1, 2: 1, 3: 1, 4: 1 };
  const named = withDefaults(settings.legend, { ...floor, '%': WALL, P: 'start', '.': 'end' });
  // Food is floor once the legend names another end.
  const symbols = new Map([['.', 1], ...named]);
  const read = (text: string, space: BoardRules['space']): Reading =>
    readInAlphabet({ ...source, text }, { format: 'pacman', symbols, space }, settings);
  // The rows of a layout that is walled all round line up however they are indented.
  const asWalled = (): Reading =>
    firstOf(
      () => read(source.text, 'square'),
      () => read(source.text.replace(/^[ \t]+/gm, ''), 'square'),
    );
  const withTunnels = (): Reading => read(source.text, 'any-square');
  const reading = hasOpenMargins(source.body, symbols) ? firstOf(asWalled, withTunnels) : asWalled();
  const note = 'Read a Pac-Man layout: % is wall, P the start and any food (.) an end. Ghosts are floor.';
  return { ...reading, notes: [...reading.notes, note] };
}

/** The first reading that succeeds. If neither does, the error is that of the one that read further. */
function firstOf(preferred: () => Reading, other: () => Reading): Reading {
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
