import { Grid } from '../grid/grid.ts';
import { type Maze, SQUARE_COSTS } from './maze.ts';

/**
 * A maze's costs as a grid. A grid has no free cells, so the start and the ends cost 1 there: search it from
 * `maze.start` to `maze.ends` with `freeGoal: true`.
 */
export function mazeGrid(maze: Maze): Grid {
  return scaledGrid(maze, 1);
}

/** A grid of the maze's costs times `scale`, whose start and ends cost 1. */
export function scaledGrid({ width, height, rows }: Maze, scale: number): Grid {
  const costs = costsByCode().map((cost) => cost * scale || 1);
  return Grid.from(width, height, (x, y) => costs[rows[y]!.charCodeAt(x)]!);
}

/** Each square's cost under its character code, for loops over a whole board. */
export function costsByCode(): Float64Array {
  const costs = new Float64Array(128);
  for (const [square, cost] of Object.entries(SQUARE_COSTS)) costs[square.charCodeAt(0)] = cost;
  return costs;
}
