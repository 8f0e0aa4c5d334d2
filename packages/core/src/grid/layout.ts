import { STEP_X, STEP_Y } from './directions.ts';
import type { Point } from './point.ts';
import type { GridShape, HexLayout, Wrap } from './shape.ts';

/** A hex's six steps along its line of cells: first from a line that is not shifted, then from one that is. */
const HEX_ALONG = [1, -1, 0, -1, 0, -1, 0, 0, 1, -1, 1, 0, 1, 0, 0, 0];
const HEX_BETWEEN = [0, 0, 1, -1, -1, 1, 0, 0];

/**
 * Where a grid's cells lie, and which touch. A "cell" in core is an index into flat arrays that hold the grid row by
 * row, inside a border of walls that spares every loop its edge checks.
 *
 * Distances are measured on a "plane". On squares that is just x and y. On hexes it counts half cells along the
 * shifted lines, so that a direction moves the same amount from every cell.
 */
export class Layout {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  readonly hex: HexLayout | undefined;
  readonly wrap: Wrap | undefined;
  readonly wrapsX: boolean;
  readonly wrapsY: boolean;
  /** How many sides a cell has. */
  readonly sides: number;
  /** 1 where every other row is shifted, and otherwise 0. */
  readonly shiftsRows: number;
  readonly shiftsColumns: number;
  /** 1 where the even lines are the shifted ones. */
  readonly shiftsEven: number;
  /** What a step adds to x, to y and to a cell, by direction. Add 8 to the direction in a shifted line. */
  readonly stepsX: Int32Array = new Int32Array(16);
  readonly stepsY: Int32Array = new Int32Array(16);
  readonly offsets: Int32Array = new Int32Array(16);

  constructor(width: number, height: number, { hex, wrap }: GridShape) {
    this.width = width;
    this.height = height;
    this.stride = width + 2;
    this.hex = hex;
    this.wrap = wrap;
    this.wrapsX = wrap === 'x' || wrap === 'both';
    this.wrapsY = wrap === 'y' || wrap === 'both';
    this.sides = hex ? 6 : 4;
    this.shiftsRows = hex?.endsWith('r') ? 1 : 0;
    this.shiftsColumns = hex?.endsWith('q') ? 1 : 0;
    this.shiftsEven = hex?.startsWith('even') ? 1 : 0;
    for (let at = 0; at < 16; at++) {
      const along = hex ? HEX_ALONG[at]! : STEP_X[at & 7]!;
      const between = hex ? HEX_BETWEEN[at & 7]! : STEP_Y[at & 7]!;
      this.stepsX[at] = this.shiftsColumns ? between : along;
      this.stepsY[at] = this.shiftsColumns ? along : between;
      this.offsets[at] = this.stepsX[at]! + this.stepsY[at]! * this.stride;
    }
  }

  cellAt({ x, y }: Point): number {
    return (y + 1) * this.stride + x + 1;
  }

  pointAt(cell: number): Point {
    const row = (cell / this.stride) | 0;
    return { x: cell - row * this.stride - 1, y: row - 1 };
  }

  /** The cell at any x and y, taken round wrapped edges. Off the grid it is 0, which is a wall of the border. */
  cellWrapped(x: number, y: number): number {
    const { width, height } = this;
    const column = this.wrapsX && (x < 0 || x >= width) ? ((x % width) + width) % width : x;
    const row = this.wrapsY && (y < 0 || y >= height) ? ((y % height) + height) % height : y;
    return column < 0 || column >= width || row < 0 || row >= height ? 0 : (row + 1) * this.stride + column + 1;
  }

  /** 1 for a hex in a shifted row or column, and otherwise 0. */
  shiftAt(x: number, y: number): number {
    return (this.shiftsRows & (y ^ this.shiftsEven)) | (this.shiftsColumns & (x ^ this.shiftsEven));
  }

  /** The next cell in a direction. Past an edge that does not wrap, it is a wall of the border. */
  neighbour(cell: number, direction: number): number {
    if (this.hex === undefined && this.wrap === undefined) return cell + this.offsets[direction]!;
    const y = ((cell / this.stride) | 0) - 1;
    const x = cell - (y + 1) * this.stride - 1;
    const at = direction + 8 * this.shiftAt(x, y);
    return this.cellWrapped(x + this.stepsX[at]!, y + this.stepsY[at]!);
  }

  /** The side of `from` that `to` shares, or -1. */
  sideTowards(from: number, to: number): number {
    for (let side = 0; side < this.sides; side++) if (this.neighbour(from, side) === to) return side;
    return -1;
  }

  /** Visits every cell of the grid, row by row. */
  forEachCell(visit: (cell: number) => void): void {
    for (let y = 0; y < this.height; y++) for (let x = 0; x < this.width; x++) visit((y + 1) * this.stride + x + 1);
  }

  /** Visits the cells of the grid that share a side or a corner with `cell`. */
  forEachAround(cell: number, visit: (other: number) => void): void {
    const { x, y } = this.pointAt(cell);
    for (let at = 8 * this.shiftAt(x, y), end = at + (this.hex ? 6 : 8); at < end; at++) {
      const other = this.cellWrapped(x + this.stepsX[at]!, y + this.stepsY[at]!);
      if (other !== 0) visit(other);
    }
  }

  planeX(x: number, y: number): number {
    return (x << this.shiftsRows) + (this.shiftsRows & (y ^ this.shiftsEven));
  }

  planeY(x: number, y: number): number {
    return (y << this.shiftsColumns) + (this.shiftsColumns & (x ^ this.shiftsEven));
  }

  /** The cell at a place on the plane, or 0 where that is off the grid or between two hexes. */
  cellOnPlane(planeX: number, planeY: number): number {
    const x = planeX >> this.shiftsRows;
    const y = planeY >> this.shiftsColumns;
    return this.planeX(x, y) === planeX && this.planeY(x, y) === planeY ? this.cellWrapped(x, y) : 0;
  }
}
