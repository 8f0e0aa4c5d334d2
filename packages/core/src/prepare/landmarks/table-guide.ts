import type { Cells } from '../../grid/cells.ts';
import type { Trip } from '../../path/kernels/kernel.ts';
import type { Guide } from '../../path/movement/guide.ts';
import type { LandmarkTable } from './landmark-table.ts';

/** A guide from a landmark beyond the goal and one behind the start. */
export class TableGuide implements Guide {
  readonly tables: readonly LandmarkTable[];
  readonly first: Uint16Array;
  readonly second: Uint16Array;
  readonly secondSign: number;
  readonly ownTicksPerCost: number;
  readonly ends: [number, number] = [-Infinity, -Infinity];
  readonly starts: [number, number] = [Infinity, Infinity];
  readonly costPerTick: number;
  private readonly cells: Cells;

  /** @param behind It may hold the costs to its landmark only where routes can be walked backwards. */
  constructor(trip: Trip, ticksPerCost: number, beyond: LandmarkTable, behind: LandmarkTable | undefined) {
    this.cells = trip.movement.cells;
    this.tables = behind ? [beyond, behind] : [beyond];
    this.first = beyond.ticks;
    this.second = (behind ?? beyond).ticks;
    this.secondSign = behind ? -1 : 1;
    // A route walked backwards pays for its first cell instead of its last.
    this.ownTicksPerCost = behind?.isBackward === false ? ticksPerCost : 0;
    this.costPerTick = 1 / ticksPerCost;
    for (const end of trip.ends) {
      this.ends[0] = Math.max(this.ends[0], this.first[end]!);
      this.ends[1] = Math.max(this.ends[1], this.secondHeight(end));
    }
    for (const start of trip.starts) {
      this.starts[0] = Math.min(this.starts[0], this.first[start]!);
      this.starts[1] = Math.min(this.starts[1], this.secondHeight(start));
    }
  }

  toEnds(cell: number): number {
    return Math.max(0, this.first[cell]! - this.ends[0], this.secondHeight(cell) - this.ends[1]) * this.costPerTick;
  }

  fromStarts(cell: number): number {
    return Math.max(0, this.starts[0] - this.first[cell]!, this.starts[1] - this.secondHeight(cell)) * this.costPerTick;
  }

  private secondHeight(cell: number): number {
    return this.second[cell]! * this.secondSign - ((this.cells.cost(cell) * this.ownTicksPerCost) | 0);
  }
}
