import { afterEach, expect, test, vi } from 'vitest';
import { usualTimeOf } from './timing.ts';

afterEach(() => vi.restoreAllMocks());

test.each([0, 3, 9])('a pause of the page during run %i does not count as the query’s time', (paused) => {
  let now = 0;
  let runs = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const query = () => {
    now += runs++ === paused ? 88 : 0.25;
  };
  expect(usualTimeOf(query)).toBe(0.25);
});
