import { mazeGrid, parseMaze } from '@gridquest/core/maze';
import { checkArea, textOf } from './limits.ts';
import type { EndOptions, Limits, ReadOptions, RouteMap } from './map.ts';

/** Gridquest's own maze text. Core reads it, and its errors pass through untouched. */
export function readOwnMaze(text: string, options: EndOptions & Limits): RouteMap {
  const maze = parseMaze(text, { start: options.from, end: options.to });
  checkArea(maze.width, maze.height, options);
  const { start, ends } = maze;
  return { format: 'maze', grid: mazeGrid(maze), start, ends, freeStart: true, freeGoal: true, maze, notes: [] };
}

/** Whether a text holds floor and nothing but a maze's own symbols, so that no other format need be considered. */
export function isPlainMaze(text: string): boolean {
  return !/[^.#SERDserd \t\r\n]/.test(text) && text.includes('.');
}

/**
 * What `readMap` gives, if the input is plainly Gridquest's own maze text; otherwise `undefined`. It depends on none
 * of the other readers, so a bundle that must start quickly can try it first and import `readMap` on demand.
 */
export function readPlainMaze(input: string | Uint8Array, options: ReadOptions = {}): RouteMap | undefined {
  const { format, legend, wall, layers, wallLayers, aimAtWall } = options;
  if ((format ?? legend ?? wall) !== undefined || layers?.length || wallLayers?.length || aimAtWall) return undefined;
  const text = textOf(input, options);
  return isPlainMaze(text) ? readOwnMaze(text, options) : undefined;
}
