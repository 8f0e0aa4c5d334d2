import { expect, test } from 'vitest';
import { checkDate } from './date.ts';

test.each(['2027-01-31', '2028-02-29', '2000-02-29', '0001-01-01', '9999-12-31'])('%s is a day', (date) => {
  expect(() => checkDate(date)).not.toThrow();
});

test.each([
  '2027-02-29',
  '2100-02-29',
  '2027-04-31',
  '2027-13-01',
  '2027-01-00',
  '2027-1-5',
  '05/01/2027',
  '2027-01-05T00:00Z',
  '2027-01-05\n',
  new Date(0),
  undefined,
])('%j is refused', (date) => {
  expect(() => checkDate(date)).toThrow(expect.objectContaining({ code: 'invalid-argument' }));
});
