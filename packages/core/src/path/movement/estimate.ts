import type { Cells } from '../../grid/cells.ts';
import type { Movement } from './movement.ts';
import { boxAround, EVERYWHERE, gap, Ruler } from './ruler.ts';

/** With more links than this, looking through them would slow a short query, and they leave little to estimate. */
const MOST_LINKS_WEIGHED = 256;

/**
 * A lower bound on the cost between any cell and the nearest of some targets: the least cost of a cell, times the
 * distance to the box round them. No step changes it by more than the step costs, so A* settles each cell once.
 */
export class Estimate {
  /** What it charges for a step of length 1. */
  readonly perStep: number;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  /** A link may bring a far cell close, so the estimate never passes the least cost of a route that takes one. */
  readonly cap: number = Infinity;
  private readonly cells: Cells;
  readonly periodX: number;
  readonly periodY: number;
  /** Every distance is the greater of two sums of the gaps, which these three weights give without a branch. */
  readonly perAcross: number;
  readonly perDown: number;
  readonly perLean: number;

  /** @param isBackward The routes begin at the targets instead of ending there. */
  constructor(movement: Movement, targets: readonly number[], isBackward = false) {
    const { cells } = movement;
    const box = targets.length > 0 ? boxAround(cells, targets) : EVERYWHERE;
    const ruler = new Ruler(cells);
    this.cells = cells;
    this.perStep = targets.length > 0 ? cells.leastCost() : 0;
    this.left = box.left;
    this.right = box.right;
    this.top = box.top;
    this.bottom = box.bottom;
    this.periodX = ruler.periodX;
    this.periodY = ruler.periodY;
    // On squares a diagonal saves 2 less its length. On hexes the gap along the shifted lines is in half cells.
    const saving = movement.wallsAllowed < 0 ? 0 : 2 - movement.longestStep;
    this.perLean = this.perStep * (cells.hex ? 1 / 4 : saving / 2);
    this.perAcross = cells.shiftsRows ? this.perLean : this.perStep - this.perLean;
    this.perDown = cells.shiftsColumns ? this.perLean : this.perStep - this.perLean;
    this.cap = this.leastByLink(isBackward);
  }

  at(cell: number): number {
    const { cells } = this;
    const y = ((cell / cells.stride) | 0) - 1;
    const x = cell - (y + 1) * cells.stride - 1;
    const across = gap(cells.planeX(x, y), this.left, this.right, this.periodX);
    const down = gap(cells.planeY(x, y), this.top, this.bottom, this.periodY);
    return Math.min(this.perAcross * across + this.perDown * down + this.perLean * Math.abs(across - down), this.cap);
  }

  private leastByLink(isBackward: boolean): number {
    const { steps } = this.cells;
    if (steps === undefined || steps.linkCount === 0) return Infinity;
    if (steps.linkCount > MOST_LINKS_WEIGHED) return this.perStep;
    let least = Infinity;
    for (const from of steps.linksOut.cells()) {
      for (const { cell, extra } of steps.linksOut.at(from)) {
        least = Math.min(least, this.perStep + extra + this.at(isBackward ? from : cell));
      }
    }
    return least;
  }
}
