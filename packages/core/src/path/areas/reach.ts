import { GridquestError } from '../../base/error.ts';
import { finish } from '../../base/task.ts';
import { ORIGIN } from '../../grid/directions.ts';
import { MAX_LISTED_CELLS } from '../../grid/limits.ts';
import { checkPoint, type Point } from '../../grid/point.ts';
import { Loan } from '../jobs/loan.ts';
import { Meter } from '../jobs/meter.ts';
import { SEARCHING } from '../jobs/runner.ts';
import { AreaPlan } from '../planner.ts';
import type { PathResult } from '../query.ts';
import type { ReachQuestion } from '../question.ts';
import type { Workspace } from '../workspace.ts';
import { CostTable } from './cost-table.ts';

export interface ReachedCell extends Point {
  /** The least cost of getting here. */
  readonly cost: number;
}

/** A unit's movement range. It is a snapshot, which later edits leave alone. */
export interface Reach {
  /** Every cell that the unit can end on within its budget, its own included. */
  readonly cells: ReachedCell[];
  /** A cheapest route to one of `cells`, and `'unreachable'` for any other point on the grid. */
  routeTo(point: Point): PathResult;
}

export function reachOf(space: Workspace, question: ReachQuestion): Reach {
  const { starts, blocked, noStop, stopAt, budget } = question;
  const loan = new Loan(space, question);
  const { movement } = loan;
  const { cells } = movement;
  const scratch = loan.borrow();
  const origins = starts.filter((start) => movement.isOpen(start));
  const stops = stopAt.length > 0 ? new Set(stopAt) : undefined;
  const search = new AreaPlan({ movement, scratch, blocked, origins, stops, ceiling: budget });
  finish(new Meter(space).run(search, MAX_LISTED_CELLS + 1));
  if (search.end === SEARCHING) {
    loan.end();
    throw new GridquestError(
      'too-large',
      `This range holds more than ${MAX_LISTED_CELLS} cells, which is too many to list. Use a smaller budget, or a field.`,
    );
  }

  const { costs } = search.choice;
  const { log } = scratch;
  const passedOnly = new Set(noStop);
  const reached: ReachedCell[] = [];
  for (let entry = 1; entry < scratch.logEnd; entry++) {
    const cell = log[entry]!;
    if (costs[cell]! > budget || (noStop.length > 0 && passedOnly.has(cell))) continue;
    const { x, y } = cells.pointAt(cell);
    reached.push({ x, y, cost: costs[cell]! });
  }
  const table = new CostTable(scratch, costs, budget);
  loan.end();
  return {
    cells: reached,
    routeTo(point) {
      checkPoint(cells, point, 'The goal');
      const end = cells.cellAt(point);
      const cost = table.costAt(end);
      if (cost === Infinity || passedOnly.has(end)) return { status: 'unreachable' };
      const path = [cells.pointAt(end)];
      for (let cell = end, entry = table.entryAt(end); entry !== ORIGIN; entry = table.entryAt(cell)) {
        cell = table.before(cell, entry);
        path.push(cells.pointAt(cell));
      }
      return { status: 'found', cost, path: path.reverse() };
    },
  };
}
