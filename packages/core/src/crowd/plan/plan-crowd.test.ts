import { expect, test } from 'vitest';
import { seededRandom } from '../../base/random.ts';
import { finish } from '../../base/task.ts';
import { Grid, Pathfinder, WALL } from '../../index.ts';
import { forMixtures } from '../../path/testing/mixtures.ts';
import { same, World } from '../../path/testing/world.ts';
import { checkPlan, checkTick } from '../testing/referee.ts';
import { planCrowd, planCrowdAsync } from './plan-crowd.ts';
import { Planning } from './planning.ts';

const worldOf = (lines, unit?, shape?) =>
  new World(
    lines.map((line) => [...line].map((symbol) => (symbol === '#' ? WALL : 1))),
    unit,
    shape,
  );
const at = (x, y = 0) => ({ x, y });
const swapping = (a, b) => [
  { from: a, to: b },
  { from: b, to: a },
];
const noPause = () => Promise.resolve();

/** Trips between different open cells. With `areJoined`, each has a route. */
function drawTrips(world, count, random, areJoined = true) {
  const starts = world.points.filter((point) => world.cost(point) < WALL);
  const trips = [];
  while (trips.length < count && starts.length > 0) {
    const [from] = starts.splice(random(starts.length), 1);
    const costs = areJoined && world.leastCosts([from]);
    const isOpen = (to) => (costs ? costs[to.y][to.x] : world.cost(to)) < WALL;
    const goals = world.points.filter((to) => isOpen(to) && !trips.some((trip) => same(trip.to, to)));
    if (goals.length > 0) trips.push({ from, to: goals[random(goals.length)] });
  }
  return trips;
}

/** Whether any ticks that the referee allows lead to the goals, by trying them all. */
function hasSolution(world, trips) {
  const keyOf = (places) => places.map((place) => world.id(place)).join();
  const isAllowed = (turns) => {
    try {
      checkTick(turns);
      return true;
    } catch {
      return false;
    }
  };
  const starts = trips.map(({ from }) => from);
  const reached = new Map([[keyOf(starts), starts]]);
  for (const places of reached.values()) {
    const extend = (turns) => {
      const from = places[turns.length];
      const after = turns.map(({ to }) => to);
      if (!from) {
        if (!reached.has(keyOf(after)) && isAllowed(turns)) reached.set(keyOf(after), after);
        return;
      }
      for (const to of [from, ...world.steps(from).map((step) => step.to)]) {
        if (!after.some((other) => same(other, to))) extend([...turns, { ground: world, from, to }]);
      }
    };
    extend([]);
  }
  return reached.has(keyOf(trips.map(({ to }) => to)));
}

/** Aisles one cell wide between shelves, with an open yard at each side. */
function warehouse(blocks, aisles) {
  const width = 7 * blocks + 7;
  const isShelf = (x, y) => y % 3 !== 0 && x >= 4 && x < width - 4 && (x - 3) % 7 !== 0;
  const line = (y) => Array.from({ length: width }, (_, x) => (isShelf(x, y) ? '#' : '.')).join('');
  return worldOf(Array.from({ length: 3 * aisles - 2 }, (_, y) => line(y)));
}

test('every plan keeps to the rules, on any world, and refining never makes it dearer', () => {
  const outcomes = { found: 0, cheaper: 0, all: 0 };
  forMixtures(80, ({ world, finder, random }) => {
    if (world.size > 1) return;
    const trips = drawTrips(world, 1 + random(1 + Math.floor(world.points.length / 4)), random);
    const first = planCrowd(finder, trips, { maxExpansions: 100_000 });
    outcomes.all++;
    if (first.status !== 'found') return expect(first.withoutRoute).toEqual([]);
    const refined = planCrowd(finder, trips, { refine: 15_000 });
    checkPlan(world, trips, first);
    checkPlan(world, trips, refined);
    const least = trips.reduce((sum, { from, to }) => sum + world.leastCosts([from])[to.y][to.x], 0);
    expect(Math.abs(first.lowerBound - least)).toBeLessThanOrEqual(1e-12 * least);
    expect(refined.cost).toBeLessThanOrEqual(first.cost);
    expect(refined.cost).toBeGreaterThanOrEqual(refined.lowerBound);
    outcomes.found++;
    outcomes.cheaper += Number(refined.cost < first.cost);
  });
  expect(outcomes.found).toBeGreaterThan(0.8 * outcomes.all);
  expect(outcomes.cheaper).toBeGreaterThan(0.3 * outcomes.all);
});

