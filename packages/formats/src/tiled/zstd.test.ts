import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { zstdSample } from '../testing/zstd-samples.ts';
import { unzstd } from './zstd.ts';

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
