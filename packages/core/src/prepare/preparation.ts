import { GridquestError } from '../base/error.ts';
import type { Cells } from '../grid/cells.ts';
import type { Route } from '../path/query.ts';
import { routeAlong } from '../path/route.ts';
import type { RouteIndex, Workspace } from '../path/workspace.ts';
import { beeline } from './beeline.ts';
import { Climb } from './climb.ts';
import { Contraction } from './contraction.ts';
import { type Hierarchy, pack } from './hierarchy.ts';
import { tabulate } from './hub-table.ts';
import { Network } from './network.ts';
import { Ways } from './ways.ts';

/** The most open cells with four-way moves and with diagonals. Preparing either borrows over a gigabyte. */
const MOST_OPEN_FOUR_WAY = 2048 * 2048;
const MOST_OPEN_EIGHT_WAY = 1024 * 1024;

/** The share of the time that contraction typically takes. */
const CONTRACTION_SHARE = 0.85;

/** Builds the index of a grid that holds still meanwhile. */
export class Preparation {
  /** From 0 to 1. */
  progress = 0;
  private readonly space: Workspace;

  /** Throws if the grid is too large. */
  constructor(space: Workspace) {
    this.space = space;
    const { openCount } = space.cells;
    if (openCount > (space.wallsAllowed < 0 ? MOST_OPEN_FOUR_WAY : MOST_OPEN_EIGHT_WAY)) {
      throw new GridquestError(
        'too-large',
        `A grid with ${openCount} open cells is too large to prepare: the limit is ${MOST_OPEN_FOUR_WAY}, or ${MOST_OPEN_EIGHT_WAY} with diagonals. Call find without preparing.`,
      );
    }
  }

  /** Yields the steps done since it last yielded. */
  *run(): Generator<number, RouteIndex> {
    const { cells, wallsAllowed } = this.space;
    const ways = new Ways();
    const hierarchy = yield* this.contract(ways);
    const table = yield* tabulate(hierarchy, (share) => {
      this.progress = CONTRACTION_SHARE + (0.99 - CONTRACTION_SHARE) * share;
    });
    ways.trim();
    return new PreparedIndex(cells, wallsAllowed, new Climb(hierarchy, table), ways);
  }

  private *contract(ways: Ways): Generator<number, Hierarchy> {
    const network = new Network(this.space.cells, this.space.wallsAllowed);
    yield* network.read();
    const { nodeCount } = network;
    // The table has the square of this many entries, and so stays in proportion to the grid.
    const hubCount = Math.min(nodeCount, Math.ceil(2 * Math.sqrt(nodeCount)));
    const contraction = new Contraction(network, ways);
    for (const steps of contraction.run(nodeCount - hubCount)) {
      // Each halving of the nodes takes about as long as the last, as those left have more arcs.
      const halvings = Math.log2(nodeCount / (nodeCount - contraction.contracted));
      if (halvings > 0) this.progress = (CONTRACTION_SHARE * halvings) / Math.log2(nodeCount / hubCount);
      yield steps;
    }
    return yield* pack(network, contraction.order, contraction.contracted);
  }
}

class PreparedIndex implements RouteIndex {
  readonly version: number;
  private readonly cells: Cells;
  private readonly wallsAllowed: number;
  private readonly leastCost: number;
  private readonly climb: Climb;
  private readonly ways: Ways;

  constructor(cells: Cells, wallsAllowed: number, climb: Climb, ways: Ways) {
    this.version = cells.version;
    this.cells = cells;
    this.wallsAllowed = wallsAllowed;
    this.leastCost = cells.leastCost();
    this.climb = climb;
    this.ways = ways;
  }

  route(start: number, goal: number): Route | undefined {
    const { cells, leastCost } = this;
    const direct = beeline(cells, this.wallsAllowed, leastCost, start, goal);
    if (direct) return routeAlong(cells, direct);
    const ways = this.climb.waysBetween(start, goal);
    if (!ways) return undefined;
    const trail = this.ways.walk(start, ways, cells.offsets);
    const route = routeAlong(cells, trail);
    // Beside a vast total, rounding can hide the cost of going round in a circle.
    return route.cost < leastCost * 2 ** 36 ? route : routeAlong(cells, withoutLoops(trail));
  }
}

function withoutLoops(trail: readonly number[]): number[] {
  const lastVisits = new Map(trail.map((cell, at) => [cell, at]));
  const direct: number[] = [];
  for (let at = 0; at < trail.length; at = lastVisits.get(trail[at]!)! + 1) direct.push(trail[at]!);
  return direct;
}
