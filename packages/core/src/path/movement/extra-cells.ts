// The cells that one query sees when it has an `extraCost`. They are filled in only where its search goes.
//
// Costs are filled a tile at a time. A cell whose neighbours may not be filled yet is marked as irregular, so every
// kernel leaves it to `Movement`, which calls `fillAround`. That mark is cleared a window at a time. Windows are as large
// as tiles but lie half a tile further on, so four tiles hold a window and all of its neighbours.
import { GridquestError, show } from '../../base/error.ts';
import { Cells, NOT_FILLED } from '../../grid/cells.ts';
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

/** A tile or a window is 2 to this power cells each way. */
const SHIFT = 3;
const SIDE = 1 << SHIFT;
const HALF = SIDE >> 1;
export const TILE_SIDE: number = SIDE;

export class ExtraCells {
  readonly cells: Cells;
  /** The places that an extra of `WALL` has closed, in the tiles filled so far. */
  readonly walled: number[] = [];
  /** The marks of the searches in progress, which are filled along with the costs. */
  readonly marksInUse: Int16Array[] = [];
  private readonly irregular: DataView;
  private readonly tilesAcross: number;
  private readonly isFilled: Uint8Array;
  private readonly filledTiles: number[] = [];
  private readonly clearedWindows: number[] = [];
  private readonly blockedByTile = new Map<number, number[]>();
  /** Most tiles have no extras. This is 1 where `cells` and `firstMarks` still hold the source's bytes from an earlier query. */
  private readonly isCopied: Uint8Array;
  private firstMarks: Int16Array | undefined = undefined;
  /** The unit's own cells. */
  source: Cells;
  private sourceVersion = 0;
  private wide: Float64Array | undefined = undefined;
  private extras!: Extras;
  private footprint: Footprint | undefined = undefined;
  /** The bound on costs that `cells` knows of. */
  private dearest = 0;
  /** The same while a cost is just the sum of a byte and an extra, and otherwise -1. */
  private dearestByte = 0;

  constructor(grid: Cells) {
    this.source = grid;
    this.cells = new Cells(grid.width, grid.height, grid);
    this.cells.irregular = new Uint8Array(grid.bytes.length).fill(NOT_FILLED);
    this.irregular = new DataView(this.cells.irregular.buffer);
    this.tilesAcross = (grid.width >> SHIFT) + 2;
    this.isFilled = new Uint8Array(this.tilesAcross * ((grid.height >> SHIFT) + 2));
    this.isCopied = this.isFilled.slice();
  }

  /** Forgets the last query and starts on another. `source` holds the unit's own costs, and must hold still. */
  begin(source: Cells, extras: Extras, blocked: readonly number[], footprint: Footprint | undefined): void {
    const { blockedByTile, isCopied } = this;
    for (const tile of this.filledTiles) this.isFilled[tile] = 0;
    for (const window of this.clearedWindows) this.markWindow(window, NOT_FILLED);
    this.filledTiles.length = this.clearedWindows.length = this.walled.length = 0;
    const forget = (cell: number): void => {
      isCopied[this.tileAt(cell)] = 0;
    };
    if (source !== this.source || !source.forEachEditSince(this.sourceVersion, forget)) isCopied.fill(0);
    blockedByTile.clear();
    for (const cell of blocked) {
      const tile = this.tileAt(cell);
      if (!blockedByTile.get(tile)?.push(cell)) blockedByTile.set(tile, [cell]);
    }
    this.source = source;
    this.sourceVersion = source.version;
    this.extras = extras;
    this.footprint = footprint;
    this.cells.standInFor(source);
    this.keepUp();
  }

  /** Makes one cell's cost right. */
  fill(cell: number): void {
    this.fillTile(this.tileAt(cell));
  }

  /** Makes the costs right for a cell, and for every cell that a step could join to it. */
  fillAround(cell: number): void {
    const { cells, tilesAcross } = this;
    const irregular = cells.irregular!;
    if (irregular[cell] === NOT_FILLED) {
      const window = this.tileAt(cell, HALF);
      this.fillTile(window);
      this.fillTile(window - 1);
      this.fillTile(window - tilesAcross);
      this.fillTile(window - tilesAcross - 1);
      if (this.source.irregular) this.copy(window, HALF, this.source.irregular, irregular);
      else this.markWindow(window, 0);
      this.clearedWindows.push(window);
    }
    const mayLeaveWindow = cells.wrap !== undefined || cells.steps?.isLinked(cell);
    if (mayLeaveWindow && irregular[cell] !== 0) cells.forEachTouching(cell, (other) => this.fill(other));
  }

  /** Fills a search's marks, now and from now on. */
  attach(marks: Int16Array): void {
    if (this.marksInUse.push(marks) === 1 && marks !== this.firstMarks) {
      this.firstMarks = marks;
      this.isCopied.fill(0);
    }
    for (const tile of this.filledTiles) this.copy(tile, 0, this.cells.bytes, marks);
  }

