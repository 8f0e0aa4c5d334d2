import { GridquestError, show } from '../base/error.ts';
import { checkOptionNames } from '../base/options.ts';
import { checkBacktrackingPlan, type Pruning } from '../maze/backtracking.ts';
import { bestFirst } from '../maze/best-first.ts';
import { type Maze, squareAt } from '../maze/maze.ts';
import { searchRecursively } from '../maze/recursive.ts';
import { cellOf, type Observer, pointOf, terrainOf } from '../maze/terrain.ts';
import { traceCalls } from './trace-calls.ts';
import { traceChanges } from './trace-changes.ts';
import type { Trace } from './trace-frame.ts';

export type TraceAlgorithm = 'astar' | 'dijkstra' | 'breadth-first' | 'recursive' | 'backtracking';

export const TRACE_ALGORITHMS: readonly TraceAlgorithm[] = [
  'astar',
  'dijkstra',
  'breadth-first',
  'recursive',
  'backtracking',
];

/** Settings for `'backtracking'`. The other searches have no use for them. */
export interface TraceOptions {
  /** The default is `'best-route'`. */
  readonly pruning?: Pruning | undefined;
  /** The trace ends with the status `'limit'` if it needs more calls. 100,000 unless given, and 1,000,000 at most. */
  readonly maxCalls?: number | undefined;
}

const MAX_TRACED_CELLS = 1024 * 1024;
const DEFAULT_TRACED_CALLS = 100_000;
const MAX_TRACED_CALLS = 1_000_000;

/** Setting up a search pauses this often, so only on a large maze. */
const CELLS_A_PAUSE = 16_384;

/** Sets up a search to watch, on a maze of up to 1024 × 1024. It does no work until it is advanced. */
export function traceMaze(maze: Maze, algorithm: TraceAlgorithm = 'astar', options: TraceOptions = {}): Trace {
  checkTraceable(maze, algorithm);
  if (algorithm !== 'backtracking') {
    return traceChanges(maze, (observe) => startSearch(maze, algorithm, observe), algorithm === 'recursive');
  }
  checkOptionNames(options, ['pruning', 'maxCalls']);
  const { pruning = 'best-route', maxCalls = DEFAULT_TRACED_CALLS } = options;
  checkBacktrackingPlan({ pruning, maxCalls });
  if (maxCalls > MAX_TRACED_CALLS) {
    throw new GridquestError('too-large', `A trace's limit is ${MAX_TRACED_CALLS} calls. Lower maxCalls.`);
  }
  return traceCalls(maze, pruning, maxCalls);
}

function checkTraceable({ width, height }: Maze, algorithm: TraceAlgorithm): void {
  if (!TRACE_ALGORITHMS.includes(algorithm)) {
    const message = `The algorithm is one of ${TRACE_ALGORITHMS.join(', ')}, not ${show(algorithm)}.`;
    throw new GridquestError('invalid-argument', message);
  }
  if (width * height > MAX_TRACED_CELLS) {
    throw new GridquestError('too-large', `A trace's limit is ${MAX_TRACED_CELLS} squares. Use a smaller maze.`);
  }
}

function* startSearch(maze: Maze, algorithm: TraceAlgorithm, observe: Observer): Generator<number, Iterator<number>> {
  const terrain = terrainOf(maze);
  if (algorithm === 'recursive') return searchRecursively(terrain, maze.start, observe);
  const plan = {
    sources: [cellOf(maze, maze.start)],
    isGoal: (cell: number) => squareAt(maze, pointOf(maze, cell)) === 'E',
    observe,
  };
  if (algorithm === 'breadth-first') return bestFirst(terrain, plan);
  if (algorithm === 'astar') return bestFirst(terrain, { ...plan, priority: yield* aStarPriority(maze) });
  // Dijkstra counts steps below the lowest digit of the cost. So of the cheapest routes it finds a shortest, and shows
  // whether breadth-first's fewest steps had to cost more.
  const scale = maze.width * maze.height;
  return bestFirst(
    { ...terrain, stepCost: (x, y, direction) => terrain.stepCost(x, y, direction) * scale + 1 },
    {
      ...plan,
      priority: (scaled) => scaled,
      observe: (cell, state, scaled, from) => observe(cell, state, Math.floor(scaled / scale), from),
    },
  );
}

function* aStarPriority(maze: Maze): Generator<number, (cost: number, cell: number) => number> {
  const { width, height } = maze;
  // Two sweeps give every cell its Manhattan distance to the nearest end, however many there are.
  const far = width + height;
  const distances = new Int32Array(width * height).fill(far);
  for (const end of maze.ends) distances[cellOf(maze, end)] = 0;
  for (const sign of [1, -1]) {
    const firstColumn = sign > 0 ? 0 : width - 1;
    for (let cell = sign > 0 ? 0 : distances.length - 1; cell >= 0 && cell < distances.length; cell += sign) {
      const beside = cell % width === firstColumn ? far : distances[cell - sign]!;
      distances[cell] = Math.min(distances[cell]!, beside + 1, (distances[cell - sign * width] ?? far) + 1);
      if ((cell + 1) % CELLS_A_PAUSE === 0) yield CELLS_A_PAUSE;
    }
  }
  // The last step is free, so the estimate is one less than the distance. Ties go to the square nearer an end.
  return (cost, cell) => (cost + Math.max(distances[cell]! - 1, 0)) * far + distances[cell]!;
}
