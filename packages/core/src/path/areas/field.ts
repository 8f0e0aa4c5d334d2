import { ORIGIN } from '../../grid/directions.ts';
import type { Layout } from '../../grid/layout.ts';
import { checkPoint, type Point } from '../../grid/point.ts';
import { Goals } from '../ends/goals.ts';
import { areUnseen, changedCells } from '../jobs/changes.ts';
import { Job } from '../jobs/job.ts';
import type { Meter, Slices } from '../jobs/meter.ts';
import type { Scratch } from '../memory/scratch.ts';
import { AreaPlan } from '../planner.ts';
import type { FieldQuestion } from '../question.ts';
import type { Workspace } from '../workspace.ts';
import { CostTable } from './cost-table.ts';
import { type Onward, WayOff } from './way-off.ts';

/** The way to the nearest goal from everywhere. It is a snapshot, which later edits leave alone. */
export interface Field {
  /** The least cost from a point to a goal, or `Infinity`. */
  costAt(point: Point): number;
  /** The next cell on a cheapest route. Undefined where it is best to stop, and where there is no way on. */
  next(point: Point): Point | undefined;
}

/** Cells where a route may end, each once, and what ending there adds. */
interface Stops {
  readonly cells: number[];
  readonly costs: number[] | undefined;
}

/** Answers `field`, with one search outwards from the goals. */
export class FieldJob extends Job<Field> {
  private readonly question: FieldQuestion;
  private seen: Scratch | undefined = undefined;

  constructor(space: Workspace, meter: Meter, question: FieldQuestion) {
    super(space, meter);
    this.question = question;
  }

  *run(): Slices<Field> {
    const { movement } = this.space;
    const { blocked, blockedCells, budget } = this.question;
    const stops = yield* this.stops();
    const scratch = this.borrow(blocked);
    const isFree = (at: number): boolean => scratch.marks[stops.cells[at]!] !== 0;
    const origins = stops.cells.filter((_, at) => isFree(at));
    const originCosts = stops.costs?.filter((_, at) => isFree(at));
    const blockedStops = new Map<number, number>();
    for (let at = 0; at < stops.cells.length; at++) {
      if (!isFree(at)) blockedStops.set(stops.cells[at]!, stops.costs?.[at] ?? 0);
    }

    const plan = new AreaPlan({ movement, scratch, blocked, origins, originCosts, isBackward: true, ceiling: budget });
    yield* this.meter.run(plan);
    const table = new CostTable(scratch, plan.choice.costs, budget);

    const wayOff = new WayOff(movement, scratch.marks, table, blockedCells, blockedStops);
    this.seen = scratch;
    return fieldOf(movement.cells, table, yield* wayOff.fromAll(budget, this.meter));
  }

  override stillHolds(_: Field, now: Workspace, version: number): boolean {
    const { cells, unit } = now.movement;
    const { goals, metric, within, blocked } = this.question;
    const changed = changedCells(this.space.movement.cells, cells, version, (old, current) => old !== current);
    if (changed.length === 0) return true;
    // The way off a blocked cell may lead through cells that the search itself never saw.
    if (blocked.length > 0) return false;
    const near = new Goals(cells, goals, metric, unit.size);
    if (changed.some((cell) => near.distanceFrom(cell, within) < Infinity)) return false;
    return areUnseen(this.seen!, cells, changed) && areUnseen(this.seen!, this.space.movement.cells, changed);
  }

  private *stops(): Slices<Stops> {
    const { goals, goalCosts } = this.question;
    if (!goalCosts) return { cells: yield* this.inRangeOf(goals), costs: undefined };
    const byCost = new Map<number, number[]>();
    for (const [at, cost] of goalCosts.entries()) {
      if (!byCost.get(cost)?.push(goals[at]!)) byCost.set(cost, [goals[at]!]);
    }
    // The cheapest goals come first, so a cell that is in range of several keeps the least.
    const stops = { cells: [] as number[], costs: [] as number[] };
    const taken = this.borrow([]);
    for (const cost of Float64Array.from(byCost.keys()).sort()) {
      for (const cell of yield* this.inRangeOf(byCost.get(cost)!)) {
        if (taken.marks[cell] === 0) continue;
        taken.pin(cell, 0);
        stops.cells.push(cell);
        stops.costs.push(cost);
      }
    }
    this.giveBackAll();
    return stops;
  }

  private *inRangeOf(goals: readonly number[]): Slices<number[]> {
    const { cells, unit } = this.space.movement;
    const { within, metric } = this.question;
    const isOpen = (cell: number): boolean => cells.bytes[cell] !== 0;
    if (within === 0) return goals.filter(isOpen);
    return yield* new Goals(cells, goals, metric, unit.size).between(0, within, isOpen, this.meter);
  }
}

function fieldOf(layout: Layout, table: CostTable, waysOff: ReadonlyMap<number, Onward>): Field {
  const cellOf = (point: Point): number => {
    checkPoint(layout, point, 'The point');
    return layout.cellAt(point);
  };
  const { stepsX, stepsY } = layout;
  // On plain squares, the directions below this change x and y by the same amount from every cell.
  const plainSteps = layout.hex || layout.wrap ? 0 : ORIGIN;
  return {
    costAt(point) {
      const cell = cellOf(point);
      const cost = table.costAt(cell);
      return cost < Infinity ? cost : (waysOff.get(cell)?.cost ?? cost);
    },
    next(point) {
      const cell = cellOf(point);
      const entry = table.entryAt(cell);
      if (entry < plainSteps) return { x: point.x - stepsX[entry]!, y: point.y - stepsY[entry]! };
      const next = entry === ORIGIN ? waysOff.get(cell)?.next : table.before(cell, entry);
      return next === undefined ? undefined : layout.pointAt(next);
    },
  };
}
