// XXH64 with a seed of 0, of which a Zstandard frame keeps the low half as its checksum. BigInt makes a new object for
// every result, which is slow on a large layer, so a 64-bit number is held as two halves.

class Word {
  high: number;
  low: number;

  constructor(high = 0, low = 0) {
    this.high = high | 0;
    this.low = low | 0;
  }

  set(high: number, low: number): this {
    this.high = high | 0;
    this.low = low | 0;
    return this;
  }

  copy(): Word {
    return new Word(this.high, this.low);
  }

  add({ high, low }: Word): this {
    const sum = (this.low >>> 0) + (low >>> 0);
    return this.set(this.high + high + (sum > 0xffffffff ? 1 : 0), sum);
  }

  xor({ high, low }: Word): this {
    return this.set(this.high ^ high, this.low ^ low);
  }

  times({ high, low }: Word): this {
    // The product of the low halves needs 64 bits, so its upper part is built from 16 bits at a time.
    const upper = (this.low >>> 16) * (low >>> 0);
    const lower = (this.low & 0xffff) * (low >>> 0);
    const carry = Math.floor((upper + Math.floor(lower / 0x10000)) / 0x10000);
    return this.set(carry + Math.imul(this.high, low) + Math.imul(this.low, high), Math.imul(this.low, low));
  }

  /** Rotates left by 1 to 31 bits. */
  rotate(bits: number): this {
    const { high, low } = this;
    return this.set((high << bits) | (low >>> (32 - bits)), (low << bits) | (high >>> (32 - bits)));
  }

  /** Mixes in the number itself, shifted right by 1 to 63 bits. */
  fold(bits: number): this {
    const { high, low } = this;
    if (bits >= 32) return this.set(high, low ^ (high >>> (bits - 32)));
    return this.set(high ^ (high >>> bits), low ^ ((low >>> bits) | (high << (32 - bits))));
  }
}

const PRIME_1 = new Word(0x9e3779b1, 0x85ebca87);
const PRIME_2 = new Word(0xc2b2ae3d, 0x27d4eb4f);
const PRIME_3 = new Word(0x165667b1, 0x9e3779f9);
const PRIME_4 = new Word(0x85ebca77, 0xc2b2ae63);
const PRIME_5 = new Word(0x27d4eb2f, 0x165667c5);
const STRIPE_BYTES = 32;

/** Changes both of its arguments. */
function round(lane: Word, input: Word): Word {
  return lane.add(input.times(PRIME_2)).rotate(31).times(PRIME_1);
}

/** The low 32 bits of the hash. */
export function xxhash64(bytes: Uint8Array): number {
  const { length } = bytes;
  const view = new DataView(bytes.buffer, bytes.byteOffset, length);
  const input = new Word();
  const wordAt = (at: number): Word => input.set(view.getInt32(at + 4, true), view.getInt32(at, true));
  let hash = PRIME_5.copy();
  let at = 0;
  if (length >= STRIPE_BYTES) {
    const lanes = [PRIME_1.copy().add(PRIME_2), PRIME_2.copy(), new Word(), new Word(-1, -1).times(PRIME_1)];
    for (const end = length - (length % STRIPE_BYTES); at < end; at += 8) round(lanes[(at >> 3) & 3]!, wordAt(at));
    hash = [1, 7, 12, 18].reduce((sum, bits, lane) => sum.add(lanes[lane]!.copy().rotate(bits)), new Word());
    for (const lane of lanes) hash.xor(round(new Word(), lane)).times(PRIME_1).add(PRIME_4);
  }
  hash.add(new Word(0, length));
  for (; at + 8 <= length; at += 8)
    hash
      .xor(round(new Word(), wordAt(at)))
      .rotate(27)
      .times(PRIME_1)
      .add(PRIME_4);
  for (; at + 4 <= length; at += 4) {
    hash
      .xor(input.set(0, view.getInt32(at, true)).times(PRIME_1))
      .rotate(23)
      .times(PRIME_2)
      .add(PRIME_3);
  }
  for (; at < length; at++) hash.xor(input.set(0, bytes[at]!).times(PRIME_5)).rotate(11).times(PRIME_1);
  return hash.fold(33).times(PRIME_2).fold(29).times(PRIME_3).fold(32).low >>> 0;
}
