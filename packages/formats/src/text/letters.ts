// The symbols that every text map may use without a legend, and what to say where they may not be what was meant.
import { WALL } from '@gridquest/core';
import { SQUARE_COSTS } from '@gridquest/core/maze';
import { type Legend, withDefaults } from '../options/legend.ts';
import { quote } from '../read/messages.ts';

/** The symbols that any text maze or grid of numbers may use, overridden by the user's. */
export function commonSymbols(legend: Legend): Legend {
  const { R, D } = SQUARE_COSTS;
  const walls = { '#': WALL, '█': WALL, '∞': WALL, Inf: WALL, Infinity: WALL };
  const markers = { S: 'start', A: 'start', E: 'end', G: 'end', F: 'end', B: 'end' } as const;
  return withDefaults(legend, { ...walls, '.': 1, R, D, ...markers });
}

/** Whether the legend gives this symbol its meaning, in either case. */
export function isNamed(symbol: string, legend: Legend): boolean {
  return [symbol, symbol.toLowerCase(), symbol.toUpperCase()].some((typed) => legend.has(typed));
}

/** Whether the legend shows that the alphabet is somebody else's, in which r may be a road and s may be sand. */
export function isForeign(legend: Legend): boolean {
  return [...legend.keys()].some((symbol) => !/^[SERD.#]?$/i.test(symbol));
}

/** Of the symbols on a map, the letters that could each mark the same end, so that a legend must choose. */
export function rivalMarkers(used: readonly string[], symbols: Legend, legend: Legend): string[] {
  const assumed = used.filter((symbol) => !legend.has(symbol));
  return ['start', 'end'].flatMap((role) => {
    const letters = assumed.filter((symbol) => symbols.get(symbol) === role);
    return new Set(letters.map((letter) => letter.toUpperCase())).size > 1 ? letters : [];
  });
}

const MAZE_LETTERS: Readonly<Record<string, string>> = {
  S: 'the start',
  E: 'an end',
  R: `a rabbit, which costs ${SQUARE_COSTS.R}`,
  D: `a dragon, which costs ${SQUARE_COSTS.D}`,
};

/** Notes on the letters of a map whose meaning was assumed. */
export function assumedLetters(used: readonly string[], symbols: Legend, legend: Legend): string[] {
  const notes: string[] = [];
  const markers = ['start', 'end'].flatMap((role) => {
    const letter = used.find((symbol) => symbols.get(symbol) === role && !legend.has(symbol))?.toUpperCase();
    return letter && !(letter in MAZE_LETTERS) ? `${letter} as the ${role}` : [];
  });
  if (markers[0]) notes.push(`Took ${markers.join(' and ')}.`);
  const ours = used.filter((symbol) => /^[SERD]$/i.test(symbol) && !isNamed(symbol, legend));
  if (isForeign(legend) && ours[0]) {
    const meanings = ours.map((letter) => `${quote(letter)} as ${MAZE_LETTERS[letter.toUpperCase()]}`).join('; ');
    notes.push(`Took ${meanings}. If this map means something else by a letter, add it to --legend.`);
  }
  return notes;
}
