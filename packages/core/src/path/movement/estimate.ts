import type { Cells } from '../../grid/cells.ts';
import type { Movement } from './movement.ts';
import { boxAround, gap, Ruler } from './ruler.ts';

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
  private readonly periodX: number;
  private readonly periodY: number;
  /** What each unit of the lesser gap adds to the greater, on squares. */
  private readonly slant: number;

  /** @param isBackward The routes begin at the targets instead of ending there. */
  constructor(movement: Movement, targets: readonly number[], isBackward = false) {
    const { cells } = movement;
    const box = boxAround(cells, targets);
    const ruler = new Ruler(cells);
    this.cells = cells;
    this.perStep = targets.length > 0 ? cells.leastCost() : 0;
    this.left = box.left;
    this.right = box.right;
    this.top = box.top;
    this.bottom = box.bottom;
    this.periodX = ruler.periodX;
    this.periodY = ruler.periodY;
    this.slant = movement.wallsAllowed < 0 ? 1 : movement.longestStep - 1;
    this.cap = this.leastByLink(isBackward);
  }

  at(cell: number): number {
    const { cells } = this;
    const y = ((cell / cells.stride) | 0) - 1;
    const x = cell - (y + 1) * cells.stride - 1;
    const across = gap(cells.planeX(x, y), this.left, this.right, this.periodX);
    const down = gap(cells.planeY(x, y), this.top, this.bottom, this.periodY);
    const estimate = this.perStep * this.distance(across, down);
    return Math.min(estimate, this.cap);
  }

  private distance(across: number, down: number): number {
    const { cells } = this;
    if (cells.hex !== undefined) return Math.max(cells.shiftsRows ? down : across, (across + down) / 2);
    const lesser = down + ((across - down) & ((across - down) >> 31));
    return across + down - lesser + this.slant * lesser;
  }

  private leastByLink(isBackward: boolean): number {
    const { steps } = this.cells;
    if (steps === undefined || steps.linkCount === 0) return Infinity;
    if (steps.linkCount > MOST_LINKS_WEIGHED) return this.perStep;
    let least = Infinity;
    for (const [from, links] of steps.linksOut) {
      for (const { cell, extra } of links) {
        least = Math.min(least, this.perStep + extra + this.at(isBackward ? from : cell));
      }
    }
    return least;
  }
}
