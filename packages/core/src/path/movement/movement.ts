import type { Cells } from '../../grid/cells.ts';
import { WALL } from '../../grid/cost.ts';
import { EAST, LINK, NORTH, SOUTH, STEP_X, STEP_Y, WEST } from '../../grid/directions.ts';
import { type Diagonals, directionsFrom, wallsAllowed } from '../../grid/moves.ts';
import { fansOf } from './fans.ts';
import { StepList } from './step-list.ts';

/** How a kind of unit moves, apart from what the ground costs it. */
export interface Unit {
  readonly diagonals: Diagonals;
  readonly diagonalCost: number;
  readonly size: number;
}

/** Holds 0 for each wall: a `Cells`' bytes, or a search's marks, in which blocked cells are walls too. */
export type Open = Uint8Array | Int16Array;

/**
 * What a step is, for one kind of unit on one grid: where it may go and what it costs. Every search asks here. The
 * tuned kernels read the same facts as plain data, and say which worlds they can serve.
 */
export class Movement {
  /** The unit's own costs. For a large unit, a cell is a place where its top left corner may be. */
  readonly cells: Cells;
  readonly unit: Unit;
  /** How many walls a diagonal may pass between, or -1 where there are no diagonals. */
  readonly wallsAllowed: number;
  /** 4, 6 or 8. */
  readonly directionCount: number;
  /** The length of a step by its direction, `LINK` included. */
  readonly lengths: Float64Array = new Float64Array(LINK + 1).fill(1);
  readonly longestStep: number;
  /** The steps worth trying after each direction, as plain data for a hot loop. */
  readonly fans: Int32Array;
  private readonly list = new StepList();

  constructor(cells: Cells, unit: Unit) {
    this.cells = cells;
    this.unit = unit;
    this.wallsAllowed = wallsAllowed(unit.diagonals);
    this.directionCount = this.wallsAllowed < 0 ? cells.sides : 8;
    this.longestStep = this.wallsAllowed < 0 ? 1 : unit.diagonalCost;
    this.lengths.fill(this.longestStep, 4, 8);
    this.fans = fansOf(cells);
  }

  /** Squares that do not wrap, with no step set. */
  get isPlainSquare(): boolean {
    return this.cells.hex === undefined && this.cells.wrap === undefined && !this.cells.hasSteps;
  }

  /** Whether every step is sure to be allowed in reverse, with no extra in either direction. */
  get isSymmetric(): boolean {
    return !this.cells.hasSteps;
  }

  /** Whether the byte costs are the whole story: four-way steps over plain squares, at whole costs up to 255. */
  get fitsBuckets(): boolean {
    return this.wallsAllowed < 0 && this.cells.wideCount === 0 && this.isPlainSquare;
  }

  /** No step costs more than this. */
  stepCostBound(): number {
    const { cells } = this;
    // A diagonal pays the extras of two side steps.
    return cells.costBound() * this.longestStep + (cells.hasSteps ? 2 * cells.steps!.magnitudes.bound() : 0);
  }

  /**
   * The steps out of an open cell, or with `isBackward` the steps into it. Two cells may be joined twice, by a diagonal
   * and by a link. The list is good until the next call, unless the caller passes one of its own.
   */
  stepsAt(cell: number, open: Open, isBackward: boolean, list: StepList = this.list): StepList {
    const { cells, lengths } = this;
    const own = cells.cost(cell);
    if (cells.irregular === undefined || cells.irregular[cell] === 0) {
      const { offsets, stride } = cells;
      const y = (cell / stride) | 0;
      const shift = 8 * cells.shiftAt(cell - y * stride - 1, y - 1);
      list.count = 0;
      let allowed = cells.hex === undefined ? directionsFrom(open, cell, stride, this.wallsAllowed) : 0b11_1111;
      for (let direction = 0; allowed !== 0; allowed >>= 1, direction++) {
        const other = cell + offsets[shift + direction]!;
        if ((allowed & 1) === 0 || open[other] === 0) continue;
        list.add(other, direction, (isBackward ? own : cells.cost(other)) * lengths[direction]!, 0);
      }
      return list;
    }

    const links = cells.steps?.links(cell, isBackward) ?? [];
    list.clear(8 + links.length);
    for (let direction = 0; direction < this.directionCount; direction++) {
      const other = cells.neighbour(cell, direction);
      if (open[other] === 0) continue;
      const extra = isBackward ? this.extra(other, direction ^ 1, open) : this.extra(cell, direction, open);
      if (extra !== WALL)
        list.add(other, direction, (isBackward ? own : cells.cost(other)) * lengths[direction]!, extra);
    }
    for (const { cell: other, extra } of links) {
      if (open[other] !== 0) list.add(other, LINK, isBackward ? own : cells.cost(other), extra);
    }
    return list;
  }

  /**
   * The cost of the cheapest step from one cell to another, or `WALL` if there is none.
   * @param isFree Waives the cell entered, and leaves the extra.
   */
  stepCost(from: number, to: number, open: Open, isFree = false): number {
    const { count, cells, costs, extras } = this.stepsAt(from, open, false);
    let least = WALL;
    for (let at = 0; at < count; at++) if (cells[at] === to) least = Math.min(least, (isFree ? extras : costs)[at]!);
    return least;
  }

  /** The extra of a step in a direction, or `WALL` if it is forbidden, whatever stands at the step's end. */
  extra(from: number, direction: number, open: Open): number {
    if (direction < this.cells.sides) return this.cells.side(from, direction);
    const across = STEP_X[direction]! > 0 ? EAST : WEST;
    const down = STEP_Y[direction]! > 0 ? SOUTH : NORTH;
    const one = this.elbow(from, across, down, open);
    const other = this.elbow(from, down, across, open);
    return this.wallsAllowed <= 0 && Math.max(one, other) === WALL ? WALL : Math.min(one, other);
  }

  /** The cells under a unit that stands at `cell`. */
  covered(cell: number): number[] {
    return this.square(cell, 1);
  }

  /** The places at which a unit would stand on `cell`. */
  covering(cell: number): number[] {
    return this.square(cell, -1);
  }

  /** The extras along one of the two-step ways round a diagonal's corner, or `WALL` if it cannot be used. */
  private elbow(from: number, first: number, second: number, open: Open): number {
    const { cells } = this;
    const corner = cells.neighbour(from, first);
    if (open[corner] === 0 && this.unit.diagonals !== 'always') return WALL;
    return cells.side(from, first) + cells.side(corner, second);
  }

  private square(corner: number, towards: 1 | -1): number[] {
    const { cells } = this;
    const { size } = this.unit;
    const { x, y } = cells.pointAt(corner);
    const square: number[] = [];
    for (let down = 0; down < Math.min(size, cells.height); down++) {
      for (let across = 0; across < Math.min(size, cells.width); across++) {
        const cell = cells.cellWrapped(x + towards * across, y + towards * down);
        if (cell !== 0) square.push(cell);
      }
    }
    return square;
  }
}
