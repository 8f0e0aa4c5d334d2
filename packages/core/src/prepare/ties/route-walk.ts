// The walk for any world, after any search that has `mayTie`.
import { directionsFrom } from '../../grid/moves.ts';
import { EXHAUSTED, SEARCHING } from '../../path/jobs/runner.ts';
import type { Kernel, Trip } from '../../path/kernels/kernel.ts';
import { memberTest } from '../../path/member-test.ts';
import { grown } from '../../path/memory/grown.ts';
import type { Scratch } from '../../path/memory/scratch.ts';
import { routeAlong } from '../../path/routes/route.ts';
import type { Walk } from './first-route-kernel.ts';

/** Rounding never excuses more than this share of the least cost, nor of 1 where the costs are whole. */
const MOST_SLACK = 1 / 4;
/** A step that is yet to be tried is its cell, the cost of the route so far, and how many cells come before it. */
const STEP = 3;

/** What one walk leaves for the next to reuse. */
class WalkMemory {
  /** The least cost at which each cell has been entered. */
  readonly costs: Float64Array;
  readonly entered: number[] = [];
  untried: Float64Array = new Float64Array(0);

  constructor({ marks }: Scratch) {
    this.costs = new Float64Array(marks.length).fill(Infinity);
  }

  clean(): this {
    const { costs, entered } = this;
    while (entered.length > 0) costs[entered.pop()!] = Infinity;
    return this;
  }
}

export class RouteWalk implements Walk {
  end: number = SEARCHING;
  readonly trail: number[] = [];
  private readonly trip: Trip;
  private readonly search: Kernel;
  private readonly memory: WalkMemory;
  private readonly isEnd: (cell: number) => boolean;
  private readonly least: number;
  /** Equal routes can differ by this much, through rounding. */
  private readonly slack: number;
  /** The end of the stack of untried steps. */
  private top = 0;

  /** @param found The trail of the route that the search found. */
  constructor(trip: Trip, search: Kernel, found: readonly number[]) {
    const { movement, scratch, starts, ends } = trip;
    const { cost } = routeAlong(movement, found, scratch.marks);
    const isWhole = Number.isInteger(movement.longestStep) && Number.isSafeInteger(cost);
    const mostSlack = MOST_SLACK * Math.min(movement.cells.leastCost(), isWhole ? 1 : Infinity);
    this.trip = trip;
    this.search = search;
    this.memory = scratch.parts.get(WalkMemory).clean();
    this.isEnd = memberTest(ends);
    this.least = cost;
    this.slack = movement.isFourWayInBytes ? 0 : Math.min(cost * Number.EPSILON * (found.length + 4), mostSlack);
    for (const start of starts) if (search.mayTie!(start, -this.slack)) this.add(start, 0, 0, 0);
  }

  run(budget: number): number {
    const { search, memory, least, slack, trail } = this;
    const { movement, scratch } = this.trip;
    const { cells, lengths, directionCount, wallsAllowed } = movement;
    const { offsets, irregular } = cells;
    const { marks } = scratch;
    const { costs, entered } = memory;
    let expansions = 0;
    while (expansions < budget && this.top > 0) {
      this.top -= STEP;
      const { top } = this;
      const cell = memory.untried[top]! | 0;
      const cost = memory.untried[top + 1]!;
      const depth = memory.untried[top + 2]! | 0;
      if (cost + slack >= costs[cell]!) continue;
      costs[cell] = cost;
      entered.push(cell);
      trail[depth] = cell;
      if (Math.abs(cost - least) <= slack && this.isEnd(cell)) {
        trail.length = depth + 1;
        this.end = cell;
        return expansions;
      }
      expansions++;
      // Listing an ordinary square's steps would be slow.
      const isOrdinary = cells.hex === undefined && (irregular === undefined || irregular[cell] === 0);
      const listed = isOrdinary ? undefined : movement.stepsAt(cell, marks, false);
      const allowed = wallsAllowed === 2 ? 255 : directionsFrom(marks, cell, cells.stride, wallsAllowed);
      for (let step = 0, count = listed ? listed.count : directionCount; step < count; step++) {
        const next = listed ? listed.cells[step]! : cell + offsets[step]!;
        if (!listed && (marks[next] === 0 || ((allowed >> step) & 1) === 0)) continue;
        const nextCost = cost + (listed ? listed.costs[step]! : cells.cost(next) * lengths[step]!);
        if (nextCost + slack < costs[next]! && search.mayTie!(next, nextCost - slack))
          this.add(next, nextCost, depth + 1, top);
      }
    }
    if (this.top === 0) this.end = EXHAUSTED;
    return expansions;
  }

  /** Stacks a step among the others from the same cell, which begin at `first`, so that the nearest the goal is on top. */
  private add(cell: number, cost: number, depth: number, first: number): void {
    const { memory, top } = this;
    if (top === memory.untried.length) memory.untried = grown(memory.untried, 2 * top + STEP);
    const { untried } = memory;
    let at = top;
    for (; at > first && this.gap(untried[at - STEP]! | 0) <= this.gap(cell); at -= STEP) {
      untried[at] = untried[at - STEP]!;
      untried[at + 1] = untried[at - STEP + 1]!;
    }
    untried[at] = cell;
    untried[at + 1] = cost;
    untried[top + 2] = depth;
    this.top = top + STEP;
  }

  /** The square of a cell's distance from the first end. */
  private gap(cell: number): number {
    const { movement, ends } = this.trip;
    const from = movement.cells.pointAt(cell);
    const to = movement.cells.pointAt(ends[0]!);
    return (from.x - to.x) * (from.x - to.x) + (from.y - to.y) * (from.y - to.y);
  }
}
