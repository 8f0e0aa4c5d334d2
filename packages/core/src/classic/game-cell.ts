import { GridquestError, show } from '../base/error.ts';
import { SQUARE_COSTS, type Square } from '../maze/maze.ts';

/** One square of a {@link GameBoard}. */
export class GameCell {
  static readonly Open_Cost: number = SQUARE_COSTS['.'];
  static readonly Rabbit_Cost: number = SQUARE_COSTS.R;
  static readonly Dragon_Cost: number = SQUARE_COSTS.D;
  static readonly Blocked_Cost: number = SQUARE_COSTS['#'];

  readonly #cVal: Square;
  readonly #nRow: number;
  readonly #nCol: number;
  #bVisited = false;

  /** `cVal` is one of `S E . R D #`, in either case. Rows and columns count from 0 at the top left. */
  constructor(cVal: string, nRow: number, nCol: number) {
    const square = typeof cVal === 'string' ? cVal.toUpperCase() : '';
    if (!Object.hasOwn(SQUARE_COSTS, square)) {
      throw new GridquestError('unknown-symbol', `A cell's symbol is one of S E . R D #, not ${show(cVal)}.`);
    }
    if (!Number.isInteger(nRow) || !Number.isInteger(nCol) || nRow < 0 || nCol < 0) {
      const message = `A cell's row and column are whole numbers from 0, not ${show(nRow)} and ${show(nCol)}.`;
      throw new GridquestError('invalid-argument', message);
    }
    this.#cVal = square as Square;
    this.#nRow = nRow;
    this.#nCol = nCol;
  }

  /** The symbol, in upper case. */
  getVal(): string {
    return this.#cVal;
  }

  getRow(): number {
    return this.#nRow;
  }

  getCol(): number {
    return this.#nCol;
  }

  /** What entering this square costs: 0 for the start and an end, and `Infinity` for stone. */
  getCurrentCost(): number {
    return SQUARE_COSTS[this.#cVal];
  }

  isBlocked(): boolean {
    return this.#cVal === '#';
  }

  isStart(): boolean {
    return this.#cVal === 'S';
  }

  isEnd(): boolean {
    return this.#cVal === 'E';
  }

  isVisited(): boolean {
    return this.#bVisited;
  }

  setVisited(bVal: boolean): void {
    this.#bVisited = bVal;
  }

  /** The symbol and one space. */
  toString(): string {
    return `${this.#cVal} `;
  }
}
