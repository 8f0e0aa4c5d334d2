import { IN, type Network, OUT } from './network.ts';
import { grown } from './numbers.ts';

export class WitnessSearch {
  /** Pairs of an arc into the node and an arc out of it, as places in the node's lists. */
  shortcuts = new Int32Array(64);
  work = 0;
  private readonly network: Network;
  /** The weight of the best route found to each node, with the node's own toll. */
  private readonly reached: Float64Array;
  private readonly queue: Int32Array;
  private readonly queuedAt: Int32Array;
  private open = new Int32Array(64);

  constructor(network: Network) {
    this.network = network;
    this.reached = new Float64Array(network.nodeCount);
    this.queue = new Int32Array(8192);
    this.queuedAt = new Int32Array(network.nodeCount);
  }

  clear(from: number, to: number): void {
    this.reached.fill(Infinity, from, to);
  }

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
      this.work += lastEnd - last;
      while (last < lastEnd && reached[heads[last]!]! + weights[last]! > most) last++;
      if (last === lastEnd) continue;
      reached[head] = Infinity;
      network.drop(list, head);
      network.drop(back, node);
      end--;
    }
    for (let arc = first; arc < end; arc++) reached[heads[arc]!] = Infinity;
  }

  findShortcuts(node: number): number {
    const { network, reached, queue, queuedAt } = this;
    const { starts, sizes, heads, weights, tolls, directed, slack } = network;
    const firstIn = starts[network.list(node, IN)]!;
    const ins = sizes[network.list(node, IN)]!;
    const firstOut = starts[network.list(node, OUT)]!;
    const outs = sizes[network.list(node, OUT)]!;
    if (2 * ins * outs > this.shortcuts.length) this.shortcuts = grown(this.shortcuts, 4 * ins * outs);
    if (outs > this.open.length) this.open = grown(this.open, 2 * outs);
    const { shortcuts, open } = this;
    let count = 0;
    let work = 0;
    for (let into = 0; into < ins; into++) {
      const source = heads[firstIn + into]!;
      const through = weights[firstIn + into]! + tolls[node]!;
      let openCount = 0;
      let bound = 0;
      for (let out = directed ? 0 : into + 1; out < outs; out++) {
        if (heads[firstOut + out] === source) continue;
        open[openCount++] = out;
        bound = Math.max(bound, (through + weights[firstOut + out]!) * slack);
      }
      reached[source] = 0;
      queue[0] = source;
      let done = 0;
      let queued = 1;
      for (let hop = 1; hop < 5 && openCount > 0 && done < queued; hop++) {
        for (const roundEnd = queued; done < roundEnd; done++) {
          const tail = queue[done]!;
          const sofar = reached[tail]!;
          if (sofar > bound) continue;
          let arc = starts[tail << directed]!;
          const end = arc + sizes[tail << directed]!;
          if (queued + end - arc > queue.length) continue;
          work += end - arc;
          for (; arc < end; arc++) {
            const head = heads[arc]!;
            const weight = sofar + weights[arc]! + tolls[head]!;
            const old = reached[head]!;
            if (weight > bound || weight >= old || head === node) continue;
            reached[head] = weight;
            if (old !== Infinity && queuedAt[head]! > done) continue;
            queuedAt[head] = queued;
            queue[queued++] = head;
          }
        }
        let kept = 0;
        bound = 0;
        for (let at = 0; at < openCount; at++) {
          const out = open[at]!;
          const most = (through + weights[firstOut + out]!) * slack;
          const list = (heads[firstOut + out]! << directed) | directed;
          let arc = starts[list]!;
          const end = arc + sizes[list]!;
          work += end - arc;
          while (arc < end && reached[heads[arc]!]! + weights[arc]! > most) arc++;
          if (arc < end) continue;
          open[kept++] = out;
          if (most > bound) bound = most;
        }
        openCount = kept;
      }
      for (let at = 0; at < queued; at++) reached[queue[at]!] = Infinity;
      for (let at = 0; at < openCount; at++) {
        shortcuts[2 * count] = firstIn + into;
        shortcuts[2 * count + 1] = firstOut + open[at]!;
        count++;
      }
    }
    this.work += work;
    return count;
  }
}
