import { expect } from 'vitest';
import { seededRandom } from '../../base/random.ts';
import { finish } from '../../base/task.ts';
import { PALETTES } from '../../path/testing/arbitraries.ts';
import { buildHierarchyIndex } from '../hierarchy/build.ts';
import { LiveIndex } from '../landmarks/live-index.ts';
import { placeLandmarks } from '../landmarks/placing.ts';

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
export function roughRows(side, seed, wallsPercent = 15, palette = [1, 2, 5, 9, 20]) {
  const random = seededRandom(seed, 'rough');
  const draw = () => (random(100) < wallsPercent ? Infinity : palette[random(palette.length)]);
  return Array.from({ length: side }, () => Array.from({ length: side }, draw));
}

export function randomPoints(rows, count, seed) {
  const random = seededRandom(seed, 'points');
  return Array.from({ length: count }, () => ({ x: random(rows[0].length), y: random(rows.length) }));
}

export function pairsOn(rows, count, seed = 1) {
  return randomPoints(rows, count, seed).map((from, at, all) => [from, all.at(at - 1)]);
}

export const refusal = (code, message) => expect.objectContaining({ code, message: expect.stringMatching(message) });

/** Each kind of index, fitted directly, as `prepare` wants none for small grids. */
export const FIT = {
  hierarchy({ space }) {
    space.index = finish(buildHierarchyIndex(space.movement, Infinity, () => {}));
  },
  searchedHierarchy({ space }) {
    const isEnough = (shareLeft) => shareLeft < 0.6;
    space.index = finish(buildHierarchyIndex(space.movement, Infinity, () => {}, isEnough));
  },
  landmarks({ space }) {
    space.index = finish(placeLandmarks(space.movement, 6, () => {}));
  },
  live({ space }) {
    space.index = new LiveIndex(space, finish(placeLandmarks(space.movement, 4, () => {})));
  },
};
