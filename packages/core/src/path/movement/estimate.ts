import type { Cells } from '../../grid/cells.ts';
import type { Movement } from './movement.ts';
import { type Box, boxAround, EVERYWHERE, gap, Ruler } from './ruler.ts';

/** With more saving links than this, looking through them would slow a short query, and they leave little to estimate. */
const MOST_LINKS_WEIGHED = 1024;
/** A link that costs the same as walking may differ from it by this much, through rounding. */
const ROUNDING = 1 + 2 ** -50;

/** The links that cost less than the estimate between their ends, and what the answer was worked out from. */
interface SavingLinks {
  readonly links: readonly (readonly [from: number, to: number, extra: number])[];
  readonly version: number;
  readonly perStep: number;
}

const savingLinksOf = /* @__PURE__ */ new WeakMap<Movement, SavingLinks>();

/** Whether any link is cheaper than walking straight over the cheapest ground. An estimate can ignore all others. */
export function hasSavingLinks(movement: Movement): boolean {
  return movement.cells.hasSteps && new Estimate(movement, [0]).cap < Infinity;
}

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
  /** A saving link brings a far cell close, so the estimate never passes the least cost of a route that takes one. */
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
    const links = cells.steps && targets.length > 0 ? this.savingLinks(movement) : [];
    if (links.length > MOST_LINKS_WEIGHED) this.cap = this.perStep;
    else {
      for (const [from, to, extra] of links) {
        this.cap = Math.min(this.cap, this.perStep + extra + this.at(isBackward ? from : to));
      }
    }
  }

  at(cell: number): number {
    return Math.min(this.toBox(cell, this), this.cap);
  }

  private toBox(cell: number, { left, right, top, bottom }: Box): number {
    const { cells } = this;
    const y = ((cell / cells.stride) | 0) - 1;
    const x = cell - (y + 1) * cells.stride - 1;
    const across = gap(cells.planeX(x, y), left, right, this.periodX);
    const down = gap(cells.planeY(x, y), top, bottom, this.periodY);
    return this.perAcross * across + this.perDown * down + this.perLean * Math.abs(across - down);
  }

  private savingLinks(movement: Movement): SavingLinks['links'] {
    const { cells, perStep } = this;
    const { linkVersion: version, linksOut } = cells.steps!;
    const known = savingLinksOf.get(movement);
    if (known?.version === version && known.perStep === perStep) return known.links;
    const links: [number, number, number][] = [];
    linksOut.forEach((from, { cell, extra }) => {
      if (links.length > MOST_LINKS_WEIGHED) return;
      if ((perStep + extra) * ROUNDING < this.toBox(from, boxAround(cells, [cell]))) links.push([from, cell, extra]);
    });
    savingLinksOf.set(movement, { links, version, perStep });
    return links;
  }
}
