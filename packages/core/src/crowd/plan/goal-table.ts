import { Heap } from '../from-path.ts';
import type { Work } from '../work.ts';
import type { StepGraph } from './step-graph.ts';

export const PAGE_BITS = 6;
export const PAGE = 1 << PAGE_BITS;
export const UNKNOWN_IN_16_BITS = 0xffff;
/** Below every cost, so that a flood never improves on it. */
const LEFT_OUT = -1;
/** A table that is too large for its share of memory keeps the nodes within so many steps of a route. */
const LEAST_MARGIN = 3;
const MOST_MARGIN = 16;
/** Where whole floods would take more nodes than this in all, each stops about `FLOOD_MARGIN` steps beyond its start. */
const MOST_NODES_IN_FULL = 8_000_000;
const FLOOD_MARGIN = 32;
const NODES_PER_RUN = 1024;
/** A flood with no queue to sort takes this many nodes in the time of one step of any other search. */
const LEVEL_NODES_PER_STEP = 8;

/** The least cost to one unit's goal from each node. It is held in pages, so that those far from the route can be left out. */
export class GoalTable {
  /** False if some nodes that lead to the goal were left out. */
  readonly isComplete: boolean;
  /** Where each page lies among `costs`. The page at 0 stands in for all that were left out. */
  private readonly pages: Uint16Array;
  private readonly costs: Uint16Array | Float64Array;
  private readonly unknown: number;

  constructor(all: Float64Array, kept: readonly number[], fits16Bits: boolean, isComplete: boolean) {
    this.isComplete = isComplete;
    this.pages = new Uint16Array(all.length / PAGE);
    const unknown = fits16Bits ? UNKNOWN_IN_16_BITS : Infinity;
    const costs = new (fits16Bits ? Uint16Array : Float64Array)((kept.length + 1) * PAGE).fill(unknown);
    kept.forEach((page, at) => {
      this.pages[page] = at + 1;
      for (let node = page * PAGE, to = (at + 1) * PAGE, end = node + PAGE; node < end; node++, to++) {
        if (all[node]! < unknown) costs[to] = all[node]!;
      }
    });
    this.costs = costs;
    this.unknown = unknown;
  }

  get byteLength(): number {
    return this.pages.byteLength + this.costs.byteLength;
  }

  /** `Infinity` where there is no way to the goal, or the node was left out. The unit never goes there. */
  costFrom(node: number): number {
    const cost = this.costs[(this.pages[node >> PAGE_BITS]! << PAGE_BITS) | (node & (PAGE - 1))]!;
    return cost === this.unknown ? Infinity : cost;
  }
}

/** Makes tables one after another, by searching backwards from each goal. */
export class TableMaker {
  private readonly graph: StepGraph;
  private readonly bytesEach: number;
  private readonly margin: number;
  private readonly costs: Float64Array;
  private readonly queue: Int32Array;
  private readonly unseen: Uint8Array;
  private readonly everyPage: number[];
  private readonly heap = new Heap();
  private taken = 0;
  private added = 0;
  /** The cost of the last node taken. */
  private radius = 0;

  /** Makes `count` tables, which share `bytes`. */
  constructor(graph: StepGraph, count: number, bytes: number) {
    this.graph = graph;
    this.bytesEach = bytes / count;
    this.margin = count * graph.size > MOST_NODES_IN_FULL ? FLOOD_MARGIN : Infinity;
    this.everyPage = Array.from({ length: Math.ceil(graph.size / PAGE) }, (_, page) => page);
    this.costs = new Float64Array(this.everyPage.length * PAGE);
    this.queue = new Int32Array(graph.size + 1);
    this.unseen = new Uint8Array(graph.size);
  }

  *make(start: number, goal: number): Work<GoalTable> {
    const { graph, costs, unseen, everyPage } = this;
    costs.fill(Infinity);
    unseen.fill(1);
    yield everyPage.length;
    const isFinished = yield* this.flood(goal, start, this.margin * graph.waits[start]!);
    const share = (this.bytesEach - 2 * everyPage.length) / (PAGE * (this.fits16Bits ? 2 : 8));
    const reached = everyPage.filter((page) => this.isReached(page));
    if (reached.length <= share) return new GoalTable(costs, reached, this.fits16Bits, isFinished);

    // Costs by way of pages that are left out would lead the unit into dead ends, so search again without them.
    const kept = this.pagesNearRoute(start, share);
    costs.fill(LEFT_OUT);
    unseen.fill(0);
    for (const page of kept) {
      costs.fill(Infinity, page * PAGE, (page + 1) * PAGE);
      unseen.fill(1, page * PAGE, (page + 1) * PAGE);
    }
    yield everyPage.length + (PAGE / LEVEL_NODES_PER_STEP) * kept.length;
    yield* this.flood(goal, start, Infinity);
    return new GoalTable(costs, kept, this.fits16Bits, false);
  }

