import type { Meter, Slices } from '../jobs/meter.ts';
import { unique } from '../member-test.ts';
import type { Movement } from '../movement/movement.ts';
import { Heap } from '../queues/heap.ts';
import type { CostTable } from './cost-table.ts';

/** The cost from a cell to a goal, and the cell to step to, unless it is best to stop. */
export interface Onward {
  readonly cost: number;
  readonly next: number | undefined;
}

/** Listing a cell's steps takes as long as this many looks. */
const LOOKS_PER_CELL = 8;

/** A unit on blocked cells is what blocks them, so it may step off, as the start of a `find` may. */
export class WayOff {
  private readonly movement: Movement;
  private readonly marks: Int16Array;
  private readonly table: CostTable;
  private readonly budget: number;
  private readonly blockedStops: ReadonlyMap<number, number>;
  private readonly heap = new Heap();
  private looks = 0;

  /** @param blockedStops The blocked places where a route could otherwise end, each with its goal's cost. */
  constructor(
    movement: Movement,
    marks: Int16Array,
    table: CostTable,
    blockedStops: ReadonlyMap<number, number>,
    budget: number,
  ) {
    this.movement = movement;
    this.marks = marks;
    this.table = table;
    this.budget = budget;
    this.blockedStops = blockedStops;
  }

  /** The way on from each of these cells, if there is one within the budget. One step takes a unit of one cell clear. */
  *forOneCell(blocked: readonly number[], meter: Meter): Slices<Map<number, Onward>> {
    const ways = new Map<number, Onward>();
    for (const cell of blocked) {
      let cost = this.blockedStops.get(cell) ?? Infinity;
      let next: number | undefined;
      const { count, cells, costs } = this.movement.stepsAt(cell, this.marks, false);
      for (let step = 0; step < count; step++) {
        const total = this.table.costAt(cells[step]!) + costs[step]!;
        if (total >= cost) continue;
        cost = total;
        next = cells[step];
      }
      if (cost < Infinity && cost <= this.budget) ways.set(cell, { cost, next });
      yield* meter.look(LOOKS_PER_CELL);
    }
    return ways;
  }

  /**
   * The same from each place where a large unit would cover a blocked cell. It frees the cells under the unit for a
   * moment, and lets the lower costs spread from them until they reach the unit.
   */
  *forLargeUnit(blockedCells: readonly number[], meter: Meter): Slices<Map<number, Onward>> {
    const { movement, marks } = this;
    const blockersAt = this.blockersByPlace(unique(blockedCells));
    // Places over the same blocked cells free the same places, so one search serves them all.
    const groups = new Map<string, number[]>();
    for (const [place, blockers] of blockersAt) {
      if (!groups.get(blockers.join())?.push(place)) groups.set(blockers.join(), [place]);
    }
    const ways = new Map<number, Onward>();
    for (const places of groups.values()) {
      const own = blockersAt.get(places[0]!)!;
      const near = [...this.blockersByPlace(own)];
      const freed = near
        .filter(([place, { length }]) => length === blockersAt.get(place)!.length)
        .map(([place]) => place);
      this.looks = own.length * movement.unit.size ** 2;
      for (const place of freed) marks[place] = 1;
      const lowered = this.spread(new Set(places), freed);
      for (const place of freed) marks[place] = 0;
      for (const place of places) if (lowered.has(place)) ways.set(place, lowered.get(place)!);
      yield* meter.look(this.looks);
    }
    return ways;
  }

  /** For each place where the unit could otherwise stand, which of `cells` it would cover. */
  private blockersByPlace(cells: readonly number[]): Map<number, number[]> {
    const { movement } = this;
    const blockers = new Map<number, number[]>();
    for (const cell of cells) {
      for (const place of movement.covering(cell)) {
        if (movement.isOpen(place) && !blockers.get(place)?.push(cell)) blockers.set(place, [cell]);
      }
    }
    return blockers;
  }

  private spread(waiting: Set<number>, freed: readonly number[]): Map<number, Onward> {
    const { movement, marks, table, heap, budget } = this;
    const lowered = new Map<number, Onward>();
    const costAt = (cell: number): number => lowered.get(cell)?.cost ?? table.costAt(cell);
    const offer = (cell: number, cost: number, next: number | undefined): void => {
      if (cost >= costAt(cell) || cost > budget) return;
      lowered.set(cell, { cost, next });
      heap.push(cell, cost);
    };
    const begun = new Set<number>();
    // A freed cell also frees the diagonals that pass its corner, which begin at the cells round it.
    const begin = (cell: number): void => {
      if (!movement.isOpen(cell) || marks[cell] === 0 || begun.has(cell)) return;
      begun.add(cell);
      const { count, cells, costs } = movement.stepsAt(cell, marks, false);
      for (let step = 0; step < count; step++) offer(cell, table.costAt(cells[step]!) + costs[step]!, cells[step]!);
      this.looks += LOOKS_PER_CELL;
    };
    heap.size = 0;
    for (const cell of freed) offer(cell, this.blockedStops.get(cell) ?? Infinity, undefined);
    for (const cell of freed) {
      begin(cell);
      if (movement.hasDiagonals) movement.cells.forEachAround(cell, begin);
    }
    while (heap.size > 0 && waiting.size > 0) {
      const cost = heap.keys[1]!;
      const cell = heap.pop();
      if (cost > costAt(cell)) continue;
      waiting.delete(cell);
      const { count, cells, costs } = movement.stepsAt(cell, marks, true);
      for (let step = 0; step < count; step++) offer(cells[step]!, cost + costs[step]!, cell);
      this.looks += LOOKS_PER_CELL;
    }
    return lowered;
  }
}
