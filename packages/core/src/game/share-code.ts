// A share code is the game's first letter, a version, the game's fields packed six bits to a character, and a check.
// Codes are kept for good: only a game's fields may change, and then under a new version.
import { GridquestError, show } from '../base/error.ts';

export type Game = 'maze' | 'hunt';

/** Appends a whole number from 0 to `bound - 1`, in the fewest bits that hold any such. `bound` is at most 2³⁰. */
export type WriteField = (value: number, bound: number) => void;

export interface FieldReader {
  /** From 1 to the newest version that the caller knows. */
  readonly version: number;
  /** The next field, which was written with the same bound. */
  read(bound: number): number;
  /** Throws unless the code is long enough for `count` more such fields. Call it before allocating for them. */
  expect(count: number, bound: number): void;
}

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const HEADER_LENGTH = 2;
const CHECK_LENGTH = 6;
/** Room for the largest maze, with a long walk. */
const MAX_LENGTH = 30_000_000;

/** A code of letters, digits, `-` and `_` that holds whatever `fill` writes. `version` is from 1 to 9. */
export function writeShareCode(game: Game, version: number, fill: (write: WriteField) => void): string {
  const characters = [game[0], version];
  // A leading 1 marks how many bits are waiting.
  let waiting = 1;
  const write: WriteField = (value, bound) => {
    for (let bit = bitsFor(bound); bit--; ) {
      waiting = waiting * 2 + ((value >> bit) & 1);
      if (waiting < 64) continue;
      characters.push(ALPHABET[waiting - 64]);
      waiting = 1;
    }
  };
  fill(write);
  while (waiting > 1) write(0, 2);
  const body = characters.join('');
  return body + checkOf(body);
}

/**
 * What `parse` makes of a code's fields. White space is ignored, since mail programs wrap long lines. Anything wrong
 * with the code, including a `GridquestError` from `parse` or fields left unread, throws `invalid-share-code`.
 */
export function readShareCode<Result>(
  game: Game,
  newestVersion: number,
  code: string,
  parse: (fields: FieldReader) => Result,
): Result {
  const body = checkedBody(game, code);
  const version = Number(body[1]);
  if (version > newestVersion) throw refused('is from a newer Gridquest. Update to open it.');
  const end = body.length * 6;
  let at = HEADER_LENGTH * 6;
  let sixBits = 0;
  const expect = (count: number, bound: number): void => {
    if (at + count * bitsFor(bound) > end) throw refused('It ends too soon.', '');
  };
  const read = (bound: number): number => {
    expect(1, bound);
    let value = 0;
    for (let bit = bitsFor(bound); bit--; at++) {
      if (at % 6 === 0) sixBits = ALPHABET.indexOf(body[at / 6]!);
      value = value * 2 + ((sixBits >> (5 - (at % 6))) & 1);
    }
    if (value >= bound) throw refused('It holds a number that is out of range.', '');
    return value;
  };
  try {
    const result = parse({ version, read, expect });
    if (end - at < 6) return result;
    throw refused('It goes on past its end.', '');
  } catch (error) {
    throw error instanceof GridquestError ? refused(`holds no valid ${game}. ${error.message}`) : error;
  }
}

function checkedBody(game: Game, code: string): string {
  const text = typeof code === 'string' && code.length <= MAX_LENGTH ? code.replace(/\s/g, '') : '';
  if (!/^[mh][1-9]/.test(text))
    throw refused(`${show(code)} is not a share code. A ${game}'s starts with ${game[0]}1.`, '');
  const body = text.slice(0, -CHECK_LENGTH);
  if (body.length < HEADER_LENGTH || /[^\w-]/.test(body) || body + checkOf(body) !== text) {
    throw refused('is cut short or mistyped. Copy the whole of it again.');
  }
  if (text[0] !== game[0]) {
    const other = game === 'maze' ? 'hunt' : 'maze';
    throw refused(`is for a ${other}, not a ${game}. Open it as a ${other}.`);
  }
  return body;
}

/**
 * A 30-bit cyclic redundancy check, which catches every change within four neighbouring characters. It is spelled in
 * letters alone, because chat programs leave a closing `-` or `_` out of a link.
 */
function checkOf(body: string): string {
  let remainder = 0x3fffffff;
  for (let at = 0; at < body.length; at++) {
    remainder ^= body.charCodeAt(at) << 23;
    for (let bit = 7; bit--; ) remainder = (remainder << 1) ^ (remainder >> 29 ? 0x6030b9c7 : 0);
  }
  return Array.from({ length: CHECK_LENGTH }, (_, place) => ALPHABET[(remainder >> (place * 5)) & 31]).join('');
}

function bitsFor(bound: number): number {
  return 32 - Math.clz32(bound - 1);
}

function refused(reason: string, subject = 'This share code '): GridquestError {
  return new GridquestError('invalid-share-code', subject + reason);
}
