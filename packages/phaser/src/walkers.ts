import { GridquestError, Pathfinder, type Point } from '@gridquest/core';
import { Crowd, type CrowdUnit, type UnitOptions } from '@gridquest/core/crowd';
import { checkOptionNames } from '@gridquest/core/internal';
import type Phaser from 'phaser';
import { eachFrame } from './each-frame.ts';
import type { Level } from './level.ts';
import { centreOf, checkSpeed, TICKS_A_SECOND, Walker, type WalkerSprite } from './walker.ts';

export interface WalkerOptions extends Omit<UnitOptions, 'ticksPerStep'> {
  /** In cells a second, up to 60. The default is 4. */
  readonly speed?: number | undefined;
}

/** A longer frame counts as this, so that catching up never makes the next one longer still. */
const LONGEST_FRAME_MS = 1000;

/**
 * Runs a crowd on a scene's clock, and moves a sprite with each of its units. It ends with the scene.
 * @example
 * const hero = new Walkers(scene, fromTilemap(map)).add(sprite, { speed: 5 });
 * hero.goTo({ x: 9, y: 4 });
 */
export class Walkers {
  readonly crowd: Crowd;
  /** Stops the crowd and takes every walker out of it. The sprites stay where they are. */
  readonly destroy: () => void;
  /** @internal */
  private readonly level: Level;
  /** @internal */
  private readonly walkers = new Map<CrowdUnit, Walker>();
  /** @internal What takes each sprite's walker out. */
  private readonly releases = new Map<WalkerSprite, () => void>();
  /** @internal In ticks, with the fraction since the last. */
  private time = 0;

  /** @param crowd Pass your own for diagonals or a seed. The default moves four ways, or six on hexes. */
  constructor(scene: Phaser.Scene, level: Level, crowd: Crowd = new Crowd(new Pathfinder(level.grid))) {
    if (crowd?.finder?.grid !== level.grid) {
      throw new GridquestError('invalid-argument', 'Walkers needs a Crowd on level.grid, or none.');
    }
    this.crowd = crowd;
    this.level = level;
    const releaseAll = (): void => {
      for (const release of this.releases.values()) release();
    };
    this.destroy = eachFrame(scene, 'update', (_, delta) => this.update(delta), releaseAll);
  }

  /**
   * Adds a unit on the cell under a sprite, and puts the sprite at its middle. Destroying the sprite removes the unit.
   * @throws As `crowd.add` does, on a wall or a taken cell.
   */
  add<Sprite extends WalkerSprite>(sprite: Sprite, options: WalkerOptions = {}): Walker<Sprite> {
    const { crowd, level } = this;
    checkOptionNames(options, ['speed', 'finder', 'priority', 'idle']);
    const { speed = 4, finder = crowd.finder, priority, idle } = options;
    checkSpeed(speed);
    if (!sprite?.scene || this.releases.has(sprite)) {
      throw new GridquestError('invalid-argument', 'add needs a live game object that is not already a walker.');
    }
    // A large unit is named by its top left cell, and its sprite stands at its middle.
    const [corner, middle] = [level.cellToPixel({ x: 0, y: 0 }), centreOf(level, { finder }, { x: 0, y: 0 })];
    const cell = level.pixelToCell({ x: sprite.x + corner.x - middle.x, y: sprite.y + corner.y - middle.y });
    const unit = crowd.add(cell, { finder, priority, idle });
    const walker = new Walker(sprite, unit, level, speed);
    const release = (): void => {
      sprite.off('destroy', release);
      this.releases.delete(sprite);
      this.walkers.delete(unit);
      if (crowd.unitAt(unit) === unit) crowd.remove(unit);
    };
    sprite.on('destroy', release);
    this.releases.set(sprite, release);
    this.walkers.set(unit, walker);
    walker.place(this.time);
    return walker;
  }

  /** Takes a walker's unit out of the crowd, and leaves its sprite to you. */
  remove(walker: Walker): void {
    if (this.walkers.has(walker.unit)) this.releases.get(walker.sprite)!();
  }

  /** @internal */
  private update(delta: number): void {
    let tick = Math.floor(this.time);
    this.time += (Math.min(delta, LONGEST_FRAME_MS) * TICKS_A_SECOND) / 1000;
    while (++tick <= this.time) this.tick(tick);
    for (const walker of this.walkers.values()) walker.place(this.time);
  }

  /** @internal */
  private tick(tick: number): void {
    const { walkers } = this;
    const { moves, arrived } = this.crowd.tick();
    for (const unit of arrived) if (walkers.has(unit)) walkers.get(unit)!.isArriving = true;
    for (const move of moves) walkers.get(move.unit)?.beginStep(move, tick);
    if (moves.length > 0) this.keepBehind(tick);
    for (const walker of walkers.values()) {
      // So that a listener finds the sprite on its cell.
      if (walker.ends === tick) walker.place(tick);
      walker.report(tick);
    }
  }

  /** @internal A unit may enter a cell as soon as another has left it, so a quick sprite must slow to the one in front. */
  private keepBehind(tick: number): void {
    const idOf = ({ x, y }: Point): number => y * this.level.grid.width + x;
    const walking = [...this.walkers.values()].filter(({ ends }) => ends > tick);
    const starting = new Map(walking.filter(({ begins }) => begins === tick).map((next) => [idOf(next.unit), next]));
    for (const { from, ends } of walking) {
      for (
        let behind = starting.get(idOf(from));
        behind && behind.ends < ends;
        behind = starting.get(idOf(behind.from))
      ) {
        behind.ends = ends;
      }
    }
    for (const { unit, ends } of starting.values()) unit.ticksPerStep = ends - tick;
  }
}
