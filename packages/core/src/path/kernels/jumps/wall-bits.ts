import type { Cells } from '../../../grid/cells.ts';
import { EAST } from '../../../grid/directions.ts';
import type { Movement } from '../../movement/movement.ts';

const NONE: readonly number[] = [];

/**
 * A grid's walls, a bit a cell, so that a scan looks at many cells at once. They are held four times over, once for
 * each straight direction, laid out so that the next cell in that direction is always the next bit.
 *
 * Here x and y count the border, so the grid's first cell is at 1, 1.
 */
export class WallBits {
  readonly view: DataView;
  /** By direction, the bit of a cell is `origins + x * perX + y * perY`. */
  readonly origins: Int32Array;
  readonly perX: Int32Array;
  readonly perY: Int32Array;
  /** By direction, the bytes from one line of cells to the line beside it. */
  readonly lineBytes: Int32Array;
  readonly rowBytes: number;
  private readonly cells: Cells;
  private blocked = NONE;
  private version = -Infinity;

  constructor({ cells }: Movement) {
    const [width, height] = [cells.stride, cells.height + 2];
    const [row, column] = [(width + 7) & ~7, (height + 7) & ~7];
    const [rows, columns] = [row * height, column * width];
    this.cells = cells;
    // A scan reads four bytes, even from the last one.
    this.view = new DataView(new ArrayBuffer((rows + columns) / 4 + 3));
    this.origins = Int32Array.of(0, rows + width - 1, 2 * rows, 2 * rows + columns + height - 1);
    this.perX = Int32Array.of(1, -1, column, column);
    this.perY = Int32Array.of(row, row, 1, -1);
    this.lineBytes = Int32Array.of(row / 8, row / 8, column / 8, column / 8);
    this.rowBytes = row >> 3;
  }

  bitOf(x: number, y: number, direction: number): number {
    return this.origins[direction]! + Math.imul(x, this.perX[direction]!) + Math.imul(y, this.perY[direction]!);
  }

  isWall(x: number, y: number): boolean {
    const bit = this.bitOf(x, y, EAST);
    return ((this.view.getUint8(bit >> 3) >> (bit & 7)) & 1) !== 0;
  }

  /** Takes in the edits made since the last call. */
  catchUp(): this {
    const { cells } = this;
    if (this.version === cells.version) return this;
    this.block(NONE);
    if (!cells.forEachEditSince(this.version, (cell) => this.set(cell, cells.bytes[cell] === 0))) {
      new Uint8Array(this.view.buffer).fill(0);
      for (let cell = 0; cell < cells.bytes.length; cell++) if (cells.bytes[cell] === 0) this.set(cell, true);
    }
    this.version = cells.version;
    return this;
  }

  /** Makes walls of these cells, in place of those of the last call. Searches in flight share the bits this way. */
  block(blocked: readonly number[]): void {
    if (blocked === this.blocked) return;
    for (const cell of this.blocked) this.set(cell, this.cells.bytes[cell] === 0);
    for (const cell of blocked) this.set(cell, true);
    this.blocked = blocked;
  }

  private set(cell: number, isWall: boolean): void {
    const { view } = this;
    const y = (cell / this.cells.stride) | 0;
    const x = cell - y * this.cells.stride;
    for (let direction = 0; direction < 4; direction++) {
      const bit = this.bitOf(x, y, direction);
      view.setUint8(bit >> 3, (view.getUint8(bit >> 3) & ~(1 << (bit & 7))) | (Number(isWall) << (bit & 7)));
    }
  }
}
