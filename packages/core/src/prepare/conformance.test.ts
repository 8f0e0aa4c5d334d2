// Each kind of index, against the kernels' reference.
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { Grid, Pathfinder } from '../index.ts';
import { BandKernel } from '../path/kernels/bands/band-kernel.ts';
import { HeapKernel } from '../path/kernels/heap/heap-kernel.ts';
import { expectAnswer, expectLegal } from '../path/testing/answers.ts';
import { boards, runs } from '../path/testing/arbitraries.ts';
import { forMixtures } from '../path/testing/mixtures.ts';
import { pointsOf, RULES } from '../path/testing/reference.ts';
import { GuidedBucketKernel } from './landmarks/guided-bucket-kernel.ts';
import { FIT, INDEX_PALETTES, randomPoints } from './testing/grids.ts';

/** Checks the routes from one start to many goals, which needs only one search by the reference. */
function expectLeastCosts(mixture, goals) {
  const { world, finder, palette } = mixture;
  const from = mixture.point();
  const costs = world.leastCosts([from]);
  // Past 2⁵³ even whole numbers depend on the order in which they were added.
  const isExact = world.diagonals === 'never' && !world.unit.costOf && palette.every(Number.isSafeInteger);
  for (const [at, to] of goals.entries()) {
    const { status, cost, path } = finder.find(from, to);
    const least = costs[to.y][to.x];
    const isRight = least < Infinity ? Math.abs(cost - least) <= (isExact ? 0 : 1e-14 * least) : !path;
    if (!isRight) expect({ from, to, status, cost }).toEqual({ from, to, status: 'found', cost: least });
    if (!path || at % 11 !== 0) continue;
    expect([path[0], path.at(-1)]).toEqual([from, to]);
    expectLegal(world, { path, cost });
    expect(new Set(path.map(({ x, y }) => `${x},${y}`)).size).toBe(path.length);
  }
}

describe.each(['hierarchy', 'searchedHierarchy', 'landmarks'])('%s', (kind) => {
  const check = (mixture) => {
    FIT[kind](mixture.finder);
    // A guided search costs far more than a look in the hierarchy.
    expectLeastCosts(mixture, kind === 'landmarks' ? mixture.points(60) : mixture.world.points);
  };

  it.each(Object.entries(INDEX_PALETTES))('finds the least cost on plain squares with %s costs', (_, palette) => {
    for (const diagonals of RULES) {
      forMixtures(2, check, { palette, unit: { diagonals }, shape: {}, hasSteps: false, maxSide: 26 });
    }
  });

  it('finds the least cost on every world, for every unit', () => {
    forMixtures(80, check, { maxSide: 20 });
  });
});

describe.each(Object.keys(FIT))('%s', (kind) => {
  it.each([
    ['every world', {}],
    ['four-way squares', { unit: {}, shape: {}, hasSteps: false, palette: INDEX_PALETTES.maze }],
    ['eight-way squares', { unit: { diagonals: 'no-walls' }, shape: {}, hasSteps: false }],
  ])('honours every option and edit on %s', (_, fixed) => {
    const check = (mixture) => {
      const { finder, world } = mixture;
      for (let turn = 0; turn < 5; turn++) {
        if (!finder.prepared) FIT[kind](finder);
        const [from, to] = [mixture.somePoints(), mixture.somePoints()];
        const options = { ...mixture.findOptions(), fewestTurns: false };
        expectAnswer(world, from, to, options, finder.find(from, to, options));
        mixture.edit(6);
      }
    };
    forMixtures(15, check, { ...fixed, maxSide: 20 });
  });
});

it('keeps live tables exact through edits, in each of the guided kernels', () => {
  const kernels = [GuidedBucketKernel, BandKernel, HeapKernel];
  const spies = kernels.map((Kernel) => vi.spyOn(Kernel.prototype, 'trail'));
  const check = (mixture) => {
    FIT.live(mixture.finder);
    for (let turn = 0; turn < 4; turn++) {
      // Some bursts are longer than the edit log.
      mixture.edit(mixture.pick([3, 12, 150]));
      if (turn % 2 === 0) mixture.finder.space.index.mendAll();
      expectLeastCosts(mixture, mixture.points(50));
    }
  };
  forMixtures(40, check, { maxSide: 24 });
  forMixtures(20, check, { maxSide: 24, shape: {}, hasSteps: false });
  forMixtures(10, check, {
    maxSide: 24,
    shape: {},
    hasSteps: false,
    unit: {},
    palette: INDEX_PALETTES['largest bytes'],
  });
  const isGuided = (kernel) => !kernel.marksAllItReads;
  for (const spy of spies) expect(spy.mock.contexts.filter(isGuided).length).toBeGreaterThan(50);
  vi.restoreAllMocks();
});

it.each(['hierarchy', 'searchedHierarchy'])('%s never sends a route round in a circle that rounding hides', (kind) => {
  const property = fc.property(boards([1, 1, 1, 1e30], 14), fc.nat(), ({ rows }, seed) => {
    const finder = new Pathfinder(Grid.fromRows(rows));
    FIT[kind](finder);
    for (const from of randomPoints(rows, 4, seed)) {
      const paths = pointsOf(rows).map((to) => finder.find(from, to).path ?? []);
      expect(paths.filter((path) => new Set(path.map(({ x, y }) => `${x},${y}`)).size < path.length)).toEqual([]);
    }
  });
  fc.assert(property, runs(40));
});
