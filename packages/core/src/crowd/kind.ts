import type { Cells } from '../grid/cells.ts';
import { WALL } from '../grid/cost.ts';
import { type Movement, type Pathfinder, StepList } from './from-path.ts';

// The bits of what is known about a cell.
const MEASURED = 1;
const NARROW = 2;
const NEAR_EDIT = 4;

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
  private readonly notes: Uint8Array;
  private readonly list = new StepList();

  constructor(finder: Pathfinder) {
    this.finder = finder;
    this.movement = finder.space.movement;
    this.cells = this.movement.cells;
    this.size = finder.size;
    this.seenVersion = this.cells.version;
    this.notes = new Uint8Array(this.cells.bytes.length);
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

  /** The cells to which a unit could step, and step straight back. */
  twoWaySteps(cell: number): number[] {
    const { cells, count } = this.stepsFrom(cell);
    return [...cells.subarray(0, count)].filter((to) => this.canUndo(cell, to));
  }

  canReach(from: number, to: number): boolean {
    return this.finder.canReach(this.cells.pointAt(from), this.cells.pointAt(to));
  }

  /** Whether this cell is part of a passage, where there is no room to step aside. */
  isNarrow(cell: number): boolean {
    if ((this.notes[cell]! & MEASURED) === 0) {
      this.notes[cell]! |=
        this.movement.stepsAt(cell, this.cells.bytes, false).count <= 2 ? MEASURED | NARROW : MEASURED;
    }
    return (this.notes[cell]! & NARROW) !== 0;
  }

  /** As `allows`, for a step that was allowed once, or is the reverse of one. It is quick where that settles it. */
  stillAllows(from: number, to: number): boolean {
    return (this.movement.isSymmetric && (this.notes[from]! & NEAR_EDIT) === 0) || this.allows(from, to);
  }

  /** Takes note of edits to these cells, or with none given, to any. */
  noteEdits(edited: readonly number[] | undefined): void {
    const note = (cell: number): void => {
      this.notes[cell] = NEAR_EDIT;
    };
    if (!edited) this.notes.fill(NEAR_EDIT);
    for (const cell of edited ?? []) {
      note(cell);
      this.cells.forEachTouching(cell, note);
    }
  }

  /** The cells under a unit that stands at `cell`. */
  covered(cell: number): number[] {
    return this.size === 1 ? [cell] : this.movement.covered(cell);
  }
}
