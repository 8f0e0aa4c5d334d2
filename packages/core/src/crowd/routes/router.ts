import type { Point } from '../../grid/point.ts';
import type { Floor } from '../floor.ts';
import type { PathResult, SearchOptions, Slices } from '../from-path.ts';
import { Order } from '../order.ts';
import type { Unit } from '../unit.ts';
import type { Allowance } from './allowance.ts';
import type { Scout } from './scout.ts';
import type { Traffic } from './traffic.ts';

type Outcome = 'found' | 'unreachable' | 'outdated';

interface Survey {
  readonly hasPassages: boolean;
  /** Whether the unit would meet another in a passage, and the tolls make another route worth looking for. */
  readonly isCongested: boolean;
}

interface Found {
  readonly cells: number[];
  readonly cost: number;
}

/** Routes that still work, but may no longer be cheapest, get this many expansions a tick, and may save them up. */
const SPARE_PER_TICK = 8_000;
const MOST_SPARE = 100_000;
/** A search that makes a route much cheaper is free, and earns this many times its work, since others may gain too. */
const EARNED_BY_GAIN = 2;
const MUCH_OF_A_ROUTE = 0.05;
/** Oncoming traffic is worth a second search once its tolls add this share to a route's length. */
const TOLLS_WORTH_AVOIDING = 0.3;
/** That search may look at this many cells for each step of the route, and this many in all. */
const AVOIDING_PER_STEP = 100;
const MOST_AVOIDING = 10_000;

/** Finds units their routes, in turn, as far as the allowance goes. One search at a time may run on into later ticks. */
export class Router {
  /** The units that are queued for when there is work to spare. */
  readonly wanting: Set<Unit> = new Set();
  private readonly floor: Floor;
  private readonly traffic: Traffic;
  private readonly scout: Scout;
  private readonly allowance: Allowance;
  private readonly onRouted: (unit: Unit, isFound: boolean) => void;
  private readonly needing = new Set<Unit>();
  private spare = MOST_SPARE;
  private job: { readonly unit: Unit; readonly work: Slices<Outcome> } | undefined = undefined;
  private spent = 0;

  constructor(floor: Floor, traffic: Traffic, scout: Scout, allowance: Allowance, onRouted: Router['onRouted']) {
    this.floor = floor;
    this.traffic = traffic;
    this.scout = scout;
    this.allowance = allowance;
    this.onRouted = onRouted;
  }

  /** Queues a unit for a new route. */
  need(unit: Unit): void {
    this.stopWanting(unit);
    this.needing.add(unit);
  }

  /** Queues a unit for a new route when there is work to spare. */
  want(unit: Unit): void {
    if (unit.isWanting || this.needing.has(unit)) return;
    unit.isWanting = true;
    this.wanting.add(unit);
  }

  isNeeding(unit: Unit): boolean {
    return this.needing.has(unit) || this.job?.unit === unit;
  }

  /** Whether another has come to rest at the end of a unit's route, and its order may have room elsewhere. */
  hasLostItsPlace(unit: Unit, order: Order): boolean {
    return !order.isExact && !unit.trail.isLastResort && this.isSettledOn(unit, unit.trail.end);
  }

  cancel(unit: Unit): void {
    this.needing.delete(unit);
    this.stopWanting(unit);
    this.dropSearch(unit);
  }

  /** Gives up a search that is under way for a unit. One that is still queued keeps its place. */
  dropSearch(unit: Unit): void {
    if (this.job?.unit !== unit) return;
    this.job.work.return('outdated');
    this.job = undefined;
  }

  run(): void {
    this.spare = Math.min(this.spare + SPARE_PER_TICK, MOST_SPARE);
    if (!this.resume()) return;
    // A search that ends may queue its unit again, which must not make this loop endless.
    for (const unit of this.allowance.left < Infinity ? this.needing : [...this.needing]) if (!this.start(unit)) return;
    for (const unit of this.wanting) {
      if (this.spare <= 0) return;
      const [spentBefore, costBefore] = [this.spent, unit.trail.cost()];
      if (!this.start(unit)) return;
      const hasGained = unit.trail.cost() < (1 - MUCH_OF_A_ROUTE) * costBefore;
      this.spare = Math.min(this.spare + (hasGained ? EARNED_BY_GAIN : -1) * (this.spent - spentBefore), MOST_SPARE);
    }
  }

  /** False once the allowance has run out. */
  private start(unit: Unit): boolean {
    if (this.allowance.left <= 0) return false;
    this.cancel(unit);
    this.job = { unit, work: this.route(unit) };
    return this.resume();
  }

  private resume(): boolean {
    const { job } = this;
    if (job === undefined) return true;
    const step = this.allowance.left > 0 ? job.work.next() : undefined;
    if (!step?.done) return false;
    this.job = undefined;
    if (step.value !== 'outdated') this.onRouted(job.unit, step.value === 'found');
    return true;
  }

  private stopWanting(unit: Unit): void {
    if (unit.isWanting) this.wanting.delete(unit);
    unit.isWanting = false;
  }

  private spend(expansions: number): void {
    this.allowance.spend(expansions);
    this.spent += expansions;
  }

