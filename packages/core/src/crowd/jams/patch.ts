import type { Floor } from '../floor.ts';
import type { Kind } from '../kind.ts';
import type { Unit } from '../unit.ts';

const MOST_SPOTS = 2048;
const MOST_UNITS = 64;
/** Beyond a place to pass, a patch has room for all of its units and this many more, times its scale. */
const SPARE_ROOM = 8;

/** For each spot of a patch, the spots that a step leads to. */
export type Steps = readonly (readonly number[])[];

/**
 * The ground round a stalled unit, out to a place where units can pass each other and some room beyond. Its cells are
 * numbered from 0 as "spots". It has only steps that can be undone, and units that it cannot move are walls.
 */
export class Patch {
  /** The cell at each spot. The stalled unit's is first. */
  readonly cells: number[] = [];
  /** The stalled unit first. */
  readonly units: Unit[] = [];
  /** The nearest spot where three ways meet, or -1. */
  hub = -1;
  /** Whether a greater scale would make it larger. */
  canGrow = false;
  /** The steps of all its kinds of unit together. */
  readonly anySteps: Steps;
  private readonly spots = new Map<number, number>();
  private readonly stepsByKind = new Map<Kind, Steps>();

  constructor(floor: Floor, stalled: Unit, scale: number) {
    const { cells, units } = this;
    const kinds = new Set<Kind>();
    let room = 0;
    const take = (cell: number): void => {
      const unit = floor.at(cell);
      if (this.spots.has(cell) || floor.reserved.has(cell)) return;
      if (unit && (unit.isHolding || unit.isScripted || unit.kind.size > 1)) return;
      this.spots.set(cell, cells.push(cell) - 1);
      if (unit) {
        units.push(unit);
        kinds.add(unit.kind);
      } else if (this.hub >= 0) room++;
    };
    take(stalled.cell);
    for (let spot = 0; spot < cells.length && cells.length < MOST_SPOTS && units.length < MOST_UNITS; spot++) {
      this.canGrow = room >= scale * (units.length + SPARE_ROOM);
      if (this.canGrow) break;
      const around = new Set([...kinds].flatMap((kind) => kind.twoWaySteps(cells[spot]!)));
      around.forEach(take);
      if (this.hub < 0 && [...around].filter((cell) => this.spots.has(cell)).length > 2) this.hub = spot;
    }
    for (const kind of kinds) {
      const steps = cells.map((cell) => kind.twoWaySteps(cell).flatMap((to) => this.spots.get(to) ?? []));
      this.stepsByKind.set(kind, steps);
    }
    this.anySteps = cells.map((_, spot) => [...new Set([...this.stepsByKind.values()].flatMap((all) => all[spot]!))]);
  }

  spotAt(cell: number): number | undefined {
    return this.spots.get(cell);
  }

  stepsOf(unit: Unit): Steps {
    return this.stepsByKind.get(unit.kind)!;
  }
}
