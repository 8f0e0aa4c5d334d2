// Checks the finder's answers against a World.
import { expect } from 'vitest';
import { same, World } from './world.ts';

/** Equal but for the order in which fractions were added. Whole numbers must match exactly. */
export function sameCost(a, b) {
  if (a === b || (Number.isInteger(a) && Number.isInteger(b))) return a === b;
  return Math.abs(a - b) <= 1e-14 * Math.min(Math.abs(a), Math.abs(b));
}

export function expectCost(actual, expected) {
  if (!sameCost(actual, expected)) expect(actual).toBe(expected);
}

export function pathCost(world, path, freeGoal = false) {
  const steps = path.slice(1).map((to, at) => world.stepCost(path[at], to, freeGoal && at === path.length - 2));
  return steps.reduce((sum, step) => sum + step, world.cost(path[0]) < Infinity ? 0 : Infinity);
}

/** Checks that every step is legal and that the steps sum to the stated cost. */
export function expectLegal(world, { path, cost }, freeGoal = false) {
  expect(cost).toBeLessThan(Infinity);
  expect(cost).toBe(pathCost(world, path, freeGoal));
}

/**
 * The fewest straight lines that a cheapest route can be drawn in, by relaxing over states of cell and heading. With
 * `path`, only that route is tried.
 */
function fewestLines(world, starts, ends, free, least, path = undefined) {
  const best = new Map();
  const queue = starts.filter((at) => world.cost(at) < Infinity).map((at) => ({ at, cost: 0, lines: 0, steps: 0 }));
  let fewest = Infinity;
  for (const { at, heading, cost, lines, steps } of queue) {
    if (path ? steps === path.length - 1 : ends.some((end) => same(end, at))) {
      if (sameCost(cost, least)) fewest = Math.min(fewest, lines);
      continue;
    }
    for (const step of world.steps(at).filter(({ to }) => !path || same(to, path[steps + 1]))) {
      const state = {
        at: step.to,
        heading: step.heading,
        cost: cost + (free.some((point) => same(point, step.to)) ? step.extra : step.entering + step.extra),
        lines: lines + (heading && heading === step.heading ? 0 : 1),
        steps: steps + 1,
      };
      const key = `${world.id(step.to)},${step.heading}`;
      const old = best.get(key);
      if (old && (sameCost(old.cost, state.cost) ? old.lines <= state.lines : old.cost < state.cost)) continue;
      best.set(key, state);
      queue.push(state);
    }
  }
  return fewest;
}

/** How far a point is from the line between two others, in cells. It takes no account of wrapping. */
export function distanceFromLine(world, point, from, to) {
  const centre = (at) => {
    if (!world.shape.hex) return [at.x, at.y];
    const [q, r] = world.axial(at);
    return [q + r / 2, (r * Math.sqrt(3)) / 2];
  };
  const [[x, y], [fromX, fromY], [toX, toY]] = [point, from, to].map(centre);
  const [across, down] = [toX - fromX, toY - fromY];
  const along = Math.max(0, Math.min(1, ((x - fromX) * across + (y - fromY) * down) / (across ** 2 + down ** 2 || 1)));
  return Math.hypot(x - fromX - along * across, y - fromY - along * down);
}

/** Checks that every route that keeps nearer to the line is dearer. */
function expectStraight(world, { path, cost }, free) {
  if (world.shape.wrap) return;
  const [from, to] = [path[0], path.at(-1)];
  const distance = (point) => distanceFromLine(world, point, from, to);
  const furthest = Math.max(...path.map(distance));
  if (furthest < 1e-9) return;
  const nearer = world.leastCosts([from], free, (point) => distance(point) > furthest - 1e-9)[to.y][to.x];
  expect(nearer).toBeGreaterThan(cost);
}

/** A test for the places where a route may end, in a world that has its blocked cells already. */
export function mayEndIn(world, starts, noStop = []) {
  const taken = world.except(noStop, starts);
  return (place) => world.cost(place) < Infinity && !taken.some((point) => world.covers(place, point));
}

/** Checks a result of `find` against the documented meaning of every option. */
export function expectAnswer(wholeWorld, from, to, options, result) {
  const starts = [from].flat();
  const goals = [to].flat();
  const { blocked, extraCost, budget = Infinity } = options;
  const world = blocked || extraCost ? wholeWorld.with(blocked, starts, extraCost) : wholeWorld;
  const mayEnd = mayEndIn(world, starts, options.noStop);
  const free = options.freeGoal ? goals.filter(mayEnd) : [];
  const costs = world.leastCosts(starts, free);
  // Rounding may put a cost on either side of the budget.
  if (
    costs
      .flat()
      .some((cost) => !Number.isInteger(cost * 4) && Math.abs(cost - budget) <= 1e-14 * budget && budget < Infinity)
  )
    return;
  const isAffordable = ({ x, y }) => costs[y][x] < Infinity && costs[y][x] <= budget;
  const reachable = world.points.filter((point) => isAffordable(point) && mayEnd(point));
  const distances = reachable.map((point) => world.distanceTo(goals, point, options));

  let status = 'found';
  let ends = reachable.filter((_, at) => distances[at] <= (options.within ?? 0));
  if (ends.length === 0 && options.closest && goals.length > 0) {
    status = 'partial';
    const nearest = Math.min(...distances);
    ends = reachable.filter((_, at) => distances[at] === nearest);
  }
  if (ends.length === 0) return expect(result).toEqual({ status: budget < Infinity ? 'limit' : 'unreachable' });

  const least = Math.min(...ends.map(({ x, y }) => costs[y][x]));
  expect(result.status).toBe(status);
  expectCost(result.cost, least);
  expect(starts).toContainEqual(result.path[0]);
  expect(ends).toContainEqual(result.path.at(-1));
  expectLegal(world, result, Boolean(options.freeGoal) && status === 'found');
  const isNear = (goal) => world.distanceTo([goal], result.path.at(-1), options) <= (options.within ?? 0);
  expect(result.goalIndex).toBe(Array.isArray(to) && status === 'found' ? to.findIndex(isNear) : undefined);
  if (options.straight) expectStraight(world, result, free);
  if (!options.fewestTurns) return;
  const lines = fewestLines(world, [result.path[0]], ends, free, least, result.path);
  expect(lines).toBe(fewestLines(world, starts, ends, free, least));
}

