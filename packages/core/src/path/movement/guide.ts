/** Lower bounds on the costs of one trip, which take the place of the estimate by distance. */
export interface Guide {
  /**
   * Set if it has only the bound to the ends, so that a search must run from the start alone. Otherwise no step may change
   * either bound by more than the step costs.
   */
  readonly isOneWay?: boolean;
  /** The bound to the ends less the bound from the starts. A hot loop calls this for every cell that it queues. */
  differenceAt(cell: number): number;
}

export interface TwoWayGuide extends Guide {
  toEnds(cell: number): number;
}
