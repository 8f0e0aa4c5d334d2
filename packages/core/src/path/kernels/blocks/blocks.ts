import type { Cells } from '../../../grid/cells.ts';
import type { Point } from '../../../grid/point.ts';
import type { Movement } from '../../movement/movement.ts';

/**
 * The least cost in each block of 8 × 8 steps. A block's corners are cells, and it shares its outer cells with the blocks
 * beside it, so every step lies within one block. A block has the number of its top left corner.
 */
export class Blocks {
  /** Corners in a row, with a spare one at each end. */
  readonly stride: number;
  /** `Infinity` for a block that is all wall, or off the grid. */
  readonly least: Float64Array;
  /** The unit's own. An `extraCost` only adds to them, so a bound holds with it too. */
  readonly cells: Cells;
  private version = -Infinity;

  constructor({ cells }: Movement) {
    this.cells = cells;
    this.stride = (cells.width >> 3) + 4;
    this.least = new Float64Array(this.stride * ((cells.height >> 3) + 4)).fill(Infinity);
  }

  at({ x, y }: Point): number {
    return ((y >> 3) + 1) * this.stride + (x >> 3) + 1;
  }

  /** Takes in the edits made since the last call. */
  catchUp(): this {
    const { cells } = this;
    if (this.version === cells.version) return this;
    const isKnown = cells.forEachEditSince(this.version, (cell) => {
      const { x, y } = cells.pointAt(cell);
      this.measure(x - 1, y - 1, x, y);
    });
    if (!isKnown) this.measure(0, 0, cells.width - 1, cells.height - 1);
    this.version = cells.version;
    return this;
  }

  /** Measures the blocks that `at` gives for the cells of a box. */
  private measure(left: number, top: number, right: number, bottom: number): void {
    const { width, height, stride, bytes, wide } = this.cells;
    for (let y = Math.max(top, 0) & ~7; y <= bottom; y += 8) {
      for (let x = Math.max(left, 0) & ~7; x <= right; x += 8) {
        let least = Infinity;
        for (let row = y; row <= y + 8 && row < height; row++) {
          const first = (row + 1) * stride + x + 1;
          for (let cell = first, end = first + Math.min(9, width - x); cell < end; cell++) {
            const cost = wide ? wide[cell]! : bytes[cell]!;
            if (cost < least && cost > 0) least = cost;
          }
        }
        this.least[this.at({ x, y })] = least;
      }
    }
  }
}
