// A* for any costs, any diagonal rule and any number of starts and goals. With no goals it is Dijkstra.
//
// The estimate is the least cost times the distance to the box around the goals. It is consistent, so a settled cell is
// never reopened. A key is not the cost plus the estimate but the sum of each step's waste: what the step cost beyond
// what it took off the estimate. The order is the same, and a step that wastes nothing ties exactly, √2 or not.
import { LENGTHS, STEP_X, STEP_Y } from '../../grid/directions.ts';
import { directionsFrom } from '../../grid/moves.ts';
import { ORIGIN, type Scratch, SETTLED } from '../scratch.ts';
import { EXHAUSTED, type Kernel, SEARCHING } from './kernel.ts';

export interface HeapSearch {
  readonly starts: readonly number[];
  readonly goals: readonly number[];
  readonly wallsAllowed: number;
  readonly freeGoal?: boolean;
  /** Charges the cell left instead of the cell entered, for a search that runs from the routes' ends. */
  readonly backward?: boolean;
}

export class HeapKernel implements Kernel {
  end: number = SEARCHING;
  /** The search is exhausted once every key up to this is settled. */
  ceiling: number = Infinity;
  readonly scratch: Scratch;
  readonly wallsAllowed: number;
  private readonly goals: ReadonlySet<number>;
  private readonly backward: boolean;
  /** What the estimate charges for a step. */
  private readonly unit: number = 0;
  /** What a diagonal's worth of distance adds to a straight step's. */
  private readonly slant: number;
  /** Stands in for a free goal's cost. Every route pays it once, and it keeps waste from being negative. */
  private readonly goalCost: number;
  private readonly left: number = 0;
  private readonly right: number = 0;
  private readonly top: number = 0;
  private readonly bottom: number = 0;

  constructor(scratch: Scratch, { starts, goals, wallsAllowed, freeGoal, backward = false }: HeapSearch) {
    const { cells, keys, frontier } = scratch;
    this.scratch = scratch;
    this.wallsAllowed = wallsAllowed;
    this.goals = new Set(goals);
    this.backward = backward;
    this.slant = wallsAllowed < 0 ? 1 : Math.SQRT2 - 1;
    if (goals.length > 0) {
      this.unit = cells.leastCost();
      this.left = this.top = cells.bytes.length;
    }
    this.goalCost = freeGoal ? this.unit * (wallsAllowed < 0 ? 1 : Math.SQRT2) : 0;
    for (const goal of goals) {
      const { x, y } = cells.pointAt(goal);
      this.left = Math.min(this.left, x + 1);
      this.right = Math.max(this.right, x + 1);
      this.top = Math.min(this.top, y + 1);
      this.bottom = Math.max(this.bottom, y + 1);
    }
    frontier.clear(cells.leastCost());
    for (const start of starts) {
      const { x, y } = cells.pointAt(start);
      const across = gap(x + 1, this.left, this.right);
      const down = gap(y + 1, this.top, this.bottom);
      scratch.see(start, ORIGIN);
      keys[start] = this.unit * (Math.max(across, down) + this.slant * Math.min(across, down));
      frontier.push(start, keys[start]);
    }
  }

