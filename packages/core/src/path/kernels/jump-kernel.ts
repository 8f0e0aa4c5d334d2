// Jump point search, for a grid of one cost under the `no-walls` rule, with one start and one goal.
//
// Among equal routes it follows only those that take their diagonal steps first. Such a route turns only just past a
// wall, so the cells between turns are scanned and never queued. Keys are sums of waste, as in the heap kernel.
import { EAST, NORTH, ORIGIN, SOUTH, STEP_X, STEP_Y, WEST } from '../../grid/directions.ts';
import { entryOf, type Scratch, SETTLED } from '../scratch.ts';
import { EXHAUSTED, isOnePair, type Kernel, SEARCHING, type Trip } from './kernel.ts';
import type { WallBits } from './wall-bits.ts';

/** A diagonal run stops here and queues the cell it got to, so that it never sweeps far from the goal. */
const LONGEST_DIAGONAL = 16;
const SLANT = Math.SQRT2 - 1;

export class JumpKernel implements Kernel {
  end: number = SEARCHING;
  readonly noticesSealedEnds = false;
  readonly marksAllItReads = false;
  private readonly scratch: Scratch;
  private readonly bits: WallBits;
  private readonly keys: Float64Array;
  /** The cell that each queued cell was reached from: by diagonal steps, then straight ones. */
  private readonly parents: Int32Array;
  private readonly goalX: number;
  private readonly goalY: number;
  // The cell being expanded, and the longer and shorter of its distances to the goal.
  private cell = 0;
  private greater = 0;
  private lesser = 0;

  static serves(trip: Trip): boolean {
    const { movement, blocked, freeGoal, isLimited } = trip;
    const { diagonals, diagonalCost } = movement.unit;
    const isPlainTrip = isOnePair(trip) && blocked.length === 0 && !freeGoal && !isLimited;
    const isPlainUnit = diagonals === 'no-walls' && diagonalCost === Math.SQRT2;
    return isPlainUnit && isPlainTrip && movement.isPlainSquare && movement.cells.isUniform();
  }

  constructor({ space, scratch, starts, ends }: Trip) {
    const start = starts[0]!;
    const { x, y } = scratch.cells.pointAt(ends[0]!);
    this.scratch = scratch;
    this.bits = space.wallBits();
    this.keys = scratch.keys;
    this.parents = scratch.parents;
    this.goalX = x + 1;
    this.goalY = y + 1;
    scratch.see(start, ORIGIN);
    scratch.frontier.clear(1);
    scratch.frontier.push(start, 0);
  }

  run(budget: number): number {
    const { marks, frontier } = this.scratch;
    const { stride } = this.scratch.cells;
    let expansions = 0;
    while (expansions < budget) {
      const cell = frontier.pop();
      if (cell === 0) {
        this.end = EXHAUSTED;
        break;
      }
      if (marks[cell]! < SETTLED) continue;
      const entry = entryOf(marks[cell]!);
      marks[cell]! += SETTLED;
      const y = (cell / stride) | 0;
      const x = cell - y * stride;
      const across = Math.abs(x - this.goalX);
      const down = Math.abs(y - this.goalY);
      if (across + down === 0) {
        this.end = cell;
        break;
      }
      this.cell = cell;
      this.greater = Math.max(across, down);
      this.lesser = Math.min(across, down);
      expansions++;

      let ways = entry === ORIGIN ? 255 : ONWARD[entry]!;
      if (entry < 4) {
        const behind = cell - STEP_X[entry]! - STEP_Y[entry]! * stride;
        const side = entry < 2 ? stride : 1;
        if (marks[behind + side] === 0 && marks[cell + side] !== 0) ways |= FORCED[2 * entry]!;
        if (marks[behind - side] === 0 && marks[cell - side] !== 0) ways |= FORCED[2 * entry + 1]!;
      }
      const sides = isOpen(marks[cell + 1]!) | (isOpen(marks[cell - 1]!) << 1);
      ways &= UNHINDERED[sides | (isOpen(marks[cell + stride]!) << 2) | (isOpen(marks[cell - stride]!) << 3)]!;
      for (; ways !== 0; ways &= ways - 1) {
        const way = 31 - Math.clz32(ways & -ways);
        if (way < 2) this.jumpAcross(x, y, way, 0);
        else if (way < 4) this.jumpDown(x, y, way, 0);
        else expansions += this.jumpDiagonally(x, y, way);
      }
    }
    return expansions;
  }

