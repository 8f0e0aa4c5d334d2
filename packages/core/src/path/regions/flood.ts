import { LINK, ORIGIN } from '../../grid/directions.ts';
import type { Meter, Slices } from '../jobs/meter.ts';
import { EXHAUSTED, type Runner, SEARCHING } from '../jobs/runner.ts';
import type { Scratch } from '../memory/scratch.ts';
import type { Movement } from '../movement/movement.ts';

/** Two floods take turns. The turns start short and grow by a quarter, so a small region is found out in few steps. */
const FIRST_TURN = 4;

/** Visits every cell that its origins can reach, whatever the cost. The scratch's log is its queue. */
export class Flood implements Runner {
  end: number = SEARCHING;
  readonly scratch: Scratch;
  /** Whether it follows steps against their direction, to every cell that can reach its origins. */
  readonly isBackward: boolean;
  private readonly movement: Movement;
  private next = 1;
  private reported = 1;

  constructor(movement: Movement, scratch: Scratch, origins: readonly number[], isBackward: boolean) {
    this.movement = movement.simplest;
    this.scratch = scratch;
    this.isBackward = isBackward;
    for (const origin of origins) scratch.see(origin, ORIGIN);
  }

  get isDone(): boolean {
    return this.end === EXHAUSTED;
  }

  /** Every cell seen so far. */
  get cells(): Int32Array {
    return this.scratch.seenCells;
  }

  has(cell: number): boolean {
    return this.scratch.marks[cell]! < 0;
  }

  /** The cells seen since this was last called. */
  news(): Int32Array {
    const { log, logEnd } = this.scratch;
    const news = log.subarray(this.reported, logEnd);
    this.reported = logEnd;
    return news;
  }

  run(budget: number): number {
    const { movement, scratch, isBackward } = this;
    const { marks, log } = scratch;
    const first = this.next;
    let next = first;
    for (; next < scratch.logEnd && next - first < budget; next++) {
      const cell = log[next]!;
      const { count, cells, directions } = movement.stepsOnward(cell, marks, isBackward, 0);
      for (let step = 0; step < count; step++) {
        // A diagonal and a link may both lead to one cell.
        if (marks[cells[step]!]! < 0) continue;
        scratch.see(cells[step]!, directions[step]!);
        if (directions[step] === LINK) scratch.linkedFrom.set(cells[step]!, cell);
      }
    }
    this.next = next;
    if (next === scratch.logEnd) this.end = EXHAUSTED;
    return next - first;
  }
}

/** Runs two floods by turns, and gives the one that ends first. `isOver` can call the race off before any turn. */
export function* race(meter: Meter, floods: readonly Flood[], isOver?: () => boolean): Slices<Flood | undefined> {
  for (let turn = FIRST_TURN; ; turn += turn >> 2) {
    for (const flood of floods) {
      if (isOver?.()) return undefined;
      yield* meter.run(flood, turn);
      if (flood.isDone) return isOver?.() ? undefined : flood;
    }
  }
}
