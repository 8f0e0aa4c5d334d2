import { GridquestError, show } from '../base/error.ts';
import { checkPoint, type Point } from '../grid/point.ts';
import { HeapKernel } from './kernels/heap-kernel.ts';
import { LONGEST_RUN } from './kernels/kernel.ts';
import type { PathResult } from './query.ts';
import type { Question } from './question.ts';
import { entryOf, ORIGIN, SETTLED } from './scratch.ts';
import type { Workspace } from './workspace.ts';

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

export function reachOf(space: Workspace, { starts, blocked, noStop }: Question, budget: number): Reach {
  if (typeof budget !== 'number' || !(budget >= 0)) {
    throw new GridquestError('invalid-argument', `The budget must be a number, 0 or more, not ${show(budget)}.`);
  }
  const { cells, wallsAllowed } = space;
  const scratch = space.borrow(blocked);
  const { marks, keys, log, links } = scratch;
  const open = starts.filter((start) => marks[start] !== 0);
  const kernel = new HeapKernel(scratch, { starts: open, goals: [], wallsAllowed });
  kernel.ceiling = budget;
  space.expansions += kernel.run(LONGEST_RUN);

  const reached: number[] = [];
  for (let entry = 1; entry < scratch.logEnd; entry++) {
    const cell = log[entry]!;
    if (marks[cell]! < SETTLED) links[cell] = reached.push(cell) - 1;
  }
  const costs = reached.map((cell) => keys[cell]!);
  const parents = reached.map((cell) => {
    const entry = entryOf(marks[cell]!);
    return entry === ORIGIN ? -1 : links[cell - cells.offsets[entry]!]!;
  });
  space.giveBack(scratch);

  const places = new Map<number, number>();
  for (const [place, cell] of reached.entries()) places.set(cell, place);
  for (const cell of noStop) places.delete(cell);
  return {
    cells: Array.from(places, ([cell, place]) => {
      const { x, y } = cells.pointAt(cell);
      return { x, y, cost: costs[place]! };
    }),
    routeTo(point) {
      checkPoint(cells, point, 'The goal');
      const end = places.get(cells.cellAt(point));
      if (end === undefined) return { status: 'unreachable' };
      const path: Point[] = [];
      for (let place = end; place >= 0; place = parents[place]!) path.push(cells.pointAt(reached[place]!));
      return { status: 'found', cost: costs[end]!, path: path.reverse() };
    },
  };
}
