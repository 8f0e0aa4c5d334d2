// Whether a line keeps a distance from the sides that a unit may not cross. Lengths here are true ones, with the
// centres of neighbours 1 apart, and the line starts at the origin.
import { WALL } from '../grid/cost.ts';
import type { Layout } from '../grid/layout.ts';
import type { Point } from '../grid/point.ts';
import type { Ground } from './ground.ts';
import { planeOffset } from './line.ts';

/** A line at just the radius from a wall keeps clear of it, whichever way the sums round. */
const ROUNDING = 1e-9;
const HEX_ROW = 0.8660254037844386;

/** Whether a free line keeps `radius` from every wall, and from every step that is forbidden in either direction. */
export function keepsClear(ground: Ground, from: Point, to: Point, radius: number): boolean {
  const { cells } = ground.movement;
  const offset = planeOffset(cells, from, to);
  const end = trueOffset(cells, offset.x, offset.y);
  const [originX, originY] = [cells.planeX(from.x, from.y), cells.planeY(from.x, from.y)];
  // A wall that is too near has a side that is too near, and an open cell on the line's side of that.
  return everyPlaceNear(offset, cells.hex ? 4 : 1, (x, y) => {
    const cell = cells.cellOnPlane(originX + x, originY + y);
    if (ground.open[cell] === 0) return true;
    for (let side = 0; side < cells.sides; side++) {
      if (!isBarrier(ground, cell, side)) continue;
      if (distanceToSide(cells, end, trueOffset(cells, x, y), side) < radius - ROUNDING) return false;
    }
    return true;
  });
}

/** Tests the places of the plane that are within `margin` of a line, measured across its longer axis. */
function everyPlaceNear(end: Point, margin: number, test: (x: number, y: number) => boolean): boolean {
  const isWide = Math.abs(end.x) >= Math.abs(end.y);
  const [length, drift] = isWide ? [end.x, end.y] : [end.y, end.x];
  for (let along = Math.min(0, length) - margin; along <= Math.max(0, length) + margin; along++) {
    const middle = length === 0 ? 0 : (drift * along) / length;
    for (let across = Math.floor(middle) - margin; across <= Math.ceil(middle) + margin; across++) {
      if (!(isWide ? test(along, across) : test(across, along))) return false;
    }
  }
  return true;
}

function isBarrier({ movement: { cells }, open }: Ground, cell: number, side: number): boolean {
  const other = cells.neighbour(cell, side);
  return open[other] === 0 || cells.side(cell, side) === WALL || cells.side(other, side ^ 1) === WALL;
}

function trueOffset({ shiftsRows, shiftsColumns }: Layout, x: number, y: number): Point {
  if (shiftsRows) return { x: x / 2, y: y * HEX_ROW };
  return shiftsColumns ? { x: x * HEX_ROW, y: y / 2 } : { x, y };
}

/** The distance from the line to one side of the cell at `centre`. */
function distanceToSide(layout: Layout, end: Point, centre: Point, side: number): number {
  const step = side + 8 * layout.shiftAt(0, 0);
  const [x, y] = [layout.stepsX[step]!, layout.stepsY[step]!];
  const out = trueOffset(layout, layout.planeX(x, y) - layout.planeX(0, 0), layout.planeY(x, y) - layout.planeY(0, 0));
  const half = layout.hex ? HEX_ROW / 3 : 0.5;
  const corner = (turn: number): Point => ({
    x: centre.x + out.x / 2 - turn * out.y,
    y: centre.y + out.y / 2 + turn * out.x,
  });
  const [one, other] = [corner(half), corner(-half)];
  const origin = { x: 0, y: 0 };
  if (straddles(origin, end, one, other) && straddles(one, other, origin, end)) return 0;
  // The line's ends are centres, half a cell or more from every side, so only the side's own ends can be too near.
  return Math.min(distanceToLine(end, one), distanceToLine(end, other));
}

/** Whether two points lie on opposite sides of the endless line through `a` and `b`. */
function straddles(a: Point, b: Point, one: Point, other: Point): boolean {
  const sideOf = ({ x, y }: Point): number => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
  return sideOf(one) * sideOf(other) < 0;
}

function distanceToLine(end: Point, { x, y }: Point): number {
  const share = Math.max(0, Math.min(1, (x * end.x + y * end.y) / (end.x * end.x + end.y * end.y || 1)));
  const [across, down] = [x - share * end.x, y - share * end.y];
  return Math.sqrt(across * across + down * down);
}
