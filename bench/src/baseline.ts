// Another version of Gridquest to race against. `BASELINE` names a checkout of it in which core has been built.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Core from '@gridquest/core';
import { type Entrant, solverOf } from './entrant.ts';

async function load(folder: string): Promise<typeof Core> {
  const entry = resolve(process.env.INIT_CWD ?? '.', folder, 'packages/core/dist/index.js');
  if (!existsSync(entry))
    throw new Error(`BASELINE names no built checkout: ${entry} is missing. Run its build first.`);
  return import(pathToFileURL(entry).href);
}

export const baselineCore: typeof Core | undefined = process.env.BASELINE
  ? await load(process.env.BASELINE)
  : undefined;

/** The baseline as an entrant, if there is one. */
export function baselines(): Entrant[] {
  if (!baselineCore) return [];
  const { Grid, Pathfinder, WALL } = baselineCore;
  const setUp: Entrant['setUp'] = ({ width, height, costs }, diagonals) => {
    const grid = Grid.from(width, height, (x, y) => costs[y * width + x] || WALL);
    return solverOf(new Pathfinder(grid, { diagonals }));
  };
  return [{ name: 'baseline', role: 'baseline', setUp }];
}
