// The faults that a board's rows may have, and the errors that name them.
import { GridquestError, show, type TextPlace } from '../base/error.ts';
import { counted } from '../base/wording.ts';
import type { Alphabet } from './alphabet.ts';
import { notUtf8 } from './decode-text.ts';
import type { TextRow } from './text-row.ts';
import { boardInAnySymbols, unknownSymbols } from './unknown-symbols.ts';

/** The error for a text in which `board`, or else no line at all, was taken for rows, and one of them has a fault. */
export function firstFault(lines: readonly TextRow[], board: readonly TextRow[], alphabet: Alphabet): GridquestError {
  const found = board.find((row) => row.fault);
  const rows = !found || found.fault === 'symbol' ? boardInAnySymbols(lines, board, alphabet) : [];
  const earliest = rows.find((row) => row.fault === 'symbol' && row.line < (found?.line ?? Infinity));
  // With no row that the alphabet can read, what was found is a guess, and may be a title.
  const row = earliest ?? (board.some(({ fault }) => !fault) ? found : rows[0]) ?? found ?? lines[0]!;
  const isOuter = board.length > 1 && (row === board[0] || row === board.at(-1));
  const doubt = isOuter ? ' If this line is not a row, remove it.' : '';
  const place = `line ${row.line}, column ${row.column}`;
  if (row.fault === 'empty-cell') return emptyCell(row);
  if (row.fault === 'uneven') {
    const mend = 'Write . for an open square, and put a separator between all squares or none.';
    return new GridquestError('ambiguous-input', `Spacing is uneven at ${place}. ${mend}${doubt}`, row);
  }
  if (!row.fault) {
    return new GridquestError('malformed-input', `Line ${row.line} looks like a title, and no row follows it.`, row);
  }
  // A line that is not as long as the rows is more likely a remark, whose letters nobody wants listed.
  const listed = rows.includes(row) ? rows : [{ ...row, text: row.text.slice(0, row.column + 1) }, ...rows];
  const unknown = unknownSymbols(listed, alphabet);
  if (unknown.includes('\ufffd')) return notUtf8();
  const others = unknown.length > 1 ? ` Also unknown: ${unknown.slice(1).map(show).join(', ')}.` : '';
  const message = `Unknown symbol ${show(unknown[0])} at ${place}.${others} ${alphabet.advice(unknown)}${doubt}`;
  return new GridquestError('unknown-symbol', message, row);
}

/** Throws unless rows that each read cleanly also make a rectangle. */
export function checkRectangle(board: readonly TextRow[], width: number, alphabet: Alphabet): void {
  const [first] = board as [TextRow];
  const spacesAreSquares = alphabet.space === 'square';
  const isComment = ({ text }: TextRow): boolean => !alphabet.squares.has('/') && /^\s*\/\//.test(text);
  if (!spacesAreSquares) checkBlankCells(board, alphabet.squares.has('|') ? '\t' : '\t|');
  for (const row of board) {
    const { squares, line, column, indent } = row;
    if (isComment(row) !== isComment(first)) {
      const message = `Only some rows start with //, by line ${line}. Remove those, or their //.`;
      throw new GridquestError('ambiguous-input', message, { line, column: 1 });
    }
    if (squares.length !== width) {
      const cause = `Line ${line} has ${counted(squares.length, 'cell')}, but the others have ${width}.`;
      throw new GridquestError('ragged-rows', `${cause} Make every row the same length.`, { line, column });
    }
    if (indent === first.indent) continue;
    if (!spacesAreSquares) throw emptyCell({ line: indent > first.indent ? line : first.line, column: 1 });
    const message = `Line ${line} is not indented like the first row. Line the rows up.`;
    throw new GridquestError('ambiguous-input', message, { line, column: 1 });
  }
}

/**
 * A run of tabs or bars is one separator, except in a table: there every row has as many of them, and a run is a blank
 * cell unless all of them are doubled.
 */
function checkBlankCells(board: readonly TextRow[], dividers: string): void {
  const [divider, padding, square] = [`[${dividers}]`, `[${dividers} ]`, `[^${dividers} ]`];
  const leading = new RegExp(`^${padding}*`);
  const blankCell = new RegExp(`(?<=${square})( *${divider}){2}${padding}*${square}`);
  const singleDivider = new RegExp(`${square} *${divider} *${square}`);
  const countDividers = (text: string): number => {
    let count = 0;
    for (const character of text) if (dividers.includes(character)) count++;
    return count;
  };
  const margin = ({ text }: TextRow): number => countDividers(leading.exec(text)![0]);
  const least = board.reduce((fewest, row) => Math.min(fewest, margin(row)), Infinity);
  for (const row of board) {
    const column = margin(row) > least ? 1 : row.text.search(blankCell) + 1;
    if (!column) continue;
    const count = countDividers(row.text);
    const isTable = board.every(({ text }) => countDividers(text) === count);
    if (isTable && board.some(({ text }) => singleDivider.test(text))) throw emptyCell({ line: row.line, column });
    return;
  }
}

function emptyCell(place: TextPlace): GridquestError {
  const cause = `A cell is empty at line ${place.line}, column ${place.column}.`;
  return new GridquestError('ambiguous-input', `${cause} Write . for an open square.`, place);
}
