import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIAGONALS } from '../grid/moves.ts';
import { solveMaze, traceMaze } from './index.ts';
import { mazeFromRows } from './maze.ts';
import { anyMaze, classic, costOfPath, leastCost, RULE_COSTS, refusal } from './testing/mazes.ts';

const PRUNINGS = ['none', 'best-route', 'best-square'] as const;
const upTo = (squares: number) => anyMaze.filter(({ width, height }) => width * height <= squares);
const OPEN = mazeFromRows(['S....', '.....', '.....', '.....', '....E']);

/** The search as a student writes it, and what can be seen after each call and each return. */
function plainRecursion({ rows, start }, pruning) {
  const stack = [];
  const arrivals = {};
  const seen = [{ stack: [], calls: 0, best: Infinity }];
  let [calls, best] = [0, Infinity];
  function visit(x, y, before) {
    const square = rows[y]?.[x] ?? '#';
    if (square === '#' || stack.some((call) => call.x === x && call.y === y)) return;
    const spent = before + RULE_COSTS[square];
    stack.push({ x, y, spent });
    if (square === 'E') best = Math.min(best, spent);
    seen.push({ stack: [...stack], calls: ++calls, best });
    const bound = { none: Infinity, 'best-route': best, 'best-square': Math.min(best, arrivals[[x, y]] ?? Infinity) };
    if (square !== 'E' && spent < bound[pruning]) {
      arrivals[[x, y]] = spent;
      visit(x, y - 1, spent);
      visit(x, y + 1, spent);
      visit(x - 1, y, spent);
      visit(x + 1, y, spent);
    }
    stack.pop();
    seen.push({ stack: [...stack], calls, best });
  }
  visit(start.x, start.y, 0);
  return seen;
}

test.each(PRUNINGS)('with the pruning %s, every frame is that of plain recursion', (pruning) => {
  const property = fc.property(upTo(12), (maze) => {
    const trace = traceMaze(maze, 'backtracking', { pruning });
    const result = trace.advance(Infinity);
    const squares = maze.rows.flatMap((row, y) => [...row].map((_, x) => ({ x, y })));
    const frames = Array.from({ length: trace.length + 1 }, (_, step) => {
      const frame = trace.frame(step);
      const stack = frame.route().map((square) => ({ ...square, spent: frame.costAt(square) }));
      expect([frame.frontier, squares.filter(frame.stateAt).length]).toEqual([stack.length, stack.length]);
      if (frame.best) expect(costOfPath(maze, frame.best.route())).toBe(frame.best.cost);
      return { stack, calls: frame.calls, best: frame.best?.cost ?? Infinity };
    });
    expect(frames).toEqual(plainRecursion(maze, pruning));
    expect(result.path ? costOfPath(maze, result.path) : Infinity).toBe(leastCost(maze));
  });
  fc.assert(property, { seed: 21, numRuns: 100 });
});

test('it finds a route of least cost under every diagonal rule', () => {
  const property = fc.property(upTo(16), fc.constantFrom(...DIAGONALS), (maze, diagonals) => {
    const least = leastCost(maze, { diagonals });
    const { status, cost, path } = solveMaze(maze, { algorithm: 'backtracking', diagonals });
    if (least === Infinity) expect(status).toBe('unreachable');
    else for (const found of [cost, costOfPath(maze, path, { diagonals })]) expect(found).toBeCloseTo(least, 9);
  });
  fc.assert(property, { seed: 22, numRuns: 500 });
});

test('each kind of pruning saves most of the calls of the one before', () => {
  const [none, byRoute, bySquare] = PRUNINGS.map(
    (pruning) => traceMaze(OPEN, 'backtracking', { pruning }).advance(Infinity).calls,
  );
  expect(byRoute * 10).toBeLessThan(none);
  expect(bySquare * 2).toBeLessThan(byRoute);
});

test('it stops at its limit, and never passes off the best so far as the answer', () => {
  const solve = (maxCalls?: number) => solveMaze(OPEN, { algorithm: 'backtracking', maxCalls });
  const { calls } = solve();
  expect(solve(calls).status).toBe('found');
  expect(solve(calls - 1)).toEqual({ status: 'limit', calls: calls - 1 });
  const trace = traceMaze(OPEN, 'backtracking', { maxCalls: 30 });
  expect(trace.advance(Infinity)).toEqual({ status: 'limit', calls: 30, explored: 25 });
  expect(trace.frame(trace.length).best.cost).toBeGreaterThan(7);
});

test('it survives a corridor of 100,000 squares', () => {
  expect(solveMaze(mazeFromRows([`S${'.'.repeat(99_998)}E`]), { algorithm: 'backtracking' }).cost).toBe(99_998);
});

test.each([
  [() => traceMaze(classic, 'backtracking', { pruning: true }), 'invalid-argument'],
  [() => traceMaze(classic, 'backtracking', { maxCalls: 1.5 }), 'invalid-argument'],
  [() => traceMaze(classic, 'backtracking', { maxCalls: Infinity }), 'too-large'],
  [() => solveMaze(classic, { maxCalls: 5 }), 'conflicting-options'],
])('a bad setting is refused (%#)', (action, code) => expect(refusal(action).code).toBe(code));
