// Checks each query's arguments and turns its points into cells. Nothing here reads a cost, so a question outlives edits.

import { GridquestError, show } from '../base/error.ts';
import { checkChoice, checkOptionNames, readCount, readFlag } from '../base/options.ts';
import type { Layout } from '../grid/layout.ts';
import { checkPoint, type Point } from '../grid/point.ts';
import { memberTest, unique } from './member-test.ts';
import { type Extras, wallsOf } from './movement/extra-cells.ts';
import type { Movement } from './movement/movement.ts';
import { METRICS, type Metric } from './movement/ruler.ts';
import type {
  EditOptions,
  ExtraCost,
  FieldOptions,
  OnEdit,
  Points,
  RangeOptions,
  ReachOptions,
  SearchOptions,
  StopOptions,
} from './query.ts';

/** The places that other units take up. A list may repeat a place, and holds no start. */
interface Obstacles {
  /** Where the unit would cover a blocked cell. */
  readonly blocked: readonly number[];
  readonly noStop: readonly number[];
}

interface Range {
  readonly within: number;
  readonly metric: Metric;
}

/** Where a route begins and may end. It is all that `canReach` and `nearestOpen` need. */
export interface EndsQuestion extends Obstacles, Range {
  readonly starts: readonly number[];
  /** As the caller listed them, repeats included. */
  readonly goals: readonly number[];
}

export interface RouteQuestion extends EndsQuestion {
  readonly extras: Extras | undefined;
  /** Whether the goals came as an array, so that the result says which it reached. */
  readonly hasGoalList: boolean;
  readonly budget: number;
  readonly straight: boolean;
  readonly freeGoal: boolean;
  readonly closest: boolean;
  readonly fewestTurns: boolean;
  readonly maxExpansions: number;
  readonly onEdit: OnEdit;
}

export interface ReachQuestion extends Obstacles {
  readonly starts: readonly number[];
  readonly extras: Extras | undefined;
  readonly stopAt: readonly number[];
  readonly budget: number;
}

export interface FieldQuestion extends Range {
  readonly extras: Extras | undefined;
  readonly goals: readonly number[];
  /** One for each goal, where any were given. */
  readonly goalCosts: readonly number[] | undefined;
  readonly blocked: readonly number[];
  /** The blocked cells themselves. They differ from the blocked places only for a large unit. */
  readonly blockedCells: readonly number[];
  readonly budget: number;
  readonly onEdit: OnEdit;
}

const FIND = [
  'blocked',
  'noStop',
  'extraCost',
  'within',
  'metric',
  'freeGoal',
  'closest',
  'fewestTurns',
  'straight',
  'budget',
  'maxExpansions',
  'onEdit',
];
const FIELD = ['blocked', 'extraCost', 'within', 'metric', 'budget', 'goalCosts', 'onEdit'];
const REACH = ['blocked', 'noStop', 'stopAt', 'extraCost'];
const SLICES = ['signal', 'stepsPerSlice', 'pause'];
const ON_EDIT: readonly OnEdit[] = ['restart', 'finish'];
const NONE: readonly number[] = [];

export function readFind(
  movement: Movement,
  from: Points,
  to: Points,
  options: SearchOptions,
  isAsync = false,
): RouteQuestion {
  const known = isAsync ? [...FIND, ...SLICES] : FIND;
  const { starts, goals, blocked, noStop, within, metric } = readEnds(movement, from, to, options, known);
  const freeGoal = readFlag(options.freeGoal, 'freeGoal');
  if (freeGoal && within > 0) {
    throw new GridquestError(
      'conflicting-options',
      'freeGoal waives the cost of entering the goal, and within stops short of it. Leave one out.',
    );
  }
  const fewestTurns = readFlag(options.fewestTurns, 'fewestTurns');
  const straight = readFlag(options.straight, 'straight');
  if (fewestTurns && straight) {
    throw new GridquestError('conflicting-options', 'fewestTurns and straight choose different routes. Leave one out.');
  }
  return {
    starts,
    goals,
    hasGoalList: Array.isArray(to),
    extras: readExtras(movement, starts, options.extraCost),
    blocked,
    noStop,
    within,
    metric,
    freeGoal,
    closest: readFlag(options.closest, 'closest'),
    fewestTurns,
    straight,
    budget: readAmount(options.budget ?? Infinity, 'The budget'),
    maxExpansions: readCount(options.maxExpansions ?? Infinity, 'maxExpansions'),
    onEdit: readOnEdit(options),
  };
}

