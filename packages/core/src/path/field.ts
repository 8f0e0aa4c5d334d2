import type { Cells } from '../grid/cells.ts';
import { LENGTHS, STEP_X, STEP_Y } from '../grid/directions.ts';
import { directionsFrom } from '../grid/moves.ts';
import { checkPoint, type Point } from '../grid/point.ts';
import { spreadByBuckets } from './kernels/bucket-spread.ts';
import { HeapKernel } from './kernels/heap-kernel.ts';
import { LONGEST_RUN } from './kernels/kernel.ts';
import type { Question } from './question.ts';
import { entryOf, ORIGIN } from './scratch.ts';
import type { Workspace } from './workspace.ts';

/** The way to the nearest goal from everywhere. It is a snapshot, which later edits leave alone. */
export interface Field {
  /** The least cost from a point to a goal, or `Infinity`. */
  costAt(point: Point): number;
  /** The next cell on a cheapest route. Undefined at a goal, and where there is no way on. */
  next(point: Point): Point | undefined;
}

/** @param marks Those of the search, which ran outwards from the goals. */
function storedField(cells: Cells, costs: Float64Array, marks: Int16Array): Field {
  return {
    costAt(point) {
      checkPoint(cells, point, 'The point');
      const cell = cells.cellAt(point);
      return marks[cell]! < 0 ? costs[cell]! : Infinity;
    },
    next(point) {
      checkPoint(cells, point, 'The point');
      const mark = marks[cells.cellAt(point)]!;
      const entry = entryOf(mark);
      return mark < 0 && entry !== ORIGIN ? { x: point.x - STEP_X[entry]!, y: point.y - STEP_Y[entry]! } : undefined;
    },
  };
}

export function fieldOf(space: Workspace, { goals, blocked }: Question): Field {
  const { cells, wallsAllowed } = space;
  const scratch = space.borrow(blocked);
  const starts = goals.filter((goal) => scratch.marks[goal] !== 0);
  let costs: Float64Array;
  if (space.fitsBuckets) {
    costs = new Float64Array(cells.bytes.length);
    spreadByBuckets(scratch, starts, costs);
  } else {
    new HeapKernel(scratch, { starts, goals: [], wallsAllowed, backward: true }).run(LONGEST_RUN);
    costs = scratch.keys.slice();
  }
  space.expansions += scratch.logEnd - 1;

  // A unit on a blocked cell is what blocks it, and may step off, as the start of a `find` may.
  const marks = scratch.marks.slice();
  const isGoal = new Set(goals);
  for (const cell of blocked) {
    if (cells.bytes[cell] === 0) continue;
    costs[cell] = isGoal.has(cell) ? 0 : Infinity;
    if (isGoal.has(cell)) marks[cell] = ~ORIGIN;
    const open = directionsFrom(scratch.marks, cell, cells.stride, wallsAllowed);
    for (const [way, step] of cells.offsets.entries()) {
      if (((open >> way) & 1) === 0 || scratch.marks[cell + step]! >= 0) continue;
      const cost = costs[cell + step]! + cells.cost(cell + step) * LENGTHS[way]!;
      if (cost >= costs[cell]) continue;
      costs[cell] = cost;
      marks[cell] = ~(way ^ 1);
    }
  }
  space.giveBack(scratch);
  return storedField(cells, costs, marks);
}
