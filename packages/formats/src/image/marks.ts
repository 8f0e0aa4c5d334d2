import { type Grid, type Point, WALL } from '@gridquest/core';

export const OPEN = 0;
export const SOLID = -1;
export const OUTSIDE = -2;
const FRAME = -3;

/** A number for each pixel, to flood. A frame one pixel wide keeps a flood on the picture. */
export class Marks {
  readonly of: Int32Array;
  /** The steps to a pixel's four neighbours, and to all eight. */
  readonly sides: readonly number[];
  readonly around: readonly number[];
  readonly grid: Grid;
  readonly #stride: number;
  readonly #queue: Int32Array;

  constructor(grid: Grid) {
    const stride = grid.width + 2;
    this.grid = grid;
    this.#stride = stride;
    this.of = new Int32Array(stride * (grid.height + 2)).fill(FRAME);
    this.#queue = new Int32Array(grid.width * grid.height);
    this.sides = [-stride, -1, 1, stride];
    this.around = [...this.sides, -stride - 1, -stride + 1, stride - 1, stride + 1];
  }

  indexOf({ x, y }: Point): number {
    return (y + 1) * this.#stride + x + 1;
  }

  pointAt(at: number): Point {
    return { x: (at % this.#stride) - 1, y: Math.floor(at / this.#stride) - 1 };
  }

  /** Marks every pixel afresh, as outside, solid or open. */
  reset(isInside: (x: number, y: number) => boolean): void {
    const { grid, of } = this;
    for (let y = 0; y < grid.height; y++) {
      for (let x = 0, at = this.indexOf({ x, y }); x < grid.width; x++, at++) {
        of[at] = !isInside(x, y) ? OUTSIDE : grid.getCost({ x, y }) === WALL ? SOLID : OPEN;
      }
    }
  }

  /** Spreads each seed's mark over the nearest pixels marked `over`. The pixels that it gives last until the next flood. */
  flood(seeds: readonly number[], over: number, steps: readonly number[]): Int32Array {
    const [of, queue] = [this.of, this.#queue];
    queue.set(seeds);
    let count = seeds.length;
    for (let next = 0; next < count; next++) {
      const at = queue[next]!;
      for (let step = 0; step < steps.length; step++) {
        const near = at + steps[step]!;
        if (of[near] !== over) continue;
        of[near] = of[at]!;
        queue[count++] = near;
      }
    }
    return queue.subarray(0, count);
  }

  /** Numbers the pieces that the pixels marked `kind` make up, from 1, and gives the pixels of each in turn. */
  *pieces(kind: number, steps: readonly number[]): Iterable<Int32Array> {
    for (let at = this.of.indexOf(kind), number = 1; at >= 0; at = this.of.indexOf(kind, at)) {
      this.of[at] = number++;
      yield this.flood([at], kind, steps);
    }
  }
}
