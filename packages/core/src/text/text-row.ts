import { MAX_SIDE } from '../grid/limits.ts';
import { type Alphabet, isSeparator, mayContinueSymbol, plainSymbol, symbolAt } from './alphabet.ts';
import { asciiText, textOfCodes } from './decode-text.ts';

/** One line of a file, read as a row of squares. */
export interface TextRow {
  readonly text: string;
  readonly line: number;
  /** Its squares with nothing between them, as far as the fault if it has one. */
  readonly squares: string;
  /** Whether separators stand between its squares. */
  readonly spaced: boolean;
  /** How many empty spreadsheet cells come before its first square. Where spaces are squares, how many of those. */
  readonly indent: number;
  readonly fault: Fault | undefined;
  /** Where reading stopped, counted from 1. */
  readonly column: number;
}

/** A character that is no square; an empty cell between commas; squares both run together and spaced. */
type Fault = 'symbol' | 'empty-cell' | 'uneven';

/** Reads a line. It stops early, at the square after the first `most`. */
export type RowReader = (text: string, line: number, most?: number) => TextRow;

// Kinds of character. A square's kind is its own code, which is above these.
const OTHER = 0;
const GAP = 1;
const COMMA = 2;
const BRACKET = 3;
/** Such as a stray byte-order mark, which separates nothing. */
const INVISIBLE = 4;
/** What a word processor makes of three dots. */
const ELLIPSIS = 5;

const ASCII_END = 128;

function kindOf(typed: string, { squares, space = 'separator' }: Alphabet): number {
  // Normalising turns no-break spaces, and the full-width symbols of East Asian keyboards, into plain ones.
  const normal = typed.normalize('NFKC');
  const square = squares.get(plainSymbol(typed)) ?? squares.get(normal);
  if (square) return square.charCodeAt(0);
  if (normal === '...' && squares.has('.')) return ELLIPSIS;
  if (/^\p{Cf}$/u.test(typed)) return INVISIBLE;
  if (space !== 'separator' || normal.length > 1 || !isSeparator(normal)) return OTHER;
  if (/[,;]/.test(normal)) return COMMA;
  return /[[\]{}()]/.test(normal) ? BRACKET : GAP;
}

export function rowReader(alphabet: Alphabet): RowReader {
  const asciiKinds: number[] = Array(ASCII_END).fill(-1);
  const otherKinds = new Map<string, number>();
  const isAscii = [...alphabet.squares.values()].every((square) => square.charCodeAt(0) < ASCII_END);
  const dot = alphabet.squares.get('.')?.charCodeAt(0) ?? OTHER;
  const dropsMargins = alphabet.space === 'square';
  let buffer: Uint8Array | Uint16Array = new Uint8Array(0);
  return (text, line, most = MAX_SIDE + 1) => {
    // An ellipsis makes three squares of one character.
    const room = Math.min(text.length, most) * 3;
    if (buffer.length < room) buffer = isAscii ? new Uint8Array(room) : new Uint16Array(room);
    const end = dropsMargins ? text.trimEnd().length : text.length;
    const margin = dropsMargins ? text.length - text.trimStart().length : 0;
    let count = 0;
    let gaps = 0;
    let indent = 0;
    let commas = 0;
    let apart = false;
    let bracket = -1;
    let firstJoin = -1;
    let fault: Fault | undefined;
    let at = margin;
    for (let length = 1; at < end; at += length) {
      const code = text.charCodeAt(at);
      let kind = code < ASCII_END ? asciiKinds[code]! : -1;
      length = 1;
      if (kind < 0) {
        const typed = at + 1 < end && mayContinueSymbol(text.charCodeAt(at + 1)) ? symbolAt(text, at) : text[at]!;
        kind = otherKinds.get(typed) ?? kindOf(typed, alphabet);
        length = typed.length;
        if (code < ASCII_END && length === 1) asciiKinds[code] = kind;
        else otherKinds.set(typed, kind);
      }
      if (kind >= ELLIPSIS) {
        if (count >= most) break;
        if (count === 0) indent = margin + commas;
        else if (bracket >= 0) {
          // Brackets may enclose a row, as in source code. Inside one they may mean several rows on a line.
          [fault, at] = ['symbol', bracket];
        } else if (commas > 1) fault = 'empty-cell';
        else if (apart) gaps++;
        else if (firstJoin < 0) firstJoin = at;
        if (fault) break;
        if (kind === ELLIPSIS) {
          buffer.fill(dot, count, count + 3);
          count += 3;
          if (firstJoin < 0) firstJoin = at;
        } else buffer[count++] = kind;
        commas = 0;
        apart = false;
        bracket = -1;
      } else if (kind === OTHER) {
        fault = 'symbol';
        break;
      } else if (kind !== INVISIBLE) {
        if (kind === BRACKET && bracket < 0) bracket = at;
        if (kind === COMMA) commas++;
        apart = true;
      }
    }
    if (!fault && count === 0 && bracket >= 0) [fault, at] = ['symbol', bracket];
    else if (!fault && gaps > 0 && firstJoin >= 0) [fault, at] = ['uneven', firstJoin];
    const squares = isAscii
      ? asciiText(buffer.subarray(0, count) as Uint8Array)
      : textOfCodes(count, (x) => buffer[x]!);
    return { text, line, squares, spaced: gaps > 0, indent, fault, column: at + 1 };
  };
}
