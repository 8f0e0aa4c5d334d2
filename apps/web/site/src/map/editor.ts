import { type Point, WALL } from '@gridquest/core';
import { EditHistory, isSame } from '../../../src/shared.ts';
import { endsOf } from './ends.ts';
import type { World } from './world.ts';

/** The world after a change. A grid is too large to copy for each, so a version lists the cells that it painted. */
interface Version {
  readonly world: World;
  readonly painted: { readonly cell: Point; readonly before: number; readonly after: number }[];
}

/** Changes a world, and takes changes back. One change is all that happens between two calls of `finishChange`. */
export class Editor {
  readonly #history: EditHistory<Version>;
  /** The version that the change under way began from. */
  #before: Version | undefined;

  constructor(world: World) {
    this.#history = new EditHistory<Version>({ world, painted: [] });
  }

  get world(): World {
    return this.#history.now.world;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** Moves the ends, or replaces the whole world. */
  set(world: World): void {
    const history = this.#history;
    const painted = this.#before ? history.now.painted : [];
    this.#before ??= history.now;
    history.edit({ world, painted }, this.#before);
  }

  /** Paints a round patch `width` cells across, and gives the cells that changed. A wall never covers an end. */
  paint(middle: Point, width: number, cost: number): Point[] {
    const { grid } = this.world;
    const reach = width >> 1;
    const spared = cost === WALL ? endsOf(this.world).filter((end) => Math.abs(end.y - middle.y) <= reach) : [];
    const changed = [];
    for (let y = middle.y - reach; y <= middle.y + reach; y++) {
      for (let x = middle.x - reach; x <= middle.x + reach; x++) {
        const cell = { x, y };
        if (Math.hypot(x - middle.x, y - middle.y) > width / 2 || !grid.contains(cell)) continue;
        const before = grid.getCost(cell);
        if (before === cost || spared.some((end) => isSame(end, cell))) continue;
        grid.setCost(cell, cost);
        if (!this.#before) this.set(this.world);
        this.#history.now.painted.push({ cell, before, after: cost });
        changed.push(cell);
      }
    }
    return changed;
  }

  /** Gives whether anything had changed. */
  finishChange(): boolean {
    const hadChanged = this.#before !== undefined;
    this.#before = undefined;
    return hadChanged;
  }

  /** Gives the cells whose cost came back. */
  undo(): Point[] {
    const { world, painted } = this.#history.now;
    this.#before = undefined;
    this.#history.undo();
    for (const { cell, before } of painted.toReversed()) world.grid.setCost(cell, before);
    return painted.map(({ cell }) => cell);
  }

  /** Gives the cells that were painted again. */
  redo(): Point[] {
    this.#history.redo();
    const { world, painted } = this.#history.now;
    for (const { cell, after } of painted) world.grid.setCost(cell, after);
    return painted.map(({ cell }) => cell);
  }
}
