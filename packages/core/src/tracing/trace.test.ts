import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateMaze, type Maze, TRACE_ALGORITHMS, type TraceFrame, traceMaze } from '../maze/index.ts';
import { mazeFromRows } from '../maze/maze.ts';
import { anyMaze, classic, costOfPath, leastCost, RULE_COSTS, refusal } from '../maze/testing/mazes.ts';

const pointsOf = ({ rows }: Maze) => rows.flatMap((row, y) => [...row].map((_, x) => ({ x, y })));
const picture = (maze: Maze, frame: TraceFrame) =>
  pointsOf(maze).map((point) => [frame.stateAt(point), frame.costAt(point)]);
// Backtracking has tests of its own.
const SEARCHES = TRACE_ALGORITHMS.filter((algorithm) => algorithm !== 'backtracking');
const STEP_COSTS = { S: 1, E: 1, '.': 1, R: 1, D: 1, '#': Infinity };

test.each(SEARCHES)('%s ends on a legal route that is best by its own measure', (algorithm) => {
  const property = fc.property(anyMaze, (maze) => {
    const result = traceMaze(maze, algorithm).advance(Infinity);
    if (leastCost(maze) === Infinity) {
      expect(result.status).toBe('unreachable');
      return;
    }
    expect(costOfPath(maze, result.path)).toBe(result.cost);
    if (algorithm === 'breadth-first') expect(result.path.length - 1).toBe(leastCost(maze, { costs: STEP_COSTS }));
    else expect(result.cost).toBe(leastCost(maze));
  });
  fc.assert(property, { seed: 9, numRuns: 1000 });
});

test.each(SEARCHES)('%s shows the same frames going back as it did going forward', (algorithm) => {
  const property = fc.property(anyMaze, (maze) => {
    const trace = traceMaze(maze, algorithm);
    const seen = [];
    do seen[trace.length] = picture(maze, trace.frame(trace.length));
    while (!trace.advance(1));
    for (let step = trace.length; step >= 0; step--) {
      const frame = trace.frame(step);
      expect(picture(maze, frame)).toEqual(seen[step]);
      expect(frame.frontier).toBe(seen[step].filter(([state]) => state === 'frontier').length);
      if (step === 0 || frame.stateAt(frame.current) === 'measured') continue;
      const route = frame.route();
      expect([route[0], route.at(-1)]).toEqual([maze.start, frame.current]);
      expect(route.reduce((sum, { x, y }) => sum + RULE_COSTS[maze.rows[y][x]], 0)).toBe(frame.costAt(frame.current));
    }
    const worked = seen.at(-1).filter(([state]) => state && (state !== 'frontier' || algorithm === 'recursive'));
    expect(trace.advance(1).explored).toBe(worked.length);
  });
  fc.assert(property, { seed: 10, numRuns: 150 });
});

test('the first step shows the start explored and its neighbours waiting, with their costs', () => {
  const maze = mazeFromRows(['SR', '.E']);
  const trace = traceMaze(maze, 'dijkstra');
  trace.advance(1);
  expect(trace.frame(0)).toMatchObject({ current: undefined, explored: 0, frontier: 0 });
  expect(picture(maze, trace.frame(1))).toEqual([
    ['explored', 0],
    ['frontier', 10],
    ['frontier', 1],
    [undefined, undefined],
  ]);
});

test('a learner sees that fewest steps is not cheapest, and that an estimate saves work', () => {
  const maze = generateMaze({ seed: 1, style: 'rooms' });
  const [astar, dijkstra, breadthFirst] = SEARCHES.map((algorithm) => traceMaze(maze, algorithm).advance(Infinity));
  expect(breadthFirst.path.length).toBeLessThan(astar.path.length);
  expect(breadthFirst.cost).toBeGreaterThan(astar.cost);
  expect(astar.explored).toBeLessThan(dijkstra.explored);
});

test('A* heads straight for the end on open ground', () => {
  const open = mazeFromRows(['S.......', '........', '........', '.......E']);
  expect(traceMaze(open, 'astar').advance(Infinity).explored).toBe(11);
});

test('a trace does only the work that is asked of it', () => {
  const trace = traceMaze(generateMaze({ seed: 1, width: 512, height: 512 }), 'dijkstra');
  expect(trace.length).toBe(0);
  expect(trace.advance(100)).toBeUndefined();
  expect(trace.length).toBe(100);
  expect(refusal(() => trace.frame(101)).code).toBe('invalid-argument');
  expect(trace.advance(Infinity).explored).toBe(trace.length);
  expect(trace.frame(100).explored).toBe(100);
});

test('refuses an unknown algorithm and a huge maze', () => {
  expect(refusal(() => traceMaze(classic, 'dfs')).code).toBe('invalid-argument');
  const huge = mazeFromRows(['SE'.padEnd(1025, '.'), ...Array(1023).fill('.'.repeat(1025))]);
  expect(refusal(() => traceMaze(huge)).code).toBe('too-large');
});

test('of the cheapest routes, Dijkstra finds one with the fewest steps', () => {
  const costs = Object.fromEntries(Object.entries(RULE_COSTS).map(([square, cost]) => [square, cost * 1000 + 1]));
  const property = fc.property(anyMaze, (maze) => {
    const { path, cost } = traceMaze(maze, 'dijkstra').advance(Infinity);
    expect(path ? cost * 1000 + path.length - 1 : Infinity).toBe(leastCost(maze, { costs }));
  });
  // Two rabbits cost the same as the twenty open squares round the stone.
  const tied = mazeFromRows(['SRRE', ...Array(8).fill('.##.'), '....']);
  fc.assert(property, { seed: 11, numRuns: 300, examples: [[tied]] });
});
