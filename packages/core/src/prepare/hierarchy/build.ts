import type { Movement } from '../../path/movement/movement.ts';
import { largeRegions } from '../landmarks/large-regions.ts';
import { Contraction, type IsEnough } from './contraction.ts';
import { type Hierarchy, pack } from './hierarchy.ts';
import { HierarchyIndex } from './hierarchy-index.ts';
import { measureHeights } from './hub-heights.ts';
import { HubSearch } from './hub-search.ts';
import { tabulate } from './hub-table.ts';
import { Legs } from './legs.ts';
import { Network } from './network.ts';

/** Hubs grow with the grid's side, so that their table stays in proportion to its area. */
const HUBS_PER_SIDE = 1.75;
/** The share of the time that contraction typically takes. */
const CONTRACTION_SHARE = 0.9;
/** Early progress says little about the rest, so contraction may always use this share of its budget. */
const LEAST_SHARE_JUDGED = 0.25;

/**
 * Gives up, with undefined, once contraction looks set to take more than `stepsPerCell` for each open cell.
 * @param isEnough If it stops the contraction, each query searches the hubs, since they are too many for a table.
 */
export function* buildHierarchyIndex(
  movement: Movement,
  stepsPerCell: number,
  onShare: (share: number) => void,
  isEnough: IsEnough = () => false,
): Generator<number, HierarchyIndex | undefined> {
  const legs = new Legs(movement.cells.stride);
  const hierarchy = yield* contract(new Network(movement), legs, stepsPerCell, onShare, isEnough);
  if (!hierarchy) return undefined;
  const onLastShare = (share: number): void => onShare(CONTRACTION_SHARE + (1 - CONTRACTION_SHARE) * share);
  const nodeCount = hierarchy.tolls.length;
  const crossing =
    nodeCount - hierarchy.firstHub === hubsInTable(nodeCount)
      ? yield* tabulate(hierarchy, onLastShare)
      : new HubSearch(hierarchy, yield* measureHeights(hierarchy, yield* largeRegions(movement), onLastShare));
  legs.trim();
  return new HierarchyIndex(hierarchy, crossing, legs);
}

function hubsInTable(nodeCount: number): number {
  return Math.min(nodeCount, Math.ceil(HUBS_PER_SIDE * Math.sqrt(nodeCount)));
}

function* contract(
  network: Network,
  legs: Legs,
  stepsPerCell: number,
  onShare: (share: number) => void,
  isEnough: IsEnough,
): Generator<number, Hierarchy | undefined> {
  yield* network.read(legs);
  const { nodeCount } = network;
  const hubCount = hubsInTable(nodeCount);
  const contraction = new Contraction(network, legs);
  let spent = 0;
  for (const steps of contraction.run(nodeCount - hubCount, isEnough)) {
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
