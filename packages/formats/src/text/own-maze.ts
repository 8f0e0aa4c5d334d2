import { GridquestError, type Point } from '@gridquest/core';
import { type Maze, mazeGrid, parseMaze } from '@gridquest/core/maze';
import type { EndOptions, Limits, ReadOptions, RouteMap, Wording } from '../map/types.ts';
import { checkOptions, isGiven } from '../options/kinds.ts';
import { checkArea } from '../options/limits.ts';
import { READ_OPTIONS } from '../options/names.ts';
import { advise, amended, inCallersWords, withAdvice } from '../read/advice.ts';
import { textOf } from './decode.ts';

export function freeGoalNote(wording: Wording): string {
  const rule = 'No end is marked, and on a map of letters the last cell costs nothing.';
  return withAdvice(rule, [advise('To charge for it', { countGoal: true })], wording);
}

/** Gridquest's own maze text, which core reads. */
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
    if (!(error instanceof GridquestError)) throw error;
    if (error.code === 'no-start') throw amended(error, [advise('To give the ends', { from: null, to: null })]);
    if (error.code === 'no-end') throw amended(error, [advise('To give it', { to: null })]);
    if (!(to && aimAtWall && error.code === 'on-wall')) throw error;
    // A maze cannot end on stone, so it keeps the ends that the file gives it.
    return { maze: parseMaze(text, { start: from }), ends: [{ x: to.x, y: to.y }] };
  }
}

/** Whether maze text, which is known to read with this start, has an E on its board. */
export function marksEnd(text: string, start: Point): boolean {
  if (!/e/i.test(text)) return false;
  try {
    return parseMaze(text, { start }).ends.length > 0;
  } catch (error) {
    if (!(error instanceof GridquestError)) throw error;
    return error.code !== 'no-end';
  }
}

/** Whether a text holds floor and nothing but a maze's own symbols, so that no other format need be considered. */
export function isPlainMaze(text: string): boolean {
  return !/[^.#SERDserd \t\r\n]/.test(text) && text.includes('.');
}

/** Whether bytes start with a letter or sign that no maze has, as those of an image do. They need not be decoded. */
function startsAsOther(bytes: Uint8Array): boolean {
  const printable = String.fromCharCode(...bytes.subarray(0, 64)).replace(/[^!-~]/g, '');
  return /[^.#SERD]/i.test(printable);
}

/**
 * What `readMap` gives, if the input is plainly Gridquest's own maze text; otherwise `undefined`. It depends on none
 * of the other readers, so a bundle that must start quickly can try it first and import `readMap` on demand.
 */
export function readPlainMaze(input: string | Uint8Array, options: ReadOptions = {}): RouteMap | undefined {
  checkOptions(options, READ_OPTIONS);
  const { from, to, maxCells, maxBytes, loadFile, loadProject, wordOptions, aimAtWall, ...forOtherReaders } = options;
  if (aimAtWall || Object.values(forOtherReaders).some(isGiven)) return undefined;
  if (input instanceof Uint8Array && startsAsOther(input)) return undefined;
  const text = textOf(input, options);
  if (!isPlainMaze(text)) return undefined;
  const map = inCallersWords(options, () => readOwnMaze(text, options));
  return !to || marksEnd(text, map.start) ? map : { ...map, notes: [freeGoalNote(options)] };
}
