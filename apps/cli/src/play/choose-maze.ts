import { dailyMaze, generateMaze, parseMazeCode, startWalk, type Walk } from '@gridquest/core/maze';
import { CommandError } from '../failure.ts';
import { dailyDate, randomSeed } from '../games/puzzle-choice.ts';
import { openMaze } from '../maps/open-maze.ts';
import type { MazeFlags } from '../usage/puzzle-options.ts';
import type { MapFlags } from '../usage/reading-options.ts';
import { mazeFileOptions } from '../usage/reading-options.ts';

export interface ChosenMaze {
  /** At its start, unless a share code carried moves. */
  readonly walk: Walk;
  readonly seed?: string;
  readonly date?: string;
}

const GENERATING = ['height', 'width', 'seed', 'style', 'difficulty', 'daily', 'code'] as const;

export function newMaze({ height, width, style, difficulty, seed = randomSeed() }: MazeFlags): ChosenMaze {
  return { walk: startWalk(generateMaze({ height, width, style, difficulty, seed })), seed };
}

/** The maze in a file, a share code or the calendar, or else a new one. */
export async function chooseMaze(flags: MazeFlags & MapFlags, file?: string): Promise<ChosenMaze> {
  if (file !== undefined) {
    const extra = GENERATING.find((name) => flags[name] !== undefined);
    if (extra) throw new CommandError('usage', `A file and --${extra} each choose the maze. Give only one of them.`);
    return { walk: startWalk(await openMaze(file, flags)) };
  }
  const stray = mazeFileOptions().find((option) => option.attributeName() in flags);
  if (stray) throw new CommandError('usage', `${stray.long} is for reading a file. Name a file, or leave it out.`);
  if (flags.code !== undefined) return { walk: parseMazeCode(flags.code) };
  if (flags.daily === undefined) return newMaze(flags);
  const date = dailyDate(flags.daily);
  return { walk: startWalk(dailyMaze(date)), date };
}
