// Records backtracking as a tree of calls. A square is marked exactly while a call is open on it, so one call and its
// callers are all that a frame needs.
import { taskOf } from '../base/task.ts';
import { isInside, type Point } from '../grid/point.ts';
import { backtrack, type Pruning } from '../maze/backtracking.ts';
import type { Maze } from '../maze/maze.ts';
import { cellOf, pointOf, terrainOf } from '../maze/terrain.ts';
import { checkStepRecorded, type Trace, type TraceResult } from './trace-frame.ts';

interface Call {
  readonly cell: number;
  readonly spent: number;
  readonly depth: number;
  readonly caller: Call | undefined;
}

interface Moment {
  /** The newest open call. */
  readonly top: Call | undefined;
  /** The call that came to an end most cheaply. */
  readonly best: Call | undefined;
  readonly calls: number;
  readonly explored: number;
}

function stackOf(top: Call | undefined): Call[] {
  const stack: Call[] = [];
  for (let call = top; call; call = call.caller) stack.push(call);
  return stack.reverse();
}

export function traceCalls(maze: Maze, pruning: Pruning, maxCalls: number): Trace {
  const moments: Moment[] = [{ top: undefined, best: undefined, calls: 0, explored: 0 }];
  const routeTo = (last: Call | undefined): Point[] => stackOf(last).map(({ cell }) => pointOf(maze, cell));

  function* record(): Generator<number, TraceResult> {
    const seen = new Set<number>();
    const result = yield* backtrack(terrainOf(maze), maze.start, {
      pruning,
      maxCalls,
      onCall(cell, spent, isBest) {
        const { top: caller, best, calls } = moments.at(-1)!;
        const top = { cell, spent, depth: (caller?.depth ?? 0) + 1, caller };
        moments.push({ top, best: isBest ? top : best, calls: calls + 1, explored: seen.add(cell).size });
      },
      onReturn() {
        const { top, best, calls, explored } = moments.at(-1)!;
        moments.push({ top: top!.caller, best, calls, explored });
      },
    });
    return { ...result, explored: seen.size };
  }

  return {
    ...taskOf(record()),
    get length() {
      return moments.length - 1;
    },
    frame(step) {
      checkStepRecorded(step, moments.length - 1);
      const { top, best, calls, explored } = moments[step]!;
      let spentByCell: Map<number, number> | undefined;
      const costAt = (point: Point): number | undefined => {
        spentByCell ??= new Map(stackOf(top).map(({ cell, spent }) => [cell, spent]));
        return isInside(maze, point) ? spentByCell.get(cellOf(maze, point)) : undefined;
      };
      return {
        current: top && pointOf(maze, top.cell),
        explored,
        frontier: top?.depth ?? 0,
        calls,
        best: best && { cost: best.spent, route: () => routeTo(best) },
        stateAt: (point) => (costAt(point) === undefined ? undefined : 'frontier'),
        costAt,
        route: () => routeTo(top),
      };
    },
  };
}
