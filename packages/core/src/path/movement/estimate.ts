import type { Cells } from '../../grid/cells.ts';
import { Floors } from './floors.ts';
import type { Movement } from './movement.ts';
import { type Box, boxAround, EVERYWHERE, gap, Ruler } from './ruler.ts';

/** With more saving links than this, looking through them would slow a short query, and they leave little to estimate. */
const MOST_LINKS_WEIGHED = 1024;
/** A link that costs the same as walking may differ from it by this much, through rounding. */
const ROUNDING = 1 + 2 ** -50;
/** Stairs are plentiful where a trip is this many times as long as the way from the nearest one. */
const PLENTIFUL_STAIRS = 8;

/** The links that cost less than the estimate between their ends, and what the answer was worked out from. */
interface SavingLinks {
  readonly links: readonly (readonly [from: number, to: number, extra: number])[];
  readonly version: number;
  readonly perStep: number;
}

const savingLinksOf = /* @__PURE__ */ new WeakMap<Movement | Floors, SavingLinks>();

/** Whether any link is cheaper than walking straight over the cheapest ground. An estimate can ignore all others. */
export function hasSavingLinks(movement: Movement): boolean {
  return movement.cells.hasSteps && new Estimate(movement, [0]).cap < Infinity;
}

/** The floors, if an estimate over them suits a trip better than the plain one. It cannot lead to stairs that are few. */
export function helpfulFloors(movement: Movement, start: number, ends: readonly number[]): Floors | undefined {
  const floors = Floors.of(movement);
  if (!floors) return undefined;
  const plain = new Estimate(movement, ends).at(start);
  const overFloors = new Estimate(movement, ends, false, floors).at(start);
  return overFloors > plain * (floors.areOnOneFloor(start, ends[0]!) ? 1 : PLENTIFUL_STAIRS) ? floors : undefined;
}

/**
 * A lower bound on the cost between any cell and the nearest of some targets: the least cost of a cell, times the
 * distance to the box round them. No step changes it by more than the step costs, so A* settles each cell once.
 */
export class Estimate {
  /** What it charges for a step of length 1. */
  readonly perStep: number;
  /** A saving link brings a far cell close, so the estimate never passes the least cost of a route that takes one. */
  readonly cap: number = Infinity;
  private readonly cells: Cells;
  private readonly ruler: Ruler;
  private readonly floors: Floors | undefined;
  private readonly box: Box;
  /** Every distance is the greater of two sums of the gaps, which these three weights give without a branch. */
  readonly perAcross: number;
  readonly perDown: number;
  readonly perLean: number;

  /**
   * @param isBackward The routes begin at the targets instead of ending there.
   * @param floors Distances are measured as if these lay on top of each other.
   */
  constructor(movement: Movement, targets: readonly number[], isBackward = false, floors?: Floors) {
    const { cells } = movement;
    this.cells = cells;
    this.perStep = targets.length > 0 ? cells.leastCost() : 0;
    this.ruler = new Ruler(cells);
    this.floors = floors;
    this.box = targets.length > 0 ? this.boxAround(targets) : EVERYWHERE;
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
    return Math.min(this.toBox(cell, this.box), this.cap);
  }

  /** How far a column of the plane lies from the targets. */
  across(planeX: number, { left, right }: Box = this.box): number {
    return gap(this.floors?.within('x', planeX) ?? planeX, left, right, this.ruler.periodX);
  }

  /** The same for a row. */
  down(planeY: number, { top, bottom }: Box = this.box): number {
    return gap(this.floors?.within('y', planeY) ?? planeY, top, bottom, this.ruler.periodY);
  }

  private boxAround(targets: readonly number[]): Box {
    const { floors } = this;
    return boxAround(this.cells, floors ? targets.map((cell) => floors.stack(cell)) : targets);
  }

  private toBox(cell: number, box: Box): number {
    const { cells } = this;
    const y = ((cell / cells.stride) | 0) - 1;
    const x = cell - (y + 1) * cells.stride - 1;
    const across = this.across(cells.planeX(x, y), box);
    const down = this.down(cells.planeY(x, y), box);
    return this.perAcross * across + this.perDown * down + this.perLean * Math.abs(across - down);
  }

  private savingLinks(movement: Movement): SavingLinks['links'] {
    const { cells, perStep, floors } = this;
    const { linkVersion, linksOut } = cells.steps!;
    // Both counts only rise, so their sum changes whenever either does.
    const version = linkVersion + (floors?.version ?? 0);
    const known = savingLinksOf.get(floors ?? movement);
    if (known?.version === version && known.perStep === perStep) return known.links;
    const links: [number, number, number][] = [];
    linksOut.forEach((from, { cell, extra }) => {
      if (links.length > MOST_LINKS_WEIGHED) return;
      if ((perStep + extra) * ROUNDING < this.toBox(from, this.boxAround([cell]))) links.push([from, cell, extra]);
    });
    savingLinksOf.set(floors ?? movement, { links, version, perStep });
    return links;
  }
}
