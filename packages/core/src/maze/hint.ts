import { type Task, taskOf } from '../base/task.ts';
import type { Point } from '../grid/point.ts';
import { Pathfinder } from '../path/pathfinder.ts';
import type { PathResult } from '../path/query.ts';
import type { Maze } from './maze.ts';
import { scaledGrid } from './maze-grid.ts';
import { type Move, moveBetween } from './moves.ts';
import { searchRecursively } from './recursive.ts';
import { solveMaze } from './solve-maze.ts';
import { terrainOf } from './terrain.ts';
import type { Walk } from './walk.ts';

/** The first move of a cheapest way on. */
export interface WalkHint {
  readonly move: Move;
  readonly to: Point;
  /** What is still to pay by that way, this move included. */
  readonly costToEnd: number;
}

/** The cheapest way from where a walk stands to an end, in slices. For a new walk, its cost is par. */
export function solveWalkTask({ maze, position }: Walk): Task<PathResult> {
  // A page that shows traces already has this solver, and so need not download the pathfinder as well.
  return taskOf(searchRecursively(terrainOf(maze), position));
}

/** The best next move. There is none after the win, or where no end can be reached. */
export function walkHint({ maze, position }: Walk): WalkHint | undefined {
  // The way on may cross the start, which is free. With every other cost doubled, a start that costs 1 is too cheap
  // to change which route wins, and halving rounds it away.
  const { path, cost } = new Pathfinder(scaledGrid(maze, 2)).find(position, maze.ends, { freeGoal: true });
  const to = path?.[1];
  return to && { move: moveBetween(position, to)!, to, costToEnd: Math.floor(cost! / 2) };
}

/** The least that a walk can cost, or `undefined` where no end can be reached. */
export function mazePar(maze: Maze): number | undefined {
  return solveMaze(maze).cost;
}
