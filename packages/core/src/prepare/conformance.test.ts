// Each kind of index, against the kernels' reference. They are fitted directly, as `prepare` wants none for small grids.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Grid, Pathfinder } from '../index.ts';
import { applyEdits, boards, findOptions, PALETTES, runs, sessions, someOf } from '../path/testing/arbitraries.ts';
import { expectLegalRoute, expectRightAnswer, isOpen, leastCosts, pointsOf, RULES } from '../path/testing/reference.ts';
import { buildHierarchyIndex } from './hierarchy-index.ts';
import { Landmarks } from './landmarks.ts';
import { finish, INDEX_PALETTES, randomPoints } from './testing/grids.ts';

const INDEXES = {
  hierarchy: ({ cells, wallsAllowed }) => finish(buildHierarchyIndex(cells, wallsAllowed, Infinity, () => {})),
  landmarks({ cells, wallsAllowed }) {
    const landmarks = new Landmarks(cells, wallsAllowed);
    const seed = cells.bytes.findLastIndex(Boolean);
    if (seed > 0) finish(landmarks.measure(seed, () => {}));
    return landmarks;
  },
};

describe.each(Object.entries(INDEXES))('%s', (kind, build) => {
  // A guided search costs far more than a look in the hierarchy.
  const goalsOn = (rows, seed) => (kind === 'hierarchy' ? pointsOf(rows) : randomPoints(rows, 30, seed + 1));

  describe.each(RULES)('diagonals: %s', (diagonals) => {
    it.each(Object.entries(INDEX_PALETTES))('finds the least cost with %s costs', (_, palette) => {
      const property = fc.property(boards(palette, 26), fc.nat(), ({ rows }, seed) => {
        const finder = new Pathfinder(Grid.fromRows(rows), { diagonals });
        finder.space.index = build(finder.space);
        for (const from of randomPoints(rows, 2, seed)) {
          const costs = leastCosts(rows, diagonals, [from]);
          for (const to of goalsOn(rows, seed)) {
            const { status, cost, path } = finder.find(from, to);
            const least = costs[to.y][to.x];
            // Past 2⁵³ even whole numbers depend on the order in which they were added.
            const isExact = diagonals === 'never' && palette.every(Number.isSafeInteger);
            const isRight = isOpen(costs, to) ? Math.abs(cost - least) <= (isExact ? 0 : 1e-14 * least) : !path;
            if (!isRight) expect({ from, to, status, cost }).toEqual({ from, to, status: 'found', cost: least });
            if (!path || (to.x + 3 * to.y) % 11 !== 0) continue;
            expect([path[0], path.at(-1)]).toEqual([from, to]);
            expectLegalRoute(rows, diagonals, { path, cost });
            expect(new Set(path.map(({ x, y }) => `${x},${y}`)).size).toBe(path.length);
          }
        }
      });
      fc.assert(property, runs(5));
    });

    it.each(['uniform', 'maze', 'fractions'])('honours every option and edit with %s costs', (name) => {
      const query = (point) => fc.tuple(someOf(point), someOf(point), findOptions(point), point, point, fc.boolean());
      const property = fc.property(sessions(PALETTES[name], query), (session) => {
        const rows = session.rows.map((row) => [...row]);
        const finder = new Pathfinder(Grid.fromRows(rows), { diagonals });
        const check = (from, to, options) =>
          expectRightAnswer(rows, diagonals, from, to, options, finder.find(from, to, options));
        for (const { edits, query } of session.turns) {
          const [starts, goals, options, from, to, flag] = query;
          applyEdits(finder.grid, rows, edits);
          check(from, to, {});
          finder.space.index = build(finder.space);
          check(starts, goals, options);
          check(from, to, { freeGoal: flag, closest: !flag });
        }
      });
      fc.assert(property, runs(8));
    });
  });
});

it('never sends a route round in a circle that rounding hides', () => {
  const property = fc.property(boards([1, 1, 1, 1e30], 14), fc.nat(), ({ rows }, seed) => {
    const finder = new Pathfinder(Grid.fromRows(rows));
    finder.space.index = INDEXES.hierarchy(finder.space);
    for (const from of randomPoints(rows, 4, seed)) {
      const paths = pointsOf(rows).map((to) => finder.find(from, to).path ?? []);
      expect(paths.filter((path) => new Set(path.map(({ x, y }) => `${x},${y}`)).size < path.length)).toEqual([]);
    }
  });
  fc.assert(property, runs(40));
});
