import { cancelled, checkSteps, type Task } from '../../base/task.ts';
import type { OnEdit } from '../query.ts';
import type { Workspace } from '../workspace.ts';
import type { Job, Means } from './job.ts';
import { Loan, type OwnRules } from './loan.ts';
import { Meter, type Slices } from './meter.ts';

export interface TaskRules extends OwnRules {
  readonly onEdit: OnEdit;
  readonly maxExpansions?: number;
}

/** A job in progress, and the cells that it reads. */
interface Running<Result> {
  readonly job: Job<Result>;
  readonly work: Slices<Result>;
  readonly means: Means;
  /** The versions of the finder's cells, and of the grid's, when it began. */
  readonly version: number;
  readonly gridVersion: number;
}

/**
 * Runs a job in slices, and keeps it right across edits. The job reads a copy of the cells, so no kernel ever meets an
 * edit. When it ends, it starts again only if the edits meanwhile have made its result untrue.
 */
export class JobTask<Result> implements Task<Result> {
  private readonly home: Workspace;
  private readonly rules: TaskRules;
  private readonly makeJob: (means: Means) => Job<Result>;
  private readonly meter: Meter;
  private running: Running<Result> | undefined = undefined;
  private result: Result | undefined = undefined;
  private isCancelled = false;

  constructor(home: Workspace, rules: TaskRules, makeJob: (means: Means) => Job<Result>) {
    this.home = home;
    this.rules = rules;
    this.makeJob = makeJob;
    this.meter = new Meter(home, rules.maxExpansions);
  }

  advance(steps: number): Result | undefined {
    checkSteps(steps);
    if (this.result === undefined && this.isCancelled) throw cancelled();
    const { meter } = this;
    meter.slice = steps;
    while (this.result === undefined) {
      this.home.catchUp();
      this.running ??= this.begin();
      const { job, work } = this.running;
      const step = work.next();
      if (meter.isSpent) {
        const result = job.whenSpent!();
        this.result = this.stands(result) ? result : undefined;
      } else if (!step.done) return undefined;
      else if (this.stands(step.value)) this.result = step.value;
      this.stop();
    }
    return this.result;
  }

  cancel(): void {
    this.isCancelled = true;
    this.stop();
  }

  private begin(): Running<Result> {
    const { home, meter } = this;
    // Work that cannot pause meets no edit, so it needs no copy.
    const space = meter.slice === Infinity ? home : home.holdStill();
    meter.isSpent = false;
    meter.cells = space.movement.cells;
    const means = { home, space, meter, loan: new Loan(space, this.rules, space !== home) };
    const job = this.makeJob(means);
    return { job, work: job.run(), means, version: home.movement.cells.version, gridVersion: home.pool.grid.version };
  }

  private stands(result: Result): boolean {
    const { job, version, gridVersion } = this.running!;
    const { home, rules } = this;
    if (rules.onEdit === 'finish' || gridVersion === home.pool.grid.version) return true;
    // With extras, a cell can get cheaper for a large unit although none of its own places does.
    if (rules.extras && home.movement.unit.size > 1 && home.pool.grid.lastCheaper > gridVersion) return false;
    return job.stillHolds(result, version);
  }

  private stop(): void {
    if (!this.running) return;
    const { loan, space } = this.running.means;
    loan.end();
    if (space !== this.home) this.home.release(space);
    this.running = undefined;
  }
}
