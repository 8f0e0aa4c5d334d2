import { GridquestError, show } from '../base/error.ts';

/** The longest text that is read, in bytes or characters. It holds the largest maze as quoted CSV. */
export const MAX_TEXT_LENGTH = 150_000_000;

// Every runtime has it, but its type comes only with the DOM's or Node's.
declare const TextDecoder: new (label?: string) => { decode(bytes: Uint8Array): string };

/** The encoding that a byte-order mark declares, by its first byte. UTF-8 has neither of these bytes. */
const MARKED: Readonly<Record<number, string>> = { 255: 'utf-16le', 254: 'utf-16be' };

/**
 * A file's text, without its byte-order mark: UTF-8, or the UTF-16 that its mark declares. A string is only checked.
 * Throws for a file that is no such text, and past {@link MAX_TEXT_LENGTH}.
 */
export function decodeText(input: string | Uint8Array): string {
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
    throw new GridquestError('invalid-argument', `Give text as a string or a Uint8Array, not ${show(input)}.`);
  }
  if (input.length > MAX_TEXT_LENGTH) {
    throw new GridquestError('too-large', `The text is past the limit of ${MAX_TEXT_LENGTH} bytes. Use a smaller one.`);
  }
  const text = typeof input === 'string' ? input : new TextDecoder(MARKED[input[0]!]).decode(input);
  let end = text.length;
  // Old editors end a file with Ctrl-Z, and some transfers pad it with NULs.
  while (text[end - 1] === '\0' || text[end - 1] === '\x1a') end--;
  const content = text.slice(text[0] === '\ufeff' ? 1 : 0, end);
  if (content.includes('\0') || /^(\{\\rtf|%PDF-)/.test(content)) throw notUtf8();
  return content;
}

/** A decoder leaves U+FFFD for what it cannot read. That is harmless in a title, and this error in a cell. */
export function notUtf8(): GridquestError {
  return new GridquestError(
    'unsupported-format',
    'This file is not plain text in UTF-8. Save it as UTF-8 text or CSV.',
  );
}

/** How many characters are made at once. A call takes only so many arguments. */
const CHUNK = 4096;

/** The text of `length` code points. */
export function textOfCodes(length: number, codeAt: (at: number) => number): string {
  let text = '';
  for (let at = 0; at < length; ) {
    const codes = [];
    while (at < length && codes.length < CHUNK) codes.push(codeAt(at++));
    text += String.fromCodePoint(...codes);
  }
  return text;
}

/** The text of bytes that are all ASCII. */
export function asciiText(bytes: Uint8Array): string {
  // A decoder costs more to call than a short row does to copy.
  return bytes.length < 200 ? Reflect.apply(String.fromCharCode, null, bytes) : new TextDecoder().decode(bytes);
}

/** Calls `visit` with each line that has any characters, and its number counted from 1. Any line end will do. */
export function forEachLine(text: string, visit: (line: string, number: number) => void): void {
  const content = /[^\n\r\v\f\x85\u2028\u2029]+/g;
  let number = 1;
  let at = 0;
  for (let found = content.exec(text); found; found = content.exec(text)) {
    // CR LF is one line end, and so is the CR CR LF of a file that was converted twice.
    for (; at < found.index; at++) {
      if (text[at] !== '\r' || (text[at + 1] !== '\n' && !text.startsWith('\r\n', at + 1))) number++;
    }
    at = content.lastIndex;
    visit(found[0], number);
  }
}
