import { Heap } from '../kernels/heap.ts';
import type { Movement } from '../movement/movement.ts';
import type { CostTable } from './cost-table.ts';

/** The cost from a cell to a goal, and the cell to step to, unless it is best to stop. */
export interface Onward {
  readonly cost: number;
  readonly next: number | undefined;
}

/** Listing a cell's steps takes as long as this many looks. */
const LOOKS_PER_CELL = 8;

/**
 * A unit on blocked cells is what blocks them, so it may step off, as the start of a `find` may. This frees those
 * cells for a moment, and lets the lower costs spread from them until they reach the unit.
 */
export class WayOff {
  private readonly movement: Movement;
  private readonly marks: Int16Array;
  private readonly table: CostTable;
  private readonly blockedCells: ReadonlySet<number>;
  private readonly blockedStops: ReadonlyMap<number, number>;
  private readonly blockersAt: ReadonlyMap<number, number>;
  private readonly heap = new Heap();
  private looks = 0;

  /** @param blockedStops What ending adds, at the places where a route could end but for blocked cells. */
  constructor(
    movement: Movement,
    marks: Int16Array,
    table: CostTable,
    blockedCells: ReadonlySet<number>,
    blockedStops: ReadonlyMap<number, number>,
  ) {
    this.movement = movement;
    this.marks = marks;
    this.table = table;
    this.blockedCells = blockedCells;
    this.blockedStops = blockedStops;
    this.blockersAt = this.countCovering(blockedCells);
  }

  from(place: number, budget: number): Onward | undefined {
    const { marks } = this;
    const freed = this.freedBy(place);
    for (const cell of freed) marks[cell] = 1;
    const onward = this.spread(place, freed, budget);
    for (const cell of freed) marks[cell] = 0;
    return onward;
  }

  /** The work done since this was last called. */
  takeLooks(): number {
    const { looks } = this;
    this.looks = 0;
    return looks;
  }

  /** The places that only the cells under `place` block. */
  private freedBy(place: number): number[] {
    const { movement, blockedCells } = this;
    const own = movement.covered(place).filter((cell) => blockedCells.has(cell));
    this.looks += (1 + own.length) * movement.unit.size ** 2;
    const isFreed = ([other, count]: [number, number]): boolean =>
      movement.cells.bytes[other] !== 0 && count === this.blockersAt.get(other);
    return [...this.countCovering(own)].filter(isFreed).map(([other]) => other);
  }

  /** For each place, how many of `cells` the unit would cover there. */
  private countCovering(cells: Iterable<number>): Map<number, number> {
    const counts = new Map<number, number>();
    for (const cell of cells) {
      for (const place of this.movement.covering(cell)) counts.set(place, (counts.get(place) ?? 0) + 1);
    }
    return counts;
  }

  private spread(place: number, freed: readonly number[], budget: number): Onward | undefined {
    const { movement, marks, table, heap } = this;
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
      if (marks[cell] === 0 || begun.has(cell)) return;
      begun.add(cell);
      const { count, cells, costs } = movement.stepsAt(cell, marks, false);
      for (let step = 0; step < count; step++) offer(cell, table.costAt(cells[step]!) + costs[step]!, cells[step]!);
      this.looks += LOOKS_PER_CELL;
    };
    heap.size = 0;
    for (const cell of freed) offer(cell, this.blockedStops.get(cell) ?? Infinity, undefined);
    for (const cell of freed) {
      begin(cell);
      if (movement.wallsAllowed >= 0) movement.cells.forEachAround(cell, begin);
    }
    while (heap.size > 0 && heap.keys[1]! < costAt(place)) {
      const cost = heap.keys[1]!;
      const cell = heap.pop();
      if (cost > costAt(cell)) continue;
      const { count, cells, costs } = movement.stepsAt(cell, marks, true);
      for (let step = 0; step < count; step++) offer(cells[step]!, cost + costs[step]!, cell);
      this.looks += LOOKS_PER_CELL;
    }
    return lowered.get(place);
  }
}
