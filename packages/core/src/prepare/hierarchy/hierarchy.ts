import { inChunks, narrowed, type Weights } from '../numbers.ts';
import type { Network } from './network.ts';

/**
 * The network once contraction has stopped, packed for queries. Nodes are numbered by importance, which keeps those
 * that most queries touch together in memory, and each has only its arcs to nodes that outlasted it.
 */
export interface Hierarchy {
  /** Both as in the network. */
  readonly directed: number;
  readonly slack: number;
  /** The node of each open cell. */
  readonly nodes: Int32Array;
  /** The nodes from here on were never contracted. */
  readonly firstHub: number;
  readonly tolls: Weights;
  /** Where each list begins among the arcs. It ends where the next begins, and has its lightest arcs first. */
  readonly starts: Int32Array;
  readonly heads: Int32Array;
  readonly weights: Weights;
  readonly legs: Int32Array;
}

/** Packs a network, which is of no use afterwards. `order` lists its nodes, least important first. */
export function* pack(network: Network, order: Int32Array, firstHub: number): Generator<number, Hierarchy> {
  const { nodeCount, directed, slack, nodes, sizes } = network;
  const ranks = new Int32Array(nodeCount);
  const tolls = new Float64Array(nodeCount);
  const starts = new Int32Array(sizes.length + 1);
  yield* inChunks(sizes.length, (from, to) => {
    for (let list = from; list < to; list++) {
      const rank = list >> directed;
      const node = order[rank]!;
      ranks[node] = rank;
      tolls[rank] = network.tolls[node]!;
      starts[list + 1] = starts[list]! + sizes[network.list(node, list)]!;
    }
  });

  const heads = new Int32Array(starts[sizes.length]!);
  const weights = new Float64Array(heads.length);
  const legs = new Int32Array(heads.length);
  yield* inChunks(sizes.length, (from, to) => {
    for (let list = from; list < to; list++) {
      let old = network.starts[network.list(order[list >> directed]!, list)]!;
      const first = starts[list]!;
      for (let end = first; end < starts[list + 1]!; end++, old++) {
        const weight = network.weights[old]!;
        let arc = end;
        for (; arc > first && weights[arc - 1]! > weight; arc--) {
          heads[arc] = heads[arc - 1]!;
          weights[arc] = weights[arc - 1]!;
          legs[arc] = legs[arc - 1]!;
        }
        heads[arc] = ranks[network.heads[old]!]!;
        weights[arc] = weight;
        legs[arc] = network.legs[old]!;
      }
    }
  });
  yield* inChunks(nodes.length, (from, to) => {
    for (let cell = from; cell < to; cell++) nodes[cell] = ranks[nodes[cell]!] ?? 0;
  });
  return {
    directed,
    slack,
    nodes,
    firstHub,
    tolls: yield* narrowed(tolls),
    starts,
    heads,
    weights: yield* narrowed(weights),
    legs,
  };
}