test('a unit alone takes a cheapest route', () => {
  forMixtures(150, ({ world, finder, random }) => {
    if (world.size > 1) return;
    for (const trip of drawTrips(world, 3, random)) {
      const least = world.leastCosts([trip.from])[trip.to.y][trip.to.x];
      expect(Math.abs(planCrowd(finder, [trip]).cost - least)).toBeLessThanOrEqual(1e-9 * least);
    }
  });
});

test('on small worlds it finds a plan exactly when one exists', () => {
  const statuses = new Set();
  const check = ({ world, finder, random }) => {
    if (world.size > 1) return;
    const isTiny = world.points.filter((point) => world.cost(point) < WALL).length <= 6;
    const trips = drawTrips(world, 2 + random(isTiny ? 5 : 2), random, random(8) > 0);
    const plan = planCrowd(finder, trips);
    expect(plan.status).toBe(hasSolution(world, trips) ? 'found' : 'unreachable');
    if (plan.status === 'found') checkPlan(world, trips, plan);
    statuses.add(plan.status);
  };
  forMixtures(100, check, { maxSide: 3, shape: {} });
  forMixtures(40, check, { maxSide: 4, shape: {}, unit: {} });
  forMixtures(15, check, { maxSide: 3, shape: { hex: 'odd-r' } });
  expect(statuses.size).toBe(2);
});

test('a full ring turns as one', () => {
  const world = worldOf(['...', '.#.', '...']);
  const ring = [at(0), at(1), at(2), at(2, 1), at(2, 2), at(1, 2), at(0, 2), at(0, 1)];
  const trips = ring.map((from, place) => ({ from, to: ring[(place + 3) % 8] }));
  checkPlan(world, trips, planCrowd(world.finder(), trips));
});

test.each([
  ['found', '######.######'],
  ['unreachable', '#############'],
])('three against three in a corridor is %s beside %s', (status, side) => {
  const world = worldOf(['.'.repeat(13), side]);
  const trips = [0, 1, 2].flatMap((x) => swapping(at(x), at(12 - x)));
  const plan = planCrowd(world.finder(), trips);
  expect(plan.status).toBe(status);
  if (status === 'found') checkPlan(world, trips, plan);
});

test('two units shut in together are proven stuck, however many are outside', () => {
  const world = worldOf(['...#########', '############', ...Array(8).fill('.'.repeat(12))]);
  const outside = [2, 3, 4, 5].flatMap((y) => [0, 1, 2, 3].flatMap((x) => swapping(at(x, y), at(11 - x, 11 - y))));
  const plan = planCrowd(world.finder(), [...outside, ...swapping(at(0), at(2))]);
  expect(plan).toEqual({ status: 'unreachable', withoutRoute: [] });
});

test('it names the trips that have no route', () => {
  const trips = [at(0), at(1), at(2), at(3)].map((from, trip) => ({ from, to: [at(1), at(4), at(0), at(2)][trip] }));
  expect(planCrowd(worldOf(['..#..']).finder(), trips)).toEqual({ status: 'unreachable', withoutRoute: [1, 2, 3] });
});

test('with no trips, or nowhere to go, the plan costs nothing', () => {
  const finder = worldOf(['..']).finder();
  expect(planCrowd(finder, [], { refine: 1000 })).toEqual({ status: 'found', paths: [], cost: 0, lowerBound: 0 });
  expect(planCrowd(finder, [{ from: at(1), to: at(1) }], { refine: 1000 }).paths).toEqual([[at(1)]]);
});

test('refining clears most of the jam in narrow aisles', () => {
  const world = warehouse(5, 8);
  const trips = drawTrips(world, 110, seededRandom(1, 'trips'), false);
  const [first, refined] = [0, 1_000_000].map((refine) => planCrowd(world.finder(), trips, { refine }));
  checkPlan(world, trips, refined);
  expect(refined.cost - refined.lowerBound).toBeLessThan(0.5 * (first.cost - first.lowerBound));
});

test.each(['never', 'no-walls'])(
  'tables cut down to their routes still give a plan, with diagonals %s',
  (diagonals) => {
    const random = seededRandom(1, 'walls');
    const costAt = () => (random(10) === 0 ? WALL : diagonals === 'never' ? 1 : 1 + random(3));
    const world = new World(
      Array.from({ length: 40 }, () => Array.from({ length: 160 }, costAt)),
      { diagonals },
    );
    const finder = world.finder();
    const trips = drawTrips(world, 120, random, false).filter(({ from, to }) => finder.canReach(from, to));
    const planning = new Planning(finder.space.movement, { trips, random, searchSteps: 1e6, refineSteps: 1e5 }, 0);
    finish(planning.work);
    checkPlan(world, trips, planning.plan);
    expect(planning.plan.lowerBound).toBeCloseTo(planCrowd(finder, trips).lowerBound, 6);
  },
);

