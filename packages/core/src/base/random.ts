import { GridquestError, show } from './error.ts';

/** A number and its decimal text are the same seed, so that an attribute, a flag and a call all agree. */
export type Seed = number | string;

/** Gives a whole number from 0 to `bound - 1`, each equally likely. `bound` is at most 2³². */
export type Random = (bound: number) => number;

/**
 * Repeatable random numbers, from integer arithmetic alone. Stored seeds depend on every bit of this, so it never
 * changes. `stream` separates the uses of one seed.
 */
export function seededRandom(seed: Seed, stream: string): Random {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw new GridquestError('invalid-argument', `A seed is a number or a string, not ${show(seed)}.`);
  }
  const text = `${stream}:${seed}`;
  let counter = 0x811c9dc5;
  let key = text.length;
  for (let at = 0; at < text.length; at++) {
    counter = scramble(counter ^ text.charCodeAt(at));
    key = scramble(key + counter);
  }
  return (bound) => {
    // Drawing again above the last whole multiple of the bound keeps small results from being likelier.
    const fair = 2 ** 32 - (2 ** 32 % bound);
    for (;;) {
      counter = (counter + 0x9e3779b9) | 0;
      const drawn = scramble(scramble(counter) ^ key) >>> 0;
      if (drawn < fair) return drawn % bound;
    }
  };
}

function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}
