import { type Point, WALL } from '@gridquest/core';
import { pixel } from '../geometry/pixel.ts';
import { approachOf, linkArc } from './links.ts';
import { arrowhead, type Box, between, dashes, type Line, type Mark, rimmed, strokes } from './marks.ts';
import { COLOURS, type Colour } from './palette.ts';
import { type Sheet, SMALLEST_DETAILED_CELL } from './sheet.ts';

// A route with more links than this shows gaps for the rest.
const MOST_ARCS = 1000;

/** The middle of a unit that covers `size` cells a side, from its top left cell. */
export function unitCentre(sheet: Sheet, point: Point, size: number): Point {
  const centre = sheet.centreOf(point);
  const shift = ((size - 1) * sheet.cell) / 2;
  return shift ? pixel(centre.x + shift, centre.y + shift) : centre;
}

/** Draws a route whose points are cells in a row, or the corners of a smoothed one. */
export function routeMarks(sheet: Sheet, path: readonly Point[], size: number, colour: Colour): Mark[] {
  const { cell, unit, grid } = sheet;
  if (path.length < 2) return [];
  // A bold line finds a lone route on a big map, but would blot out a maze that the route winds all through.
  const isWinding = path.length > 3 * (grid.width + grid.height);
  const bold = Math.max(cell * 0.2, isWinding ? Math.min(Math.max(cell * 1.5, 2), 4) : unit / 4);
  const width = colour === COLOURS.route ? bold : bold * 0.6;
  const { runs, arcs } = traceRoute(sheet, path, size);
  const lines = runs.map((points): Mark => ({ kind: 'stroke', points, width, colour }));
  const rims = isWinding || cell >= 12 ? [] : strokes(runs, width + unit / 6, COLOURS.paper);
  const jumps = arcs.flatMap((arc) => {
    const [tip, ahead] = approachOf(arc, Math.max(cell * 0.5, unit * 0.5));
    return [...dashes(arc, width * 1.4), arrowhead(tip, tip, ahead, width * 1.1)];
  });
  return [...rims, ...rimmed(jumps, width * 0.45, COLOURS.link), ...lines];
}

/** Splits a route into unbroken runs, at its links and where it leaves by a wrapped edge. */
function traceRoute(sheet: Sheet, path: readonly Point[], size: number): { runs: Line[]; arcs: Line[] } {
  const { grid, board, unit } = sheet;
  const centreOf = (point: Point): Point => unitCentre(sheet, point, size);
  const reach = unit * 0.5;
  const frame = {
    x: board.x - reach,
    y: board.y - reach,
    width: board.width + 2 * reach,
    height: board.height + 2 * reach,
  };
  const [runs, arcs]: [Line[], Line[]] = [[], []];
  let run = [centreOf(path[0]!)];
  const startRun = (points: Point[]): void => {
    if (run.length > 1) runs.push(run);
    run = points;
  };
  for (let at = 1; at < path.length; at++) {
    const [from, to] = [path[at - 1]!, path[at]!];
    const near = sheet.nearestCopy(from, to);
    const isNext = Math.abs(near.x - from.x) + Math.abs(near.y - from.y) <= 1;
    if (!isNext && size === 1 && grid.getStep(from, to) !== WALL && !isHexSide(sheet, from, near)) {
      if (arcs.length < MOST_ARCS) arcs.push(linkArc(sheet, centreOf(from), centreOf(to)));
      startRun([centreOf(to)]);
    } else if (
      near === to &&
      grid.contains({ x: Math.max(from.x, to.x) + size - 1, y: Math.max(from.y, to.y) + size - 1 })
    ) {
      extend(run, centreOf(to));
    } else {
      startRun([]);
      runs.push(...wrappedPieces(sheet, [centreOf(from), centreOf(near)], frame));
      startRun([centreOf(to)]);
    }
  }
  startRun([]);
  return { runs, arcs };
}

