import type { Movement } from '../../path/movement/movement.ts';
import { Contraction } from './contraction.ts';
import { type Hierarchy, pack } from './hierarchy.ts';
import { HierarchyIndex } from './hierarchy-index.ts';
import { tabulate } from './hub-table.ts';
import { Legs } from './legs.ts';
import { Network } from './network.ts';

/** Hubs grow with the grid's side, so that their table stays in proportion to its area. */
const HUBS_PER_SIDE = 1.75;
/** The share of the time that contraction typically takes. */
const CONTRACTION_SHARE = 0.9;
/** Early progress says little about the rest, so contraction may always use this share of its budget. */
const LEAST_SHARE_JUDGED = 0.25;

/** Gives up, with undefined, once contraction looks set to take more than `stepsPerCell` for each open cell. */
export function* buildHierarchyIndex(
  movement: Movement,
  stepsPerCell: number,
  onShare: (share: number) => void,
): Generator<number, HierarchyIndex | undefined> {
  const legs = new Legs(movement.cells.stride);
  const hierarchy = yield* contract(new Network(movement), legs, stepsPerCell, onShare);
  if (!hierarchy) return undefined;
  const table = yield* tabulate(hierarchy, (share) => onShare(CONTRACTION_SHARE + (1 - CONTRACTION_SHARE) * share));
  legs.trim();
  return new HierarchyIndex(hierarchy, table, legs);
}

function* contract(
  network: Network,
  legs: Legs,
  stepsPerCell: number,
  onShare: (share: number) => void,
): Generator<number, Hierarchy | undefined> {
  yield* network.read(legs);
  const { nodeCount } = network;
  const hubCount = Math.min(nodeCount, Math.ceil(HUBS_PER_SIDE * Math.sqrt(nodeCount)));
  const contraction = new Contraction(network, legs);
  let spent = 0;
  for (const steps of contraction.run(nodeCount - hubCount)) {
    // The nodes that are left gain arcs, so each halving of their number takes about as long as the one before.
    const halvings = Math.log(nodeCount / (nodeCount - contraction.contracted));
    const share = halvings && halvings / Math.log(nodeCount / hubCount);
    spent += steps;
    if (spent > stepsPerCell * nodeCount * Math.max(share, LEAST_SHARE_JUDGED)) return undefined;
    onShare(CONTRACTION_SHARE * share);
    yield steps;
  }
  return yield* pack(network, contraction.order, contraction.contracted);
}
