// One step is not always enough to get out of the way of a large unit, or for a large one to get out of the way. Pushed
// a step at a time, it would be shoved along in front. So the lane ahead of such a unit is cleared some steps early.
import type { Floor } from '../floor.ts';
import { Heap } from '../from-path.ts';
import type { Unit } from '../unit.ts';

/** The search for a way off a lane looks at this many places. */
const MOST_PLACES = 100;

/** The cells that a unit is about to cover, and after how many steps it first does. */
type Lane = Map<number, number>;

export class Lanes {
  private readonly floor: Floor;
  /** Whose lane each cell is in, in this tick. */
  private readonly owners = new Map<number, Unit>();

  constructor(floor: Floor) {
    this.floor = floor;
  }

  clear(): void {
    if (this.owners.size > 0) this.owners.clear();
  }

  /** Keeps a unit's lane for it in this tick, and lists the steps by which the units in it should leave, nearest first. */
  keepFor(unit: Unit): [Unit, number][] {
    const { floor } = this;
    const { trail, kind } = unit;
    if (kind.size === 1 && !this.hasLargeAhead(unit)) return [];
    const lane: Lane = new Map();
    const kept = floor.largest;
    // It is drawn further than it is kept, so that its far end does not look like a way off.
    for (let steps = 0; steps <= Math.min(trail.remaining, 3 * kept); steps++) {
      for (const cell of kind.covered(trail.ahead(steps))) if (!lane.has(cell)) lane.set(cell, steps);
    }
    const others = new Set<Unit>();
    for (const [cell, steps] of lane) {
      if (steps > kept) break;
      if (!this.owners.has(cell)) this.owners.set(cell, unit);
      const other = floor.at(cell);
      if (other && other !== unit && needsLane(unit, other) && !isMovingOn(other, lane)) others.add(other);
    }
    return [...others].filter((other) => !other.isHolding).map((other) => [other, this.firstStepOff(other, lane)]);
  }

  /** Whether a step would take a unit into a lane that is kept for another. */
  isEntered(unit: Unit, to: number): boolean {
    if (this.owners.size === 0) return false;
    const ownersAt = (place: number): (Unit | undefined)[] =>
      unit.kind.covered(place).map((cell) => this.owners.get(cell));
    return ownersAt(to).some(
      (owner) => owner && owner !== unit && needsLane(owner, unit) && !ownersAt(unit.cell).includes(owner),
    );
  }

  private hasLargeAhead({ trail }: Unit): boolean {
    for (let steps = Math.min(trail.remaining, this.floor.largest); steps > 0; steps--) {
      if ((this.floor.at(trail.ahead(steps))?.kind.size ?? 1) > 1) return true;
    }
    return false;
  }

  /** The first step of the way off a lane that disturbs the fewest, or 0. */
  private firstStepOff(unit: Unit, lane: Lane): number {
    const { kind } = unit;
    const ways = [{ place: unit.cell, first: 0 }];
    const seen = new Set<number>();
    const heap = new Heap();
    for (heap.push(0, 0); heap.size > 0 && seen.size < MOST_PLACES; ) {
      const effort = heap.keys[1]!;
      const { place, first } = ways[heap.pop()]!;
      if (seen.has(place)) continue;
      if (stepsUntilMet(unit, place, lane) === Infinity) return first;
      seen.add(place);
      const { cells, count } = kind.stepsFrom(place);
      for (const to of cells.slice(0, count)) {
        if (stepsUntilMet(unit, to, lane) === 0 || this.floor.isBarred(unit, to) || !kind.canUndo(place, to)) continue;
        const crowding = Math.min(1, this.floor.othersAt(unit, to).length) / 4;
        heap.push(ways.push({ place: to, first: first || to }) - 1, effort + 1 + crowding);
      }
    }
    return 0;
  }
}

function needsLane(owner: Unit, other: Unit): boolean {
  return owner.kind.size > 1 || other.kind.size > 1;
}

/** Whether a unit in a lane is leaving it, or going the same way, by its own order. */
function isMovingOn(unit: Unit, lane: Lane): boolean {
  const { trail } = unit;
  if (unit.order === undefined || trail.remaining === 0 || trail.isBent) return false;
  return stepsUntilMet(unit, trail.next, lane) > stepsUntilMet(unit, unit.cell, lane);
}

function stepsUntilMet({ kind }: Unit, place: number, lane: Lane): number {
  return Math.min(...kind.covered(place).map((cell) => lane.get(cell) ?? Infinity));
}
