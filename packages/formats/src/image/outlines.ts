// What a drawn maze has and a grid has not: a margin round it, and markers that are many pixels wide.
import { type Grid, type Point, WALL } from '@gridquest/core';

/** A maze's outer wall has only a few gaps. The box round some scattered obstacles is mostly open. */
const LEAST_WALLED_SHARE = 0.7;

/**
 * Walls off all that lies outside a maze's outer wall, so that no route goes round it, and gives a test for those cells.
 * Each of the `ends` that lies out there keeps the part of the margin on its own side.
 */
export function wallMargin(grid: Grid, ends: readonly Point[]): ((cell: Point) => boolean) | undefined {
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
  if (right - left < 2 || bottom - top < 2 || (right - left + 1) * (bottom - top + 1) === width * height)
    return undefined;
  let [walled, hasInside] = [0, false];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      if (x === left || x === right || y === top || y === bottom) walled += Number(isWall(x, y));
      else hasInside ||= !isWall(x, y);
    }
  }
  if (!hasInside || walled < LEAST_WALLED_SHARE * 2 * (right - left + bottom - top)) return undefined;

  const sideOf = ({ x, y }: Point): number => (y < top ? 1 : y > bottom ? 2 : x < left ? 3 : x > right ? 4 : 0);
  const kept = new Set([0, ...ends.filter(Boolean).map(sideOf)]);
  // Two sides that are kept must not meet at a corner, so the top and bottom walls go on to the picture's edge.
  const partings = [top, bottom].filter((y) => !ends.some((end) => end?.y === y && sideOf(end) > 0));
  const isMargin = (cell: Point): boolean => !kept.has(sideOf(cell)) || (sideOf(cell) > 0 && partings.includes(cell.y));
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) if (isMargin({ x, y })) grid.setCost({ x, y }, WALL);
  return isMargin;
}

/** One pixel for each blob of touching pixels: the one nearest to its middle. */
export function blobCentres(pixels: readonly Point[], width: number): Point[] {
  // The spare column keeps the end of a row from touching the start of the next.
  const keyOf = (x: number, y: number): number => y * (width + 1) + x;
  const left = new Map(pixels.map((pixel) => [keyOf(pixel.x, pixel.y), pixel]));
  const centres: Point[] = [];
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
    const mean = (axis: 'x' | 'y'): number => blob.reduce((sum, pixel) => sum + pixel[axis], 0) / blob.length;
    const [middleX, middleY] = [mean('x'), mean('y')];
    const distance = ({ x, y }: Point): number => Math.hypot(x - middleX, y - middleY);
    centres.push(blob.reduce((best, pixel) => (distance(pixel) <= distance(best) ? pixel : best)));
  }
  return centres;
}
