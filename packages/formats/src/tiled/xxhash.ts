// XXH64 with a seed of 0, of which a Zstandard frame keeps the low half as its checksum.

const PRIME_1 = 0x9e3779b185ebca87n;
const PRIME_2 = 0xc2b2ae3d27d4eb4fn;
const PRIME_3 = 0x165667b19e3779f9n;
const PRIME_4 = 0x85ebca77c2b2ae63n;
const PRIME_5 = 0x27d4eb2f165667c5n;
const STRIPE_BYTES = 32;

const word = (value: bigint): bigint => BigInt.asUintN(64, value);
const rotated = (value: bigint, bits: bigint): bigint => word(value << bits) | (value >> (64n - bits));
const round = (lane: bigint, input: bigint): bigint => word(rotated(word(lane + input * PRIME_2), 31n) * PRIME_1);

/** The low 32 bits of the hash. */
export function xxhash64(bytes: Uint8Array): number {
  const { length } = bytes;
  const view = new DataView(bytes.buffer, bytes.byteOffset, length);
  let [hash, at] = [PRIME_5, 0];
  if (length >= STRIPE_BYTES) {
    const lanes = BigUint64Array.of(PRIME_1 + PRIME_2, PRIME_2, 0n, -PRIME_1);
    for (const end = length - (length % STRIPE_BYTES); at < end; at += 8) {
      lanes[(at >> 3) & 3] = round(lanes[(at >> 3) & 3]!, view.getBigUint64(at, true));
    }
    hash = [1n, 7n, 12n, 18n].reduce((sum, bits, lane) => sum + rotated(lanes[lane]!, bits), 0n);
    for (const lane of lanes) hash = (hash ^ round(0n, lane)) * PRIME_1 + PRIME_4;
  }
  hash += BigInt(length);
  const mixedIn = (input: bigint, bits: bigint): bigint => rotated(word(hash ^ input), bits);
  for (; at + 8 <= length; at += 8) hash = mixedIn(round(0n, view.getBigUint64(at, true)), 27n) * PRIME_1 + PRIME_4;
  for (; at + 4 <= length; at += 4) hash = mixedIn(BigInt(view.getUint32(at, true)) * PRIME_1, 23n) * PRIME_2 + PRIME_3;
  for (; at < length; at++) hash = mixedIn(BigInt(bytes[at]!) * PRIME_5, 11n) * PRIME_1;
  const folded = (value: bigint, bits: bigint): bigint => word(value) ^ (word(value) >> bits);
  return Number(BigInt.asUintN(32, folded(folded(folded(hash, 33n) * PRIME_2, 29n) * PRIME_3, 32n)));
}
