import { type FindOptions, type Grid, GridquestError, type Point } from '@gridquest/core';
import { remark } from '../io/output.ts';
import { rowColumn } from '../io/wording.ts';
import type { RouteFlags } from '../usage/moving-options.ts';

/** The library would name a stray cell by x and y, and the person typed a row and a column. */
function checkCells(grid: Grid, flag: string, cells: readonly Point[] = []): void {
  const stray = cells.find((cell) => !grid.contains(cell));
  if (!stray) return;
  const range = `rows run from 0 to ${grid.height - 1} and columns from 0 to ${grid.width - 1}`;
  throw new GridquestError('off-grid', `${flag} ${rowColumn(stray)} is off the map: ${range}.`);
}

/** The options for one search that these flags ask for. Flags that were not given are left out. */
export function findOptions(grid: Grid, flags: RouteFlags): FindOptions {
  const { blocked, noStop, closest, within, fewestTurns, straight, budget, maxExpansions, metric } = flags;
  checkCells(grid, '--blocked', blocked);
  checkCells(grid, '--no-stop', noStop);
  const measures = (closest || within) && !grid.hex;
  if (metric && !measures)
    remark('--metric measures only --within and --closest on squares, so it changes nothing here.');
  // A route that stops short of a maze's end has no free square to enter.
  const freeGoal = within ? false : undefined;
  const options = {
    blocked,
    noStop,
    closest,
    within,
    fewestTurns,
    straight,
    budget,
    maxExpansions,
    freeGoal,
    metric: measures ? metric : undefined,
  };
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}
