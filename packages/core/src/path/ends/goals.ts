import { GridquestError } from '../../base/error.ts';
import type { Layout } from '../../grid/layout.ts';
import type { Meter, Slices } from '../jobs/meter.ts';
import { type Box, boxAround, type Metric, Ruler } from '../movement/ruler.ts';

/** A box round some goals, split in two until few are left in each. */
interface Branch {
  readonly box: Box;
  readonly parts: readonly Branch[];
}

const GOALS_PER_LEAF = 4;
/** A ring of cells at one distance holds about this many for each unit of that distance. */
const CELLS_PER_RADIUS = 8;
/** Looking up a cell's distance among many goals takes as long as this many plain looks. */
const LOOKS_PER_LOOKUP = 4;
const LOOKS_PER_REPORT = 256;
/** A longer list of cells, and the copies made of it, could fill a heap of 512 MB. */
const MOST_LISTED = 8_000_000;

/** How far cells are from the nearest of some goals, and which cells lie at a given distance. */
export class Goals {
  private readonly layout: Layout;
  private readonly ruler: Ruler;
  /** For each goal, the box of places where the unit would cover it. */
  private readonly boxes: Box[];
  private tree: Branch | undefined = undefined;

  /** @param size Distance runs from the nearest cell of a unit this large, whose top left cell is the one asked about. */
  constructor(layout: Layout, goals: readonly number[], metric: Metric, size = 1) {
    this.layout = layout;
    this.ruler = new Ruler(layout, metric);
    this.boxes = goals.map((goal) => {
      const box = boxAround(layout, [goal]);
      box.left -= Math.min(size, layout.width) - 1;
      box.top -= Math.min(size, layout.height) - 1;
      return box;
    });
  }

  /** No cell is further than this from a goal. */
  get furthest(): number {
    return this.ruler.measure(2 * this.layout.width, 2 * this.layout.height);
  }

  /** The distance from a cell to the nearest goal, or `Infinity` if that is more than `most`. */
  distanceFrom(cell: number, most = Infinity): number {
    const { layout, ruler } = this;
    const { left: x, top: y } = boxAround(layout, [cell]);
    let least = Infinity;
    const visit = ({ parts }: Branch, distance: number): void => {
      if (distance > most || distance >= least) return;
      if (parts.length === 0) least = distance;
      else if (parts.length !== 2) for (const part of parts) visit(part, ruler.toBox(x, y, part.box));
      else {
        const first = ruler.toBox(x, y, parts[0]!.box);
        const second = ruler.toBox(x, y, parts[1]!.box);
        const nearer = Number(second < first);
        visit(parts[nearer]!, Math.min(first, second));
        visit(parts[1 - nearer]!, Math.max(first, second));
      }
    };
    if (this.boxes.length === 0) return least;
    this.tree ??= branchOf(this.boxes);
    visit(this.tree, ruler.toBox(x, y, this.tree.box));
    return least;
  }

  /** The place in the list of the first goal that is at most `most` from a cell, or -1. */
  firstWithin(cell: number, most: number): number {
    const { left: x, top: y } = boxAround(this.layout, [cell]);
    return this.boxes.findIndex((box) => this.ruler.toBox(x, y, box) <= most);
  }

  /**
   * The wanted cells from `least` to `most` away from a goal. A cell that is nearer than that to another goal may be
   * listed too. The same arguments always give the same list, in a few looks at each cell of the grid at most.
   */
  *between(least: number, most: number, isWanted: (cell: number) => boolean, meter: Meter): Slices<number[]> {
    const { width, height } = this.layout;
    const cellsEach = Math.min(CELLS_PER_RADIUS * (most + 1) * (most - least + 1), width * height);
    const found: number[] = [];
    const add = (cell: number): void => {
      if (found.push(cell) <= MOST_LISTED) return;
      throw new GridquestError(
        'too-large',
        `Routes could end on over ${MOST_LISTED} cells. Use fewer goals or a smaller within.`,
      );
    };
    if (this.boxes.length * cellsEach > Math.min(LOOKS_PER_LOOKUP * width * height, MOST_LISTED)) {
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
          const cell = this.layout.cellWrapped(x, y);
          const distance = isWanted(cell) ? this.distanceFrom(cell, most) : Infinity;
          if (distance >= least && distance < Infinity) add(cell);
        }
        yield* meter.look(LOOKS_PER_LOOKUP * width);
      }
      return found;
    }
    for (const box of this.boxes) {
      yield* this.walkRing(box, least, most, meter, (cell) => isWanted(cell) && add(cell));
    }
    return this.boxes.length > 1 || this.layout.wrap ? withoutRepeats(found) : found;
  }

  private *walkRing(box: Box, least: number, most: number, meter: Meter, visit: (cell: number) => void): Slices<void> {
    const { layout, ruler } = this;
    const { left, right, top, bottom } = box;
    const widest = layout.wrapsX ? ruler.periodX >> 1 : Math.max(left, (layout.width << layout.shiftsRows) - right);
    const tallest = layout.wrapsY
      ? ruler.periodY >> 1
      : Math.max(top, (layout.height << layout.shiftsColumns) - bottom);
    let nearest = Math.min(widest + 1, 2 * Math.ceil(least));
    let looks = 0;
    // Skips the rows in which the ring is off the grid. A row further down is at most 1 further away.
    const firstRow = Math.max(0, Math.floor(least - ruler.measure(widest, 0)));
    for (let down = firstRow; down <= tallest && ruler.measure(0, down) <= most; down++, looks++) {
      while (nearest > 0 && ruler.measure(nearest - 1, down) >= least) nearest--;
      for (let across = nearest; across <= widest && ruler.measure(across, down) <= most; across++) {
        // In line with the box, a whole row or column of cells is at this distance. Elsewhere only one on each side is.
        for (let y = top - down; y <= bottom + down; y += down === 0 ? 1 : bottom - top + 2 * down) {
          for (let x = left - across; x <= right + across; x += across === 0 ? 1 : right - left + 2 * across) {
            const cell = layout.cellOnPlane(x, y);
            if (cell !== 0) visit(cell);
            looks++;
          }
        }
      }
      if (looks < LOOKS_PER_REPORT) continue;
      yield* meter.look(looks);
      looks = 0;
    }
    yield* meter.look(looks);
  }
}

function branchOf(boxes: readonly Box[]): Branch {
  if (boxes.length === 1) return { box: boxes[0]!, parts: [] };
  const box = boxes.reduce((all, { left, right, top, bottom }) => ({
    left: Math.min(all.left, left),
    right: Math.max(all.right, right),
    top: Math.min(all.top, top),
    bottom: Math.max(all.bottom, bottom),
  }));
  if (boxes.length <= GOALS_PER_LEAF) return { box, parts: boxes.map((one) => branchOf([one])) };
  // Every goal's box is the same size and no two are in one place, so neither half is empty.
  const isWide = box.right - box.left > box.bottom - box.top;
  const isFirstHalf = ({ left, right, top, bottom }: Box): boolean =>
    isWide ? left + right <= box.left + box.right : top + bottom <= box.top + box.bottom;
  return { box, parts: [branchOf(boxes.filter(isFirstHalf)), branchOf(boxes.filter((one) => !isFirstHalf(one)))] };
}

/** It sorts, because a `Set` of millions of cells would take far more memory. */
function withoutRepeats(cells: readonly number[]): number[] {
  return Array.from(
    Int32Array.from(cells)
      .sort()
      .filter((cell, at, all) => cell !== all[at - 1]),
  );
}
