import { type Grid, Pathfinder, type PathResult, type Point, type ReachedCell } from '@gridquest/core';
import { smooth } from '@gridquest/core/sight';
import type { Settings } from './settings.ts';
import type { World } from './world.ts';

/** A browser's clock is coarse, so a quick query is repeated for this many milliseconds, and the mean is taken. */
const TIMING_SPAN = 2;
const WARM_UP = 25;
const MOST_REPEATS = 500;

export interface Answer {
  readonly result: PathResult;
  readonly expanded: number;
  readonly milliseconds: number;
  readonly smoothed: { readonly path: readonly Point[]; readonly cost: number } | undefined;
  readonly range: readonly ReachedCell[] | undefined;
}

/** Asks the library, keeping one finder for as long as the grid and the unit stay the same. */
export class Queries {
  #finder: Pathfinder | undefined;
  #range: { readonly key: string; readonly cells: readonly ReachedCell[] } | undefined;

  finderFor(grid: Grid, { diagonals, size }: Settings): Pathfinder {
    const kept = this.#finder;
    if (kept?.grid === grid && kept.diagonals === diagonals && kept.size === size) return kept;
    this.#range = undefined;
    this.#finder = new Pathfinder(grid, { diagonals, size });
    return this.#finder;
  }

  /** Call it when the grid has been edited. */
  forgetRange(): void {
    this.#range = undefined;
  }

  answer({ grid, start, ends, freeGoal }: World, settings: Settings): Answer {
    const finder = this.finderFor(grid, settings);
    const find = () => finder.find(start, ends, { freeGoal });
    const expandedBefore = finder.expansions;
    const began = performance.now();
    const result = find();
    let milliseconds = performance.now() - began;
    const expanded = finder.expansions - expandedBefore;
    // A finder's first query also pays for its memory, and for compiling the library.
    if (expandedBefore === 0) meanTimeOf(find, WARM_UP);
    if (expandedBefore === 0 || milliseconds < TIMING_SPAN) milliseconds = meanTimeOf(find, TIMING_SPAN);
    const smoothed = settings.smooth && result.path ? smooth(finder, result.path) : undefined;
    return { result, expanded, milliseconds, smoothed, range: this.#rangeOf(finder, start, settings.range) };
  }

  /** A range does not depend on the goal, so dragging the flag does not work it out again. */
  #rangeOf(finder: Pathfinder, start: Point, budget: number | undefined): readonly ReachedCell[] | undefined {
    if (budget === undefined) return undefined;
    const key = `${start.x},${start.y},${budget}`;
    if (this.#range?.key !== key) this.#range = { key, cells: finder.reach(start, budget).cells };
    return this.#range.cells;
  }
}

/** Runs something at least once, and for about `span` milliseconds. */
function meanTimeOf(run: () => unknown, span: number): number {
  const began = performance.now();
  let runs = 0;
  do run();
  while (++runs < MOST_REPEATS && performance.now() - began < span);
  return (performance.now() - began) / runs;
}
