import { GridquestError, show } from '../base/error.ts';
import { checkOptionNames, readFlag } from '../base/options.ts';
import { Cells } from './cells.ts';
import { checkCost, checkExtra, WALL } from './cost.ts';
import { readGrid, writeGrid } from './grid-bytes.ts';
import { checkSize } from './limits.ts';
import { checkPoint, isInside, type Point } from './point.ts';
import { checkShape, type GridShape, HEX_LAYOUTS, type HexLayout, type Wrap } from './shape.ts';

/** `rows[y][x]`, as arrays or typed arrays. */
export type Rows<Value> = ArrayLike<ArrayLike<Value>>;

/** One direction of a step whose extra has been set. */
export interface Step {
  readonly from: Point;
  readonly to: Point;
  readonly extra: number;
}

const SHAPE_OPTIONS = ['hex', 'wrap'];

/** A rectangle of squares or hexes, each with the cost of entering it. */
export class Grid {
  readonly width: number;
  readonly height: number;
  /** @internal */
  readonly cells: Cells;

  /** A grid whose cells all have one cost, which is 1 unless given. */
  constructor(width: number, height: number, cost?: number, shape?: GridShape);
  constructor(width: number, height: number, shape: GridShape);
  constructor(width: number, height: number, costOrShape: number | GridShape = 1, lastShape?: GridShape) {
    const isShape = typeof costOrShape === 'object' && costOrShape !== null && lastShape === undefined;
    const shape = shapeOf(isShape ? costOrShape : lastShape);
    const cost = isShape ? 1 : (costOrShape as number);
    checkSize(width, height);
    checkShape(width, height, shape);
    this.width = width;
    this.height = height;
    this.cells = new Cells(width, height, shape);
    if (cost !== WALL) this.fill(() => cost);
  }

  /** A grid whose costs come from a function, which is called row by row. */
  static from(width: number, height: number, costAt: (x: number, y: number) => number, shape?: GridShape): Grid {
    if (typeof costAt !== 'function') {
      throw new GridquestError('invalid-argument', `Give a function from x and y to a cost, not ${show(costAt)}.`);
    }
    return new Grid(width, height, WALL, shape).fill(costAt);
  }

  /** A grid from a copy of `rows[y][x]`. A wall is `WALL`, or `null`, which is what JSON makes of it. */
  static fromRows(rows: Rows<number | null>, shape?: GridShape): Grid {
    return Grid.from(widthOf(rows), rows.length, (x, y) => (rows[y]![x] === null ? WALL : rows[y]![x]!), shape);
  }

  /**
   * A grid from tile ids and what each costs. A tile that is not in the table is an error, unless `otherwise` gives
   * its cost.
   * @example Grid.fromTiles(level, { 0: 1, 3: 5 }, { otherwise: WALL })
   */
  static fromTiles<Tile extends number | string>(
    rows: Rows<Tile>,
    costs: Readonly<Record<number | string, number>> | ReadonlyMap<Tile, number>,
    options: GridShape & { readonly otherwise?: number | undefined } = {},
  ): Grid {
    if (typeof costs !== 'object' || costs === null) {
      throw new GridquestError('invalid-argument', `Give a table of costs by tile, not ${show(costs)}.`);
    }
    checkOptionNames(options, ['otherwise', ...SHAPE_OPTIONS]);
    const table = new Map<unknown, number>(costs instanceof Map ? costs : Object.entries(costs));
    const costAt = (x: number, y: number): number => {
      const tile = rows[y]![x];
      const cost = table.get(tile) ?? table.get(String(tile)) ?? options.otherwise;
      if (cost !== undefined) return cost;
      throw new GridquestError(
        'unknown-symbol',
        `Tile ${show(tile)} at { x: ${x}, y: ${y} } has no cost. Add it to the table, or pass { otherwise: WALL }.`,
      );
    };
    return Grid.from(widthOf(rows), rows.length, costAt, { hex: options.hex, wrap: options.wrap });
  }

