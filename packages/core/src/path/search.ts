import { cancelled, checkSteps, type Task } from '../base/task.ts';
import { endsInRange, nearestEndsByRings, nearestEndsSeen } from './ends.ts';
import { roundingSlack, straightestTrail } from './fewest-turns.ts';
import { BucketKernel } from './kernels/bucket-kernel.ts';
import { HeapKernel } from './kernels/heap-kernel.ts';
import { JumpKernel } from './kernels/jump-kernel.ts';
import { EXHAUSTED, type Kernel, LONGEST_RUN, SEARCHING } from './kernels/kernel.ts';
import type { PathResult, Route } from './query.ts';
import type { Question } from './question.ts';
import { routeAlong } from './route.ts';
import type { Scratch } from './scratch.ts';
import type { Workspace } from './workspace.ts';

/** Yields where a slice ends. */
type Slices<Result> = Generator<void, Result>;

/** Labelling or just looking at a cell is about this many times quicker than expanding it. */
const GLANCES_PER_STEP = 4;

/** One question on its way to an answer: chooses the kernels, and keeps them right across pauses and edits. */
export class Search implements Task<PathResult> {
  private readonly space: Workspace;
  private readonly question: Question;
  private work: Slices<PathResult> | undefined = undefined;
  private result: PathResult | undefined = undefined;
  private isCancelled = false;
  private stepsLeft = 0;
  private expansions = 0;
  /** The version of the cells that the work so far is true of. */
  private version = 0;
  private scratch: Scratch | undefined = undefined;
  /** Set while the search is at a stage that can outlive edits elsewhere. */
  private running: Kernel | undefined = undefined;

  constructor(space: Workspace, question: Question) {
    this.space = space;
    this.question = question;
  }

  advance(steps: number): PathResult | undefined {
    checkSteps(steps);
    if (this.result) return this.result;
    if (this.isCancelled) throw cancelled();
    const { version } = this.space.cells;
    if (version !== this.version && !(this.running?.survivesEdits() && this.scratch!.absorbEdits())) this.stop();
    this.version = version;
    this.stepsLeft = steps;
    this.work ??= this.answer();
    const step = this.work.next();
    if (step.done) {
      this.result = step.value;
      this.stop();
    }
    return this.result;
  }

  cancel(): void {
    this.isCancelled = true;
    this.stop();
  }

  private stop(): void {
    if (this.scratch) this.space.giveBack(this.scratch);
    this.work = this.scratch = this.running = undefined;
  }

  private *answer(): Slices<PathResult> {
    const { space, question } = this;
    const { cells } = space;
    const starts = question.starts.filter((start) => cells.bytes[start] !== 0);
    if (starts.length === 0 || question.goals.length === 0) return { status: 'unreachable' };
    const mayReach = space.regions.mayReachFrom(starts);
    let ends = endsInRange(cells, question);
    let status: 'found' | 'partial' = 'found';
    if (!ends.some(mayReach)) {
      if (!question.closest) return { status: 'unreachable' };
      status = 'partial';
      // Past this, it is quicker to search everywhere that can be reached, which is what having no ends does.
      const patience = GLANCES_PER_STEP * space.regions.mostReachableFrom(starts);
      ends = yield* this.pace(nearestEndsByRings(cells, question, mayReach, patience), GLANCES_PER_STEP);
    }
    for (;;) {
      const freeGoal = question.freeGoal && status === 'found';
      // An edit anywhere can change which cells are ends, unless they are simply all of the goals.
      const endsAreFixed = status === 'found' && question.within === 0 && ends.length === question.goals.length;
      const isSettled = endsAreFixed && starts.length === question.starts.length;
      const route = this.shortcut(starts, ends, freeGoal) ?? (yield* this.explore(starts, ends, freeGoal, isSettled));
      if (route === 'limit') return { status: 'limit' };
      if (route !== 'unreachable') return { status, cost: route.cost, path: route.path };
      if (!question.closest) return { status: 'unreachable' };
      status = 'partial';
      ends = yield* this.pace(nearestEndsSeen(this.scratch!, question), GLANCES_PER_STEP);
    }
  }

  /** The answer, where it needs no search. */
  private shortcut(starts: number[], ends: number[], freeGoal: boolean): Route | 'unreachable' | undefined {
    const { cells, index, wallsAllowed } = this.space;
    const isEnd = ends.length > 1 ? new Set(ends) : undefined;
    const there = starts.find((start) => isEnd?.has(start) ?? start === ends[0]);
    if (there) return routeAlong(cells, [there]);
    if (!index?.route || !this.isPlain(starts, ends) || (freeGoal && wallsAllowed >= 0)) return undefined;
    const route = index.route(starts[0]!, ends[0]!);
    if (!route) return this.question.closest ? undefined : 'unreachable';
    if (!freeGoal) return route;
    return routeAlong(cells, route.path.map(cells.cellAt, cells), true);
  }

