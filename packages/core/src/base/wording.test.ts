import { expect, test } from 'vitest';
import { counted } from './wording.ts';

test.each([
  [0, '0 digs'],
  [1, '1 dig'],
  [999, '999 digs'],
  [1_234_567, '1,234,567 digs'],
  [-1000, '-1,000 digs'],
  [2.0625, '2.0625 digs'],
])('%d is counted as %s', (count, text) => {
  expect(counted(count, 'dig')).toBe(text);
});

test('an irregular plural is used for every count but one', () => {
  expect([1, 2].map((count) => counted(count, 'query', 'queries'))).toEqual(['1 query', '2 queries']);
});
