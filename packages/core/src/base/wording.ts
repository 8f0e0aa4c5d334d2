/** A whole number with commas between the thousands. Loading `Intl` for this would double the command's start-up time. */
export function grouped(count: number): string {
  return Number.isInteger(count) ? String(count).replace(/\B(?=(\d{3})+$)/g, ',') : String(count);
}

/** A count with its English noun: "1 dig", "2 digs", "1,000 queries". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}