  /** Whether the question is just a route between two cells of the grid as it stands. */
  private isPlain(starts: number[], ends: number[]): boolean {
    const { blocked, fewestTurns, maxExpansions } = this.question;
    return isOnePair(starts, ends) && blocked.length === 0 && !fewestTurns && maxExpansions === Infinity;
  }

  private chooseKernel(scratch: Scratch, starts: number[], goals: number[], freeGoal: boolean): Kernel {
    const { space, question } = this;
    const { wallsAllowed } = space;
    const guided = !freeGoal && this.isPlain(starts, goals) && space.index?.kernel?.(scratch, starts[0]!, goals[0]!);
    if (guided) return guided;
    if (space.fitsBuckets && isOnePair(starts, goals) && !question.fewestTurns) {
      return new BucketKernel(scratch, starts[0]!, goals[0]!);
    }
    if (
      wallsAllowed === 0 &&
      this.isPlain(starts, goals) &&
      !freeGoal &&
      !question.closest &&
      space.cells.isUniform()
    ) {
      return new JumpKernel(scratch, space.wallBits(), starts[0]!, goals[0]!);
    }
    // Pinned, so that an edit to a goal is noticed.
    for (const goal of goals) scratch.pin(goal, scratch.marks[goal]!);
    return new HeapKernel(scratch, { starts, goals, wallsAllowed, freeGoal });
  }

  private *explore(
    starts: number[],
    ends: number[],
    freeGoal: boolean,
    mayOutliveEdits: boolean,
  ): Slices<Route | 'unreachable' | 'limit'> {
    const { space, question } = this;
    if (this.scratch) space.giveBack(this.scratch);
    this.scratch = space.borrow(question.blocked);
    const kernel = this.chooseKernel(this.scratch, starts, ends, freeGoal);
    this.scratch.lastKernel = kernel;
    this.running = mayOutliveEdits ? kernel : undefined;
    if (!(yield* this.run(kernel))) return 'limit';
    this.running = undefined;

    if (kernel.end === EXHAUSTED) {
      // A unit boxed in by others has learnt too little about the grid to be worth a pass over all of it.
      if (question.blocked.length === 0 || this.scratch.logEnd * 16 > space.cells.openCount) {
        for (const start of starts) yield* this.pace(space.regions.label(start), GLANCES_PER_STEP);
      }
      return 'unreachable';
    }
    if (!(question.fewestTurns && kernel instanceof HeapKernel))
      return routeAlong(space.cells, kernel.trail(), freeGoal);

    const slack = roundingSlack(kernel);
    const cheapestEnds: number[] = [];
    kernel.ceiling = this.scratch.keys[kernel.end]! + slack;
    while (kernel.end !== EXHAUSTED) {
      cheapestEnds.push(kernel.end);
      kernel.end = SEARCHING;
      if (!(yield* this.run(kernel))) return 'limit';
    }
    return routeAlong(space.cells, yield* this.pace(straightestTrail(kernel, cheapestEnds, slack), 1), freeGoal);
  }

  /** Runs a kernel to its end. False if `maxExpansions` ran out first. */
  private *run(kernel: Kernel): Slices<boolean> {
    while (kernel.end === SEARCHING) {
      const allowed = this.question.maxExpansions - this.expansions;
      if (allowed <= 0) return false;
      if (this.stepsLeft <= 0) yield;
      const budget = Math.min(this.stepsLeft, allowed, LONGEST_RUN);
      const expansions = kernel.run(budget);
      this.expansions += expansions;
      this.space.expansions += expansions;
      this.stepsLeft -= kernel.end === SEARCHING ? budget : expansions;
    }
    return true;
  }

  /** Spreads other work over the slices. */
  private *pace<Result>(work: Generator<number, Result>, perStep: number): Slices<Result> {
    for (;;) {
      const step = work.next();
      if (step.done) return step.value;
      this.stepsLeft -= Math.ceil(step.value / perStep);
      if (this.stepsLeft <= 0) yield;
    }
  }
}

function isOnePair(starts: readonly number[], goals: readonly number[]): boolean {
  return starts.length === 1 && goals.length === 1;
}
