import type { Grid, Point } from '@gridquest/core';
import { pixel } from './pixel.ts';

/** Diamonds lie as hexagons do, as on a staggered isometric map. */
export type CellShape = 'squares' | 'hexagons' | 'diamonds';

/** Each shape as it lies in a row: its width, the height of its pointed top, and the length of its upright sides. */
const MEASURES = {
  squares: { width: 1, tip: 0, side: 1 },
  hexagons: { width: 1, tip: Math.sqrt(3) / 6, side: Math.sqrt(3) / 3 },
  diamonds: { width: Math.SQRT2, tip: Math.SQRT1_2, side: 0 },
};

/** The centres of cells that share a side are 1 apart, and any other two at least √2. */
const BEYOND_NEIGHBOURS = 1.2;

/**
 * Where a grid's cells lie when it is drawn. Lengths are measured so that neighbours' centres are 1 apart, from the top
 * left of the drawing. It also places the cells that would lie past the grid's edges.
 * @example new Geometry(grid).centreOf({ x: 0, y: 0 }) // { x: 0.5, y: 0.5 } on squares
 */
export class Geometry {
  readonly width: number;
  readonly height: number;
  /** From one column to the next, and from one row to the next. */
  readonly spacing: Point;
  /** From a cell's centre, in turn round it. */
  readonly corners: readonly Point[];
  readonly #grid: Grid;
  readonly #shape: CellShape;

  constructor(grid: Grid, shape: CellShape = grid.hex ? 'hexagons' : 'squares') {
    this.#grid = grid;
    this.#shape = shape;
    const { width, tip, side } = MEASURES[shape];
    const cells = this.#asRows(pixel(grid.width, grid.height));
    const size = this.#asRows(pixel((cells.x + (tip ? 0.5 : 0)) * width, cells.y * (tip + side) + tip));
    this.width = size.x;
    this.height = size.y;
    this.spacing = this.#asRows(pixel(width, tip + side));
    const rightHalf = [pixel(0, -tip - side / 2), pixel(width / 2, -side / 2), pixel(width / 2, side / 2)];
    const half = rightHalf.slice(tip ? 0 : 1, side ? 3 : 2);
    this.corners = [...half, ...half.map(({ x, y }) => pixel(-x, -y))].map((corner) => this.#asRows(corner));
  }

  /** Whether this row of a hex grid, or this column where those are staggered, sits half a cell further on. */
  isShifted(line: number): boolean {
    return this.#shape !== 'squares' && (line & 1) === (this.#grid.hex?.startsWith('odd') ? 1 : 0);
  }

  centreOf(cell: Point): Point {
    const { width, tip, side } = MEASURES[this.#shape];
    const { x, y } = this.#asRows(cell);
    return this.#asRows(pixel((x + (this.isShifted(y) ? 1 : 0.5)) * width, y * (tip + side) + tip + side / 2));
  }

  /** The cell under a place. It may be off the grid. */
  cellAt(place: Point): Point {
    if (this.#shape === 'squares') return { x: Math.floor(place.x), y: Math.floor(place.y) };
    const { width, tip, side } = MEASURES[this.#shape];
    const { x, y } = this.#asRows(place);
    const above = Math.floor((y - tip - side / 2) / (tip + side));
    const [first, second] = [above, above + 1].map((row) => {
      const cell = this.#asRows({ x: Math.floor(x / width - (this.isShifted(row) ? 0.5 : 0)), y: row });
      const centre = this.centreOf(cell);
      return { cell, distance: Math.hypot(centre.x - place.x, centre.y - place.y) };
    });
    const { cell } = first!.distance <= second!.distance ? first! : second!;
    return { x: cell.x, y: cell.y };
  }

  /** `to`, or its copy past a wrapped edge, whichever is nearest to `from`. */
  nearestCopy(from: Point, to: Point): Point {
    const { wrap, width, height } = this.#grid;
    if (!wrap) return to;
    const shift = (gap: number, size: number): number => (2 * Math.abs(gap) > size ? -Math.sign(gap) * size : 0);
    const across = wrap === 'y' ? 0 : shift(to.x - from.x, width);
    const down = wrap === 'x' ? 0 : shift(to.y - from.y, height);
    return across || down ? { x: to.x + across, y: to.y + down } : to;
  }

  /** From one centre to another, the short way round where the grid wraps. */
  offsetBetween(from: Point, to: Point): Point {
    const [start, end] = [this.centreOf(from), this.centreOf(this.nearestCopy(from, to))];
    return pixel(end.x - start.x, end.y - start.y);
  }

  /** Whether two cells share a side, or are the same. */
  areNeighbours(a: Point, b: Point): boolean {
    const { x, y } = this.offsetBetween(a, b);
    return Math.hypot(x, y) < BEYOND_NEIGHBOURS;
  }

  /** Staggered columns are staggered rows with the axes swapped. Swapping twice changes nothing. */
  #asRows(point: Point): Point {
    return this.#shape !== 'squares' && this.#grid.hex?.endsWith('q') ? pixel(point.y, point.x) : point;
  }
}
