import type { Cells } from '../grid/cells.ts';
import type { RouteIndex } from '../path/workspace.ts';
import { Climb } from './climb.ts';
import { Contraction } from './contraction.ts';
import { type Hierarchy, pack } from './hierarchy.ts';
import { tabulate } from './hub-table.ts';
import { Network } from './network.ts';
import { Ways } from './ways.ts';

/** Hubs grow with the grid's side, so that their table stays in proportion to its area. */
const HUBS_PER_SIDE = 1.75;
/** The share of the time that contraction typically takes. */
const CONTRACTION_SHARE = 0.9;

/** Answers from a contraction hierarchy, with no search of the grid. */
export class HierarchyIndex implements RouteIndex {
  readonly version: number;
  readonly climb: Climb;
  private readonly cells: Cells;
  private readonly leastCost: number;
  private readonly ways: Ways;

  constructor(cells: Cells, climb: Climb, ways: Ways) {
    this.version = cells.version;
    this.cells = cells;
    this.leastCost = cells.leastCost();
    this.climb = climb;
    this.ways = ways;
  }

  route(start: number, goal: number): number[] | undefined {
    const { cells, leastCost } = this;
    const ways = this.climb.waysBetween(start, goal);
    if (!ways) return undefined;
    const trail = this.ways.walk(start, ways, cells.offsets);
    // Beside a vast total, rounding can hide the cost of going round in a circle.
    return cells.costBound() * trail.length < leastCost * 2 ** 36 ? trail : withoutLoops(trail);
  }
}

/** Gives up, with undefined, once contraction looks set to take more than `stepsPerCell` for each open cell. */
export function* buildHierarchyIndex(
  cells: Cells,
  wallsAllowed: number,
  stepsPerCell: number,
  onShare: (share: number) => void,
): Generator<number, HierarchyIndex | undefined> {
  const ways = new Ways();
  const hierarchy = yield* contract(new Network(cells, wallsAllowed), ways, stepsPerCell, onShare);
  if (!hierarchy) return undefined;
  const table = yield* tabulate(hierarchy, (share) => onShare(CONTRACTION_SHARE + (1 - CONTRACTION_SHARE) * share));
  ways.trim();
  return new HierarchyIndex(cells, new Climb(hierarchy, table), ways);
}

function* contract(
  network: Network,
  ways: Ways,
  stepsPerCell: number,
  onShare: (share: number) => void,
): Generator<number, Hierarchy | undefined> {
  yield* network.read();
  const { nodeCount } = network;
  const hubCount = Math.min(nodeCount, Math.ceil(HUBS_PER_SIDE * Math.sqrt(nodeCount)));
  const contraction = new Contraction(network, ways);
  let spent = 0;
  for (const steps of contraction.run(nodeCount - hubCount)) {
    // In a good hierarchy, each halving of the nodes takes about as long as the last, as those left have more arcs.
    const halvings = Math.log(nodeCount / (nodeCount - contraction.contracted));
    const share = halvings && halvings / Math.log(nodeCount / hubCount);
    spent += steps;
    if (spent > stepsPerCell * nodeCount * Math.max(share, 0.25)) return undefined;
    onShare(CONTRACTION_SHARE * share);
    yield steps;
  }
  return yield* pack(network, contraction.order, contraction.contracted);
}

function withoutLoops(trail: readonly number[]): number[] {
  const lastVisits = new Map(trail.map((cell, at) => [cell, at]));
  const direct: number[] = [];
  for (let at = 0; at < trail.length; at = lastVisits.get(trail[at]!)! + 1) direct.push(trail[at]!);
  return direct;
}
