import { GridquestError, show } from '../base/error.ts';
import { readFlag } from '../base/options.ts';
import { finish, runInSlices, type SliceOptions, type Task } from '../base/task.ts';
import { Grid } from '../grid/grid.ts';
import type { Diagonals } from '../grid/moves.ts';
import { checkPoint, type Point } from '../grid/point.ts';
import { type Field, FieldJob } from './areas/field.ts';
import { type Reach, reachOf } from './areas/reach.ts';
import { Ends } from './ends/ends.ts';
import { nearestOpen, nearestThrough } from './ends/nearest-open.ts';
import { JobTask } from './jobs/job-task.ts';
import { Meter } from './jobs/meter.ts';
import { Pool } from './memory/pool.ts';
import { DerivedCells } from './movement/derived-cells.ts';
import { Movement } from './movement/movement.ts';
import { readUnit } from './movement/unit.ts';
import type {
  AsyncOptions,
  CostOptions,
  FieldOptions,
  FindOptions,
  NearestOptions,
  PathfinderOptions,
  PathResult,
  Points,
  RangeOptions,
  ReachOptions,
  SearchOptions,
  StopOptions,
} from './query.ts';
import { cellsOf, type FieldQuestion, readEnds, readExtras, readField, readFind, readReach } from './question.ts';
import { Reachability } from './regions/reachability.ts';
import { costAlong } from './routes/route.ts';
import { searchRoute } from './routes/route-job.ts';
import { Workspace } from './workspace.ts';

const CAN_REACH = ['blocked', 'noStop', 'within', 'metric'];

/**
 * Answers any number of queries for one kind of unit on one grid, always with the least cost. It sees the grid's edits
 * at once, and there is nothing to clone or reset.
 * @example
 * const finder = new Pathfinder(Grid.fromRows([[1, 10, 1], [1, WALL, 1]]));
 * finder.find({ x: 0, y: 0 }, { x: 2, y: 0 }); // { status: 'found', cost: 11, path: [...] }
 */
export class Pathfinder {
  readonly grid: Grid;
  readonly diagonals: Diagonals;
  readonly diagonalCost: number;
  readonly size: number;
  /** @internal */
  private readonly workspace: Workspace;
  /** @internal */
  private reachability: Reachability | undefined = undefined;

  constructor(grid: Grid, options: PathfinderOptions = {}) {
    if (!(grid instanceof Grid)) {
      throw new GridquestError(
        'invalid-argument',
        `A finder needs a Grid, not ${show(grid)}. Try Grid.fromRows(rows).`,
      );
    }
    const unit = readUnit(grid.cells, options);
    const { costOf } = options;
    const derived = costOf || unit.size > 1 ? DerivedCells.forUnit(grid.cells, unit.size, costOf) : undefined;
    this.grid = grid;
    this.diagonals = unit.diagonals;
    this.diagonalCost = unit.diagonalCost;
    this.size = unit.size;
    this.workspace = new Workspace(
      new Movement(derived?.cells ?? grid.cells, unit),
      Pool.of(grid.cells),
      derived,
    ).catchUp();
  }

  /**
   * The workspace, with the grid's edits taken in.
   * @internal
   */
  get space(): Workspace {
    return this.workspace.catchUp();
  }

  /** Whether `prepare` has run, and no edit has dropped its index since. */
  get prepared(): boolean {
    return this.space.index !== undefined;
  }

  /** How many steps of work this finder has done in all, for sharing one budget among queries. */
  get expansions(): number {
    return this.workspace.expansions;
  }

  /** A cheapest route from any of the starts to any of the goals. Those on walls are skipped. */
  find(from: Points, to: Points, options: FindOptions = {}): PathResult {
    return this.search(from, to, options).advance(Infinity)!;
  }

  /**
   * As `find`, but does no work until it is advanced, a number of steps at a time. Its result is true of the grid as it
   * stands in the slice that returns it, so an edit may restart it. Pass `onEdit: 'finish'` if the map changes often.
   */
  search(from: Points, to: Points, options: SearchOptions = {}): Task<PathResult> {
    return searchRoute(this.workspace, readFind(this.workspace.movement, from, to, options));
  }

