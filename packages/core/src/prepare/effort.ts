// About how long each kind of work takes. Choices are made from these counts and never from the clock, so that the same
// calls always give the same routes.
import type { Movement } from '../path/movement/movement.ts';

/** One expansion of a guided search, and one step of filling a landmark's table, in expansions of the plain search. */
export function landmarkEffort(movement: Movement): { guidedExpansion: number; tableStep: number } {
  if (!movement.isFourWayInBytes) return { guidedExpansion: 1.8, tableStep: 2 };
  return { guidedExpansion: movement.isPlainSquare ? 3 : 4, tableStep: 4 };
}

/** One expansion of a jump point search, where the plain search would otherwise be by buckets. */
export const FOUR_WAY_JUMP = 4;

/** One expansion of the plain search, in arcs looked at by a query of the hierarchy. */
export function arcsPerExpansion(movement: Movement): number {
  return movement.fitsBuckets ? 1.5 : 3.5;
}
