import { describe, expect, it, vi } from 'vitest';
import { seededRandom } from '../../base/random.ts';
import { Grid, Pathfinder, WALL } from '../../index.ts';
import { expectCost } from '../../path/testing/reference.ts';
import { tableStepPrice } from '../effort.ts';
import { prepare, prepareAsync } from '../index.ts';
import { FIT, pairsOn, randomPoints, roughRows } from '../testing/grids.ts';
import { GuidedBucketKernel } from './guided-bucket-kernel.ts';

const SIDE = 72;
const rows = roughRows(SIDE, 1, 5);

function liveFinder(unit = {}, grid = Grid.fromRows(rows)) {
  const finder = new Pathfinder(grid, unit);
  prepare(finder, { live: true });
  return finder;
}

/** Checks costs against a plain finder, and counts the work of both. */
function race(finder, pairs, { options = {}, before = () => {} } = {}) {
  const plain = new Pathfinder(finder.grid, { diagonals: finder.diagonals, size: finder.size });
  const { index } = finder.space;
  const work = { searching: -finder.expansions, upkeep: 0, mostUpkeep: 0 };
  for (const pair of pairs) {
    before();
    const { upkeep } = index;
    expectCost(finder.find(...pair, options).cost ?? -1, plain.find(...pair, options).cost ?? -1);
    work.upkeep += index.upkeep - upkeep;
    work.mostUpkeep = Math.max(work.mostUpkeep, index.upkeep - upkeep);
  }
  work.searching += finder.expansions;
  return { ...work, plain: plain.expansions, share: work.searching / plain.expansions };
}

