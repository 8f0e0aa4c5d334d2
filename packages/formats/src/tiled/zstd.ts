// A Zstandard decoder (RFC 8878) for data of a known size. It is our own because no other serves every runtime safely:
// Node 20 has none, WebAssembly cannot be compiled from bytes on Workers, and fzstd, in plain JavaScript, does not hold
// a block's copies to the size of its output. Here every copy is checked first, so time and memory are bounded by the
// input and the output.
import { xxhash64 } from './xxhash.ts';
import {
  BackwardBits,
  check,
  type HuffmanTable,
  nextState,
  readHuffmanStream,
  readHuffmanTable,
  readStateTable,
  type StateTable,
  stateTable,
} from './zstd-tables.ts';

const MAGIC = 0xfd2fb528;
const SKIPPABLE_MAGIC = 0x184d2a50;
const [CHECKSUM_FLAG, RESERVED_FLAG] = [4, 8];
const MAX_BLOCK = 128 * 1024;

const repeated = (count: number, value: number): number[] => new Array<number>(count).fill(value);

/** Each code stands for a range of values, and the ranges follow one another from `first`. */
function codeRanges(first: number, extraBits: readonly number[]): { base: number; bits: number }[] {
  let end = first;
  return extraBits.map((bits) => {
    end += 2 ** bits;
    return { base: end - 2 ** bits, bits };
  });
}

