// Chooses an index for a grid, by counting work and never by the clock, so that a grid always gets the same one.
import { GridquestError } from '../base/error.ts';
import type { RouteIndex } from '../path/kernels/kernel.ts';
import type { Movement } from '../path/movement/movement.ts';
import type { Workspace } from '../path/workspace.ts';
import { arcsPerExpansion } from './effort.ts';
import { buildHierarchyIndex } from './hierarchy/build.ts';
import type { IsEnough } from './hierarchy/contraction.ts';
import type { Landmarks } from './landmarks/landmarks.ts';
import { LiveIndex } from './landmarks/live-index.ts';
import { placeLandmarks } from './landmarks/placing.ts';
import { CHUNK } from './numbers.ts';
import { isReversible } from './reversible.ts';
import { type Sample, samplePlainSearch, sampleSearch } from './sample.ts';

/** The most open cells. Building a hierarchy of either size borrows about a gigabyte. */
const MOST_OPEN = { usual: 2048 * 2048, manyArcs: 1024 * 1024 };
/** The most steps of contraction for each open cell. Worlds with more arcs need more, and gain more. */
const PATIENCE = { usual: 300, diagonals: 1000, manyArcs: 1600 };
/**
 * With diagonals, the nodes that are left gain arcs so quickly that it is better to search them than to go on. Contraction
 * stops once at most this share is left, and a typical one has this many arcs.
 */
const ENOUGH = { shareLeft: 1 / 8, arcs: 22 };
/**
 * With diagonals over varied costs, a plain search that covers less than this share of the map shows open ground. A hierarchy
 * of that takes long to build, and is no quicker than landmarks.
 */
const OPEN_GROUND = 0.02;
/** If a plain search expands at most this many cells for each cell of its route, an index has nothing to save. */
const DIRECT_ENOUGH = 2;
/** How many landmark tables an index has, at two bytes a cell each. A large grid gets fewer, to fit the bytes. */
const TABLES = { many: 80, few: 32 };
const MOST_TABLE_BYTES = 2 ** 28;
/** It is not known whether another stage will follow, so each takes this share of what is left of the progress bar. */
const STAGE_SHARE = 0.98;

/** Marks a finder as prepared, where nothing would beat its plain search. */
export const NO_INDEX: RouteIndex = {};

/** The making of one index. Unless it is live, the grid must hold still meanwhile. */
export class Preparation {
  /** Rises from 0, and stays below 1. */
  progress = 0;
  private readonly space: Workspace;
  private readonly isLive: boolean;

  /** Throws if the grid is too large. */
  constructor(space: Workspace, isLive: boolean) {
    this.space = space;
    this.isLive = isLive;
    const { cells, directionCount } = space.movement;
    const isUsual = isLive || (directionCount === 4 && !cells.hasSteps);
    if (cells.openCount <= (isUsual ? MOST_OPEN.usual : MOST_OPEN.manyArcs)) return;
    const smaller = isLive ? '' : `, or ${MOST_OPEN.manyArcs} with diagonals, hexes or steps`;
    throw new GridquestError(
      'too-large',
      `A grid with ${cells.openCount} open cells is too large to prepare: the limit is ${MOST_OPEN.usual}${smaller}. Call find without preparing.`,
    );
  }

  /** Yields the steps done since it last yielded. */
  *run(): Generator<number, RouteIndex> {
    const { space } = this;
    const { movement } = space;
    const { version } = space.pool.grid;
    if (this.isLive) return new LiveIndex(space, yield* this.liveLandmarks(), space.pool.grid.version !== version);
    const plain = yield* samplePlainSearch(movement);
    const mayGain = plain.effort > DIRECT_ENOUGH * plain.length;
    const index = mayGain ? ((yield* this.tryHierarchy(plain)) ?? (yield* this.tryLandmarks(plain))) : undefined;
    return index ?? NO_INDEX;
  }

  private *liveLandmarks(): Generator<number, Landmarks> {
    const { movement } = this.space;
    const landmarks = yield* placeLandmarks(movement, tableCount(movement, TABLES.many), this.nextStage());
    // Takes in the edits made meanwhile. They may go on, so no table gets more steps than it took to fill.
    for (const table of landmarks.tables) {
      for (let left = movement.cells.openCount; left > 0 && !table.isSound(); left -= CHUNK) yield table.mend(CHUNK);
    }
    return landmarks;
  }

  private *tryHierarchy({ pairs, effort }: Sample): Generator<number, RouteIndex | undefined> {
    const { movement } = this.space;
    const { cells, hasDiagonals } = movement;
    if (hasDiagonals && !cells.isUniform() && effort / pairs.length < OPEN_GROUND * cells.openCount) return undefined;
    const hasManyArcs = cells.hex !== undefined || !isReversible(movement);
    const patience = PATIENCE[hasDiagonals ? 'diagonals' : hasManyArcs ? 'manyArcs' : 'usual'];
    const isEnough: IsEnough = (shareLeft, arcs) =>
      hasDiagonals && shareLeft <= ENOUGH.shareLeft && arcs >= ENOUGH.arcs;
    const index = yield* buildHierarchyIndex(movement, patience, this.nextStage(), isEnough);
    if (!index) return undefined;
    const { climb } = index;
    for (const { start, goal } of pairs) {
      const before = climb.arcsSeen;
      climb.legsBetween(start, goal);
      yield climb.arcsSeen - before;
    }
    const inExpansions = climb.arcsSeen / arcsPerExpansion(movement);
    // A near goal gets a plain search first, for half the time of a look-up. That is little to lose if it fails to arrive.
    index.nearExpansions = Math.floor(inExpansions / pairs.length / 2);
    return inExpansions < effort ? index : undefined;
  }

  private *tryLandmarks({ pairs, effort }: Sample): Generator<number, RouteIndex | undefined> {
    const { movement } = this.space;
    // Where routes cannot be reversed, each landmark takes two tables.
    const count = tableCount(movement, isReversible(movement) ? TABLES.few : TABLES.many);
    const landmarks = yield* placeLandmarks(movement, count, this.nextStage());
    const guided = yield* sampleSearch(movement, pairs, landmarks);
    return guided.effort < effort ? landmarks : undefined;
  }

  /** Gives a function that a new stage calls with the share of its own work that is done. */
  private nextStage(): (share: number) => void {
    const before = this.progress;
    return (share) => {
      this.progress = before + (1 - before) * STAGE_SHARE * share;
    };
  }
}

function tableCount({ cells }: Movement, most: number): number {
  return Math.min(most, Math.floor(MOST_TABLE_BYTES / (Uint16Array.BYTES_PER_ELEMENT * cells.bytes.length)));
}
