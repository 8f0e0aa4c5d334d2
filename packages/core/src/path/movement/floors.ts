// A game lays its floors side by side in one grid, with a wall between them. Every stair then leaps the same number of
// columns or rows, and looks like a teleporter. With the floors put back on top of each other, it goes nowhere.
import type { Cells } from '../../grid/cells.ts';
import type { Point } from '../../grid/point.ts';
import type { Movement } from './movement.ts';

/** A shorter leap is a ladder or the length of a stair, and not the way to the next floor. */
const NARROWEST_FLOOR = 8;
/** At least this share of the links must make the same leap. */
const LEAST_SHARE = 1 / 8;

type Axis = keyof Point;
const AXES: readonly Axis[] = ['x', 'y'];

/** Evenly spaced columns or rows that are all wall. No walk crosses one, so a floor begins at each. */
interface Borders {
  readonly first: number;
  readonly spacing: number;
}

const floorsOf = /* @__PURE__ */ new WeakMap<Movement, Floors>();

/** How the floors lie. It depends only on the cells as they stand, and a wrong guess only makes a weak estimate. */
export class Floors {
  /** Counts the changes to the places that `within` gives. */
  version = 0;
  private readonly cells: Cells;
  /** On each axis, the leap that many links make, or 0. */
  private readonly leap = { x: 0, y: 0 };
  private readonly borders: Record<Axis, Borders | undefined> = { x: undefined, y: undefined };
  private linkVersion = -1;
  private wallVersion = -1;

  private constructor(cells: Cells) {
    this.cells = cells;
  }

  /** The floors of a grid of squares with links, if it has any. */
  static of(movement: Movement): Floors | undefined {
    const cells = movement.extraCells?.source ?? movement.cells;
    if (!cells.steps?.linkCount || cells.hex || cells.wrap) return undefined;
    if (!floorsOf.has(movement)) floorsOf.set(movement, new Floors(cells));
    const floors = floorsOf.get(movement)!.catchUp();
    return floors.borders.x || floors.borders.y ? floors : undefined;
  }

  /** A column's or a row's place within its floor. */
  within(axis: Axis, line: number): number {
    const borders = this.borders[axis];
    return borders ? (line - borders.first + 2 * borders.spacing) % borders.spacing : line;
  }

  /** The one cell that stands for this place on every floor. */
  stack(cell: number): number {
    const { x, y } = this.cells.pointAt(cell);
    return this.cells.cellAt({ x: this.within('x', x), y: this.within('y', y) });
  }

  areOnOneFloor(one: number, other: number): boolean {
    return one - this.stack(one) === other - this.stack(other);
  }

  private catchUp(): this {
    const { steps, lastOpened, lastClosed } = this.cells;
    // Adding or removing a link counts as opening or closing.
    const wallVersion = Math.max(lastOpened, lastClosed);
    if (wallVersion === this.wallVersion) return this;
    for (const axis of AXES) {
      if (steps!.linkVersion !== this.linkVersion) this.leap[axis] = this.commonLeap(axis);
      const [old, now] = [this.borders[axis], this.findBorders(axis)];
      if (old?.first !== now?.first || old?.spacing !== now?.spacing) this.version++;
      this.borders[axis] = now;
    }
    this.linkVersion = steps!.linkVersion;
    this.wallVersion = wallVersion;
    return this;
  }

  private commonLeap(axis: Axis): number {
    const { cells } = this;
    const { linksOut, linkCount } = cells.steps!;
    const counts = new Map<number, number>();
    linksOut.forEach((from, to) => {
      const leap = Math.abs(cells.pointAt(from)[axis] - cells.pointAt(to.cell)[axis]);
      if (leap >= NARROWEST_FLOOR) counts.set(leap, (counts.get(leap) ?? 0) + 1);
    });
    const common = [...counts.keys()].filter((leap) => counts.get(leap)! >= LEAST_SHARE * linkCount);
    // A lift that passes a floor leaps twice as far, so the shortest is taken.
    return common.length > 0 ? Math.min(...common) : 0;
  }

  private findBorders(axis: Axis): Borders | undefined {
    const { bytes, stride, width, height } = this.cells;
    const leap = this.leap[axis];
    const [lines, length, toNextLine, along] = axis === 'x' ? [width, height, 1, stride] : [height, width, stride, 1];
    const areWalls = (first: number, spacing: number): boolean => {
      for (let line = first; line < lines; line += spacing) {
        for (let at = 0; at < length; at++) if (bytes[stride + 1 + line * toNextLine + at * along] !== 0) return false;
      }
      return true;
    };
    // A stair may land a cell to one side.
    for (const spacing of leap > 0 ? [leap, leap + 1, leap - 1] : []) {
      for (let first = 0; first < spacing; first++) if (areWalls(first, spacing)) return { first, spacing };
    }
    return undefined;
  }
}
