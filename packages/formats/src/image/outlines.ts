// What a drawn maze has and a grid has not: a margin round it, and markers that are many pixels wide.
import { type Grid, type Point, WALL } from '@gridquest/core';
import type { DefaultEnds } from '../map/ends.ts';
import { rowAndColumn } from '../read/messages.ts';

/** A maze's outer wall has only a few gaps. The box round some scattered obstacles is mostly open. */
const LEAST_WALLED_SHARE = 0.7;

/** The box round a maze, and the open pixels on that box, row by row. */
export interface OuterWall extends Record<'left' | 'top' | 'right' | 'bottom', number> {
  readonly gaps: readonly Point[];
}

export function outerWallOf(grid: Grid): OuterWall | undefined {
  const { width, height } = grid;
  const isWall = (x: number, y: number): boolean => grid.getCost({ x, y }) === WALL;
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isWall(x, y)) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  if (right - left < 2 || bottom - top < 2) return undefined;
  const gaps: Point[] = [];
  let hasInside = false;
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      if (x > left && x < right && y > top && y < bottom) hasInside ||= !isWall(x, y);
      else if (!isWall(x, y)) gaps.push({ x, y });
    }
  }
  const length = 2 * (right - left + bottom - top);
  return hasInside && length - gaps.length >= LEAST_WALLED_SHARE * length
    ? { left, top, right, bottom, gaps }
    : undefined;
}

/**
 * Walls off all that lies outside a maze's outer wall, so that no route goes round it, and gives a test for those cells.
 * Each of the `ends` that lies out there keeps the part of the margin on its own side, by its nearest gap.
 */
export function wallMargin(
  grid: Grid,
  wall: OuterWall,
  ends: readonly Point[],
): ((cell: Point) => boolean) | undefined {
  const { width, height } = grid;
  const { left, top, right, bottom, gaps } = wall;
  if ((right - left + 1) * (bottom - top + 1) === width * height) return undefined;
  const sideOf = ({ x, y }: Point): number => (y < top ? 1 : y > bottom ? 2 : x < left ? 3 : x > right ? 4 : 0);
  const kept = new Set([0, ...ends.map(sideOf)]);
  // Two sides that are kept must not meet at a corner, so the top and bottom walls go on to the picture's edge.
  const corners = [top, bottom].filter((y) => !ends.some((end) => end.y === y && sideOf(end) > 0));
  // Nor may one side join two of its own gaps, so it is cut half way between them.
  const cuts = [
    [],
    ...[top, bottom].map((row) => halfWays(gaps.filter(({ y }) => y === row).map(({ x }) => x))),
    ...[left, right].map((column) => [...corners, ...halfWays(gaps.filter(({ x }) => x === column).map(({ y }) => y))]),
  ].map((places) => new Set(places));
  const endCells = new Set(ends.map(({ x, y }) => y * width + x));
  const isMargin = (cell: Point): boolean => {
    const side = sideOf(cell);
    return !kept.has(side) || (cuts[side]!.has(side > 2 ? cell.y : cell.x) && !endCells.has(cell.y * width + cell.x));
  };
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) if (isMargin({ x, y })) grid.setCost({ x, y }, WALL);
  return isMargin;
}

/** The middle of each break in a rising list of places. */
function halfWays(places: readonly number[]): number[] {
  return places.slice(1).flatMap((place, at) => (place - places[at]! > 1 ? (place + places[at]!) >> 1 : []));
}

/** A maze with two gaps in its outer wall is solved from the first pixel of one to the last pixel of the other. */
export function gapEnds({ gaps }: OuterWall, width: number): DefaultEnds | undefined {
  const [first, second, third] = blobsOf(gaps, width).map((blob) => blob.sort((a, b) => a.y - b.y || a.x - b.x));
  if (!first || !second || third) return undefined;
  const start = first[0]!;
  const startName = `the first gap in the border (${rowAndColumn(start)})`;
  return { start, startName, ends: second.slice(-1), endName: 'the other' };
}

/** The pixels in groups that touch. */
function blobsOf(pixels: readonly Point[], width: number): Point[][] {
  // The spare column keeps the end of a row from touching the start of the next.
  const keyOf = (x: number, y: number): number => y * (width + 1) + x;
  const left = new Map(pixels.map((pixel) => [keyOf(pixel.x, pixel.y), pixel]));
  const blobs: Point[][] = [];
  for (const [key, first] of left) {
    left.delete(key);
    const blob = [first];
    for (const { x, y } of blob) {
      for (let at = 0; at < 9; at++) {
        const near = keyOf(x + (at % 3) - 1, y + Math.floor(at / 3) - 1);
        if (left.has(near)) blob.push(left.get(near)!);
        left.delete(near);
      }
    }
    blobs.push(blob);
  }
  return blobs;
}

/** One pixel for each blob: the one nearest to its middle. */
export function blobCentres(pixels: readonly Point[], width: number): Point[] {
  return blobsOf(pixels, width).map((blob) => {
    const mean = (axis: 'x' | 'y'): number => blob.reduce((sum, pixel) => sum + pixel[axis], 0) / blob.length;
    const [middleX, middleY] = [mean('x'), mean('y')];
    const distance = ({ x, y }: Point): number => Math.hypot(x - middleX, y - middleY);
    return blob.reduce((best, pixel) => (distance(pixel) <= distance(best) ? pixel : best));
  });
}
