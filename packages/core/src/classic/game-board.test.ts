import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { formatMaze } from '../maze/index.ts';
import { anyMaze, costOfPath, fixturePath, leastCost, refusal } from '../maze/testing/mazes.ts';
import { readBoardFile } from './board-file.ts';
import { GameBoard, GameCell } from './index.ts';

// Tests are not type-checked, so they reach protected members directly, as JavaScript users can.
const file = (name: string) => fixturePath(`cases/maps/${name}`);
const positions = (cells: GameCell[]) => cells.map((cell) => ({ x: cell.getCol(), y: cell.getRow() }));

function printed(action: () => void): string[] {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  action();
  return log.mock.calls.map(([line]) => line);
}

afterEach(() => vi.restoreAllMocks());

describe('GameCell', () => {
  test('has the costs of the rules', () => {
    expect({ ...GameCell }).toEqual({ Open_Cost: 1, Rabbit_Cost: 10, Dragon_Cost: 75, Blocked_Cost: Infinity });
    expect([...'SE.RD#'].map((symbol) => new GameCell(symbol, 0, 0).getCurrentCost())).toEqual([
      0,
      0,
      1,
      10,
      75,
      Infinity,
    ]);
  });

  test.each([...'SE.RD#'])('%s knows what and where it is', (symbol) => {
    const cell = new GameCell(symbol.toLowerCase(), 2, 3);
    expect([Reflect.ownKeys(cell), cell.isVisited()]).toEqual([[], false]);
    expect([cell.getVal(), cell.getRow(), cell.getCol(), cell.toString()]).toEqual([symbol, 2, 3, `${symbol} `]);
    expect([cell.isStart(), cell.isEnd(), cell.isBlocked()]).toEqual([symbol === 'S', symbol === 'E', symbol === '#']);
    cell.setVisited(true);
    expect(cell.isVisited()).toBe(true);
  });

  test('refuses an unknown symbol and a bad position', () => {
    expect(refusal(() => new GameCell('?', 0, 0)).code).toBe('unknown-symbol');
    expect(refusal(() => new GameCell('.', 0.5, 0)).code).toBe('invalid-argument');
  });
});

describe('GameBoard', () => {
  test('plays a file, and plays it the same again', () => {
    const board = new GameBoard(file('classic-tabs.txt'));
    const lines = printed(() => board.playGame());
    expect([...lines.slice(0, 4), lines.at(-1)]).toEqual(['A path exists.', 'Cost: 20', '(0, 0)', '(0, 1)', '(7, 5)']);
    expect(printed(() => board.playGame()).slice(-lines.length)).toEqual(lines);
  });

  test('says when there is no path', () => {
    expect(printed(() => new GameBoard(file('sealed.txt')).playGame())).toEqual(['No path exists.']);
  });

  test('prints the board', () => {
    expect(printed(() => GameBoard.fromText('s.R\n#De').printBoard())).toEqual(['Game Board', 'S . R ', '# D E ']);
  });

  test('keeps its private members private', () => {
    const board = GameBoard.fromText('. . E\n. S #');
    expect([Reflect.ownKeys(board), board.findStart]).toEqual([[], undefined]);
  });

  test('findPath marks each square on the way in, and clears it on the way out', () => {
    const { setVisited } = GameCell.prototype;
    const marks = [];
    vi.spyOn(GameCell.prototype, 'setVisited').mockImplementation(function (isMarked) {
      marks.push(`${isMarked ? '+' : '-'}${this.getRow()}${this.getCol()}`);
      setVisited.call(this, isMarked);
    });
    const path = GameBoard.fromText('S D E\n. R .').findPath(0, 0);
    expect(marks.join(' ')).toBe('+00 +10 +11 +12 +02 -02 -12 -11 -10 -00');
    expect(path.filter((cell) => cell.isVisited())).toEqual([]);
  });

  test('findPath enters only the squares of its path, on a board with countless equal paths', () => {
    const spy = vi.spyOn(GameCell.prototype, 'setVisited');
    const path = GameBoard.fromText(`S${`${'.'.repeat(128)}\n`.repeat(128).slice(1, -2)}E`).findPath(0, 0);
    expect([path.length, spy.mock.calls.length]).toEqual([255, 2 * 255]);
  });

  test('can go only on the board, off stone and to unvisited squares', () => {
    const board = GameBoard.fromText('. # .\n. S E');
    const ways = () => [board.canGoUp(1, 1), board.canGoDown(1, 1), board.canGoLeft(1, 1), board.canGoRight(1, 1)];
    expect(ways()).toEqual([false, false, true, true]);
    board.findPath(1, 0)[0].setVisited(true);
    expect(ways()).toEqual([false, false, false, true]);
  });

  test("counts the rows of a file's maze, and loads another only if it is good", () => {
    const board = new GameBoard(file('adjacent.txt'));
    expect([board.getSize(file('classic-printed.txt')), board.getSize(file('title.txt'))]).toEqual([8, 4]);
    board.loadBoard(file('utf16.txt'));
    expect(refusal(() => board.loadBoard(file('short-row.txt'))).code).toBe('ragged-rows');
    expect(board.pathCost(board.findPath(0, 0))).toBe(17);
  });

  test('findPath gives a cheapest path from any square', () => {
    const property = fc.property(anyMaze, fc.nat(), fc.nat(), (maze, row, column) => {
      const from = { x: column % maze.width, y: row % maze.height };
      const board = GameBoard.fromText(formatMaze(maze));
      const path = board.findPath(from.y, from.x);
      const least = maze.rows[from.y][from.x] === '#' ? Infinity : leastCost(maze, { from });
      if (least === Infinity) {
        expect(path).toBeNull();
        return;
      }
      expect([board.pathCost(path.slice(1)), costOfPath(maze, positions(path), { from })]).toEqual([least, least]);
    });
    fc.assert(property, { seed: 15, numRuns: 1000 });
    expect(GameBoard.fromText('S E').findPath(5, 5)).toBeNull();
  });

  test('findPath keeps off visited cells, and survives a corridor of 100,000', () => {
    const board = GameBoard.fromText('S . E\n. R .');
    board.findPath(0, 1)[0].setVisited(true);
    expect(board.pathCost(board.findPath(0, 0))).toBe(12);
    expect(GameBoard.fromText(`S${'.'.repeat(99_998)}E`).findPath(0, 0)).toHaveLength(100_000);
  });

  test('a subclass is made by fromText, and its rules bind the search', () => {
    class Downhill extends GameBoard {
      protected override canGoUp(): boolean {
        return false;
      }
    }
    const board = Downhill.fromText('S D E\n. . .');
    expect(board).toBeInstanceOf(Downhill);
    expect(printed(() => board.playGame())).toContain('Cost: 75');
  });

  test.each([
    [file('missing.txt'), /no such file/],
    [file(''), /a folder/],
    ['S . E\n. . .', /fromText/],
  ])('explains a file that cannot be read (%#)', (name, message) => {
    expect(() => new GameBoard(name)).toThrow(
      expect.objectContaining({ code: 'unreadable-file', message: expect.stringMatching(message) }),
    );
  });

  test('points to fromText where there are no files', () => {
    expect(refusal(() => readBoardFile('maze.txt')).message).toContain('fromText');
  });

  test('refuses a path that is not cells, and a board past its limit', () => {
    expect(refusal(() => GameBoard.fromText('S E').pathCost(null)).code).toBe('invalid-argument');
    const huge = `SE${`${'.'.repeat(2049)}\n`.repeat(2048).slice(2)}`;
    expect(refusal(() => GameBoard.fromText(huge)).code).toBe('too-large');
  });
});
