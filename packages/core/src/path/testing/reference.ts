// A plain search over `rows[y][x]` that shares no code with the kernels, and checks built on it.
import { expect } from 'vitest';

export const RULES = ['never', 'no-walls', 'one-wall', 'always'];

export const same = (a, b) => a.x === b.x && a.y === b.y;
export const manhattan = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
export const isOpen = (rows, { x, y }) => Number.isFinite(rows[y]?.[x]);
export const pointsOf = (rows) => rows.flatMap((row, y) => row.map((_, x) => ({ x, y })));

/** The cost of one step, or Infinity where it is illegal. */
export function stepCost(rows, diagonals, from, to) {
  if (Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y)) !== 1 || !isOpen(rows, to)) return Infinity;
  if (manhattan(from, to) === 1) return rows[to.y][to.x];
  const walls = Number(!isOpen(rows, { x: from.x, y: to.y })) + Number(!isOpen(rows, { x: to.x, y: from.y }));
  const legal = { never: false, 'no-walls': walls === 0, 'one-wall': walls < 2, always: true }[diagonals];
  return legal ? rows[to.y][to.x] * Math.SQRT2 : Infinity;
}

export function neighbours({ x, y }) {
  return [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => ({ x: x + dx, y: y + dy }))).filter((_, at) => at !== 4);
}

/** A copy of the rows with the blocked cells as walls, the starts excepted. */
export function withBlocked(rows, blocked = [], starts = []) {
  const copy = rows.map((row) => [...row]);
  for (const point of blocked) if (!starts.some((start) => same(start, point))) copy[point.y][point.x] = Infinity;
  return copy;
}

/** The least cost of getting to each cell, by relaxing until nothing changes. Entering a `free` cell costs nothing. */
export function leastCosts(rows, diagonals, starts, free = []) {
  const costs = rows.map((row) => row.map(() => Infinity));
  const queue = starts.filter((start) => isOpen(rows, start));
  for (const { x, y } of queue) costs[y][x] = 0;
  for (const from of queue) {
    for (const to of neighbours(from)) {
      const step = stepCost(rows, diagonals, from, to);
      if (step === Infinity) continue;
      const cost = costs[from.y][from.x] + (free.some((point) => same(point, to)) ? 0 : step);
      if (cost >= costs[to.y][to.x]) continue;
      costs[to.y][to.x] = cost;
      queue.push(to);
    }
  }
  return costs;
}

/** Equal but for the order in which fractions were added. Whole numbers must match exactly. */
export function sameCost(a, b) {
  if (a === b || (Number.isInteger(a) && Number.isInteger(b))) return a === b;
  return Math.abs(a - b) <= 1e-14 * Math.min(a, b);
}

export function expectCost(actual, expected) {
  if (!sameCost(actual, expected)) expect(actual).toBe(expected);
}

/** Checks that every step is legal and that the steps sum to the stated cost. */
export function expectLegalRoute(rows, diagonals, { path, cost }, freeGoal = false) {
  expect(isOpen(rows, path[0])).toBe(true);
  const steps = path.slice(1).map((to, at) => stepCost(rows, diagonals, path[at], to));
  expect(steps).not.toContain(Infinity);
  if (freeGoal) steps.pop();
  expect(cost).toBe(steps.reduce((sum, step) => sum + step, 0));
}

export function countTurns(path) {
  const headings = path.slice(1).map((to, at) => `${to.x - path[at].x},${to.y - path[at].y}`);
  return headings.filter((heading, at) => at > 0 && heading !== headings[at - 1]).length;
}

/** The fewest turns among cheapest routes, by relaxing (cost, turns) over states of cell and heading. */
function leastTurns(rows, diagonals, starts, ends, free, least) {
  const best = new Map();
  const queue = starts.filter((start) => isOpen(rows, start)).map((at) => ({ at, heading: -1, cost: 0, turns: 0 }));
  let fewest = Infinity;
  for (const { at, heading, cost, turns } of queue) {
    if (ends.some((end) => same(end, at))) {
      if (sameCost(cost, least)) fewest = Math.min(fewest, turns);
      continue;
    }
    for (const [way, to] of neighbours(at).entries()) {
      const step = stepCost(rows, diagonals, at, to);
      if (step === Infinity) continue;
      const state = {
        at: to,
        heading: way,
        cost: cost + (free.some((point) => same(point, to)) ? 0 : step),
        turns: turns + (heading >= 0 && heading !== way ? 1 : 0),
      };
      const old = best.get(`${to.x},${to.y},${way}`);
      if (old && (sameCost(old.cost, state.cost) ? old.turns <= state.turns : old.cost < state.cost)) continue;
      best.set(`${to.x},${to.y},${way}`, state);
      queue.push(state);
    }
  }
  return fewest;
}

/** Checks a result of `find` against the documented meaning of every option. */
export function expectRightAnswer(gridRows, diagonals, from, to, options, result) {
  const starts = [from].flat();
  const goals = [to].flat();
  const rows = withBlocked(gridRows, options.blocked, starts);
  const mayEnd = (point) =>
    isOpen(rows, point) && (starts.some((s) => same(s, point)) || !options.noStop?.some((n) => same(n, point)));
  const distance = (point) => Math.min(...goals.map((goal) => manhattan(goal, point)));
  const free = options.freeGoal ? goals.filter(mayEnd) : [];
  const costs = leastCosts(rows, diagonals, starts, free);
  const reachable = pointsOf(rows).filter((point) => costs[point.y][point.x] < Infinity && mayEnd(point));

  let status = 'found';
  let ends = reachable.filter((point) => distance(point) <= (options.within ?? 0));
  if (ends.length === 0 && options.closest && goals.length > 0) {
    status = 'partial';
    const nearest = Math.min(...reachable.map(distance));
    ends = reachable.filter((point) => distance(point) === nearest);
  }
  if (ends.length === 0) return expect(result).toEqual({ status: 'unreachable' });

  const least = Math.min(...ends.map(({ x, y }) => costs[y][x]));
  expect(result.status).toBe(status);
  expectCost(result.cost, least);
  expect(starts).toContainEqual(result.path[0]);
  expect(ends).toContainEqual(result.path.at(-1));
  expectLegalRoute(rows, diagonals, result, Boolean(options.freeGoal) && status === 'found');
  if (options.fewestTurns) expect(countTurns(result.path)).toBe(leastTurns(rows, diagonals, starts, ends, free, least));
}
