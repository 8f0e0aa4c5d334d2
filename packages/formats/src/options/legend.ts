import { GridquestError, WALL } from '@gridquest/core';
import { plainSymbol } from '@gridquest/core/internal';
import type { Advice } from '../map/types.ts';
import { advise } from '../read/advice.ts';
import { quote, tame } from '../read/messages.ts';
import { PLAIN_NUMBER } from '../text/number.ts';

/** What a symbol stands for: a cost, `WALL`, or a marker. */
export type Meaning = number | 'start' | 'end';

/** Meanings by symbol. A space and an empty cell are both `''`. */
export type Legend = ReadonlyMap<string, Meaning>;

const NAMED_SYMBOLS: ReadonlyMap<string, string> = new Map(
  Object.entries({ blank: '', space: '', comma: ',', equals: '=' }),
);

const NAMED_MEANINGS: ReadonlyMap<string, Meaning> = new Map(
  Object.entries({ wall: WALL, floor: 1, open: 1, start: 'start', end: 'end', goal: 'end' } as const),
);

/** A longer symbol is cut short in a message. */
const LONGEST_SYMBOL = 40;

/** Reads `X=wall,O=1,A=start,B=end`. */
export function parseLegend(text: string | undefined): Legend {
  const legend = new Map<string, Meaning>();
  if (text === undefined) return legend;
  const refuse = (cause: string): GridquestError =>
    new GridquestError('invalid-argument', `${cause} Write a legend like X=wall,O=1,space=1,A=start,B=end.`);
  if (typeof text !== 'string' || !text.trim()) throw refuse(`The legend is ${quote(text)}.`);
  for (const entry of text.replace(/(^|,),=/, '$1comma=').split(',')) {
    if (entry.trim() === '') continue;
    const equals = entry.lastIndexOf('=');
    if (equals < 1) throw refuse(`The legend's entry ${quote(entry)} is not SYMBOL=MEANING.`);
    const [name, value] = [plainSymbol(entry.slice(0, equals).trim()), entry.slice(equals + 1).trim()];
    const symbol = NAMED_SYMBOLS.get(name) ?? (PLAIN_NUMBER.test(name) ? String(Number(name)) : name);
    const cost = PLAIN_NUMBER.test(value) ? Number(value) : 0;
    const meaning = NAMED_MEANINGS.get(value.toLowerCase()) ?? (cost > 0 && cost < WALL ? cost : undefined);
    if (meaning === undefined) {
      throw refuse(
        `The legend gives ${quote(name)} the meaning ${quote(value)}, not wall, start, end or a cost above 0.`,
      );
    }
    if ((legend.get(symbol) ?? meaning) !== meaning) throw refuse(`The legend gives ${quote(name)} two meanings.`);
    legend.set(symbol, meaning);
  }
  return legend;
}

/** A format's own symbols, overridden by the user's. A letter that has one meaning has it in either case. */
export function withDefaults(legend: Legend, defaults: Readonly<Record<string, Meaning>>): Legend {
  const marked = new Set(legend.values());
  // Once the user names a marker, the format's own letter for it may well mean something else.
  const kept = Object.entries(defaults).filter(([, meaning]) => typeof meaning === 'number' || !marked.has(meaning));
  const inBothCases = (entries: [string, Meaning][]): [string, Meaning][] => [
    ...entries.flatMap(([symbol, meaning]): [string, Meaning][] => [
      [symbol.toLowerCase(), meaning],
      [symbol.toUpperCase(), meaning],
    ]),
    ...entries,
  ];
  return new Map([...inBothCases(kept), ...inBothCases([...legend])]);
}

/** A legend as a person writes it. */
export function legendText(legend: ReadonlyMap<string, Meaning | '?'>): string {
  const nameOf = (symbol: string): string =>
    [...NAMED_SYMBOLS].find(([, named]) => named === symbol.trim())?.[0] ?? tame(symbol, LONGEST_SYMBOL);
  return [...legend].map(([symbol, meaning]) => `${nameOf(symbol)}=${meaning === WALL ? 'wall' : meaning}`).join(',');
}

/** The legend that a person must complete: what they gave already, and a ? for each of these symbols. */
export function legendAdvice(legend: Legend, open: readonly string[], purpose = 'To give meanings'): Advice {
  const blanks = open.map((symbol) => [symbol, '?'] as const);
  return advise(purpose, { legend: legendText(new Map<string, Meaning | '?'>([...legend, ...blanks])) });
}
