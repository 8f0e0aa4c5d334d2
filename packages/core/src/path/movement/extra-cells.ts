// The cells that one query sees when it has an `extraCost`. They are filled in only where its search goes.
//
// Costs are filled a tile at a time. A cell whose neighbours may not be filled yet is marked as irregular, so every
// kernel leaves it to `Movement`, which calls `fillAround`. That mark is lifted a block at a time. Blocks are as large
// as tiles but lie half a tile further on, so four tiles hold a block and all of its neighbours.
import { GridquestError, show } from '../../base/error.ts';
import { Cells, NOT_FILLED, STAYS_BLOCKED } from '../../grid/cells.ts';
import { isExtra, WALL } from '../../grid/cost.ts';
import { fitsByte } from '../../grid/cost-census.ts';
import type { ExtraCost } from '../query.ts';

export interface Extras {
  readonly extraCost: ExtraCost;
  /** On these cells an extra of `WALL` counts as 0. */
  readonly isExempt: (cell: number) => boolean;
}

/** How a unit of more than one cell pays for a place: the dearest of the cells under it. */
export interface Footprint {
  covered(place: number): number[];
  costAt(cell: number): number;
}

/** A tile or a block is 2 to this power cells each way. */
const SHIFT = 3;
const SIDE = 1 << SHIFT;
export const TILE_SIDE: number = SIDE;
const HALF = SIDE >> 1;

export class ExtraCells {
  readonly cells: Cells;
  /** The places that an extra of `WALL` has closed, in the tiles filled so far. */
  readonly walled: number[] = [];
  /** The marks of the searches in progress, which are filled along with the costs. */
  readonly marksInUse: Int16Array[] = [];
  private readonly irregular: Uint8Array;
  private readonly tilesAcross: number;
  private readonly isFilled: Uint8Array;
  private readonly filledTiles: number[] = [];
  private readonly liftedBlocks: number[] = [];
  private wide: Float64Array | undefined = undefined;
  private source!: Cells;
  private extras!: Extras;
  private footprint: Footprint | undefined = undefined;
  private blocked: readonly number[] = [];
  /** The bound on costs that `cells` knows of. */
  private dearest = 0;

  constructor(grid: Cells) {
    this.cells = new Cells(grid.width, grid.height, grid);
    this.cells.irregular = this.irregular = new Uint8Array(grid.bytes.length).fill(NOT_FILLED);
    this.tilesAcross = (grid.width >> SHIFT) + 2;
    this.isFilled = new Uint8Array(this.tilesAcross * ((grid.height >> SHIFT) + 2));
  }

  /** Forgets the last query and starts on another. `source` holds the unit's own costs, and must hold still. */
  begin(source: Cells, extras: Extras, blocked: readonly number[], footprint: Footprint | undefined): void {
    const { cells, irregular } = this;
    for (const tile of this.filledTiles) this.isFilled[tile] = 0;
    for (const block of this.liftedBlocks) this.markBlock(block, undefined, NOT_FILLED);
    for (const cell of this.blocked) irregular[cell] = NOT_FILLED;
    for (const cell of blocked) irregular[cell] = NOT_FILLED | STAYS_BLOCKED;
    this.filledTiles.length = this.liftedBlocks.length = this.walled.length = 0;
    this.source = source;
    this.extras = extras;
    this.blocked = blocked;
    this.footprint = footprint;
    cells.standInFor(source);
    this.keepUp();
  }

  /** Makes one cell's cost right. */
  fill(cell: number): void {
    const { x, y } = this.cells.pointAt(cell);
    this.fillTile((y >> SHIFT) * this.tilesAcross + (x >> SHIFT));
  }

  /** Makes the costs right for a cell, and for every cell that a step could join to it. */
  fillAround(cell: number): void {
    const { cells, tilesAcross, irregular } = this;
    if (irregular[cell]! & NOT_FILLED) {
      const { x, y } = cells.pointAt(cell);
      const block = ((y + HALF) >> SHIFT) * tilesAcross + ((x + HALF) >> SHIFT);
      this.fillTile(block);
      this.fillTile(block - 1);
      this.fillTile(block - tilesAcross);
      this.fillTile(block - tilesAcross - 1);
      this.markBlock(block, this.source.irregular, 0);
      this.liftedBlocks.push(block);
    }
    const mayLeaveBlock = cells.wrap !== undefined || cells.steps?.isLinked(cell);
    if (mayLeaveBlock && irregular[cell] !== 0) cells.forEachTouching(cell, (other) => this.fill(other));
  }

  /** Fills a search's marks, now and from now on. */
  attach(marks: Int16Array): void {
    this.marksInUse.push(marks);
    for (const tile of this.filledTiles) this.copyTile(tile, marks);
  }

