// Priority inheritance with backtracking (Okumura and others, 2019). Units take turns in order of priority. One that
// wants a cell where an undecided unit stands hands its turn on: that unit must step away, and may push others to do so.
// If it cannot, it stays, and the first tries its next best step.
import type { Random } from '../../base/random.ts';
import type { Floor } from '../floor.ts';
import type { Scout } from '../routes/scout.ts';
import type { Unit } from '../unit.ts';
import { Choices } from './choices.ts';
import { Lanes } from './lanes.ts';

/** A longer chain of pushes fails, which bounds the stack. The units at its head make room in their own turns. */
const LONGEST_CHAIN = 400;
/** Idle units on their way home move a resting unit at most this often, so that a crowd always comes to rest. */
const MOST_NUDGES = 3;

/** Decides one tick's steps. */
export class Turns {
  /** Whether the last turn met a step or a stay that an earlier turn had decided. */
  wasOutranked = false;
  /** The units that have been decided to stay. */
  private readonly staying: Unit[] = [];
  private readonly floor: Floor;
  private readonly scout: Scout;
  private readonly random: Random;
  private readonly lanes: Lanes;
  /** One for each link of a chain of pushes. */
  private readonly choices: Choices[] = [];
  private depth = 0;
  /** Whose turn it is. */
  private leader!: Unit;
  /** The fewest stalls among the units that have been in the way during this turn. */
  private leastStalls = Infinity;

  constructor(floor: Floor, scout: Scout, random: Random) {
    this.floor = floor;
    this.scout = scout;
    this.random = random;
    this.lanes = new Lanes(floor);
  }

  /** The turn of an undecided unit that is ready to step and has somewhere to go. True if it gets nearer. */
  take(unit: Unit): boolean {
    this.leader = unit;
    this.leastStalls = Infinity;
    this.wasOutranked = false;
    const hasMoved = this.move(unit, undefined);
    // Waiting for units that are getting somewhere is no stall.
    unit.stalls = hasMoved ? 0 : Math.min(unit.stalls + 1, this.leastStalls);
    return hasMoved;
  }

  /** Claims steps that take others out of the lane ahead of an undecided unit, whether or not it is ready to step. */
  clearLane(unit: Unit): void {
    const { floor } = this;
    this.leader = unit;
    // It counts as staying meanwhile, so that nobody is pushed into it.
    unit.next = unit.cell;
    for (const [other, to] of this.lanes.keepFor(unit)) {
      const isFree = other.next === 0 && !other.isScripted && other.isReadyAt(floor.tick);
      if (to !== 0 && isFree && !this.staysAtRest(other, unit)) this.tryStep(other, to);
    }
    unit.next = 0;
  }

  /** Returns the units that stayed, and makes them undecided again for the next tick. */
  end(): Unit[] {
    this.lanes.clear();
    for (const unit of this.staying) unit.next = 0;
    return this.staying.splice(0);
  }

  /** Claims a unit's best step, or has it stay. Unless it is pushed, it takes no step that is worse than waiting. */
  private move(unit: Unit, pusher: Unit | undefined): boolean {
    // One that is being jostled among passages must take care whom it gets in the way of.
    const usual = pusher && unit.trail.drift > 0 && unit.trail.hasPassages ? 0 : this.usualStep(unit);
    if (usual !== 0 && this.tryStep(unit, usual)) return true;
    this.choices[this.depth] ??= new Choices(this.floor, this.lanes, this.scout, this.random);
    const choices = this.choices[this.depth]!;
    choices.list(unit, pusher);
    for (;;) {
      const to = choices.takeBest(unit, pusher, this.leader);
      if (to === 0) break;
      if (pusher === undefined && this.lanes.isEntered(unit, to)) this.noteRival(0);
      else if (to !== usual && this.tryStep(unit, to)) return true;
    }
    unit.next = unit.cell;
    unit.leader = this.leader;
    this.staying.push(unit);
    return false;
  }

  /** The next step of its trail, where there is no reason to look for a better one. Otherwise 0. */
  private usualStep(unit: Unit): number {
    const { trail, kind, cell } = unit;
    const { next } = trail;
    if (next === 0 || trail.isBent || unit.isGivingWay) return 0;
    if (!kind.stillAllows(cell, next)) return 0;
    if (this.lanes.isEntered(unit, next)) return 0;
    const other = this.floor.at(next);
    const isFollowing = other === undefined || other === unit || (other.trail.next !== cell && other.trail.next !== 0);
    return isFollowing ? next : 0;
  }

  private tryStep(unit: Unit, to: number): boolean {
    const { floor } = this;
    if (!floor.isClear(unit, to)) {
      this.noteClash(unit, to);
      return false;
    }
    const claimCount = floor.movers.length;
    floor.claim(unit, to);
    unit.leader = this.leader;
    const hasRoom =
      unit.kind.size === 1
        ? this.push(floor.at(to), unit)
        : floor.othersAt(unit, to).every((other) => this.push(other, unit));
    // A large unit may have moved some of those in its way before it met one that would not go.
    if (!hasRoom) floor.keepClaims(claimCount);
    return hasRoom;
  }

  /** Whether a unit that stands in the way leaves. */
  private push(unit: Unit | undefined, pusher: Unit): boolean {
    if (unit === undefined) return true;
    if (unit.next !== 0) return unit.next !== unit.cell;
    if (unit.isHolding || this.staysAtRest(unit, pusher)) return false;
    // Two jammed units would push each other to and fro.
    if (this.leader.isJammed && unit.isJammed) return false;
    if (unit.isScripted || !unit.isReadyAt(this.floor.tick) || this.depth === LONGEST_CHAIN) {
      this.leastStalls = Math.min(this.leastStalls, this.leader.stalls);
      return false;
    }
    this.depth++;
    const hasMoved = this.move(unit, pusher);
    this.depth--;
    return hasMoved;
  }

  /** Pushing a resting unit along a passage would only have it push back. */
  private staysAtRest(unit: Unit, pusher: Unit): boolean {
    if (unit.trail.remaining > 0 || unit.home === 0) return false;
    if (unit.gathering !== undefined && unit.gathering === this.leader.gathering) {
      const mayTrade = pusher.gathering === unit.gathering && pusher.kind === unit.kind && unit.kind.size === 1;
      if (mayTrade) this.leastStalls = Math.min(this.leastStalls, this.leader.stalls);
      return mayTrade || unit.nudges >= MOST_NUDGES;
    }
    return this.leader.order === undefined && (unit.nudges >= MOST_NUDGES || unit.kind.isNarrow(unit.cell));
  }

  private noteClash(unit: Unit, to: number): void {
    if (this.floor.reserved.has(to)) this.noteRival(0);
    for (const rival of this.floor.rivalsFor(unit, to)) {
      if (rival.leader !== this.leader) this.noteRival(rival.leader.stalls);
      else if (rival.movedAt === this.floor.tick) this.leastStalls = 0;
    }
  }

  private noteRival(stalls: number): void {
    this.leastStalls = Math.min(this.leastStalls, stalls);
    this.wasOutranked = true;
  }
}
