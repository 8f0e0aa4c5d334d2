// Finds every symbol that a board holds and its alphabet lacks, so that one message can name them all.
import { type Alphabet, isSeparator, mayContinueSymbol, plainSymbol, symbolAt } from './alphabet.ts';
import { commonForm, type RowForm } from './row-form.ts';
import type { TextRow } from './text-row.ts';

/** More than this is no alphabet that anybody would spell out. */
const MOST_LISTED = 40;

/** The most different characters that are kept track of, since a file may be all different ones. */
const MOST_COUNTED = 1000;

/** Taking lines apart is slow, so in a huge file it stops after this many characters. */
const MOST_SPELLED = 5_000_000;
const CLEAN_LINES = 100;

/** A line taken apart with no alphabet: anything but a separator is a symbol. */
interface Spelled extends RowForm {
  readonly row: TextRow;
  readonly symbols: ReadonlySet<string>;
}

function spell(row: TextRow, { squares, space = 'separator' }: Alphabet): Spelled {
  const text = row.text.trim();
  const symbols = new Set<string>();
  const counts = (typed: string): boolean => squares.has(typed) || space !== 'separator' || !isSeparator(typed);
  // Most characters are one UTF-16 unit, and are judged once a line.
  const judged: (boolean | undefined)[] = [];
  let [width, spaced] = [0, false];
  for (let at = 0; at < text.length && symbols.size < MOST_COUNTED; at++) {
    const code = text.charCodeAt(at);
    const isLong = at + 1 < text.length && mayContinueSymbol(text.charCodeAt(at + 1));
    let isSymbol = isLong ? undefined : judged[code];
    if (isSymbol === undefined) {
      const typed = isLong ? symbolAt(text, at) : text[at]!;
      isSymbol = counts(typed);
      if (isSymbol) symbols.add(typed);
      if (!isLong) judged[code] = isSymbol;
      at += typed.length - 1;
    }
    if (isSymbol) width++;
    else spaced = true;
  }
  return { row, symbols, width, spaced };
}

/**
 * The lines that hold the board, where some of its symbols are unknown. A row that is mostly in those may have been
 * taken for prose, so `found`, the lines that were taken for rows, grows to take in any that are like them.
 */
export function boardInAnySymbols(all: readonly TextRow[], found: readonly TextRow[], alphabet: Alphabet): TextRow[] {
  let room = MOST_SPELLED;
  // Of the lines that read cleanly, a few are enough to show the form.
  const lines = all.filter((row, at) => {
    if (room < 0 || !(row.fault || at < CLEAN_LINES || row === found[0])) return false;
    room -= row.text.length;
    return true;
  });
  const spelled = lines.map((row) => spell(row, alphabet));
  const isFound = ({ line }: TextRow): boolean =>
    found.length > 0 && line >= found[0]!.line && line <= found.at(-1)!.line;
  const within = spelled.filter(({ row }) => isFound(row));
  const usual = commonForm(within.some(({ row }) => !row.fault) ? within : spelled)!;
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
  return lines.filter((row, at) => (row.fault ? fits(spelled[at]!) && !isTitle(spelled[at]!) : isFound(row)));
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
