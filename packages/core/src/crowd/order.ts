import { checkOptionNames } from '../base/options.ts';
import type { Point } from '../grid/point.ts';
import { cellsOf, Goals, type Points, type RangeOptions } from './from-path.ts';
import type { Kind } from './kind.ts';

/** Where a unit has been told to go. */
export class Order {
  readonly goals: readonly number[];
  readonly range: Required<RangeOptions>;
  private readonly kind: Kind;
  private distances: Goals | undefined = undefined;

  constructor(kind: Kind, goals: readonly number[], { within = 0, metric = 'manhattan' }: RangeOptions = {}) {
    this.kind = kind;
    this.goals = goals;
    this.range = { within, metric };
  }

  /** Checks a caller's arguments, and copies the goals, which may be units that move on. */
  static read(kind: Kind, goals: Points, options: RangeOptions): Order {
    checkOptionNames(options, ['within', 'metric']);
    // A search checks its arguments as `find` does, and does no work until it is advanced.
    kind.finder.search([], goals, options);
    return new Order(kind, [...new Set(cellsOf(kind.cells, goals, 'The goal'))], options);
  }

  get points(): Point[] {
    return this.goals.map((goal) => this.kind.cells.pointAt(goal));
  }

  /** Whether only one cell will do. */
  get isExact(): boolean {
    return this.goals.length === 1 && this.range.within === 0;
  }

  isMetAt(cell: number): boolean {
    const { within } = this.range;
    const isInRange = this.isExact ? cell === this.goals[0] : this.distanceFrom(cell, within) <= within;
    return isInRange && this.kind.isOpen(cell);
  }

  isSameAs({ goals, range }: Order): boolean {
    if (range.within !== this.range.within || range.metric !== this.range.metric) return false;
    return goals.length === this.goals.length && goals.every((goal, at) => goal === this.goals[at]);
  }

  /** Whether a cell is at most `slack` out of range. */
  isNear(cell: number, slack: number): boolean {
    return this.distanceFrom(cell, this.range.within + slack) < Infinity;
  }

  private distanceFrom(cell: number, most: number): number {
    const { kind } = this;
    const { within, metric } = this.range;
    this.distances ??= new Goals(kind.cells, this.goals, metric, within ? kind.size : 1);
    return this.distances.distanceFrom(cell, most);
  }
}
