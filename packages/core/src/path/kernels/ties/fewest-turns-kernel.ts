// Picks, among all cheapest routes, one with the fewest turns.
//
// Once the costs from the start are known, a step lies on a cheapest route exactly when it is tight: its price is
// the difference between its cells' costs. A breadth-first search back from the ends, in which one move is a whole
// straight line of tight steps, then finds the fewest lines, and so the fewest turns. A link is a line by itself.
//
// Equal routes can differ by rounding, so a step may miss being tight by what the sums up to it could have lost. The
// misses are added up along a route, and together may not pass what the whole route could have lost.
import { LINK, ORIGIN } from '../../../grid/directions.ts';
import { EXHAUSTED, SEARCHING } from '../../jobs/runner.ts';
import { entryOf, type Scratch } from '../../memory/scratch.ts';
import type { Movement } from '../../movement/movement.ts';
import { StepList } from '../../movement/step-list.ts';
import { HeapSearch } from '../heap/heap-search.ts';
import type { Kernel, Spread, Trip } from '../kernel.ts';
import { spread } from '../spread.ts';
import { Lines } from './lines.ts';

/** Between whole numbers a difference of 1 is real, however large they are. */
const MOST_SLACK_OF_WHOLE_COSTS = 0.25;
/** How often to look whether the search for costs is thrashing. */
const EXPANSIONS_PER_CHECK = 1024;

export class FewestTurnsKernel implements Kernel {
  end: number = SEARCHING;
  readonly noticesSealedEnds = false;
  readonly marksAllItReads = true;
  private readonly movement: Movement;
  private readonly scratch: Scratch;
  private readonly trip: Trip;
  private readonly freeEnds: ReadonlySet<number> | undefined;
  private search: Spread;
  private untilCheck = EXPANSIONS_PER_CHECK;
  /** It begins with the cheapest ends. */
  private readonly lines = new Lines();
  private readonly turnsInto = new StepList();
  private place = 0;
  /** The lines before this place have no more turns than the one being extended. */
  private layerEnd = 0;
  /** How much a sum may have lost to rounding: for each unit of its size, and in all. */
  private rounding = 0;
  private slack = 0;

  static serves({ fewestTurns }: Trip): boolean {
    return fewestTurns;
  }

  constructor(trip: Trip) {
    const { movement, scratch, starts, ends, freeGoal } = trip;
    this.trip = trip;
    this.movement = movement;
    this.scratch = scratch;
    this.freeEnds = freeGoal ? new Set(ends) : undefined;
    this.search = spread(movement, scratch, { origins: starts, ends, freeGoal });
  }

  run(budget: number): number {
    const { lines } = this;
    let expansions = 0;
    while (this.search.end === SEARCHING && expansions < budget) expansions += this.findCosts(budget - expansions);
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

  private findCosts(budget: number): number {
    const { movement, scratch, starts, ends, freeGoal, blocked } = this.trip;
    const expansions = this.search.run(Math.min(budget, this.untilCheck));
    this.untilCheck -= expansions;
    if (this.untilCheck > 0) return expansions;
    this.untilCheck = EXPANSIONS_PER_CHECK;
    if (this.search.isThrashing) {
      scratch.reset(blocked);
      this.search = new HeapSearch(movement, scratch, { origins: starts, ends, freeGoal, coversAllRoutes: true });
    }
    return expansions;
  }

  private queueCheapestEnds(): void {
    const { scratch, search, lines } = this;
    const { keys, places } = scratch;
    const reached = this.trip.ends.filter((end) => search.hasSeen(end));
    if (reached.length === 0) {
      this.end = EXHAUSTED;
      return;
    }
    const cheapest = reached.reduce((best, end) => (keys[end]! < keys[best]! ? end : best));
    const cost = keys[cheapest]!;
    this.rounding = Number.EPSILON * (scratch.cellsTo(cheapest).length + 4);
    this.slack = cost * this.rounding;
    const isWhole = Number.isInteger(this.movement.longestStep) && Number.isSafeInteger(cost);
    if (isWhole) this.slack = Math.min(this.slack, MOST_SLACK_OF_WHOLE_COSTS);
    for (const cell of reached) {
      const missed = keys[cell]! - cost;
      if (missed <= this.slack) places[cell] = lines.add(cell, ORIGIN, -1, missed);
    }
  }

  private drawLinesInto(next: number): void {
    const steps = this.movement.stepsAt(this.lines.cells[next]!, this.scratch.marks, true, this.turnsInto);
    for (let step = 0; step < steps.count && this.end === SEARCHING; step++) this.drawLine(next, steps, step);
  }

  /** Follows tight steps backwards in one direction, and queues the cells that no shorter run of lines has reached. */
  private drawLine(next: number, firstSteps: StepList, firstStep: number): void {
    const { scratch, lines, movement } = this;
    const { marks, places } = scratch;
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
    const { keys } = this.scratch;
    const from = steps.cells[step]!;
    if (!this.search.hasSeen(from)) return Infinity;
    const miss = keys[from]! + this.movement.priceOf(steps, step, this.freeEnds?.has(to) ?? false) - keys[to]!;
    return miss <= keys[from]! * this.rounding + keys[to]! * Number.EPSILON ? Math.max(miss, 0) : Infinity;
  }
}
