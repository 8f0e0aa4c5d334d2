/** A number as programs write it. */
export const PLAIN_NUMBER: RegExp = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?$/;

/** The largest double takes 309 digits. Text longer than this is no number, and is kept from regular expressions. */
export const LONGEST_NUMBER = 400;

/** A number, or the one that a text plainly writes. Anything else is NaN. */
export function toNumber(value: unknown): number {
  if (typeof value === 'string')
    return value.length < LONGEST_NUMBER && PLAIN_NUMBER.test(value.trim()) ? Number(value) : Number.NaN;
  return typeof value === 'number' ? value : Number.NaN;
}
