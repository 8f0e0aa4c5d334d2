import type { Workspace } from '../workspace.ts';
import type { Loan } from './loan.ts';
import type { Meter, Slices } from './meter.ts';

/** What a job has to work with. */
export interface Means {
  /** The finder's workspace, and the one to search: the same, or one on a copy of the cells that holds still. */
  readonly home: Workspace;
  readonly space: Workspace;
  readonly loan: Loan;
  readonly meter: Meter;
}

/** One try at answering one query, on cells that hold still. */
export interface Job<Result> {
  run(): Slices<Result>;
  /** The result, if the meter runs out first. */
  whenSpent?(): Result;
  /**
   * Whether a result that was found on a copy of the cells is still true after the edits made meanwhile.
   * @param version The version of the finder's cells when the copy was taken.
   */
  stillHolds(result: Result, version: number): boolean;
}
