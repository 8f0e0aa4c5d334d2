// A* among the hubs from both ends at once, guided by a landmark beyond the goal and one behind the start.
//
// A key is the weight to the middle of a hub's toll, plus half of the bound ahead less the bound behind. So a hub's two keys
// add up to the weight of a route through it, and no route still to be found weighs less than the two least keys together.
import { Heap } from '../../path/queues/heap.ts';
import type { Hierarchy } from './hierarchy.ts';
import type { HubHeights } from './hub-heights.ts';
import { reversed } from './legs.ts';
import { IN, OUT } from './network.ts';

/** A key may be wrong by this share of the greatest weight that went into it. */
const ROUNDING = 2 ** -40;
/**
 * Where no height is over this many times the route's weight, the keys are about as precise as that weight is. Routes within
 * `MARGIN` of it are then taken for ties and left unsearched, unless it is so heavy that two whole weights could be that near.
 */
const MOST_HEIGHT = 8;
const MARGIN = 1 - 2 ** -47;
const HEAVIEST_ROUTE = 2 ** 46;
/** What a hub's turn in the heap costs, counted in arcs. */
const ARCS_PER_HUB = 24;
/** Only forged heights, or ones that rounding has spoilt, send a search through the hubs this many times. */
const MOST_PASSES = 4;
/** In place of a parent, for a label at which a search began. */
const NONE = -1;

/** A hub has two labels side by side: the forward search's (even) and the backward one's. */
export class HubSearch {
  readonly heights: HubHeights;
  /** The weight of the best route found so far. */
  best: number = Infinity;
  /** The arcs looked at by the last search. */
  arcsSeen = 0;
  private readonly hierarchy: Hierarchy;
  private readonly heaps = [new Heap(), new Heap()];
  private readonly greatestHeight: number;
  /** The search is over once the two least keys add up to this. */
  private limit = Infinity;
  /** The weight of the best route to a label's hub, before and after the hub's toll. */
  private readonly arriving: Float64Array;
  private readonly leaving: Float64Array;
  /** What is added to `leaving` to make a key. */
  private readonly shifts: Float64Array;
  /** The label and the arc that the route came by. */
  private readonly parents: Int32Array;
  private readonly arcs: Int32Array;
  private readonly seen: number[] = [];
  private readonly origins: readonly number[][] = [[], []];
  /** The forward label at which the two parts of the best route meet. */
  private meeting = NONE;
  /** The two rows that guide this search, and by each the heights of the start and the goal. */
  private readonly rows: Float64Array[] = [];
  private readonly startHeights = new Float64Array(2);
  private readonly goalHeights = new Float64Array(2);

  constructor(hierarchy: Hierarchy, heights: HubHeights) {
    const { tolls, firstHub } = hierarchy;
    const labels = 2 * (tolls.length - firstHub);
    this.hierarchy = hierarchy;
    this.heights = heights;
    this.greatestHeight = Math.max(greatestSize(tolls.subarray(firstHub)), ...heights.map(greatestSize));
    this.arriving = new Float64Array(labels).fill(Infinity);
    this.leaving = new Float64Array(labels).fill(Infinity);
    this.shifts = new Float64Array(labels);
    this.parents = new Int32Array(labels);
    this.arcs = new Int32Array(labels);
  }

  /** Forgets the last search. The next looks only for routes that weigh less than `best`. */
  reset(best: number): void {
    const { arriving, leaving, seen } = this;
    while (seen.length > 0) {
      const label = seen.pop()! & ~1;
      arriving[label] = arriving[label + 1] = leaving[label] = leaving[label + 1] = Infinity;
    }
    for (const heap of this.heaps) heap.size = 0;
    for (const origins of this.origins) origins.length = 0;
    this.setBest(best);
    this.meeting = NONE;
    this.arcsSeen = 0;
  }

  /** Has one side begin at a node that its climb has got to. */
  add(side: number, node: number, arriving: number, leaving: number): void {
    const label = 2 * (node - this.hierarchy.firstHub) + side;
    this.origins[side]!.push(label);
    this.seen.push(label);
    this.parents[label] = NONE;
    this.reach(label, arriving, leaving);
  }

  /** False if it gave up. */
  run(): boolean {
    const { leaving, shifts, origins } = this;
    const [forward, backward] = this.heaps as [Heap, Heap];
    if (origins[OUT]!.length === 0 || origins[IN]!.length === 0) return true;
    this.chooseRows();
    for (const label of this.seen) {
      this.measure(label >> 1);
      this.heaps[label & 1]!.push(label, leaving[label]! + shifts[label]!);
    }
    let turns = MOST_PASSES * leaving.length;
    while (forward.size > 0 && backward.size > 0 && forward.keys[1]! + backward.keys[1]! < this.limit) {
      const heap = backward.size < forward.size ? backward : forward;
      const key = heap.keys[1]!;
      const label = heap.pop();
      if (key > leaving[label]! + shifts[label]!) continue;
      if (turns-- === 0) return false;
      this.expand(label, heap);
    }
    return true;
  }

