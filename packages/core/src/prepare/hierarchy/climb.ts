// The query: Dijkstra's search from both ends at once, along arcs to more important nodes only.
//
// Contraction kept every distance, so some cheapest route climbs from the start and descends to the goal, with at most
// a stretch between two hubs in the middle, which a table knows or a search finds. A node is "outdone" if the search can
// reach it as cheaply by way of a more important node or a nearer hub. No route needs such a node, so it is not expanded.

import { grown } from '../../path/memory/grown.ts';
import { Heap } from '../../path/queues/heap.ts';
import type { Hierarchy } from './hierarchy.ts';
import { HubSearch } from './hub-search.ts';
import { type HubTable, legsAcross } from './hub-table.ts';
import { reversed } from './legs.ts';
import { IN, OUT } from './network.ts';

// A node that either search has seen has two labels side by side: the forward search's (even) and the backward one's.
// Labels 0 and 1 stand for every unseen node, and the start's and the goal's come next.
const START = 2;
const GOAL = 4;
const FIRST_LABELS = 64;
/** Only this many of a node's lightest arcs are checked to see if it is outdone. Heavier ones seldom show it. */
const ARCS_TO_CHECK = 24;
/** What a node's turn in the heap costs, counted in arcs. */
const ARCS_PER_NODE = 12;

export class Climb {
  /** Counts the arcs and table entries looked at. */
  arcsSeen = 0;
  private readonly hierarchy: Hierarchy;
  private readonly crossing: HubTable | HubSearch;
  private readonly heap = new Heap();
  /** Each node's forward label. */
  private readonly labels: Int32Array;
  private labelEnd = START;
  private nodeOf = new Int32Array(FIRST_LABELS);
  /** The weight of the best route to a label's node, before and after the node's toll. */
  private arriving = new Float64Array(FIRST_LABELS).fill(Infinity);
  private leaving = new Float64Array(FIRST_LABELS).fill(Infinity);
  /** The label and the arc that the route came by. */
  private parents = new Int32Array(FIRST_LABELS);
  private arcs = new Int32Array(FIRST_LABELS);
  /** The labels of the hubs that each search has got to. */
  private readonly hubs: readonly number[][] = [[], []];
  /** The weight of the best route found so far. */
  best: number = Infinity;
  /** The labels at which each search's part of the best route ends. */
  private readonly tops = new Int32Array(2);

  constructor(hierarchy: Hierarchy, crossing: HubTable | HubSearch) {
    this.hierarchy = hierarchy;
    this.crossing = crossing;
    this.labels = new Int32Array(hierarchy.tolls.length);
  }

  /**
   * The legs along a cheapest route between two different open cells, last first, or undefined if there is none. They may
   * fail to get there, which the caller checks.
   */
  legsBetween(start: number, goal: number): number[] | undefined {
    const { heap, hierarchy, crossing } = this;
    this.reset();
    this.begin(this.see(hierarchy.nodes[start]!) + OUT);
    this.begin(this.see(hierarchy.nodes[goal]!) + IN);
    while (heap.size > 0 && heap.keys[1]! < this.best) {
      const key = heap.keys[1]!;
      const label = heap.pop();
      if (key > this.arriving[label]!) continue;
      this.offer(this.leaving[label]! + this.arriving[label ^ 1]!, label, label ^ 1);
      if (!this.isOutdone(label)) this.expand(label);
    }
    const middle = crossing instanceof HubSearch ? this.searchHubs(crossing) : this.crossHubs(crossing);
    if (!middle) return [];
    return this.best < Infinity ? this.bestLegs(middle) : undefined;
  }

  private reset(): void {
    for (let label = START; label < this.labelEnd; label += 2) this.labels[this.nodeOf[label]!] = 0;
    this.labelEnd = START;
    this.best = Infinity;
    this.heap.size = 0;
    for (const hubs of this.hubs) hubs.length = 0;
  }

  private begin(label: number): void {
    this.arriving[label] = this.leaving[label] = this.parents[label] = 0;
    if (this.nodeOf[label]! < this.hierarchy.firstHub) this.heap.push(label, 0);
    else this.hubs[label & 1]!.push(label);
  }

  /** Gives a node its labels. Call `makeRoom` first. */
  private see(node: number): number {
    const label = this.labelEnd;
    this.labelEnd += 2;
    this.labels[node] = label;
    this.nodeOf[label] = this.nodeOf[label + 1] = node;
    this.arriving[label] = this.arriving[label + 1] = this.leaving[label] = this.leaving[label + 1] = Infinity;
    return label;
  }

  private offer(weight: number, label: number, opposite: number): void {
    if (weight >= this.best) return;
    this.best = weight;
    this.tops[label & 1] = label;
    this.tops[opposite & 1] = opposite;
  }

  private isOutdone(label: number): boolean {
    const { labels, leaving } = this;
    const { directed, slack, starts, heads, weights } = this.hierarchy;
    const side = label & 1;
    const list = (this.nodeOf[label]! << directed) | (~side & directed);
    const most = this.arriving[label]! * slack;
    const first = starts[list]!;
    const end = Math.min(starts[list + 1]!, first + ARCS_TO_CHECK);
    let arc = first;
    while (arc < end && leaving[labels[heads[arc]!]! | side]! + weights[arc]! > most) arc++;
    this.arcsSeen += arc - first + ARCS_PER_NODE;
    return arc < end;
  }

