import { GridquestError } from '../base/error.ts';
import type { Random } from '../base/random.ts';
import type { Floor } from './floor.ts';
import type { Jams } from './jams/jams.ts';
import type { Order } from './order.ts';
import type { Changes } from './routes/changes.ts';
import type { Router } from './routes/router.ts';
import type { Roster } from './steps/roster.ts';
import { type Commander, NO_RECORD, type Unit } from './unit.ts';

/** A unit is stuck once it has been held up for this many turns without getting further than before. */
const MOST_DELAY = 300;
/** In ticks a step. A unit that is slower still is as good as standing, so others do not wait on it for longer. */
const SLOWEST_QUEUE = 30;
/** A turn counts this many times over unless it was lost to a unit that goes first. Such a queue will end in time. */
const OUT_OF_QUEUE = 3;
/** A new order carries on the old one's errand if it is within this share of the way that is left, or within 2 cells. */
const SAME_ERRAND = 1 / 4;

/** Small units get round a large one more easily than it gets round them, so its order counts as this much older. */
const HEAD_START = 200;
/** A trip of at least this many cells counts as that many ticks older. */
const LONG_TRIP = 120;

/** In any crowd, a unit gets a new route after this many steps aside. Traffic changes fast, so among passages it takes fewer. */
const MOST_DRIFT = 8;
const MOST_DRIFT_AMONG_PASSAGES = 2;

export interface ErrandParts {
  readonly floor: Floor;
  readonly roster: Roster;
  readonly router: Router;
  readonly jams: Jams;
  readonly changes: Changes;
  readonly random: Random;
}

/** The life of an order, from the call that gives it to the unit's arrival. Only this changes a unit's status. */
export class Errands implements Commander {
  /** Since the tick began. */
  arrived: Unit[] = [];
  stuck: Unit[] = [];
  private readonly parts: ErrandParts;

  constructor(parts: ErrandParts) {
    this.parts = parts;
  }

  command(unit: Unit, order: Order | undefined): void {
    if (unit.id === 0) {
      throw new GridquestError('invalid-argument', 'This unit has been removed from its crowd. Add a new one.');
    }
    const { order: old, gathering } = unit;
    unit.gathering = undefined;
    if (order && old?.isSameAs(order)) return;
    const { jams, router } = this.parts;
    if (order || old) jams.noteChange();
    if (order === undefined) {
      this.rest(unit);
      return;
    }
    unit.order = order;
    // A chaser keeps its place in the order of turns, and its old route until it has the new one.
    if (old && !gathering && unit.status !== 'unreachable' && carriesOn(unit, old, order)) carryRecordOver(unit);
    else if (unit.status === 'moving') this.redirect(unit);
    else this.begin(unit);
    router.need(unit);
  }

  settingChanged(unit: Unit): void {
    const { floor, roster } = this.parts;
    if (unit.id === 0) return;
    floor.slowest = Math.max(floor.slowest, unit.ticksPerStep);
    roster.touch(unit);
  }

  /** Makes a unit idle, with its home where it stands. */
  rest(unit: Unit): void {
    unit.order = undefined;
    unit.home = unit.cell;
    this.begin(unit);
    this.parts.router.cancel(unit);
  }

  arrive(unit: Unit): void {
    this.rest(unit);
    this.arrived.push(unit);
    this.parts.jams.noteChange();
  }

  /** For a unit that may have met its order, or have come to the end of its route and need another. */
  checkArrival(unit: Unit): void {
    const { order } = unit;
    const { router } = this.parts;
    if (order === undefined || unit.isScripted) return;
    if (order.isMetAt(unit.cell)) {
      // It may be only crossing the taken places in range, on its way to a free one.
      const isCrossing = !order.isExact && unit.trail.remaining > 0 && unit.stalls === 0;
      if (unit.gathering === undefined && !isCrossing) this.arrive(unit);
    } else if (unit.status !== 'unreachable' && !router.isNeeding(unit)) {
      if (unit.trail.remaining === 0 || router.hasLostItsPlace(unit, order)) router.need(unit);
    }
  }

  /** An edit, or a unit that has come or gone, bears on this one's route. */
  noteWayChanged(unit: Unit): void {
    unit.avoided = undefined;
    if (unit.status === 'moving') carryRecordOver(unit);
    else unit.record = NO_RECORD;
  }

  noteRouted(unit: Unit, isFound: boolean): void {
    const { behindRecord } = unit;
    unit.behindRecord = undefined;
    if (isFound) {
      if (behindRecord !== undefined && unit.record !== NO_RECORD) unit.record = unit.trail.remaining - behindRecord;
      if (unit.status === 'unreachable') unit.status = 'moving';
    } else if (unit.order === undefined) this.rest(unit);
    else {
      unit.trail.clear(unit.cell);
      unit.status = 'unreachable';
      unit.isJammed = false;
      this.parts.roster.touch(unit);
    }
  }

