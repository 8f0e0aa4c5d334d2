import type { Random } from '../base/random.ts';
import type { Layout } from '../grid/layout.ts';
import type { Point } from '../grid/point.ts';
import { Errands } from './errands.ts';
import { Floor } from './floor.ts';
import type { Pathfinder } from './from-path.ts';
import { Gathering } from './gathering.ts';
import { Jams } from './jams/jams.ts';
import { Kind } from './kind.ts';
import { Allowance } from './routes/allowance.ts';
import { Changes } from './routes/changes.ts';
import { Router } from './routes/router.ts';
import { Scout } from './routes/scout.ts';
import { Shelf } from './routes/shelf.ts';
import { Traffic } from './routes/traffic.ts';
import { Trail } from './routes/trail.ts';
import { isHomeTaken, letDeeperOnesGoFirst } from './steps/going-home.ts';
import { PREFETCHED, prefetch } from './steps/prefetch.ts';
import { Roster } from './steps/roster.ts';
import { Turns } from './steps/turns.ts';
import { type CrowdUnit, type IdleMode, Unit } from './unit.ts';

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

/** This many routes are found again at once when they are in doubt. More than that wait for work to spare. */
const FEW = 32;

/** The parts of a crowd, and their sequence in a tick. Its arguments have been checked. */
export class Simulation {
  readonly floor: Floor;
  private readonly roster = new Roster();
  private readonly traffic = new Traffic();
  private readonly shelf = new Shelf();
  private readonly allowance = new Allowance();
  private readonly changes: Changes;
  private readonly scout: Scout;
  private readonly router: Router;
  private readonly turns: Turns;
  private readonly jams: Jams;
  private readonly errands: Errands;
  private readonly kinds = new Map<Pathfinder, Kind>();
  private gatherings: Gathering[] = [];
  private moves: Move[] = [];
  /** The units that may have arrived in this tick, or be about to. */
  private readonly due: Unit[] = [];

  constructor(layout: Layout, random: Random) {
    const { roster, traffic, allowance } = this;
    const floor = new Floor(layout);
    this.floor = floor;
    this.changes = new Changes(floor);
    this.scout = new Scout(floor, traffic);
    this.router = new Router(floor, traffic, this.scout, allowance, (unit, isFound) =>
      this.errands.noteRouted(unit, isFound),
    );
    this.turns = new Turns(floor, this.scout, random);
    this.jams = new Jams(floor, this.router, allowance, (unit) => this.errands.markStuck(unit, true));
    this.errands = new Errands({ floor, roster, router: this.router, jams: this.jams, changes: this.changes, random });
  }

  /** A unit that is not yet in the crowd. */
  makeUnit(finder: Pathfinder, cell: number, idle: IdleMode): Unit {
    const kind = (this.kinds.get(finder) ?? new Kind(finder)).catchUp();
    return new Unit(this.errands, kind, new Trail(kind, this.traffic, this.shelf, cell), idle);
  }

  add(unit: Unit): void {
    this.kinds.set(unit.finder, unit.kind);
    unit.kind.unitCount++;
    this.floor.add(unit);
    this.errands.settingChanged(unit);
    this.errands.rest(unit);
  }

  remove(unit: Unit): void {
    unit.stop();
    this.changes.noteRemoved(unit);
    this.floor.remove(unit);
    if (--unit.kind.unitCount === 0) this.kinds.delete(unit.finder);
  }

  gather(units: readonly Unit[], point: Point): void {
    const gathering = new Gathering(this.floor, this.scout, units, point);
    this.sendToPlaces(gathering, units);
    this.gatherings.push(gathering);
  }

  tick(maxExpansions: number): Tick {
    const { errands } = this;
    // This may call a finder's `costOf`, which may throw, so it comes before anything changes.
    for (const kind of this.kinds.values()) kind.catchUp();
    this.moves = [];
    errands.arrived = [];
    errands.stuck = [];
    this.floor.tick++;
    this.allowance.renew(maxExpansions);
    this.roster.sort();

    this.takeInChanges();
    for (const gathering of this.gatherings) this.sendToPlaces(gathering, gathering.displaced());
    this.jams.run();
    this.router.run();
    // A unit that gets a new order before every tick has a route only now.
    this.jams.run();
    for (const gathering of this.gatherings) {
      this.sendToPlaces(gathering, gathering.displaced());
      gathering.trade();
    }

    this.scout.forget();
    this.jams.claimSteps();
    this.makeClaimedSteps();
    this.takeTurns();
    this.jams.release();

    for (const unit of this.due.splice(0)) errands.checkArrival(unit);
    for (const gathering of this.gatherings) for (const unit of gathering.arrivals()) errands.arrive(unit);
    this.gatherings = this.gatherings.filter((gathering) => !gathering.isOver);
    const stuck = errands.stuck.filter((unit) => unit.status === 'stuck');
    return { moves: this.moves, arrived: errands.arrived, stuck };
  }

