// Finds every symbol that a board holds and its alphabet lacks, so that one message can name them all.
import { type Alphabet, isSeparator, plainSymbol, symbolAt } from './alphabet.ts';
import { commonLayout, type Layout } from './layout.ts';
import type { TextRow } from './text-row.ts';

/** More than this is no alphabet that anybody would spell out. */
const MOST_LISTED = 40;

/** The most different characters that are kept track of, since a file may be all different ones. */
const MOST_COUNTED = 1000;

/** A line taken apart with no alphabet: anything but a separator is a symbol. */
interface Spelled extends Layout {
  readonly row: TextRow;
  readonly symbols: ReadonlySet<string>;
}

function spell(row: TextRow, { squares, space = 'separator' }: Alphabet): Spelled {
  const text = row.text.trim();
  const symbols = new Set<string>();
  const separators = new Set<string>();
  let width = 0;
  for (let at = 0, typed = ''; at < text.length && symbols.size + separators.size < MOST_COUNTED; at += typed.length) {
    typed = text.charCodeAt(at + 1) > 0x2000 ? symbolAt(text, at) : text[at]!;
    if (separators.has(typed)) continue;
    if (symbols.has(typed) || squares.has(typed) || space !== 'separator' || !isSeparator(typed)) {
      symbols.add(typed);
      width++;
    } else separators.add(typed);
  }
  return { row, symbols, width, spaced: separators.size > 0 };
}

/**
 * The lines that hold the board, where some of its symbols are unknown. A row that is mostly in those may have been
 * taken for prose, so `found`, the lines that were taken for rows, grows to take in any that are like them.
 */
export function boardInAnySymbols(lines: readonly TextRow[], found: readonly TextRow[], alphabet: Alphabet): TextRow[] {
  const spelled = lines.map((row) => spell(row, alphabet));
  const [first, last] = [lines.indexOf(found[0]!), lines.indexOf(found.at(-1)!)];
  const usual = commonLayout(found.some((row) => !row.fault) ? spelled.slice(first, last + 1) : spelled)!;
  const fits = (line: Spelled): boolean =>
    alphabet.space === 'any-square' || (line.width === usual.width && line.spaced === usual.spaced);
  // A title may be as wide as the board, but it is a word, with letters that no row has.
  const uses = new Map<string, number>();
  for (const { symbols } of spelled.filter(fits)) {
    for (const symbol of symbols) if (uses.size < MOST_COUNTED) uses.set(symbol, (uses.get(symbol) ?? 0) + 1);
  }
  const isTitle = ({ row, symbols }: Spelled): boolean =>
    /^\s*\p{Lu}(?=\p{Ll}{2})\p{Ll}{0,2}[aeiou]/u.test(row.text) &&
    [...symbols].filter((symbol) => uses.get(symbol) === 1).length > 2;
  const isFound = (at: number): boolean => at >= first && at <= last;
  return lines.filter((row, at) => (row.fault ? fits(spelled[at]!) && !isTitle(spelled[at]!) : isFound(at)));
}

/** The symbols of these rows that are not in the alphabet, in the order of the text. */
export function unknownSymbols(rows: readonly TextRow[], alphabet: Alphabet): string[] {
  const unknown = new Set<string>();
  for (const row of rows.filter(({ fault }) => fault === 'symbol')) {
    // A bracket in the middle of a row is the fault, though elsewhere it would be a separator.
    for (const typed of [symbolAt(row.text, row.column - 1), ...spell(row, alphabet).symbols]) {
      const isKnown = [plainSymbol(typed), typed.normalize('NFKC')].some((symbol) => alphabet.squares.has(symbol));
      if (!isKnown && unknown.size < MOST_LISTED) unknown.add(plainSymbol(typed) || typed);
    }
  }
  return [...unknown];
}
