// For grids with no hierarchy to find, such as smooth terrain of real-valued costs, where every cell is as important as
// its neighbours. The costs from a few landmarks to every cell give A* a far better estimate than distance does: a
// route from a cell to the goal costs at least the goal's cost from a landmark less the cell's.
import type { Cells } from '../grid/cells.ts';
import { ORIGIN } from '../grid/directions.ts';
import { directionsFrom } from '../grid/moves.ts';
import { HeapSearch } from '../path/kernels/heap-search.ts';
import { EXHAUSTED, isOnePair, type Kernel, SEARCHING, type Trip } from '../path/kernels/kernel.ts';
import type { Movement } from '../path/movement/movement.ts';
import { Scratch, SETTLED } from '../path/scratch.ts';
import type { RouteIndex } from '../path/workspace.ts';
import { CHUNK, inChunks } from './numbers.ts';

/** One cache line for each cell. */
const COUNT = 16;
/** Costs are stored in whole ticks, rounded down, with this many to the least cost of a cell. */
const TICKS = 4096;
const MOST_TICKS = 2 ** 30;
/** Rounding can add a tick to what a step takes off the estimate. This takes back more, so it stays consistent. */
const CAUTION = 1 - 2 / TICKS;

export class Landmarks implements RouteIndex {
  readonly version: number;
  readonly movement: Movement;
  readonly wallsAllowed: number;
  readonly leastCost: number;
  /** For each cell, 1 more than its ticks from each landmark, or 0 outside the landmarks' region. */
  readonly ticks: Int32Array;
  private readonly cells: Cells;

  /** It guides no search until `measure` has run. */
  constructor(movement: Movement) {
    const { cells, wallsAllowed } = movement;
    this.movement = movement;
    this.version = cells.version;
    this.cells = cells;
    this.wallsAllowed = wallsAllowed;
    this.leastCost = cells.leastCost();
    this.ticks = new Int32Array(COUNT * cells.bytes.length);
  }

  /** Places the landmarks round the edge of the region that holds `seed`, and calls `onLandmark` after each. */
  *measure(seed: number, onLandmark: (share: number) => void): Generator<number, void> {
    const { ticks, leastCost } = this;
    const scratch = new Scratch(this.cells);
    const { marks, keys } = scratch;
    yield* this.spread(scratch, seed);
    for (let landmark = 0; landmark < COUNT; landmark++) {
      yield* this.spread(scratch, yield* this.nearestToEdge(marks, landmark / COUNT));
      yield* inChunks(marks.length, (from, to) => {
        for (let cell = from; cell < to; cell++) {
          if (marks[cell]! >= 0) continue;
          ticks[COUNT * cell + landmark] = 1 + Math.min(MOST_TICKS, Math.floor((keys[cell]! / leastCost) * TICKS));
        }
      });
      onLandmark((landmark + 1) / COUNT);
    }
  }

  /** A guided search, or undefined outside the landmarks' region. */
  kernelFor(trip: Trip): Kernel | undefined {
    if (!isOnePair(trip) || trip.blocked.length > 0 || trip.fewestTurns || trip.isLimited || trip.freeGoal)
      return undefined;
    const { scratch } = trip;
    const start = trip.starts[0]!;
    const goal = trip.ends[0]!;
    const isInside = this.ticks[COUNT * start] !== 0 && this.ticks[COUNT * goal] !== 0;
    return isInside ? new LandmarkKernel(this, scratch, start, goal) : undefined;
  }

  private *spread(scratch: Scratch, origin: number): Generator<number, void> {
    scratch.reset([]);
    const kernel = new HeapSearch(this.movement, scratch, { origins: [origin] });
    while (kernel.end === SEARCHING) yield kernel.run(CHUNK);
  }

  /** The seen cell nearest to the point that is a share of the way round the grid's edge. */
  private *nearestToEdge(marks: Int16Array, share: number): Generator<number, number> {
    const { width, height, stride } = this.cells;
    const along = (sides: number): number => Math.min(1, Math.max(0, 1.5 - Math.abs((sides % 4) - 1.5)));
    const x = width * along(4 * share);
    const y = height * along(4 * share + 3);
    let nearest = 0;
    let least = Infinity;
    yield* inChunks(marks.length, (from, to) => {
      for (let cell = from; cell < to; cell++) {
        const distance = Math.abs((cell % stride) - x) + Math.abs(Math.floor(cell / stride) - y);
        if (marks[cell]! >= 0 || distance >= least) continue;
        least = distance;
        nearest = cell;
      }
    });
    return nearest;
  }
}

/** A* whose estimate is consistent, so that a settled cell is never reopened. */
class LandmarkKernel implements Kernel {
  end: number = SEARCHING;
  readonly noticesSealedEnds = true;
  readonly marksAllItReads = false;
  private readonly landmarks: Landmarks;
  private readonly scratch: Scratch;
  private readonly goal: number;

  constructor(landmarks: Landmarks, scratch: Scratch, start: number, goal: number) {
    this.landmarks = landmarks;
    this.scratch = scratch;
    this.goal = goal;
    scratch.see(start, ORIGIN);
    scratch.keys[start] = 0;
    scratch.frontier.clear(landmarks.leastCost);
    scratch.frontier.push(start, 0);
  }

  run(budget: number): number {
    const { scratch, goal } = this;
    const { ticks, leastCost, wallsAllowed } = this.landmarks;
    const { marks, keys, estimates, frontier, cells } = scratch;
    const { stride, offsets, wide, bytes } = cells;
    const perTick = (leastCost / TICKS) * CAUTION;
    let expansions = 0;
    while (expansions < budget) {
      const cell = frontier.pop();
      if (cell === 0 || cell === goal) {
        this.end = cell || EXHAUSTED;
        break;
      }
      if (marks[cell]! < SETTLED) continue;
      marks[cell]! += SETTLED;
      expansions++;
      for (let open = directionsFrom(bytes, cell, stride, wallsAllowed), way = 0; open !== 0; open >>= 1, way++) {
        const next = cell + offsets[way]!;
        const mark = marks[next]!;
        if ((open & 1) === 0 || mark === 0 || mark < SETTLED) continue;
        const cost =
          keys[cell]! + (wide === undefined ? bytes[next]! : wide[next]!) * this.landmarks.movement.lengths[way]!;
        if (mark > 0) {
          scratch.see(next, way);
          estimates[next] = ticksBetween(ticks, next, goal);
        } else if (cost < keys[next]!) marks[next] = ~way;
        else continue;
        keys[next] = cost;
        frontier.push(next, cost + estimates[next]! * perTick);
      }
    }
    return expansions;
  }

  trail(): number[] {
    return this.scratch.cellsTo(this.end);
  }
}

function ticksBetween(ticks: Int32Array, cell: number, goal: number): number {
  let most = 0;
  for (let landmark = 0; landmark < COUNT; landmark++) {
    const gap = (ticks[COUNT * goal + landmark]! - ticks[COUNT * cell + landmark]! - most) | 0;
    // The greater of the two, without a branch.
    most += gap & ~(gap >> 31);
  }
  return most;
}
