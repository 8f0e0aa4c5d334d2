import { type Point, WALL } from '@gridquest/core';
import type { GridMap } from '../map/types.ts';
import { cellLimit, MAX_ITEMS, tooLarge } from '../options/limits.ts';
import type { LevelOptions } from './options.ts';

// All layers together may cover the largest allowed map this many times.
const MAX_COVER = 8;

/** A level's cells while its layers are painted on. A wall wins, and then the highest cost. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  /** Row by row, with 0 for a cell that nothing has given a cost. */
  readonly costs: Float64Array;
  /** 1 for a cell that has a tile or a value in some layer. */
  readonly painted: Uint8Array;
  private readonly options: LevelOptions;
  private spent = 0;

  /** The caller has checked the size. */
  constructor(width: number, height: number, options: LevelOptions) {
    this.width = width;
    this.height = height;
    this.options = options;
    this.costs = new Float64Array(width * height);
    this.painted = new Uint8Array(width * height);
  }

  /** Counts work, in tiles painted, before it is done. A small file can ask for any amount. */
  spend(tiles: number): void {
    const most = MAX_COVER * cellLimit(this.options) + MAX_ITEMS;
    this.spent += tiles;
    if (this.spent <= most) return;
    throw tooLarge(`The map's layers are past the limit of ${most} tiles in all.`, 'Choose fewer with --layer NAME.');
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** A cost of 0 says nothing about the cell. A cell off the canvas is dropped. */
  paint(x: number, y: number, cost: number): void {
    if (!this.contains(x, y)) return;
    const at = y * this.width + x;
    this.painted[at] = 1;
    if (cost > this.costs[at]!) this.costs[at] = cost;
  }

  /** Paints the cells whose centres a rectangle covers, at least one thick. It is measured in cells. */
  paintRectangle(centre: Point, width: number, height: number, cost: number): void {
    const span = (middle: number, size: number, cells: number): [number, number] => {
      const [from, to] = [Math.round(middle - size / 2), Math.round(middle + size / 2)];
      const first = to > from ? from : Math.floor(middle);
      return [Math.max(0, first), Math.min(cells, Math.max(to, first + 1))];
    };
    const [left, right] = span(centre.x, width, this.width);
    const [top, bottom] = span(centre.y, height, this.height);
    if (!(right > left && bottom > top)) return;
    this.spend((right - left) * (bottom - top));
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) this.paint(x, y, cost);
  }

  /** What a cell costs once every layer is painted. */
  costAt(x: number, y: number): number {
    const at = y * this.width + x;
    return this.costs[at] || (this.options.empty === 'wall' && !this.painted[at] ? WALL : 1);
  }

  get hasCosts(): boolean {
    return this.costs.some(Boolean) || (this.options.empty === 'wall' && this.painted.includes(0));
  }

  /** The test for unpainted cells, where it is unclear what they mean. */
  unpainted(): Pick<GridMap, 'isUnpainted'> {
    const { painted, costs, width } = this;
    if (this.options.empty || !painted.includes(0)) return {};
    // Where only walls are painted, the rest can only be the floor.
    if (!painted.some((isPainted, at) => isPainted && costs[at] !== WALL)) return {};
    return { isUnpainted: zeroIn(painted, width) };
  }
}

// Made apart from the canvas, so that the map does not keep its costs alive.
function zeroIn(cells: Uint8Array, width: number): (cell: Point) => boolean {
  return ({ x, y }) => cells[y * width + x] === 0;
}
