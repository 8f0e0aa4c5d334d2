// Works out the cells on which a route may end, so that every kernel sees `within` and `closest` as plain ends.
// An end stays in the list even if it is known to be out of reach. Otherwise earlier queries would decide between equal routes.

import type { Meter, Slices } from '../jobs/meter.ts';
import { memberTest, unique } from '../member-test.ts';
import type { Movement } from '../movement/movement.ts';
import type { EndsQuestion } from '../question.ts';
import { Goals } from './goals.ts';

/** An ordinary step changes the distance to a goal by less than this, so a route comes into range on a rim this deep. */
const RIM_DEPTH = 1.5;
/** How many cells are looked at between reports to the meter. */
const BATCH = 256;
const WIDEST_RING = 64;

/** How thick a ring to look in next, after finding nothing this far out. A limit keeps the list of its cells short. */
export function ringWidth(distance: number): number {
  return Math.min(WIDEST_RING, 1 + Math.floor(distance / 2));
}

export class Ends {
  private readonly movement: Movement;
  private readonly question: EndsQuestion;
  private readonly meter: Meter;
  private readonly goalCells: readonly number[];
  private readonly isTaken: (cell: number) => boolean;
  private knownGoals: Goals | undefined = undefined;

  /** @param goalCells In place of the question's goals. */
  constructor(movement: Movement, question: EndsQuestion, meter: Meter, goalCells = question.goals) {
    const { blocked, noStop } = question;
    this.movement = movement;
    this.question = question;
    this.meter = meter;
    this.goalCells = goalCells;
    this.isTaken = memberTest(noStop.length > 0 ? noStop.concat(blocked) : blocked);
  }

  /** With `within`, a large unit's distance runs from its nearest cell. Without, its top left cell must be the goal. */
  get goals(): Goals {
    const { metric, within } = this.question;
    this.knownGoals ??= new Goals(
      this.movement.cells,
      unique(this.goalCells),
      metric,
      within > 0 ? this.movement.unit.size : 1,
    );
    return this.knownGoals;
  }

  mayEndOn(cell: number): boolean {
    return this.movement.isOpen(cell) && !this.isTaken(cell);
  }

  isInRange(cell: number): boolean {
    return this.goals.distanceFrom(cell, this.question.within) < Infinity;
  }

  /** The first of the goals that a route ends at or in range of. */
  goalNear(end: number): number {
    const { within } = this.question;
    return within === 0 ? end : unique(this.goalCells)[this.goals.firstWithin(end, within)]!;
  }

  /** The cells where a cheapest route from `starts` could first be within range of a goal. */
  *inRange(starts: readonly number[]): Slices<number[]> {
    const { within, noStop } = this.question;
    if (within === 0) return unique(this.goalCells).filter((goal) => this.mayEndOn(goal));
    const there = starts.find((start) => this.isInRange(start));
    if (there) return [there];
    const ends = new Set(yield* this.between(Math.max(0, within - RIM_DEPTH), within));
    // A route gets deeper than the rim only by a link, or on its way off a cell where it may not stop.
    const { cells } = this.movement;
    let looks = 0;
    const consider = (cell: number): void => {
      if (this.mayEndOn(cell) && this.isInRange(cell)) ends.add(cell);
      looks++;
    };
    for (const cell of noStop) cells.forEachAround(cell, consider);
    for (const exit of cells.steps?.linksIn.cells() ?? []) consider(exit);
    yield* this.meter.look(looks);
    return [...ends];
  }

  /** The cells on which a route may end, from `least` to `most` away from a goal. */
  between(least: number, most: number): Slices<number[]> {
    return this.goals.between(least, most, (cell) => this.mayEndOn(cell), this.meter);
  }

  /** The least distance to a goal from any of `cells` on which a route may end, or `Infinity`. */
  *leastDistance(cells: ArrayLike<number>): Slices<number> {
    let least = Infinity;
    for (let at = 0; at < cells.length; at++) {
      if (this.mayEndOn(cells[at]!)) least = Math.min(least, this.goals.distanceFrom(cells[at]!, least));
      if (at % BATCH === BATCH - 1) yield* this.meter.look(BATCH);
    }
    return least;
  }
}
