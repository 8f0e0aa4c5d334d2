import type { Random } from '../../base/random.ts';
import type { Floor } from '../floor.ts';
import { StepList } from '../from-path.ts';
import type { Scout } from '../routes/scout.ts';
import type { Unit } from '../unit.ts';
import type { Lanes } from './lanes.ts';
import { compareTurns } from './roster.ts';

// What each of these adds to a step's score, as a share of the cost of waiting. They mostly decide between equal steps.
const OCCUPIED = 0.1;
const ONCOMING = 0.1;
const IN_PUSHERS_WAY = 0.5;
const TURNING = 0.02;
const CHANCE = 0.01;
/** A pushed unit acts with its pusher's right. If it used that against its betters, two crowds would barely pass. */
const OUT_OF_TURN = 3;
/** How far along its trail a pusher's way is kept clear. */
const WAY_KEPT_CLEAR = 3;

/** The steps open to one unit, best first. */
export class Choices {
  private readonly floor: Floor;
  private readonly lanes: Lanes;
  private readonly scout: Scout;
  private readonly random: Random;
  /** Its costs are overwritten with scores, and a step that is ruled out or taken scores `Infinity`. */
  private readonly steps = new StepList();
  /** By step, whether its score has its dislike yet. Most steps are so much worse than the best that theirs never matters. */
  private readonly isWeighed: boolean[] = [];
  private waiting = 0;

  constructor(floor: Floor, lanes: Lanes, scout: Scout, random: Random) {
    this.floor = floor;
    this.lanes = lanes;
    this.scout = scout;
    this.random = random;
  }

  /** Lists the steps that get a unit nearer, or if it is pushed, all that would not leave it stranded. */
  list(unit: Unit, pusher: Unit | undefined): void {
    const { kind, cell, trail } = unit;
    const hasLooked = trail.remaining > 0 && this.scout.lookAhead(unit);
    const steps = kind.stepsFrom(cell, this.steps);
    const waiting = kind.isOpen(cell) ? kind.cells.cost(cell) : kind.cells.leastCost();
    for (let at = 0; at < steps.count; at++) {
      const to = steps.cells[at]!;
      const cost = steps.costs[at]!;
      let regret = to === trail.next ? 0 : hasLooked ? this.scout.regret(unit, to, cost) : Infinity;
      if (pusher === undefined && regret >= Math.min(waiting, cost) * 0.999) regret = Infinity;
      else if (regret === Infinity && this.canComeBack(unit, to)) regret = cost + waiting;
      steps.costs[at] = regret;
      // A step onto a cell that is spoken for fails wherever it comes in the order.
      this.isWeighed[at] = this.floor.isSpokenFor(to);
    }
    this.waiting = waiting;
  }

  /** The cell of the best step that has not been taken yet, or 0. */
  takeBest(unit: Unit, pusher: Unit | undefined, leader: Unit): number {
    const { count, cells, costs } = this.steps;
    for (;;) {
      let best = 0;
      for (let at = 1; at < count; at++) if (costs[at]! < costs[best]!) best = at;
      if (count === 0 || costs[best] === Infinity) return 0;
      if (this.isWeighed[best]) {
        costs[best] = Infinity;
        return cells[best]!;
      }
      costs[best]! += this.waiting * this.dislike(unit, cells[best]!, pusher, leader);
      this.isWeighed[best] = true;
    }
  }

  /** No unit is pushed over a cliff that it cannot get back from. */
  private canComeBack({ kind, cell, trail }: Unit, to: number): boolean {
    return !kind.isOpen(cell) || kind.canUndo(cell, to) || kind.canReach(to, trail.end);
  }

  private dislike(unit: Unit, to: number, pusher: Unit | undefined, leader: Unit): number {
    let dislike = (CHANCE * this.random(256)) / 256;
    const other = this.floor.at(to);
    if (other !== undefined && other !== unit && other.next === 0) {
      dislike += other.trail.next === unit.cell ? OCCUPIED + ONCOMING : OCCUPIED;
    }
    if (pusher === undefined) return dislike;
    if (this.goesBefore(other, unit)) dislike += OUT_OF_TURN;
    if (this.isWanted(to, unit) || this.lanes.isEntered(unit, to)) dislike += OUT_OF_TURN;
    if (unit.isGivingWay && to === unit.trail.next) dislike += OUT_OF_TURN;
    if (isInWayOf(pusher, to) || isInWayOf(leader, to)) dislike += IN_PUSHERS_WAY;
    // A line of idle units that is shifted straight can shift back without getting in each other's way.
    if (to - unit.cell !== pusher.next - pusher.cell) dislike += TURNING;
    return dislike;
  }

  /** Whether a cell is the next step of a unit whose turn comes before this one's. */
  private isWanted(cell: number, unit: Unit): boolean {
    const { cells, count } = unit.kind.stepsInto(cell);
    for (let at = 0; at < count; at++) {
      const other = this.floor.at(cells[at]!);
      if (other?.trail.next === cell && this.goesBefore(other, unit)) return true;
    }
    return false;
  }

  private goesBefore(other: Unit | undefined, unit: Unit): boolean {
    if (other?.order === undefined || other.isJammed || other.next !== 0 || this.floor.isDone(other)) return false;
    return other.trail.remaining > 0 && compareTurns(other, unit) < 0;
  }
}

function isInWayOf({ trail }: Unit, cell: number): boolean {
  for (let steps = Math.min(WAY_KEPT_CLEAR, trail.remaining); steps > 0; steps--) {
    if (trail.ahead(steps) === cell) return true;
  }
  return false;
}
