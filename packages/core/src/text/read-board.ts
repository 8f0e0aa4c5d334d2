import { GridquestError, show, type TextPlace } from '../base/error.ts';
import { checkSize, MAX_CELLS, MAX_SIDE } from '../grid/limits.ts';
import type { Point } from '../grid/point.ts';
import { decodeText, forEachLine } from './decode-text.ts';
import { isMeantAsRow, type Layout, mayBeTitle } from './prose.ts';
import { rowReader, type TextRow } from './text-row.ts';

/** The symbols of one game's boards, and the sentence that lists them in a message. */
interface Alphabet {
  readonly symbols: string;
  readonly advice: string;
}

export interface TextBoard {
  /** Top row first, all of one length, one upper-case symbol a square. */
  readonly rows: string[];
  /** Where in the text a square was read, counted from 1. `y` counts rows from the top. */
  locate(square: Point): { readonly line: number; readonly column: number };
}

// The most lines of prose, and room for them around the largest board.
const SPARE = 10_000;

const COMMENT = /^\s*\/\//;

/** Finds the board in a file. It runs from the first line meant as a row to the last, and all between must be rows. */
export function readBoard(input: string | Uint8Array, { symbols, advice }: Alphabet): TextBoard {
  const read = rowReader(symbols);
  const lines: TextRow[] = [];
  let cells = 0;
  let faults = 0;
  forEachLine(decodeText(input), (text, line) => {
    const row = read(text, line);
    cells += row.squares.length;
    if (row.squares || row.fault) lines.push(row);
    if (row.fault && ++faults > SPARE) throw faultIn(lines.find(({ fault }) => fault)!, advice);
    if (cells > MAX_CELLS + SPARE || lines.length > MAX_SIDE + SPARE || row.squares.length > MAX_SIDE) {
      const limit = `${MAX_CELLS} cells and ${MAX_SIDE} a side`;
      throw new GridquestError('too-large', `The board is past the limit of ${limit}. Use a smaller one.`, { line });
    }
  });
  if (!lines[0]) throw new GridquestError('empty-input', 'The file is empty. Write one row of the board a line.');

  const layout = commonLayout(lines);
  const isRow = (row: TextRow): boolean => !declaredSize(row) && isMeantAsRow(row, layout);
  const top = lines.findIndex(isRow);
  if (top < 0) throw faultIn(lines[0], advice);
  // Below the board, numbers declare nothing, so they may be a mistyped row like any other line.
  const bottom = lines.findLastIndex((row) => isMeantAsRow(row, layout));
  // A Markdown table has a rule under its first row.
  const board = lines.slice(top, bottom + 1).filter(({ text }, at) => at !== 1 || !/^\s*\|[ :]*--[-|: ]*$/.test(text));
  checkRows(board, layout.width, advice);
  checkSize(layout.width, board.length);
  checkDeclaredSize(lines.slice(0, top), layout.width, board.length);
  return { rows: board.map((row) => row.squares), locate: ({ x, y }) => read(board[y]!.text, board[y]!.line, x) };
}

function commonLayout(lines: readonly TextRow[]): Layout {
  const clean = lines.filter((row) => !row.fault);
  const certain = clean.filter((row) => !mayBeTitle(row));
  const votes = new Map<number, number>();
  let best = { width: 1, spaced: false };
  let most = 0;
  for (const { squares, spaced } of certain[0] ? certain : clean) {
    const width = squares.length;
    const count = (votes.get(width) ?? 0) + 1;
    votes.set(width, count);
    if (count > most || (count === most && width > best.width)) [most, best] = [count, { width, spaced }];
  }
  return best;
}

function checkRows(board: readonly TextRow[], width: number, advice: string): void {
  const faulty = board.find((row) => row.fault);
  if (faulty) {
    const isOuter = board.length > 1 && (faulty === board[0] || faulty === board.at(-1));
    throw faultIn(faulty, advice, isOuter ? ' If this line is not a row, remove it.' : '');
  }
  checkBlankCells(board);
  for (const { text, squares, line, column, indent } of board) {
    if (COMMENT.test(text) !== COMMENT.test(board[0]!.text)) {
      throw new GridquestError(
        'ambiguous-input',
        `Only some rows start with //, by line ${line}. Remove those, or their //.`,
        { line, column: 1 },
      );
    }
    if (squares.length !== width) {
      const cause = `Line ${line} has ${squares.length} cell${squares[1] ? 's' : ''}, but the others have ${width}.`;
      throw new GridquestError('ragged-rows', `${cause} Make every row the same length.`, { line, column });
    }
    if (indent !== board[0]!.indent) {
      throw emptyCell({ line: indent > board[0]!.indent ? line : board[0]!.line, column: 1 });
    }
  }
}

/**
 * A run of tabs or bars is one separator, except in a table: there every row has as many of them, and a run is a blank
 * cell unless all of them are doubled.
 */
function checkBlankCells(board: readonly TextRow[]): void {
  const countCells = (text: string): number => text.split(/[\t|]/).length;
  const margin = ({ text }: TextRow): number => countCells(/^[\t| ]*/.exec(text)![0]);
  const least = board.reduce((fewest, row) => Math.min(fewest, margin(row)), Infinity);
  for (const row of board) {
    const column = margin(row) > least ? 1 : row.text.search(/(?<=[^\t| ])( *[\t|]){2}[\t| ]*[^\t| ]/) + 1;
    if (!column) continue;
    const cells = countCells(row.text);
    const isTable = board.every(({ text }) => countCells(text) === cells);
    if (isTable && board.some(({ text }) => /[^\t| ] *[\t|] *[^\t| ]/.test(text)))
      throw emptyCell({ line: row.line, column });
    return;
  }
}

function faultIn(row: TextRow, advice: string, doubt = ''): GridquestError {
  if (row.fault === 'empty-cell') return emptyCell(row);
  const place = `line ${row.line}, column ${row.column}`;
  if (row.fault === 'uneven') {
    const mend = 'Write . for an open square, and put a separator between all squares or none.';
    return new GridquestError('ambiguous-input', `Spacing is uneven at ${place}. ${mend}${doubt}`, row);
  }
  const [symbol] = row.text.slice(row.column - 1, row.column + 1);
  return new GridquestError('unknown-symbol', `Unknown symbol ${show(symbol)} at ${place}. ${advice}${doubt}`, row);
}

function emptyCell(place: TextPlace): GridquestError {
  const cause = `A cell is empty at line ${place.line}, column ${place.column}.`;
  return new GridquestError('ambiguous-input', `${cause} Write . for an open square.`, place);
}

/** The numbers of a line such as "8", "4 6" or "4x6". */
function declaredSize({ text }: TextRow): number[] | undefined {
  if (text.length > 200 || !/^[\s"',;]*\d+([\s"',;x×*]+\d+)?[\s"',;]*$/i.test(text)) return undefined;
  return text.match(/\d+/g)!.map(Number);
}

function checkDeclaredSize(above: readonly TextRow[], width: number, height: number): void {
  const declaring = above.filter(declaredSize);
  const declared = declaring.flatMap((row) => declaredSize(row)!).join(' ');
  if (!declaring[0] || [`${height}`, `${height} ${width}`, `${width} ${height}`].includes(declared)) return;
  const { line } = declaring[0];
  const cause = `Line ${line} gives the size ${show(declared)}, but the board has ${height} rows of ${width} cells.`;
  throw new GridquestError('malformed-input', `${cause} Mend the board, or remove that line.`, { line, column: 1 });
}
