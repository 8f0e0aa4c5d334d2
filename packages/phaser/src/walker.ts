import { GridquestError, type Point } from '@gridquest/core';
import type { CrowdUnit, Move } from '@gridquest/core/crowd';
import type Phaser from 'phaser';
import type { Level } from './level.ts';

/** How often the crowd ticks. A step takes several ticks, so that units can differ in speed. */
export const TICKS_A_SECOND = 60;

const FACINGS = ['up-left', 'up', 'up-right', 'left', 'down', 'right', 'down-left', 'down', 'down-right'] as const;

/** A direction on the screen. */
export type Facing = (typeof FACINGS)[number];

/** A sprite, an image, a container, or any other game object with a position. */
export type WalkerSprite = Phaser.GameObjects.GameObject & { x: number; y: number };

/**
 * A sprite that follows a crowd's unit. The sprite emits these events, each with its walker: `'step'` as it sets off for
 * a cell, `'rest'` when it stands still, `'arrived'`, `'stuck'` and `'unreachable'`.
 */
export class Walker<Sprite extends WalkerSprite = WalkerSprite> {
  readonly sprite: Sprite;
  /** While the sprite walks, the unit is already on the cell that it is walking to. */
  readonly unit: CrowdUnit;
  /** The way of its last step. */
  facing: Facing = 'down';
  isWalking = false;
  /** @internal The step that it is taking: the cell left, and the ticks in which it began and ends. */
  from: Point;
  /** @internal */
  begins = 0;
  /** @internal */
  ends = 0;
  /** @internal Whether the unit has arrived, and the sprite has yet to. */
  isArriving = false;
  /** @internal The status that the game was last told of. */
  private told = '';
  /** @internal The fraction of a tick that rounding has left over, so that any speed is kept exactly. */
  private owed = 0;
  /** @internal */
  private cellsASecond = 0;
  /** @internal */
  private readonly level: Level;

  /** @internal */
  constructor(sprite: Sprite, unit: CrowdUnit, level: Level, speed: number) {
    this.sprite = sprite;
    this.unit = unit;
    this.level = level;
    this.from = unit;
    this.speed = speed;
    unit.ticksPerStep = Math.round(TICKS_A_SECOND / speed);
  }

  /** In cells a second, up to 60. A change applies from the next step, or to this one if made in a `'step'` listener. */
  get speed(): number {
    return this.cellsASecond;
  }

  set speed(speed: number) {
    this.cellsASecond = checkSpeed(speed);
  }

  /** Replaces its order, as `unit.goTo` does. */
  goTo(...order: Parameters<CrowdUnit['goTo']>): void {
    this.unit.goTo(...order);
    this.told = '';
    this.isArriving = false;
  }

  /** Sends it to the nearest place to a pixel of the world where it may stand. */
  goToPixel(x: number, y: number): void {
    const { width, height } = this.level.grid;
    const cell = this.level.pixelToCell({ x, y });
    const within = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
    const aim = { x: within(cell.x, width), y: within(cell.y, height) };
    this.goTo(this.unit.finder.nearestOpen(aim) ?? aim);
  }

  /** Drops its order. It finishes the step that it is taking. */
  stop(): void {
    this.unit.stop();
    this.isArriving = false;
  }

  /** @internal */
  beginStep({ from, to }: Move, tick: number): void {
    const [start, end] = [from, to].map(this.level.cellToPixel) as [Point, Point];
    const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
    const isLink = across > 1 || down > 1;
    this.from = isLink ? to : from;
    this.facing = FACINGS[4 + Math.sign(end.x - start.x) + 3 * Math.sign(end.y - start.y)]!;
    this.isWalking = true;
    this.sprite.emit('step', this);
    const length = isLink || this.level.grid.hex ? 1 : Math.sqrt(across + down);
    const exact = (length * TICKS_A_SECOND) / this.speed + this.owed;
    const ticks = Math.max(1, Math.round(exact));
    this.owed = exact - ticks;
    this.begins = tick;
    this.ends = tick + ticks;
  }

  /** @internal Tells the game what has come about by this tick. */
  report(tick: number): void {
    const { sprite, unit } = this;
    if (tick >= this.ends && this.isWalking) {
      this.isWalking = false;
      sprite.emit('rest', this);
    }
    if (tick >= this.ends && this.isArriving) {
      this.isArriving = false;
      if (unit.status === 'idle') sprite.emit('arrived', this);
    }
    const { status } = unit;
    const isNews = status !== this.told;
    this.told = status;
    if (isNews && (status === 'stuck' || status === 'unreachable')) sprite.emit(status, this);
  }

  /** @internal Puts the sprite where it is at a time in ticks. */
  place(time: number): void {
    const { sprite, begins, ends } = this;
    const share = time >= ends ? 1 : (time - begins) / (ends - begins);
    const start = centreOf(this.level, this.unit, this.from);
    const end = centreOf(this.level, this.unit, this.unit);
    sprite.x = end.x + (start.x - end.x) * (1 - share);
    sprite.y = end.y + (start.y - end.y) * (1 - share);
  }
}

export function checkSpeed(speed: number): number {
  if (typeof speed === 'number' && speed >= 0.001 && speed <= TICKS_A_SECOND) return speed;
  throw new GridquestError('invalid-argument', `speed is in cells a second, above 0 and up to 60, not ${speed}.`);
}

/** The middle of a unit of any size, were it to stand at `cell`. */
export function centreOf(level: Level, { finder }: Pick<CrowdUnit, 'finder'>, { x, y }: Point): Point {
  const half = (finder.size - 1) / 2;
  return level.cellToPixel({ x: x + half, y: y + half });
}
