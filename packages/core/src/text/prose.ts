import type { TextRow } from './text-row.ts';

/** How most rows of a file are written. */
export interface Layout {
  readonly width: number;
  readonly spaced: boolean;
}

/** A banner, or a title such as "Red deer" that happens to be spelled in the maze's letters. */
export function mayBeTitle({ text }: TextRow): boolean {
  return text.length < 200 && /^\W*[A-Z][a-z]{2}[a-zA-Z ]*\W*$|^\s*([#.])\1+[\s,;]*$/.test(text);
}

/**
 * Whether a line above or below the board was meant as one of its rows. Where that is in doubt the answer is yes: a
 * title taken for a row is an error that is easy to mend, but a row taken for a title is a wrong answer.
 */
export function isMeantAsRow(row: TextRow, { width, spaced }: Layout): boolean {
  const isNear = (length: number): boolean => Math.abs(length - width) < 2;
  if (!row.fault) {
    if (!mayBeTitle(row)) return true;
    const { length } = row.squares;
    return /[a-z]/.test(row.text) ? !spaced && length === width : !spaced || isNear(length);
  }
  const tokens = row.text.slice(0, width * 8 + 200).match(/[^\s\p{Cf}"'‘’“”|:/,;[\]{}()]+/gu) ?? [];
  const [first] = tokens;
  if (!first || /^(```|===)/.test(first) || isColumnHeading(tokens)) return false;
  const squares = tokens.map((token) => (/^[.#serd]$/i.test(token) ? '#' : ' ')).join('');
  const joined = tokens.join('');
  const hasWord = tokens.some(isWord);
  if (!hasWord) {
    if (spaced && isNear(tokens.length) && joined.length < tokens.length * 3) return true;
    if (countSquares(joined) === 0) return [...joined].length === width;
    // No title is a few signs and a #.
    if (/^(?=.*#)\D{4,}$/.test(joined)) return true;
    if ((!spaced && isNear(joined.length)) || (isMostlySquares(joined) && /[.#]/.test(joined))) return true;
  }
  // What is left has words in it: a row with a label, a remark or a square spelled out, or else prose.
  const opensAsRow = isMostlySquares(squares.slice(0, width)) && (tokens.length >= width || /[.#]/.test(joined));
  const isSpelledOut = tokens.length === width && new Set(tokens).size * 2 <= width;
  if (spaced && (opensAsRow || isSpelledOut || squares.includes('#'.repeat(width)))) return true;
  return tokens.some((token) => {
    const isWhole = token.length === width && /#|\../.test(token) && countSquares(token) * 2 >= width;
    return !spaced && (isWhole || (isNear(token.length) && /#.*\.|\..*[#.]/.test(token) && isMostlySquares(token)));
  });
}

function countSquares(text: string): number {
  return text.replace(/[^.#serd]/gi, '').length;
}

function isMostlySquares(text: string): boolean {
  return countSquares(text) * 2 > text.length;
}

// One foreign letter, or a few over and over, are more likely somebody's own symbols for wall and floor.
function isWord(token: string): boolean {
  const letters = token.match(/\p{L}{3,}/u)?.[0] ?? '';
  const variety = new Set(letters).size;
  if (variety < 5 && variety * 2 <= letters.length) return false;
  return new Set(letters.replace(/[serd]/gi, '')).size > 1 || /^\p{Lu}\p{Ll}+$/u.test(letters.replace(/(.)\1\1/, '#'));
}

/** 0 1 2 …, 1 2 3 … or A B C … */
function isColumnHeading(tokens: readonly string[]): boolean {
  const radix = /^a$/i.test(tokens[0]!) ? 36 : 10;
  const first = Number.parseInt(tokens[0]!, radix);
  return tokens.length > 2 && tokens.every((token, at) => Number.parseInt(token, radix) === first + at);
}