/** @param known The options that the call takes. */
export function readEnds(
  movement: Movement,
  from: Points,
  to: Points,
  options: StopOptions & RangeOptions,
  known: readonly string[],
): EndsQuestion {
  checkOptionNames(options, known);
  const starts = unique(cellsOf(movement.cells, from, 'The start'));
  const goals = cellsOf(movement.cells, to, 'The goal');
  const { within, metric } = readRange(options);
  const blocked = readBlocked(movement, starts, options.blocked);
  const noStop = readBlocked(movement, starts, options.noStop, 'The noStop cell');
  return { starts, goals, blocked, noStop, within, metric };
}

export function readReach(movement: Movement, from: Points, budget: number, options: ReachOptions): ReachQuestion {
  const { starts, blocked, noStop } = readEnds(movement, from, [], options, REACH);
  const stopAt = readBlocked(movement, starts, options.stopAt, 'The stopAt cell');
  const extras = readExtras(movement, starts, options.extraCost);
  return { starts, blocked, noStop, stopAt, extras, budget: readAmount(budget, 'The budget') };
}

export function readField(
  movement: Movement,
  to: Points,
  options: FieldOptions & EditOptions,
  isAsync = false,
): FieldQuestion {
  checkOptionNames(options, isAsync ? [...FIELD, ...SLICES] : FIELD);
  const goals = cellsOf(movement.cells, to, 'The goal');
  const costByGoal = options.goalCosts === undefined ? undefined : leastByGoal(goals, options.goalCosts);
  let blockedCells = othersAt(movement, NONE, options.blocked, 'The blocked cell');
  let extras = readExtras(movement, NONE, options.extraCost);
  if (extras && movement.unit.size > 1) {
    // To show a large unit the way off its walls, a field has to know them all, as it does blocked cells.
    blockedCells = blockedCells.concat(wallsOf(extras.extraCost, movement.cells));
    extras = { ...extras, isExempt: () => true };
  }
  return {
    extras,
    goals: costByGoal ? [...costByGoal.keys()] : unique(goals),
    goalCosts: costByGoal && [...costByGoal.values()],
    blocked: placesOver(movement, blockedCells),
    blockedCells,
    budget: readAmount(options.budget ?? Infinity, 'The budget'),
    onEdit: readOnEdit(options),
    ...readRange(options),
  };
}

/** The places where the unit would cover one of `points`. The cells that it covers at a start do not count. */
export function readBlocked(
  movement: Movement,
  starts: readonly number[],
  points: Points | undefined,
  role = 'The blocked cell',
): readonly number[] {
  return placesOver(movement, othersAt(movement, starts, points, role));
}

export function readExtras(movement: Movement, starts: readonly number[], extraCost?: ExtraCost): Extras | undefined {
  if (extraCost === undefined) return undefined;
  const { width, height } = movement.cells;
  if (typeof extraCost === 'function' || extraCost?.length === width * height) {
    return { extraCost, isExempt: isUnder(movement, starts) };
  }
  throw new GridquestError(
    'invalid-argument',
    `extraCost must be a function of x and y, or an array of ${width * height} numbers indexed y * width + x.`,
  );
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

function readRange({ within, metric = 'manhattan' }: RangeOptions): Range {
  checkChoice(metric, 'metric', METRICS);
  return { within: (metric === 'euclidean' ? readAmount : readCount)(within ?? 0, 'within'), metric };
}

function readOnEdit({ onEdit = 'restart' }: EditOptions): OnEdit {
  checkChoice(onEdit, 'onEdit', ON_EDIT);
  return onEdit;
}

export function readAmount(value: number, name: string): number {
  if (typeof value === 'number' && value >= 0) return value;
  throw new GridquestError('invalid-argument', `${name} must be a number, 0 or more, not ${show(value)}.`);
}

/** Tests whether the unit covers a cell at any of its starts. */
function isUnder(movement: Movement, starts: readonly number[]): (cell: number) => boolean {
  return memberTest(movement.unit.size > 1 ? starts.flatMap((start) => movement.covered(start)) : starts);
}

/** The cells of `points`, but for those that the unit covers at a start. */
function othersAt(
  movement: Movement,
  starts: readonly number[],
  points: Points | undefined,
  role: string,
): readonly number[] {
  if (points === undefined) return NONE;
  const isOwn = isUnder(movement, starts);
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
