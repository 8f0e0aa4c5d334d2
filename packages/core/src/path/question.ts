// Checks a query's arguments and turns its points into cells. Nothing here reads a cost, so it outlives edits.
import { GridquestError, show } from '../base/error.ts';
import { checkOptionNames } from '../base/options.ts';
import type { Cells } from '../grid/cells.ts';
import { checkPoint, type Point } from '../grid/point.ts';
import type { FindOptions, Points } from './query.ts';

export interface Question {
  readonly starts: readonly number[];
  readonly goals: readonly number[];
  /** Neither this nor `noStop` holds a start. */
  readonly blocked: readonly number[];
  readonly noStop: readonly number[];
  readonly freeGoal: boolean;
  readonly closest: boolean;
  readonly fewestTurns: boolean;
  readonly within: number;
  readonly maxExpansions: number;
}

export const FIELD_OPTIONS: readonly string[] = ['blocked'];
export const REACH_OPTIONS: readonly string[] = ['blocked', 'noStop'];
export const FIND_OPTIONS: readonly string[] = [
  'blocked',
  'noStop',
  'freeGoal',
  'closest',
  'within',
  'fewestTurns',
  'maxExpansions',
];

export function ask(cells: Cells, from: Points, to: Points, options: FindOptions, known: readonly string[]): Question {
  checkOptionNames(options, known);
  const starts = cellsOf(cells, from, 'The start');
  const others = (points: Points | undefined, role: string): number[] => {
    if (points === undefined) return [];
    const exempt = new Set(starts);
    return cellsOf(cells, points, role).filter((cell) => !exempt.has(cell));
  };
  const question: Question = {
    starts,
    goals: cellsOf(cells, to, 'The goal'),
    blocked: others(options.blocked, 'The blocked cell'),
    noStop: others(options.noStop, 'The noStop cell'),
    freeGoal: flag(options.freeGoal, 'freeGoal'),
    closest: flag(options.closest, 'closest'),
    fewestTurns: flag(options.fewestTurns, 'fewestTurns'),
    within: count(options.within ?? 0, 'within'),
    maxExpansions: count(options.maxExpansions ?? Infinity, 'maxExpansions'),
  };
  if (question.freeGoal && question.within > 0) {
    throw new GridquestError(
      'conflicting-options',
      'freeGoal waives the cost of entering the goal, and within stops short of it. Leave one out.',
    );
  }
  return question;
}

function cellsOf(cells: Cells, points: Points, role: string): number[] {
  const cellOf = (point: Point): number => {
    checkPoint(cells, point, role);
    return cells.cellAt(point);
  };
  if (points instanceof Set) {
    throw new GridquestError('invalid-argument', 'Several points come as an array, not a Set: write [...points].');
  }
  return Array.isArray(points) ? [...new Set(Array.from(points, cellOf))] : [cellOf(points as Point)];
}

function flag(value: boolean | undefined, name: string): boolean {
  if (value === undefined || typeof value === 'boolean') return value === true;
  throw new GridquestError('invalid-argument', `${name} must be true or false, not ${show(value)}.`);
}

function count(value: number, name: string): number {
  if (value === Infinity || (Number.isInteger(value) && value >= 0)) return value;
  throw new GridquestError('invalid-argument', `${name} must be a whole number, 0 or more, not ${show(value)}.`);
}
