// The wrapping of everything that core saves as bytes. Numbers are little-endian 32-bit words:
//
//   four letters, version, checksum of all that follows, number of parts, each part's length in bytes
//
// and then the parts. The lengths, and each part, are padded with zeros to a multiple of 8 bytes, so that typed arrays
// can be laid over them.
import { GridquestError, show } from './error.ts';

export interface ByteFormat {
  /** The four letters that such bytes begin with. */
  readonly magic: string;
  /** The version that is written. Every earlier one is still opened. */
  readonly version: number;
  /** For messages: what the bytes hold, and the call that makes them. */
  readonly noun: string;
  readonly maker: string;
}

const VERSION_AT = 4;
const CHECKSUM_AT = 8;
const PART_COUNT_AT = 12;
const LENGTHS_AT = 16;
const MOST_PARTS = 1024;

export function packBytes({ magic, version }: ByteFormat, parts: readonly ArrayBufferView[]): Uint8Array {
  let at = padded(LENGTHS_AT + 4 * parts.length);
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + padded(part.byteLength), at));
  const header = new DataView(bytes.buffer);
  bytes.set(Array.from(magic, (letter) => letter.charCodeAt(0)));
  header.setUint32(VERSION_AT, version, true);
  header.setUint32(PART_COUNT_AT, parts.length, true);
  for (const [place, { buffer, byteOffset, byteLength }] of parts.entries()) {
    header.setUint32(LENGTHS_AT + 4 * place, byteLength, true);
    bytes.set(new Uint8Array(buffer, byteOffset, byteLength), at);
    at += padded(byteLength);
  }
  header.setUint32(CHECKSUM_AT, checksum(bytes.subarray(PART_COUNT_AT)), true);
  return bytes;
}

/** The parts are views, perhaps of the caller's own buffer, and each begins at a multiple of 8. */
export function unpackBytes(format: ByteFormat, given: Uint8Array): { version: number; parts: Uint8Array[] } {
  const { magic, noun, maker } = format;
  // Unlike `instanceof`, this knows the arrays of another frame.
  if (!ArrayBuffer.isView(given) || given.BYTES_PER_ELEMENT !== 1) {
    const message = `The bytes of ${noun} come as a Uint8Array, not ${show(given)}. For an ArrayBuffer, pass new Uint8Array(buffer).`;
    throw new GridquestError('invalid-argument', message);
  }
  if (String.fromCharCode(...given.subarray(0, magic.length)) !== magic) {
    throw new GridquestError('unsupported-format', `These bytes do not hold ${noun}. Pass the bytes from ${maker}.`);
  }
  if (given.length < LENGTHS_AT) throw damaged(format, 'they are cut short');
  const { buffer, byteOffset, length } = given.byteOffset % 8 === 0 ? given : new Uint8Array(given);
  const header = new DataView(buffer, byteOffset, length);
  const version = header.getUint32(VERSION_AT, true);
  if (version < 1 || version > format.version) {
    const message = `These bytes hold ${noun} of version ${version}, and this release reads up to version ${format.version}. Update Gridquest, or save them again.`;
    throw new GridquestError('unsupported-format', message);
  }

  const count = header.getUint32(PART_COUNT_AT, true);
  let at = padded(LENGTHS_AT + 4 * count);
  if (count > MOST_PARTS || at > length) throw damaged(format, 'their list of parts is wrong');
  const parts: Uint8Array[] = [];
  for (let place = 0; place < count; place++) {
    const partLength = header.getUint32(LENGTHS_AT + 4 * place, true);
    if (at + padded(partLength) > length) throw damaged(format, 'they are cut short');
    parts.push(new Uint8Array(buffer, byteOffset + at, partLength));
    at += padded(partLength);
  }
  if (at < length) throw damaged(format, 'more bytes follow their end');
  const checked = new Uint8Array(buffer, byteOffset + PART_COUNT_AT, length - PART_COUNT_AT);
  if (checksum(checked) !== header.getUint32(CHECKSUM_AT, true)) throw damaged(format, 'their checksum is wrong');
  return { version, parts };
}

export function damaged({ noun, maker }: ByteFormat, cause: string): GridquestError {
  return new GridquestError(
    'malformed-input',
    `The bytes of ${noun} are damaged: ${cause}. Make them again with ${maker}.`,
  );
}

/**
 * Notices any change to one word, and all but one in 2³² of other accidents. It is no guard against forgery. Saved
 * bytes depend on every bit of this, so it never changes.
 * @param view It must begin at a multiple of 4 bytes.
 */
export function checksum({ buffer, byteOffset, byteLength }: ArrayBufferView): number {
  const words = new Int32Array(buffer, byteOffset, 2 * Math.floor(byteLength / 8));
  // Two sums, so that the processor can work on both at once.
  let even = byteLength | 0;
  let odd = 0;
  for (let at = 0; at < words.length; at += 2) {
    even = mix(even, words[at]!);
    odd = mix(odd, words[at + 1]!);
  }
  const rest = new Uint8Array(buffer, byteOffset + words.byteLength, byteLength - words.byteLength);
  return rest.reduce(mix, mix(mix(even, 0), odd)) >>> 0;
}

function mix(sum: number, word: number): number {
  const product = Math.imul(sum ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function padded(length: number): number {
  return 8 * Math.ceil(length / 8);
}
