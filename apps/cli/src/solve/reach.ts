import { GridquestError, Pathfinder, type Point } from '@gridquest/core';
import { counted } from '@gridquest/core/internal';
import { readGrid } from '@gridquest/formats';
import { EXIT, type ExitCode } from '../failure.ts';
import { print, printJsonWithList, printLines, remark } from '../io/output.ts';
import { costText, rowColumn } from '../io/wording.ts';
import { openMap } from '../maps/open-map.ts';
import { findOptions } from '../maps/route-options.ts';
import type { JsonFlag } from '../usage/command.ts';
import type { MovingFlags } from '../usage/moving-options.ts';
import type { MapFlags } from '../usage/reading-options.ts';
import { drawMap } from './draw-map.ts';

interface ReachFlags extends MapFlags, MovingFlags, JsonFlag {
  readonly budget: number;
  readonly full?: true;
}

export async function run(flags: ReachFlags, file: string): Promise<ExitCode> {
  const map = await openMap(readGrid, file, flags);
  const { grid, start } = map;
  if (!start) throw new GridquestError('no-start', 'The map has no start. Give one with --from ROW,COLUMN.');
  const { diagonals, diagonalCost, size, budget, ...moving } = flags;
  const finder = new Pathfinder(grid, { diagonals, diagonalCost, size });
  const { cells } = finder.reach(start, budget, findOptions(grid, moving));
  const [end] = map.ends;
  const keyOf = ({ x, y }: Point): number => y * grid.width + x;
  const ends = new Set(map.ends.map(keyOf));
  if (cells.length === 0 && finder.size > 1) remark(`A unit of size ${finder.size} does not fit at the start.`);
  if (map.freeGoal && end && cells.some((cell) => ends.has(keyOf(cell)))) {
    remark(`A range has no goal, so an end costs ${costText(grid.getCost(end))} to enter here.`);
  }
  if (flags.json) {
    await printJsonWithList({}, 'cells', cells);
    return EXIT.done;
  }
  const verdict = `${counted(cells.length, 'cell')} can be reached from ${rowColumn(start)} for at most ${costText(flags.budget)}.`;
  await printLines(drawMap(map, { reached: cells, blocked: flags.blocked, full: flags.full }));
  await print('', `${verdict} [n] is the cost of getting there.`);
  return EXIT.done;
}