/** Hexagons of one pixel are drawn as squares, so that some of their sides look like corners. */
function isHexSide(sheet: Sheet, from: Point, to: Point): boolean {
  if (!sheet.grid.hex) return false;
  if (!sheet.isSquare) return sheet.sideBetween(from, to) !== undefined;
  return Math.abs(to.x - from.x) <= 1 && Math.abs(to.y - from.y) <= 1;
}

/** Adds a point, or moves the last one on if the line does not turn there. */
function extend(run: Point[], next: Point): void {
  const [before, last] = [run.at(-2), run.at(-1)!];
  if (before) {
    const [x, y, nextX, nextY] = [last.x - before.x, last.y - before.y, next.x - last.x, next.y - last.y];
    const ahead = x * nextX + y * nextY;
    if (Math.abs(x * nextY - y * nextX) < ahead * 1e-9) run.pop();
  }
  run.push(next);
}

/** What shows within the frame of a line and of its copies across the wrapped edges. */
function wrappedPieces(sheet: Sheet, [from, to]: [Point, Point], frame: Box): Line[] {
  const { wrap, width, height } = sheet.grid;
  const corner = sheet.centreOf({ x: 0, y: 0 });
  const shifts = (isWrapped: boolean, length: number): number[] => (isWrapped ? [-length, 0, length] : [0]);
  const across = shifts(wrap === 'x' || wrap === 'both', sheet.centreOf({ x: width, y: 0 }).x - corner.x);
  const down = shifts(wrap === 'y' || wrap === 'both', sheet.centreOf({ x: 0, y: height }).y - corner.y);
  return across.flatMap((x) =>
    down.flatMap((y) => clip(pixel(from.x + x, from.y + y), pixel(to.x + x, to.y + y), frame)),
  );
}

function clip(from: Point, to: Point, box: Box): Line[] {
  let [enters, leaves] = [0, 1];
  for (const [axis, length] of [
    ['x', box.width],
    ['y', box.height],
  ] as const) {
    const [one, other] = [box[axis], box[axis] + length].map((edge) => (edge - from[axis]) / (to[axis] - from[axis]));
    enters = Math.max(enters, Math.min(one!, other!));
    leaves = Math.min(leaves, Math.max(one!, other!));
  }
  return enters < leaves ? [[between(from, to, enters), between(from, to, leaves)]] : [];
}

/** Shades the cells that a large unit covers on its way. */
export function sweptMarks(
  { grid: { width, height }, board, cell }: Sheet,
  path: readonly Point[],
  size: number,
): Mark[] {
  if (size === 1 || cell < SMALLEST_DETAILED_CELL) return [];
  const covered = new Uint8Array(width * height);
  for (const { x, y } of path) {
    for (let down = 0; down < Math.min(size, height); down++) {
      const first = ((y + down) % height) * width;
      covered.fill(1, first + x, first + Math.min(x + size, width));
      covered.fill(1, first, first + Math.max(0, x + size - width));
    }
  }
  const marks: Mark[] = [];
  for (let y = 0; y < height; y++) {
    const row = covered.subarray(y * width, (y + 1) * width);
    for (let x = row.indexOf(1); x >= 0; ) {
      const end = row.includes(0, x) ? row.indexOf(0, x) : width;
      const box = { x: board.x + x * cell, y: board.y + y * cell, width: (end - x) * cell, height: cell };
      marks.push({ kind: 'box', box, colour: COLOURS.route, opacity: 0.16 });
      x = row.indexOf(1, end);
    }
  }
  return marks;
}

/** The outline of a large unit where it stands. */
export function unitOutline(sheet: Sheet, point: Point, size: number, colour: Colour): Mark[] {
  if (size === 1) return [];
  const { cell, board } = sheet;
  const { x, y } = unitCentre(sheet, point, size);
  const half = (size / 2 - 0.08) * cell;
  const corners = [
    pixel(x - half, y - half),
    pixel(x + half, y - half),
    pixel(x + half, y + half),
    pixel(x - half, y + half),
  ];
  const sides = corners.flatMap((corner, at) => wrappedPieces(sheet, [corners.at(at - 1)!, corner], board));
  return strokes(sides, Math.max(1, cell * 0.06), colour);
}
