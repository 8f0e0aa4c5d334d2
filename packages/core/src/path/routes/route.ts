import type { Point } from '../../grid/point.ts';
import { Loan, type OwnRules } from '../jobs/loan.ts';
import type { Movement, Open } from '../movement/movement.ts';
import type { Route } from '../query.ts';
import type { Workspace } from '../workspace.ts';

/**
 * The points of a trail of allowed steps. The cost is summed from the start, as a caller who checks it would.
 * @param open Marks the blocked cells too, which can decide a diagonal's extra.
 */
export function routeAlong(movement: Movement, trail: readonly number[], open: Open, freeGoal = false): Route {
  const { cells, longestStep } = movement;
  const { irregular } = cells;
  const path = new Array<Point>(trail.length);
  const free = freeGoal ? trail.length - 1 : 0;
  let cost = 0;
  let previous = cells.pointAt(trail[0]!);
  path[0] = previous;
  for (let at = 1; at < trail.length; at++) {
    const cell = trail[at]!;
    const point = cells.pointAt(cell);
    if (irregular !== undefined && irregular[cell] !== 0)
      cost += movement.stepCost(trail[at - 1]!, cell, open, at === free);
    else if (at !== free)
      cost += cells.cost(cell) * (point.x !== previous.x && point.y !== previous.y ? longestStep : 1);
    path[at] = point;
    previous = point;
  }
  return { cost, path };
}

/** What any list of cells costs to walk, or `Infinity` if it begins on a wall or a step of it is not allowed. */
export function costAlong(space: Workspace, trail: readonly number[], rules: OwnRules, freeGoal: boolean): number {
  const loan = new Loan(space, rules);
  const { movement } = loan;
  const { marks } = loan.borrow();
  let cost = movement.isOpen(trail[0]!) ? 0 : Infinity;
  for (let at = 1; at < trail.length && cost < Infinity; at++) {
    cost += movement.stepCost(trail[at - 1]!, trail[at]!, marks, freeGoal && at === trail.length - 1);
  }
  loan.end();
  return cost;
}
