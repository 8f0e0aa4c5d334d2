import { MAX_SIDE } from '../grid/limits.ts';
import { asciiText } from './decode-text.ts';

/** One line of a file, read as a row of squares. */
export interface TextRow {
  readonly text: string;
  readonly line: number;
  /** Its squares, packed and in upper case, as far as the fault if it has one. */
  readonly squares: string;
  /** Whether separators stand between its squares. */
  readonly spaced: boolean;
  /** How many empty spreadsheet cells come before its first square. */
  readonly indent: number;
  readonly fault: Fault | undefined;
  /** Where reading stopped, counted from 1. */
  readonly column: number;
}

/** A character that is no square; an empty cell between commas; squares both run together and spaced. */
type Fault = 'symbol' | 'empty-cell' | 'uneven';

// Kinds of character. A square's kind is its own upper-case code, which is above these.
const OTHER = 0;
const GAP = 1;
const COMMA = 2;
const BRACKET = 3;

// What a word processor makes of three dots.
const ELLIPSIS = 0x2026;

function kindOf(character: string, symbols: string): number {
  if (/[\s\p{Cf}"'‘’“”|:/]/u.test(character)) return GAP;
  if (/[,;]/.test(character)) return COMMA;
  if (/[[\]{}()]/.test(character)) return BRACKET;
  const symbol = character.toUpperCase();
  return symbols.includes(symbol) ? symbol.charCodeAt(0) : OTHER;
}

/** Makes a function that reads a line, and stops early at the square after the first `most`. */
export function rowReader(symbols: string): (text: string, line: number, most?: number) => TextRow {
  const kinds: number[] = Array(128).fill(-1);
  const wideKinds = new Map<number, number>();
  let buffer = new Uint8Array(0);
  return (text, line, most = MAX_SIDE + 1) => {
    const room = Math.min(text.length, most) * 3;
    if (buffer.length < room) buffer = new Uint8Array(room);
    let count = 0;
    let gaps = 0;
    let indent = 0;
    let commas = 0;
    let apart = false;
    let bracket = -1;
    let firstJoin = -1;
    let fault: Fault | undefined;
    let at = 0;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      let kind = code < 128 ? kinds[code]! : (wideKinds.get(code) ?? -1);
      if (kind < 0) {
        // Normalising turns the full-width symbols of East Asian keyboards into plain ones.
        const typed = text[at]!.normalize('NFKC');
        kind = kindOf(code === ELLIPSIS ? '.' : typed.length === 1 ? typed : text[at]!, symbols);
        if (code < 128) kinds[code] = kind;
        else wideKinds.set(code, kind);
      }
      if (kind > BRACKET) {
        if (count >= most) break;
        if (count === 0) indent = commas;
        else if (bracket >= 0) fault = 'symbol';
        else if (commas > 1) fault = 'empty-cell';
        else if (apart) gaps++;
        else if (firstJoin < 0) firstJoin = at;
        if (fault) break;
        buffer[count++] = kind;
        if (code === ELLIPSIS) {
          buffer.fill(kind, count, count + 2);
          count += 2;
          if (firstJoin < 0) firstJoin = at;
        }
        commas = 0;
        apart = false;
        bracket = -1;
      } else if (kind === OTHER) {
        fault = 'symbol';
        break;
      } else {
        // Brackets may enclose a row, as in source code. Inside one they may mean several rows on a line.
        if (kind === BRACKET && bracket < 0) bracket = at;
        if (kind === COMMA) commas++;
        // Invisible characters, such as a stray byte-order mark, separate nothing.
        apart ||= code < 128 || !/\p{Cf}/u.test(text[at]!);
      }
    }
    if (bracket >= 0 && (count === 0 ? !fault : fault === 'symbol' && kindOf(text[at]!, symbols) > BRACKET)) {
      [fault, at] = ['symbol', bracket];
    } else if (!fault && gaps > 0 && firstJoin >= 0) [fault, at] = ['uneven', firstJoin];
    return {
      text,
      line,
      squares: asciiText(buffer.subarray(0, count)),
      spaced: gaps > 0,
      indent,
      fault,
      column: at + 1,
    };
  };
}
