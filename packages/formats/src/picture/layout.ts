import { type Grid, type Point, WALL } from '@gridquest/core';
import { pixel } from '../geometry/pixel.ts';
import type { Box } from './marks.ts';

const LARGEST_CELL = 56;
const USUAL_SIDE = 1280;
const LONGEST_SIDE = 4096;

/** Smaller cells have no room for corners, or for marks on their sides. */
export const SMALLEST_DETAILED_CELL = 4;

/** The shape of staggered cells, in cell sizes, as if their rows were the staggered ones. */
const STAGGERED_SHAPES = {
  hexagons: { width: 1, tip: Math.sqrt(3) / 6, side: Math.sqrt(3) / 3 },
  diamonds: { width: Math.SQRT2, tip: Math.SQRT1_2, side: 0 },
};

/** Where a grid's cells lie in a picture. */
export class Layout {
  readonly grid: Grid;
  /** Pixels from one cell to the next: a whole number, or one over a whole number where the map is very long. */
  readonly cell: number;
  /** The picture's margin and the size of its lettering, which grow so that it still reads when shrunk to a screen. */
  readonly unit: number;
  readonly board: Box;
  private readonly shape: (typeof STAGGERED_SHAPES)['hexagons'] | undefined;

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
    const isStaggered = grid.hex && cell > 1;
    const shape = isStaggered ? STAGGERED_SHAPES[hasClosedRows(grid) ? 'diamonds' : 'hexagons'] : undefined;
    this.shape = shape;
    const cells = this.turn(pixel(grid.width, grid.height));
    const size = this.turn(
      shape ? pixel((cells.x + 0.5) * shape.width, cells.y * (shape.tip + shape.side) + shape.tip) : cells,
    );
    const [width, height] = [Math.ceil(size.x * cell), Math.ceil(size.y * cell)];
    this.unit = Math.max(16, Math.round(Math.max(width, height) / 64));
    this.board = { x: this.unit + Math.floor(Math.max(0, leastWidth - width) / 2), y: this.unit, width, height };
  }

  get isSquare(): boolean {
    return !this.shape;
  }

  /** It also places the cells that would lie past the grid's edges. */
  centreOf(point: Point): Point {
    const { board, cell, shape, grid } = this;
    if (!shape) return pixel(board.x + (point.x + 0.5) * cell, board.y + (point.y + 0.5) * cell);
    const { x: column, y: row } = this.turn(point);
    const isShifted = (row & 1) === (grid.hex!.startsWith('odd') ? 1 : 0);
    const { width, tip, side } = shape;
    const { x, y } = this.turn(pixel((column + (isShifted ? 1 : 0.5)) * width, row * (tip + side) + tip + side / 2));
    return pixel(board.x + x * cell, board.y + y * cell);
  }

  /** The whole pixels of a staggered cell that is drawn as a brick. Such bricks leave no gap, and do not overlap. */
  brickOf(point: Point): Box {
    const { width, tip, side } = this.shape!;
    const half = this.turn(pixel((width * this.cell) / 2, ((tip + side) * this.cell) / 2));
    const centre = this.centreOf(point);
    // Two neighbours must round the edge between them alike, even where it lies on half a pixel.
    const whole = (edge: number): number => Math.round(edge + 1e-6);
    const [x, y] = [whole(centre.x - half.x), whole(centre.y - half.y)];
    return { x, y, width: whole(centre.x + half.x) - x, height: whole(centre.y + half.y) - y };
  }

  cornersOf(point: Point): Point[] {
    const { width, tip, side } = this.shape ?? { width: 1, tip: 0, side: 1 };
    const half = [pixel(0, -tip - side / 2), pixel(width / 2, -side / 2), pixel(width / 2, side / 2)].slice(
      tip ? 0 : 1,
      side ? 3 : 2,
    );
    const centre = this.centreOf(point);
    return [1, -1].flatMap((sign) =>
      half.map((corner) => {
        const { x, y } = this.turn(corner);
        return pixel(centre.x + sign * x * this.cell, centre.y + sign * y * this.cell);
      }),
    );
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
    const { wrap, width, height } = this.grid;
    if (!wrap) return to;
    const shift = (gap: number, size: number): number => (2 * Math.abs(gap) > size ? -Math.sign(gap) * size : 0);
    const across = wrap === 'y' ? 0 : shift(to.x - from.x, width);
    const down = wrap === 'x' ? 0 : shift(to.y - from.y, height);
    return across || down ? { x: to.x + across, y: to.y + down } : to;
  }

  /** Exchanges x and y where the columns are the staggered ones. */
  private turn(point: Point): Point {
    return this.shape && this.grid.hex!.endsWith('q') ? pixel(point.y, point.x) : point;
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
