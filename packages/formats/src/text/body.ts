// Which lines of a text hold its map, and which are the prose round it.
import { commonWidth, rowTest } from '@gridquest/core/internal';
import type { Legend } from '../options/legend.ts';
import { isBlank, type Line, skippedNote } from './lines.ts';

/** Above a map, and again below it. */
const MOST_PROSE_LINES = 10_000;

/** How much of a large map shows what its rows are like. */
const SAMPLE = { lines: 50, characters: 2000 };

type RowTest = (text: string, isBelow: boolean) => boolean;

const SEPARATORS = /[\s,;:|/"'()[\]{}]/g;

function isSpelledIn(symbols: Legend, text: string): boolean {
  return [...text.replace(SEPARATORS, '')].every((symbol) => symbols.has(symbol) || /\d/.test(symbol));
}

/** Core's test for a row of symbols, in the alphabet that the likeliest rows use. */
function boardRowTest(sample: readonly string[], symbols: Legend): RowTest {
  const known = sample.filter((text) => isSpelledIn(symbols, text) && !/\d\/\d/.test(text));
  const length = commonWidth(sample.map((text) => text.length));
  const rows = known[0] ? known : sample.filter((text) => text.length === length);
  const all = rows.join('\n');
  const spacesAreFloor = /\S\S +\S|\S +\S\S/.test(all) && !/[.,;\d]/.test(all);
  // Only whether a line is a row matters here, so every symbol may stand for the same square.
  const squares = new Map([...all.replace(SEPARATORS, ''), ...(spacesAreFloor ? ' ' : '')].map((it) => [it, '.']));
  return rowTest(rows, { squares, space: spacesAreFloor ? 'any-square' : 'separator', advice: () => '' });
}

const NUMBER = /^[-+−]?[.,]?\p{Nd}[\p{Nd}.,'’ ]*(e[-+]?\d+)?$/iu;
const QUOTED_CELL = /(?<=^|[,;|\t] ?)"[^"]*"(?=$|[,;|\s])/g;
const WORD_OR_DATE = /\p{L}{2}|\d[-/]\d+[-/]\d/u;

/** The test for a row of separated numbers or words, which core has no alphabet for, if the text is a table of them. */
function tableRowTest(sample: readonly string[], symbols: Legend): RowTest | undefined {
  const isCommon = (pattern: RegExp): boolean =>
    sample.filter((text) => pattern.test(text.trim())).length * 2 >= sample.length;
  const separator = [/[;\t|]/, /,/].find(isCommon);
  const cellsOf = (text: string): string[] =>
    text
      .replace(QUOTED_CELL, (cell) => cell.replace(/[,;|]/g, '.'))
      .replaceAll('"', '')
      .split(separator ?? /\s/)
      .flatMap((cell) => cell.trim() || []);
  const isValue = (cell: string): boolean => NUMBER.test(cell) || symbols.has(cell);
  const shareOfValues = (cells: string[]): number => cells.filter(isValue).length / cells.length;
  // Between separators, a label may stand beside one value.
  const rows = sample
    .map(cellsOf)
    .filter((cells) => (separator ? shareOfValues(cells) >= 0.5 : shareOfValues(cells) > 0.5));
  const width = commonWidth(rows.map((cells) => cells.length));

  // Digits that run together are a board, and so are packed symbols under a line that gives their size.
  const isSeparated = width > 1 || separator || isCommon(/^\d*\.\d+$/);
  const isPacked = (text: string): boolean =>
    !/\d/.test(text) &&
    /[^\w\s]|^[A-Z]+$/.test(text) &&
    isSpelledIn(symbols, text) &&
    shareOfValues(cellsOf(text)) < 0.5;
  const hasNumberOrWord = rows.flat().some((cell) => isValue(cell) && /\d|\p{L}{2}/u.test(cell));
  if (!isSeparated || !hasNumberOrWord || sample.some(isPacked)) return undefined;

  return (text, isBelow) => {
    const cells = cellsOf(text);
    const [share, isAsWide] = [shareOfValues(cells), width > 1 && cells.length === width];
    const hasProse = cells.some((cell) => WORD_OR_DATE.test(cell) && !isValue(cell));
    if (!hasProse) return share > 0 || isAsWide || /\d/.test(text);
    // A row's label may be any text.
    if (width > 2 && cells.length >= width && cells.slice(1 - width).every((cell) => NUMBER.test(cell))) return true;
    if (!separator) return isAsWide && share > 0 && !/\d[-/]\d/.test(text);
    // A line as wide as the rows is a mistyped one, unless it is all different words and stands above them as their header.
    return share > 0.5 || (isAsWide && (share > 0 || isBelow || new Set(cells).size < width));
  };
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

/** Sets aside the prose above and below a map. If every line looks like prose, none is. */
export function findBody(all: readonly Line[], symbols: Legend): Body {
  const filled = all.filter((line) => !isBlank(line));
  const startOf = ({ text }: Line): string => text.slice(0, SAMPLE.characters);
  const middle = Math.max(0, (filled.length - SAMPLE.lines) >> 1);
  const sample = filled.slice(middle, middle + SAMPLE.lines).map(startOf);
  const test = tableRowTest(sample, symbols) ?? boardRowTest(sample, symbols);
  const isRow = (line: Line, isBelow: boolean): boolean =>
    test(startOf(line), isBelow) || sizeOnLine(line) !== undefined;
  const tail = Math.max(0, filled.length - MOST_PROSE_LINES);
  let top = filled.slice(0, MOST_PROSE_LINES).findIndex((line) => isRow(line, false));
  let bottom = tail + filled.slice(tail).findLastIndex((line) => isRow(line, true));
  if (top < 0 || bottom < tail) [top, bottom] = [0, filled.length - 1];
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
