import { GridquestError, show } from '../base/error.ts';
import { checkOptionNames } from '../base/options.ts';
import { runInSlices, type SliceOptions, type Task } from '../base/task.ts';
import { Grid } from '../grid/grid.ts';
import { DIAGONALS, type Diagonals, wallsAllowed } from '../grid/moves.ts';
import { type Field, fieldOf } from './field.ts';
import type { FieldOptions, FindOptions, PathfinderOptions, PathResult, Points, ReachOptions } from './query.ts';
import { ask, FIELD_OPTIONS, FIND_OPTIONS, REACH_OPTIONS } from './question.ts';
import { type Reach, reachOf } from './reach.ts';
import { Search } from './search.ts';
import { Workspace } from './workspace.ts';

/**
 * Answers any number of queries on one grid, always with the least cost. It sees the grid's edits at once, and there
 * is nothing to clone or reset.
 * @example
 * const finder = new Pathfinder(Grid.fromRows([[1, 10, 1], [1, WALL, 1]]));
 * finder.find({ x: 0, y: 0 }, { x: 2, y: 0 }); // { status: 'found', cost: 11, path: [...] }
 */
export class Pathfinder {
  readonly grid: Grid;
  readonly diagonals: Diagonals;
  /** @internal */
  readonly space: Workspace;

  constructor(grid: Grid, options: PathfinderOptions = {}) {
    if (!(grid instanceof Grid)) {
      throw new GridquestError(
        'invalid-argument',
        `A finder needs a Grid, not ${show(grid)}. Try Grid.fromRows(rows).`,
      );
    }
    checkOptionNames(options, ['diagonals']);
    const { diagonals = 'never' } = options;
    if (!DIAGONALS.includes(diagonals)) {
      throw new GridquestError(
        'invalid-argument',
        `diagonals is one of ${DIAGONALS.join(', ')}, not ${show(diagonals)}.`,
      );
    }
    this.grid = grid;
    this.diagonals = diagonals;
    this.space = new Workspace(grid.cells, wallsAllowed(diagonals));
  }

  /** Whether `prepare` has run and the grid has not been edited since. */
  get prepared(): boolean {
    return this.space.index !== undefined;
  }

  /** How many cells this finder has expanded in all, for sharing one budget among queries. */
  get expansions(): number {
    return this.space.expansions;
  }

  /** A cheapest route from any of the starts to any of the goals. Those on walls are skipped. */
  find(from: Points, to: Points, options: FindOptions = {}): PathResult {
    return this.search(from, to, options).advance(Infinity)!;
  }

  /**
   * As `find`, but does no work until it is advanced, a number of expansions at a time. Its result is true of the grid
   * as it stands in the slice that returns it: an edit in or beside the area searched so far makes it start again.
   */
  search(from: Points, to: Points, options: FindOptions = {}): Task<PathResult> {
    return new Search(this.space, ask(this.space.cells, from, to, options, FIND_OPTIONS));
  }

  /** As `search`, advanced between turns of the event loop. */
  async findAsync(from: Points, to: Points, options: FindOptions & SliceOptions = {}): Promise<PathResult> {
    const known = [...FIND_OPTIONS, 'signal', 'stepsPerSlice', 'pause'];
    const search = new Search(this.space, ask(this.space.cells, from, to, options, known));
    // Even a search of one slice must see an edit or an abort that comes straight after this call.
    await undefined;
    return runInSlices(search, options);
  }

  /** Everywhere that a unit can get to for at most `budget`, in time proportional to that area. */
  reach(from: Points, budget: number, options: ReachOptions = {}): Reach {
    return reachOf(this.space, ask(this.space.cells, from, [], options, REACH_OPTIONS), budget);
  }

  /** One search that steers any number of units to the goals. */
  field(goals: Points, options: FieldOptions = {}): Field {
    return fieldOf(this.space, ask(this.space.cells, [], goals, options, FIELD_OPTIONS));
  }
}
