import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type FieldReader, readShareCode, writeShareCode } from './share-code.ts';

const code = writeShareCode('hunt', 1, (write) => {
  for (let value = 0; value < 12; value++) write(value * 7, 100);
});
const readAll = ({ read }: FieldReader): number[] => Array.from({ length: 12 }, () => read(100));
const open = (text: string): number[] => readShareCode('hunt', 1, text, readAll);
const refusal = (message: RegExp) =>
  expect.objectContaining({ code: 'invalid-share-code', message: expect.stringMatching(message) });

test('any fields come back from a code that is safe in a link', () => {
  const field = fc.integer({ min: 1, max: 2 ** 30 }).chain((bound) => fc.tuple(fc.nat(bound - 1), fc.constant(bound)));
  const roundTrip = fc.property(fc.array(field), (fields) => {
    const text = writeShareCode('maze', 2, (write) => {
      for (const [value, bound] of fields) write(value, bound);
    });
    expect(text).toMatch(/^m2[\w-]*[A-Za-z]$/);
    expect(
      readShareCode('maze', 3, text, ({ version, read }) => [version, fields.map(([, bound]) => [read(bound), bound])]),
    ).toEqual([2, fields]);
  });
  fc.assert(roundTrip, { seed: 1 });
});

test('a code wrapped by a mail program still opens', () => {
  expect(open(` ${code.slice(0, 9)}\r\n${code.slice(9)}\n`)).toEqual(open(code));
});

test('every cut, dropped character, swap and wrong character is refused', () => {
  for (let at = 0; at < code.length; at++) {
    const [before, after] = [code.slice(0, at), code.slice(at + 1)];
    const mistyped = Array.from({ length: 94 }, (_, key) => before + String.fromCharCode(33 + key) + after);
    const swapped = before + after.slice(0, 1) + code[at] + after.slice(1);
    for (const text of [before, before + after, swapped, ...mistyped]) {
      if (text !== code) expect(() => open(text)).toThrow(refusal(/cut short or mistyped|not a share code/));
    }
  }
});

test('says so when a code is for the other game or a later release', () => {
  expect(() => readShareCode('maze', 1, code, readAll)).toThrow(refusal(/for a hunt, not a maze/));
  expect(() => open(writeShareCode('hunt', 2, () => {}))).toThrow(refusal(/newer Gridquest/));
  expect(() => open(undefined)).toThrow(refusal(/not a share code/));
});

test('a code must hold exactly the fields that are read', () => {
  expect(() => readShareCode('hunt', 1, code, ({ read }) => read(100))).toThrow(refusal(/past its end/));
  expect(() => readShareCode('hunt', 1, code, (fields) => fields.expect(13, 100))).toThrow(refusal(/too soon/));
});
