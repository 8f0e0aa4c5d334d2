// Finds which routes through a node need a shortcut: those with no "witness", a route as cheap that avoids the node.
//
// A witness between two neighbours is at most as long as their two arcs, so the search spreads from each neighbour only
// as far as its own arc, and looks for where two such balls meet. Missing a witness costs an arc, never exactness.

import { grown } from '../../path/memory/grown.ts';
import { IN, type Network, OUT } from './network.ts';

/** The most nodes in one ball. */
const BALL_SIZE = 128;
/**
 * Diagonals go round a dear cell in a few steps, so its witnesses lie far nearer than its toll allows. In a directed network,
 * as diagonals make, a toll widens a ball only up to this many times the toll at the centre.
 */
const DEAREST_TOLL = 3;

export class WitnessSearch {
  /** The result of `findShortcuts`: pairs of an arc into the node and an arc out of it. */
  shortcuts: Int32Array = new Int32Array(0);
  /** Counts the arcs looked at. */
  arcsSeen = 0;
  private readonly network: Network;
  /** The weight of the best route found to each node, or Infinity. A spare entry at the end takes the weights that are no better. */
  private readonly reached: Float64Array;
  /** The nodes to which the last ball gave a weight. */
  private touched = new Int32Array(64);
  private touchedEnd = 0;
  /** The balls' nodes, one ball after another, with the weight to each and its toll. */
  private members = new Int32Array(0);
  private memberWeights = new Float64Array(0);
  /** Where the ball of each arc out of the node begins. */
  private balls = new Int32Array(0);

  constructor(network: Network) {
    this.network = network;
    this.reached = new Float64Array(network.nodeCount + 1);
  }

  /** Must cover every node before the first search. */
  clear(from: number, to: number): void {
    this.reached.fill(Infinity, from, to);
  }

  /** Drops each arc on one side of a node that is no lighter than some route of two arcs, such as a dear diagonal. */
  dropNeedlessArcs(node: number, side: number): void {
    const { network, reached } = this;
    const { starts, sizes, heads, weights, tolls, slack } = network;
    const list = network.list(node, side);
    const first = starts[list]!;
    let end = first + sizes[list]!;
    for (let arc = first; arc < end; arc++) reached[heads[arc]!] = weights[arc]! + tolls[heads[arc]!]!;
    for (let arc = end - 1; arc >= first; arc--) {
      const head = heads[arc]!;
      const most = weights[arc]! * slack;
      if (most === 0) continue;
      const back = network.list(head, side ^ 1);
      let last = starts[back]!;
      const lastEnd = last + sizes[back]!;
      this.arcsSeen += lastEnd - last;
      while (last < lastEnd && reached[heads[last]!]! + weights[last]! > most) last++;
      if (last === lastEnd) continue;
      reached[head] = Infinity;
      network.drop(list, head);
      network.drop(back, node);
      end--;
    }
    for (let arc = first; arc < end; arc++) reached[heads[arc]!] = Infinity;
  }

  /** Fills `shortcuts` with those that contracting a node needs, and returns how many. */
  findShortcuts(node: number): number {
    const { network, reached } = this;
    const { starts, sizes, weights, directed, slack } = network;
    const toll = network.tolls[node]!;
    const firstIn = starts[network.list(node, IN)]!;
    const ins = sizes[network.list(node, IN)]!;
    const firstOut = starts[network.list(node, OUT)]!;
    const outs = sizes[network.list(node, OUT)]!;
    this.makeRoom(ins, outs);
    const { shortcuts, balls, members, memberWeights } = this;
    // No route can beat this weight, which keeps the balls from passing through the node.
    reached[node] = -1;
    for (let out = 0; directed && out < outs; out++) {
      balls[out + 1] = this.spread(firstOut + out, toll, IN, balls[out]!);
      this.forget();
    }

    let count = 0;
    let arcsSeen = 0;
    for (let into = 0; into < ins; into++) {
      // With one list, a neighbour's ball serves both directions, and it is paired with those before it.
      const partners = directed ? outs : into;
      balls[partners + 1] = this.spread(firstIn + into, toll, OUT, balls[partners]!);
      const through = weights[firstIn + into]! + toll;
      for (let out = 0; out < partners; out++) {
        const most = (through + weights[firstOut + out]!) * slack;
        const end = balls[out + 1]!;
        let member = balls[out]!;
        while (member < end && reached[members[member]!]! + memberWeights[member]! > most) member++;
        arcsSeen += member - balls[out]!;
        if (member < end) continue;
        shortcuts[2 * count] = firstIn + into;
        shortcuts[2 * count++ + 1] = firstOut + out;
      }
      this.forget();
    }
    reached[node] = Infinity;
    this.arcsSeen += arcsSeen;
    return count;
  }

  /** Grows the ball round the far end of an arc. It is stored in `members` from `first` up to the place returned. */
  private spread(ownArc: number, toll: number, side: number, first: number): number {
    const { reached, members, memberWeights } = this;
    const { starts, sizes, heads, weights, tolls, directed, slack } = this.network;
    const centre = heads[ownArc]!;
    const counted = directed ? Math.min(toll, DEAREST_TOLL * tolls[centre]!) : toll;
    const radius = (weights[ownArc]! + counted / 2) * slack;
    const spare = (reached.length - 1) | 0;
    const full = first + BALL_SIZE;
    let { touched } = this;
    let touchedEnd = 1;
    let queued = first + 1;
    let arcsSeen = 0;
    touched[0] = members[first] = centre;
    reached[centre] = 0;
    // Breadth first, and each node once: a heap would find a few more witnesses in far more time.
    for (let at = first; at < queued; at++) {
      const node = members[at]!;
      const leaving = at === first ? 0 : reached[node]! + tolls[node]!;
      memberWeights[at] = leaving;
      if (leaving > radius) continue;
      const list = (node << directed) | (side & directed);
      const size = sizes[list]!;
      if (touchedEnd + size > touched.length) this.touched = touched = grown(touched, 2 * (touchedEnd + size));
      arcsSeen += size;
      for (let arc = starts[list]!, end = arc + size; arc < end; arc++) {
        const head = heads[arc]!;
        const weight = leaving + weights[arc]!;
        const old = reached[head]!;
        // Without a branch, since whether a route is better cannot be predicted.
        const isBetter = +(weight < old);
        reached[(spare + ((head - spare) & -isBetter)) | 0] = weight;
        touched[touchedEnd] = members[queued] = head;
        touchedEnd = (touchedEnd + isBetter) | 0;
        queued = (queued + (+(weight <= radius) & +(old > radius) & +(queued < full))) | 0;
      }
    }
    this.touchedEnd = touchedEnd;
    this.arcsSeen += arcsSeen;
    return queued;
  }

  private forget(): void {
    const { reached, touched, touchedEnd } = this;
    for (let at = 0; at < touchedEnd; at++) reached[touched[at]!] = Infinity;
  }

  private makeRoom(ins: number, outs: number): void {
    if (2 * ins * outs > this.shortcuts.length) this.shortcuts = new Int32Array(4 * ins * outs);
    if (outs + 2 <= this.balls.length) return;
    this.balls = new Int32Array(2 * outs + 2);
    this.members = new Int32Array(this.balls.length * BALL_SIZE);
    this.memberWeights = new Float64Array(this.members.length);
  }
}
