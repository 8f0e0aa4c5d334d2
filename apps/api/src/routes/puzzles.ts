// How mazes and caves are shown in replies.
import { formatCave, type HuntBoard } from '@gridquest/core/hunt';
import { formatMaze, type Maze, mazePar } from '@gridquest/core/maze';
import { z } from '@hono/zod-openapi';

const size = { width: z.int(), height: z.int() };

export const mazePuzzle = z.object({
  ...size,
  maze: z.string().describe('Maze text, which `/v1/solve` and `/v1/grade` take.'),
  par: z.number().describe('The least cost from `S` to `E`.'),
});

export const cavePuzzle = z.object({
  ...size,
  cave: z.string().describe('Cave text, which `/v1/hunts` and `/v1/par` take.'),
});

/** The maze must have a route, as every generated one has. */
export function showMaze(maze: Maze): z.infer<typeof mazePuzzle> {
  return { width: maze.width, height: maze.height, maze: formatMaze(maze), par: mazePar(maze)! };
}

export function showCave(board: HuntBoard): z.infer<typeof cavePuzzle> {
  return { width: board.width, height: board.height, cave: formatCave(board) };
}
