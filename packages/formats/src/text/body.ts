// A first look at a text, before its format is known: which lines hold cells, and which are words around them.
// A table of numbers is read from these lines. A board of symbols is found afresh by core, in its own alphabet.
import type { Legend } from '../options/legend.ts';
import { isBlank, type Line, skippedNote } from './lines.ts';

/** Above a map, and again below it. */
const MOST_PROSE_LINES = 10_000;

const DATE = /^(\d{4}-\d\d-\d\d|\d\d?\/\d\d?\/\d{4})([ T][\d:]+Z?)?[\s,;]*$/;

const LETTER_RUNS = /[A-Za-z\u00c0-\u1fff\u3040-\ud7af]{2,}/g;

function isWord(token: string, symbols: Legend): boolean {
  if (symbols.has(token) || /#.*[#.]|\..*#/.test(token)) return false;
  return (token.match(LETTER_RUNS) ?? []).some((run) => {
    if (symbols.has(run) || [...run].every((letter) => symbols.has(letter))) return false;
    const foreign = new Set([...run].filter((letter) => !symbols.has(letter) && !/[serdgfab]/i.test(letter)));
    return (
      foreign.size > 1 ||
      /^[A-Z][a-z]{2,}$/.test(run) ||
      (foreign.size > 0 && /[a-z]/.test(run) && new Set(run).size > 2)
    );
  });
}

/** Whether a line is a title, a comment, a rule or a header of words, and so no row of the map. */
function isProse({ text }: Line, symbols: Legend): boolean {
  const start = text.slice(0, 500).trim();
  if (/^"?sep=/.test(start) || DATE.test(start)) return true;
  if (/^(```|={3}|-{3}[-\s]*$)/.test(start)) return !symbols.has(start[0]!);
  const tokens = start.match(/[^\s,;"|]+/g) ?? [];
  const words = tokens.filter((token) => isWord(token, symbols)).length;
  if (words === 0) return false;
  const isTitle = tokens.length < 10 && /^\D*[A-Za-z]{3}/.test(start) && !/[,;\t][^,;\t]*[^\s,;]|\|/.test(start);
  return isTitle || words * 2 >= tokens.length || /^(#+ |\/\/|%+ )[A-Za-z ]{3}|^[^,;\t]*[A-Za-z]{3}:/.test(start);
}

/** A title such as "Red" or "GAME 2" is nearly all in a map's own letters, but it is not as long as the row beside it. */
function isShortTitle({ text }: Line, row: Line, symbols: Legend): boolean {
  const title = text.trim();
  if (title.length === row.text.trim().length || !/^[A-Z][A-Za-z]{2,30}( [A-Za-z\d]{1,30}){0,3}$/.test(title))
    return false;
  const [word = ''] = title.split(' ');
  if (symbols.has(word) || new Set(word).size < 3) return false;
  return /^.[a-z]+$/.test(word) || [...word].some((letter) => !symbols.has(letter));
}

/** Whether prose beside a table has as many cells as its rows. Above it, cells that are all words are a header. */
function isMistypedRow(line: Line, row: Line, isAbove: boolean, symbols: Legend): boolean {
  const packed = line.text.trim();
  if (packed.length === row.text.trim().length && /^[^\s,;]{3,2000}$/.test(packed)) {
    if ([...packed].filter((symbol) => symbols.has(symbol) && row.text.includes(symbol)).length * 2 > packed.length)
      return true;
  }
  const cell = /;|\S\t/.test(row.text)
    ? /[^;\t"]+/g
    : row.text.includes(',')
      ? /[^,"]+/g
      : /\d/.test(row.text) && /\S+/g;
  if (!cell) return false;
  const cellsOf = ({ text }: Line): string[] => text.slice(0, 100_000).match(cell) ?? [];
  const [cells, usual] = [cellsOf(line), cellsOf(row)];
  const hasValue = cells.some((text) => /^ *([\d.,]+|[#SE]) *$/.test(text));
  return usual.length > 1 && cells.length === usual.length && (hasValue || (!isAbove && /[,;\t]/.test(row.text)));
}

/** The lines of a file that hold its map. */
export interface Body {
  /** From the first row to the last. Blank lines between them are kept. */
  readonly lines: readonly Line[];
  /** The lines that are not blank. */
  readonly rows: readonly Line[];
  /** The whole file's lines. */
  readonly all: readonly Line[];
  /** What stands above the rows. */
  readonly above: readonly Line[];
  readonly notes: readonly string[];
}

/** Sets aside the prose above and below a map. If every line looks like prose, none is. `titles` are known to be. */
export function findBody(all: readonly Line[], symbols: Legend, titles: ReadonlySet<number> = new Set()): Body {
  const filled = all.filter((line) => !isBlank(line));
  const isRow = (line: Line): boolean => !titles.has(line.number) && !isProse(line, symbols);
  const tail = Math.max(0, filled.length - MOST_PROSE_LINES);
  let [top, bottom] = [
    filled.slice(0, MOST_PROSE_LINES).findIndex(isRow),
    tail + filled.slice(tail).findLastIndex(isRow),
  ];
  if (top < 0 || bottom < tail) [top, bottom] = [0, filled.length - 1];
  while (top < bottom && isShortTitle(filled[top]!, filled[top + 1]!, symbols)) top++;
  while (top < bottom && isShortTitle(filled[bottom]!, filled[bottom - 1]!, symbols)) bottom--;
  const joinsRows = (at: number, edge: number): boolean =>
    filled[at] !== undefined &&
    !titles.has(filled[at].number) &&
    isMistypedRow(filled[at], filled[edge]!, at < edge, symbols);
  while (joinsRows(top - 1, top)) top--;
  while (joinsRows(bottom + 1, bottom)) bottom++;
  const rows = filled.slice(top, bottom + 1);
  const above = filled.slice(0, top);
  return {
    lines: all.slice(all.indexOf(rows[0]!), all.indexOf(rows.at(-1)!) + 1),
    rows,
    all,
    above,
    notes: [above, filled.slice(bottom + 1)].flatMap((skipped) => skippedNote(skipped)),
  };
}

/** The numbers on a line such as "8", "4 6" or "4x6". */
export function sizeOnLine({ text }: Line): number[] | undefined {
  return text.length < 200 && /^ *\d{1,7}([ x×]+\d{1,7})? *$/.test(text) ? text.match(/\d+/g)!.map(Number) : undefined;
}

/** The rows, less a first line that can only be their size. */
export function rowsBelowSize({ rows }: Body): readonly Line[] {
  const [first, second] = rows;
  if (!(first && second) || /\d/.test(second.text)) return rows;
  // Above two columns, "3,4" is as likely a row.
  const isPair =
    /^\d+ ?[,;] ?\d+[,; ]*$/.test(first.text) && !/^[^,;]+[,;][^,;]+[,; ]*$/.test(second.text.slice(0, 200));
  return isPair || sizeOnLine(first) ? rows.slice(1) : rows;
}
