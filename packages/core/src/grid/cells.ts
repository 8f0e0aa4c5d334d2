import { WALL } from './cost.ts';
import { STEP_X, STEP_Y } from './directions.ts';
import type { Point } from './point.ts';

/**
 * A grid's costs as the kernels read them: row by row in flat arrays, inside a border of walls that spares every
 * loop its edge checks. A "cell" in a kernel is an index into these arrays.
 */
export class Cells {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  /** What to add to a cell for a step in each direction. */
  readonly offsets: Int32Array;
  /** 0 for a wall. Otherwise the cost, where that is a whole number up to 255, or else 1. */
  readonly bytes: Uint8Array;
  /** Every cost, with 0 for a wall. It exists once any cost does not fit a byte. */
  wide: Float64Array | undefined = undefined;
  /** How many costs do not fit a byte. */
  wideCount = 0;
  openCount = 0;
  /** Counts edits that changed a cost. */
  version = 0;
  /** Counts edits that removed a wall, the only ones that can join two regions. */
  openings = 0;
  /** A ring of recent edits, so that what is derived from the cells can catch up without starting over. */
  private readonly edits: Int32Array;
  private readonly byteCounts = new Int32Array(256);
  private leastWide = Infinity;
  private leastWideCount = 0;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.stride = width + 2;
    this.bytes = new Uint8Array(this.stride * (height + 2));
    this.offsets = STEP_X.map((x, direction) => x + STEP_Y[direction]! * this.stride);
    this.edits = new Int32Array(64 + (this.bytes.length >> 6));
  }

  cellAt({ x, y }: Point): number {
    return (y + 1) * this.stride + x + 1;
  }

  pointAt(cell: number): Point {
    const row = (cell / this.stride) | 0;
    return { x: cell - row * this.stride - 1, y: row - 1 };
  }

  cost(cell: number): number {
    return (this.wide ?? this.bytes)[cell] || WALL;
  }

  /** Sets a cost that has been checked. */
  set(cell: number, cost: number): void {
    const old = this.cost(cell);
    if (cost === old) return;
    if (old === WALL) this.openings++;
    else this.count(old, -1);
    if (cost !== WALL) this.count(cost, 1);
    if (this.wideCount > 0) this.wide ??= new Float64Array(this.bytes);
    if (this.wide) this.wide[cell] = cost === WALL ? 0 : cost;
    this.bytes[cell] = cost === WALL ? 0 : fitsByte(cost) ? cost : 1;
    this.edits[this.version++ % this.edits.length] = cell;
  }

  /** Visits each cell edited since `version`. False, with none visited, if that was too long ago to know. */
  forEachEditSince(version: number, visit: (cell: number) => void): boolean {
    if (this.version - version > this.edits.length) return false;
    for (let edit = version; edit < this.version; edit++) visit(this.edits[edit % this.edits.length]!);
    return true;
  }

  /** The least cost of any cell. It is exact, not just a bound, so that a route never depends on past edits. */
  leastCost(): number {
    let least = 1;
    while (least < 256 && this.byteCounts[least] === 0) least++;
    if (this.wideCount === 0) return least;
    if (this.leastWideCount === 0) {
      this.leastWide = Infinity;
      for (const cost of this.wide!) if (cost > 0 && !fitsByte(cost)) this.countWide(cost, 1);
    }
    return least < 256 ? Math.min(least, this.leastWide) : this.leastWide;
  }

  /** Whether every cell that is not a wall costs the same. */
  isUniform(): boolean {
    const least = this.leastCost();
    return this.openCount === (fitsByte(least) ? this.byteCounts[least] : this.leastWideCount);
  }

  private count(cost: number, change: 1 | -1): void {
    this.openCount += change;
    if (fitsByte(cost)) this.byteCounts[cost]! += change;
    else {
      this.wideCount += change;
      this.countWide(cost, change);
    }
  }

  /** `leastWide` stays a lower bound when its last cell goes, so a count of 0 means that it must be looked for. */
  private countWide(cost: number, change: 1 | -1): void {
    if (cost < this.leastWide) {
      this.leastWide = cost;
      this.leastWideCount = 0;
    }
    if (cost === this.leastWide) this.leastWideCount += change;
  }
}

function fitsByte(cost: number): boolean {
  return (cost & 255) === cost;
}