describe('a live finder', () => {
  it.each([
    ['four ways', {}, {}],
    ['eight ways', { diagonals: 'no-walls' }, {}],
    ['on wrapped hexes', {}, { hex: 'even-r', wrap: 'x' }],
    ['as a large unit', { size: 2 }, {}],
  ])('searches far less %s, past new walls, blocked cells and cheaper ground', (_, unit, shape) => {
    const finder = liveFinder(unit, Grid.fromRows(rows, shape));
    for (const point of randomPoints(rows, 30, 2)) finder.grid.setCost(point, WALL);
    const options = { blocked: randomPoints(rows, 10, 3) };
    expect(race(finder, pairsOn(rows, 60), { options }).share).toBeLessThan(0.45);
    for (const point of randomPoints(rows, 5, 4)) finder.grid.setCost(point, 1);
    expect(race(finder, pairsOn(rows, 60, 5), { options }).share).toBeLessThan(0.7);
    expect(race(finder, pairsOn(rows, 60, 6), { options: { within: 1, closest: true } }).share).toBeLessThan(0.6);
    expect(finder.prepared).toBe(true);
  });

  it('searches hardly more while a door opens and shuts', () => {
    const finder = liveFinder();
    const door = { x: 30, y: 30 };
    const costs = [finder.grid.getCost(door), WALL];
    let queries = 0;
    const before = () => queries++ % 10 === 0 && finder.grid.setCost(door, costs.reverse()[0]);
    const still = race(finder, pairsOn(rows, 100));
    expect(race(finder, pairsOn(rows, 100), { before }).searching).toBeLessThan(1.2 * still.searching);
  });

  it.each([1, 10, 500])('keeps its upkeep small under %d edits for each query', (edits) => {
    const finder = liveFinder();
    const random = seededRandom(edits, 'edits');
    const before = () => {
      for (let left = edits; left > 0; left--)
        finder.grid.setCost({ x: random(SIDE), y: random(SIDE) }, 1 + random(20));
    };
    const { upkeep, mostUpkeep, plain } = race(finder, pairsOn(rows, 200), { before });
    const { effort, movement } = finder.space;
    expect(effort + upkeep * tableStepPrice(movement)).toBeLessThan(1.3 * plain);
    expect(mostUpkeep).toBeLessThan(SIDE * SIDE);
  });

  it('learns walls that were built on an empty map, even over its landmarks', () => {
    const finder = liveFinder({}, new Grid(48, 48));
    const walls = Grid.from(48, 48, (x, y) => {
      const isEdge = x % 47 === 0 || y % 47 === 0;
      return isEdge || (x % 8 === 4 && (x % 16 === 4 ? y > 6 : y < 41)) || (x * 7 + y * y) % 13 === 0
        ? WALL
        : 1 + ((x * y) % 3);
    }).toRows();
    for (const [y, row] of walls.entries()) for (const [x, cost] of row.entries()) finder.grid.setCost({ x, y }, cost);
    const early = race(finder, pairsOn(walls, 30)).share;
    race(finder, pairsOn(walls, 2500, 2));
    expect(early).toBeGreaterThan(0.8);
    expect(race(finder, pairsOn(walls, 100, 3)).share).toBeLessThan(0.6);
  });

  it('mends no faster than it earns while cheaper cells keep coming, whatever it has saved', () => {
    const finder = liveFinder();
    race(finder, pairsOn(rows, 300));
    const points = randomPoints(rows, 4000, 6);
    const before = () => {
      for (const point of points.splice(0, 50)) finder.grid.setCost(point, 1);
    };
    race(finder, pairsOn(rows, 2), { before });
    const { upkeep, plain } = race(finder, pairsOn(rows, 40, 2), { before });
    expect(upkeep * tableStepPrice(finder.space.movement)).toBeLessThan(0.3 * plain);
  });

  it('is exact on long trips whose steps waste the most that a byte allows', () => {
    const random = seededRandom(3, 'dear');
    const grid = Grid.from(SIDE, SIDE, () => [1, 255, 255, 254, WALL][random(5)]);
    const finder = liveFinder({}, grid);
    for (const point of randomPoints(rows, 150, 2)) grid.setCost(point, 255);
    const trails = vi.spyOn(GuidedBucketKernel.prototype, 'trail');
    race(finder, pairsOn(rows, 300), { options: { blocked: randomPoints(rows, 20, 3) } });
    expect(trails.mock.calls.length).toBeGreaterThan(100);
    trails.mockRestore();
  });

  it('gives the same routes on an unedited grid, however many queries the guide has not paid for', () => {
    const finder = liveFinder();
    const pairs = pairsOn(rows, 60);
    const answers = () => pairs.map((pair) => finder.find(...pair));
    const first = answers();
    // The tables know nothing of this wall, so they save little on a trip round it.
    const blocked = Array.from({ length: SIDE - 4 }, (_, y) => ({ x: 36, y }));
    for (let hover = 0; hover < 200; hover++)
      finder.find({ x: 25, y: hover % 9 }, { x: 47, y: hover % 7 }, { blocked });
    expect(answers()).toEqual(first);
  });

  it('leaves wide rooms of one cost to jump points', () => {
    const isWall = (x, y) => x % 24 === 12 && (x % 48 === 12 ? y > 3 : y < SIDE - 4);
    const grid = Grid.from(SIDE, SIDE, (x, y) => (isWall(x, y) ? WALL : 1));
    expect(race(liveFinder({ diagonals: 'no-walls' }, grid), pairsOn(rows, 40)).share).toBe(1);
  });

  it('guides searches in each large region', () => {
    const split = rows.map((row) => row.with(SIDE / 2, WALL));
    const finder = liveFinder({}, Grid.fromRows(split));
    for (const left of [0, 37]) {
      const pairs = pairsOn(split, 40).map((pair) => pair.map(({ x, y }) => ({ x: left + (x % 35), y })));
      expect(race(finder, pairs).share).toBeLessThan(0.5);
    }
  });

  it('leaves a paused search undisturbed while edits change the tables', () => {
    for (const [from, to] of pairsOn(rows, 6)) {
      const [still, edited] = [false, true].map((isEdited) => {
        const finder = new Pathfinder(Grid.fromRows(rows));
        FIT.live(finder);
        const search = finder.search(from, to, { onEdit: 'finish' });
        search.advance(5);
        for (const point of isEdited ? randomPoints(rows, 2000, 9) : []) finder.grid.setCost(point, 1);
        finder.space.index.mendAll();
        return { result: search.advance(Infinity), expansions: finder.expansions };
      });
      expect(edited).toEqual(still);
    }
  });

  it('pays for the smaller side where there is no route', () => {
    const finder = liveFinder();
    const blocked = [-1, 1].flatMap((side) => [
      { x: 60 + side, y: 60 },
      { x: 60, y: 60 + side },
    ]);
    const pairs = randomPoints(rows, 12, 7).flatMap((point) => [
      [point, { x: 60, y: 60 }],
      [{ x: 60, y: 60 }, point],
    ]);
    expect(race(finder, pairs, { options: { blocked } }).searching / pairs.length).toBeLessThan(300);
  });

  it('replaces an index that is not live, and is not replaced by one', () => {
    const finder = new Pathfinder(Grid.fromRows(rows));
    prepare(finder);
    prepare(finder, { live: true });
    prepare(finder);
    finder.grid.setCost({ x: 1, y: 1 }, 77);
    expect(finder.prepared).toBe(true);
  });

  it.each([[[[1]]], [[[WALL, WALL]]], [[Array(30).fill(WALL)]]])('copes with %j, and with its opening', (tiny) => {
    const finder = liveFinder({}, Grid.fromRows(tiny));
    for (let x = 0; x < tiny[0].length; x++) finder.grid.setCost({ x, y: 0 }, 2);
    expect(finder.find({ x: 0, y: 0 }, { x: tiny[0].length - 1, y: 0 }).cost).toBe(2 * tiny[0].length - 2);
  });

  it('is prepared in slices though the grid changes in every one', async () => {
    const finder = new Pathfinder(Grid.fromRows(rows), { costOf: (cost) => cost });
    const points = randomPoints(rows, 1000, 8);
    const shares = [];
    const pause = async () => finder.grid.setCost(points.pop(), points.length % 2 ? WALL : 1);
    const onProgress = (share) => shares.push(share);
    expect(await prepareAsync(finder, { live: true, stepsPerSlice: 20_000, pause, onProgress })).toBe(true);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.indexOf(1)).toBeGreaterThan(20);
    expect(race(finder, pairsOn(rows, 100)).share).toBeLessThan(0.6);
  });
});
