import { expect, test } from 'vitest';
import { isDate, monthsAfter, weeksOf } from './days.ts';
import { totalsOf } from './record.ts';

const won = (date: string, score = 3, par: number | null = 3) => ({ game: 'hunt', date, result: { score, par } });

test('nothing played has no par rate and no streak', () => {
  const started = [{ game: 'maze', date: '2028-03-01' }];
  expect(totalsOf(started, '2028-03-01')).toEqual({ played: 0, parRate: undefined, streak: 0, longestStreak: 0 });
});

test.each([
  ['2028-03-01', 3],
  ['2028-03-02', 3],
  ['2028-03-03', 0],
])('on %s a streak over a leap day stands at %i', (today, streak) => {
  const days = ['2028-03-01', '2028-02-28', '2028-02-29', '2028-02-29', '2028-02-26'];
  expect(
    totalsOf(
      days.map((date) => won(date)),
      today,
    ),
  ).toMatchObject({ played: 5, streak, longestStreak: 3 });
});

test('the par rate leaves out a par that is unknown, and a day that has not come', () => {
  const puzzles = [won('2027-01-01'), won('2027-01-02', 4), won('2027-01-03', 9, null), won('2027-01-05')];
  expect(totalsOf(puzzles, '2027-01-04')).toMatchObject({ played: 3, parRate: 0.5 });
});

test('months start on their own weekday, and dates that do not exist are no dates', () => {
  expect(weeksOf('2027-02').map((week) => week[0])).toEqual(['2027-02-01', '2027-02-08', '2027-02-15', '2027-02-22']);
  expect(weeksOf('2026-11')).toHaveLength(6);
  expect(weeksOf('2026-11')[0].indexOf('2026-11-01')).toBe(6);
  expect([monthsAfter('2027-01', -1), monthsAfter('2026-12', 1)]).toEqual(['2026-12', '2027-01']);
  expect(['2027-02-30', '2027-13-01', '27-01-01', '2028-02-29'].map(isDate)).toEqual([false, false, false, true]);
});
