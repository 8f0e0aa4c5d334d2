// Picks, among all cheapest routes, one with the fewest turns.
//
// Once the costs from the start are known, a step lies on a cheapest route exactly when it is tight: its price is
// the difference between its cells' costs. A breadth-first search back from the ends, in which one move is a whole
// straight line of tight steps, then finds the fewest lines, and so the fewest turns. A link is a line by itself.
//
// Equal routes can differ by rounding, so a step may miss being tight by what the sums up to it could have lost. The
// misses are added up along a route, and together may not pass what the whole route could have lost.

import { LINK, ORIGIN } from '../../../grid/directions.ts';
import { EXHAUSTED, hasGivenUp, SEARCHING } from '../../jobs/runner.ts';
import { entryOf, type Scratch } from '../../memory/scratch.ts';
import type { Movement } from '../../movement/movement.ts';
import { StepList } from '../../movement/step-list.ts';
import type { Kernel, Spread, Trip } from '../kernel.ts';
import { Lines } from './lines.ts';

/** Between whole numbers a difference of 1 is real, however large they are. */
const MOST_SLACK_OF_WHOLE_COSTS = 0.25;

class LinePlaces {
  /** For each cell, the place in the queue of the line that begins there. */
  readonly byCell: Int32Array;

  constructor({ marks }: Scratch) {
    this.byCell = new Int32Array(marks.length);
  }
}

export class FewestTurnsKernel implements Kernel {
  end: number = SEARCHING;
  readonly price = 1;
  readonly noticesSealedEnds = false;
  readonly marksAllItReads = true;
  private readonly movement: Movement;
  private readonly scratch: Scratch;
  private readonly trip: Trip;
  private readonly freeEnds: ReadonlySet<number> | undefined;
  private readonly search: Spread;
  private readonly places: Int32Array;
  /** It begins with the cheapest ends. */
  private readonly lines = new Lines();
  private readonly turnsInto = new StepList();
  private place = 0;
  /** The lines before this place have no more turns than the one being extended. */
  private layerEnd = 0;
  /** How much a sum may have lost to rounding: for each unit of its size, and in all. */
  private rounding = 0;
  private slack = 0;

  /** @param search Finds the costs from the starts. */
  constructor(trip: Trip, search: Spread) {
    const { movement, scratch, ends, freeGoal } = trip;
    this.trip = trip;
    this.movement = movement;
    this.scratch = scratch;
    this.freeEnds = freeGoal ? new Set(ends) : undefined;
    this.search = search;
    this.places = scratch.parts.get(LinePlaces).byCell;
  }

  run(budget: number): number {
    const { lines } = this;
    let expansions = this.search.end === SEARCHING ? this.search.run(budget) : 0;
    if (hasGivenUp(this.search)) this.end = this.search.end;
    if (this.search.end === EXHAUSTED && lines.count === 0) this.queueCheapestEnds();
    for (; this.end === SEARCHING && expansions < budget; expansions++) {
      if (this.place === this.layerEnd) this.layerEnd = lines.count;
      this.drawLinesInto(this.place++);
    }
    return expansions;
  }

  trail(): number[] {
    const { cells } = this.movement;
    const { cells: starts, directions, nexts, count } = this.lines;
    const trail = [this.end];
    for (let line = count - 1; nexts[line]! >= 0; line = nexts[line]!) {
      const last = starts[nexts[line]!]!;
      for (let cell = starts[line]!; cell !== last; trail.push(cell)) {
        cell = directions[line] === LINK ? last : cells.neighbour(cell, directions[line]!);
      }
    }
    return trail;
  }

  private queueCheapestEnds(): void {
    const { scratch, search, lines, places } = this;
    const { costs } = search;
    const reached = this.trip.ends.filter((end) => search.hasSeen(end));
    if (reached.length === 0) {
      this.end = EXHAUSTED;
      return;
    }
    const cheapest = reached.reduce((best, end) => (costs[end]! < costs[best]! ? end : best));
    const cost = costs[cheapest]!;
    this.rounding = Number.EPSILON * (scratch.cellsTo(cheapest).length + 4);
    this.slack = cost * this.rounding;
    const isWhole = Number.isInteger(this.movement.longestStep) && Number.isSafeInteger(cost);
    if (isWhole) this.slack = Math.min(this.slack, MOST_SLACK_OF_WHOLE_COSTS);
    for (const cell of reached) {
      const missed = costs[cell]! - cost;
      if (missed <= this.slack) places[cell] = lines.add(cell, ORIGIN, -1, missed);
    }
  }

  private drawLinesInto(next: number): void {
    const steps = this.movement.stepsAt(this.lines.cells[next]!, this.scratch.marks, true, this.turnsInto);
    for (let step = 0; step < steps.count && this.end === SEARCHING; step++) this.drawLine(next, steps, step);
  }

  /** Follows tight steps backwards in one direction, and queues the cells that no shorter run of lines has reached. */
  private drawLine(next: number, firstSteps: StepList, firstStep: number): void {
    const { scratch, lines, movement, places } = this;
    const { marks } = scratch;
    const back = firstSteps.directions[firstStep]!;
    let to = lines.cells[next]!;
    let missed = lines.misses[next]!;
    for (let steps = firstSteps, step = firstStep; step >= 0 && step < steps.count; ) {
      const cell = steps.cells[step]!;
      missed += this.miss(steps, step, to);
      if (missed > this.slack) return;
      if (!lines.has(places[cell]!, cell)) {
        places[cell] = lines.add(cell, back === LINK ? LINK : back ^ 1, next, missed);
        if (entryOf(marks[cell]!) === ORIGIN) this.end = cell;
      }
      // A cell of this layer or an earlier one draws the rest of the line itself.
      if (back === LINK || this.end !== SEARCHING || places[cell]! < this.layerEnd) return;
      to = cell;
      steps = movement.stepsAt(cell, marks, true);
      step = steps.directions.indexOf(back);
    }
  }

  /** By how much a listed step into `to` misses being tight, or `Infinity` if that is more than rounding. */
  private miss(steps: StepList, step: number, to: number): number {
    const { costs } = this.search;
    const from = steps.cells[step]!;
    if (!this.search.hasSeen(from)) return Infinity;
    const miss = costs[from]! + this.movement.priceOf(steps, step, this.freeEnds?.has(to) ?? false) - costs[to]!;
    return miss <= costs[from]! * this.rounding + costs[to]! * Number.EPSILON ? Math.max(miss, 0) : Infinity;
  }
}
