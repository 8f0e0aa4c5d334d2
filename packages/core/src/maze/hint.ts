import { finish, type Task, taskOf } from '../base/task.ts';
import type { Work } from '../game/work.ts';
import type { Point } from '../grid/point.ts';
import type { PathResult } from '../path/query.ts';
import { bestFirst } from './best-first.ts';
import { type Maze, SQUARE_COSTS, squareAt } from './maze.ts';
import { MOVES, type Move, neighbour } from './moves.ts';
import { searchRecursively } from './recursive.ts';
import { solveMaze } from './solve-maze.ts';
import { cellOf, terrainOf } from './terrain.ts';
import type { Walk } from './walk.ts';

/** The first move of a cheapest route from where a walk stands. */
export interface WalkHint {
  readonly move: Move;
  readonly to: Point;
  /** What is still to pay by that route, this move included. */
  readonly costToEnd: number;
}

/** The cheapest route from where a walk stands to an end, in slices. For a new walk, its cost is par. */
export function solveWalkTask({ maze, position }: Walk): Task<PathResult> {
  // A page that shows traces already has this solver, and so need not download the pathfinder as well.
  return taskOf(searchRecursively(terrainOf(maze), position));
}

/** The best next move. There is none after the win, or where no end can be reached. */
export function walkHint(walk: Walk): WalkHint | undefined {
  return finish(findHint(walk));
}

/** Measures costs back from the ends. The pathfinder cannot do this, because the route may cross the free start. */
export function* findHint({ maze, position, won }: Walk): Work<WalkHint | undefined> {
  if (won) return undefined;
  const terrain = terrainOf(maze);
  const here = cellOf(maze, position);
  const toEnd = yield* bestFirst(terrain, {
    sources: maze.ends.map((end) => cellOf(maze, end)),
    isGoal: (cell) => cell === here,
    priority: (cost) => cost,
    backwards: true,
  });
  const costToEnd = toEnd[here]!;
  if (costToEnd === Infinity) return undefined;
  const choices = [...(MOVES as Iterable<Move>)].map((move) => ({ move, to: neighbour(position, move), costToEnd }));
  return choices.find(({ to }) => SQUARE_COSTS[squareAt(maze, to)] + toEnd[cellOf(maze, to)]! === costToEnd);
}

/** The least that a walk can cost, or `undefined` where no end can be reached. */
export function mazePar(maze: Maze): number | undefined {
  return solveMaze(maze).cost;
}
