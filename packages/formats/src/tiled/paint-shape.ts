// Paints a shape: the cells whose centres it covers, and enough others that no step passes through it.
import type { Point } from '@gridquest/core';
import { pixel } from '../geometry/pixel.ts';
import type { Canvas } from '../level/canvas.ts';
import type { Geometry } from './geometry.ts';
import { rangeOf, type Shape } from './shapes.ts';

// Each of these takes about as long as painting so many tiles.
const WORK_OF_CELL = 10;
const WORK_OF_CROSSING = 2;
const WORK_OF_PIECE = 50;

// Coordinates are rounded to this, so that rounding in a turn or a slant does not decide what is covered.
const PRECISION = 2 ** -20;

const snap = (value: number): number => Math.round(value / PRECISION) * PRECISION;

export function paintShape(shape: Shape, cost: number, canvas: Canvas, geometry: Geometry): void {
  const outline = shape.outline();
  if (outline.length === 0) return;
  const isClosed = shape.kind !== 'polyline';
  if (isClosed && paintAsRectangle(outline, cost, canvas, geometry)) return;

  const covers = (at: Point): boolean => {
    if (!isClosed) return false;
    canvas.spend(outline.length * WORK_OF_CROSSING);
    return isInside(at, outline);
  };
  let painted = 0;
  const paint = ({ x, y }: Point): void => {
    painted++;
    canvas.paint(x, y, cost);
  };
  if (isClosed) {
    for (const cell of cellsAround(outline, canvas, geometry)) if (covers(geometry.cellToPixel(cell))) paint(cell);
  }
  outline.forEach((to, at) => {
    if (isClosed || at > 0) closeGaps(outline.at(at - 1)!, to, canvas, geometry, covers, paint);
  });
  if (painted === 0) paint(geometry.pixelToCell(shape.centre));
}

/** Gives whether the outline is a rectangle of cells, and so was painted. */
function paintAsRectangle(
  outline: readonly Point[],
  cost: number,
  canvas: Canvas,
  { pixelToPlace }: Geometry,
): boolean {
  if (outline.length !== 4 || !pixelToPlace) return false;
  const corners = outline.map(pixelToPlace).map(({ x, y }) => pixel(snap(x), snap(y)));
  const [a, b, c, d] = corners as [Point, Point, Point, Point];
  const startsLevel = a.y === b.y && b.x === c.x && c.y === d.y && d.x === a.x;
  const startsUpright = a.x === b.x && b.y === c.y && c.x === d.x && d.y === a.y;
  if (!startsLevel && !startsUpright) return false;
  canvas.paintRectangle(pixel((a.x + c.x) / 2, (a.y + c.y) / 2), Math.abs(c.x - a.x), Math.abs(c.y - a.y), cost);
  return true;
}

/** A rectangle of the canvas's cells that holds every cell under the points, and under the lines between them. */
export function* cellsAround(points: readonly Point[], canvas: Canvas, geometry: Geometry): Iterable<Point> {
  const cells = points.map(geometry.pixelToCell);
  // One cell more each way allows for staggered rows.
  const span = (axis: 'x' | 'y', size: number): [number, number] => {
    const [least, most] = rangeOf(cells, axis);
    return [Math.max(0, least - 1), Math.min(size, most + 2)];
  };
  const [[left, right], [top, bottom]] = [span('x', canvas.width), span('y', canvas.height)];
  if (!(right > left && bottom > top)) return;
  canvas.spend((right - left) * (bottom - top) * WORK_OF_CELL);
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) yield { x, y };
}

/** By the even-odd rule, as Tiled fills a polygon. */
export function isInside({ x, y }: Point, outline: readonly Point[]): boolean {
  let inside = false;
  let from = outline.at(-1)!;
  for (const to of outline) {
    if (from.y >= y !== to.y >= y && x <= from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x)) inside = !inside;
    from = to;
  }
  return inside;
}

/** Where a step between two uncovered centres crosses an edge, paints the cell in which it does. */
function closeGaps(
  from: Point,
  to: Point,
  canvas: Canvas,
  geometry: Geometry,
  covers: (at: Point) => boolean,
  paint: (cell: Point) => void,
): void {
  const { neighbours, pixelToCell, cellToPixel } = geometry;
  const edge = pixel(to.x - from.x, to.y - from.y);
  // The edge is taken in pieces no longer than a step, so that each has only a few cells around it.
  const shortestStep = Math.min(...neighbours.map(({ x, y }) => Math.hypot(x, y)));
  const pieces = Math.ceil(Math.hypot(edge.x, edge.y) / shortestStep);
  canvas.spend(Number.isNaN(pieces) ? Infinity : pieces * WORK_OF_PIECE);
  const along = (piece: number): Point => pixel(from.x + (edge.x * piece) / pieces, from.y + (edge.y * piece) / pieces);
  for (let piece = 0; piece < pieces; piece++) {
    for (const cell of cellsAround([along(piece), along(piece + 1)], canvas, geometry)) {
      const centre = cellToPixel(cell);
      const gap = pixel(from.x - centre.x, from.y - centre.y);
      for (const step of neighbours) {
        const skew = step.x * edge.y - step.y * edge.x;
        const [onStep, onEdge] = [
          (gap.x * edge.y - gap.y * edge.x) / skew,
          (gap.x * step.y - gap.y * step.x) / skew,
        ].map(snap);
        if (!(onStep! >= 0 && onStep! <= 0.5 && onEdge! >= 0 && onEdge! <= 1)) continue;
        if (covers(centre) || covers(pixel(centre.x + step.x, centre.y + step.y))) continue;
        // A crossing right on the border goes to the cell that the border belongs to.
        paint(onStep! < 0.5 ? cell : pixelToCell(pixel(centre.x + step.x / 2, centre.y + step.y / 2)));
      }
    }
  }
}
