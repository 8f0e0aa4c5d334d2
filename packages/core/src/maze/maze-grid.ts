import { Grid } from '../grid/grid.ts';
import { type Maze, SQUARE_COSTS } from './maze.ts';

/**
 * A maze's costs as a grid. A grid has no free cells, so the start and the ends cost 1 there: search it from
 * `maze.start` to `maze.ends` with `freeGoal: true`.
 */
export function mazeGrid({ width, height, rows }: Maze): Grid {
  const costs = costsByCode().map((cost) => cost || 1);
  return Grid.from(width, height, (x, y) => costs[rows[y]!.charCodeAt(x)]!);
}

/** Each square's cost under its character code, for loops over a whole board. */
export function costsByCode(): Float64Array {
  const costs = new Float64Array(128);
  for (const [square, cost] of Object.entries(SQUARE_COSTS)) costs[square.charCodeAt(0)] = cost;
  return costs;
}
