import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { zstdSample } from '../testing/zstd-samples.ts';
import { xxhash64 } from './xxhash.ts';
import { ChecksumError, unzstd } from './zstd.ts';

const SAMPLES = ['flat-3', 'letters-3', 'small-19', 'tiles-1', 'tiles-19'].map((name) => ({
  name,
  packed: readFileSync(new URL(`../../fixtures/zstd/${name}.zst`, import.meta.url)),
  plain: zstdSample(name.split('-')[0]),
}));

test.each(SAMPLES)('unpacks $name as the reference encoder packed it', ({ packed, plain }) => {
  const output = new Uint8Array(plain.length);
  expect(unzstd(packed, output)).toBe(plain.length);
  expect(Buffer.compare(output, plain)).toBe(0);
});

test.each(SAMPLES)('refuses $name where it is cut short or does not fit', ({ packed, plain }) => {
  expect(() => unzstd(packed, new Uint8Array(plain.length - 1))).toThrow(RangeError);
  expect(() => unzstd(packed.subarray(0, -5), new Uint8Array(plain.length))).toThrow(RangeError);
});

test('unpacks several frames, and passes over skippable ones', () => {
  const [, first, second] = SAMPLES;
  const skippable = Buffer.from('5e2a4d1802000000abcd', 'hex');
  const output = new Uint8Array(first.plain.length + second.plain.length);
  expect(unzstd(Buffer.concat([skippable, first.packed, second.packed, skippable]), output)).toBe(output.length);
  expect(Buffer.compare(output, Buffer.concat([first.plain, second.plain]))).toBe(0);
  expect(() => unzstd(Buffer.concat([first.packed, Buffer.from([0])]), output)).toThrow(RangeError);
});

test.each(SAMPLES)('checks the checksum of $name', ({ packed, plain }) => {
  const bytes = Uint8Array.from(packed);
  bytes[bytes.length - 1] ^= 1;
  expect(() => unzstd(bytes, new Uint8Array(plain.length))).toThrow(ChecksumError);
});

// The last four bytes that `zstd` writes for so many bytes of the sample "letters".
test.each([
  [0, 0x51d8e999],
  [3, 0xd4c5a154],
  [4, 0xae3fec82],
  [31, 0x354b4ea2],
  [32, 0x4cdf856],
  [79, 0x3681de91],
])('hashes %i bytes as the reference encoder does', (length, checksum) => {
  expect(xxhash64(zstdSample('letters').subarray(0, length))).toBe(checksum);
});

test('refuses a few bytes that ask for gigabytes of copying', () => {
  const [magic, header] = [
    [0x28, 0xb5, 0x2f, 0xfd],
    [0, 0x58],
  ];
  const block = [0x08, 1, 255, 255, 255, 0x54, 0, 2, 52, 1];
  const frame = Uint8Array.from([...magic, ...header, 8, 0, 0, 1, block.length * 8 + 5, 0, 0, ...block]);
  expect(() => unzstd(frame, new Uint8Array(400))).toThrow(RangeError);
});

test('damaged data stays within the output or throws a RangeError', () => {
  const damage = fc.array(fc.tuple(fc.oneof(fc.nat(80), fc.nat()), fc.nat(255)), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.constantFrom(...SAMPLES), damage, ({ packed, plain }, edits) => {
      const bytes = Uint8Array.from(packed);
      for (const [at, value] of edits) bytes[at % bytes.length] = value;
      try {
        return unzstd(bytes, new Uint8Array(plain.length)) <= plain.length;
      } catch (error) {
        return error instanceof RangeError;
      }
    }),
    { seed: 6, numRuns: 600 },
  );
});
