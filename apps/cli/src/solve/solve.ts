import { extname } from 'node:path';
import { GridquestError } from '@gridquest/core';
import { solveMaze } from '@gridquest/core/maze';
import { type MapResult, mapSolver, type ReadOptions, type RouteMap, readPlainMaze } from '@gridquest/formats';
import { CommandError, type ExitCode, settleExit } from '../failure.ts';
import { printJsonWithList, printLines, remark } from '../io/output.ts';
import { openMap } from '../maps/open-map.ts';
import { findOptions } from '../maps/route-options.ts';
import type { IndexFlag } from '../prepare/usage.ts';
import type { JsonFlag } from '../usage/command.ts';
import type { RouteFlags } from '../usage/moving-options.ts';
import type { MapFlags } from '../usage/reading-options.ts';
import { drawMap } from './draw-map.ts';
import { routeText } from './route-text.ts';

interface SolveFlags extends MapFlags, RouteFlags, IndexFlag, JsonFlag {
  readonly algorithm?: 'astar' | 'recursive' | 'backtracking';
  readonly smooth?: true;
  readonly out?: string;
  readonly full?: true;
}

function routeMapReader({
  closest,
  within,
}: SolveFlags): (input: Uint8Array, options: ReadOptions) => Promise<RouteMap> {
  return async (input, given) => {
    const options = { ...given, aimAtWall: Boolean(closest || within) };
    return readPlainMaze(input, options) ?? (await import('../maps/any-map.ts')).readMap(input, options);
  };
}

async function search(map: RouteMap, flags: SolveFlags): Promise<MapResult> {
  const { diagonals, diagonalCost, size, countStart, smooth, algorithm, index } = flags;
  const options = findOptions(map.grid, flags);
  if (countStart && map.freeStart) remark('The start is a marker that costs 0, so --count-start adds nothing.');
  if (!algorithm || algorithm === 'astar') {
    const { finder, solve } = mapSolver(map, { diagonals, diagonalCost, size, countStart, smooth });
    if (index !== undefined) await (await import('../prepare/index-file.ts')).loadIndexFile(finder, index);
    return solve({ from: map.start, to: map.ends }, options);
  }
  const { hex, wrap, countGoal } = flags;
  const { maxExpansions: maxCalls, ...others } = options;
  const given = {
    ...(algorithm === 'backtracking' ? others : options),
    diagonalCost,
    size,
    hex,
    wrap,
    smooth,
    countGoal,
    index,
  };
  const [extra] = Object.entries(given).find(([, value]) => value !== undefined) ?? [];
  if (extra) {
    const flag = extra.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
    throw new GridquestError(
      'conflicting-options',
      `--algorithm ${algorithm} has no --${flag}. Leave one of them out.`,
    );
  }
  if (map.maze) return solveMaze(map.maze, { diagonals, algorithm, maxCalls });
  const message = `--algorithm ${algorithm} reads only maze text, and this map's format is ${map.format}. Leave it out, or convert the map.`;
  throw new GridquestError('conflicting-options', message);
}

/** Checks the name at once, so that a long search is not wasted on a mistyped one. */
function pictureSaver(path: string, size: number | undefined): (map: RouteMap, result: MapResult) => Promise<void> {
  const ending = extname(path).toLowerCase();
  if (ending !== '.svg' && ending !== '.png') {
    throw new CommandError(
      'usage',
      `--out draws a picture, and cannot tell what kind ${path} is. End the name in .svg or .png.`,
    );
  }
  return async (map, result) => {
    const { drawPng, drawSvg } = await import('@gridquest/formats/picture');
    const { writeOutput } = await import('../io/write-file.ts');
    await writeOutput(path, (ending === '.svg' ? drawSvg : drawPng)(map, result, { size, smoothed: result.smoothed }));
  };
}

export async function run(flags: SolveFlags, file: string): Promise<ExitCode> {
  const savePicture = flags.out === undefined ? undefined : pictureSaver(flags.out, flags.size);
  const map = await openMap(routeMapReader(flags), file, flags);
  if (flags.out !== undefined) (await import('../io/write-file.ts')).checkOutput(flags.out);
  const result = await search(map, flags);
  for (const text of result.notes ?? []) remark(text);
  await savePicture?.(map, result);
  const exitCode = settleExit(result.status === 'found');
  if (flags.json) {
    const { path, ...rest } = result;
    await printJsonWithList(rest, 'path', path);
  } else {
    await printLines(drawMap(map, { route: result.path, blocked: flags.blocked, full: flags.full }));
    await printLines(routeText(result, flags));
  }
  return exitCode;
}
