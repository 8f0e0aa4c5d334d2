import { describe, expect, it, vi } from 'vitest';
import { seededRandom } from '../../base/random.ts';
import { Grid, Pathfinder, WALL } from '../../index.ts';
import { expectAnswer } from '../testing/answers.ts';
import { forMixtures } from '../testing/mixtures.ts';
import { Floors } from './floors.ts';

describe('an estimate over floors', () => {
  it('is exact as borders are breached and stairs come and go', () => {
    const floorsOf = vi.spyOn(Floors, 'of');
    const check = (draw) => {
      const { world, finder } = draw;
      const edit = (change) => world.edit(change, finder.grid);
      const spacing = { x: 9 + draw.random(4), y: draw.pick([9, 11, 100]) };
      const first = draw.random(9);
      const border = world.points.filter(({ x, y }) => x % spacing.x === first || y % spacing.y === first);
      const addStair = () => {
        const from = draw.point();
        const [across, down] = draw.pick([
          [1, 0],
          [-1, 0],
          [-1, 1],
          [0, -1],
          [2, 0],
        ]);
        const aside = draw.pick([0, 0, 0, 0, 0, 0, 0, 0, 0, 1, -1, 3]);
        const to = { x: from.x + across * spacing.x + aside, y: from.y + down * spacing.y };
        if (finder.grid.contains(to)) edit({ from, to, extra: draw.pick([0, 4, 9, 30]) });
      };
      for (const point of border) edit({ point, cost: WALL });
      for (let left = draw.pick([12, 150]); left > 0; left--) addStair();
      for (let turn = 0; turn < 10; turn++) {
        const asked = [draw.point(), draw.somePoints(), draw.random(3) === 0 ? draw.findOptions() : {}];
        const result = finder.find(...asked);
        expectAnswer(world, ...asked, result);
        expect(world.finder().find(...asked)).toEqual(result);
        const search = finder.search(asked[0], asked[1]);
        const early = search.advance(5);
        const breach = draw.pick(border);
        edit({ point: breach, cost: draw.palette[0] });
        if (!early) expectAnswer(world, asked[0], asked[1], {}, search.advance(Infinity));
        expectAnswer(world, ...asked, finder.find(...asked));
        edit({ point: breach, cost: WALL });
        addStair();
      }
    };
    for (const diagonals of ['never', 'always']) {
      forMixtures(6, check, { unit: { diagonals }, shape: {}, hasSteps: false, minSide: 20, maxSide: 28 });
    }
    expect(floorsOf.mock.results.filter(({ value }) => value).length).toBeGreaterThan(50);
  });

  it.each([
    [6, 0],
    [300, 0],
    [300, 1],
  ])('keeps a trip on one floor short, among %d stairs that land %d aside', (stairs, aside) => {
    const SIDE = 60;
    const random = seededRandom(1, 'floors');
    const grid = Grid.from(4 * SIDE, SIDE, (x) =>
      x % SIDE === 0 || random(10) === 0 ? WALL : random(50) === 0 ? 5 : 2,
    );
    const place = (floor) => ({ x: floor * SIDE + 1 + random(SIDE - 2), y: random(SIDE) });
    const trips = Array.from({ length: 40 }, (_, at) => [place(at % 4), place(at % 4)]);
    const expansions = () => {
      const finder = new Pathfinder(grid, { diagonals: 'no-walls' });
      for (const trip of trips) finder.find(...trip);
      return finder.expansions;
    };
    const withoutStairs = expansions();
    for (let stair = 0; stair < stairs; stair++) {
      const foot = place(stair % 3);
      grid.setStep(foot, { x: foot.x + SIDE + aside, y: foot.y }, 4, { both: true });
    }
    expect(expansions()).toBeLessThan(1.5 * withoutStairs);
  });
});