  /** The tile that holds a cell, or with an offset of `HALF`, the window. */
  private tileAt(cell: number, offset = 0): number {
    const { x, y } = this.cells.pointAt(cell);
    return ((y + offset) >> SHIFT) * this.tilesAcross + ((x + offset) >> SHIFT);
  }

  private fillTile(tile: number): void {
    if (tile < 0 || this.isFilled[tile] !== 0) return;
    this.isFilled[tile] = 1;
    this.filledTiles.push(tile);
    const { cells, marksInUse, isCopied } = this;
    const wasCopied = isCopied[tile] === 1;
    // It stays 0 if the caller's function throws part of the way through.
    isCopied[tile] = 0;
    if (!wasCopied) this.copy(tile, 0, this.source.bytes, cells.bytes);
    const isPlain = !this.addExtras(tile);
    for (let at = wasCopied && isPlain ? 1 : 0; at < marksInUse.length; at++)
      this.copy(tile, 0, cells.bytes, marksInUse[at]!);
    isCopied[tile] = Number(isPlain && (wasCopied || marksInUse.length > 0));
    const blocked = this.blockedByTile.get(tile);
    if (blocked) for (const marks of marksInUse) for (const cell of blocked) marks[cell] = 0;
  }

  /** Returns whether it wrote any cost. */
  private addExtras(tile: number): boolean {
    const { cells, tilesAcross } = this;
    const { extraCost } = this.extras;
    const stride = cells.stride | 0;
    const width = cells.width | 0;
    const left = (tile % tilesAcross) << SHIFT;
    const top = (tile / tilesAcross) << SHIFT;
    const right = Math.min(left + SIDE, width);
    const bottom = Math.min(top + SIDE, cells.height);
    const { bytes } = cells;
    let dearestByte = this.dearestByte | 0;
    let isChanged = dearestByte < 0;
    for (let y = top; y < bottom; y++) {
      const first = Math.imul(y, width);
      for (let x = left; x < right; x++) {
        const extra = typeof extraCost === 'function' ? extraCost(x, y) : extraCost[(first + x) | 0]!;
        if (extra === 0 && dearestByte >= 0) continue;
        isChanged = true;
        const cell = (Math.imul(y + 1, stride) + x + 1) | 0;
        const own = bytes[cell]!;
        if (typeof extra === 'number' && fitsByte(extra) && own + extra <= dearestByte)
          bytes[cell] = own && own + extra;
        else {
          this.write(cell, extra);
          dearestByte = this.dearestByte | 0;
        }
      }
    }
    return isChanged;
  }

  /** Works out any cost that the loop above cannot. */
  private write(cell: number, extra: unknown): void {
    const { cells, footprint } = this;
    let cost = this.source.cost(cell);
    if (cost !== WALL) {
      cost = footprint ? this.costOfPlace(cell, footprint) : cost + this.checked(extra, cell);
      if (cost === WALL) this.walled.push(cell);
      else if (cost > this.dearest || (cells.wide === undefined && !fitsByte(cost))) {
        cells.admit(cost);
        this.keepUp();
      }
    }
    cells.write(cell, cost);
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
    this.dearestByte = cells.wideCount > 0 || this.footprint ? -1 : this.dearest;
    if (cells.wideCount === 0 || cells.wide) return;
    this.wide ??= new Float64Array(cells.bytes.length);
    cells.wide = this.wide;
    for (const tile of this.filledTiles) this.copy(tile, 0, cells.bytes, this.wide);
  }

  /** Gives every cell of a window the same `irregular` bits, four at a time where it can. */
  private markWindow(window: number, bits: number): void {
    const { irregular } = this;
    const { stride, width, height } = this.cells;
    const left = ((window % this.tilesAcross) << SHIFT) - HALF;
    const top = ((window / this.tilesAcross) << SHIFT) - HALF;
    for (let y = Math.max(top, 0); y < Math.min(top + SIDE, height); y++) {
      const row = (y + 1) * stride + 1;
      const end = row + Math.min(left + SIDE, width);
      let cell = row + Math.max(left, 0);
      for (; cell + 4 <= end; cell += 4) irregular.setInt32(cell, bits * 0x01010101, true);
      for (; cell < end; cell++) irregular.setUint8(cell, bits);
    }
  }

  /** Copies a tile, or with an offset of `HALF` a window, from one array to another. */
  private copy(tile: number, offset: number, from: Uint8Array, to: Uint8Array | Int16Array | Float64Array): void {
    const { stride, width, height } = this.cells;
    const left = ((tile % this.tilesAcross) << SHIFT) - offset;
    const top = ((tile / this.tilesAcross) << SHIFT) - offset;
    for (let y = Math.max(top, 0); y < Math.min(top + SIDE, height); y++) {
      const row = (y + 1) * stride + 1;
      const end = row + Math.min(left + SIDE, width);
      for (let cell = row + Math.max(left, 0); cell < end; cell++) to[cell] = from[cell]!;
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
