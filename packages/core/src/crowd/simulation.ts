import { GridquestError } from '../base/error.ts';
import type { Random } from '../base/random.ts';
import type { Layout } from '../grid/layout.ts';
import type { Point } from '../grid/point.ts';
import { Floor } from './floor.ts';
import type { Pathfinder } from './from-path.ts';
import { Gathering } from './gathering.ts';
import { Jams } from './jams/jams.ts';
import { Kind } from './kind.ts';
import type { Order } from './order.ts';
import { Allowance } from './routes/allowance.ts';
import { passesBy, spoiledByEdits } from './routes/edits.ts';
import { Router } from './routes/router.ts';
import { Scout } from './routes/scout.ts';
import { Traffic } from './routes/traffic.ts';
import { Trail } from './routes/trail.ts';
import { letDeeperOnesGoFirst } from './steps/going-home.ts';
import { Turns } from './steps/turns.ts';
import { type Commander, type CrowdUnit, type IdleMode, Unit } from './unit.ts';

export interface Move {
  readonly unit: CrowdUnit;
  readonly from: Point;
  readonly to: Point;
}

/** What happened in one tick. */
export interface Tick {
  readonly moves: Move[];
  /** The units that finished their order in this tick. */
  readonly arrived: CrowdUnit[];
  /** The units whose status became `'stuck'` in this tick. */
  readonly stuck: CrowdUnit[];
}

/** With at most this many units under way, every route that may no longer be cheapest is found again at once. */
const SMALL_CROWD = 32;
/** In a larger crowd, a unit gets a new route after this many steps aside. */
const MOST_DRIFT = 8;
/** A unit is called stuck after being held up for this many turns, even by units that are getting on. */
const MOST_DELAY = 100;
/** A new order is the old one over again if it is within this share of the way that is left, or within 2 cells. */
const SAME_ERRAND = 1 / 4;

/** The life of an order, and the parts of a tick in their sequence. Its arguments have been checked. */
export class Simulation implements Commander {
  readonly floor: Floor;
  private readonly random: Random;
  private readonly traffic = new Traffic();
  private readonly allowance = new Allowance();
  private readonly scout: Scout;
  private readonly router: Router;
  private readonly turns: Turns;
  private readonly jams: Jams;
  private readonly kinds = new Map<Pathfinder, Kind>();
  private gatherings: Gathering[] = [];
  /** The units in the order of their turns, once it is sorted. */
  private queue: Unit[] = [];
  private isSorted = true;
  private underWay = 0;
  /** What the game has done since the last tick. */
  private readonly newHolders = new Set<Unit>();
  private hasWayOpened = false;
  private report: Tick = { moves: [], arrived: [], stuck: [] };

  constructor(layout: Layout, random: Random) {
    this.floor = new Floor(layout);
    this.random = random;
    this.scout = new Scout(this.floor, this.traffic);
    this.router = new Router(this.floor, this.traffic, this.scout, this.allowance, this.noteRouted.bind(this));
    this.turns = new Turns(this.floor, this.scout, random);
    this.jams = new Jams(this.floor, this.router, this.allowance, this.markStuck.bind(this));
  }

  /** A unit that is not yet in the crowd. */
  makeUnit(finder: Pathfinder, cell: number, idle: IdleMode): Unit {
    const kind = (this.kinds.get(finder) ?? new Kind(finder)).catchUp();
    return new Unit(this, kind, new Trail(kind, this.traffic, cell), idle);
  }

  add(unit: Unit): void {
    this.kinds.set(unit.finder, unit.kind);
    unit.kind.unitCount++;
    this.floor.add(unit);
    this.queue.push(unit);
    this.rest(unit);
  }

  remove(unit: Unit): void {
    this.command(unit, undefined);
    this.floor.holders.delete(unit);
    this.floor.remove(unit);
    this.hasWayOpened = true;
    if (--unit.kind.unitCount === 0) this.kinds.delete(unit.finder);
  }

  command(unit: Unit, order: Order | undefined): void {
    if (unit.id === 0) {
      throw new GridquestError('invalid-argument', 'This unit has been removed from its crowd. Add a new one.');
    }
    const { order: old, trail, gathering } = unit;
    unit.gathering = undefined;
    if (order === undefined) {
      this.rest(unit);
      return;
    }
    if (old && order.isSameAs(old)) return;
    // A chaser keeps its place in the queue, and its old route until it has the new one.
    const isSameErrand = old && !gathering && order.isNear(trail.end, Math.max(2, SAME_ERRAND * trail.remaining));
    unit.order = order;
    unit.record++;
    if (!isSameErrand) {
      if (this.floor.holders.delete(unit) && !this.newHolders.delete(unit)) this.hasWayOpened = true;
      this.begin(unit, 'moving');
    } else if (unit.status === 'unreachable') unit.status = 'moving';
    this.router.need(unit);
  }

