// Version 1, which never changes: beside the kept file, under `draft:file` or `draft:<sample>`, an edited map as
// `{ version: 1, grid, start, ends, freeGoal }`. `grid` is what `Grid.toBytes` gives.
import { Grid } from '@gridquest/core';
import { del, get, set } from 'idb-keyval';
import { draftKey, mapStore } from '../files/kept-file.ts';
import type { World } from './world.ts';

const VERSION = 1;

/** Keeps a map's edits, or forgets them if there is no `world`. Rejects where storage is refused or full. */
export async function keepDraft(source: string, world: World | undefined): Promise<void> {
  if (world) await set(draftKey(source), { version: VERSION, ...world, grid: world.grid.toBytes() }, mapStore);
  else await del(draftKey(source), mapStore);
}

/** Gives nothing where storage is refused. */
export async function keptDraft(source: string): Promise<World | 'damaged' | undefined> {
  let kept: (Omit<World, 'grid'> & { version: number; grid: Uint8Array }) | undefined;
  try {
    kept = await get(draftKey(source), mapStore);
    if (kept === undefined) return undefined;
    const { version, start, ends, freeGoal } = kept;
    const grid = Grid.fromBytes(kept.grid);
    const isWhole = version === VERSION && [start, ends[0]!, ...ends].every((end) => grid.contains(end));
    return isWhole ? { grid, start, ends, freeGoal } : 'damaged';
  } catch {
    return kept === undefined ? undefined : 'damaged';
  }
}
