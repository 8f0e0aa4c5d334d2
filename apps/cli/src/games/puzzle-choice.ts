/** A short seed that a person can copy. */
export function randomSeed(): string {
  return String(Math.floor(Math.random() * 1e9));
}

/** The day that `--daily` names. Today is UTC's, so that everyone has the same puzzle at once. */
export function dailyDate(daily: string | true): string {
  return daily === true ? new Date().toISOString().slice(0, 10) : daily;
}
