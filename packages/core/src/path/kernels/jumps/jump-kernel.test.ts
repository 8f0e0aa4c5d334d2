import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../base/random.ts';
import { Grid, Pathfinder, WALL } from '../../../index.ts';
import { expectAnswer } from '../../testing/answers.ts';
import { runs } from '../../testing/arbitraries.ts';
import { DIAGONAL_COSTS, drawLongWalls, forMixtures } from '../../testing/mixtures.ts';
import { RULES } from '../../testing/reference.ts';
import { suitsFourWayJumps } from './jump-terrain.ts';

/** Not a whole number, so that four-way searches are not taken by the bucket kernel. */
const COST = 1.5;

/** Scattered stones and a few long walls, on boards large enough for long scans and sweeps. */
function drawGrid(random) {
  const [width, height] = [
    [130, 14],
    [14, 130],
    [45, 45],
    [9, 9],
  ][random(4)];
  const stones = [0, 1, 5, 20, 35][random(5)];
  const cost = () => (random(100) < stones ? WALL : COST);
  const rows = Array.from({ length: height }, () => Array.from({ length: width }, cost));
  drawLongWalls(rows, random);
  return Grid.fromRows(rows);
}

describe.each(RULES)('under %s', (diagonals) => {
  it('agrees with the plain reference', () => {
    const check = (mixture) => {
      for (let turn = 0; turn < 3; turn++) {
        mixture.edit();
        const [from, to] = [mixture.point(), mixture.point()];
        const options = { blocked: mixture.maybe(2, [mixture.points(12)]), freeGoal: mixture.random(2) === 0 };
        expectAnswer(mixture.world, from, to, options, mixture.finder.find(from, to, options));
      }
    };
    forMixtures(20, check, { palette: [0.3], unit: { diagonals }, shape: {}, hasSteps: false, maxSide: 20 });
  });

  it('costs what the general search does, across edits and with other searches in flight', () => {
    let found = 0;
    for (let seed = 0; seed < runs(30).numRuns; seed++) {
      const random = seededRandom(seed, diagonals);
      const grid = drawGrid(random);
      const finder = new Pathfinder(grid, { diagonals, diagonalCost: [undefined, ...DIAGONAL_COSTS][random(8)] });
      const point = () => ({ x: random(grid.width), y: random(grid.height) });
      for (let turn = 0; turn < 3; turn++) {
        grid.setCost(point(), random(2) === 0 ? WALL : COST);
        const trips = Array.from({ length: 3 }, () => {
          const [from, to] = [point(), point()];
          const options = { blocked: Array.from({ length: random(2) * random(30) }, point), freeGoal: random(2) === 0 };
          return { from, to, options, search: finder.search(from, to, options) };
        });
        while (trips.map(({ search }) => search.advance(20)).includes(undefined));

        for (const { from, to, options, search } of trips) {
          // A limit on expansions keeps a search away from jump points.
          const expected = finder.find(from, to, { ...options, maxExpansions: 1e9 });
          for (const { status, cost, path } of [search.advance(1), finder.find(from, to, options)]) {
            expect(status, `seed ${seed}`).toBe(expected.status);
            if (!path) continue;
            expect(cost, `seed ${seed}`).toBeCloseTo(expected.cost, 9);
            expect([path[0], path.at(-1)]).toEqual([from, to]);
            expect(finder.costAlong(path, { blocked: options.blocked })).toBeLessThan(Infinity);
            found++;
          }
        }
      }
    }
    expect(found).toBeGreaterThan(150);
  });

  it.each(diagonals === 'never' ? [1] : [1, 2 - 2 ** -50, 2])(
    'agrees with a field among long walls, at %d',
    (diagonalCost) => {
      const wrong = [];
      for (let seed = 0; seed < runs(15).numRuns; seed++) {
        const random = seededRandom(seed, 'long walls');
        const rows = Grid.from(12 + random(24), 12 + random(24), () => (random(30) === 0 ? WALL : COST)).toRows();
        drawLongWalls(rows, random);
        const finder = new Pathfinder(Grid.fromRows(rows), { diagonals, diagonalCost });
        const point = () => ({ x: random(rows[0].length), y: random(rows.length) });
        for (let goals = 0; goals < 4; goals++) {
          const to = point();
          const field = finder.field(to);
          for (const from of Array.from({ length: 40 }, point)) {
            const cost = finder.find(from, to).cost ?? Infinity;
            if (Math.abs(cost - field.costAt(from)) > 1e-9) wrong.push({ seed, from, to, cost });
          }
        }
      }
      expect(wrong).toEqual([]);
    },
  );

  it('follows a corridor that winds far from the goal', () => {
    const isGap = (x, y) => x === (y % 4 === 1 ? 299 : 0);
    const finder = new Pathfinder(
      Grid.from(300, 41, (x, y) => (y % 2 === 0 || isGap(x, y) ? COST : WALL)),
      { diagonals },
    );
    const saved = diagonals === 'one-wall' || diagonals === 'always' ? 40 * (2 - Math.SQRT2) : 0;
    expect(finder.find({ x: 0, y: 0 }, { x: 299, y: 40 }).cost).toBeCloseTo(COST * (21 * 299 + 40 - saved), 6);
  });

  it('goes round a long wall without expanding the open ground, with blocked cells and a free goal too', () => {
    const finder = new Pathfinder(
      Grid.from(400, 400, (x, y) => (x === 200 && y > 0 ? WALL : COST)),
      { diagonals },
    );
    finder.find({ x: 0, y: 399 }, { x: 399, y: 399 }, { blocked: [{ x: 5, y: 5 }], freeGoal: true });
    expect(finder.expansions).toBeLessThan(8000);
  });
});

