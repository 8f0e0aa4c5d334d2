import { GridquestError, show } from '../base/error.ts';
import { type Task, taskOf } from '../base/task.ts';
import { isInside, type Point } from '../grid/point.ts';
import type { PathResult } from '../path/query.ts';
import { bestFirst } from './best-first.ts';
import { type Maze, squareAt } from './maze.ts';
import { searchRecursively } from './recursive.ts';
import { cellOf, type Observer, pointOf, type SquareState, terrainOf } from './terrain.ts';

export type TraceAlgorithm = 'astar' | 'dijkstra' | 'breadth-first' | 'recursive';

export const TRACE_ALGORITHMS: readonly TraceAlgorithm[] = ['astar', 'dijkstra', 'breadth-first', 'recursive'];

/** `explored` counts the squares worked on. Breadth-first finds the fewest steps, which may not be the least cost. */
export type TraceResult = PathResult & { readonly explored: number };

/** A search as it stood after some step. Later steps leave it alone. */
export interface TraceFrame {
  /** The square that the step worked on. Frame 0, before any step, has none. */
  readonly current: Point | undefined;
  /** How many squares have been worked on. */
  readonly explored: number;
  /** How many squares are waiting: in the queue, or as the recursive solver's open calls. */
  readonly frontier: number;
  /** `undefined` for a square that the search has not come to. */
  stateAt(point: Point): SquareState | undefined;
  /** The cost so far from the start; on a `'measured'` square, the cost from there to an end. */
  costAt(point: Point): number | undefined;
  /** The way by which the search came to `current`, start first. */
  route(): Point[];
}

/** A four-way search that records itself as it is advanced. */
export interface Trace extends Task<TraceResult> {
  /** The steps recorded so far. */
  readonly length: number;
  /** The search after `step` steps, from 0 to `length`, in constant time and in any order. */
  frame(step: number): TraceFrame;
}

const MAX_TRACED_CELLS = 1024 * 1024;

/** Setting up a search pauses this often, so only on a large maze. */
const CELLS_A_PAUSE = 16_384;

// The log is one flat list of changes, each with these fields. Changes are known by where they start in it.
const CELL = 0;
const STATE = 1;
const COST = 2;
/** The change to the same cell before this one. */
const EARLIER = 3;
/** The change, to a neighbour, that this one follows from. */
const PARENT = 4;
const FIELDS = 5;

const STATES: readonly SquareState[] = ['frontier', 'explored', 'measured'];

/** Sets up a search to watch, on a maze of up to 1024 × 1024. It does no work until it is advanced. */
export function traceMaze(maze: Maze, algorithm: TraceAlgorithm = 'astar'): Trace {
  checkTraceable(maze, algorithm);
  // Position 0 is left empty, to stand for no change.
  let log = new Int32Array(FIELDS * 1024);
  let end = FIELDS;
  const latest = new Int32Array(maze.width * maze.height);
  // For each step in turn: the log's end, the change that it is about, and the two counts.
  const steps = [end, 0, 0, 0];
  let current = 0;
  let explored = 0;
  let frontier = 0;

  const observe: Observer = (cell, state, cost, from) => {
    if (end === log.length) {
      const longer = new Int32Array(end * 2);
      longer.set(log);
      log = longer;
    }
    const earlier = latest[cell]!;
    const was = earlier ? STATES[log[earlier + STATE]!] : undefined;
    log[end + CELL] = cell;
    log[end + STATE] = STATES.indexOf(state);
    log[end + COST] = cost;
    log[end + EARLIER] = earlier;
    log[end + PARENT] = state === 'explored' ? log[earlier + PARENT]! : from < 0 ? 0 : latest[from]!;
    frontier += Number(state === 'frontier') - Number(was === 'frontier');
    if (algorithm === 'recursive' ? !was : state === 'explored') explored++;
    if (algorithm === 'recursive' || state === 'explored') current = end;
    latest[cell] = end;
    end += FIELDS;
  };

  const routeTo = (last: number): Point[] => {
    const route = [];
    for (let change = last; change; change = log[change + PARENT]!) route.push(pointOf(maze, log[change + CELL]!));
    return route.reverse();
  };

  function* record(): Generator<number, TraceResult> {
    const search = yield* startSearch(maze, algorithm, observe);
    while (!search.next().done) {
      if (end > steps.at(-4)!) steps.push(end, current, explored, frontier);
      yield 1;
    }
    const path = routeTo(current);
    if (squareAt(maze, path.at(-1)!) !== 'E' || cellOf(maze, path[0]!) !== cellOf(maze, maze.start)) {
      return { status: 'unreachable', explored };
    }
    return { status: 'found', cost: log[current + COST]!, path, explored };
  }

  return {
    ...taskOf(record()),
    get length() {
      return steps.length / 4 - 1;
    },
    frame(step) {
      if (!Number.isInteger(step) || steps[step * 4] === undefined) {
        const cause = `Step ${show(step)} is not among the ${steps.length / 4 - 1} recorded.`;
        throw new GridquestError('invalid-argument', `${cause} Advance the trace first.`);
      }
      const [logEnd, focus, exploredThen, frontierThen] = steps.slice(step * 4, step * 4 + 4);
      const fieldAt = (point: Point, field: number): number | undefined => {
        let change = isInside(maze, point) ? latest[cellOf(maze, point)]! : 0;
        while (change >= logEnd!) change = log[change + EARLIER]!;
        return change ? log[change + field] : undefined;
      };
      return {
        current: focus ? pointOf(maze, log[focus + CELL]!) : undefined,
        explored: exploredThen!,
        frontier: frontierThen!,
        stateAt: (point) => STATES[fieldAt(point, STATE) ?? STATES.length],
        costAt: (point) => fieldAt(point, COST),
        route: () => routeTo(focus!),
      };
    },
  };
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
  return bestFirst(terrain, {
    sources: [cellOf(maze, maze.start)],
    isGoal: (cell) => squareAt(maze, pointOf(maze, cell)) === 'E',
    priority:
      algorithm === 'astar' ? yield* aStarPriority(maze) : algorithm === 'dijkstra' ? (cost) => cost : undefined,
    observe,
  });
}

function* aStarPriority(maze: Maze): Generator<number, (cost: number, cell: number) => number> {
  const { width, height } = maze;
  // Two sweeps give every cell its Manhattan distance to the nearest end, however many there are.
  const far = width + height;
  const distances = new Int32Array(width * height).fill(far);
  for (const end of maze.ends) distances[cellOf(maze, end)] = 0;
  for (const way of [1, -1]) {
    const firstColumn = way > 0 ? 0 : width - 1;
    for (let cell = way > 0 ? 0 : distances.length - 1; cell >= 0 && cell < distances.length; cell += way) {
      const beside = cell % width === firstColumn ? far : distances[cell - way]!;
      distances[cell] = Math.min(distances[cell]!, beside + 1, (distances[cell - way * width] ?? far) + 1);
      if ((cell + 1) % CELLS_A_PAUSE === 0) yield CELLS_A_PAUSE;
    }
  }
  // The last step is free, so the estimate is one less than the distance. Ties go to the square nearer an end.
  return (cost, cell) => (cost + Math.max(distances[cell]! - 1, 0)) * far + distances[cell]!;
}
