import { BROKEN_INDEX, EXHAUSTED, SEARCHING } from '../../path/jobs/runner.ts';
import type { Help, RouteIndex } from '../../path/kernels/kernel.ts';
import { isOnePair, type Kernel, type Trip } from '../../path/kernels/kernel.ts';
import type { Movement } from '../../path/movement/movement.ts';
import { Climb } from './climb.ts';
import type { Hierarchy } from './hierarchy.ts';
import type { HubSearch } from './hub-search.ts';
import type { HubTable } from './hub-table.ts';
import type { Legs } from './legs.ts';

/** In a route that costs this many times the least cell, a loop can be lost in the rounding, so loops are cut out. */
const VAST = 2 ** 36;
/** No true route unpacks to more than this many steps and pairs for each cell of the grid. */
const MOST_UNPACKED_PER_CELL = 2;

/** Answers from a contraction hierarchy, with no search of the grid. */
export class HierarchyIndex implements RouteIndex {
  readonly hierarchy: Hierarchy;
  /** What finds the way from hub to hub. */
  readonly crossing: HubTable | HubSearch;
  readonly legs: Legs;
  readonly climb: Climb;
  /** A plain search is the quicker over a short route, so it gets this many expansions first where the goal is near. */
  nearExpansions = 0;
  /** Bytes can be forged, so the routes of an index that was loaded are checked. */
  isLoaded = false;

  constructor(hierarchy: Hierarchy, crossing: HubTable | HubSearch, legs: Legs) {
    this.hierarchy = hierarchy;
    this.crossing = crossing;
    this.legs = legs;
    this.climb = new Climb(hierarchy, crossing);
  }

  helpWith(trip: Trip): Help | undefined {
    const { movement, blocked, ties, isLimited, freeGoal } = trip;
    // A free goal changes the best route only where steps differ in length.
    if (
      !trip.isCurrent ||
      !isOnePair(trip) ||
      blocked.length > 0 ||
      movement.extraCells ||
      ties ||
      isLimited ||
      (freeGoal && movement.longestStep > 1)
    ) {
      return undefined;
    }
    const from = movement.cells.pointAt(trip.starts[0]!);
    const to = movement.cells.pointAt(trip.ends[0]!);
    const isNear = (from.x - to.x) ** 2 + (from.y - to.y) ** 2 < this.nearExpansions;
    return { kernelFor: () => new HierarchyKernel(this, trip), headStart: isNear ? this.nearExpansions : 0 };
  }

  /** The cells of a cheapest route between two different open cells, or undefined if there is none. */
  trailBetween({ cells }: Movement, start: number, goal: number): number[] | undefined {
    const legs = this.climb.legsBetween(start, goal);
    if (!legs) return undefined;
    const trail = this.legs.walk(start, legs, MOST_UNPACKED_PER_CELL * cells.bytes.length);
    const mayLoop = this.climb.best >= cells.leastCost() * VAST;
    return mayLoop ? withoutLoops(trail) : trail;
  }
}

/** Looks the route up in one go. It gives up if the route proves to be broken. */
class HierarchyKernel implements Kernel {
  end: number = SEARCHING;
  readonly price = 1;
  readonly noticesSealedEnds = true;
  readonly marksAllItReads = false;
  private readonly index: HierarchyIndex;
  private readonly trip: Trip;
  private found: number[] = [];

  constructor(index: HierarchyIndex, trip: Trip) {
    this.index = index;
    this.trip = trip;
  }

  run(): number {
    const { movement, starts, ends } = this.trip;
    const trail = this.index.trailBetween(movement, starts[0]!, ends[0]!);
    if (!trail) this.end = EXHAUSTED;
    else if (trail.at(-1) === ends[0] && (!this.index.isLoaded || isWalkable(movement, trail))) {
      this.found = trail;
      this.end = ends[0]!;
    } else this.end = BROKEN_INDEX;
    return 0;
  }

  trail(): number[] {
    return this.found;
  }
}

function isWalkable(movement: Movement, trail: readonly number[]): boolean {
  const { bytes, stride } = movement.cells;
  const { isPlainSquare } = movement;
  for (let at = 1; at < trail.length; at++) {
    const from = trail[at - 1]!;
    const to = trail[at]!;
    const isSideStep = isPlainSquare && (Math.abs(to - from) === 1 || Math.abs(to - from) === stride);
    if (isSideStep ? bytes[to] === 0 : movement.stepCost(from, to, bytes) === Infinity) return false;
  }
  return true;
}

function withoutLoops(trail: readonly number[]): number[] {
  const lastVisits = new Map(trail.map((cell, at) => [cell, at]));
  const direct: number[] = [];
  for (let at = 0; at < trail.length; at = lastVisits.get(trail[at]!)! + 1) direct.push(trail[at]!);
  return direct;
}