describe('where a diagonal ties with two side steps', () => {
  // Random walls set this trap about once in 100,000 queries, so the maps here are variations on one that does.
  const trap = [
    '.......#..',
    '......#...',
    '......#...',
    '.#.....#..',
    '.......#..',
    '......#.#.',
    '........#.',
    '...#......',
  ];
  const isWall = (x, y) => trap[y]?.[x] === '#';

  it('finds the way round', () => {
    const grid = Grid.from(10, 9, (x, y) => (isWall(x, y) ? WALL : 1));
    const finder = new Pathfinder(grid, { diagonals: 'one-wall', diagonalCost: 2 });
    for (const closest of [false, true]) {
      expect(finder.find({ x: 0, y: 0 }, { x: 9, y: 2 }, { closest })).toMatchObject({ status: 'found', cost: 21 });
    }
  });

  it.each(RULES.slice(1))('is exact on maps like that one, turned every way, under %s', (diagonals) => {
    for (let seed = 0; seed < runs(48).numRuns; seed++) {
      const random = seededRandom(seed, 'trap');
      const turned = (x, y) => {
        const [across, down] = [seed & 1 ? 9 - x : x, seed & 2 ? 9 - y : y];
        return seed & 4 ? { x: down, y: across } : { x: across, y: down };
      };
      const grid = new Grid(10, 10, WALL);
      const points = Array.from({ length: 100 }, (_, at) => ({ x: at % 10, y: Math.floor(at / 10) }));
      for (const { x, y } of points) if (isWall(x, y) === (random(40) === 0)) grid.setCost(turned(x, y), COST);
      const finder = new Pathfinder(grid, { diagonals, diagonalCost: seed & 8 ? 2 : 2 - 2 ** -50 });
      const from = turned(0, 0);
      const range = finder.reach(from, Infinity);
      const isWrong = (to) => Math.abs((finder.find(from, to).cost ?? -1) - (range.routeTo(to).cost ?? -1)) > 1e-9;
      expect(points.filter(isWrong), `seed ${seed}`).toEqual([]);
    }
  });
});

it('is chosen four-way for a long trip through rooms, and not over open ground or stones', () => {
  const suits = (isWall, far = 120) => {
    const { cells } = Grid.from(128, 128, (x, y) => (isWall(x, y) ? WALL : 1));
    return suitsFourWayJumps(cells, cells.cellAt({ x: 1, y: 1 }), cells.cellAt({ x: far, y: far }));
  };
  const random = seededRandom(1, 'stones');
  const rooms = (x, y) => (x % 12 === 0 && y % 12 !== 5) || (y % 12 === 0 && x % 12 !== 5);
  expect(suits(rooms)).toBe(true);
  expect(suits(rooms, 10)).toBe(false);
  expect(suits(() => false)).toBe(false);
  expect(suits(() => random(5) === 0)).toBe(false);
});