  private sendToPlaces(gathering: Gathering, members: readonly Unit[]): void {
    if (members.length === 0) return;
    for (const [unit, order] of gathering.giveOutPlaces(members)) {
      this.errands.command(unit, order);
      unit.gathering = gathering;
    }
  }

  private takeInChanges(): void {
    const { router, roster } = this;
    const judges = this.changes.takeIn(this.kinds.values());
    if (judges.size === 0) return;
    this.jams.noteChange();
    for (const unit of roster.units) {
      // Under a stream of edits most are queued already, and judging them again would take a tenth of the tick.
      if (unit.isWanting && unit.avoided === undefined) continue;
      const verdict = judges.get(unit.kind)?.(unit);
      if (verdict === undefined) continue;
      this.errands.noteWayChanged(unit);
      if (verdict === 'spoiled') router.need(unit);
      else router.want(unit);
    }
    if (Math.min(roster.underWay, router.wanting.size) <= FEW) for (const unit of router.wanting) router.need(unit);
  }

  private takeTurns(): void {
    const { errands, floor } = this;
    const returning: Unit[] = [];
    const { units } = this.roster;
    for (let at = 0; at < units.length; at++) {
      if (at % PREFETCHED === 0) prefetch(floor, units, at);
      const unit = units[at]!;
      if (unit.trail.remaining === 0) {
        if (unit.order) this.due.push(unit);
      } else if (unit.order) this.takeTurn(unit);
      else if (!floor.isDone(unit) && !unit.isScripted && isHomeTaken(floor, unit)) errands.rest(unit);
      else returning.push(unit);
    }
    letDeeperOnesGoFirst(returning);
    for (const unit of returning) if (!unit.isGivingWay) this.takeTurn(unit);
    for (const unit of returning) unit.isGivingWay = false;
    // Those that were pushed and could not move have had no turn of their own.
    for (const unit of this.turns.end()) {
      if (unit.leader === unit || unit.trail.remaining === 0) continue;
      unit.stalls = Math.min(unit.stalls + 1, unit.leader.stalls);
      errands.noteHeldUp(unit, true);
    }
  }

  private takeTurn(unit: Unit): void {
    const { floor } = this;
    if (unit.trail.remaining === 0 || floor.isDone(unit)) return;
    if (unit.isScripted) {
      this.errands.addDelay(unit, true);
      return;
    }
    if (floor.largest > 1 && unit.order && unit.stalls === 0 && !unit.isJammed) {
      this.turns.clearLane(unit);
      this.makeClaimedSteps();
    }
    if (!unit.isReadyAt(floor.tick)) return;
    if (this.turns.take(unit)) this.makeClaimedSteps();
    else {
      this.errands.noteHeldUp(unit, this.turns.wasOutranked);
      if (unit.trail.remaining <= 1 || unit.stalls > 0) this.due.push(unit);
    }
  }

  private makeClaimedSteps(): void {
    const { movers } = this.floor;
    while (movers.length > 0) this.moves.push(this.move(movers.pop()!));
  }

  private move(unit: Unit): Move {
    const { floor, errands, router } = this;
    const { trail, cell, next, order } = unit;
    if (next === trail.next || (unit.leader === unit && !unit.isScripted)) errands.noteProgress(unit);
    else errands.notePushed(unit);
    const staysThere = trail.remaining === 0 && (order ? !order.isMetAt(cell) : unit.idle === 'yield');
    const move = { unit, from: { x: unit.x, y: unit.y }, to: floor.layout.pointAt(next) };
    floor.move(unit, move.to);
    if (staysThere) {
      trail.clear(next);
      unit.home = 0;
    } else trail.follow(next, floor.tick);
    if (trail.remaining <= 1 || trail.isBent) this.due.push(unit);
    if (trail.isBent && !unit.isScripted) {
      this.scout.straighten(unit);
      if (trail.isBent && !unit.kind.canUndo(cell, next)) router.need(unit);
      else if (order && trail.remaining > 0) errands.noteStrayed(unit, this.roster.underWay <= FEW);
    }
    return move;
  }
}
