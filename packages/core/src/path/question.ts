// Checks a query's arguments and turns its points into cells. Nothing here reads a cost, so it outlives edits.
import { GridquestError, show } from '../base/error.ts';
import { checkChoice, checkOptionNames, readFlag } from '../base/options.ts';
import type { Layout } from '../grid/layout.ts';
import { checkPoint, type Point } from '../grid/point.ts';
import { memberTest } from './member-test.ts';
import type { Movement } from './movement/movement.ts';
import { METRICS, type Metric } from './movement/ruler.ts';
import type { FieldOptions, OnEdit, Points, SearchOptions } from './query.ts';

export interface Question {
  readonly starts: readonly number[];
  readonly goals: readonly number[];
  /** One for each goal, where any were given. */
  readonly goalCosts: readonly number[] | undefined;
  /** The places where the unit would cover a blocked cell. This and `noStop` may repeat a place, and hold no start. */
  readonly blocked: readonly number[];
  /** The blocked cells themselves, which are the same for a unit of one cell. */
  readonly blockedCells: readonly number[];
  readonly noStop: readonly number[];
  readonly freeGoal: boolean;
  readonly closest: boolean;
  readonly fewestTurns: boolean;
  readonly within: number;
  readonly metric: Metric;
  readonly budget: number;
  readonly maxExpansions: number;
  readonly onEdit: OnEdit;
}

const ON_EDIT: readonly OnEdit[] = ['restart', 'finish'];
const NONE: readonly number[] = [];

export function ask(
  movement: Movement,
  from: Points,
  to: Points,
  options: SearchOptions & FieldOptions,
  known: readonly string[],
): Question {
  checkOptionNames(options, known);
  const { cells } = movement;
  const { metric = 'manhattan', onEdit = 'restart' } = options;
  checkChoice(metric, 'metric', METRICS);
  checkChoice(onEdit, 'onEdit', ON_EDIT);
  const starts = unique(cellsOf(cells, from, 'The start'));
  const goals = cellsOf(cells, to, 'The goal');
  const costByGoal = options.goalCosts === undefined ? undefined : leastByGoal(goals, options.goalCosts);
  const blockedCells = othersAt(movement, starts, options.blocked, 'The blocked cell');
  const question: Question = {
    starts,
    goals: costByGoal ? [...costByGoal.keys()] : unique(goals),
    goalCosts: costByGoal && [...costByGoal.values()],
    blocked: placesOver(movement, blockedCells),
    blockedCells,
    noStop: placesOver(movement, othersAt(movement, starts, options.noStop, 'The noStop cell')),
    freeGoal: readFlag(options.freeGoal, 'freeGoal'),
    closest: readFlag(options.closest, 'closest'),
    fewestTurns: readFlag(options.fewestTurns, 'fewestTurns'),
    within: (metric === 'euclidean' ? readAmount : readCount)(options.within ?? 0, 'within'),
    metric,
    budget: readAmount(options.budget ?? Infinity, 'The budget'),
    maxExpansions: readCount(options.maxExpansions ?? Infinity, 'maxExpansions'),
    onEdit,
  };
  if (question.freeGoal && question.within > 0) {
    throw new GridquestError(
      'conflicting-options',
      'freeGoal waives the cost of entering the goal, and within stops short of it. Leave one out.',
    );
  }
  return question;
}

export function cellsOf(layout: Layout, points: Points, role: string): number[] {
  if (points instanceof Set) {
    throw new GridquestError('invalid-argument', 'Several points come as an array, not a Set: write [...points].');
  }
  const cells: number[] = [];
  for (const point of Array.isArray(points) ? points : [points as Point]) {
    checkPoint(layout, point, role);
    cells.push(layout.cellAt(point));
  }
  return cells;
}

export function readAmount(value: number, name: string): number {
  if (typeof value === 'number' && value >= 0) return value;
  throw new GridquestError('invalid-argument', `${name} must be a number, 0 or more, not ${show(value)}.`);
}

function readCount(value: number, name: string): number {
  if (value === Infinity || (Number.isInteger(value) && value >= 0)) return value;
  throw new GridquestError('invalid-argument', `${name} must be a whole number, 0 or more, not ${show(value)}.`);
}

function unique(cells: number[]): number[] {
  return cells.length > 1 ? [...new Set(cells)] : cells;
}

/** The cells of `points`, but for those that the unit covers at a start. */
function othersAt(movement: Movement, starts: number[], points: Points | undefined, role: string): readonly number[] {
  if (points === undefined) return NONE;
  const isOwn = memberTest(movement.unit.size > 1 ? starts.flatMap((start) => movement.covered(start)) : starts);
  return cellsOf(movement.cells, points, role).filter((cell) => !isOwn(cell));
}

function placesOver(movement: Movement, cells: readonly number[]): readonly number[] {
  if (movement.unit.size === 1) return cells;
  const places = new Set<number>();
  for (const cell of cells) for (const place of movement.covering(cell)) places.add(place);
  return [...places];
}

function leastByGoal(goals: readonly number[], costs: readonly number[]): Map<number, number> {
  if (typeof costs !== 'object' || costs?.length !== goals.length) {
    throw new GridquestError('invalid-argument', `goalCosts must be an array of ${goals.length}: one for each goal.`);
  }
  const least = new Map<number, number>();
  for (const [at, goal] of goals.entries()) {
    if (!Number.isFinite(costs[at])) {
      throw new GridquestError('invalid-argument', `goalCosts[${at}] must be a finite number, not ${show(costs[at])}.`);
    }
    // Adding 0 turns -0, which is what negating a cost of 0 gives, into 0.
    least.set(goal, Math.min(least.get(goal) ?? Infinity, costs[at]! + 0));
  }
  return least;
}
