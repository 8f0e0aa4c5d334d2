import { memberTest } from '../member-test.ts';
import type { Movement } from '../movement/movement.ts';
import type { Flood } from './flood.ts';

/** The pockets behind open doors may hold this many cells, and a few more for each door. More is taken for a way out. */
const MOST_IN_POCKETS = { cells: 256, perDoor: 4 };

/**
 * A region that blocked cells helped to seal, such as one side of a pass with a unit standing in it.
 *
 * Every step out of the region leads to one of its doors, so it is sealed whenever all of its doors are blocked. Most
 * doors are only units standing about inside it. When one of those moves, the pocket behind it joins the region.
 */
export class Enclosure {
  /** Whether it is the steps into the region that are known, rather than those out of it. */
  readonly isBackward: boolean;
  /** How many times in a row it has been found open. */
  misses = 0;
  private readonly movement: Movement;
  /** A bit for each cell. */
  private readonly inside: Int32Array;
  private doors: Set<number>;

  constructor(movement: Movement, flood: Flood, doors: readonly number[]) {
    this.isBackward = flood.isBackward;
    this.movement = movement;
    this.inside = new Int32Array((movement.cells.bytes.length + 31) >> 5);
    this.doors = new Set(doors);
    for (const cell of flood.cells) this.add(cell);
  }

  has(cell: number): boolean {
    return (this.inside[cell >> 5]! & (1 << cell)) !== 0;
  }

  /** Takes in an edit that opened a cell or one of its steps. */
  open(cell: number): void {
    const consider = (other: number): void => {
      if (isDoor(this.movement, this, other)) this.doors.add(other);
    };
    consider(cell);
    this.movement.cells.forEachTouching(cell, consider);
  }

  /** Whether these blocked cells seal it. If they do, it grows to take in the pockets behind its other doors. */
  isSealedBy(blocked: readonly number[]): boolean {
    const { cells, simplest } = this.movement;
    const isBlocked = memberTest(blocked);
    const most = MOST_IN_POCKETS.cells + MOST_IN_POCKETS.perDoor * this.doors.size;
    const doors = new Set<number>();
    const pockets = new Set<number>();
    const meet = (cell: number): void => {
      if (cells.bytes[cell] !== 0 && !this.has(cell)) (isBlocked(cell) ? doors : pockets).add(cell);
    };
    this.doors.forEach(meet);
    this.misses++;
    for (const cell of pockets) {
      if (pockets.size > most) return false;
      const steps = simplest.stepsAt(cell, cells.bytes, this.isBackward);
      for (let step = 0; step < steps.count; step++) meet(steps.cells[step]!);
    }
    for (const cell of pockets) this.add(cell);
    this.doors = doors;
    this.misses = 0;
    return true;
  }

  private add(cell: number): void {
    this.inside[cell >> 5]! |= 1 << cell;
  }
}

/** Whether a cell lies one step outside a region, with nothing blocked. */
export function isDoor({ cells, simplest }: Movement, region: Flood | Enclosure, cell: number): boolean {
  if (cells.bytes[cell] === 0 || region.has(cell)) return false;
  const steps = simplest.stepsAt(cell, cells.bytes, !region.isBackward);
  for (let step = 0; step < steps.count; step++) if (region.has(steps.cells[step]!)) return true;
  return false;
}
