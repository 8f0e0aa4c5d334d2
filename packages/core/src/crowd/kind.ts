import type { Cells } from '../grid/cells.ts';
import { WALL } from '../grid/cost.ts';
import { type Movement, type Pathfinder, StepList } from './from-path.ts';

const UNKNOWN = 0;
const WIDE = 1;
const NARROW = 2;

/** One finder, as the units that share it see the grid. */
export class Kind {
  readonly finder: Pathfinder;
  readonly movement: Movement;
  readonly cells: Cells;
  readonly size: number;
  /** How many of the crowd's units are of this kind. */
  unitCount = 0;
  /** The version of the cells when the crowd last took in their edits. */
  seenVersion: number;
  private readonly widths: Uint8Array;
  private readonly list = new StepList();

  constructor(finder: Pathfinder) {
    this.finder = finder;
    this.movement = finder.space.movement;
    this.cells = this.movement.cells;
    this.size = finder.size;
    this.seenVersion = this.cells.version;
    this.widths = new Uint8Array(this.cells.bytes.length);
  }

  /** Takes in the grid's edits. */
  catchUp(): this {
    void this.finder.space;
    return this;
  }

  isOpen(cell: number): boolean {
    return this.cells.bytes[cell] !== 0;
  }

  /** The list is good until the next call, unless the caller passes one of its own. */
  stepsFrom(cell: number, list: StepList = this.list): StepList {
    return this.movement.stepsAt(cell, this.cells.bytes, false, list);
  }

  stepsInto(cell: number): StepList {
    return this.movement.stepsAt(cell, this.cells.bytes, true, this.list);
  }

  stepCost(from: number, to: number): number {
    return this.movement.stepCost(from, to, this.cells.bytes);
  }

  allows(from: number, to: number): boolean {
    return this.stepCost(from, to) !== WALL;
  }

  /** Whether a unit that has taken this step could step straight back. */
  canUndo(from: number, to: number): boolean {
    return this.movement.isSymmetric ? this.isOpen(from) : this.allows(to, from);
  }

  canReach(from: number, to: number): boolean {
    return this.finder.canReach(this.cells.pointAt(from), this.cells.pointAt(to));
  }

  /** Whether this cell is part of a passage, where there is no room to step aside. */
  isNarrow(cell: number): boolean {
    if (this.widths[cell] === UNKNOWN) {
      this.widths[cell] = this.movement.stepsAt(cell, this.cells.bytes, false).count <= 2 ? NARROW : WIDE;
    }
    return this.widths[cell] === NARROW;
  }

  /** Forgets which cells are narrow round the edited ones, or everywhere. */
  forgetWidths(edited: readonly number[] | undefined): void {
    const forget = (cell: number): void => {
      this.widths[cell] = UNKNOWN;
    };
    if (!edited) this.widths.fill(UNKNOWN);
    for (const cell of edited ?? []) {
      forget(cell);
      this.cells.forEachTouching(cell, forget);
    }
  }

  /** The cells under a unit that stands at `cell`. */
  covered(cell: number): number[] {
    return this.size === 1 ? [cell] : this.movement.covered(cell);
  }
}
