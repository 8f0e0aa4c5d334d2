import type { Maze } from '@gridquest/core/maze';
import { readMaze } from '@gridquest/formats';
import { naming } from '../failure.ts';
import { inputName } from '../io/read-input.ts';
import type { MapFlags } from '../usage/reading-options.ts';
import { openMap } from './open-map.ts';

/**
 * Opens any map that `solve` reads as a maze, and tells what was assumed. It takes the flags of `mazeFileOptions`.
 * With `named`, an error starts with the file's name, for a command that reads other files too.
 */
export async function openMaze(path: string, flags: MapFlags, { named = false } = {}): Promise<Maze> {
  const readNamed: typeof readMaze = (...given) => naming(inputName(path), () => readMaze(...given));
  return (await openMap(named ? readNamed : readMaze, path, flags)).maze;
}