test('a search within tables that were cut down proves nothing', () => {
  const { movement } = worldOf(['.'.repeat(400)]).finder().space;
  const request = { trips: swapping(at(0), at(2)), random: seededRandom(1, ''), searchSteps: 1e9, refineSteps: 0 };
  const planning = new Planning(movement, request, 0);
  finish(planning.work);
  expect(planning.plan.status).toBe('limit');
});

const aisles = warehouse(3, 5);
const errands = drawTrips(aisles, 30, seededRandom(2, 'trips'), false);

test('maxExpansions stops the search with limit, and the refining with the best plan so far', () => {
  const finder = aisles.finder();
  expect(planCrowd(finder, errands, { maxExpansions: 500 })).toEqual({ status: 'limit', withoutRoute: [] });
  expect(finder.expansions).toBe(500);
  const plan = planCrowd(finder, errands, { maxExpansions: 60_000, refine: Infinity });
  expect(finder.expansions).toBe(60_500);
  checkPlan(aisles, errands, plan);
  expect(plan.cost).toBeLessThan(planCrowd(finder, errands).cost);
});

test('in slices it gives the same plan, and reports the first and then cheaper ones', async () => {
  const finder = aisles.finder();
  const options = { seed: 7, refine: 50_000 };
  const seen = [];
  const onPlan = (plan) => seen.push(plan);
  const plan = await planCrowdAsync(finder, errands, { ...options, stepsPerSlice: 3000, pause: noPause, onPlan });
  expect(plan).toEqual(planCrowd(finder, errands, options));
  expect(plan).not.toEqual(planCrowd(finder, errands, { ...options, seed: 8 }));
  expect(seen[0]).toEqual(planCrowd(finder, errands, { seed: 7 }));
  expect(seen.at(-1)).toEqual(plan);
  const points = seen.flatMap(({ paths }) => paths.flat());
  expect(new Set(points).size, 'no point is shared, so a game may change them').toBe(points.length);
  expect(seen.length).toBeGreaterThan(3);
  for (const [place, each] of seen.entries()) {
    checkPlan(aisles, errands, each);
    expect(each.cost).toBeLessThan(seen[place - 1]?.cost ?? Infinity);
  }
});

test('a signal ends refining that has no other end', async () => {
  const control = new AbortController();
  const onPlan = () => control.abort(new Error('enough'));
  const planning = planCrowdAsync(aisles.finder(), errands, { refine: Infinity, signal: control.signal, onPlan });
  await expect(planning).rejects.toThrow('enough');
});

test.each([
  ['restart', 6],
  ['finish', 4],
])('after an edit, onEdit %s gives a plan that costs %d', async (onEdit, cost) => {
  const finder = worldOf(['.....', '.....']).finder();
  const pause = async () => finder.grid.setCost(at(2), WALL);
  const plan = await planCrowdAsync(finder, [{ from: at(0), to: at(4) }], { stepsPerSlice: 1, pause, onEdit });
  expect(plan.cost).toBe(cost);
});

test('bad input names its cause', async () => {
  const finder = worldOf(['...', '...']).finder();
  const trip = { from: at(0), to: at(1) };
  const planning = (trips, options?) => () => planCrowd(finder, trips, options);
  expect(planning([trip, { from: at(0), to: at(2) }])).toThrow('trips[0] and trips[1] have the same start');
  expect(planning([trip, { from: at(2), to: at(1) }])).toThrow('same goal');
  expect(planning([{ from: at(0), to: at(3) }])).toThrow('The goal of trips[0] { x: 3, y: 0 } is off the grid');
  expect(planning([null])).toThrow('The start of trips[0] must be a point');
  expect(planning(trip)).toThrow('must be an array');
  expect(planning([trip], { refine: -1 })).toThrow('refine must be');
  expect(planning([trip], { refine: Infinity })).toThrow('might never end');
  expect(planning([trip], { seed: {} })).toThrow('A seed');
  expect(planning([trip], { onPlan() {} })).toThrow('no option "onPlan"');
  expect(() => planCrowd(finder.grid, [trip])).toThrow('needs a Pathfinder');
  expect(() => planCrowd(new Pathfinder(finder.grid, { size: 2 }), [trip])).toThrow('large units with a Crowd');
  expect(() => planCrowd(new Pathfinder(new Grid(1025, 1024)), [trip])).toThrow('1,048,576 open cells');
  await expect(planCrowdAsync(finder, [trip], { onPlan: 1 })).rejects.toThrow('onPlan must be a function');
  await expect(planCrowdAsync(finder, [trip], { onEdit: 'wait' })).rejects.toThrow('onEdit is one of');
});
