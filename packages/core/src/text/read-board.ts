import { GridquestError, show } from '../base/error.ts';
import { checkSize, MAX_CELLS, MAX_SIDE } from '../grid/limits.ts';
import type { Point } from '../grid/point.ts';
import type { Alphabet } from './alphabet.ts';
import { checkRectangle, firstFault } from './check-rows.ts';
import { decodeText, forEachLine } from './decode-text.ts';
import { isMeantAsRow, LONGEST_TITLE, mayBeTitle } from './prose.ts';
import { commonForm, type RowForm } from './row-form.ts';
import { checkNoEmptyLine, findSkippedLine, findSpaceRow, withSpaceRows } from './space-rows.ts';
import { type RowReader, rowReader, type TextRow } from './text-row.ts';

/** A line of a text, and its number counted from 1. */
export interface TextLine {
  readonly text: string;
  readonly line: number;
}

export interface TextBoard {
  /** Top row first, one character a square. All are `width` long, unless the alphabet lets rows stop short. */
  readonly rows: string[];
  readonly width: number;
  /** The titles, sizes and remarks that were skipped. */
  readonly above: readonly TextLine[];
  readonly below: readonly TextLine[];
  /** The number of a blank line that was skipped between the rows, and that may have been meant as a row of spaces. */
  readonly doubtfulLine: number | undefined;
  /** Where in the text a square was read, counted from 1. `y` counts rows from the top. */
  locate(square: Point): { readonly line: number; readonly column: number };
}

/** The most lines of prose, and room for them around the largest board. */
const SPARE = 10_000;

/**
 * Finds a board of symbols in a text as people save it, and reads it in the given alphabet. The board runs from the
 * first line that is meant as a row to the last, and every line between them must be a row or blank.
 */
export function readBoard(input: string | Uint8Array, alphabet: Alphabet): TextBoard {
  const { space = 'separator' } = alphabet;
  const read = rowReader(alphabet);
  const { lines, spaceLines } = readLines(decodeText(input), read, alphabet);
  const form = layoutOf(lines);
  // Digits may be symbols, and a line of them that fits is then a row.
  const fits = ({ fault, squares, spaced }: TextRow): boolean =>
    !fault && (space === 'any-square' || (squares.length === form.width && spaced === form.spaced));
  const isSize = (row: TextRow): boolean => !fits(row) && declaredSize(row).length > 0;
  const top = lines.findIndex((row) => !isSize(row) && isMeantAsRow(row, form, alphabet));
  if (top < 0) throw firstFault(lines, [], alphabet);
  // Below the board, numbers declare nothing, so they may be a mistyped row like any other line.
  const bottom = lines.findLastIndex((row) => isMeantAsRow(row, form, alphabet));
  const found = lines.slice(top, bottom + 1).filter((row, y) => y !== 1 || !isMarkdownRule(row));
  if (found.some((row) => row.fault)) throw firstFault(lines, found, alphabet);

  const widest = found.reduce((most, row) => Math.max(most, row.squares.length), 0);
  const width = space === 'any-square' ? widest : form.width;
  if (space !== 'any-square') checkRectangle(found, width, alphabet);
  const board = space === 'separator' ? found : withSpaceRows(found, spaceLines, width, alphabet);
  if (space === 'any-square') checkNoEmptyLine(board);
  checkSize(width, board.length);
  checkDeclaredSize(lines.slice(0, top), width, board.length);
  return {
    rows: board.map((row) => row.squares),
    width,
    above: lines.slice(0, top),
    below: lines.slice(bottom + 1),
    doubtfulLine: space === 'separator' ? findSpaceRow(board, spaceLines) : findSkippedLine(board),
    locate: ({ x, y }) => read(board[y]!.text, board[y]!.line, x),
  };
}

/** The test by which `readBoard` tells rows from the prose round them, for a text of which these are some lines. */
export function rowTest(sample: readonly string[], alphabet: Alphabet): (line: string) => boolean {
  const read = rowReader(alphabet);
  const form = layoutOf(sample.map((text) => read(text, 0)));
  return (line) => isMeantAsRow(read(line, 0), form, alphabet);
}

/** The lines that hold something, and apart from them those that hold only spaces. */
function readLines(text: string, read: RowReader, alphabet: Alphabet): { lines: TextRow[]; spaceLines: TextRow[] } {
  const lines: TextRow[] = [];
  const spaceLines: TextRow[] = [];
  let cells = 0;
  let faults = 0;
  forEachLine(text, (content, line) => {
    const isSpaces = !/[^ \xa0]/.test(content);
    // Lines of spaces have no limit where they are blank, and past this many they cannot all be rows.
    if (isSpaces && spaceLines.length > MAX_SIDE) return;
    const row = read(content, line);
    cells += row.squares.length;
    if (isSpaces) spaceLines.push(row);
    else if (row.squares || row.fault) lines.push(row);
    if (row.fault && ++faults > SPARE) throw firstFault(lines, [], alphabet);
    if (cells > MAX_CELLS + SPARE || lines.length > MAX_SIDE + SPARE || row.squares.length > MAX_SIDE) {
      const limit = `${MAX_CELLS} cells and ${MAX_SIDE} a side`;
      throw new GridquestError('too-large', `The board is past the limit of ${limit}. Use a smaller one.`, { line });
    }
  });
  if (!lines[0]) throw new GridquestError('empty-input', 'The file is empty. Write one row of the board a line.');
  return { lines, spaceLines };
}

function layoutOf(lines: readonly TextRow[]): RowForm {
  const clean = lines.filter((row) => !row.fault);
  const certain = clean.filter((row) => !mayBeTitle(row));
  const forms = (certain[0] ? certain : clean).map(({ squares, spaced }) => ({ width: squares.length, spaced }));
  return commonForm(forms) ?? { width: 1, spaced: false };
}

/** What a Markdown table has under its first row. */
function isMarkdownRule({ text, fault }: TextRow): boolean {
  return fault !== undefined && /^\s*\|[ :]*--[-|: ]*$/.test(text);
}

/** The numbers of a line such as "8", "4 6" or "4x6". Any other line has none. */
function declaredSize({ text }: TextRow): number[] {
  if (text.length > LONGEST_TITLE || !/^[\s"',;]*\d+([\s"',;x×*]+\d+)?[\s"',;]*$/i.test(text)) return [];
  return text.match(/\d+/g)!.map(Number);
}

function checkDeclaredSize(above: readonly TextRow[], width: number, height: number): void {
  const declared = above.flatMap(declaredSize).join(' ');
  if (['', `${height}`, `${height} ${width}`, `${width} ${height}`].includes(declared)) return;
  const { line } = above.find((row) => declaredSize(row).length > 0)!;
  const cause = `Line ${line} gives the size ${show(declared)}, but the board has ${height} rows of ${width} cells.`;
  throw new GridquestError('malformed-input', `${cause} Mend the board, or remove that line.`, { line, column: 1 });
}
