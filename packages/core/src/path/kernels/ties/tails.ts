import type { Scratch } from '../../memory/scratch.ts';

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
  readonly cells: Int32Array;
  readonly directions: Uint8Array;
  /** The number of the tail that follows, or -1 at an end. */
  readonly nexts: Int32Array;
  /** By how much rounding keeps the tail's steps from being exactly the cheapest. */
  readonly misses: Float64Array;
  readonly numbers: Int32Array;

  /** @param room How many cells could have a tail. Growing later would hold up a slice. */
  constructor(scratch: Scratch, room: number) {
    this.cells = new Int32Array(room);
    this.directions = new Uint8Array(room);
    this.nexts = new Int32Array(room);
    this.misses = new Float64Array(room);
    this.numbers = scratch.parts.get(TailNumbers).byCell;
  }

  /** Returns the new tail's number. */
  add(cell: number, direction: number, next: number, missed: number): number {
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
