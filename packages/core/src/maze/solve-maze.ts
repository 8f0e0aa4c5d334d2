import { GridquestError, show } from '../base/error.ts';
import { checkOptionNames } from '../base/options.ts';
import { taskOf } from '../base/task.ts';
import type { Diagonals } from '../grid/moves.ts';
import { Pathfinder } from '../path/pathfinder.ts';
import type { PathResult } from '../path/query.ts';
import type { Maze } from './maze.ts';
import { mazeGrid } from './maze-grid.ts';
import { searchRecursively } from './recursive.ts';
import { terrainOf } from './terrain.ts';

export interface SolveMazeOptions {
  /** The default is `'never'`. */
  readonly diagonals?: Diagonals | undefined;
  /** `'astar'`, the default, is the pathfinder. `'recursive'` is `GameBoard`'s search: the same cost, more slowly. */
  readonly algorithm?: 'astar' | 'recursive' | undefined;
}

/** A cheapest route from the start to any end. */
export function solveMaze(maze: Maze, options: SolveMazeOptions = {}): PathResult {
  checkOptionNames(options, ['diagonals', 'algorithm']);
  const { diagonals, algorithm = 'astar' } = options;
  if (algorithm !== 'astar' && algorithm !== 'recursive') {
    throw new GridquestError('invalid-argument', `The algorithm is 'astar' or 'recursive', not ${show(algorithm)}.`);
  }
  const finder = new Pathfinder(mazeGrid(maze), { diagonals });
  if (algorithm === 'astar') return finder.find(maze.start, maze.ends, { freeGoal: true });
  return taskOf(searchRecursively(terrainOf(maze, finder.diagonals), maze.start)).advance(Infinity)!;
}
