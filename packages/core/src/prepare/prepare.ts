import { GridquestError, show } from '../base/error.ts';
import { checkOptionNames, readFlag } from '../base/options.ts';
import { runInSlices, type SliceOptions, taskOf } from '../base/task.ts';
import { checkFinder } from '../path/check-finder.ts';
import type { Pathfinder } from '../path/pathfinder.ts';
import { Preparation } from './preparation.ts';

export interface LiveOption {
  /** Keeps the finder prepared under every edit, and with `blocked`. On a map that never changes, leave it out. */
  readonly live?: boolean | undefined;
}

export interface PrepareOptions extends SliceOptions, LiveOption {
  /** Called after each slice with a share that rises from 0, and is 1 only when the finder is prepared. */
  readonly onProgress?: ((share: number) => void) | undefined;
}

/** A few milliseconds' work. */
const STEPS_PER_SLICE = 50_000;

/**
 * Spends time once to make `find` much faster, with the same costs. Unless it is `live`, it lasts until the grid is next
 * edited, as `finder.prepared` tells. It does nothing if the finder is prepared already, except to make it live. Where
 * no index would beat the plain search, as on open ground, the finder counts as prepared and keeps to that search.
 * @throws `too-large` past 4,194,304 open cells. With diagonals, hexes or steps that is 1,048,576, unless it is `live`.
 */
export function prepare(finder: Pathfinder, options?: LiveOption): void {
  checkFinder(finder, 'prepare');
  // `finders.forEach(prepare)` passes a number here.
  const given = typeof options === 'number' || options === undefined ? {} : options;
  checkOptionNames(given, ['live']);
  const isLive = readFlag(given.live, 'live');
  const { space } = finder;
  if (!isReady(finder, isLive)) space.index = taskOf(new Preparation(space, isLive).run()).advance(Infinity);
}

/**
 * As {@link prepare}, in slices between turns of the event loop. The finder answers as before meanwhile.
 * @returns Whether the finder is prepared. Unless it is `live`, an edit in mid-preparation ends the work with `false`.
 */
export async function prepareAsync(finder: Pathfinder, options: PrepareOptions = {}): Promise<boolean> {
  checkFinder(finder, 'prepareAsync');
  checkOptionNames(options, ['live', 'signal', 'onProgress', 'stepsPerSlice', 'pause']);
  const { signal, onProgress, stepsPerSlice = STEPS_PER_SLICE, pause } = options;
  const isLive = readFlag(options.live, 'live');
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw new GridquestError('invalid-argument', `onProgress must be a function, not ${show(onProgress)}.`);
  }
  const { space } = finder;
  const { grid } = space.pool;
  const { version } = grid;
  const preparation = isReady(finder, isLive) ? undefined : new Preparation(space, isLive);
  const building = preparation && taskOf(preparation.run());
  const advance = (steps: number): true | undefined => {
    // Another call may have prepared the finder meanwhile.
    if (!isReady(finder, isLive)) {
      if (!building || (!isLive && grid.version !== version)) return true;
      space.index = building.advance(steps) ?? space.index;
    }
    const isDone = isReady(finder, isLive);
    onProgress?.(isDone ? 1 : preparation!.progress);
    return isDone || undefined;
  };
  await runInSlices({ advance, cancel: () => building?.cancel() }, { signal, stepsPerSlice, pause });
  return finder.prepared;
}

/** Whether a prepared finder keeps to the plain search, because no index would be quicker. */
export function hasEmptyIndex(finder: Pathfinder): boolean {
  return finder.space.index?.helpWith === undefined;
}

function isReady({ space: { index } }: Pathfinder, mustBeLive: boolean): boolean {
  return index !== undefined && (index.isLive === true || !mustBeLive);
}
