import type { Point } from '@gridquest/core';
import type { World } from './world.ts';

const MOST_UNDONE = 200;

/** The world before a change, and what the cells painted since then used to cost. */
interface Change {
  readonly world: World;
  readonly painted: [Point, number][];
}

/** Changes a world, and takes changes back. One change is all that happens between two calls of `finishChange`. */
export class Editor {
  world: World;
  readonly #history: Change[] = [];
  #change: Change | undefined;

  constructor(world: World) {
    this.world = world;
  }

  get canUndo(): boolean {
    return this.#history.length > 0;
  }

  /** Moves the ends, or replaces the whole world. */
  set(parts: Partial<World>): void {
    this.#begin();
    this.world = { ...this.world, ...parts };
  }

  /** Paints a round patch `width` cells across, and gives the cells that changed. */
  paint(middle: Point, width: number, cost: number): Point[] {
    const { grid } = this.world;
    const reach = width >> 1;
    const changed = [];
    for (let y = middle.y - reach; y <= middle.y + reach; y++) {
      for (let x = middle.x - reach; x <= middle.x + reach; x++) {
        const cell = { x, y };
        if (Math.hypot(x - middle.x, y - middle.y) > width / 2 || !grid.contains(cell)) continue;
        const before = grid.getCost(cell);
        if (before === cost) continue;
        grid.setCost(cell, cost);
        this.#begin().painted.push([cell, before]);
        changed.push(cell);
      }
    }
    return changed;
  }

  /** Gives whether anything had changed. */
  finishChange(): boolean {
    const hadChanged = this.#change !== undefined;
    this.#change = undefined;
    return hadChanged;
  }

  /** Gives the cells whose cost came back. */
  undo(): Point[] {
    this.#change = undefined;
    const { world, painted } = this.#history.pop() ?? { world: this.world, painted: [] };
    this.world = world;
    for (const [cell, cost] of painted.reverse()) world.grid.setCost(cell, cost);
    return painted.map(([cell]) => cell);
  }

  #begin(): Change {
    if (!this.#change) {
      this.#change = { world: this.world, painted: [] };
      if (this.#history.push(this.#change) > MOST_UNDONE) this.#history.shift();
    }
    return this.#change;
  }
}
