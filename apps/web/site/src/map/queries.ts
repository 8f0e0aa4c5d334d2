import { type Grid, Pathfinder, type PathResult, type Point, type ReachedCell } from '@gridquest/core';
import { smooth } from '@gridquest/core/sight';
import type { Settings } from './settings.ts';
import { meanTimeOf, usualTimeOf, warmUp } from './timing.ts';
import type { World } from './world.ts';

/** A query that expands more cells than this is too slow to repeat while an end is being dragged. */
const MOST_EXPANDED_TO_REPEAT = 30_000;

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
    if (expandedBefore === 0) warmUp(find);
    if (expanded <= MOST_EXPANDED_TO_REPEAT) milliseconds = usualTimeOf(find);
    else if (expandedBefore === 0) milliseconds = meanTimeOf(find);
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
