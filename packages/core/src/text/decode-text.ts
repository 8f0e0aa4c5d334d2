import { GridquestError, show } from '../base/error.ts';

/** The longest text that is read, in bytes or characters. It holds the largest maze as quoted CSV. */
export const MAX_TEXT_LENGTH = 150_000_000;

// Every runtime has it, but its type comes only with the DOM's or Node's.
declare const TextDecoder: new (label?: string, options?: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

/**
 * A file's text, without its byte-order mark. Reads UTF-8, UTF-16 and UTF-32, marked or not, and takes anything else
 * as Windows-1252. A string is only checked. Throws for a binary file, and past {@link MAX_TEXT_LENGTH}.
 */
export function decodeText(input: string | Uint8Array): string {
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
    throw new GridquestError('invalid-argument', `Give text as a string or a Uint8Array, not ${show(input)}.`);
  }
  if (input.length > MAX_TEXT_LENGTH) {
    throw new GridquestError('too-large', `The text is past the limit of ${MAX_TEXT_LENGTH} bytes. Use a smaller one.`);
  }
  const text = typeof input === 'string' ? input : decodeBytes(input);
  let end = text.length;
  // Old editors end a file with Ctrl-Z, and some transfers pad it with NULs.
  while (text[end - 1] === '\0' || text[end - 1] === '\x1a') end--;
  const content = text.slice(text[0] === '\ufeff' ? 1 : 0, end);
  if (content.includes('\0') || /^(\{\\rtf|%PDF-)/.test(content)) {
    throw new GridquestError('unsupported-format', 'This is not a plain text file. Save it as plain text or CSV.');
  }
  return content;
}

function decodeBytes(bytes: Uint8Array): string {
  // Wide encodings show in their mark, or in the zero bytes beside each ASCII character.
  const zeros = [0, 0, 0, 0];
  const sample = bytes.subarray(0, 4096);
  sample.forEach((byte, at) => {
    if (byte === 0) zeros[at % 4]!++;
  });
  const [first, second, third, fourth] = zeros.map((count) => count * 8 > sample.length);
  const mark = bytes[0]! * 256 + bytes[1]!;
  if (second && third && first !== fourth) return decodeUtf32(bytes, fourth);
  if (mark === 0xfffe || (second && fourth && !first)) return new TextDecoder('utf-16le').decode(bytes);
  if (mark === 0xfeff || (first && third && !second)) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return mark === 0xefbb ? new TextDecoder().decode(bytes) : decodeWindows1252(bytes);
  }
}

/** What Windows-1252 has at bytes 128 to 159. Every other byte is the character of that number. */
const WINDOWS_SIGNS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

// Node 20's own decoder takes Windows-1252 for Latin-1, in which the byte of an ellipsis ends a line.
function decodeWindows1252(bytes: Uint8Array): string {
  const text = new TextDecoder('windows-1252').decode(bytes);
  if (!/[\x80-\x9f]/.test(text)) return text;
  const codes = Array.from({ length: 256 }, (_, byte) => WINDOWS_SIGNS.codePointAt(byte - 128) ?? byte);
  return textOfCodes(bytes.length, (at) => codes[bytes[at]!]!);
}

function decodeUtf32(bytes: Uint8Array, littleEndian: boolean | undefined): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return textOfCodes(bytes.length >> 2, (at) => {
    const code = view.getUint32(at * 4, littleEndian);
    return code > 0x10ffff ? 0xfffd : code;
  });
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
