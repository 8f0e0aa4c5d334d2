export const DIAGONALS = ['never', 'no-walls', 'one-wall', 'always'] as const;

/** How many of the two cells that a diagonal step passes between may be walls; `'never'` moves four ways. */
export type Diagonals = (typeof DIAGONALS)[number];

/** How many walls a diagonal step may pass between, or -1 where there are no diagonal steps. */
export function wallsAllowed(diagonals: Diagonals): number {
  return DIAGONALS.indexOf(diagonals) - 1;
}

/**
 * The directions that the rule lets a step take from a cell, one bit each, whatever stands at the step's end.
 * The rule is symmetric, so these are also the directions from which the cell can be entered.
 * @param open Holds 0 for a wall.
 * @param allowed From {@link wallsAllowed}.
 */
export function directionsFrom(open: ArrayLike<number>, cell: number, stride: number, allowed: number): number {
  if (allowed < 0) return 0b1111;
  const east = +(open[cell + 1] === 0);
  const west = +(open[cell - 1] === 0);
  const south = +(open[cell + stride] === 0);
  const north = +(open[cell - stride] === 0);
  // By sign bits, since walls are hard to predict.
  return (
    0b1111 |
    ((~(allowed - east - south) >>> 31) << 4) |
    ((~(allowed - west - north) >>> 31) << 5) |
    ((~(allowed - east - north) >>> 31) << 6) |
    ((~(allowed - west - south) >>> 31) << 7)
  );
}
