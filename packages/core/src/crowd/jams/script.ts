import type { Floor } from '../floor.ts';
import type { Unit } from '../unit.ts';

export interface Step {
  readonly unit: Unit;
  readonly from: number;
  readonly to: number;
}

/**
 * Walks out the answer to a jam. The answer moves one unit at a time, but only the order in which units use each cell
 * matters, so each steps as soon as that order lets it, at its own speed. Its cells are reserved until they are done with.
 */
export class Script {
  private readonly floor: Floor;
  private readonly stalled: Unit;
  private errand: number;
  private steps: Step[] = [];
  private units: readonly Unit[] = [];
  private cells: readonly number[] = [];

  /** Holds the units still and keeps the cells until `begin`. The stalled unit comes first. */
  constructor(floor: Floor, units: readonly Unit[], cells: readonly number[]) {
    this.floor = floor;
    this.stalled = units[0]!;
    this.errand = this.stalled.errand;
    this.hold(units, cells);
  }

  get isOver(): boolean {
    return this.steps.length === 0;
  }

  begin(steps: Step[]): void {
    this.steps = steps;
    this.holdForSteps();
  }

  /** Claims this tick's steps. It drops them all if the game has done anything that spoils one. */
  claimSteps(): void {
    const { floor } = this;
    const waitingUnits = new Set<Unit>();
    const waitingCells = new Set<number>();
    const left: Step[] = [];
    let isSpoiled = !this.isStillWanted();
    for (const step of this.steps) {
      const { unit, from, to } = step;
      isSpoiled ||= unit.id === 0 || unit.isHolding;
      if (isSpoiled) break;
      const entered = unit.kind.covered(to);
      const isDue =
        !waitingUnits.has(unit) && !entered.some((cell) => waitingCells.has(cell)) && unit.isReadyAt(floor.tick);
      waitingUnits.add(unit);
      if (isDue) isSpoiled = floor.othersAt(unit, to).some((other) => other.next === 0) || !unit.kind.allows(from, to);
      if (isDue && !isSpoiled && floor.isClear(unit, to)) {
        floor.claim(unit, to);
        unit.leader = unit;
      } else {
        left.push(step);
        for (const cell of [...unit.kind.covered(from), ...entered]) waitingCells.add(cell);
      }
    }
    this.steps = isSpoiled ? [] : left;
  }

  /** Lets go of the units and cells that it has done with, and returns those units. */
  holdForSteps(): Unit[] {
    const before = this.units;
    this.hold(
      [...new Set(this.steps.map((step) => step.unit))],
      this.steps.flatMap(({ unit, to }) => unit.kind.covered(to)),
    );
    return before.filter((unit) => !unit.isScripted);
  }

  /** A new order for the stalled unit makes it needless, unless the new route too passes where it would leave that unit. */
  private isStillWanted(): boolean {
    const { stalled } = this;
    if (stalled.errand === this.errand) return true;
    this.errand = stalled.errand;
    const last = this.steps.findLast(({ unit }) => unit === stalled);
    return last !== undefined && stalled.trail.list().includes(last.to, 1);
  }

  private hold(units: readonly Unit[], cells: readonly number[]): void {
    for (const unit of this.units) unit.isScripted = false;
    for (const cell of this.cells) this.floor.reserved.delete(cell);
    this.units = units;
    this.cells = cells;
    for (const unit of units) unit.isScripted = true;
    for (const cell of cells) this.floor.reserved.add(cell);
  }
}
