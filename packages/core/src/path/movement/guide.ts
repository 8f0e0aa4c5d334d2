/**
 * Lower bounds on the costs of one trip, which take the place of the estimate by distance. No step may change either
 * bound by more than the step costs.
 */
export interface Guide {
  toEnds(cell: number): number;
  fromStarts(cell: number): number;
  /** `toEnds` less `fromStarts`. A hot loop calls this for every cell that it queues. */
  differenceAt(cell: number): number;
}