  run(budget: number): number {
    const { scratch, wallsAllowed, ceiling, backward, unit, left, right, top, bottom } = this;
    const { marks, log, keys, frontier } = scratch;
    const { stride, offsets, wide, bytes } = scratch.cells;
    const perStride = 1 / stride;
    const gains = wallsAllowed < 0 ? FOUR_WAY_GAINS : EIGHT_WAY_GAINS;
    let { logEnd } = scratch;
    let expansions = 0;

    while (expansions < budget) {
      const cell = frontier.pop();
      const { key } = frontier;
      if (cell === 0 || key > ceiling) {
        this.end = EXHAUSTED;
        break;
      }
      if (marks[cell]! < SETTLED) continue;
      marks[cell]! += SETTLED;
      const y = (cell * perStride) | 0;
      const x = cell - Math.imul(y, stride);
      const across = gap(x, left, right);
      const down = gap(y, top, bottom);
      if (across + down === 0 && this.goals.has(cell)) {
        this.end = cell;
        break;
      }
      expansions++;

      // Away from the goals' lines and diagonals, what a step gains depends on the octant alone.
      const lean = across - down;
      const isRegular = unit === 0 || (across > 1 && down > 1 && (lean > 1 || lean < -1));
      const octant = (((right - x) >> 31) & 8) | (((bottom - y) >> 31) & 16) | ((lean >> 31) & 32);
      // A bit for each neighbour that is neither a wall nor settled, gathered without branches.
      let ways = isLive(marks[cell + 1]!) | (isLive(marks[cell - 1]!) << 1);
      ways |= (isLive(marks[cell + stride]!) << 2) | (isLive(marks[cell - stride]!) << 3);
      if (wallsAllowed >= 0) {
        ways |= (isLive(marks[cell + stride + 1]!) << 4) | (isLive(marks[cell - stride - 1]!) << 5);
        ways |= (isLive(marks[cell - stride + 1]!) << 6) | (isLive(marks[cell + stride - 1]!) << 7);
        if (wallsAllowed < 2) ways &= directionsFrom(marks, cell, stride, wallsAllowed);
      }
      for (; ways !== 0; ways &= ways - 1) {
        const way = 31 - Math.clz32(ways & -ways);
        const next = cell + offsets[way]!;
        const paid = backward ? cell : next;
        const cost = wide === undefined ? bytes[paid]! : wide[paid]!;
        const waste = isRegular ? cost * LENGTHS[way]! - unit * gains[octant + way]! : this.waste(cell, x, y, way);
        const nextKey = key + waste;
        if (marks[next]! > 0) log[logEnd++] = next;
        else if (nextKey >= keys[next]!) continue;
        marks[next] = ~way;
        keys[next] = nextKey;
        frontier.push(next, nextKey);
      }
    }

    scratch.logEnd = logEnd;
    return expansions;
  }

  /** What a step from `cell`, in column `x` and row `y` of the bordered grid, adds to the key. */
  waste(cell: number, x: number, y: number, direction: number): number {
    const { left, right, top, bottom } = this;
    const { cells } = this.scratch;
    const next = cell + cells.offsets[direction]!;
    const across = gap(x + STEP_X[direction]!, left, right);
    const down = gap(y + STEP_Y[direction]!, top, bottom);
    const isFree = across + down === 0 && this.goalCost > 0 && this.goals.has(next);
    const cost = isFree ? this.goalCost : cells.cost(this.backward ? cell : next) * LENGTHS[direction]!;
    return cost - this.unit * gain(gap(x, left, right), gap(y, top, bottom), across, down, this.slant);
  }

  survivesEdits(): boolean {
    return this.scratch.cells.leastCost() >= this.unit;
  }

  trail(): number[] {
    return this.scratch.cellsTo(this.end);
  }
}

/** How far `at` lies outside the range from `low` to `high`. */
function gap(at: number, low: number, high: number): number {
  return ((low - at) & ((at - low) >> 31)) | ((at - high) & ((high - at) >> 31));
}

/** 1 for the mark of a cell that is unseen or queued, and 0 for a wall or a settled cell. */
function isLive(mark: number): number {
  return ((mark | -mark) & (SETTLED - mark)) >>> 31;
}

/** How much distance a step takes off. The whole parts are subtracted first, so that a diagonal gives exactly √2. */
function gain(across: number, down: number, nextAcross: number, nextDown: number, slant: number): number {
  const lesser = Math.min(across, down) - Math.min(nextAcross, nextDown);
  return across + down - nextAcross - nextDown - lesser + slant * lesser;
}

/** The gain of each direction in each octant: 8 for east of the goals, 16 for south, 32 for steep. */
function gainsByOctant(slant: number): Float64Array {
  return Float64Array.from({ length: 64 }, (_, at) => {
    const [across, down] = at & 32 ? [2, 4] : [4, 2];
    const stepX = at & 8 ? STEP_X[at & 7]! : -STEP_X[at & 7]!;
    const stepY = at & 16 ? STEP_Y[at & 7]! : -STEP_Y[at & 7]!;
    return gain(across, down, across + stepX, down + stepY, slant);
  });
}

const FOUR_WAY_GAINS = /* @__PURE__ */ gainsByOctant(1);
const EIGHT_WAY_GAINS = /* @__PURE__ */ gainsByOctant(Math.SQRT2 - 1);
