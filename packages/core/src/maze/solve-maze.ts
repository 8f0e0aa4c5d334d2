import { GridquestError, show } from '../base/error.ts';
import { checkOptionNames } from '../base/options.ts';
import { taskOf } from '../base/task.ts';
import type { Diagonals } from '../grid/moves.ts';
import { Pathfinder } from '../path/pathfinder.ts';
import type { PathResult } from '../path/query.ts';
import { backtrack, checkBacktrackingPlan } from './backtracking.ts';
import type { Maze } from './maze.ts';
import { mazeGrid } from './maze-grid.ts';
import { searchRecursively } from './recursive.ts';
import { terrainOf } from './terrain.ts';

export interface SolveMazeOptions {
  /** The default is `'never'`. */
  readonly diagonals?: Diagonals | undefined;
  /**
   * `'astar'`, the default, is the pathfinder. `'recursive'` is `GameBoard`'s search, and `'backtracking'` the
   * exercise's own, which suits only small mazes. All give the same cost.
   */
  readonly algorithm?: 'astar' | 'recursive' | 'backtracking' | undefined;
  /** Backtracking gives up with the status `'limit'` after this many calls. The default is 10,000,000. */
  readonly maxCalls?: number | undefined;
}

const ALGORITHMS = ['astar', 'recursive', 'backtracking'];
const DEFAULT_MAX_CALLS = 10_000_000;

/** A cheapest route from the start to any end. Backtracking also tells how many `calls` it made. */
export function solveMaze(maze: Maze, options: SolveMazeOptions = {}): PathResult & { readonly calls?: number } {
  checkOptionNames(options, ['diagonals', 'algorithm', 'maxCalls']);
  const { diagonals, algorithm = 'astar', maxCalls } = options;
  if (!ALGORITHMS.includes(algorithm)) {
    const message = `The algorithm is one of ${ALGORITHMS.join(', ')}, not ${show(algorithm)}.`;
    throw new GridquestError('invalid-argument', message);
  }
  if (maxCalls !== undefined && algorithm !== 'backtracking') {
    throw new GridquestError('conflicting-options', 'Only backtracking counts calls. Leave out maxCalls.');
  }
  const finder = new Pathfinder(mazeGrid(maze), { diagonals });
  if (algorithm === 'astar') {
    // Every algorithm gives a result of the same shape.
    const { goalIndex: _, ...result } = finder.find(maze.start, maze.ends, { freeGoal: true });
    return result;
  }
  const terrain = terrainOf(maze, finder.diagonals);
  if (algorithm === 'recursive') return taskOf(searchRecursively(terrain, maze.start)).advance(Infinity)!;
  const plan = { pruning: 'best-route', maxCalls: maxCalls ?? DEFAULT_MAX_CALLS } as const;
  checkBacktrackingPlan(plan);
  return taskOf(backtrack(terrain, maze.start, plan)).advance(Infinity)!;
}
