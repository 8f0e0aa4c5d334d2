import type { Random } from '../../base/random.ts';
import type { Point } from '../../grid/point.ts';
import { Movement } from '../from-path.ts';
import { limited, type Work } from '../work.ts';
import { firstPlan } from './first-plan.ts';
import { type GoalTable, TableMaker } from './goal-table.ts';
import { costOf, leastCosts, type Path, type Problem, sum } from './problem.ts';
import { refine } from './refine.ts';
import { NONE, StepGraph } from './step-graph.ts';
import type { Trip } from './trips.ts';

export interface FoundPlan {
  readonly status: 'found';
  /** For each trip, the unit's point at each tick from 0, waits included. It then stays at its last. */
  readonly paths: Point[][];
  /** Every unit's steps, and its waits at the cost of the cell waited on, until it arrives for good. */
  readonly cost: number;
  /** The sum of the cheapest routes, which no plan can beat. */
  readonly lowerBound: number;
}

export interface NoPlan {
  /** `'unreachable'` is proven. `'limit'` means that work or memory ran out first, and a plan may exist. */
  readonly status: 'unreachable' | 'limit';
  readonly paths?: undefined;
  readonly cost?: undefined;
  readonly lowerBound?: undefined;
  /** The indices of the trips that have no route even alone. With none, it is the units that bar each other. */
  readonly withoutRoute: readonly number[];
}

export type CrowdPlan = FoundPlan | NoPlan;

export interface Request {
  readonly trips: readonly Trip[];
  readonly random: Random;
  /** The most steps for the search for a first plan, and for making it cheaper. */
  readonly searchSteps: number;
  readonly refineSteps: number;
}

/** The goals' tables share this much. Long routes may need more than their share, up to twice this in all. */
const TABLE_BYTES = 128 * 2 ** 20;

/** One plan in the making, on a copy of the grid. Its work may be dropped at any point, and `plan` is the best so far. */
export class Planning {
  readonly work: Work<void>;
  /** The same object until there is a better plan. */
  plan: CrowdPlan = { status: 'limit', withoutRoute: [] };

  constructor({ cells, unit }: Movement, request: Request, tableBytes: number = TABLE_BYTES) {
    this.work = this.run(new Movement(cells.clone(), unit), request, tableBytes);
  }

  private *run(movement: Movement, request: Request, tableBytes: number): Work<void> {
    const problem = yield* this.prepare(yield* StepGraph.of(movement), request, tableBytes);
    if (!problem) return;
    const first = (yield* limited(firstPlan(problem), request.searchSteps)) ?? 'limit';
    if (typeof first === 'string') {
      this.plan = { status: first, withoutRoute: [] };
      return;
    }
    const lowerBound = sum(leastCosts(problem));
    const keep = (paths: readonly Path[], cost: number): void => {
      this.plan = foundPlan(problem.graph, [...paths], cost, lowerBound);
    };
    keep(first, costOf(problem, first));
    // A chance to report the first plan before any refining.
    yield 0;
    yield* limited(refine(problem, first, keep), request.refineSteps);
  }

  /** Undefined if some trip has no route, or the tables do not fit. */
  private *prepare(graph: StepGraph, { trips, random }: Request, tableBytes: number): Work<Problem | undefined> {
    const starts = Int32Array.from(trips, ({ from }) => graph.nodeAt(from));
    const goals = Int32Array.from(trips, ({ to }) => graph.nodeAt(to));
    const maker = new TableMaker(graph, trips.length, tableBytes);
    const tables: GoalTable[] = [];
    const withoutRoute: number[] = [];
    let bytes = 0;
    for (const [unit, start] of starts.entries()) {
      const table = start === NONE || goals[unit] === NONE ? undefined : yield* maker.make(start, goals[unit]!);
      if (!table || table.costFrom(start) === Infinity) {
        withoutRoute.push(unit);
        this.plan = { status: 'unreachable', withoutRoute };
      } else if (withoutRoute.length === 0) {
        tables.push(table);
        bytes += table.byteLength;
        if (bytes > 2 * TABLE_BYTES) return undefined;
      }
    }
    if (withoutRoute.length > 0) return undefined;
    return { graph, starts, goals, tables, random };
  }
}

/** Refining finds thousands of plans that nobody reads, so the points are made only when `paths` is first asked for. */
function foundPlan(graph: StepGraph, paths: readonly Path[], cost: number, lowerBound: number): FoundPlan {
  let points: Point[][] | undefined;
  return {
    status: 'found',
    get paths() {
      points ??= paths.map((path) => [...path].map((node) => graph.pointOf(node)));
      return points;
    },
    cost,
    // The two are summed in different orders, and rounding must not put the bound above the cost.
    lowerBound: Math.min(cost, lowerBound),
  };
}
