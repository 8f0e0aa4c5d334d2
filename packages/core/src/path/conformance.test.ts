// One suite for every kernel, on plain squares and on random mixtures of shapes, steps and units.

import { describe, expect, it, vi } from 'vitest';
import { BandKernel } from './kernels/bands/band-kernel.ts';
import { BucketKernel } from './kernels/buckets/bucket-kernel.ts';
import { HeapKernel } from './kernels/heap/heap-kernel.ts';
import { JumpKernel } from './kernels/jumps/jump-kernel.ts';
import { FewestTurnsKernel } from './kernels/ties/fewest-turns-kernel.ts';
import { StraightKernel } from './kernels/ties/straight-kernel.ts';
import { expectAnswer, expectField, expectReach, nearestThrough, pathCost } from './testing/answers.ts';
import { forMixtures } from './testing/mixtures.ts';
import { RULES } from './testing/reference.ts';

const TURNS = 6;
const KERNELS = [FewestTurnsKernel, StraightKernel, JumpKernel, BucketKernel, BandKernel, HeapKernel];

const plain = (diagonals) => ({ unit: { diagonals }, shape: {}, hasSteps: false });
const WORLDS = [...RULES.map((rule) => [`plain squares, ${rule}`, 1, plain(rule)]), ['mixtures', 6, {}]];