  private expand(label: number): void {
    const { directed, firstHub, tolls, starts, heads, weights } = this.hierarchy;
    const side = label & 1;
    const list = (this.nodeOf[label]! << directed) | (side & directed);
    const end = starts[list + 1]!;
    this.makeRoom(this.labelEnd + 2 * (end - starts[list]!));
    const { labels, arriving, leaving } = this;
    const sofar = leaving[label]!;
    this.arcsSeen += end - starts[list]!;
    for (let arc = starts[list]!; arc < end; arc++) {
      const node = heads[arc]!;
      const next = (labels[node]! || this.see(node)) | side;
      const weight = sofar + weights[arc]!;
      if (weight >= arriving[next]!) continue;
      if (node < firstHub) this.heap.push(next, weight);
      else if (arriving[next] === Infinity) this.hubs[side]!.push(next);
      arriving[next] = weight;
      // The start and the goal have no toll.
      leaving[next] = next > GOAL + IN ? weight + tolls[node]! : weight;
      this.parents[next] = label;
      this.arcs[next] = arc;
    }
  }

  /** Offers the best route through the hubs, and gives its legs among them, last first. Undefined if the search gave up. */
  private searchHubs(search: HubSearch): number[] | undefined {
    const { nodeOf, arriving, leaving, labels } = this;
    search.reset(this.best);
    for (const hubs of this.hubs) {
      for (const label of hubs) search.add(label & 1, nodeOf[label]!, arriving[label]!, leaving[label]!);
    }
    const hasEnded = search.run();
    this.arcsSeen += search.arcsSeen;
    if (!hasEnded) return undefined;
    if (!search.hasRoute) return [];
    this.offer(search.best, labels[search.originOf(OUT)]! + OUT, labels[search.originOf(IN)]! + IN);
    return search.legs();
  }

  /** Offers the routes through each pair of the two searches' hubs, and gives the best one's legs between them, last first. */
  private crossHubs(table: HubTable): number[] {
    const { nodeOf, arriving, leaving, hubs } = this;
    const { size, weights } = table;
    const { firstHub } = this.hierarchy;
    const entries = this.sift(table, OUT);
    const exits = this.sift(table, IN);
    this.arcsSeen += entries * exits;
    for (let from = 0; from < entries; from++) {
      const entry = hubs[OUT]![from]!;
      const row = (nodeOf[entry]! - firstHub) * size - firstHub;
      for (let to = 0; to < exits; to++) {
        const exit = hubs[IN]![to]!;
        const rest = exit === entry + IN ? arriving[exit]! : weights[row + nodeOf[exit]!]! + leaving[exit]!;
        this.offer(leaving[entry]! + rest, entry, exit);
      }
    }
    return this.best < Infinity
      ? legsAcross(this.hierarchy, table, nodeOf[this.tops[OUT]!]!, nodeOf[this.tops[IN]!]!)
      : [];
  }

  /** Drops the hubs of one search that are outdone, keeps the rest at the front of its list, and returns how many those are. */
  private sift({ size, weights }: HubTable, side: number): number {
    const { nodeOf, arriving, leaving } = this;
    const { firstHub, directed, slack } = this.hierarchy;
    const hubs = this.hubs[side]!;
    const perFar = side & directed ? size : 1;
    let kept = 0;
    for (let end = hubs.length; kept < end; kept++) {
      let nearest = kept;
      for (let at = kept + 1; at < end; at++) if (arriving[hubs[at]!]! < arriving[hubs[nearest]!]!) nearest = at;
      const near = hubs[nearest]!;
      if (arriving[near]! >= this.best) break;
      hubs[nearest] = hubs[kept]!;
      hubs[kept] = near;
      this.arcsSeen += end - kept;
      const first = (nodeOf[near]! - firstHub) * (side & directed ? 1 : size);
      let left = kept + 1;
      for (let at = left; at < end; at++) {
        const far = hubs[at]!;
        hubs[left] = far;
        left += +(leaving[near]! + weights[first + (nodeOf[far]! - firstHub) * perFar]! > arriving[far]! * slack);
      }
      end = left;
    }
    return kept;
  }

  private makeRoom(labelEnd: number): void {
    if (labelEnd <= this.nodeOf.length) return;
    this.nodeOf = grown(this.nodeOf, 2 * labelEnd);
    this.arriving = grown(this.arriving, 2 * labelEnd);
    this.leaving = grown(this.leaving, 2 * labelEnd);
    this.parents = grown(this.parents, 2 * labelEnd);
    this.arcs = grown(this.arcs, 2 * labelEnd);
  }

  private bestLegs(middle: readonly number[]): number[] {
    const { parents, arcs, tops } = this;
    const { legs } = this.hierarchy;
    const route: number[] = [];
    for (let label = tops[IN]!; parents[label] !== 0; label = parents[label]!) {
      route.push(reversed(legs[arcs[label]!]!));
    }
    route.reverse();
    for (const leg of middle) route.push(leg);
    for (let label = tops[OUT]!; parents[label] !== 0; label = parents[label]!) route.push(legs[arcs[label]!]!);
    return route;
  }
}
