import { cancelled, checkSteps, type Task } from '../../base/task.ts';
import type { OnEdit } from '../query.ts';
import type { Workspace } from '../workspace.ts';
import type { Job } from './job.ts';
import { Meter, type Slices } from './meter.ts';

export interface TaskRules {
  readonly onEdit: OnEdit;
  readonly maxExpansions?: number;
}

/** A job in progress, and the cells that it reads. */
interface Running<Result> {
  readonly job: Job<Result>;
  readonly work: Slices<Result>;
  readonly space: Workspace;
  /** The version of the finder's cells when it began. */
  readonly version: number;
}

/**
 * Runs a job in slices, and keeps it right across edits. The job reads a copy of the cells, so no kernel ever meets an
 * edit. When it ends, it starts again only if the edits meanwhile have made its result untrue.
 */
export class JobTask<Result> implements Task<Result> {
  private readonly home: Workspace;
  private readonly onEdit: OnEdit;
  private readonly makeJob: (space: Workspace, meter: Meter) => Job<Result>;
  private readonly meter: Meter;
  private running: Running<Result> | undefined = undefined;
  private result: Result | undefined = undefined;
  private isCancelled = false;

  constructor(home: Workspace, rules: TaskRules, makeJob: (space: Workspace, meter: Meter) => Job<Result>) {
    this.home = home;
    this.onEdit = rules.onEdit;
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
    const job = this.makeJob(space, meter);
    return { job, work: job.run(), space, version: home.movement.cells.version };
  }

  private stands(result: Result): boolean {
    const { job, version } = this.running!;
    const { home } = this;
    if (this.onEdit === 'finish' || version === home.movement.cells.version) return true;
    return job.stillHolds?.(result, home, version) ?? false;
  }

  private stop(): void {
    if (!this.running) return;
    const { job, space } = this.running;
    job.giveBackAll();
    if (space !== this.home) this.home.release(space);
    this.running = undefined;
  }
}