  private *route(unit: Unit): Slices<Outcome> {
    const { kind, trail } = unit;
    const { version } = kind.cells;
    const order = unit.order ?? new Order(kind, [unit.home || unit.cell]);
    let found = yield* this.find(unit, order, {});
    let barrier: typeof trail.barrier = 'none';
    let blocked: Point[] = [];
    if (found?.cells.some((cell) => this.floor.isBarred(unit, cell))) {
      blocked = this.barredCells(unit);
      const round = yield* this.find(unit, order, { blocked });
      barrier = round ? 'round' : 'through';
      found = round ?? found;
    }
    if (found && barrier !== 'through' && !order.isExact && this.isSettledOn(unit, found.cells.at(-1)!)) {
      const settled = this.settledNear(unit, order);
      const round = yield* this.find(unit, order, { blocked: [...blocked, ...settled] });
      found = round ?? (yield* this.find(unit, order, { blocked, noStop: settled })) ?? found;
      barrier = 'round';
    }
    // The grid may have been edited, and the unit pushed, while the search was paused.
    if (version !== kind.cells.version) this.need(unit);
    if (!found) return version < kind.cells.lastOpened ? 'outdated' : 'unreachable';
    if (this.adopt(unit, found, barrier)) return 'found';
    this.need(unit);
    return 'outdated';
  }

  /** A unit with a wall on it takes the best of the steps off it. */
  private *find(unit: Unit, order: Order, options: SearchOptions): Slices<Found | undefined> {
    const { kind, cell } = unit;
    if (kind.isOpen(cell)) return yield* this.search(unit, cell, order, options);
    const steps = kind.stepsFrom(cell);
    let best: Found | undefined;
    for (const first of steps.cells.slice(0, steps.count)) {
      if (options.blocked?.length && this.floor.isBarred(unit, first)) continue;
      const rest = yield* this.search(unit, first, order, options);
      const cost = kind.stepCost(cell, first) + (rest?.cost ?? Infinity);
      if (cost < (best?.cost ?? Infinity)) best = { cells: [cell, ...rest!.cells], cost };
    }
    return best;
  }

  private *search({ kind }: Unit, from: number, order: Order, options: SearchOptions): Slices<Found | undefined> {
    const { finder, cells } = kind;
    const task = finder.search(cells.pointAt(from), order.points, { ...order.range, ...options, onEdit: 'finish' });
    try {
      for (let result: PathResult | undefined; ; yield) {
        if (this.allowance.left <= 0) continue;
        const before = finder.expansions;
        result = task.advance(this.allowance.left);
        this.spend(finder.expansions - before + (result?.path?.length ?? 1));
        if (result) return result.path && { cells: result.path.map((point) => cells.cellAt(point)), cost: result.cost };
        this.allowance.left = Math.min(this.allowance.left, 0);
      }
    } finally {
      task.cancel();
    }
  }

  /** False if the unit has strayed too far from the route to join it. */
  private adopt(unit: Unit, { cells, cost }: Found, barrier: Unit['trail']['barrier']): boolean {
    const { trail } = unit;
    const { tick } = this.floor;
    const joinAt = cells.indexOf(unit.cell);
    const path = joinAt > 0 ? cells.slice(joinAt) : cells;
    trail.clear(cells.at(-1)!);
    const { hasPassages, isCongested } = this.survey(unit, path);
    trail.hasPassages = hasPassages;
    trail.replace(0, path, tick, unit.ticksPerStep);
    trail.setCost(cost);
    trail.barrier = barrier;
    trail.isLastResort = unit.order?.isExact === false && this.isSettledOn(unit, trail.end);
    if (joinAt < 0) {
      trail.follow(unit.cell, tick);
      if (this.scout.lookAhead(unit)) return true;
      trail.clear(unit.cell);
      return false;
    }
    if (isCongested && barrier !== 'through') {
      const before = this.scout.expansions;
      this.scout.avoidTraffic(unit, Math.min(AVOIDING_PER_STEP * path.length, MOST_AVOIDING));
      this.spend(this.scout.expansions - before);
    }
    return true;
  }

  private survey({ kind, ticksPerStep }: Unit, path: readonly number[]): Survey {
    let inPassages = 0;
    let tolls = 0;
    let mayMeet = false;
    for (let at = 1; at < path.length - 1; at++) {
      // A gap of one cell clears in a tick, and rough ground has too many to search again for.
      if (!kind.isNarrow(path[at]!) || !(kind.isNarrow(path[at - 1]!) || kind.isNarrow(path[at + 1]!))) continue;
      inPassages++;
      tolls += this.traffic.toll(path[at - 1]!, path[at]!, path[at + 1]!);
      mayMeet ||= this.traffic.mayMeet(path[at - 1]!, path[at]!, path[at + 1]!, this.floor.tick + at * ticksPerStep);
    }
    return {
      hasPassages: inPassages > MUCH_OF_A_ROUTE * path.length,
      isCongested: mayMeet && tolls > TOLLS_WORTH_AVOIDING * path.length,
    };
  }

  private barredCells(unit: Unit): Point[] {
    const cells = [...(unit.avoided ?? [])];
    for (const holder of this.floor.holders) cells.push(...holder.kind.covered(holder.cell));
    return cells.map((cell) => unit.kind.cells.pointAt(cell));
  }

  private isSettledOn(unit: Unit, place: number): boolean {
    return this.floor.othersAt(unit, place).some((other) => other.trail.remaining === 0);
  }

  /** The cells of the units that have come to rest where this order could end. */
  private settledNear(unit: Unit, order: Order): Point[] {
    const points: Point[] = [];
    for (const other of this.floor.units()) {
      if (other.trail.remaining > 0 || !order.isNear(other.cell, 2 * (unit.kind.size + other.kind.size - 2))) continue;
      for (const cell of other.kind.covered(other.cell)) points.push(unit.kind.cells.pointAt(cell));
    }
    return points;
  }
}
