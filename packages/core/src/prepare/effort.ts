// About how long each kind of work takes. Choices are made from these counts and never from the clock, so that the same
// calls always give the same routes.
import type { Movement } from '../path/movement/movement.ts';

/** One step of filling a landmark's table, in expansions of the plain search. */
export function tableStepPrice(movement: Movement): number {
  return movement.isFourWayInBytes ? 5 : 2;
}

/** One expansion of the plain search, in arcs looked at by a query of the hierarchy. */
export function arcsPerExpansion(movement: Movement): number {
  return movement.fitsBuckets ? 1.5 : 3.5;
}
