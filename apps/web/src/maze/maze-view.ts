import type { PathResult, Point } from '@gridquest/core';
import { counted } from '@gridquest/core/internal';
import { type Maze, SQUARE_COSTS, SQUARE_NAMES, solveWalkTask, squareAt, type Walk } from '@gridquest/core/maze';
import type { Piece, Scene } from '../board/scene.ts';
import { picture, swatch } from '../chrome/controls.ts';
import type { Stage } from '../chrome/stage.ts';

export const NO_ROUTE = 'No route reaches the end.';

/** The maze alone, with its start shown as `start`. */
export function mazeScene(maze: Maze, start: 'hero' | 'start'): Scene {
  const ends = maze.ends.map((end): Piece => ({ ...end, sprite: 'end' }));
  return { ...maze, pieces: [{ ...maze.start, sprite: start }, ...ends] };
}

export function costLegend(): unknown[][] {
  return [
    [swatch('floor'), `Open ${SQUARE_COSTS['.']}`],
    [picture('rabbit'), `Rabbit ${SQUARE_COSTS.R}`],
    [picture('dragon'), `Dragon ${SQUARE_COSTS.D}`],
  ];
}

export function mazeTitle(verb: string, { width, height }: Maze): string {
  return `Maze to ${verb}, ${counted(height, 'row')} by ${counted(width, 'column')}`;
}

export function place({ x, y }: Point): string {
  return `row ${y}, column ${x}`;
}

export function describeSquare(maze: Maze, square: Point): string {
  return `${SQUARE_NAMES[squareAt(maze, square)]}, ${place(square)}.`;
}

/** The cheapest route from where a walk stands, found in tasks of its own. */
export async function findBestRoute(stage: Stage, walk: Walk): Promise<PathResult> {
  await stage.wait();
  return stage.run(solveWalkTask(walk));
}
