// A* for any costs, any diagonal rule and any number of starts and goals. With no goals it is Dijkstra.
//
// The estimate is the least cost times the distance to the box around the goals. It is consistent, so a settled cell is
// never reopened. A key is not the cost plus the estimate but the sum of each step's waste: what the step cost beyond
// what it took off the estimate. The order is the same, and a step that wastes nothing ties exactly, √2 or not.
import { STEP_X, STEP_Y } from '../../grid/directions.ts';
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
    frontier.clear();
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
    const { scratch, wallsAllowed, ceiling, left, right, top, bottom } = this;
    const { marks, log, keys, frontier } = scratch;
    const { stride, offsets } = scratch.cells;
    const perStride = 1 / stride;
    let { logEnd } = scratch;
    let expansions = 0;
    this.end = SEARCHING;

    while (expansions < budget) {
      const cell = frontier.pop();
      if (cell === 0 || frontier.key > ceiling) {
        this.end = EXHAUSTED;
        break;
      }
      if (marks[cell]! < SETTLED) continue;
      marks[cell]! += SETTLED;
      const y = (cell * perStride) | 0;
      const x = cell - Math.imul(y, stride);
      if (x >= left && x <= right && y >= top && y <= bottom && this.goals.has(cell)) {
        this.end = cell;
        break;
      }
      expansions++;

      const key = frontier.key;
      for (let open = directionsFrom(marks, cell, stride, wallsAllowed), way = 0; open !== 0; open >>= 1, way++) {
        const next = cell + offsets[way]!;
        const mark = marks[next]!;
        if ((open & 1) === 0 || mark === 0 || mark < SETTLED) continue;
        const nextKey = key + this.waste(cell, x, y, way);
        if (mark > 0) {
          log[logEnd] = next;
          logEnd += 2;
        } else if (nextKey >= keys[next]!) continue;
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
    const { bytes, wide, offsets } = this.scratch.cells;
    const next = cell + offsets[direction]!;
    const paid = this.backward ? cell : next;
    const across = gap(x, left, right);
    const down = gap(y, top, bottom);
    const nextAcross = gap(x + STEP_X[direction]!, left, right);
    const nextDown = gap(y + STEP_Y[direction]!, top, bottom);
    let cost = (wide === undefined ? bytes[paid]! : wide[paid]!) * (direction < 4 ? 1 : Math.SQRT2);
    if (nextAcross + nextDown === 0 && this.goalCost > 0 && this.goals.has(next)) cost = this.goalCost;
    const lesser = Math.min(across, down) - Math.min(nextAcross, nextDown);
    const greater = across + down - nextAcross - nextDown - lesser;
    return cost - this.unit * (greater + this.slant * lesser);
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
  return Math.max(low - at, at - high, 0);
}
