import { readBoardFile } from '#board-file';
import { GridquestError, show } from '../base/error.ts';
import { taskOf } from '../base/task.ts';
import { bestFirst } from '../maze/best-first.ts';
import { type Maze, parseMaze, rowAndColumn } from '../maze/maze.ts';
import { DIRECTIONS, type Terrain } from '../maze/terrain.ts';
import { GameCell } from './game-cell.ts';
import { type Call, recurse } from './recurse.ts';

declare const console: { log(line: string): void };

/** A board keeps an object for every square, so it has a lower limit than a maze: 2048 × 2048. */
const MAX_SQUARES = 4_194_304;

type CostToEnd = (cell: GameCell) => number;

// Hands a maze from `fromText` to the constructor, whose signature the exercise fixes and a subclass may replace.
let handedOver: Maze | undefined;

/** The maze exercise's board. Positions are (row, column), from 0 at the top left. */
export class GameBoard {
  #aBoard: GameCell[][] = [];
  /** The number of rows. A board need not be square. */
  #nSquareSize = 0;
  #nStartRow = 0;
  #nStartCol = 0;

  /** Loads a maze file. Only Node and runtimes like it have files: elsewhere, use {@link GameBoard.fromText}. */
  constructor(sFileName: string) {
    const maze = handedOver;
    handedOver = undefined;
    if (maze) this.#setBoard(maze);
    else this.loadBoard(sFileName);
  }

  /** A board from maze text, in any runtime. Called on a subclass, it makes one of those. */
  static fromText<Board extends GameBoard>(this: new (sFileName: string) => Board, text: string | Uint8Array): Board {
    handedOver = parseMaze(text);
    try {
      // biome-ignore lint/complexity/noThisInStatic: `this` is the subclass, if there is one.
      return typeof this === 'function' ? new this('') : (new GameBoard('') as Board);
    } finally {
      handedOver = undefined;
    }
  }