describe.each(WORLDS)('%s', (_, weight, fixed) => {
  /** Asks one finder several questions, with edits between them. */
  function forEachTurn(count, check, maxSide = undefined) {
    const play = (mixture) => {
      for (let turn = 0; turn < TURNS; turn++) {
        mixture.edit();
        check(mixture, mixture.world, mixture.finder);
      }
    };
    forMixtures(count * weight, play, { ...fixed, maxSide });
  }

  it('finds the least cost, and the same route as a new finder would', () => {
    const check = (draw, world, finder) => {
      const [from, to] = [draw.point(), draw.point()];
      const result = finder.find(from, to);
      expectAnswer(world, from, to, {}, result);
      expect(world.finder().find(from, to)).toEqual(result);
    };
    forEachTurn(40, check, 20);
  });

  it('honours every combination of options, whatever was asked before', () => {
    forEachTurn(90, (draw, world, finder) => {
      const asked = [draw.somePoints(), draw.somePoints(), draw.findOptions()];
      const result = finder.find(...asked);
      expectAnswer(world, ...asked, result);
      expect(finder.find(...asked)).toEqual(result);
      expect(world.finder().find(...asked)).toEqual(result);
      expect(finder.grid.toRows()).toEqual(world.rows);
    });
  });

  it('reaches exactly the cells within budget', () => {
    forEachTurn(10, (draw, world, finder) => {
      const { blocked, noStop } = draw.reachOptions();
      const options = { blocked, noStop, stopAt: draw.maybe(2, [draw.points(9)]), extraCost: draw.maybeExtraCost() };
      const asked = [draw.somePoints(), draw.random(13) * draw.palette[0], options];
      expectReach(world, ...asked, finder.reach(...asked));
    });
  });

  it('gives a field that agrees with a search from every cell', () => {
    const check = (draw, world, finder) => {
      const goals = [draw.somePoints()].flat();
      const options = {
        ...draw.rangeOptions(),
        blocked: draw.reachOptions().blocked,
        budget: draw.maybe(3, [draw.random(9) * draw.palette[0]]),
        extraCost: draw.maybeExtraCost(),
        goalCosts: draw.maybe(3, [goals.map(() => (draw.random(9) - 4) * draw.palette[0])]),
      };
      expectField(world, goals, options, finder.field(goals, options));
    };
    forEachTurn(10, check, 7);
  });

  it('knows whether a route exists, across edits', () => {
    forEachTurn(30, (draw, world, finder) => {
      const pairs = [0, 1, 2].map(() => [draw.somePoints(), draw.somePoints()]);
      for (let again = 0; again < 8; again++) {
        const asked = [...draw.pick(pairs), draw.maybe(3, [draw.reachOptions()])];
        expect(finder.canReach(...asked)).toBe(world.finder().find(...asked).status === 'found');
        draw.edit(1);
      }
    });
  });

  it('prices any path', () => {
    forEachTurn(10, (draw, world, finder) => {
      const path = finder.find(draw.point(), draw.point()).path ?? [draw.point(), ...draw.points(2)];
      draw.edit(3);
      const options = { blocked: draw.points(2), freeGoal: draw.random(2) === 0, extraCost: draw.maybeExtraCost() };
      const expected = pathCost(world.with(options.blocked, [path[0]], options.extraCost), path, options.freeGoal);
      expect(finder.costAlong(path, options)).toBe(expected);
    });
  });

  it('names the nearest place to stand', () => {
    forEachTurn(10, (draw, wholeWorld, finder) => {
      const point = draw.point();
      const options = { blocked: draw.points(draw.pick([2, 60])), metric: draw.rangeOptions().metric };
      const world = wholeWorld.with(options.blocked);
      const distance = (place) => world.distance(place, point, options.metric);
      const open = world.points.filter((place) => world.cost(place) < Infinity);
      expect(finder.nearestOpen(point, options)).toEqual(open.sort((a, b) => distance(a) - distance(b))[0]);
    });
  });

  it('names the nearest place that lies across some walls alone', () => {
    forEachTurn(10, (draw, wholeWorld, finder) => {
      const point = draw.point();
      const through = wholeWorld.points.filter((cell) => wholeWorld.distance(cell, point) < 4 && draw.random(5) > 0);
      for (const cell of through) wholeWorld.edit({ point: cell, cost: Infinity }, finder.grid);
      const options = { through, blocked: draw.points(3), metric: draw.rangeOptions().metric };
      const expected = nearestThrough(wholeWorld, point, options);
      expect(finder.nearestOpen(point, options)).toEqual(expected);
      for (const cell of through) wholeWorld.edit({ point: cell, cost: draw.pick(draw.palette) }, finder.grid);
    });
  });

  it('answers searches in flight for the grid of their last slice, or with finish, of their first', () => {
    const play = (draw) => {
      const { world, finder } = draw;
      const steps = 1 + draw.random(12);
      let flying = [];
      for (let frame = 0; frame < TURNS || flying.length > 0; frame++) {
        if (frame < TURNS) {
          const onEdit = draw.maybe(3, ['finish']);
          const asked = [draw.point(), draw.somePoints(), { ...draw.findOptions(), onEdit }];
          flying.push({ asked, search: finder.search(...asked), trueOf: onEdit ? world.with() : world });
        }
        flying = flying.filter(({ asked, search, trueOf }) => {
          const result = search.advance(steps);
          if (result) expectAnswer(trueOf, ...asked, result);
          return !result;
        });
        if (frame < 3 * TURNS) draw.edit(1);
      }
    };
    forMixtures(50 * weight, play, { ...fixed, maxSide: 15 });
  });

  it('gives a field in slices for the grid of its last slice', async () => {
    const checks = [];
    const play = (draw) => {
      const goals = [draw.point()];
      const options = {
        ...draw.rangeOptions(),
        budget: draw.maybe(2, [3 * draw.palette[0]]),
        extraCost: draw.maybeExtraCost(),
      };
      let pauses = 0;
      const pause = async () => pauses++ < TURNS && draw.edit(1);
      const field = draw.finder.fieldAsync(goals, { ...options, stepsPerSlice: 2, pause });
      checks.push(field.then((result) => expectField(draw.world, goals, options, result)));
    };
    forMixtures(15 * weight, play, { ...fixed, maxSide: 8 });
    await Promise.all(checks);
  });

  it('stops at the limit or gives the whole answer, whatever was asked before', () => {
    forEachTurn(20, (draw, world, finder) => {
      const [from, to, options] = [draw.point(), draw.somePoints(), { ...draw.findOptions(), budget: undefined }];
      const maxExpansions = draw.random(draw.pick([40, 200]));
      finder.find(from, to, options);
      const before = finder.expansions;
      const result = finder.find(from, to, { ...options, maxExpansions });
      expect(finder.expansions - before).toBeLessThanOrEqual(maxExpansions);
      if (result.status === 'limit') expect(finder.expansions - before).toBe(maxExpansions);
      else expectAnswer(world, from, to, options, result);
      expect(world.finder().find(from, to, { ...options, maxExpansions })).toEqual(result);
    });
  });

  it('changes kernel as edits change the kind of costs, even in mid-search', () => {
    const play = (draw) => {
      const { world, finder } = draw;
      for (let turn = 0; turn < TURNS; turn++) {
        const [from, to, point] = [draw.point(), draw.point(), draw.point()];
        const old = world.rows[point.y][point.x];
        const search = finder.search(from, to);
        const early = search.advance(2);
        world.edit({ point, cost: draw.pick([1, 1, 2, 0.25, 300, 1e7, Infinity]) }, finder.grid);
        expectAnswer(world, from, to, {}, early ? finder.find(from, to) : search.advance(Infinity));
        world.edit({ point, cost: old }, finder.grid);
        expect(finder.find(from, to)).toEqual(world.finder().find(from, to));
      }
    };
    forMixtures(15 * weight, play, { ...fixed, palette: [2], maxSide: 14 });
  });
});

it('draws worlds and options that get a good number of routes from every kernel', () => {
  const trails = KERNELS.map((kind) => vi.spyOn(kind.prototype, 'trail'));
  const ask = (draw) => {
    for (let turn = 0; turn < TURNS; turn++) {
      draw.finder.find(draw.point(), draw.point());
      draw.finder.find(draw.somePoints(), draw.somePoints(), draw.findOptions());
    }
  };
  for (const [, weight, fixed] of WORLDS) forMixtures(40 * weight, ask, fixed);
  expect(KERNELS.filter((_, at) => trails[at].mock.calls.length < 50).map((kind) => kind.name)).toEqual([]);
});
