import { ORIGIN } from '../../grid/directions.ts';
import type { Layout } from '../../grid/layout.ts';
import { checkPoint, type Point } from '../../grid/point.ts';
import { Goals } from '../ends/goals.ts';
import { areUnseen, changedCells } from '../jobs/changes.ts';
import type { Job, Means } from '../jobs/job.ts';
import type { Slices } from '../jobs/meter.ts';
import type { Scratch } from '../memory/scratch.ts';
import { TILE_SIDE } from '../movement/extra-cells.ts';
import { AreaPlan } from '../planner.ts';
import type { FieldQuestion } from '../question.ts';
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
export class FieldJob implements Job<Field> {
  private readonly means: Means;
  private readonly question: FieldQuestion;
  private seen: Scratch | undefined = undefined;

  constructor(means: Means, question: FieldQuestion) {
    this.means = means;
    this.question = question;
  }

  *run(): Slices<Field> {
    const { loan, meter } = this.means;
    const { movement } = loan;
    const { cells, extraCells } = movement;
    const { blocked, blockedCells, budget } = this.question;
    const stops = yield* this.stops();
    const scratch = loan.borrow();
    // With no budget the field covers everywhere, and the quickest spread needs every cost in advance.
    for (let y = 0; extraCells && budget === Infinity && y < cells.height; y++) {
      for (let x = 0; x < cells.width; x += TILE_SIDE) extraCells.fill(cells.cellAt({ x, y }));
      yield* meter.look(cells.width);
    }
    const isFree = (at: number): boolean => movement.isOpen(stops.cells[at]!) && scratch.marks[stops.cells[at]!] !== 0;
    const origins = stops.cells.filter((_, at) => isFree(at));
    const originCosts = stops.costs?.filter((_, at) => isFree(at));
    const blockedStops = new Map<number, number>();
    for (let at = 0; at < stops.cells.length; at++) {
      if (!isFree(at)) blockedStops.set(stops.cells[at]!, stops.costs?.[at] ?? 0);
    }

    const plan = new AreaPlan({ movement, scratch, blocked, origins, originCosts, isBackward: true, ceiling: budget });
    yield* meter.run(plan);
    const table = new CostTable(scratch, plan.choice.costs, budget);

    this.seen = scratch;
    const wayOff = new WayOff(movement, scratch.marks, table, blockedStops, budget);
    if (movement.unit.size > 1) return fieldOf(cells, table, yield* wayOff.forLargeUnit(blockedCells, meter));
    const occupied = [...blocked, ...(extraCells?.walled ?? [])].filter((cell) =>
      this.means.space.movement.isOpen(cell),
    );
    return fieldOf(cells, table, yield* wayOff.forOneCell(occupied, meter));
  }

  stillHolds(_: Field, version: number): boolean {
    const { cells, unit } = this.means.home.movement;
    const { goals, metric, within, blocked, extras } = this.question;
    // With extras, an edit can change what a large unit pays although it changes none of its own places.
    if (extras && unit.size > 1) return false;
    const changed = changedCells(this.means.space.movement.cells, cells, version, (old, current) => old !== current);
    if (changed.length === 0) return true;
    // The way off a blocked cell may lead through cells that the search itself never saw.
    if (blocked.length > 0) return false;
    const near = new Goals(cells, goals, metric, unit.size);
    if (changed.some((cell) => near.distanceFrom(cell, within) < Infinity)) return false;
    return areUnseen(this.seen!, cells, changed) && areUnseen(this.seen!, this.means.space.movement.cells, changed);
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
    const taken = this.means.space.borrow([]);
    for (const cost of Float64Array.from(byCost.keys()).sort()) {
      for (const cell of yield* this.inRangeOf(byCost.get(cost)!)) {
        if (taken.marks[cell] === 0) continue;
        taken.pin(cell, 0);
        stops.cells.push(cell);
        stops.costs.push(cost);
      }
    }
    this.means.space.giveBack(taken);
    return stops;
  }

  private *inRangeOf(goals: readonly number[]): Slices<number[]> {
    const { cells, unit } = this.means.space.movement;
    const { within, metric } = this.question;
    const isOpen = (cell: number): boolean => cells.bytes[cell] !== 0;
    if (within === 0) return goals.filter(isOpen);
    return yield* new Goals(cells, goals, metric, unit.size).between(0, within, isOpen, this.means.meter);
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
