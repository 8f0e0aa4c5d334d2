import { grown } from '../../memory/grown.ts';
import type { Scratch } from '../../memory/scratch.ts';

const FIRST_ROOM = 16;

/** For each cell, the number of its tail. It is never cleaned, so `Tails.has` checks what it reads. */
class TailNumbers {
  readonly byCell: Int32Array;

  constructor({ marks }: Scratch) {
    this.byCell = new Int32Array(marks.length);
  }
}

/**
 * The last parts of cheapest routes, numbered in the order that they were found. A tail begins at a cell, runs in one
 * direction to the beginning of an earlier tail, and goes on as that one does. Each cell has one at most.
 */
export class Tails {
  count = 0;
  cells: Int32Array = new Int32Array(FIRST_ROOM);
  directions: Int32Array = new Int32Array(FIRST_ROOM);
  /** The number of the tail that follows, or -1 at an end. */
  nexts: Int32Array = new Int32Array(FIRST_ROOM);
  /** By how much rounding keeps the tail's steps from being exactly the cheapest. */
  misses: Float64Array = new Float64Array(FIRST_ROOM);
  readonly numbers: Int32Array;

  constructor(scratch: Scratch) {
    this.numbers = scratch.parts.get(TailNumbers).byCell;
  }

  /** Returns the new tail's number. */
  add(cell: number, direction: number, next: number, missed: number): number {
    if (this.count === this.cells.length) {
      this.cells = grown(this.cells);
      this.directions = grown(this.directions);
      this.nexts = grown(this.nexts);
      this.misses = grown(this.misses);
    }
    this.cells[this.count] = cell;
    this.directions[this.count] = direction;
    this.nexts[this.count] = next;
    this.misses[this.count] = missed;
    this.numbers[cell] = this.count;
    return this.count++;
  }

  has(cell: number): boolean {
    const number = this.numbers[cell]!;
    return number < this.count && this.cells[number] === cell;
  }
}
