// Where cells lie on the page. A `place` is measured in cells: neighbours' centres are 1 apart, on squares and hexes.
import type { Grid, Point } from '@gridquest/core';

/** From a hex's centre to its corners, and from one row of hexes to the next. */
const HEX_RADIUS = 1 / Math.sqrt(3);
const HEX_ROW = Math.sqrt(3) / 2;
/** Neighbours are 1 apart, and any other two cells at least √2. */
const BEYOND_NEIGHBOURS = 1.2;

export class Geometry {
  readonly width: number;
  readonly height: number;
  /** From a cell's centre, in turn round it. */
  readonly corners: readonly Point[];
  readonly #grid: Grid;

  constructor(grid: Grid) {
    const { hex } = grid;
    this.#grid = grid;
    const size = this.#asRows({ x: grid.width, y: grid.height });
    const extent = this.#asRows(hex ? { x: size.x + 0.5, y: (size.y - 1) * HEX_ROW + 2 * HEX_RADIUS } : size);
    this.width = extent.x;
    this.height = extent.y;
    const [sides, radius] = hex ? [6, HEX_RADIUS] : [4, Math.SQRT1_2];
    this.corners = Array.from({ length: sides }, (_, corner) => {
      const angle = ((2 * corner + 1) * Math.PI) / sides;
      return this.#asRows({ x: radius * Math.cos(angle), y: radius * Math.sin(angle) });
    });
  }

  centreOf(cell: Point): Point {
    if (!this.#grid.hex) return { x: cell.x + 0.5, y: cell.y + 0.5 };
    const { x, y } = this.#asRows(cell);
    return this.#asRows({ x: x + 0.5 + this.#shiftOf(y), y: y * HEX_ROW + HEX_RADIUS });
  }

  /** The cell whose centre is nearest. It may be off the grid. */
  cellAt(place: Point): Point {
    if (!this.#grid.hex) return { x: Math.floor(place.x), y: Math.floor(place.y) };
    const { x, y } = this.#asRows(place);
    const above = Math.floor((y - HEX_RADIUS) / HEX_ROW);
    const [first, second] = [above, above + 1].map((row) => {
      const cell = this.#asRows({ x: Math.floor(x - this.#shiftOf(row)), y: row });
      const centre = this.centreOf(cell);
      return { cell, distance: Math.hypot(centre.x - place.x, centre.y - place.y) };
    });
    return (first!.distance <= second!.distance ? first : second)!.cell;
  }

  /** The nearest cell of the grid. */
  within({ x, y }: Point): Point {
    const { width, height } = this.#grid;
    return { x: Math.max(0, Math.min(width - 1, x)), y: Math.max(0, Math.min(height - 1, y)) };
  }

  /** From one centre to another, the short way round where the grid wraps. */
  offsetBetween(from: Point, to: Point): Point {
    const { wrap, width, height } = this.#grid;
    const nearest = (axis: 'x' | 'y', length: number): number => {
      const gap = to[axis] - from[axis];
      const goesRound = (wrap === axis || wrap === 'both') && Math.abs(gap) > length / 2;
      return goesRound ? to[axis] - Math.sign(gap) * length : to[axis];
    };
    const [start, end] = [this.centreOf(from), this.centreOf({ x: nearest('x', width), y: nearest('y', height) })];
    return { x: end.x - start.x, y: end.y - start.y };
  }

  areNeighbours(a: Point, b: Point): boolean {
    const { x, y } = this.offsetBetween(a, b);
    return Math.hypot(x, y) < BEYOND_NEIGHBOURS;
  }

  /** Staggered columns are staggered rows with the axes swapped. Swapping twice changes nothing. */
  #asRows({ x, y }: Point): Point {
    return this.#grid.hex?.endsWith('q') ? { x: y, y: x } : { x, y };
  }

  #shiftOf(row: number): number {
    return (row & 1) === (this.#grid.hex!.startsWith('odd') ? 1 : 0) ? 0.5 : 0;
  }
}
