// The entropy coders of Zstandard, as RFC 8878 section 4 defines them.

export function check(condition: unknown): asserts condition {
  if (!condition) throw new RangeError('invalid zstd data');
}

const highestBit = (value: number): number => 31 - Math.clz32(value);

/** Up to 25 bits from a position counted in bits. Bits outside the bytes are zero. */
function bitsAt(bytes: Uint8Array, position: number, count: number): number {
  const at = position >> 3;
  const word = bytes[at]! | (bytes[at + 1]! << 8) | (bytes[at + 2]! << 16) | (bytes[at + 3]! << 24);
  return (word >>> (position & 7)) & ((1 << count) - 1);
}

/** A stream of bits that is read from its end, where the highest set bit marks the start. */
export class BackwardBits {
  /** Bits not yet read; negative once the stream is overrun. */
  left: number;
  private readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    const last = bytes.at(-1);
    check(last);
    this.bytes = bytes;
    this.left = (bytes.length - 1) * 8 + highestBit(last);
  }

  read(count: number): number {
    if (count > 24) return this.read(count - 16) * 65536 + this.read(16);
    this.left -= count;
    return bitsAt(this.bytes, this.left, count);
  }
}

/** For each state: its symbol, and the next state as a base plus so many bits of the stream. */
export interface StateTable {
  readonly log: number;
  readonly symbols: Uint8Array;
  readonly bits: Uint8Array;
  readonly bases: Uint16Array;
}

/** Builds a table from each symbol's share of the states, where -1 is a share of less than one. */
export function stateTable(log: number, shares: readonly number[]): StateTable {
  const size = 1 << log;
  const table = { log, symbols: new Uint8Array(size), bits: new Uint8Array(size), bases: new Uint16Array(size) };
  let rareFrom = size;
  shares.forEach((share, symbol) => {
    if (share === -1) table.symbols[--rareFrom] = symbol;
  });
  let position = 0;
  shares.forEach((share, symbol) => {
    for (let placed = 0; placed < share; placed++) {
      table.symbols[position] = symbol;
      do position = (position + (size >> 1) + (size >> 3) + 3) & (size - 1);
      while (position >= rareFrom);
    }
  });
  const seen = shares.map(Math.abs);
  table.symbols.forEach((symbol, state) => {
    const rank = seen[symbol]!++;
    table.bits[state] = log - highestBit(rank);
    table.bases[state] = (rank << table.bits[state]) - size;
  });
  return table;
}

export function nextState(table: StateTable, state: number, stream: BackwardBits): number {
  return table.bases[state]! + stream.read(table.bits[state]!);
}

/** Reads a table's description, and gives the table and the bytes that it took. */
export function readStateTable(bytes: Uint8Array, maxLog: number, maxSymbols: number): [StateTable, number] {
  const log = bitsAt(bytes, 0, 4) + 5;
  check(log <= maxLog);
  const shares: number[] = [];
  let position = 4;
  for (let unshared = 1 << log; unshared > 0; ) {
    const width = highestBit(unshared + 1) + 1;
    const shortValues = (1 << width) - 2 - unshared;
    let value = bitsAt(bytes, position, width - 1);
    if (value >= shortValues && bitsAt(bytes, position + width - 1, 1)) value += (1 << (width - 1)) - shortValues;
    position += value < shortValues ? width - 1 : width;
    shares.push(value - 1);
    unshared -= Math.abs(value - 1);
    for (let zeros = 3; value === 1 && zeros === 3 && shares.length <= maxSymbols; position += 2) {
      zeros = bitsAt(bytes, position, 2);
      for (let added = 0; added < zeros; added++) shares.push(0);
    }
    check(shares.length <= maxSymbols && position <= bytes.length * 8);
  }
  return [stateTable(log, shares), Math.ceil(position / 8)];
}

/** For each run of `log` bits: the symbol whose code starts it, and that code's length. */
export type HuffmanTable = Omit<StateTable, 'bases'>;

/** Reads a Huffman tree's description, and gives its table and the bytes that it took. */
export function readHuffmanTable(bytes: Uint8Array): [HuffmanTable, number] {
  const header = bytes[0]!;
  const size = 1 + (header < 128 ? header : Math.ceil((header - 127) / 2));
  check(size <= bytes.length);
  const weights =
    header < 128
      ? readCodedWeights(bytes.subarray(1, size))
      : Array.from({ length: header - 127 }, (_, index) => (bytes[1 + (index >> 1)]! >> (index % 2 ? 0 : 4)) & 15);
  const total = weights.reduce((sum, weight) => sum + ((1 << weight) >> 1), 0);
  const log = highestBit(total) + 1;
  const rest = (1 << log) - total;
  check(total > 0 && log <= 11 && (rest & (rest - 1)) === 0);
  weights.push(highestBit(rest) + 1);

  const table = { log, symbols: new Uint8Array(1 << log), bits: new Uint8Array(1 << log) };
  for (let weight = 1, at = 0; weight <= log; weight++) {
    for (let symbol = weights.indexOf(weight); symbol >= 0; symbol = weights.indexOf(weight, symbol + 1)) {
      const end = at + (1 << (weight - 1));
      table.symbols.fill(symbol, at, end);
      table.bits.fill(log + 1 - weight, at, end);
      at = end;
    }
  }
  return [table, size];
}

function readCodedWeights(bytes: Uint8Array): number[] {
  const [table, size] = readStateTable(bytes, 6, 13);
  const stream = new BackwardBits(bytes.subarray(size));
  const weights: number[] = [];
  let [state, waiting] = [stream.read(table.log), stream.read(table.log)];
  while (stream.left >= 0) {
    check(weights.length < 254);
    weights.push(table.symbols[state]!);
    [state, waiting] = [waiting, nextState(table, state, stream)];
  }
  return [...weights, table.symbols[state]!];
}

/** Fills `output` from one Huffman-coded stream, which must hold exactly that much. */
export function readHuffmanStream(table: HuffmanTable, bytes: Uint8Array, output: Uint8Array): void {
  const stream = new BackwardBits(bytes);
  for (let index = 0; index < output.length; index++) {
    const prefix = stream.read(table.log);
    output[index] = table.symbols[prefix]!;
    stream.left += table.log - table.bits[prefix]!;
  }
  check(stream.left === 0);
}
