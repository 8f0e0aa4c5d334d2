// A* in strict order of key, for any world, any costs and any number of origins and ends. With no ends it is Dijkstra.
//
// The estimate is consistent, so a settled cell is never reopened. The scratch holds each cell's cost. Its key is that
// cost plus the estimate, but summed as each step's waste: what the step cost beyond what it took off the estimate. That
// way steps that waste nothing tie exactly, and open ground is crossed in one run.
import { LINK, ORIGIN } from '../../../grid/directions.ts';
import { EXHAUSTED, SEARCHING } from '../../jobs/runner.ts';
import { type Scratch, SETTLED } from '../../memory/scratch.ts';
import { Estimate } from '../../movement/estimate.ts';
import type { Movement } from '../../movement/movement.ts';
import { PAST_ROUNDING, type Spread, type SpreadQuestion } from '../kernel.ts';

/** How much of an estimate may be rounding. */
const ROUNDING = 2 ** -49;
/** Whole numbers add exactly, however large, so a waste of a half or more is never rounding. */
const MOST_ROUNDING = 0.25;

export interface HeapQuestion extends SpreadQuestion {
  /** Goes on past the first end, as a spread does. Otherwise it stops there, and that is its `end`. */
  readonly coversAllRoutes?: boolean;
  /** In place of the usual estimate of the cost to the ends. */
  readonly estimate?: Pick<Estimate, 'at'> | undefined;
}

export class HeapSearch implements Spread {
  end: number = SEARCHING;
  readonly isThrashing = false;
  private ceiling: number;
  private readonly estimate: Pick<Estimate, 'at'>;
  private readonly movement: Movement;
  private readonly scratch: Scratch;
  private readonly ends: ReadonlySet<number>;
  private readonly isBackward: boolean;
  private readonly freeGoal: boolean;
  private readonly stopsAtEnd: boolean;

  constructor(movement: Movement, scratch: Scratch, question: HeapQuestion) {
    const { origins, originCosts, ends = [] } = question;
    const { keys, frontier } = scratch;
    this.ceiling = question.ceiling ?? Infinity;
    this.estimate = question.estimate ?? new Estimate(movement, ends);
    this.movement = movement;
    this.scratch = scratch;
    this.ends = new Set(ends);
    this.isBackward = question.isBackward ?? false;
    this.freeGoal = question.freeGoal ?? false;
    this.stopsAtEnd = !question.coversAllRoutes;
    let least = Infinity;
    for (const [at, origin] of origins.entries()) {
      scratch.see(origin, ORIGIN);
      keys[origin] = originCosts?.[at] ?? 0;
      least = Math.min(least, keys[origin] + this.estimate.at(origin));
    }
    frontier.clear(movement.cells.leastCost(), least);
    for (const origin of origins) frontier.push(origin, keys[origin]! + this.estimate.at(origin));
  }

  hasSeen(cell: number): boolean {
    return this.scratch.marks[cell]! < 0;
  }

  run(budget: number): number {
    const { movement, scratch, isBackward } = this;
    const { marks, keys, frontier } = scratch;
    const hasEnds = this.ends.size > 0;
    let expansions = 0;
    while (expansions < budget) {
      const cell = frontier.pop();
      const { key } = frontier;
      if (cell === 0 || key > this.ceiling) {
        this.end = EXHAUSTED;
        break;
      }
      if (marks[cell]! < SETTLED) continue;
      marks[cell]! += SETTLED;
      const here = hasEnds ? this.estimate.at(cell) : 0;
      if (hasEnds && here === 0 && this.ends.has(cell)) {
        if (this.stopsAtEnd) {
          this.end = cell;
          break;
        }
        this.ceiling = Math.min(this.ceiling, key * PAST_ROUNDING);
      }
      expansions++;

      const cost = keys[cell]!;
      const steps = movement.stepsOnward(cell, marks, isBackward, SETTLED);
      for (let step = 0; step < steps.count; step++) {
        const next = steps.cells[step]!;
        const paid = this.freeGoal ? movement.priceOf(steps, step, this.ends.has(next)) : steps.costs[step]!;
        const isNew = marks[next]! > 0;
        if (!isNew && cost + paid >= keys[next]!) continue;
        const direction = steps.directions[step]!;
        if (isNew) scratch.log[scratch.logEnd++] = next;
        if (direction === LINK) scratch.linkedFrom.set(next, cell);
        marks[next] = ~direction;
        keys[next] = cost + paid;
        const waste = hasEnds ? paid - (here - this.estimate.at(next)) : paid;
        frontier.push(next, waste < MOST_ROUNDING && waste < here * ROUNDING ? key : key + waste);
      }
    }
    return expansions;
  }
}
