/** One side of a search from both ends. */
export interface Side {
  expansions: number;
  /** How many cells it has queued. */
  readonly size: number;
}

/** The first turn is long enough for most short routes, which then need no second front. */
const SHORTEST_TURN = 32;
/** No side gets more than this many times the other's expansions, so that a walled-in end is soon found out. */
const MOST_LEAD = 4;

/** Shares a search between its two sides. The turns depend on counts alone, so slices never change the route. */
export class Turns<Front extends Side> {
  readonly forward: Front;
  readonly backward: Front;
  /** The side whose turn it is. */
  front: Front;
  other: Front;
  /** Expansions left in this turn. */
  left: number = SHORTEST_TURN;

  constructor(forward: Front, backward: Front) {
    this.front = this.forward = forward;
    this.other = this.backward = backward;
  }

  spend(expansions: number): void {
    const { front, other } = this;
    front.expansions += expansions;
    this.left -= expansions;
    if (this.left > 0) return;
    // The side with fewer cells waiting gains more ground for its work.
    const isNarrower = front.size - front.expansions < other.size - other.expansions;
    const goesOn = isNarrower
      ? front.expansions < MOST_LEAD * other.expansions
      : MOST_LEAD * front.expansions < other.expansions;
    if (!goesOn) [this.front, this.other] = [other, front];
    this.left = SHORTEST_TURN + ((front.expansions + other.expansions) >> 6);
  }
}
