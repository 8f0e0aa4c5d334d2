// A* in strict order of key, for any world, any costs and any number of origins and ends. With no ends it is Dijkstra.
//
// The estimate never falls by more than a step costs, so a settled cell is never reopened. A cell's key is its cost plus
// the estimate. It is worked out from the key before it, by adding the step's waste: what the step cost beyond what it
// took off the estimate. Steps that waste nothing then tie exactly, despite rounding.

import { LINK, ORIGIN } from '../../../grid/directions.ts';
import { EXHAUSTED, SEARCHING } from '../../jobs/runner.ts';
import { type Scratch, SETTLED } from '../../memory/scratch.ts';
import { Estimate } from '../../movement/estimate.ts';
import type { Movement } from '../../movement/movement.ts';
import { Frontier } from '../../queues/frontier.ts';
import { type Area, PAST_ROUNDING, type Spread } from '../kernel.ts';

/** How much of an estimate may be rounding. */
const ROUNDING = 2 ** -49;
/** Whole numbers add exactly, however large, so a waste of a half or more is never rounding. */
const MOST_ROUNDING = 0.25;

export class HeapSearch implements Spread {
  end: number = SEARCHING;
  readonly costs: Float64Array;
  protected readonly scratch: Scratch;
  /** Otherwise it goes on until it has covered every cheapest route. */
  protected stopsAtEnd = false;
  private readonly frontier: Frontier;
  private ceiling: number;
  protected readonly estimate: Pick<Estimate, 'at'>;
  private readonly movement: Movement;
  private readonly ends: ReadonlySet<number>;
  private readonly stops: ReadonlySet<number> | undefined;
  private readonly isBackward: boolean;
  private readonly freeGoal: boolean;

  /** @param estimate In place of the usual estimate of the cost to the ends. */
  constructor(area: Area, estimate?: Pick<Estimate, 'at'>) {
    const { movement, scratch, origins, originCosts, ends = [] } = area;
    const { costs } = scratch;
    const frontier = scratch.parts.get(Frontier);
    this.costs = costs;
    this.frontier = frontier;
    this.ceiling = area.ceiling ?? Infinity;
    this.estimate = estimate ?? new Estimate(movement, ends);
    this.movement = movement;
    this.scratch = scratch;
    this.ends = new Set(ends);
    this.stops = area.stops;
    this.isBackward = area.isBackward ?? false;
    this.freeGoal = area.freeGoal ?? false;
    let least = Infinity;
    for (const [at, origin] of origins.entries()) {
      scratch.see(origin, ORIGIN);
      costs[origin] = originCosts?.[at] ?? 0;
      least = Math.min(least, costs[origin] + this.estimate.at(origin));
    }
    frontier.clear(least);
    for (const origin of origins) frontier.push(origin, costs[origin]! + this.estimate.at(origin));
  }

  hasSeen(cell: number): boolean {
    return this.scratch.marks[cell]! < 0;
  }

  run(budget: number): number {
    const { movement, scratch, costs, frontier, isBackward } = this;
    const { marks } = scratch;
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
      if (this.stops?.has(cell)) continue;

      const cost = costs[cell]!;
      const steps = movement.stepsOnward(cell, marks, isBackward, SETTLED);
      for (let step = 0; step < steps.count; step++) {
        const next = steps.cells[step]!;
        const paid = this.freeGoal ? movement.priceOf(steps, step, this.ends.has(next)) : steps.costs[step]!;
        const isNew = marks[next]! > 0;
        if (!isNew && cost + paid >= costs[next]!) continue;
        const direction = steps.directions[step]!;
        if (isNew) scratch.log[scratch.logEnd++] = next;
        if (direction === LINK) scratch.linkedFrom.set(next, cell);
        marks[next] = ~direction;
        costs[next] = cost + paid;
        const waste = hasEnds ? paid - (here - this.estimate.at(next)) : paid;
        frontier.push(next, waste < MOST_ROUNDING && waste < here * ROUNDING ? key : key + waste);
      }
    }
    return expansions;
  }
}
