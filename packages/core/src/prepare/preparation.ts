// Chooses an index for a grid, by counting work and never by the clock, so that a grid always gets the same one.
import { GridquestError } from '../base/error.ts';
import { EXHAUSTED, isOnePair, SEARCHING } from '../path/kernels/kernel.ts';
import type { Movement } from '../path/movement/movement.ts';
import { Pathfinder } from '../path/pathfinder.ts';
import { plan } from '../path/planner.ts';
import type { RouteIndex } from '../path/workspace.ts';
import { buildHierarchyIndex, type HierarchyIndex } from './hierarchy-index.ts';
import { Landmarks } from './landmarks.ts';
import { survey, surveyGrid } from './survey.ts';

/** The most open cells, four-way and with diagonals. Preparing either borrows about a gigabyte. */
const MOST_OPEN = { fourWay: 2048 * 2048, eightWay: 1024 * 1024 };
/** The most steps of contraction for each open cell. Diagonals over varied costs need the most, and gain most. */
const PATIENCE = { usual: 300, variedEightWay: 1600 };
/** About how long one unit of each kind of work takes, beside an expansion by the bucket kernel. */
const EFFORT = { bucket: 1, heap: 5, landmark: 9, climb: 0.7 };
/** A plain search that expands no more cells than this for each on its route leaves an index nothing to save. */
const DIRECT_ENOUGH = 2;

/** The making of one index. The grid must hold still meanwhile. */
export class Preparation {
  /** Rises from 0, and stays below 1. */
  progress = 0;
  private readonly movement: Movement;
  /** A finder of its own, so that the caller's keeps no memory or counts from the survey. */
  private readonly scout: Pathfinder;

  /** Throws if the grid is too large. */
  constructor(finder: Pathfinder) {
    const { grid, diagonals } = finder;
    this.movement = finder.space.movement;
    this.scout = new Pathfinder(grid, { diagonals });
    const { openCount } = grid.cells;
    if (openCount <= (diagonals === 'never' ? MOST_OPEN.fourWay : MOST_OPEN.eightWay)) return;
    throw new GridquestError(
      'too-large',
      `A grid with ${openCount} open cells is too large to prepare: the limit is ${MOST_OPEN.fourWay}, or ${MOST_OPEN.eightWay} with diagonals. Call find without preparing.`,
    );
  }

  /** Yields the steps done since it last yielded. */
  *run(): Generator<number, RouteIndex> {
    const { scout } = this;
    const { cells, wallsAllowed, fitsBuckets } = this.movement;
    const none: RouteIndex = { version: cells.version };
    if (cells !== scout.grid.cells || !this.movement.isPlainSquare || this.movement.unit.diagonalCost !== Math.SQRT2)
      return none;
    const { trips, expansions, length } = yield* surveyGrid(scout);
    if (expansions <= DIRECT_ENOUGH * length) return none;
    const perExpansion = fitsBuckets ? EFFORT.bucket : EFFORT.heap;
    const plainEffort = expansions * perExpansion;

    const patience = wallsAllowed < 0 || cells.isUniform() ? PATIENCE.usual : PATIENCE.variedEightWay;
    const hierarchy = yield* buildHierarchyIndex(cells, wallsAllowed, patience, this.nextStage());
    if (hierarchy) {
      for (const { start, goal } of trips) {
        const before = hierarchy.climb.work;
        hierarchy.route(start, goal);
        yield Math.ceil((hierarchy.climb.work - before) * EFFORT.climb);
      }
      const effort = hierarchy.climb.work * EFFORT.climb;
      const halfAClimb = Math.floor(effort / trips.length / perExpansion / 2);
      if (effort < plainEffort) return searchingNearby(hierarchy, halfAClimb);
    }

    // Landmarks take memory for walls too.
    if (cells.width * cells.height > MOST_OPEN.fourWay) return none;
    const landmarks = new Landmarks(this.movement);
    yield* landmarks.measure(trips[0]!.start, this.nextStage());
    scout.space.index = landmarks;
    const guided = yield* survey(scout, trips);
    return guided.expansions * EFFORT.landmark < plainEffort ? landmarks : none;
  }

  /** Turns a stage's share into progress. Any stage may be the last, so each spans nearly all that is left. */
  private nextStage(): (share: number) => void {
    const before = this.progress;
    return (share) => {
      this.progress = before + (1 - before) * 0.98 * share;
    };
  }
}

/** A plain search is the quicker over a short way, so it gets a few expansions first where the goal is near. */
function searchingNearby(hierarchy: HierarchyIndex, maxExpansions: number): RouteIndex {
  return {
    version: hierarchy.version,
    kernelFor(trip) {
      const { movement, blocked, fewestTurns, isLimited, freeGoal } = trip;
      if (!isOnePair(trip) || blocked.length > 0 || fewestTurns || isLimited) return undefined;
      if (freeGoal && movement.wallsAllowed >= 0) return undefined;
      const from = movement.cells.pointAt(trip.starts[0]!);
      const to = movement.cells.pointAt(trip.ends[0]!);
      if ((from.x - to.x) ** 2 + (from.y - to.y) ** 2 < maxExpansions) {
        const plain = plan(trip);
        plain.run(maxExpansions);
        if (plain.end !== SEARCHING) return plain;
      }
      const trail = hierarchy.route(trip.starts[0]!, trip.ends[0]!);
      const end = trail ? trip.ends[0]! : EXHAUSTED;
      return { end, noticesSealedEnds: true, marksAllItReads: false, run: () => 0, trail: () => trail! };
    },
  };
}
