import type { Scratch } from '../memory/scratch.ts';
import type { Workspace } from '../workspace.ts';
import type { Meter, Slices } from './meter.ts';

/** One attempt at one query, on cells that hold still. It owns the memory that it borrows. */
export abstract class Job<Result> {
  protected readonly space: Workspace;
  protected readonly meter: Meter;
  private readonly borrowed = [] as Scratch[];

  constructor(space: Workspace, meter: Meter) {
    this.space = space;
    this.meter = meter;
  }

  abstract run(): Slices<Result>;

  /** The result, where the meter ran out first. */
  whenSpent?(): Result;

  /**
   * Whether a result, found on a copy of the cells, is still true of the cells that were edited meanwhile.
   * @param version Theirs when the copy was taken.
   */
  stillHolds?(result: Result, now: Workspace, version: number): boolean;

  /** Hands back all of its memory. */
  giveBackAll(): void {
    while (this.borrowed.length > 0) this.space.giveBack(this.borrowed.pop()!);
  }

  borrow(blocked: readonly number[]): Scratch {
    const scratch = this.space.borrow(blocked);
    this.borrowed.push(scratch);
    return scratch;
  }
}
