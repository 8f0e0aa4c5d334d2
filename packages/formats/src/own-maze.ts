import { GridquestError, type Point } from '@gridquest/core';
import { type Maze, mazeGrid, parseMaze } from '@gridquest/core/maze';
import { checkArea, textOf } from './limits.ts';
import type { EndOptions, Limits, ReadOptions, RouteMap } from './map.ts';
import { checkOptionNames, READ_OPTIONS } from './options.ts';

/** Gridquest's own maze text. Core reads it, and its errors pass through untouched. */
export function readOwnMaze(text: string, options: EndOptions & Limits): RouteMap {
  const { maze, ends } = mazeAndEnds(text, options);
  checkArea(maze.width, maze.height, options);
  const { start } = maze;
  return { format: 'maze', grid: mazeGrid(maze), start, ends, freeStart: true, freeGoal: true, maze, notes: [] };
}

function mazeAndEnds(text: string, { from, to, aimAtWall }: EndOptions): { maze: Maze; ends: readonly Point[] } {
  try {
    const maze = parseMaze(text, { start: from, end: to });
    return { maze, ends: maze.ends };
  } catch (error) {
    if (!(to && aimAtWall && error instanceof GridquestError && error.code === 'on-wall')) throw error;
    // A maze cannot end on stone, so it keeps the ends that the file gives it.
    return { maze: parseMaze(text, { start: from }), ends: [{ x: to.x, y: to.y }] };
  }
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
  checkOptionNames(options, READ_OPTIONS);
  const { from, to, maxCells, maxBytes, loadFile, aimAtWall, ...forOtherReaders } = options;
  const isGiven = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : value !== undefined);
  if (aimAtWall || Object.values(forOtherReaders).some(isGiven)) return undefined;
  const text = textOf(input, options);
  return isPlainMaze(text) ? readOwnMaze(text, options) : undefined;
}
