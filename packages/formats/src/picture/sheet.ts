import { type Grid, type Point, WALL } from '@gridquest/core';
import { Geometry } from '../geometry/geometry.ts';
import { pixel } from '../geometry/pixel.ts';
import type { Box } from './marks.ts';

const LARGEST_CELL = 56;
const USUAL_SIDE = 1280;
const LONGEST_SIDE = 4096;

/** Smaller cells have no room for corners, or for marks on their sides. */
export const SMALLEST_DETAILED_CELL = 4;

/** Where a grid's cells lie in a picture. */
export class Sheet {
  readonly grid: Grid;
  /** Pixels from one cell to the next: a whole number, or one over a whole number where the map is very long. */
  readonly cell: number;
  /** The picture's margin and the size of its lettering, which grow so that it still reads when shrunk to a screen. */
  readonly unit: number;
  readonly board: Box;
  readonly isSquare: boolean;
  private readonly geometry: Geometry;

  /** The board is centred in a picture that is at least `leastWidth` wide inside its margins. */
  constructor(grid: Grid, leastWidth = 0) {
    this.grid = grid;
    const side = Math.max(grid.width, grid.height);
    const cell =
      side > LONGEST_SIDE
        ? 1 / Math.ceil(side / LONGEST_SIDE)
        : Math.min(LARGEST_CELL, Math.max(Math.floor(USUAL_SIDE / side), side <= USUAL_SIDE ? 2 : 1));
    this.cell = cell;
    // A cell of one pixel cannot be shifted by half.
    this.isSquare = !grid.hex || cell <= 1;
    this.geometry = new Geometry(grid, this.isSquare ? 'squares' : hasClosedRows(grid) ? 'diamonds' : 'hexagons');
    const [width, height] = [Math.ceil(this.geometry.width * cell), Math.ceil(this.geometry.height * cell)];
    this.unit = Math.max(16, Math.round(Math.max(width, height) / 64));
    this.board = { x: this.unit + Math.floor(Math.max(0, leastWidth - width) / 2), y: this.unit, width, height };
  }

  /** It also places the cells that would lie past the grid's edges. */
  centreOf(point: Point): Point {
    const { board, cell } = this;
    const { x, y } = this.geometry.centreOf(point);
    return pixel(board.x + x * cell, board.y + y * cell);
  }

  /** The whole pixels of a staggered cell that is drawn as a brick. Such bricks leave no gap, and do not overlap. */
  brickOf(point: Point): Box {
    const { spacing } = this.geometry;
    const half = pixel((spacing.x * this.cell) / 2, (spacing.y * this.cell) / 2);
    const centre = this.centreOf(point);
    // Two neighbours must round the edge between them alike, even where it lies on half a pixel.
    const whole = (edge: number): number => Math.round(edge + 1e-6);
    const [x, y] = [whole(centre.x - half.x), whole(centre.y - half.y)];
    return { x, y, width: whole(centre.x + half.x) - x, height: whole(centre.y + half.y) - y };
  }

  cornersOf(point: Point): Point[] {
    const centre = this.centreOf(point);
    return this.geometry.corners.map(({ x, y }) => pixel(centre.x + x * this.cell, centre.y + y * this.cell));
  }

  /** The two ends of the side that two cells share, if they share one. */
  sideBetween(a: Point, b: Point): [Point, Point] | undefined {
    if (Math.abs(a.x - b.x) > 1 || Math.abs(a.y - b.y) > 1) return undefined;
    const others = this.cornersOf(b);
    const isShared = ({ x, y }: Point): boolean =>
      others.some((other) => Math.abs(other.x - x) + Math.abs(other.y - y) < this.cell / 100);
    const [first, second] = this.cornersOf(a).filter(isShared);
    return first && second && [first, second];
  }

  /** `to`, or its copy past a wrapped edge, whichever is nearest to `from`. */
  nearestCopy(from: Point, to: Point): Point {
    return this.geometry.nearestCopy(from, to);
  }
}

/** Hexagons with no step along any staggered row are diamonds, as on a staggered isometric map. */
function hasClosedRows(grid: Grid): boolean {
  const [across, down] = grid.hex!.endsWith('r') ? [1, 0] : [0, 1];
  if (grid.wrap || (across ? grid.width : grid.height) < 2) return false;
  for (let y = down; y < grid.height; y++) {
    for (let x = across; x < grid.width; x++) {
      const [before, cell] = [
        { x: x - across, y: y - down },
        { x, y },
      ];
      if (grid.getStep(before, cell) !== WALL || grid.getStep(cell, before) !== WALL) return false;
    }
  }
  return true;
}
