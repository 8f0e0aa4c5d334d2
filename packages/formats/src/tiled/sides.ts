import { type Grid, WALL } from '@gridquest/core';
import type { Canvas } from '../level/canvas.ts';
import { cellBeside } from '../map/shape.ts';
import { tooLarge } from '../options/limits.ts';
import type { SideCosts } from './side-costs.ts';

const MAX_KINDS = 0xffff;
const NEIGHBOURS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

/**
 * The cells whose cost depends on the side that they are entered from. A cell takes the cost of its cheapest side, and
 * the steps into it add the rest. Each holds a small number for its kind, since a map may have millions of them.
 */
export class OneSidedCells {
  readonly #canvas: Canvas;
  #kindAt: Uint16Array | undefined;
  readonly #kinds: SideCosts[] = [[0, 0, 0, 0]];
  readonly #kindsByCosts = new Map<string, number>();

  constructor(canvas: Canvas) {
    this.#canvas = canvas;
  }

  get isEmpty(): boolean {
    return !this.#kindAt;
  }

  /** Over what other layers have put there, each side keeps its highest cost. */
  paint(x: number, y: number, sides: SideCosts): void {
    const [canvas, kinds] = [this.#canvas, this.#kinds];
    if (!canvas.contains(x, y)) return;
    this.#kindAt ??= new Uint16Array(canvas.width * canvas.height);
    const at = y * canvas.width + x;
    const merged = kinds[this.#kindAt[at]!]!.map((cost, side) => Math.max(cost, sides[side]!));
    const key = merged.join();
    if (!this.#kindsByCosts.has(key)) {
      if (kinds.length > MAX_KINDS)
        throw tooLarge(`The map is past the limit of ${MAX_KINDS} kinds of one-sided cell.`);
      this.#kindsByCosts.set(key, kinds.push(merged) - 1);
    }
    this.#kindAt[at] = this.#kindsByCosts.get(key)!;
  }

  /** Sets these cells' costs and steps, in a grid that was made from the canvas. */
  applyTo(grid: Grid): void {
    const { width, costs } = this.#canvas;
    this.#kindAt?.forEach((kind, at) => {
      if (kind === 0 || costs[at] === WALL) return;
      const cell = { x: at % width, y: Math.floor(at / width) };
      const sides = this.#kinds[kind]!.map((cost) => Math.max(cost, costs[at]!) || 1);
      const cheapest = Math.min(...sides);
      // A cell that cannot be entered from any side can still be left.
      if (cheapest < WALL) grid.setCost(cell, cheapest);
      NEIGHBOURS.forEach(([across, down], side) => {
        const from = cellBeside(grid, cell, across, down);
        const extra = sides[side] === WALL ? WALL : sides[side]! - cheapest;
        if (extra > 0 && from) grid.setStep(from, cell, extra);
      });
    });
  }
}
