// A* in strict order of key, for any world, any costs and any number of origins and ends. With no ends it is Dijkstra.
//
// The estimate is consistent, so a settled cell is never reopened. A key is not the cost plus the estimate but the sum
// of each step's waste: what the step cost beyond what it took off the estimate. The order is the same, and steps that
// waste nothing tie exactly, so that open ground is crossed in one run.
import { LINK, ORIGIN } from '../../grid/directions.ts';
import { Estimate } from '../movement/estimate.ts';
import type { Movement } from '../movement/movement.ts';
import type { StepList } from '../movement/step-list.ts';
import { type Scratch, SETTLED } from '../scratch.ts';
import { EXHAUSTED, type Runner, SEARCHING } from './kernel.ts';

/** How much of an estimate may be rounding. */
const ROUNDING = 2 ** -49;
/** Whole numbers add exactly, however large, so a waste of a half or more is never rounding. */
const MOST_ROUNDING = 0.25;

export interface HeapQuestion {
  readonly origins: readonly number[];
  /** What a route has cost already at each origin. The default is 0. */
  readonly originCosts?: readonly number[] | undefined;
  readonly ends?: readonly number[];
  /** In place of the usual estimate of the cost to the ends. */
  readonly estimate?: Estimate;
  readonly freeGoal?: boolean;
  /** Follows steps against their direction, for routes that end at the origins. */
  readonly isBackward?: boolean;
}

export class HeapSearch implements Runner {
  end: number = SEARCHING;
  /** The search is exhausted once every key up to this is settled. */
  ceiling: number = Infinity;
  readonly estimate: Estimate;
  private readonly movement: Movement;
  private readonly scratch: Scratch;
  private readonly ends: ReadonlySet<number>;
  private readonly isBackward: boolean;
  /** Stands in for a free goal's cost. Every route pays it once, and it keeps waste from being negative. */
  private readonly goalCost: number;

  constructor(movement: Movement, scratch: Scratch, question: HeapQuestion) {
    const { origins, originCosts, ends = [], freeGoal = false, isBackward = false } = question;
    const { keys, frontier } = scratch;
    this.movement = movement;
    this.scratch = scratch;
    this.ends = new Set(ends);
    this.isBackward = isBackward;
    this.estimate = question.estimate ?? new Estimate(movement, ends);
    this.goalCost = freeGoal ? this.estimate.perStep * movement.longestStep : 0;
    let least = Infinity;
    for (const [at, origin] of origins.entries()) {
      scratch.see(origin, ORIGIN);
      keys[origin] = (originCosts?.[at] ?? 0) + this.estimate.at(origin);
      least = Math.min(least, keys[origin]);
    }
    frontier.clear(movement.cells.leastCost(), least);
    for (const origin of origins) frontier.push(origin, keys[origin]!);
  }

  run(budget: number): number {
    const { movement, scratch, ceiling, isBackward } = this;
    const { marks, keys, frontier } = scratch;
    const hasEnds = this.ends.size > 0;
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
      const here = hasEnds ? this.estimate.at(cell) : 0;
      if (hasEnds && here === 0 && this.ends.has(cell)) {
        this.end = cell;
        break;
      }
      expansions++;

      const steps = movement.stepsOnward(cell, marks, isBackward, SETTLED);
      for (let step = 0; step < steps.count; step++) {
        const next = steps.cells[step]!;
        const mark = marks[next]!;
        const nextKey = key + (hasEnds ? this.waste(steps, step, next, here) : steps.costs[step]!);
        const direction = steps.directions[step]!;
        if (mark > 0) scratch.see(next, direction);
        else if (nextKey < keys[next]!) marks[next] = ~direction;
        else continue;
        if (direction === LINK) scratch.linkedFrom.set(next, cell);
        keys[next] = nextKey;
        frontier.push(next, nextKey);
      }
    }
    return expansions;
  }

  /** What a listed step into `to` adds to the key, from a cell whose estimate is `before`. */
  waste(steps: StepList, step: number, to: number, before: number): number {
    const after = this.estimate.at(to);
    const isFree = after === 0 && this.goalCost > 0 && this.ends.has(to);
    const waste = (isFree ? this.goalCost + steps.extras[step]! : steps.costs[step]!) - (before - after);
    return waste < MOST_ROUNDING && waste < before * ROUNDING ? 0 : Math.max(waste, 0);
  }
}
