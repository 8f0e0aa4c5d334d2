import { checkOptionNames } from '../base/options.ts';
import type { Seed } from '../base/random.ts';
import { isInside, type Point, type Size } from '../grid/point.ts';
import { checkFloor } from '../hunt/board.ts';
import { drawBoard } from '../hunt/board-text.ts';
import { manhattan } from '../hunt/floor.ts';
import { startHunt } from '../hunt/rules.ts';

/** Either makes a game repeatable. With both, `treasure` decides. */
export interface SweeperOptions {
  readonly seed?: Seed | undefined;
  readonly treasure?: Point | undefined;
}

const SAND = ' ';
const TREASURE = 'T';

/** The classic treasure hunt. (0, 0) is the bottom left; x runs over the width and y over the height. */
export class SweeperGame {
  /** Indexed `[y][x]`: a space, the treasure's `T`, or the distance that a dig showed. */
  readonly #gameBoard: string[][];
  readonly #treasureX: number;
  readonly #treasureY: number;
  #totalMoves = 0;
  #found = false;

  constructor(height: number, width: number, options: SweeperOptions = {}) {
    checkOptionNames(options, ['seed', 'treasure']);
    const { x, y } = startHunt({ width, height }, options).treasure!;
    this.#treasureX = x;
    this.#treasureY = y;
    this.#gameBoard = Array.from({ length: height }, () => Array<string>(width).fill(SAND));
    this.#gameBoard[y]![x] = TREASURE;
  }

  /**
   * True, and the game is won, if the treasure is there. Otherwise it writes the distance to the treasure in that
   * square. Off the board it throws and changes nothing.
   */
  digSand(x: number, y: number): boolean {
    checkFloor(sizeOf(this), { x, y }, 'The dig');
    if (this.treasureFound(x, y)) {
      this.#found = true;
      return true;
    }
    if (!this.#found && !this.beenSwept(x, y)) this.#totalMoves++;
    this.#gameBoard[y]![x] = `${manhattan({ x, y }, { x: this.#treasureX, y: this.#treasureY })}`;
    return false;
  }

  /** Misses on squares not dug before. The winning dig, repeats and digs after the win add nothing. */
  getTotalMoves(): number {
    return this.#totalMoves;
  }

  /** That square has been dug. False off the board, and for the treasure's square until it is dug. */
  beenSwept(x: number, y: number): boolean {
    if (this.treasureFound(x, y)) return this.#found;
    return this.checkOutOfBounds(x, y) && this.#gameBoard[y]![x] !== SAND;
  }

  /** The treasure is there, whether or not it has been dug. It changes nothing. */
  treasureFound(x: number, y: number): boolean {
    return x === this.#treasureX && y === this.#treasureY;
  }

  /** True when the square is **inside** the board. The name misleads, and stays because the exercise has it. */
  checkOutOfBounds(x: number, y: number): boolean {
    return isInside(sizeOf(this), { x, y });
  }

  getBoardHeight(): number {
    return this.#gameBoard.length;
  }

  getBoardWidth(): number {
    return this.#gameBoard[0]!.length;
  }

  /** The board, top row first and with no final line break. The treasure is hidden until it is found. */
  toString(): string {
    return drawBoard(sizeOf(this), ({ x, y }) => (this.beenSwept(x, y) ? this.#gameBoard[y]![x]! : SAND));
  }
}

function sizeOf(game: SweeperGame): Size {
  return { width: game.getBoardWidth(), height: game.getBoardHeight() };
}
