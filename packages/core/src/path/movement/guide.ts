/**
 * Bounds on the costs of one trip, from two tables of a prepared index. They take the place of the estimate by distance.
 *
 * Each table gives every cell a height in whole ticks, such that no step descends by more than it costs. So a route
 * costs at least the drop between its ends. A hot loop reads the fields, and works out the same as the two methods.
 */
export interface Guide {
  /** A cell's first height is its ticks here. */
  readonly first: Uint16Array;
  /** Its second is its ticks here times `secondSign`, less its own cost times `ownTicksPerCost`, rounded down. */
  readonly second: Uint16Array;
  readonly secondSign: number;
  readonly ownTicksPerCost: number;
  /** By each table, the height of the highest end and of the lowest start. */
  readonly ends: readonly [number, number];
  readonly starts: readonly [number, number];
  readonly costPerTick: number;
  toEnds(cell: number): number;
  fromStarts(cell: number): number;
}

/** From a cell's two heights: its bound to the ends less its bound from the starts, in ticks. It has no branch. */
export function estimateInTicks(
  first: number,
  second: number,
  firstEnd: number,
  secondEnd: number,
  firstStart: number,
  secondStart: number,
): number {
  const toEnds = greatest((first - firstEnd) | 0, (second - secondEnd) | 0);
  return (toEnds - greatest((firstStart - first) | 0, (secondStart - second) | 0)) | 0;
}

/** The greatest of 0 and two integers. */
function greatest(one: number, other: number): number {
  const gap = (one - other) | 0;
  const greater = (one - (gap & (gap >> 31))) | 0;
  return greater & ~(greater >> 31);
}