  get hasRoute(): boolean {
    return this.meeting !== NONE;
  }

  /** The node at which one side's part of the best route begins. */
  originOf(side: number): number {
    let label = this.meeting + side;
    while (this.parents[label] !== NONE) label = this.parents[label]!;
    return this.hierarchy.firstHub + (label >> 1);
  }

  /** The legs between those two nodes, last first. */
  legs(): number[] {
    const { parents, arcs, meeting } = this;
    const { legs } = this.hierarchy;
    const route: number[] = [];
    for (let label = meeting + IN; parents[label] !== NONE; label = parents[label]!) {
      route.push(reversed(legs[arcs[label]!]!));
    }
    route.reverse();
    for (let label = meeting; parents[label] !== NONE; label = parents[label]!) route.push(legs[arcs[label]!]!);
    return route;
  }

  /** Takes the row of each kind that falls furthest between the two climbs. */
  private chooseRows(): void {
    const { heights, leaving, origins } = this;
    const { tolls, firstHub } = this.hierarchy;
    const entry = origins[OUT]![0]! >> 1;
    const exit = origins[IN]![0]! >> 1;
    for (let kind = 0; kind < 2; kind++) {
      let row = heights[kind]!;
      for (let at = kind + 2; at < heights.length; at += 2) {
        if (heights[at]![entry]! - heights[at]![exit]! > row[entry]! - row[exit]!) row = heights[at]!;
      }
      let start = Infinity;
      let goal = -Infinity;
      for (const label of this.seen) {
        const climbed = leaving[label]! - tolls[firstHub + (label >> 1)]! / 2;
        if ((label & 1) === OUT) start = Math.min(start, row[label >> 1]! + climbed);
        else goal = Math.max(goal, row[label >> 1]! - climbed);
      }
      this.rows[kind] = row;
      this.startHeights[kind] = start;
      this.goalHeights[kind] = goal;
    }
  }

  private measure(hub: number): void {
    const { rows, startHeights, goalHeights, shifts } = this;
    const { tolls, firstHub } = this.hierarchy;
    const first = rows[0]![hub]!;
    const second = rows[1]![hub]!;
    const ahead = Math.max(0, first - goalHeights[0]!, second - goalHeights[1]!);
    const behind = Math.max(0, startHeights[0]! - first, startHeights[1]! - second);
    const toll = tolls[firstHub + hub]!;
    shifts[2 * hub + OUT] = (ahead - behind - toll) / 2;
    shifts[2 * hub + IN] = (behind - ahead - toll) / 2;
  }

  private expand(label: number, heap: Heap): void {
    const { arriving, shifts } = this;
    const { directed, firstHub, slack, tolls, starts, heads, weights } = this.hierarchy;
    const side = label & 1;
    const list = ((firstHub + (label >> 1)) << directed) | (side & directed);
    const end = starts[list + 1]!;
    const sofar = this.leaving[label]!;
    const otherKey = this.heaps[side ^ 1]!.keys[1]!;
    this.arcsSeen += end - starts[list]! + ARCS_PER_HUB;
    for (let arc = starts[list]!; arc < end; arc++) {
      const node = heads[arc]!;
      const next = ((node - firstHub) << 1) | side;
      const weight = sofar + weights[arc]!;
      if (weight * slack >= arriving[next]!) continue;
      if (arriving[next] === Infinity) {
        this.seen.push(next);
        this.measure(next >> 1);
      }
      const leaving = weight + tolls[node]!;
      this.parents[next] = label;
      this.arcs[next] = arc;
      this.reach(next, weight, leaving);
      const key = leaving + shifts[next]!;
      if (key + otherKey < this.limit) heap.push(next, key);
    }
  }

  private reach(label: number, arriving: number, leaving: number): void {
    this.arriving[label] = arriving;
    this.leaving[label] = leaving;
    // By the other side's `leaving`, which has no toll at the start or the goal.
    const weight = arriving + this.leaving[label ^ 1]!;
    if (weight >= this.best) return;
    this.setBest(weight);
    this.meeting = label & ~1;
  }

  private setBest(best: number): void {
    const isPrecise = this.greatestHeight <= MOST_HEIGHT * best && best < HEAVIEST_ROUTE;
    this.best = best;
    this.limit = isPrecise ? best * MARGIN : best + ROUNDING * (best + this.greatestHeight);
  }
}

function greatestSize(numbers: ArrayLike<number>): number {
  let most = 0;
  for (let at = 0; at < numbers.length; at++) most = Math.max(most, Math.abs(numbers[at]!));
  return most;
}
