import { type Point, WALL } from '@gridquest/core';
import type { Limits } from '../map/types.ts';
import { cellLimit, MAX_ITEMS } from '../options/limits.ts';
import { advise, ReadError } from '../read/advice.ts';

// All layers together may cover the largest allowed map this many times.
const MAX_COVER = 8;

/** Counts work, in tiles painted, before it is done. A small file can ask for any amount. */
export type Spend = (tiles: number) => void;

export function workBudget(limits: Limits): Spend {
  const most = MAX_COVER * cellLimit(limits) + MAX_ITEMS;
  let spent = 0;
  return (tiles) => {
    spent += tiles;
    if (spent <= most) return;
    const reason = `The map's layers are past the limit of ${most} tiles in all.`;
    throw new ReadError('too-large', reason, [advise('To choose fewer', { layers: null })]);
  };
}

/** Stands in place of a cost, for what is a wall only if the level has no other walls. */
export const MAYBE_WALL = -1;

/** What may be painted on a cell. Ground shows that the level paints its floor, and a picture only fills the cell. */
export const MARK = { picture: 1, ground: 2, maybeWall: 4 } as const;

// A wall between a room and the void has as much empty space beside it as ground, and at its corners more.
const WEIGHT_OF_GROUND = 3;

/** A level's cells while its layers are painted on. A wall wins, and then the highest cost. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly spend: Spend;
  /** Row by row, with 0 for a cell that nothing has given a cost. */
  readonly costs: Float64Array;
  readonly #marks: Uint8Array;

  /** The caller has checked the size. */
  constructor(width: number, height: number, spend: Spend) {
    this.width = width;
    this.height = height;
    this.spend = spend;
    this.costs = new Float64Array(width * height);
    this.#marks = new Uint8Array(width * height);
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** A cost of 0 says nothing about the cell. A cell off the canvas is dropped. */
  paint(x: number, y: number, cost: number, mark: number = MARK.picture): void {
    if (!this.contains(x, y)) return;
    const at = y * this.width + x;
    this.#marks[at]! |= cost === MAYBE_WALL ? MARK.maybeWall : mark;
    if (cost > this.costs[at]!) this.costs[at] = cost;
  }

  /** Paints the cells whose centres a rectangle covers, at least one thick. It is measured in cells. */
  paintRectangle(centre: Point, width: number, height: number, cost: number, mark?: number): void {
    const span = (middle: number, size: number, cells: number): [number, number] => {
      const [from, to] = [Math.round(middle - size / 2), Math.round(middle + size / 2)];
      const first = to > from ? from : Math.floor(middle);
      return [Math.max(0, first), Math.min(cells, Math.max(to, first + 1))];
    };
    const [left, right] = span(centre.x, width, this.width);
    const [top, bottom] = span(centre.y, height, this.height);
    if (!(right > left && bottom > top)) return;
    this.spend((right - left) * (bottom - top));
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) this.paint(x, y, cost, mark);
  }

  /**
   * What the cells with nothing painted seem to be. They are open where the level paints only walls and a few
   * decorations, so that both its open cells and the cells beside its walls are mostly empty. They may be either where the
   * ground is patches: with costs, as mud on a bare floor, or running into more space than walls, as scenery against the sky.
   */
  get emptySpace(): 'open' | 'wall' | 'either' {
    const [{ costs, width }, marks] = [this, this.#marks];
    if (!marks.includes(0)) return 'open';
    let [empty, ground, priced, emptyByWall, groundByWall, groundByEmpty] = [0, 0, 0, 0, 0, 0];
    for (let at = 0; at < costs.length; at++) {
      if (costs[at] === WALL) continue;
      const byWall = +isBeside(costs, at, width, WALL);
      if (marks[at] === 0) {
        empty++;
        emptyByWall += byWall;
      } else if (marks[at]! & MARK.ground) {
        ground++;
        groundByWall += byWall;
        groundByEmpty += +isBeside(marks, at, width, 0);
        if ((costs[at] || 1) !== 1) priced++;
      }
    }
    if (ground === 0 || (ground * WEIGHT_OF_GROUND < empty && groundByWall * WEIGHT_OF_GROUND < emptyByWall))
      return 'open';
    const isScenery = empty > ground && groundByEmpty > groundByWall && 2 * emptyByWall > groundByWall;
    return isScenery || (4 * priced > 3 * ground && 2 * empty > ground) ? 'either' : 'wall';
  }

  /** Makes walls of the cells that may be, unless there are walls already. Gives whether it made any. */
  takeMaybeWalls(): boolean {
    return !this.costs.includes(WALL) && this.#wallWhere((mark) => (mark & MARK.maybeWall) > 0);
  }

  /** Makes walls of the cells where nothing is painted. If there are any, it gives a test for them. */
  wallEmptySpace(): ((cell: Point) => boolean) | undefined {
    return this.#wallWhere((mark) => mark === 0) ? zeroIn(this.#marks, this.width) : undefined;
  }

  #wallWhere(isWall: (mark: number) => boolean): boolean {
    const marks = this.#marks;
    for (let at = 0; at < marks.length; at++) if (isWall(marks[at]!)) this.costs[at] = WALL;
    return marks.some(isWall);
  }
}

function isBeside(cells: ArrayLike<number>, at: number, width: number, value: number): boolean {
  return (
    cells[at - 1] === value || cells[at + 1] === value || cells[at - width] === value || cells[at + width] === value
  );
}

// Made apart from the canvas, so that the map does not keep its costs alive.
function zeroIn(cells: Uint8Array, width: number): (cell: Point) => boolean {
  return ({ x, y }) => cells[y * width + x] === 0;
}
