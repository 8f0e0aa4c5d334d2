import type { Floor } from '../floor.ts';
import { Estimate, Heap } from '../from-path.ts';
import type { Unit } from '../unit.ts';
import type { Traffic } from './traffic.ts';

/** A look ahead aims at the cell this many steps along the trail, and gives up after this many expansions. */
const LOOK_AHEAD = 8;
const MOST_LOOKED_AT = 200;
/** A cost times this is above every sum that differs from it only by rounding. */
const PAST_ROUNDING = 1 + 2 ** -26;

/**
 * Searches that know about the other units, as a finder's do not. Each is A* backwards, from a cell of a unit's trail to
 * the unit, so it also tells what the cells beside the unit would cost. This is why no unit needs a table of distances.
 */
export class Scout {
  /** Every cell expanded so far. */
  expansions = 0;
  private readonly floor: Floor;
  private readonly traffic: Traffic;
  private readonly heap = new Heap();
  private readonly costs: Float64Array;
  /** Two numbers for each cell: the search that last saw it, negated once it is expanded, and the next cell from it. */
  private readonly notes: Int32Array;
  private search = 0;

  constructor(floor: Floor, traffic: Traffic) {
    const { stride, height } = floor.layout;
    this.floor = floor;
    this.traffic = traffic;
    this.costs = new Float64Array(stride * (height + 2));
    this.notes = new Int32Array(2 * this.costs.length);
  }

  /** Gives a unit the best way to a cell a little further along its trail. False if it finds none. */
  lookAhead(unit: Unit): boolean {
    const { trail } = unit;
    let steps = Math.min(LOOK_AHEAD, trail.remaining);
    while (steps < Math.min(2 * LOOK_AHEAD, trail.remaining) && this.floor.isBarred(unit, trail.ahead(steps))) steps++;
    return this.improve(unit, steps, MOST_LOOKED_AT, true);
  }

  /** Gives a unit the whole route that is best once it pays for oncoming traffic, if `limit` expansions find it. */
  avoidTraffic(unit: Unit, limit: number): void {
    this.improve(unit, unit.trail.remaining, limit, false);
  }

  /** After a look ahead that found a way: how much dearer it would be to begin with this step. It may overestimate. */
  regret(unit: Unit, to: number, stepCost: number): number {
    if (Math.abs(this.notes[2 * to]!) !== this.search) return Infinity;
    return stepCost + this.surcharge(unit, unit.cell, to, true) + this.costs[to]! - this.costs[unit.cell]!;
  }

  private improve(unit: Unit, steps: number, limit: number, isNearby: boolean): boolean {
    const target = unit.trail.ahead(steps);
    if (!this.explore(unit, target, limit, isNearby)) return false;
    const path = [unit.cell];
    for (let cell = unit.cell; cell !== target; path.push(cell)) cell = this.notes[2 * cell + 1]!;
    unit.trail.replace(steps, path, this.floor.tick, unit.ticksPerStep);
    return true;
  }

  /** Settles every cell on every cheapest way from the unit to the target. */
  private explore(unit: Unit, target: number, limit: number, isNearby: boolean): boolean {
    const { heap, costs, notes, floor } = this;
    const { kind, cell: start } = unit;
    const estimate = new Estimate(kind.movement, [start], true);
    const search = this.begin();
    heap.size = 0;
    heap.push(target, 0);
    costs[target] = 0;
    notes[2 * target] = search;
    notes[2 * target + 1] = 0;
    let ceiling = Infinity;
    let left = kind.isOpen(target) ? limit : 0;
    while (heap.size > 0 && heap.keys[1]! <= ceiling && left > 0) {
      const cell = heap.pop();
      if (notes[2 * cell] !== search) continue;
      notes[2 * cell] = -search;
      left--;
      this.expansions++;
      if (cell === start) ceiling = costs[cell]! * PAST_ROUNDING;
      else if (cell !== target && floor.isBarred(unit, cell)) continue;
      const steps = kind.stepsInto(cell);
      const isPlain = !kind.isNarrow(cell) && (!isNearby || floor.at(cell) === undefined);
      for (let at = 0; at < steps.count; at++) {
        const from = steps.cells[at]!;
        const cost = costs[cell]! + steps.costs[at]! + (isPlain ? 0 : this.surcharge(unit, from, cell, isNearby));
        const note = notes[2 * from]!;
        if (note === -search || (note === search && cost >= costs[from]!)) continue;
        costs[from] = cost;
        notes[2 * from] = search;
        notes[2 * from + 1] = cell;
        heap.push(from, cost + estimate.at(from));
      }
    }
    return ceiling < Infinity;
  }

  /** What other units add to a step: oncoming traffic, and the time lost behind a slower unit that is worth overtaking. */
  private surcharge(unit: Unit, from: number, cell: number, isNearby: boolean): number {
    const { kind } = unit;
    const onward = this.notes[2 * cell + 1]!;
    let share = onward !== 0 && kind.isNarrow(cell) ? this.traffic.toll(from, cell, onward) : 0;
    const other = isNearby ? this.floor.at(cell) : undefined;
    if (other?.order && other.ticksPerStep > unit.ticksPerStep) share += LOOK_AHEAD / 2;
    return share * kind.cells.cost(cell);
  }

  private begin(): number {
    if (this.search === 0x7fffffff) {
      this.notes.fill(0);
      this.search = 0;
    }
    return ++this.search;
  }
}