  /** A grid from 0s and 1s. Libraries disagree on which is the wall, so the caller says. */
  static fromMatrix(rows: Rows<number>, options: GridShape & { readonly wall: 0 | 1 }): Grid {
    const wall = options?.wall;
    if (wall !== 0 && wall !== 1) {
      throw new GridquestError('invalid-argument', 'Say which number is the wall: { wall: 1 } or { wall: 0 }.');
    }
    const costAt = (x: number, y: number): number => {
      const value = rows[y]![x];
      if (value === 0 || value === 1) return value === wall ? WALL : 1;
      throw new GridquestError(
        'unknown-symbol',
        `The matrix holds ${show(value)} at { x: ${x}, y: ${y} }. For more than 0 and 1, use Grid.fromTiles.`,
      );
    };
    return Grid.from(widthOf(rows), rows.length, costAt, { hex: options.hex, wrap: options.wrap });
  }

  /** The grid that `toBytes` saved. Bytes that are damaged, or hold something else, throw. */
  static fromBytes(bytes: Uint8Array): Grid {
    return readGrid(bytes, (width, height, shape) => new Grid(width, height, WALL, shape));
  }

  get hex(): HexLayout | undefined {
    return this.cells.hex;
  }

  get wrap(): Wrap | undefined {
    return this.cells.wrap;
  }

  contains(point: Point): boolean {
    return isInside(this, point);
  }

  /** The cells that share a side with this one, walls included: up to four on squares and six on hexes. */
  neighbours(point: Point): Point[] {
    checkPoint(this, point, 'The cell');
    const { cells } = this;
    const around = Array.from({ length: cells.sides }, (_, side) => cells.neighbour(cells.cellAt(point), side));
    return around.map((cell) => cells.pointAt(cell)).filter((other) => isInside(this, other));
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

  /** The extra of the step from one cell to another. Until it is set, it is 0 across a side and otherwise `WALL`. */
  getStep(from: Point, to: Point): number {
    checkPoint(this, from, "The step's start");
    checkPoint(this, to, "The step's end");
    return this.cells.step(this.cells.cellAt(from), this.cells.cellAt(to));
  }

  /**
   * Sets what a step costs on top of the cell it enters. `WALL` forbids the step, and any other extra between two cells
   * that share no side links them. Every finder on this grid sees the change at once.
   * @example
   * grid.setStep(foot, top, WALL); // a cliff: down but not up
   * grid.setStep(hall, study, WALL, { both: true }); // a thin wall
   * grid.setStep(pad, island, 5); // a teleporter
   */
  setStep(from: Point, to: Point, extra: number, options: { readonly both?: boolean | undefined } = {}): void {
    const isNew = (a: Point, b: Point): number => Number(this.getStep(a, b) === WALL && extra !== WALL);
    const opened = isNew(from, to);
    checkExtra(extra);
    checkOptionNames(options, ['both']);
    const both = readFlag(options.both, 'both');
    const { cells } = this;
    const start = cells.cellAt(from);
    const end = cells.cellAt(to);
    if (start === end) {
      throw new GridquestError(
        'invalid-argument',
        `A step joins two different cells, and both ends are { x: ${to.x}, y: ${to.y} }. Use setCost for one cell.`,
      );
    }
    // Checked first, so that a refusal leaves neither direction set.
    if (both && cells.sideTowards(start, end) < 0) cells.steps?.checkRoomFor(opened + isNew(to, from));
    cells.setStep(start, end, extra);
    if (both) cells.setStep(end, start, extra);
  }

  /** Every direction of a step whose extra is not what it started as, row by row. */
  steps(): Step[] {
    const { cells } = this;
    const steps: Step[] = [];
    cells.forEachStep((from, to, extra) => steps.push({ from: cells.pointAt(from), to: cells.pointAt(to), extra }));
    return steps;
  }

  /** A copy of the costs, as `Grid.fromRows` takes them. */
  toRows(): number[][] {
    const { cells, width, height } = this;
    return Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => cells.cost(cells.cellAt({ x, y }))),
    );
  }

  /** Costs, shape and steps as one array, for a file or another thread. Every later release will open it. */
  toBytes(): Uint8Array {
    return writeGrid(this.cells);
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

function shapeOf(shape: GridShape = {}): GridShape {
  if (HEX_LAYOUTS.includes(shape as never)) {
    throw new GridquestError('invalid-argument', `A shape is an object. Write { hex: '${shape}' }.`);
  }
  checkOptionNames(shape, SHAPE_OPTIONS);
  return shape;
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