  private jumpAcross(x: number, y: number, way: number, diagonals: number): void {
    const { rows } = this.bits;
    const goal = y === this.goalY ? this.goalX : -1;
    const stop = way === EAST ? rows.jumpUp(y, x, goal) : rows.jumpDown(y, x, goal);
    if (stop !== 0) this.offer(stop, y, way, Math.abs(stop - x), diagonals);
  }

  private jumpDown(x: number, y: number, way: number, diagonals: number): void {
    const { columns } = this.bits;
    const goal = x === this.goalX ? this.goalY : -1;
    const stop = way === SOUTH ? columns.jumpUp(x, y, goal) : columns.jumpDown(x, y, goal);
    if (stop !== 0) this.offer(x, stop, way, Math.abs(stop - y), diagonals);
  }

  /** Returns how many cells it stepped over. */
  private jumpDiagonally(fromX: number, fromY: number, way: number): number {
    const { marks } = this.scratch;
    const stepX = STEP_X[way]!;
    const stepY = STEP_Y[way]!;
    const row = stepY * this.scratch.cells.stride;
    for (let steps = 1, cell = this.cell, x = fromX + stepX, y = fromY + stepY; ; steps++, x += stepX, y += stepY) {
      if (marks[cell + stepX] === 0 || marks[cell + row] === 0 || marks[cell + row + stepX] === 0) return steps - 1;
      cell += row + stepX;
      if (steps === LONGEST_DIAGONAL || (x === this.goalX && y === this.goalY)) {
        this.offer(x, y, way, 0, steps);
        return steps - 1;
      }
      this.jumpAcross(x, y, stepX > 0 ? EAST : WEST, steps);
      this.jumpDown(x, y, stepY > 0 ? SOUTH : NORTH, steps);
    }
  }

  private offer(x: number, y: number, way: number, straights: number, diagonals: number): void {
    const { scratch, keys } = this;
    const { marks, frontier } = scratch;
    const next = y * scratch.cells.stride + x;
    const mark = marks[next]!;
    if (mark < SETTLED) return;
    const across = Math.abs(x - this.goalX);
    const down = Math.abs(y - this.goalY);
    const greater = straights + diagonals + Math.max(across, down) - this.greater;
    const key = frontier.key + (greater + SLANT * (diagonals + Math.min(across, down) - this.lesser));
    if (mark > 0) scratch.see(next, way);
    else if (key >= keys[next]!) return;
    marks[next] = ~way;
    keys[next] = key;
    this.parents[next] = this.cell;
    frontier.push(next, key);
  }

  trail(): number[] {
    const { cells, marks } = this.scratch;
    const trail = [this.end];
    for (let cell = this.end; entryOf(marks[cell]!) !== ORIGIN; ) {
      const from = cells.pointAt(this.parents[cell]!);
      const to = cells.pointAt(cell);
      for (let across = to.x - from.x, down = to.y - from.y; across !== 0 || down !== 0; ) {
        const stepX = Math.abs(across) >= Math.abs(down) ? Math.sign(across) : 0;
        const stepY = Math.abs(down) >= Math.abs(across) ? Math.sign(down) : 0;
        across -= stepX;
        down -= stepY;
        cell -= stepX + stepY * cells.stride;
        trail.push(cell);
      }
    }
    return trail.reverse();
  }
}

/** By the direction of entry, a bit for each way on: straight ahead, and after a diagonal its two halves as well. */
const ONWARD = [0b1, 0b10, 0b100, 0b1000, 0b1_0101, 0b10_1010, 0b100_1001, 0b1000_0110];

/** For each straight entry, the ways that open up past a wall on its south or east side, then on its other side. */
const FORCED = [0b1_0100, 0b100_1000, 0b1000_0100, 0b10_1000, 0b1_0001, 0b1000_0010, 0b100_0001, 0b10_0010];

/** By the open straight neighbours, a bit each: those ways, and the diagonals between two of them. */
const UNHINDERED = /* @__PURE__ */ Uint8Array.from({ length: 16 }, (_, sides) =>
  ONWARD.reduce((ways, onward, way) => ((onward & 15 & ~sides) === 0 ? ways | (1 << way) : ways), 0),
);

/** 1 unless the mark is a wall's, without a branch. */
function isOpen(mark: number): number {
  return (mark | -mark) >>> 31;
}
