import { AT_LINK, type Cells, STEPS_NEARBY } from '../../grid/cells.ts';
import { WALL } from '../../grid/cost.ts';
import { EAST, LINK, NORTH, SOUTH, STEP_X, STEP_Y, WEST } from '../../grid/directions.ts';
import { type Diagonals, directionsFrom, wallsAllowed } from '../../grid/moves.ts';
import type { ExtraCells } from './extra-cells.ts';
import { fansOf } from './fans.ts';
import { StepList } from './step-list.ts';

/** How a kind of unit moves, apart from what the ground costs it. */
export interface Unit {
  readonly diagonals: Diagonals;
  readonly diagonalCost: number;
  readonly size: number;
  readonly costOf: ((cost: number) => number) | undefined;
}

/** Holds 0 for each wall: a `Cells`' bytes, or a search's marks, in which blocked cells are walls too. */
export type Open = Uint8Array | Int16Array;

const LEAST_MARK = -0x8000;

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
  /** The bits of `cells.irregular` that a hot loop must leave to `stepsAt`. Four-way, a neighbour's extras do not matter. */
  readonly irregularBits: number;
  /** A movement that reaches the same cells with fewer kinds of step. Diagonals reach nothing new, except under `always`. */
  readonly simplest: Movement;
  /** For a query with an `extraCost`, this fills in `cells` as they are needed. An unfilled cell's cost means nothing. */
  readonly extraCells: ExtraCells | undefined;
  private readonly list = new StepList();

  constructor(cells: Cells, unit: Unit, extraCells?: ExtraCells) {
    this.extraCells = extraCells;
    this.cells = cells;
    this.unit = unit;
    this.wallsAllowed = wallsAllowed(unit.diagonals);
    this.directionCount = this.wallsAllowed < 0 ? cells.sides : 8;
    this.longestStep = this.wallsAllowed < 0 ? 1 : unit.diagonalCost;
    this.lengths.fill(this.longestStep, 4, 8);
    this.fans = fansOf(cells);
    this.irregularBits = this.directionCount === 4 ? ~STEPS_NEARBY : -1;
    const isSimplest = unit.diagonals === 'never' || unit.diagonals === 'always';
    this.simplest = isSimplest ? this : new Movement(cells, { ...unit, diagonals: 'never' }, extraCells);
  }

  get hasDiagonals(): boolean {
    return this.wallsAllowed >= 0;
  }

  /** Squares that do not wrap, with no step set. */
  get isPlainSquare(): boolean {
    return this.cells.hex === undefined && this.cells.wrap === undefined && !this.cells.hasSteps;
  }

  /** Whether every step is sure to be allowed in reverse, with no extra in either direction. */
  get isSymmetric(): boolean {
    return !this.cells.hasSteps;
  }

  /** Whether moves are four-way, every cost is a whole number up to 255, and every extra is whole. */
  get isFourWayInBytes(): boolean {
    const { cells } = this;
    return this.directionCount === 4 && cells.wideCount === 0 && !cells.steps?.fractionCount;
  }

  /** Whether moves are four-way on plain squares, and every cost fits a byte. */
  get fitsBuckets(): boolean {
    return this.isFourWayInBytes && this.isPlainSquare;
  }

  /** Whether the unit may stand on a cell, unless it is blocked. */
  isOpen(cell: number): boolean {
    this.extraCells?.fill(cell);
    return this.cells.bytes[cell] !== 0;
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
    return this.addLinks(cell, open, isBackward, LEAST_MARK, this.listWalks(cell, open, isBackward, LEAST_MARK, list));
  }

  /** As `stepsAt`, but quicker for leaving out the cells that a search has marked below `leastMark`. */
  stepsOnward(cell: number, marks: Int16Array, isBackward: boolean, leastMark: number): StepList {
    const walks = this.listWalks(cell, marks, isBackward, leastMark, this.list);
    return this.addLinks(cell, marks, isBackward, leastMark, walks);
  }

  /** As `stepsAt`, for the links alone. */
  linksAt(cell: number, open: Open, isBackward: boolean): StepList {
    this.list.count = 0;
    return this.addLinks(cell, open, isBackward, LEAST_MARK, this.list);
  }

  /** Whether the steps to a cell's neighbours are more than its offsets, as on a wrapped edge or beside an extra. */
  hasIrregularWalks(cell: number): boolean {
    const { irregular } = this.cells;
    if (irregular === undefined || irregular[cell] === 0) return false;
    this.extraCells?.fillAround(cell);
    return (irregular[cell]! & this.irregularBits & ~AT_LINK) !== 0;
  }

  /**
   * The cost of the cheapest step from one cell to another, or `WALL` if there is none.
   * @param isFree Waives the cell entered, and leaves the extra.
   */
  stepCost(from: number, to: number, open: Open, isFree = false): number {
    // A cell may have very many links, so the one that matters is looked up.
    const { count, cells, costs, extras } = this.listWalks(from, open, false, LEAST_MARK, this.list);
    const link = open[to] === 0 ? WALL : (this.cells.steps?.link(from, to) ?? WALL);
    let least = isFree ? link : link + this.cells.cost(to);
    for (let at = 0; at < count; at++) if (cells[at] === to) least = Math.min(least, (isFree ? extras : costs)[at]!);
    return least;
  }

  /**
   * What a search charges for a listed step. A step for nothing would make the estimate too high, so a step into a free
   * goal is charged a fixed price and its extra. Every route pays that price once, so the cheapest stays the cheapest.
   */
  priceOf(steps: StepList, step: number, isFree: boolean): number {
    return isFree ? this.cells.leastCost() * this.longestStep + steps.extras[step]! : steps.costs[step]!;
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

  /** The steps to or from a cell's neighbours. */
  private listWalks(cell: number, open: Open, isBackward: boolean, leastMark: number, list: StepList): StepList {
    list.count = 0;
    if (this.hasIrregularWalks(cell)) return this.addIrregularWalks(cell, open, isBackward, leastMark, list);
    const { cells, lengths } = this;
    const { offsets, stride } = cells;
    const shift = cells.hex === undefined ? 0 : 8 * cells.shiftAt((cell % stride) - 1, ((cell / stride) | 0) - 1);
    let allowed = 0;
    for (let direction = 0; direction < this.directionCount; direction++) {
      const mark = open[cell + offsets[shift + direction]!]!;
      allowed |= (+(mark !== 0) & +(mark >= leastMark)) << direction;
    }
    if (allowed > 15 && this.wallsAllowed >= 0) allowed &= directionsFrom(open, cell, stride, this.wallsAllowed);
    for (; allowed !== 0; allowed &= allowed - 1) {
      const direction = 31 - Math.clz32(allowed & -allowed);
      const other = cell + offsets[shift + direction]!;
      list.add(other, direction, cells.cost(isBackward ? cell : other) * lengths[direction]!, 0);
    }
    return list;
  }

  private addIrregularWalks(
    cell: number,
    open: Open,
    isBackward: boolean,
    leastMark: number,
    list: StepList,
  ): StepList {
    const { cells, lengths } = this;
    const own = cells.cost(cell);
    for (let direction = 0; direction < this.directionCount; direction++) {
      const other = cells.neighbour(cell, direction);
      if (open[other] === 0 || open[other]! < leastMark) continue;
      const extra = isBackward ? this.extra(other, direction ^ 1, open) : this.extra(cell, direction, open);
      if (extra !== WALL)
        list.add(other, direction, (isBackward ? own : cells.cost(other)) * lengths[direction]!, extra);
    }
    return list;
  }

  private addLinks(cell: number, open: Open, isBackward: boolean, leastMark: number, list: StepList): StepList {
    const { cells } = this;
    if (!cells.steps?.isLinked(cell)) return list;
    const links = cells.steps.links(cell, isBackward);
    list.makeRoomFor(links.length);
    for (const { cell: other, extra } of links) {
      if (open[other] !== 0 && open[other]! >= leastMark)
        list.add(other, LINK, cells.cost(isBackward ? cell : other), extra);
    }
    return list;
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
