import type { Floor } from '../floor.ts';
import { Estimate, Heap } from '../from-path.ts';
import type { Unit } from '../unit.ts';
import { Sightings } from './sightings.ts';
import type { Traffic } from './traffic.ts';

/** A look ahead aims at the cell this many steps along the trail, and gives up once it has seen about this many cells. */
const LOOK_AHEAD = 8;
const MOST_LOOKED_AT = 250;
/** In the open these are enough to get round another unit, at a third of the work. */
const GLANCE = 5;
const GLANCE_WITH_DIAGONALS = 3;
/** What a slower unit on a cell adds to it, as a share of its cost: enough to pay for going round. */
const BEHIND_SLOWER = 4;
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
  private readonly seen = new Sightings();
  /** Whose look ahead the sightings belong to, and how many steps of its trail that gave. */
  private readonly last = { unit: undefined as Unit | undefined, steps: 0 };

  constructor(floor: Floor, traffic: Traffic) {
    this.floor = floor;
    this.traffic = traffic;
  }

  /** Gives a unit the best way to a cell a little further along its trail. False if it finds none. */
  lookAhead(unit: Unit): boolean {
    const { trail } = unit;
    const glance = unit.kind.movement.hasDiagonals ? GLANCE_WITH_DIAGONALS : GLANCE;
    let steps = Math.min(unit.isHemmedIn ? LOOK_AHEAD : glance, trail.remaining);
    while (steps < Math.min(2 * LOOK_AHEAD, trail.remaining) && this.floor.isBarred(unit, trail.ahead(steps))) steps++;
    return this.improve(unit, steps, MOST_LOOKED_AT, true);
  }

  /** Gives a unit the whole route that is best once it pays for oncoming traffic, unless that takes it past about `limit` cells. */
  avoidTraffic(unit: Unit, limit: number): void {
    this.improve(unit, unit.trail.remaining, limit, false);
  }

  /** After a look ahead that found a way: how much dearer it would be to begin with this step. It may overestimate. */
  regret(unit: Unit, to: number, stepCost: number): number {
    const { seen } = this;
    const slot = seen.slotOf(to);
    const onward = stepCost + this.surcharge(unit, unit.cell, to, seen.onward[slot]!, true) + seen.costs[slot]!;
    return onward - seen.costs[seen.slotOf(unit.cell)]!;
  }

  /** Called before the turns, since trails may have changed after the last search. */
  forget(): void {
    this.last.unit = undefined;
  }

  /** Straightens the trail of a unit that has just stepped aside, if the last search was its own and saw that far. */
  straighten(unit: Unit): void {
    const { seen, last } = this;
    if (last.unit !== unit || seen.costs[seen.slotOf(unit.cell)] === Infinity) return;
    this.follow(unit, last.steps + 1);
  }

  private improve(unit: Unit, steps: number, limit: number, isNearby: boolean): boolean {
    const { last } = this;
    last.unit = undefined;
    if (!this.explore(unit, unit.trail.ahead(steps), limit, isNearby)) return false;
    last.steps = this.follow(unit, steps);
    last.unit = isNearby ? unit : undefined;
    return true;
  }

  /** Puts the way that the last search found in place of so many steps of a trail, and returns how many it has. */
  private follow(unit: Unit, steps: number): number {
    const { seen } = this;
    const path: number[] = [];
    for (let cell = unit.cell; cell !== 0; cell = seen.onward[seen.slotOf(cell)]!) path.push(cell);
    unit.trail.replace(steps, path, this.floor.tick, unit.ticksPerStep);
    return path.length - 1;
  }

  /** Settles the cells on the cheapest ways from the unit to the target. */
  private explore(unit: Unit, target: number, limit: number, isNearby: boolean): boolean {
    const { heap, seen, floor } = this;
    const { kind, cell: start } = unit;
    const estimate = new Estimate(kind.movement, [start], true);
    // A glance takes the ground to be no cheaper than at its two ends. Where that is wrong, the dodge is a little dearer.
    const isRough = isNearby && !unit.isHemmedIn;
    const weight = isRough ? Math.min(kind.cells.cost(start), kind.cells.cost(target)) / estimate.perStep : 1;
    const mayBeSlowed = isNearby && floor.slowest > unit.ticksPerStep;
    seen.clear(limit);
    const { costs, onward, isExpanded } = seen;
    costs[seen.slotOf(target)] = 0;
    heap.size = 0;
    if (kind.isOpen(target)) heap.push(target, 0);
    let ceiling = Infinity;
    while (heap.size > 0 && heap.keys[1]! <= ceiling && !seen.isFull) {
      const cell = heap.pop();
      const slot = seen.slotOf(cell);
      if (isExpanded[slot] !== 0) continue;
      isExpanded[slot] = 1;
      this.expansions++;
      if (cell === start) ceiling = costs[slot]! * PAST_ROUNDING;
      else if (cell !== target && floor.isBarred(unit, cell)) continue;
      const steps = kind.stepsInto(cell);
      const isPlain = !mayBeSlowed && !kind.isNarrow(cell);
      for (let at = 0; at < steps.count; at++) {
        const from = steps.cells[at]!;
        const fromSlot = seen.slotOf(from);
        if (isExpanded[fromSlot] !== 0) continue;
        const surcharge = isPlain ? 0 : this.surcharge(unit, from, cell, onward[slot]!, isNearby);
        const cost = costs[slot]! + steps.costs[at]! + surcharge;
        if (cost >= costs[fromSlot]!) continue;
        costs[fromSlot] = cost;
        onward[fromSlot] = cell;
        heap.push(from, cost + weight * estimate.at(from));
      }
    }
    return ceiling < Infinity;
  }

  /** What other units add to a step: oncoming traffic, and the time lost behind a slower unit that is worth overtaking. */
  private surcharge(unit: Unit, from: number, cell: number, onward: number, isNearby: boolean): number {
    const { kind } = unit;
    let share = onward !== 0 && kind.isNarrow(cell) ? this.traffic.toll(from, cell, onward) : 0;
    const other = isNearby && this.floor.slowest > unit.ticksPerStep ? this.floor.at(cell) : undefined;
    if (other?.order && other.ticksPerStep > unit.ticksPerStep) share += BEHIND_SLOWER;
    return share === 0 ? 0 : share * kind.cells.cost(cell);
  }
}