  private fillTile(tile: number): void {
    if (tile < 0 || this.isFilled[tile] !== 0) return;
    this.isFilled[tile] = 1;
    this.filledTiles.push(tile);
    const { cells, source, footprint, tilesAcross } = this;
    const { bytes, stride, width, height } = cells;
    const { bytes: ownBytes, wide: ownWide } = source;
    const { extraCost } = this.extras;
    const left = (tile % tilesAcross) << SHIFT;
    const top = (tile / tilesAcross) << SHIFT;
    for (let y = top; y < Math.min(top + SIDE, height); y++) {
      for (let x = left, cell = (y + 1) * stride + x + 1; x < Math.min(left + SIDE, width); x++, cell++) {
        let cost = ownWide === undefined ? ownBytes[cell]! : ownWide[cell]!;
        if (cost !== 0) {
          if (footprint) cost = this.costOfPlace(cell, footprint);
          else cost += this.checked(typeof extraCost === 'function' ? extraCost(x, y) : extraCost[y * width + x], cell);
          if (cost === WALL) {
            this.walled.push(cell);
            cost = 0;
          } else if (cost > this.dearest || (cells.wide === undefined && !fitsByte(cost))) {
            cells.admit(cost);
            this.keepUp();
          }
        }
        bytes[cell] = fitsByte(cost) ? cost : 1;
        if (cells.wide !== undefined) cells.wide[cell] = cost;
      }
    }
    for (const marks of this.marksInUse) this.copyTile(tile, marks);
  }

  private costOfPlace(place: number, footprint: Footprint): number {
    let dearest = 0;
    for (const cell of footprint.covered(place)) {
      const extra = this.checked(extraAt(this.extras.extraCost, this.cells, cell), cell);
      dearest = Math.max(dearest, footprint.costAt(cell) + extra);
    }
    return dearest;
  }

  private checked(extra: unknown, cell: number): number {
    if (isExtra(extra)) return extra === WALL && this.extras.isExempt(cell) ? 0 : extra;
    const { x, y } = this.cells.pointAt(cell);
    throw new GridquestError(
      'invalid-cost',
      `extraCost is ${show(extra)} at { x: ${x}, y: ${y} }. It must be a number, 0 or more, or WALL.`,
    );
  }

  /** Catches up with the kinds of cost that `cells` knows of. */
  private keepUp(): void {
    const { cells } = this;
    this.dearest = cells.costBound();
    if (cells.wideCount === 0 || cells.wide) return;
    cells.wide = this.wide ??= new Float64Array(cells.bytes.length);
    for (const tile of this.filledTiles) this.copyTile(tile, cells.wide, 0);
  }

  /** @param blockedBit The bit of `irregular` that makes a cell a wall in the copy. */
  private copyTile(tile: number, copy: Int16Array | Float64Array, blockedBit = STAYS_BLOCKED): void {
    const { irregular, tilesAcross } = this;
    const { bytes, stride, width, height } = this.cells;
    const left = (tile % tilesAcross) << SHIFT;
    const top = (tile / tilesAcross) << SHIFT;
    const across = Math.min(SIDE, width - left);
    for (let y = top; y < Math.min(top + SIDE, height); y++) {
      for (let cell = (y + 1) * stride + left + 1, end = cell + across; cell < end; cell++) {
        copy[cell] = irregular[cell]! & blockedBit ? 0 : bytes[cell]!;
      }
    }
  }

  /** Sets a block's `irregular` bits to those of `from`, or else to `bits`. */
  private markBlock(block: number, from: Uint8Array | undefined, bits: number): void {
    const { irregular, tilesAcross } = this;
    const { stride, width, height } = this.cells;
    const left = ((block % tilesAcross) << SHIFT) - HALF;
    const top = ((block / tilesAcross) << SHIFT) - HALF;
    for (let y = Math.max(top, 0); y < Math.min(top + SIDE, height); y++) {
      const row = (y + 1) * stride + 1;
      for (let cell = row + Math.max(left, 0), end = row + Math.min(left + SIDE, width); cell < end; cell++) {
        irregular[cell] = from === undefined ? bits : from[cell]!;
      }
    }
  }
}

/** Every cell whose extra is `WALL`. */
export function wallsOf(extraCost: ExtraCost, cells: Cells): number[] {
  const walls: number[] = [];
  cells.forEachCell((cell) => extraAt(extraCost, cells, cell) === WALL && walls.push(cell));
  return walls;
}

function extraAt(extraCost: ExtraCost, cells: Cells, cell: number): unknown {
  const { x, y } = cells.pointAt(cell);
  return typeof extraCost === 'function' ? extraCost(x, y) : extraCost[y * cells.width + x];
}
