// Tells the rows of a board from the titles, remarks and source code around it.
import { type Alphabet, plainSymbol } from './alphabet.ts';
import type { RowForm } from './row-form.ts';
import type { TextRow } from './text-row.ts';

/** A longer line is no title and no size. */
export const LONGEST_TITLE = 200;

/** Room for a square with its quotes and separators. */
const CHARACTERS_PER_SQUARE = 8;

/** A code fence, a date, a spreadsheet's separator line and a comment are no row in any alphabet. */
const REMARKS = [
  /^\s*```/,
  /^(\d{4}-\d\d-\d\d|\d\d?\/\d\d?\/\d{4})([ T][\d:]+Z?)?[\s,;]*$/,
  /^"?sep=./,
  /^(#+|%+)( [a-z]{1,3}){1,3} [a-z]{4}[a-z ]*$/i,
];

/** A banner, or a title such as "Red deer" that happens to be spelled in the board's letters. */
export function mayBeTitle({ text }: TextRow): boolean {
  return text.length < LONGEST_TITLE && /^\W*[A-Z][a-z]{2}[a-zA-Z ]*\W*$|^\s*([#.])\1+[\s,;]*$/.test(text);
}

/**
 * Whether a line above or below the board was meant as one of its rows. Where that is in doubt the answer is yes: a
 * title taken for a row is an error that is easy to mend, but a row taken for a title is a wrong answer.
 */
export function isMeantAsRow(row: TextRow, form: RowForm, alphabet: Alphabet): boolean {
  const { width, spaced } = form;
  if (!row.fault) {
    if (!mayBeTitle(row)) return true;
    const { length } = row.squares;
    return /[a-z]/.test(row.text) ? !spaced && length === width : !spaced || isNear(length, width);
  }
  const text = row.text.slice(0, width * CHARACTERS_PER_SQUARE + LONGEST_TITLE);
  if (REMARKS.some((pattern) => pattern.test(text))) return false;
  const tokens = withPlainSigns(text, alphabet).match(/[^\s\p{Cf}"'‘’“”|:/,;[\]{}()]+/gu) ?? [];
  if (!tokens[0] || tokens[0].startsWith('===') || isColumnHeading(tokens)) return false;
  const spelling = new Spelling(alphabet);
  if (!tokens.some((token) => spelling.isWord(token))) {
    // Where spaces are squares, the tokens say nothing of a line's width.
    if ((alphabet.space ?? 'separator') !== 'separator') {
      return !/^-{3,}$/.test(tokens.join('')) && !spelling.isSentence(tokens);
    }
    if (!spaced && spelling.isSentence(tokens) && !isNear(tokens.join('').length, width)) return false;
    if (spaced && tokens.length === width && /^[-\d.,;\s"]+$/.test(text)) return true;
    const joined = tokens.join('');
    if (spaced && isNear(tokens.length, width) && joined.length < tokens.length * 3) return true;
    if (spelling.countSquares(joined) === 0) return [...joined].length === width;
    // No title is a few signs and a #.
    if (joined.length > 3 && joined.includes('#') && !/\d/.test(joined)) return true;
    if ((!spaced && isNear(joined.length, width)) || (spelling.isMostlySquares(joined) && /[.#]/.test(joined))) {
      return true;
    }
  }
  // What is left has words in it: a row with a label, a remark or a square spelled out, or else prose.
  if (spaced) return holdsSpacedRow(tokens, width, spelling);
  return tokens.some((token) => isPackedRow(token, width, spelling)) || spelling.isInOwnLetters(text.trim(), width);
}

function isNear(length: number, width: number): boolean {
  return Math.abs(length - width) < 2;
}

/** The text with # for each symbol that is no letter, digit, dot or space, so that one set of rules fits any signs. */
function withPlainSigns(text: string, { squares }: Alphabet): string {
  const signs = [...squares.keys()].filter((symbol) => !/[\p{L}\d. ]/u.test(symbol));
  return signs.reduce((rest, sign) => rest.replaceAll(sign, '#'), plainSymbol(text));
}

function holdsSpacedRow(tokens: readonly string[], width: number, spelling: Spelling): boolean {
  const marks = tokens.map((token) => (token.length === 1 && spelling.isSquare(token) ? '#' : ' ')).join('');
  const isLongEnough = tokens.length >= width || tokens.some((token) => /[.#]/.test(token));
  const opensAsRow = spelling.isMostlySquares(marks.slice(0, width)) && isLongEnough;
  const isSpelledOut = tokens.length === width && new Set(tokens).size * 2 <= width;
  return opensAsRow || isSpelledOut || marks.split(' ').some((run) => run.length >= width);
}

function isPackedRow(token: string, width: number, spelling: Spelling): boolean {
  if (token.length === width && /#|\../.test(token) && spelling.countSquares(token) * 2 >= width) return true;
  const signs = token.replace(/[^.#]/g, '');
  return isNear(token.length, width) && signs.length > 1 && signs.includes('.') && spelling.isMostlySquares(token);
}

/** 0 1 2 …, 1 2 3 … or A B C … */
function isColumnHeading(tokens: readonly string[]): boolean {
  const radix = /^a$/i.test(tokens[0]!) ? 36 : 10;
  const first = Number.parseInt(tokens[0]!, radix);
  return tokens.length > 2 && tokens.every((token, at) => Number.parseInt(token, radix) === first + at);
}

/** What looks like a square, and what like a word, beside a board in some alphabet. */
class Spelling {
  readonly #squares: Alphabet['squares'];

  constructor({ squares }: Alphabet) {
    this.#squares = squares;
  }

  /** A maze's symbols count in any alphabet, so that a row of a maze is not taken for the title of a cave. */
  isSquare(character: string): boolean {
    return /[.#serd]/i.test(character) || this.#squares.has(character);
  }

  countSquares(text: string): number {
    let count = 0;
    for (const character of text) if (character !== ' ' && this.isSquare(character)) count++;
    return count;
  }

  isMostlySquares(text: string): boolean {
    return this.countSquares(text) * 2 > text.length;
  }

  /** Whether a text is as wide as a row and mostly in letters that the alphabet has and a maze has not. */
  isInOwnLetters(text: string, width: number): boolean {
    if (text.length !== width || /\s/.test(text)) return false;
    return this.countSquares(text.replace(/[serd]/gi, '')) * 2 > width;
  }

  /** Whether short words, none of which would count as a word alone, read as words together. */
  isSentence(tokens: readonly string[]): boolean {
    const foreign = new Set(
      tokens
        .join('')
        .match(/\p{Ll}/gu)
        ?.filter((letter) => !this.isSquare(letter)),
    );
    const isCapitalised = /^\p{Lu}\p{Ll}/u.test(tokens[0]!);
    return tokens.length > 2 && foreign.size > (isCapitalised ? 0 : 1) && !tokens.some((token) => /#|\.\./.test(token));
  }

  /** One foreign letter, or a few over and over, are more likely somebody's own symbols for wall and floor. */
  isWord(token: string): boolean {
    const letters = token.match(/\p{L}{3,}/u)?.[0] ?? '';
    const different = [...new Set(letters)];
    if (different.length < 5 && different.length * 2 <= letters.length) return false;
    const foreign = different.filter((letter) => !this.isSquare(letter));
    return foreign.length > 1 || /^\p{Lu}\p{Ll}+$/u.test(letters.replace(/(.)\1\1/, '#'));
  }
}
