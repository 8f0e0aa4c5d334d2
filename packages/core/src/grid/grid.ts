import { GridquestError, show } from '../base/error.ts';
import { checkOptionNames } from '../base/options.ts';
import { Cells } from './cells.ts';
import { checkCost, WALL } from './cost.ts';
import { checkSize } from './limits.ts';
import { checkPoint, isInside, type Point } from './point.ts';

/** `rows[y][x]`, as arrays or typed arrays. */
export type Rows<Value> = ArrayLike<ArrayLike<Value>>;

/** A rectangle of cells, each with the cost of entering it. */
export class Grid {
  readonly width: number;
  readonly height: number;
  /** @internal */
  readonly cells: Cells;

  /** A grid whose cells all have one cost. */
  constructor(width: number, height: number, cost: number = 1) {
    checkSize(width, height);
    this.width = width;
    this.height = height;
    this.cells = new Cells(width, height);
    if (cost !== WALL) this.fill(() => cost);
  }

  /** A grid whose costs come from a function, which is called row by row. */
  static from(width: number, height: number, costAt: (x: number, y: number) => number): Grid {
    if (typeof costAt !== 'function') {
      throw new GridquestError('invalid-argument', `Give a function from x and y to a cost, not ${show(costAt)}.`);
    }
    return new Grid(width, height, WALL).fill(costAt);
  }

  /** A grid from `rows[y][x]` of costs. The rows are copied. */
  static fromRows(rows: Rows<number>): Grid {
    return Grid.from(widthOf(rows), rows.length, (x, y) => rows[y]![x]!);
  }

  /**
   * A grid from tile ids and what each costs. A tile that is not in the table is an error, unless `otherwise` gives
   * its cost.
   * @example Grid.fromTiles(level, { 0: 1, 3: 5 }, { otherwise: WALL })
   */
  static fromTiles<Tile extends number | string>(
    rows: Rows<Tile>,
    costs: Readonly<Record<number | string, number>> | ReadonlyMap<Tile, number>,
    options: { readonly otherwise?: number | undefined } = {},
  ): Grid {
    if (typeof costs !== 'object' || costs === null) {
      throw new GridquestError('invalid-argument', `Give a table of costs by tile, not ${show(costs)}.`);
    }
    checkOptionNames(options, ['otherwise']);
    const table = new Map<unknown, number>(costs instanceof Map ? costs : Object.entries(costs));
    return Grid.from(widthOf(rows), rows.length, (x, y) => {
      const tile = rows[y]![x];
      const cost = table.get(tile) ?? table.get(String(tile)) ?? options.otherwise;
      if (cost !== undefined) return cost;
      throw new GridquestError(
        'unknown-symbol',
        `Tile ${show(tile)} at { x: ${x}, y: ${y} } has no cost. Add it to the table, or pass { otherwise: WALL }.`,
      );
    });
  }

  /** A grid from 0s and 1s. Libraries disagree on which is the wall, so the caller says. */
  static fromMatrix(rows: Rows<number>, options: { readonly wall: 0 | 1 }): Grid {
    const wall = options?.wall;
    if (wall !== 0 && wall !== 1) {
      throw new GridquestError('invalid-argument', 'Say which number is the wall: { wall: 1 } or { wall: 0 }.');
    }
    return Grid.from(widthOf(rows), rows.length, (x, y) => {
      const value = rows[y]![x];
      if (value === 0 || value === 1) return value === wall ? WALL : 1;
      throw new GridquestError(
        'unknown-symbol',
        `The matrix holds ${show(value)} at { x: ${x}, y: ${y} }. For more than 0 and 1, use Grid.fromTiles.`,
      );
    });
  }

  contains(point: Point): boolean {
    return isInside(this, point);
  }

  /** The cost of entering a cell, or `WALL`. */
  getCost(point: Point): number {
    checkPoint(this, point, 'The cell');
    return this.cells.cost(this.cells.cellAt(point));
  }

  /** Changes a cell. Every finder on this grid sees the change at once. */
  setCost(point: Point, cost: number): void {
    checkPoint(this, point, 'The cell');
    checkCost(cost, point.x, point.y);
    this.cells.set(this.cells.cellAt(point), cost);
  }

  /** A copy of the costs, as `Grid.fromRows` takes them. */
  toRows(): number[][] {
    const { cells, width, height } = this;
    return Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => cells.cost(cells.cellAt({ x, y }))),
    );
  }

  private fill(costAt: (x: number, y: number) => number): this {
    const { cells, width, height } = this;
    for (let y = 0; y < height; y++) {
      const first = cells.cellAt({ x: 0, y });
      for (let x = 0; x < width; x++) {
        const cost = costAt(x, y);
        checkCost(cost, x, y);
        cells.set(first + x, cost);
      }
    }
    return this;
  }
}

function widthOf(rows: Rows<unknown>): number {
  const width = typeof rows === 'object' ? rows?.[0]?.length : undefined;
  if (!width) {
    throw new GridquestError('invalid-size', 'A grid needs an array of rows, with at least one cell in each.');
  }
  for (let y = 1; y < rows.length; y++) {
    const length = rows[y]?.length ?? 0;
    if (length !== width) {
      throw new GridquestError('ragged-rows', `Row ${y} has ${length} cells and row 0 has ${width}. Make them equal.`);
    }
  }
  return width;
}
