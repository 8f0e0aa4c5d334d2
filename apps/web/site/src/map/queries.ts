import { cuts, type Grid, Pathfinder, type PathResult, type Point } from '@gridquest/core';
import { fieldOfView, smooth } from '@gridquest/core/sight';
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
  readonly range: readonly Point[] | undefined;
  readonly view: readonly Point[] | undefined;
  readonly cuts: readonly Point[] | undefined;
}

/** Asks the library, keeping one finder for as long as the grid and the unit stay the same. */
export class Queries {
  #finder: Pathfinder | undefined;
  /** The last range and the last view, each with the question that it answers. */
  readonly #areas = new Map<string, { readonly key: string; readonly cells: readonly Point[] }>();

  finderFor(grid: Grid, { diagonals, size }: Settings): Pathfinder {
    const kept = this.#finder;
    if (kept?.grid === grid && kept.diagonals === diagonals && kept.size === size) return kept;
    this.#areas.clear();
    this.#finder = new Pathfinder(grid, { diagonals, size });
    return this.#finder;
  }

  /** Call it when the grid has been edited. */
  forgetAreas(): void {
    this.#areas.clear();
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
    return {
      result,
      expanded,
      milliseconds,
      smoothed,
      range: this.#area('range', start, settings.range, (budget) => finder.reach(start, budget).cells),
      view: this.#area('view', start, settings.view, (radius) => fieldOfView(finder, start, radius).cells),
      cuts: settings.cuts && result.path ? cuts(finder, start, ends) : undefined,
    };
  }

  /** An area does not depend on the goal, so dragging the flag does not work it out again. */
  #area(
    name: string,
    start: Point,
    extent: number | undefined,
    find: (extent: number) => readonly Point[],
  ): readonly Point[] | undefined {
    if (extent === undefined) return undefined;
    const key = `${start.x},${start.y},${extent}`;
    if (this.#areas.get(name)?.key !== key) this.#areas.set(name, { key, cells: find(extent) });
    return this.#areas.get(name)!.cells;
  }
}
