/** One half of a search from both ends. */
export interface Front {
  expansions: number;
  /** How many cells it has queued. */
  readonly size: number;
}

/** The first turn is long enough for most short routes, which then need no second front. */
const SHORTEST_TURN = 32;
/** Later turns are longer by this share of the work so far. */
const TURN_SHARE = 1 / 64;
/** No front gets more than this many times the other's expansions, so that a walled-in end is soon found out. */
const MOST_IMBALANCE = 4;

/** Shares a search between its two fronts. The turns depend on counts alone, so slices never change the route. */
export class FrontPair<Kind extends Front> {
  readonly forward: Kind;
  readonly backward: Kind;
  /** The front at work, and the one that waits. */
  front: Kind;
  other: Kind;
  /** Expansions left in this turn. */
  left: number = SHORTEST_TURN;
  private readonly isOneWay: boolean;

  /** @param isOneWay Gives every turn to the forward front. */
  constructor(forward: Kind, backward: Kind, isOneWay = false) {
    this.isOneWay = isOneWay;
    this.front = this.forward = forward;
    this.other = this.backward = backward;
  }

  /** Counts the expansions of the front at work, and returns whether they ended its turn. */
  spend(expansions: number): boolean {
    const { front, other } = this;
    front.expansions += expansions;
    this.left -= expansions;
    if (this.left > 0) return false;
    // The front with fewer cells waiting gains more ground for its work.
    const isNarrower = front.size - front.expansions < other.size - other.expansions;
    const goesOn = isNarrower
      ? front.expansions < MOST_IMBALANCE * other.expansions
      : MOST_IMBALANCE * front.expansions < other.expansions;
    if (!goesOn && !this.isOneWay) {
      this.front = other;
      this.other = front;
    }
    this.left = SHORTEST_TURN + (((front.expansions + other.expansions) * TURN_SHARE) | 0);
    return true;
  }
}