  private get fits16Bits(): boolean {
    return this.graph.isWhole && this.radius < UNKNOWN_IN_16_BITS;
  }

  /** Stops once it is `margin` beyond the start. True if no node was left. */
  private *flood(goal: number, start: number, margin: number): Work<boolean> {
    const { costs, heap } = this;
    const { isUniform } = this.graph;
    costs[goal] = this.unseen[goal] = 0;
    this.queue[0] = goal;
    this.taken = 0;
    this.added = 1;
    heap.size = 0;
    heap.push(goal, 0);
    for (;;) {
      const { taken } = this;
      const isFinished = isUniform ? this.floodLevels() : this.floodByCost();
      yield Math.ceil((this.taken - taken) / (isUniform ? LEVEL_NODES_PER_STEP : 1));
      if (isFinished || this.radius > costs[start]! + margin) return isFinished;
    }
  }

  private isReached(page: number): boolean {
    for (let node = page * PAGE; node < (page + 1) * PAGE; node++) if (this.costs[node] !== Infinity) return true;
    return false;
  }

  /** Goes on for a while, where all steps cost the same. True once no node is left. */
  private floodLevels(): boolean {
    const { costs, queue, unseen } = this;
    const { firstInto, sources, leastCost } = this.graph;
    let { taken, added, radius } = this;
    for (const last = taken + NODES_PER_RUN; taken < added && taken < last; ) {
      radius = taken === 0 ? 0 : radius + leastCost;
      for (const levelEnd = added; taken < levelEnd; taken++) {
        const node = queue[taken]!;
        costs[node] = radius;
        for (let at = firstInto[node]!, end = firstInto[node + 1]!; at < end; at++) {
          // With no branch to mispredict: the node is always written, and the queue grows over it only if it is new.
          const source = sources[at]!;
          queue[added] = source;
          added += unseen[source]!;
          unseen[source] = 0;
        }
      }
    }
    this.taken = taken;
    this.added = added;
    this.radius = radius;
    return taken === added;
  }

  private floodByCost(): boolean {
    const { costs, heap } = this;
    const { firstInto, sources, stepsInto, costs: stepCosts } = this.graph;
    for (const last = this.taken + NODES_PER_RUN; heap.size > 0 && this.taken < last; ) {
      const key = heap.keys[1]!;
      const node = heap.pop();
      if (key > costs[node]!) continue;
      this.taken++;
      this.radius = key;
      for (let at = firstInto[node]!, end = firstInto[node + 1]!; at < end; at++) {
        const source = sources[at]!;
        const cost = key + stepCosts[stepsInto[at]!]!;
        if (cost >= costs[source]!) continue;
        costs[source] = cost;
        heap.push(source, cost);
      }
    }
    return heap.size === 0;
  }

  /** The pages that a cheapest route crosses, and those near it, as far as `share` allows. */
  private pagesNearRoute(start: number, share: number): number[] {
    const { costs, queue, unseen } = this;
    const { first, targets, costs: stepCosts } = this.graph;
    if (costs[start] === Infinity) return [];
    let added = 0;
    const add = (node: number): void => {
      unseen[node] = 0;
      queue[added++] = node;
    };
    unseen.fill(1);
    add(start);
    for (let at = 0; at < added; at++) {
      const node = queue[at]!;
      const count = first[node + 1]! - first[node]!;
      // Ties are settled by turns, or all routes would keep to the same side of the map.
      for (let turn = 0; turn < count && added === at + 1; turn++) {
        const step = first[node]! + ((turn + node) % count);
        const to = targets[step]!;
        if (unseen[to] === 1 && costs[to]! + stepCosts[step]! === costs[node]) add(to);
      }
    }
    const pages = new Set<number>();
    for (let margin = 0, at = 0; margin <= (pages.size < share ? MOST_MARGIN : LEAST_MARGIN); margin++) {
      for (const end = added; at < end; at++) {
        const node = queue[at]!;
        pages.add(node >> PAGE_BITS);
        for (let step = first[node]!; step < first[node + 1]!; step++) {
          if (unseen[targets[step]!] === 1 && costs[targets[step]!] !== Infinity) add(targets[step]!);
        }
      }
    }
    return [...pages];
  }
}