/** The three numbers in a sequence, in the order of their tables: literal length, offset and match length. */
function sequenceFields() {
  const longBits = [7, 8, 9, 10, 11, 12, 13, 14, 15, 16];
  const shortLiterals = [4, 3, ...repeated(11, 2), 1, 1, 1];
  return [
    {
      maxLog: 9,
      codes: codeRanges(0, [...repeated(16, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, 6, ...longBits]),
      standard: stateTable(6, [...shortLiterals, ...repeated(9, 2), 3, 2, ...repeated(5, 1), ...repeated(4, -1)]),
    },
    {
      maxLog: 8,
      codes: codeRanges(1, [...repeated(32, 0).keys()]),
      standard: stateTable(5, [...repeated(6, 1), 2, 2, 2, ...repeated(15, 1), ...repeated(5, -1)]),
    },
    {
      maxLog: 9,
      codes: codeRanges(3, [...repeated(32, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, ...longBits]),
      standard: stateTable(6, [1, 4, 3, ...repeated(6, 2), ...repeated(37, 1), ...repeated(7, -1)]),
    },
  ] as const;
}

let fields: ReturnType<typeof sequenceFields> | undefined;

class ByteReader {
  rest: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.rest = bytes;
  }

  take(count: number): Uint8Array {
    check(count <= this.rest.length);
    const taken = this.rest.subarray(0, count);
    this.rest = this.rest.subarray(count);
    return taken;
  }

  littleEndian(count: number): number {
    return this.take(count).reduceRight((value, byte) => value * 256 + byte, 0);
  }
}

/** The output so far, and what later blocks may reuse from earlier ones. */
interface Frame {
  readonly output: Uint8Array;
  written: number;
  readonly recentOffsets: [number, number, number];
  readonly tables: StateTable[];
  huffman?: HuffmanTable;
}

/** Data that unpacks, but not to what was packed. */
export class ChecksumError extends RangeError {}

/** Unpacks one frame or several into `output` and gives the length. Throws a RangeError if one is damaged or does not fit. */
export function unzstd(bytes: Uint8Array, output: Uint8Array): number {
  const input = new ByteReader(bytes);
  let written = 0;
  do {
    const magic = input.littleEndian(4);
    // A skippable frame holds some other program's data, and any value in its last four bits.
    if (magic >>> 4 === SKIPPABLE_MAGIC >>> 4) input.take(input.littleEndian(4));
    else {
      check(magic === MAGIC);
      written += readFrame(input, output.subarray(written));
    }
  } while (input.rest.length > 0);
  return written;
}

function readFrame(input: ByteReader, output: Uint8Array): number {
  const flags = input.littleEndian(1);
  const singleSegment = (flags >> 5) & 1;
  check(!(flags & RESERVED_FLAG));
  // The output is the window, so the window's size is not needed.
  input.take(1 - singleSegment);
  const dictionary = input.littleEndian([0, 1, 2, 4][flags & 3]!);
  check(dictionary === 0);
  const sizeBytes = [singleSegment, 2, 4, 8][flags >> 6]!;
  // A size of two bytes starts where one of one byte ends.
  const statedSize = input.littleEndian(sizeBytes) + (sizeBytes === 2 ? 256 : 0);

  const frame: Frame = { output, written: 0, recentOffsets: [1, 4, 8], tables: [] };
  for (let last = 0; !last; ) {
    const header = input.littleEndian(3);
    const [kind, size] = [(header >> 1) & 3, header >> 3];
    last = header & 1;
    check(kind < 3 && size <= MAX_BLOCK);
    if (kind === 0) append(frame, input.take(size));
    else if (kind === 1) append(frame, new Uint8Array(size).fill(input.littleEndian(1)));
    else readBlock(new ByteReader(input.take(size)), frame);
  }
  check(sizeBytes === 0 || statedSize === frame.written);
  if (flags & CHECKSUM_FLAG && input.littleEndian(4) !== xxhash64(output.subarray(0, frame.written))) {
    throw new ChecksumError();
  }
  return frame.written;
}

function append(frame: Frame, bytes: Uint8Array): void {
  check(frame.written + bytes.length <= frame.output.length);
  frame.output.set(bytes, frame.written);
  frame.written += bytes.length;
}

function readBlock(input: ByteReader, frame: Frame): void {
  const literals = readLiterals(input, frame);
  let count = input.littleEndian(1);
  if (count === 255) count = input.littleEndian(2) + 0x7f00;
  else if (count >= 128) count = (count - 128) * 256 + input.littleEndian(1);
  const used = count === 0 ? 0 : runSequences(count, input, literals, frame);
  append(frame, literals.subarray(used));
}

function readLiterals(input: ByteReader, frame: Frame): Uint8Array {
  const [kind, layout] = [input.rest[0]! & 3, (input.rest[0]! >> 2) & 3];
  if (kind < 2) {
    const size = layout % 2 ? input.littleEndian(layout === 1 ? 2 : 3) >> 4 : input.littleEndian(1) >> 3;
    check(size <= MAX_BLOCK);
    return kind === 0 ? input.take(size) : new Uint8Array(size).fill(input.littleEndian(1));
  }
  const headerBytes = Math.max(3, layout + 2);
  const sizes = Math.floor(input.littleEndian(headerBytes) / 16);
  const sizeRange = 2 ** (headerBytes * 4 - 2);
  const literals = new Uint8Array(sizes % sizeRange);
  const coded = new ByteReader(input.take(Math.floor(sizes / sizeRange)));
  if (kind === 2) {
    const [table, size] = readHuffmanTable(coded.rest);
    frame.huffman = table;
    coded.take(size);
  }
  check(frame.huffman);
  const leadingStreams = layout === 0 ? [] : [0, 1, 2].map(() => coded.littleEndian(2));
  const quarter = Math.ceil(literals.length / 4);
  let at = 0;
  for (const size of leadingStreams) {
    readHuffmanStream(frame.huffman, coded.take(size), literals.subarray(at, at + quarter));
    at += quarter;
  }
  readHuffmanStream(frame.huffman, coded.rest, literals.subarray(at));
  return literals;
}

/** Each sequence copies some literals, then some earlier output. Gives the number of literals used. */
function runSequences(count: number, input: ByteReader, literals: Uint8Array, frame: Frame): number {
  fields ??= sequenceFields();
  const modes = input.littleEndian(1);
  const tables = fields.map(({ standard, maxLog, codes }, field) => {
    const mode = (modes >> (6 - 2 * field)) & 3;
    if (mode === 0) frame.tables[field] = standard;
    else if (mode === 1) frame.tables[field] = stateTable(0, [...repeated(input.littleEndian(1), 0), 1]);
    else if (mode === 2) {
      const [table, size] = readStateTable(input.rest, maxLog, codes.length);
      frame.tables[field] = table;
      input.take(size);
    }
    check(frame.tables[field]);
    return frame.tables[field];
  });
  const stream = new BackwardBits(input.rest);
  const states = tables.map((table) => stream.read(table.log));
  const readField = (field: number): number => {
    const code = fields![field]!.codes[tables[field]!.symbols[states[field]!]!];
    check(code);
    return code.base + stream.read(code.bits);
  };

  const { output } = frame;
  let [at, used] = [frame.written, 0];
  for (let left = count; left > 0; left--) {
    const [offsetCode, matchLength, literalLength] = [readField(1), readField(2), readField(0)];
    const offset = takeOffset(frame.recentOffsets, offsetCode, literalLength);
    check(used + literalLength <= literals.length && at + literalLength + matchLength <= output.length);
    for (const end = at + literalLength; at < end; at++) output[at] = literals[used++]!;
    check(offset > 0 && offset <= at);
    for (const end = at + matchLength; at < end; at++) output[at] = output[at - offset]!;
    if (left > 1) for (const field of [0, 2, 1]) states[field] = nextState(tables[field]!, states[field]!, stream);
  }
  check(stream.left === 0);
  frame.written = at;
  return used;
}

/** Codes up to 3 pick among the three most recent offsets. The offset used moves to the front. */
function takeOffset(recent: [number, number, number], code: number, literalLength: number): number {
  const rank = code > 3 ? 3 : code - (literalLength === 0 ? 0 : 1);
  const offset = code > 3 ? code - 3 : (recent[rank] ?? recent[0] - 1);
  if (rank > 1) recent[2] = recent[1];
  if (rank > 0) recent[1] = recent[0];
  recent[0] = offset;
  return offset;
}
