import { seededRandom } from '../../base/random.ts';
import { PALETTES } from '../../path/testing/arbitraries.ts';

/** The kernels' palettes, and those that strain an index's sums and storage. */
export const INDEX_PALETTES = {
  ...PALETTES,
  'past sixteen bits': [20_000, 30_001, 65_535],
  'past a float': [2 ** 24 - 1, 2 ** 24 + 1, 3],
  'nearly tied': [1, 1 + 2 ** -40, 1 - 2 ** -41],
  swamping: [0.1, 0.2, 0.3, 0.7, 1e20],
  'whole range': [1e-280, 1e-280, 3e-280, 1, 1e280],
};

/** Rough ground on which a plain search strays far, so that `prepare` builds a hierarchy. */
export function roughRows(side, seed, palette = [1, 2, 5, 9, 20]) {
  const random = seededRandom(seed, 'rough');
  const draw = () => (random(100) < 15 ? Infinity : palette[random(palette.length)]);
  return Array.from({ length: side }, () => Array.from({ length: side }, draw));
}

export function randomPoints(rows, count, seed) {
  const random = seededRandom(seed, 'points');
  return Array.from({ length: count }, () => ({ x: random(rows[0].length), y: random(rows.length) }));
}

/** Runs a generator of steps to its result. */
export function finish(work) {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
