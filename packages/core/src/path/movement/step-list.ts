import { grown } from '../memory/grown.ts';

/** The steps out of one cell, or into it. It is filled again for each cell, so that listing allocates nothing. */
export class StepList {
  count = 0;
  /** The cell at each step's other end. */
  cells: Int32Array = new Int32Array(8);
  /** The direction in which that cell lies, or `LINK`. */
  directions: Uint8Array = new Uint8Array(8);
  /** What the step costs in all, and how much of that is its extra. */
  costs: Float64Array = new Float64Array(8);
  extras: Float64Array = new Float64Array(8);

  makeRoomFor(steps: number): void {
    const length = 2 * (this.count + steps);
    if (length <= 2 * this.cells.length) return;
    this.cells = grown(this.cells, length);
    this.directions = grown(this.directions, length);
    this.costs = grown(this.costs, length);
    this.extras = grown(this.extras, length);
  }

  add(cell: number, direction: number, entering: number, extra: number): void {
    const at = this.count++;
    this.cells[at] = cell;
    this.directions[at] = direction;
    this.costs[at] = entering + extra;
    this.extras[at] = extra;
  }
}
