import { GridquestError } from '../../base/error.ts';
import { checkPoint, type Point } from '../../grid/point.ts';
import { SEARCHING } from '../jobs/runner.ts';
import { spread } from '../kernels/spread.ts';
import type { PathResult } from '../query.ts';
import type { Question } from '../question.ts';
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

/** Each cell of a range is an object of up to 72 bytes, and more than this many would fill a heap of 512 MB. */
const MOST_CELLS = 5_000_000;

export function reachOf(space: Workspace, { starts, blocked, noStop }: Question, budget: number): Reach {
  const { movement } = space;
  const { cells } = movement;
  const scratch = space.borrow(blocked);
  const { marks, keys, log } = scratch;
  const search = spread(movement, scratch, { origins: starts.filter((start) => marks[start] !== 0), ceiling: budget });
  space.expansions += search.run(MOST_CELLS + 1);
  if (search.end === SEARCHING) {
    space.giveBack(scratch);
    throw new GridquestError(
      'too-large',
      `This range holds more than ${MOST_CELLS} cells, which is too many to list. Use a smaller budget, or a field.`,
    );
  }

  const passedOnly = new Set(noStop);
  const reached: ReachedCell[] = [];
  for (let entry = 1; entry < scratch.logEnd; entry++) {
    const cell = log[entry]!;
    if (keys[cell]! > budget || (noStop.length > 0 && passedOnly.has(cell))) continue;
    const { x, y } = cells.pointAt(cell);
    reached.push({ x, y, cost: keys[cell]! });
  }
  const table = new CostTable(scratch, keys, budget, true);
  space.giveBack(scratch);
  return {
    cells: reached,
    routeTo(point) {
      checkPoint(cells, point, 'The goal');
      const end = cells.cellAt(point);
      const cost = table.costAt(end);
      if (cost === Infinity || passedOnly.has(end)) return { status: 'unreachable' };
      const path: Point[] = [];
      for (let cell: number | undefined = end; cell; cell = table.reachedFrom(cell)) path.push(cells.pointAt(cell));
      return { status: 'found', cost, path: path.reverse() };
    },
  };
}
