import { GridquestError, show } from '../base/error.ts';
import type { Task } from '../base/task.ts';
import type { Point } from '../grid/point.ts';
import type { SquareState } from '../maze/terrain.ts';
import type { PathResult } from '../path/query.ts';

/**
 * `explored` counts the squares worked on, and `calls` the calls that backtracking made. Breadth-first finds the fewest
 * steps, which may not be the least cost.
 */
export type TraceResult = PathResult & { readonly explored: number; readonly calls?: number };

/** A search as it stood after some step. Later steps leave it alone. */
export interface TraceFrame {
  /** The square that the step worked on. Frame 0, before any step, has none. */
  readonly current: Point | undefined;
  /** How many squares have been worked on. */
  readonly explored: number;
  /** How many squares are waiting: in the queue, or as open calls. */
  readonly frontier: number;
  /** In backtracking, how many calls have been made. */
  readonly calls?: number;
  /** In backtracking, the cheapest route to an end so far, once there is one. */
  readonly best?: { readonly cost: number; route(): Point[] } | undefined;
  /** `undefined` for a square that the search has not come to, or whose mark backtracking has cleared. */
  stateAt(point: Point): SquareState | undefined;
  /** The cost so far from the start; on a `'measured'` square, the cost from there to an end. */
  costAt(point: Point): number | undefined;
  /** The route by which the search came to `current`, start first. In backtracking it is the call stack. */
  route(): Point[];
}

/** A four-way search that records itself as it is advanced. */
export interface Trace extends Task<TraceResult> {
  /** The steps recorded so far. */
  readonly length: number;
  /** The search after `step` steps, from 0 to `length`, in constant time and in any order. */
  frame(step: number): TraceFrame;
}

export function checkStepRecorded(step: number, length: number): void {
  if (Number.isInteger(step) && step >= 0 && step <= length) return;
  const cause = `Step ${show(step)} is not among the ${length} recorded.`;
  throw new GridquestError('invalid-argument', `${cause} Advance the trace first.`);
}
