import { GridquestError, show } from '../base/error.ts';
import type { Point } from '../grid/point.ts';
import type { Pathfinder, Points, RangeOptions } from './from-path.ts';
import type { Kind } from './kind.ts';
import { Order } from './order.ts';
import type { Trail } from './routes/trail.ts';

/** With no order, a unit steps aside and goes back, steps aside and stays, or never moves. */
export type IdleMode = 'return' | 'yield' | 'hold';

/** `'stuck'` means that other units bar the way, and `'unreachable'` that the map does. Both keep their order. */
export type UnitStatus = 'idle' | 'moving' | 'stuck' | 'unreachable';

/** One unit of a crowd. It is a point, so it can be another unit's goal. */
export interface CrowdUnit extends Point {
  readonly finder: Pathfinder;
  readonly idle: IdleMode;
  readonly status: UnitStatus;
  /** The way that it means to go, from where it stands. It is empty if it has none, or has not yet found one. */
  readonly route: Point[];
  /** It moves at most once in this many ticks. */
  ticksPerStep: number;
  /** Units with a higher priority choose their steps first. Among equals, the oldest order does. */
  priority: number;
  /** Replaces its order. Goals are as on `find`, and it may be called every tick to chase. */
  goTo(goals: Points, options?: RangeOptions): void;
  /** Drops its order. It is idle where it stands. */
  stop(): void;
}

/** The crowd, as its units need it. */
export interface Commander {
  /** Gives a unit an order, or with none stops it. */
  command(unit: Unit, order: Order | undefined): void;
  /** Its speed or its priority. */
  settingChanged(unit: Unit): void;
}

/** More steps than any route has. It is a small integer, which an engine keeps in the object itself. */
export const NO_RECORD: number = 2 ** 29;

/** A unit and all that the crowd knows about it. The fields that every tick reads come first, to share cache lines. */
export class Unit implements CrowdUnit {
  x: number;
  y: number;
  status: UnitStatus = 'idle';
  cell: number;
  /** The cell that it has claimed, or its own if it has to stay in this tick. Otherwise 0. */
  next = 0;
  /** The unit whose turn decided its last step or stay: itself, or the first of those that pushed it. */
  leader: Unit = this;
  /** Its number on the floor, from 1. It is 0 while the unit is not in the crowd. */
  id = 0;
  readonly kind: Kind;
  readonly trail: Trail;
  order: Order | undefined = undefined;
  /** The tick of its last step, or 0, and the cell that it left. */
  movedAt = 0;
  cameFrom = 0;
  private stepTicks = 1;
  /** Whether it is walking out its part in undoing a jam. */
  isScripted = false;
  /** Whether it is letting others into a passage first, in this tick. */
  isGivingWay = false;
  /** Whether it is queued for a new route when there is work to spare. */
  isWanting = false;
  /** Whether it is stuck for a worse reason than a long queue. It then gives up its place in the order of turns. */
  isJammed = false;
  /** For how many turns in a row it has been stopped by something that is going nowhere. */
  stalls = 0;
  /** The fewest steps that it has had left, and since then how much it has been held up, and how many jams were untangled. */
  record: number = NO_RECORD;
  delay = 0;
  untangled = 0;
  /** How many steps it had left at its last step forward. One that goes round in circles does not shorten its route. */
  lastRemaining = 0;
  recordWhenRerouted = -1;
  /** How far short of its record it was when its goal or the map changed. It is as far short on its new route. */
  behindRecord: number | undefined = undefined;
  /** Cells where this errand has met units that could not be moved. */
  avoided: Set<number> | undefined = undefined;

  readonly idle: IdleMode;
  /** Where it last came to rest of its own accord, or 0 once it has yielded that place. */
  home: number;
  /** The gathering that gave it its order, if one did. It is only ever compared. */
  gathering: object | undefined = undefined;
  /** Counts the times that it has been sent somewhere else, stopped, or has arrived. */
  errand = 0;
  /** When it set out: a tick, plus a fraction that breaks ties. */
  since = 0;
  /** How often it has been moved from its rest, since a unit with an order last did so. */
  nudges = 0;
  /** The tick in which help for it last failed, how long a pause followed, and the tick at which that ends, or 0. */
  gaveUpAt = 0;
  retryPause = 0;
  retryAt = 0;
  private rank = 0;
  private readonly commander: Commander;

  constructor(commander: Commander, kind: Kind, trail: Trail, idle: IdleMode) {
    this.cell = trail.end;
    ({ x: this.x, y: this.y } = kind.cells.pointAt(this.cell));
    this.idle = idle;
    this.kind = kind;
    this.home = this.cell;
    this.trail = trail;
    this.commander = commander;
  }

  get finder(): Pathfinder {
    return this.kind.finder;
  }

  get route(): Point[] {
    return this.trail.remaining === 0 ? [] : this.trail.list().map((cell) => this.kind.cells.pointAt(cell));
  }

  get ticksPerStep(): number {
    return this.stepTicks;
  }

  set ticksPerStep(ticks: number) {
    if (!Number.isInteger(ticks) || ticks < 1) {
      throw new GridquestError('invalid-argument', `ticksPerStep is a whole number, 1 or more, not ${show(ticks)}.`);
    }
    if (ticks === this.stepTicks) return;
    this.stepTicks = ticks;
    this.commander.settingChanged(this);
  }

  get priority(): number {
    return this.rank;
  }

  set priority(priority: number) {
    if (!Number.isFinite(priority)) {
      throw new GridquestError('invalid-argument', `priority must be a finite number, not ${show(priority)}.`);
    }
    if (priority === this.rank) return;
    this.rank = priority;
    this.commander.settingChanged(this);
  }

  /** Whether it is idle and never moves, so that others must go round. */
  get isHolding(): boolean {
    return this.order === undefined && this.idle === 'hold';
  }

  /** Whether it has little room to dodge, and so must weigh its steps with more care than in the open. */
  get isHemmedIn(): boolean {
    return this.trail.hasPassages || this.stalls > 0;
  }

  isReadyAt(tick: number): boolean {
    return this.movedAt === 0 || tick - this.movedAt >= this.stepTicks;
  }

  goTo(goals: Points, options: RangeOptions = {}): void {
    this.commander.command(this, Order.read(this.kind, goals, options));
  }

  stop(): void {
    this.commander.command(this, undefined);
  }
}