  gather(units: readonly Unit[], point: Point): void {
    const gathering = new Gathering(this.floor, this.scout, units);
    for (const [unit, order] of gathering.giveOutPlaces(point)) {
      this.command(unit, order);
      unit.gathering = gathering;
    }
    this.gatherings.push(gathering);
  }

  priorityChanged(): void {
    this.isSorted = false;
  }

  tick(maxExpansions: number): Tick {
    // This may call a finder's `costOf`, which may throw, so it comes before anything changes.
    for (const kind of this.kinds.values()) kind.catchUp();
    this.report = { moves: [], arrived: [], stuck: [] };
    this.floor.tick++;
    this.allowance.renew(maxExpansions);
    this.sort();
    this.takeInChanges();
    this.jams.run();
    this.router.run();
    for (const gathering of this.gatherings) gathering.trade();
    this.jams.claimSteps();
    this.takeTurns();
    this.makeMoves();
    this.jams.release();
    for (const unit of this.queue) this.checkArrival(unit);
    for (const gathering of this.gatherings) for (const unit of gathering.arrivals()) this.arrive(unit);
    this.gatherings = this.gatherings.filter((gathering) => !gathering.isOver);
    const { moves, arrived, stuck } = this.report;
    return { moves, arrived, stuck: stuck.filter((unit) => unit.status === 'stuck') };
  }

  /** Moving units go first, so that stuck and idle ones never hold them up. */
  private sort(): void {
    if (this.isSorted) return;
    const rank = ({ status }: Unit): number => (status === 'idle' ? 2 : status === 'stuck' ? 1 : 0);
    this.queue = this.queue.filter((unit) => unit.id !== 0);
    this.queue.sort((a, b) => rank(a) - rank(b) || b.priority - a.priority || a.since - b.since);
    for (let turn = 0; turn < this.queue.length; turn++) this.queue[turn]!.turn = turn;
    this.underWay = this.queue.findLastIndex((unit) => unit.status !== 'idle') + 1;
    this.isSorted = true;
  }

  /** Has routes found again where an edit, or a unit that has begun or ceased to hold, bears on them. */
  private takeInChanges(): void {
    const { hasWayOpened } = this;
    const holders = [...this.newHolders].filter((unit) => this.floor.holders.has(unit));
    const held = holders.flatMap((unit) => unit.kind.covered(unit.cell));
    for (const kind of this.kinds.values()) {
      const isEdited = spoiledByEdits(kind);
      if (!isEdited && !hasWayOpened && held.length === 0) continue;
      this.jams.noteChange();
      const isHeld = passesBy(kind, kind.size === 1 ? held : held.flatMap((cell) => kind.movement.covering(cell)));
      for (const unit of this.queue) {
        if (unit.kind !== kind) continue;
        const isBarred = unit.status === 'stuck' || unit.trail.barrier !== 'none';
        if (!((hasWayOpened && isBarred) || isEdited?.(unit) || (unit.trail.remaining > 0 && isHeld(unit)))) continue;
        unit.avoided = undefined;
        unit.record = Infinity;
        if (this.underWay <= SMALL_CROWD || unit.status === 'unreachable') this.router.need(unit);
        else this.router.want(unit);
      }
    }
    this.newHolders.clear();
    this.hasWayOpened = false;
  }

  private takeTurns(): void {
    const { tick } = this.floor;
    const mayGo = (unit: Unit): boolean => unit.next === 0 && !unit.isScripted && unit.isReadyAt(tick);
    const returning: Unit[] = [];
    for (const unit of this.queue) {
      if (unit.trail.remaining === 0) continue;
      if (unit.order !== undefined) {
        if (mayGo(unit) && !this.turns.take(unit)) this.noteHeldUp(unit);
      } else if (unit.next === 0 && this.isHomeTaken(unit)) this.rest(unit);
      else returning.push(unit);
    }
    letDeeperOnesGoFirst(returning.filter((unit) => unit.trail.remaining > 0));
    for (const unit of returning) if (mayGo(unit) && !unit.isGivingWay && !this.turns.take(unit)) this.noteHeldUp(unit);
    for (const unit of returning) unit.isGivingWay = false;
    for (const unit of this.turns.staying) {
      if (unit.leader === unit || unit.trail.remaining === 0) continue;
      unit.stalls = Math.min(unit.stalls + 1, unit.leader.stalls);
      this.noteHeldUp(unit);
    }
    this.turns.end();
  }

