import { GridquestError, show } from '../base/error.ts';
import { checkOptionNames } from '../base/options.ts';
import { runInSlices, type SliceOptions, taskOf } from '../base/task.ts';
import { Pathfinder } from '../path/pathfinder.ts';
import { Preparation } from './preparation.ts';

export interface PrepareOptions extends SliceOptions {
  /** Called after each slice with a share that rises from 0, and is 1 only when the finder is prepared. */
  readonly onProgress?: ((share: number) => void) | undefined;
}

/** A few milliseconds' work. */
const STEPS_PER_SLICE = 50_000;

/**
 * Spends time once to make `find` between two points much faster, with the same costs. It lasts until the grid is next
 * edited, as `finder.prepared` tells, and does nothing if the finder is prepared already. Where no index would beat
 * the plain search, as on open ground, the finder counts as prepared and keeps to that search.
 * @throws `too-large` past 4,194,304 open cells, or 1,048,576 with diagonals.
 */
export function prepare(finder: Pathfinder): void {
  checkFinder(finder);
  if (!finder.prepared) finder.space.index = taskOf(new Preparation(finder).run()).advance(Infinity);
}

/**
 * As {@link prepare}, in slices between turns of the event loop. The finder answers by plain search meanwhile.
 * @returns Whether the finder is prepared. An edit to the grid in mid-preparation ends the work with `false`.
 */
export async function prepareAsync(finder: Pathfinder, options: PrepareOptions = {}): Promise<boolean> {
  checkFinder(finder);
  checkOptionNames(options, ['signal', 'onProgress', 'stepsPerSlice', 'pause']);
  const { signal, onProgress, stepsPerSlice = STEPS_PER_SLICE, pause } = options;
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw new GridquestError('invalid-argument', `onProgress must be a function, not ${show(onProgress)}.`);
  }
  const { space } = finder;
  const { version } = space.movement.cells;
  const preparation = new Preparation(finder);
  const building = taskOf(preparation.run());
  const advance = (steps: number): true | undefined => {
    // Another call may have prepared the finder meanwhile.
    if (!finder.prepared) {
      if (space.movement.cells.version !== version) return true;
      space.index = building.advance(steps);
    }
    const { prepared } = finder;
    onProgress?.(prepared ? 1 : preparation.progress);
    return prepared || undefined;
  };
  await runInSlices({ advance, cancel: building.cancel }, { signal, stepsPerSlice, pause });
  return finder.prepared;
}

function checkFinder(finder: Pathfinder): void {
  if (finder instanceof Pathfinder) return;
  throw new GridquestError(
    'invalid-argument',
    `Only a Pathfinder can be prepared, not ${show(finder)}. Pass new Pathfinder(grid).`,
  );
}
