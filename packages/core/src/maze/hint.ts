import type { Task } from '../base/task.ts';
import type { Point } from '../grid/point.ts';
import { Pathfinder } from '../path/pathfinder.ts';
import type { PathResult } from '../path/query.ts';
import type { Maze } from './maze.ts';
import { scaledGrid } from './maze-grid.ts';
import { type Move, moveBetween } from './moves.ts';
import { startWalk, type Walk } from './walk.ts';

/** The first move of a cheapest way on. */
export interface WalkHint {
  readonly move: Move;
  readonly to: Point;
  /** What is still to pay by that way, this move included. */
  readonly costToEnd: number;
}

/** The cheapest way from where a walk stands to an end, in slices. For a new walk, its cost is par. */
export function searchWalk({ maze, position }: Walk): Task<PathResult> {
  // The way on may cross the start, which is free. With every other cost doubled, a start that costs 1 is too cheap
  // to change which route wins, and halving rounds it away.
  const search = new Pathfinder(scaledGrid(maze, 2)).search(position, maze.ends, { freeGoal: true });
  return {
    advance(steps) {
      const result = search.advance(steps);
      return result?.path ? { ...result, cost: Math.floor(result.cost / 2) } : result;
    },
    cancel: () => search.cancel(),
  };
}

/** The best next move. There is none after the win, or where no end can be reached. */
export function walkHint(walk: Walk): WalkHint | undefined {
  const { path, cost } = searchWalk(walk).advance(Infinity)!;
  const to = path?.[1];
  return to && { move: moveBetween(walk.position, to)!, to, costToEnd: cost! };
}

/** The least that a walk can cost, or `undefined` where no end can be reached. */
export function mazePar(maze: Maze): number | undefined {
  return searchWalk(startWalk(maze)).advance(Infinity)!.cost;
}
