// Takes nodes out of the network, least important first, and adds the shortcuts that keep every distance as it was.
//
// The order affects only speed. There is no priority queue: each sweep passes over the nodes in grid order, which is
// kind to the cache, and picks those that seem to be in the least important quarter. Only then are a node's shortcuts
// looked for. That one search both checks the guess and gives the shortcuts to add.

import { inChunks } from '../numbers.ts';
import { type Legs, reversed } from './legs.ts';
import { IN, type Network, OUT } from './network.ts';
import { WitnessSearch } from './witness.ts';

/** How many nodes are sampled before each sweep. */
const SAMPLES = 255;
/** A node's importance is its level, plus this many times the shortcuts that it would add for each arc that it removes. */
const GROWTH_WEIGHT = 12;
/** The guess, for a node not yet looked at, at the share of its routes that need a shortcut. */
const FIRST_SHARE = 0.4;
/** Looking at this many arcs takes about as long as one expansion, and counts as one step. */
export const ARCS_PER_STEP = 8;
/** How many arcs a sweep looks at between two chances to pause. */
const ARCS_PER_RUN = 16_384;
/** What it takes to look closely at a node, apart from its arcs, counted in arcs. */
const ARCS_PER_LOOK = 100;

/** Whether to stop contracting, given the share of the nodes that is left and how many arcs lead out of a typical one. */
export type IsEnough = (shareLeft: number, arcs: number) => boolean;

export class Contraction {
  /** The nodes in the order that they were contracted, and after them the rest. */
  readonly order: Int32Array;
  contracted = 0;
  private readonly network: Network;
  private readonly legs: Legs;
  private readonly witnesses: WitnessSearch;
  /** The longest chain of contracted nodes below each node. */
  private readonly levels: Int32Array;
  /** The share of the routes through each node that needed a shortcut when it was last looked at. */
  private readonly shares: Float32Array;
  private readonly waiting: Int32Array;
  /** How many of `waiting` this sweep has read, and how many of those it has kept for the next, at the front of the array. */
  private swept = 0;
  private kept = 0;

  constructor(network: Network, legs: Legs) {
    const { nodeCount } = network;
    this.network = network;
    this.legs = legs;
    this.witnesses = new WitnessSearch(network);
    this.order = new Int32Array(nodeCount);
    this.levels = new Int32Array(nodeCount);
    this.shares = new Float32Array(nodeCount);
    this.waiting = new Int32Array(nodeCount);
  }

  /** Contracts until `goal` nodes have gone, or until `isEnough` says so between two sweeps. */
  *run(goal: number, isEnough: IsEnough): Generator<number, void> {
    const { network, order, waiting, witnesses } = this;
    yield* inChunks(order.length, (from, to) => {
      for (let node = from; node < to; node++) waiting[node] = node;
      this.shares.fill(FIRST_SHARE, from, to);
      witnesses.clear(from, to);
    });
    while (this.contracted < goal) {
      const count = order.length - this.contracted;
      const arcs = this.sample((node) => network.sizes[network.list(node, OUT)]!);
      if (isEnough(count / order.length, arcs[arcs.length >> 1]!)) break;
      const importances = this.sample((node) => this.importance(node));
      const threshold = importances[importances.length >> 2]!;
      this.swept = this.kept = 0;
      while (this.swept < count) yield Math.ceil(this.sweep(count, threshold, goal) / ARCS_PER_STEP);
    }
    order.set(waiting.subarray(0, order.length - this.contracted), this.contracted);
    if (this.contracted === goal) return;
    // So many hubs will be searched in each query that their needless arcs are worth finding.
    for (const hub of order.subarray(this.contracted)) {
      witnesses.arcsSeen = 0;
      witnesses.dropNeedlessArcs(hub, OUT);
      yield Math.ceil(witnesses.arcsSeen / ARCS_PER_STEP);
    }
  }

  /** Some measure of the nodes that are left, in rising order. */
  private sample(measure: (node: number) => number): Float64Array {
    const count = this.order.length - this.contracted;
    const sample = new Float64Array(Math.min(count, SAMPLES));
    for (let at = 0; at < sample.length; at++)
      sample[at] = measure(this.waiting[Math.floor((at * count) / sample.length)]!);
    return sample.sort();
  }

  /** Goes on with the sweep for a short run, and returns how many arcs it looked at. */
  private sweep(count: number, threshold: number, goal: number): number {
    const { waiting, witnesses } = this;
    witnesses.arcsSeen = 0;
    while (this.swept < count && witnesses.arcsSeen < ARCS_PER_RUN) {
      const node = waiting[this.swept++]!;
      witnesses.arcsSeen++;
      const isTaken = this.contracted < goal && this.importance(node) <= threshold && this.take(node, threshold);
      if (!isTaken) waiting[this.kept++] = node;
    }
    return witnesses.arcsSeen;
  }

  private importance(node: number): number {
    const { sizes, directed } = this.network;
    const outs = sizes[node << directed]!;
    const arcs = directed ? outs + sizes[2 * node + IN]! : outs;
    return this.levels[node]! + (GROWTH_WEIGHT * this.shares[node]! * this.routesThrough(node)) / (arcs || 1);
  }

  private routesThrough(node: number): number {
    const { sizes, directed } = this.network;
    const outs = sizes[node << directed]!;
    return directed ? outs * sizes[2 * node + IN]! : (outs * (outs - 1)) >> 1;
  }

  /** Contracts a node, unless a closer look shows it to be more important than `threshold`. */
  private take(node: number, threshold: number): boolean {
    const { network, witnesses, levels } = this;
    for (let side = 0; side <= network.directed; side++) witnesses.dropNeedlessArcs(node, side);
    witnesses.arcsSeen += ARCS_PER_LOOK;
    const shortcuts = witnesses.findShortcuts(node);
    this.shares[node] = shortcuts / (this.routesThrough(node) || 1);
    if (this.importance(node) > threshold) return false;

    this.order[this.contracted++] = node;
    network.detach(node);
    for (let at = 0; at < 2 * shortcuts; at += 2) {
      // Read afresh, as adding an arc can move the arcs to longer arrays.
      const { heads, weights, legs } = network;
      const into = witnesses.shortcuts[at]!;
      const out = witnesses.shortcuts[at + 1]!;
      const leg = this.legs.join(reversed(legs[into]!), legs[out]!);
      network.addArc(heads[into]!, heads[out]!, weights[into]! + network.tolls[node]! + weights[out]!, leg);
    }
    for (let side = OUT; side <= network.directed; side++) {
      const list = network.list(node, side);
      for (let arc = network.starts[list]!, end = arc + network.sizes[list]!; arc < end; arc++) {
        const neighbour = network.heads[arc]!;
        levels[neighbour] = Math.max(levels[neighbour]!, levels[node]! + 1);
      }
    }
    return true;
  }
}
