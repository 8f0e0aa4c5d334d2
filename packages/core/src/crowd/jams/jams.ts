import type { Floor } from '../floor.ts';
import type { Allowance } from '../routes/allowance.ts';
import type { Router } from '../routes/router.ts';
import type { Unit } from '../unit.ts';
import type { Work } from '../work.ts';
import { huddleRound, shuffle } from './huddle.ts';
import { Patch } from './patch.ts';
import { Script, type Step } from './script.ts';
import { untangle } from './untangle.ts';

/** A unit gets help after this many stalls. */
const PATIENCE = 2;
/** Jams get about this many expansions a tick, however many are allowed. The units of an unfinished one wait. */
const MOST_PER_TICK = 50_000;
/** Units can undo each other's answers, so one gets only this many in a row that take it no further. */
const MOST_UNTANGLED = 5;
const PATCH_SCALES = [1, 4];
const HUDDLE_SIZES = [2, 3, 4];
/** After help has failed, it is tried again at doubling intervals between these. */
const FIRST_PAUSE = 8;
const LONGEST_PAUSE = 128;

/** Helps the units that pushing has not got on: by untangling the group, or else by a way round. */
export class Jams {
  private readonly floor: Floor;
  private readonly router: Router;
  private readonly allowance: Allowance;
  private readonly onStuck: (unit: Unit) => void;
  private readonly stalled = new Set<Unit>();
  private changedAt = 0;
  /** What is left of this tick's expansions. */
  private left = MOST_PER_TICK;
  private scripts: Script[] = [];
  private work: Work<void> | undefined = undefined;

  constructor(floor: Floor, router: Router, allowance: Allowance, onStuck: (unit: Unit) => void) {
    this.floor = floor;
    this.router = router;
    this.allowance = allowance;
    this.onStuck = onStuck;
  }

  /** Called when an order begins or ends, or the grid is edited. Until then, help that has failed would fail again. */
  noteChange(): void {
    this.changedAt = this.floor.tick;
  }

  hasChangedSince(tick: number): boolean {
    return this.changedAt >= tick;
  }

  /** Called for a unit that got nowhere in its turn. */
  noteHeldUp(unit: Unit): void {
    if (this.needsHelp(unit) && !this.router.isNeeding(unit)) this.stalled.add(unit);
  }

  /** Works in turn on the stalled units that have a route. It leaves half of the allowance for routes. */
  run(): void {
    const queue = this.stalled.values();
    for (this.left = Math.min(this.left, this.allowance.left / 2); this.left > 0; ) {
      if (this.work === undefined) {
        const unit = queue.next().value;
        if (unit === undefined) return;
        if (this.router.isNeeding(unit)) continue;
        this.stalled.delete(unit);
        if (!this.needsHelp(unit)) continue;
        this.work = this.help(unit);
      }
      const { done, value } = this.work.next();
      if (done) this.work = undefined;
      else {
        this.left -= value;
        this.allowance.spend(value);
      }
    }
  }

  claimSteps(): void {
    for (const script of this.scripts) script.claimSteps();
  }

  /** After the steps have been made: frees the units that have played their part. */
  release(): void {
    for (const script of this.scripts) {
      for (const unit of script.holdForSteps()) if (unit.id !== 0 && unit.trail.drift > 0) this.router.need(unit);
    }
    this.scripts = this.scripts.filter((script) => !script.isOver);
    this.left = MOST_PER_TICK;
  }

  /** Forgets what has been tried for a unit, because it is on its way again or the way may have opened. */
  forget(unit: Unit): void {
    unit.stalls = 0;
    unit.retryAt = 0;
    unit.retryPause = 0;
    unit.untangled = 0;
    unit.avoided = undefined;
  }

  private needsHelp(unit: Unit): boolean {
    if (unit.stalls < PATIENCE || unit.retryAt > this.floor.tick || unit.isScripted) return false;
    if (unit.retryAt > 0 && !this.hasChangedSince(unit.gaveUpAt)) return false;
    return unit.id !== 0 && unit.trail.remaining > 0;
  }

  private *help(unit: Unit): Work<void> {
    const { floor, router } = this;
    const { trail, kind, errand } = unit;
    if (unit.retryAt > 0) {
      // The pause is over, and the units that it was avoiding may have gone.
      unit.retryAt = 0;
      unit.untangled = 0;
      unit.avoided = undefined;
      router.need(unit);
    } else if (trail.barrier === 'through' || unit.untangled >= MOST_UNTANGLED) this.giveUp(unit);
    else if (floor.isBarred(unit, trail.next) || !kind.allows(unit.cell, trail.next)) router.need(unit);
    else if (!(yield* this.untangle(unit))) {
      if (unit.id === 0 || unit.errand !== errand) return;
      const blockers = floor.othersAt(unit, trail.next);
      if (blockers.length === 0) return;
      unit.avoided ??= new Set();
      for (const { kind, cell } of blockers) for (const under of kind.covered(cell)) unit.avoided.add(under);
      router.need(unit);
    }
  }

  private *untangle(stalled: Unit): Work<boolean> {
    const { floor } = this;
    // The game may do anything while this work is paused.
    const isFree = (): boolean => stalled.id !== 0 && stalled.trail.remaining > 0 && !floor.reserved.has(stalled.cell);
    for (const scale of stalled.kind.size === 1 ? PATCH_SCALES : []) {
      if (!isFree()) break;
      const patch = new Patch(floor, stalled, scale);
      if (yield* this.walkOut(patch.units, patch.cells, untangle(patch))) return true;
      if (!patch.canGrow) break;
    }
    for (const size of floor.largest > 1 ? HUDDLE_SIZES : []) {
      const units = isFree() ? huddleRound(floor, stalled, size) : [];
      const isWorthTrying = units.length === size && units.some((unit) => unit.kind.size > 1);
      if (isWorthTrying && (yield* this.walkOut(units, [], shuffle(floor, units)))) return true;
    }
    return false;
  }

  /** Holds a group still while an answer is sought, and then sets it going. False if there is none. */
  private *walkOut(units: readonly Unit[], cells: readonly number[], work: Work<Step[] | undefined>): Work<boolean> {
    const script = new Script(this.floor, units, cells);
    script.begin((yield* work) ?? []);
    if (script.isOver) return false;
    this.scripts.push(script);
    for (const unit of units) unit.stalls = 0;
    units[0]!.untangled++;
    return true;
  }

  private giveUp(unit: Unit): void {
    unit.retryPause = Math.min(Math.max(2 * unit.retryPause, FIRST_PAUSE), LONGEST_PAUSE);
    unit.retryAt = this.floor.tick + unit.retryPause;
    unit.gaveUpAt = this.floor.tick;
    this.onStuck(unit);
  }
}
