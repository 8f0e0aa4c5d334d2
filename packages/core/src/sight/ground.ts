import { WALL } from '../grid/cost.ts';
import type { Point } from '../grid/point.ts';
import type { Movement, Open } from '../path/movement/movement.ts';
import type { Pathfinder } from '../path/pathfinder.ts';
import { readEnds } from '../path/question.ts';

/** The world as one unit finds it in one call. */
export interface Ground {
  readonly movement: Movement;
  /** Blocked cells are walls here too. */
  readonly open: Open;
  /** A blocked cell that a line may enter all the same, because it ends there. */
  readonly target: number;
}

export function costAt({ movement, open, target }: Ground, cell: number): number {
  return open[cell] === 0 && cell !== target ? WALL : movement.cells.cost(cell);
}

/** Lends `use` the ground with the `blocked` cells walled, but for those under a unit at one of the `exempt` points. */
export function onGround<Result>(
  finder: Pathfinder,
  exempt: readonly Point[],
  blocked: readonly Point[] | undefined,
  use: (ground: Ground) => Result,
): Result {
  const { space } = finder;
  const { movement } = space;
  const walled = readEnds(movement, exempt, [], { blocked }, ['blocked']).blocked;
  if (walled.length === 0) return use({ movement, open: movement.cells.bytes, target: 0 });
  const scratch = space.borrow(walled);
  try {
    return use({ movement, open: scratch.marks, target: 0 });
  } finally {
    space.giveBack(scratch);
  }
}