  private makeMoves(): void {
    const { floor } = this;
    for (const unit of floor.movers) {
      const { trail, kind, cell, next } = unit;
      const to = floor.layout.pointAt(next);
      this.report.moves.push({ unit, from: { x: unit.x, y: unit.y }, to });
      unit.x = to.x;
      unit.y = to.y;
      if (next === trail.next || (unit.leader === unit && !unit.isScripted)) this.noteProgress(unit);
      else this.notePushed(unit);
      if (trail.remaining === 0 && this.staysWherePushed(unit)) {
        trail.clear(next);
        unit.home = 0;
        continue;
      }
      trail.follow(next, floor.tick);
      if (!trail.isBent || unit.isScripted) continue;
      if (!kind.canUndo(cell, next)) this.router.need(unit);
      else if (unit.order && (trail.drift >= MOST_DRIFT || this.underWay <= SMALL_CROWD)) this.router.want(unit);
    }
    floor.moveAll();
  }

  private staysWherePushed({ order, idle, cell }: Unit): boolean {
    return order ? !order.isMetAt(cell) : idle === 'yield';
  }

  private noteProgress(unit: Unit): void {
    unit.stalls = 0;
    const isRecord = unit.trail.remaining < unit.record;
    if (isRecord && unit.order) {
      unit.record = unit.trail.remaining;
      unit.delay = 0;
      unit.untangled = 0;
    }
    // Ground that it has covered before may only lead back into the same jam.
    if (unit.status !== 'stuck' || !(isRecord || this.jams.hasChangedSince(unit.gaveUpAt))) return;
    unit.status = 'moving';
    unit.retryAt = 0;
    this.isSorted = false;
  }

  private notePushed(unit: Unit): void {
    this.addDelay(unit);
    if (unit.trail.remaining > 0 || (unit.order && !unit.gathering)) return;
    // It was at rest. It goes back after those that were already under way.
    if (unit.leader.status === 'moving' && !unit.gathering) {
      unit.nudges = 0;
      this.jams.forget(unit);
    } else unit.nudges++;
    unit.since = this.floor.tick;
    if (!unit.order) unit.delay = 0;
    this.isSorted = false;
  }

  private noteHeldUp(unit: Unit): void {
    this.jams.noteHeldUp(unit);
    this.addDelay(unit);
  }

  private addDelay(unit: Unit): void {
    const isAwaitingRoute = unit.trail.remaining === 0 && unit.gathering === undefined;
    if (unit.status === 'moving' && !isAwaitingRoute && ++unit.delay >= MOST_DELAY) this.markStuck(unit);
  }

  private noteRouted(unit: Unit, isFound: boolean): void {
    if (isFound) {
      if (unit.status === 'unreachable') unit.status = 'moving';
    } else if (unit.order === undefined) this.rest(unit);
    else {
      unit.trail.clear(unit.cell);
      unit.status = 'unreachable';
    }
  }

  private markStuck(unit: Unit): void {
    if (unit.status !== 'moving') return;
    unit.status = 'stuck';
    unit.delay = 0;
    unit.gaveUpAt = this.floor.tick;
    this.report.stuck.push(unit);
    this.isSorted = false;
  }

  /** Whether a unit is about to get home, and another has come to rest there. */
  private isHomeTaken(unit: Unit): boolean {
    const { trail } = unit;
    if (trail.remaining > unit.kind.size) return false;
    return this.floor.othersAt(unit, trail.end).some((other) => other.order === undefined && other.cell === other.home);
  }

  private checkArrival(unit: Unit): void {
    const { order } = unit;
    if (order === undefined || unit.isScripted) return;
    if (order.isMetAt(unit.cell)) {
      if (unit.gathering === undefined) this.arrive(unit);
    } else if (unit.trail.remaining === 0 && unit.status !== 'unreachable' && !this.router.isNeeding(unit)) {
      this.router.need(unit);
    }
  }

  private arrive(unit: Unit): void {
    this.rest(unit);
    this.report.arrived.push(unit);
  }

  /** Makes a unit idle, with its home where it stands. */
  private rest(unit: Unit): void {
    const wasHolding = this.floor.holders.has(unit);
    unit.order = undefined;
    unit.home = unit.cell;
    this.begin(unit, 'idle');
    if (!unit.isHolding || wasHolding) return;
    this.floor.holders.add(unit);
    this.newHolders.add(unit);
  }

  /** A fraction that puts the orders of one tick in sequence. Those that head one way go together, as a convoy. */
  private tieBreak({ order, x, y }: Unit): number {
    const goal = this.floor.layout.pointAt(order?.goals[0] ?? 0);
    const heading = Math.abs(goal.x - x) >= Math.abs(goal.y - y) ? Number(goal.x > x) : 2 + Number(goal.y > y);
    return (heading + this.random(2 ** 20) / 2 ** 20) / 4;
  }

  private begin(unit: Unit, status: 'idle' | 'moving'): void {
    unit.status = status;
    unit.since = this.floor.tick + this.tieBreak(unit);
    unit.delay = 0;
    unit.record = Infinity;
    unit.nudges = 0;
    unit.trail.clear(unit.cell);
    this.jams.forget(unit);
    this.jams.noteChange();
    this.router.cancel(unit);
    this.isSorted = false;
  }
}