export function expectReach(wholeWorld, from, budget, { blocked, noStop, stopAt = [], extraCost }, reach) {
  const starts = [from].flat();
  const world = wholeWorld.with(blocked, starts, extraCost);
  const stops = world.except(stopAt, starts);
  const isStop = (place) => stops.some((point) => world.covers(place, point));
  const costs = world.leastCosts(starts, [], isStop);
  const expected = world.points
    .filter(mayEndIn(world, starts, noStop))
    .map(({ x, y }) => ({ x, y, cost: costs[y][x] }))
    .filter((cell) => cell.cost <= budget && cell.cost < Infinity);
  expect(reach.cells.toSorted((a, b) => a.y - b.y || a.x - b.x)).toEqual(expected);
  for (const point of world.points) {
    const route = reach.routeTo(point);
    expect(route.cost).toBe(expected.find((cell) => same(cell, point))?.cost);
    if (route.status === 'unreachable') continue;
    expectLegal(world, route);
    expect(route.path.slice(0, -1).filter(isStop)).toEqual([]);
    expect(starts).toContainEqual(route.path[0]);
    expect(route.path.at(-1)).toEqual(point);
  }
}

/** Checks a field against a search from every place. */
export function expectField(wholeWorld, to, options, field) {
  const goals = [to].flat();
  const { goalCosts, extraCost, within = 0, budget = Infinity } = options;
  const shared = wholeWorld.with(options.blocked, [], extraCost);
  const { blocked } = shared;
  const endingAt = (place) =>
    Math.min(
      ...goals.map((goal, at) =>
        shared.distanceTo([goal], place, options) <= within ? (goalCosts?.[at] ?? 0) : Infinity,
      ),
    );
  const endings = wholeWorld.points.map((place) => (wholeWorld.cost(place) < Infinity ? endingAt(place) : Infinity));
  // With negative goal costs a total can be far smaller than its parts, and their rounding.
  const rounding = 1e-14 * Math.max(0, ...(goalCosts ?? []).map(Math.abs));
  const isClose = (a, b) => sameCost(a, b) || Math.abs(a - b) < rounding;
  for (const from of wholeWorld.points) {
    const isOnBlocked = blocked.some((point) => shared.covers(from, point));
    const world = isOnBlocked ? wholeWorld.with(options.blocked, [from], extraCost) : shared;
    const costs = world.leastCosts([from]).flat();
    const least = Math.min(...costs.map((cost, at) => cost + endings[at]));
    const cost = field.costAt(from);
    const next = field.next(from);
    if (isClose(least, budget) && cost === Infinity) continue;
    if (!isClose(cost, least)) expect(cost).toBe(least > budget ? Infinity : least);
    if (cost === Infinity || cost === endings[world.id(from)]) expect(next).toBeUndefined();
    else if (isOnBlocked) expect(world.stepCost(from, next)).toBeLessThan(Infinity);
    else expect(isClose(world.stepCost(from, next) + field.costAt(next), least)).toBe(true);
    expect(cost === Infinity || cost <= budget).toBe(true);
  }
}

/** What `nearestOpen` should give with `through`. */
export function nearestThrough(wholeWorld, point, { through, blocked, metric }) {
  const world = wholeWorld.with(blocked);
  const isOpen = (place) => world.cost(place) < Infinity;
  // The same world with those walls, and any under the unit, taken away.
  const crossable = [...through, ...world.under(point).filter(Boolean)];
  const ownCost = (cost) => world.unit.costOf?.(cost) ?? cost;
  const rows = world.rows.map((row, y) =>
    row.map((cost, x) => (crossable.some((cell) => same(cell, { x, y })) ? 1 : ownCost(cost))),
  );
  const opened = new World(rows, { ...world.unit, costOf: undefined }, world.shape, world.extras.values()).with(
    blocked,
  );
  // The unit is there, whatever else is.
  opened.known.set(-1 - world.id(point), 1);
  const costs = opened.leastCosts([point], [], isOpen);
  const distance = (place) => world.distance(place, point, metric);
  const found = world.points.filter((place) => isOpen(place) && costs[place.y][place.x] < Infinity);
  return found.sort((a, b) => distance(a) - distance(b))[0];
}
