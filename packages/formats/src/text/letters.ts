// The symbols that every text map may use without a legend, and what to say where they may not be what was meant.

import { WALL } from '@gridquest/core';
import { SQUARE_COSTS } from '@gridquest/core/maze';
import { type Legend, legendAdvice, legendText, type Meaning, withDefaults } from '../options/legend.ts';
import { advise, ReadError } from '../read/advice.ts';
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

/** Beside a legend of other costs, r is more likely a road than a rabbit, and g in many cells is grass. */
export function checkAssumedLetters(used: ReadonlyMap<string, Meaning>, endCount: number, legend: Legend): void {
  const isTerrain = ([symbol, meaning]: [string, Meaning]): boolean =>
    /^[^SERD.#]/i.test(symbol) && typeof meaning === 'number' && meaning !== 1 && meaning !== WALL;
  const priced = [...legend].filter(isTerrain).map(([symbol]) => symbol);
  if (priced.length === 0) return;
  // A sign such as ~ is often added to a maze of ours, whose letters are capitals.
  const isOurs = (letter: string): boolean => /[A-Z]/.test(letter) && !/\p{L}/u.test(priced.join(''));
  const doubtful = [...used]
    .filter(([letter, meaning]) => /^[RD]$/i.test(letter) || (meaning === 'end' && letter !== 'E' && endCount > 1))
    .filter(([letter]) => !isNamed(letter, legend) && !isOurs(letter));
  if (doubtful.length === 0) return;
  const usual = doubtful.map(([letter, meaning]) =>
    meaning === 'end' ? `${quote(letter)} is an end` : `${quote(letter)} costs ${meaning}`,
  );
  const letters = doubtful.map(([letter]) => letter);
  const reason = `In a maze ${usual.join(' and ')}, but this map has costs of its own.`;
  throw new ReadError('ambiguous-input', reason, [
    advise('If that holds here too', { legend: legendText(new Map([...legend, ...doubtful])) }),
    legendAdvice(legend, letters, 'If it does not'),
  ]);
}

/** A note on the letters other than S and E that were taken for markers. */
export function assumedMarkers(used: readonly string[], symbols: Legend, legend: Legend): string[] {
  const markers = ['start', 'end'].flatMap((role) => {
    const letter = used.find((symbol) => symbols.get(symbol) === role && !legend.has(symbol))?.toUpperCase();
    return letter && !'SE'.includes(letter) ? `${letter} as the ${role}` : [];
  });
  return markers[0] ? [`Took ${markers.join(' and ')}.`] : [];
}