  /** Prints whether a path exists, its cost, and each (row, column) on it. */
  playGame(): void {
    const path = this.findPath(this.#nStartRow, this.#nStartCol);
    if (!path) {
      console.log('No path exists.');
      return;
    }
    console.log('A path exists.');
    console.log(`Cost: ${this.pathCost(path)}`);
    for (const cell of path) console.log(rowAndColumn({ x: cell.getCol(), y: cell.getRow() }));
  }

  /** Prints the line `Game Board`, then each row. */
  printBoard(): void {
    console.log('Game Board');
    for (const row of this.#aBoard) console.log(row.join(''));
  }

  /** The sum of the cells' costs. */
  pathCost(cells: readonly GameCell[]): number {
    if (!Array.isArray(cells) || !cells.every((cell) => cell instanceof GameCell)) {
      throw new GridquestError('invalid-argument', `A path is an array that holds only GameCells, not ${show(cells)}.`);
    }
    return cells.reduce((sum, cell) => sum + cell.getCurrentCost(), 0);
  }

  /**
   * The cells of a cheapest path from there to an end, both included, or `null`. The search is recursive. It marks a
   * cell on the way in, takes only steps that the four `canGo` methods allow, and clears the mark on the way out.
   */
  protected findPath(nRow: number, nCol: number): GameCell[] | null {
    const first = this.#aBoard[nRow]?.[nCol];
    if (!first || first.isBlocked()) return null;
    const costToEnd = this.#measureCosts(first);
    if (costToEnd(first) === Infinity) return null;
    const budget = first.getCurrentCost() + costToEnd(first);
    return recurse(this.#searchFrom(nRow, nCol, budget, costToEnd))?.reverse() ?? null;
  }

  /**
   * A path from this square that costs no more than `budget`, end first. Each `yield` is a recursive call. The first
   * budget is the least that any path costs, so the first path found is a cheapest one, and a wrong turn ends at once.
   */
  *#searchFrom(nRow: number, nCol: number, budget: number, costToEnd: CostToEnd): Call<GameCell[] | null> {
    const cell = this.#aBoard[nRow]?.[nCol];
    if (!cell || cell.getCurrentCost() + costToEnd(cell) > budget) return null;
    const left = budget - cell.getCurrentCost();

    const wasVisited = cell.isVisited();
    cell.setVisited(true);
    let path: GameCell[] | null = cell.isEnd() ? [] : null;
    if (!path && this.canGoUp(nRow, nCol)) path = yield this.#searchFrom(nRow - 1, nCol, left, costToEnd);
    if (!path && this.canGoDown(nRow, nCol)) path = yield this.#searchFrom(nRow + 1, nCol, left, costToEnd);
    if (!path && this.canGoLeft(nRow, nCol)) path = yield this.#searchFrom(nRow, nCol - 1, left, costToEnd);
    if (!path && this.canGoRight(nRow, nCol)) path = yield this.#searchFrom(nRow, nCol + 1, left, costToEnd);
    cell.setVisited(wasVisited);

    path?.push(cell);
    return path;
  }

  /** The least cost to an end, measured back from the ends until `first` is reached. It is never too low. */
  #measureCosts(first: GameCell): CostToEnd {
    const board = this.#aBoard;
    const width = board[0]!.length;
    const indexOf = (cell: GameCell): number => cell.getRow() * width + cell.getCol();
    const ends = board.flatMap((row) => row.filter((cell) => cell.isEnd()));
    const terrain: Terrain = {
      width,
      height: this.#nSquareSize,
      ends: ends.map((end) => ({ x: end.getCol(), y: end.getRow() })),
      directions: DIRECTIONS.slice(0, 4),
      stepCost: (x, y, { x: dx, y: dy }) => {
        if (board[y]![x]!.isBlocked()) return Infinity;
        const vertical = (): boolean => (dy < 0 ? this.canGoUp(y, x) : this.canGoDown(y, x));
        const canGo = dx === 0 ? vertical() : dx < 0 ? this.canGoLeft(y, x) : this.canGoRight(y, x);
        return canGo ? board[y + dy]![x + dx]!.getCurrentCost() : Infinity;
      },
    };
    const search = bestFirst(terrain, {
      sources: ends.map(indexOf),
      isGoal: (index) => index === indexOf(first),
      priority: (cost) => cost,
      backwards: true,
    });
    const costs = taskOf(search).advance(Infinity)!;
    return (cell) => costs[indexOf(cell)]!;
  }

  /** Whether the square above is on the board, is not stone and has not been visited. */
  protected canGoUp(nRow: number, nCol: number): boolean {
    return this.#canEnter(nRow - 1, nCol);
  }

  /** As {@link canGoUp}, for the square below. */
  protected canGoDown(nRow: number, nCol: number): boolean {
    return this.#canEnter(nRow + 1, nCol);
  }

  /** As {@link canGoUp}, for the square to the left. */
  protected canGoLeft(nRow: number, nCol: number): boolean {
    return this.#canEnter(nRow, nCol - 1);
  }

  /** As {@link canGoUp}, for the square to the right. */
  protected canGoRight(nRow: number, nCol: number): boolean {
    return this.#canEnter(nRow, nCol + 1);
  }

  /** Replaces the board with a file's. If the file is bad, it throws and the board stays as it was. */
  protected loadBoard(sFileName: string): void {
    this.#setBoard(parseMaze(readBoardFile(sFileName)));
  }

  /** The number of rows in a file's maze. */
  protected getSize(sFileName: string): number {
    return parseMaze(readBoardFile(sFileName)).height;
  }

  #findStart(): void {
    this.#nStartRow = this.#aBoard.findIndex((row) => row.some((cell) => cell.isStart()));
    this.#nStartCol = this.#aBoard[this.#nStartRow]!.findIndex((cell) => cell.isStart());
  }

  #setBoard({ width, height, rows }: Maze): void {
    if (width * height > MAX_SQUARES) {
      throw new GridquestError('too-large', `A GameBoard's limit is ${MAX_SQUARES} squares. Use solveMaze for more.`);
    }
    this.#aBoard = rows.map((row, nRow) => Array.from(row, (cVal, nCol) => new GameCell(cVal, nRow, nCol)));
    this.#nSquareSize = height;
    this.#findStart();
  }

  #canEnter(nRow: number, nCol: number): boolean {
    const cell = this.#aBoard[nRow]?.[nCol];
    return cell !== undefined && !cell.isBlocked() && !cell.isVisited();
  }
}
