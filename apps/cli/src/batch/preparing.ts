import { type FindOptions, type Grid, GridquestError, WALL } from '@gridquest/core';
import { prepareAsync } from '@gridquest/core/prepare';
import type { FileQuery, GridMap, MapSolver } from '@gridquest/formats';
import { note } from '../io/output.ts';
import type { ProgressBar } from '../io/progress.ts';

export interface Workload {
  readonly map: GridMap;
  readonly solver: MapSolver;
  readonly queries: readonly FileQuery[];
  readonly options: FindOptions;
}

/** Preparing takes about as long as expanding every open cell this many times. */
const EXPANSIONS_AN_OPEN_CELL = { fourWay: 400, diagonal: 200 };
const SAMPLES = 16;

function openCells(grid: Grid): number {
  let count = 0;
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) if (grid.getCost({ x, y }) !== WALL) count++;
  }
  return count;
}

/** What would make a prepared finder fall back to the plain search, if anything would. */
function obstacle({ map, solver, options }: Workload): string | undefined {
  if (options.blocked) return '--blocked';
  if (options.within) return '--within';
  if (options.fewestTurns) return '--fewest-turns';
  if (options.straight) return '--straight';
  if (options.budget !== undefined) return '--budget';
  if (options.maxExpansions) return '--max-expansions';
  return map.freeGoal && solver.finder.diagonals !== 'never' ? '--diagonals on a map whose end is free' : undefined;
}

/**
 * Judges by a few queries spread through the file, since scenarios put the short ones first. It counts expansions and
 * not time, so the same files always get the same routes.
 */
function pays({ map, solver: { finder, solve }, queries, options }: Workload): boolean {
  const price = EXPANSIONS_AN_OPEN_CELL[finder.diagonals === 'never' ? 'fourWay' : 'diagonal'];
  // One search expands each cell once at most.
  if (queries.length <= price) return false;
  const before = finder.expansions;
  for (let sample = 0; sample < SAMPLES; sample++) {
    solve(queries[Math.floor(((sample + 0.5) * queries.length) / SAMPLES)]!, options);
  }
  const expected = ((finder.expansions - before) / SAMPLES) * queries.length;
  return expected > price * openCells(map.grid);
}

/** Prepares the finder if told to, or if that will take less time than it saves. */
export async function prepareFor(work: Workload, when: 'auto' | 'always' | 'never', bar: ProgressBar): Promise<void> {
  const inTheWay = obstacle(work);
  if (when === 'always' && inTheWay) {
    throw new GridquestError('conflicting-options', `A prepared map is no help with ${inTheWay}. Leave --prepare out.`);
  }
  if (when === 'never' || inTheWay || (when === 'auto' && !pays(work))) return;
  try {
    await prepareAsync(work.solver.finder, { onProgress: (share) => bar.show('preparing the map', share) });
  } catch (error) {
    if (!(error instanceof GridquestError && error.code === 'too-large')) throw error;
    note('note: The map is too large to prepare, so each query is a plain search.');
  }
}
