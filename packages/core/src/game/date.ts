import { GridquestError, show } from '../base/error.ts';

/** Throws unless `date` is a day of the Gregorian calendar, written `YYYY-MM-DD`. Such dates sort as text. */
export function checkDate(date: string): void {
  // Parsing rolls 30 February over into March in some runtimes, so the day must also print as it was given.
  const isWellFormed = typeof date === 'string' && /^\d{4}-\d\d-\d\d$/.test(date);
  if (isWellFormed && new Date(date).toJSON()?.startsWith(date)) return;
  throw new GridquestError(
    'invalid-argument',
    `A date must be a real day written YYYY-MM-DD, such as 2027-01-31, not ${show(date)}.`,
  );
}