  /** The unit is about to take a step that brings it nearer. */
  noteProgress(unit: Unit): void {
    unit.stalls = 0;
    const isRecord = unit.order !== undefined && unit.trail.remaining < unit.record;
    if (isRecord) {
      unit.record = unit.trail.remaining;
      unit.delay = 0;
      unit.untangled = 0;
    } else if (unit.trail.remaining >= unit.lastRemaining) this.addDelay(unit, true);
    unit.lastRemaining = unit.trail.remaining;
    // Ground that it has covered before may only lead back into the same jam.
    if (unit.status !== 'stuck' || !(isRecord || (unit.isJammed && this.parts.jams.hasChangedSince(unit.gaveUpAt))))
      return;
    unit.status = 'moving';
    unit.isJammed = false;
    unit.retryAt = 0;
    this.parts.roster.touch(unit);
  }

  /** The unit has left its route, and a new one may be cheaper than going back to it. */
  noteStrayed(unit: Unit, isSmallCrowd: boolean): void {
    const { trail } = unit;
    const isFarOff = trail.drift >= (trail.hasPassages ? MOST_DRIFT_AMONG_PASSAGES : MOST_DRIFT);
    // A new route may lead straight back to where it strayed, so one step aside earns one only on new ground.
    if (!isFarOff && !(isSmallCrowd && unit.record !== unit.recordWhenRerouted)) return;
    unit.recordWhenRerouted = unit.record;
    this.parts.router.want(unit);
  }

  /** The unit is about to step out of another's way. */
  notePushed(unit: Unit): void {
    const isAtRest = unit.trail.remaining === 0;
    if (!isAtRest || unit.gathering) this.addDelay(unit, !unit.isScripted);
    if (!isAtRest || (unit.order && !unit.gathering)) return;
    if (unit.leader.order && !unit.leader.isJammed && !unit.gathering) {
      unit.nudges = 0;
      this.parts.jams.forget(unit);
    } else unit.nudges++;
    if (unit.order === undefined) unit.delay = 0;
    // It goes back after those that were already on their way.
    unit.since = this.parts.floor.tick;
    this.parts.roster.touch(unit);
  }

  /** The unit has somewhere to go, and has had to stay. */
  noteHeldUp(unit: Unit, isQueueing: boolean): void {
    this.parts.jams.noteHeldUp(unit);
    this.addDelay(unit, isQueueing);
  }

  markStuck(unit: Unit, isJammed: boolean): void {
    if (unit.order === undefined || unit.status === 'unreachable') return;
    if (unit.status === 'moving') this.stuck.push(unit);
    unit.status = 'stuck';
    unit.isJammed = isJammed;
    unit.gaveUpAt = this.parts.floor.tick;
    this.parts.roster.touch(unit);
  }

  /** The unit has lost a turn. */
  addDelay(unit: Unit, isQueueing: boolean): void {
    if (unit.order === undefined || unit.isJammed) return;
    unit.delay += isQueueing ? 1 : OUT_OF_QUEUE;
    // The delay is counted in ticks, and a queue moves at the pace of its slowest.
    const pace = Math.max(unit.ticksPerStep, Math.min(this.parts.floor.slowest, SLOWEST_QUEUE));
    if (unit.delay < MOST_DELAY * pace) return;
    unit.delay = 0;
    this.markStuck(unit, !isQueueing);
  }

  /** Starts a unit afresh on the order that it now has, or on having none. */
  private begin(unit: Unit): void {
    const { jams, changes } = this.parts;
    unit.status = unit.order ? 'moving' : 'idle';
    unit.isJammed = false;
    unit.record = NO_RECORD;
    unit.behindRecord = undefined;
    unit.delay = 0;
    changes.setHolding(unit, unit.isHolding);
    jams.forget(unit);
    this.redirect(unit);
  }

  /** Sends a unit somewhere else. What has held it up still counts, or one with ever new orders would never be helped. */
  private redirect(unit: Unit): void {
    const { floor, roster, router } = this.parts;
    carryRecordOver(unit);
    for (const cell of unit.avoided ?? []) if (!floor.at(cell)) unit.avoided!.delete(cell);
    unit.errand++;
    unit.since = floor.tick + this.seniority(unit);
    unit.recordWhenRerouted = -1;
    unit.nudges = 0;
    unit.trail.clear(unit.cell);
    router.dropSearch(unit);
    roster.touch(unit);
  }

  /** What to add to the tick of an order, for its place among the turns. */
  private seniority({ order, kind, x, y }: Unit): number {
    const goal = order?.goals[0] === undefined ? { x, y } : kind.cells.pointAt(order.goals[0]);
    const [across, down] = [Math.abs(goal.x - x), Math.abs(goal.y - y)];
    // Orders of one tick that head the same way go together, as a convoy.
    const heading = across >= down ? Number(goal.x > x) : 2 + Number(goal.y > y);
    const fraction = (heading + this.parts.random(2 ** 20) / 2 ** 20) / 4;
    // The longest trips have the least time to lose.
    return fraction - HEAD_START * (kind.size - 1) - (across + down >= LONG_TRIP ? LONG_TRIP : 0);
  }
}

function carryRecordOver(unit: Unit): void {
  if (unit.record !== NO_RECORD) unit.behindRecord ??= unit.trail.remaining - unit.record;
}

function carriesOn({ kind, x, y }: Unit, old: Order, order: Order): boolean {
  const [goal] = old.goals;
  if (goal === undefined || order.goals.length !== old.goals.length) return false;
  const point = kind.cells.pointAt(goal);
  const slack = Math.max(2, SAME_ERRAND * (Math.abs(point.x - x) + Math.abs(point.y - y)));
  return order.isNear(goal, slack);
}
