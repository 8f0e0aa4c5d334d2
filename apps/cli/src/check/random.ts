import { createHash } from 'node:crypto';

/** Gives a whole number from 0 to `bound - 1`. */
export type Random = (bound: number) => number;

const BYTES_A_DRAW = 4;

/** Repeatable random numbers. They come from a hash, so the mazes that a student has seen do not give away the seed. */
export function seededRandom(seed: string, stream: string): Random {
  let block = Buffer.alloc(0);
  let [blocks, used] = [0, 0];
  return (bound) => {
    if (used === block.length) {
      block = createHash('sha512')
        .update(JSON.stringify([seed, stream, blocks++]))
        .digest();
      used = 0;
    }
    used += BYTES_A_DRAW;
    return block.readUInt32BE(used - BYTES_A_DRAW) % bound;
  };
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.map(() => left.splice(random(left.length), 1)[0]!);
}
