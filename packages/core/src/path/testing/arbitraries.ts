import fc from 'fast-check';
import { seededRandom } from '../../base/random.ts';

/** Sets of costs that between them call on every kernel. */
export const PALETTES = {
  uniform: [1],
  'uniform fraction': [0.3],
  maze: [1, 1, 1, 1, 10, 75],
  'small whole': [1, 2, 3],
  'no ones': [3, 4, 7],
  'largest bytes': [130, 200, 255],
  'past a byte': [1, 255, 256, 1000],
  fractions: [0.1, 0.2, 0.3, 0.75, 2.5],
  billions: [1e9, 1e9 + 1, 3e9, 1],
};

/** Rows of costs, and arbitraries for points and costs that suit them. */
export function boards(palette, maxSide = 10) {
  const side = fc.oneof(fc.integer({ min: 1, max: maxSide }), fc.integer({ min: maxSide >> 1, max: maxSide }));
  return fc
    .record({ width: side, height: side, walls: fc.constantFrom(0, 3, 10, 25, 40), seed: fc.nat() })
    .map(({ width, height, walls, seed }) => {
      const random = seededRandom(seed, 'test board');
      const draw = () => (random(100) < walls ? Infinity : palette[random(palette.length)]);
      return {
        rows: Array.from({ length: height }, () => Array.from({ length: width }, draw)),
        point: fc.noBias(fc.record({ x: fc.nat(width - 1), y: fc.nat(height - 1) }, { noNullPrototype: true })),
        cost: fc.oneof(fc.constant(Infinity), fc.constantFrom(...palette)),
      };
    });
}

export function someOf(point) {
  return fc.oneof({ weight: 2, arbitrary: point }, fc.array(point, { maxLength: 3 }));
}

export function findOptions(point) {
  const maybe = (arbitrary) => fc.oneof(fc.constant(undefined), arbitrary);
  return fc
    .record({
      blocked: maybe(fc.array(point, { maxLength: 8 })),
      noStop: maybe(fc.array(point, { maxLength: 12 })),
      freeGoal: fc.boolean(),
      closest: fc.boolean(),
      fewestTurns: fc.boolean(),
      within: maybe(fc.nat(4)),
    })
    .filter(({ freeGoal, within }) => !(freeGoal && within));
}

/** A board and a run of turns on it, each some edits followed by whatever `query` draws. */
export function sessions(palette, query, maxSide = 10) {
  return boards(palette, maxSide).chain(({ rows, point, cost }) =>
    fc.record({
      rows: fc.constant(rows),
      turns: fc.array(fc.record({ edits: fc.array(fc.tuple(point, cost), { maxLength: 2 }), query: query(point) }), {
        minLength: 4,
        maxLength: 8,
      }),
    }),
  );
}

/** Makes the same edits to a grid and to the reference's rows. */
export function applyEdits(grid, rows, edits) {
  for (const [point, cost] of edits) {
    grid.setCost(point, cost);
    rows[point.y][point.x] = cost;
  }
}

/** `GRIDQUEST_SOAK=50` runs fifty times as many cases. */
export function runs(count) {
  return { seed: 20261225, numRuns: count * Number(process.env.GRIDQUEST_SOAK ?? 1) };
}
