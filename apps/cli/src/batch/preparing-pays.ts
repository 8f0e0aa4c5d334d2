import type { FindOptions } from '@gridquest/core';
import type { MapSolver, Query } from '@gridquest/formats';

/** Preparing takes about as long as expanding every cell this many times. */
const EXPANSIONS_A_CELL = 100;
const SAMPLES = 16;

/**
 * Whether the queries would take longer than preparing, judged by a few spread through the file, since scenarios put
 * the short ones first. It counts expansions and not time, so the same files always get the same routes.
 */
export function preparingPays({ finder, solve }: MapSolver, queries: readonly Query[], options: FindOptions): boolean {
  // The index serves only plain searches, and one search expands each cell once at most.
  if (Object.keys(options).length > 0 || queries.length <= EXPANSIONS_A_CELL) return false;
  const before = finder.expansions;
  for (let sample = 0; sample < SAMPLES; sample++)
    solve(queries[Math.floor(((sample + 0.5) * queries.length) / SAMPLES)]!);
  const expected = ((finder.expansions - before) / SAMPLES) * queries.length;
  return expected > EXPANSIONS_A_CELL * finder.grid.width * finder.grid.height;
}