  /** As `search`, advanced between turns of the event loop. */
  async findAsync(from: Points, to: Points, options: FindOptions & AsyncOptions = {}): Promise<PathResult> {
    const question = readFind(this.workspace.movement, from, to, options, true);
    return runSoon(searchRoute(this.workspace, question), options);
  }

  /** Whether `find` would find a route. It pays for the smaller of the two regions at most, and remembers its proofs. */
  canReach(from: Points, to: Points, options: StopOptions & RangeOptions = {}): boolean {
    const { space } = this;
    const question = readEnds(space.movement, from, to, options, CAN_REACH);
    const starts = question.starts.filter((start) => space.movement.cells.bytes[start] !== 0);
    if (starts.length === 0) return false;
    const ends = finish(new Ends(space.movement, question, new Meter(space)).inRange(starts));
    this.reachability ??= new Reachability(space);
    return this.reachability.joins(starts, ends, question.blocked);
  }

  /** What a path costs now, or `Infinity` if it begins on a wall or a step of it is not allowed. */
  costAlong(path: readonly Point[], options: CostOptions & Pick<FindOptions, 'freeGoal'> = {}): number {
    if (!Array.isArray(path) || path.length === 0) {
      const given = Array.isArray(path) ? 'an empty one' : show(path);
      throw new GridquestError('invalid-argument', `A path is an array of one point or more, not ${given}.`);
    }
    const { space } = this;
    const trail = cellsOf(space.movement.cells, path, 'The point');
    const { starts, blocked } = readEnds(space.movement, path[0], [], options, ['blocked', 'extraCost', 'freeGoal']);
    const extras = readExtras(space.movement, starts, options.extraCost);
    return costAlong(space, trail, { blocked, extras }, readFlag(options.freeGoal, 'freeGoal'));
  }

  /** The point nearest to `point` where this unit may stand, which may be `point` itself. Undefined if there is none. */
  nearestOpen(point: Point, options: NearestOptions = {}): Point | undefined {
    const { space } = this;
    const { movement } = space;
    checkPoint(movement.cells, point, 'The point');
    const question = readEnds(movement, [], point, options, ['blocked', 'metric', 'through']);
    const through = options.through === undefined ? undefined : cellsOf(movement.cells, options.through, 'The wall');
    const cell = through ? nearestThrough(space, question, through) : nearestOpen(space, question);
    return cell === undefined ? undefined : movement.cells.pointAt(cell);
  }

  /**
   * Everywhere that a unit can get to for at most `budget`, in time proportional to that area.
   * @throws `too-large` past 5,000,000 cells.
   */
  reach(from: Points, budget: number, options: ReachOptions = {}): Reach {
    const { space } = this;
    return reachOf(space, readReach(space.movement, from, budget, options));
  }

  /** One search that steers any number of units to the goals. */
  field(goals: Points, options: FieldOptions = {}): Field {
    return searchField(this.workspace, readField(this.workspace.movement, goals, options)).advance(Infinity)!;
  }

  /** As `field`, in slices between turns of the event loop. An edit in its area restarts it, unless `onEdit` is `'finish'`. */
  async fieldAsync(goals: Points, options: FieldOptions & AsyncOptions = {}): Promise<Field> {
    const question = readField(this.workspace.movement, goals, options, true);
    return runSoon(searchField(this.workspace, question), options);
  }
}

function searchField(home: Workspace, question: FieldQuestion): Task<Field> {
  return new JobTask(home, question, (means) => new FieldJob(means, question));
}

/** It reads the options at once, since the caller may reuse their object. */
async function runSoon<Result>(task: Task<Result>, { signal, stepsPerSlice, pause }: SliceOptions): Promise<Result> {
  // Even a search of one slice must see an edit or an abort that comes straight after the call.
  await undefined;
  return runInSlices(task, { signal, stepsPerSlice, pause });
}
