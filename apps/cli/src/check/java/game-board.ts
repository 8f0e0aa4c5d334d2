// The tests of a student's GameBoard and GameCell. Those of single methods use the smallest boards that can show a fault.
// They keep off what the exercise leaves open: the cost of stone, and what the marks are after a search.
import type { Point } from '@gridquest/core';
import { GameCell } from '@gridquest/core/classic';
import { type Maze, parseMaze, squareAt } from '@gridquest/core/maze';
import { type Exercise, type Group, numberedGroup } from '../exercise.ts';
import { mazeGroups } from '../maze/groups.ts';
import { judgeFor, type MazeOutcome } from '../maze/judge.ts';
import { DIRECTIONS } from '../maze/mistakes.ts';
import { cheapestRoute, mazeWriter, type PricedMaze, USUAL_VARIANT } from '../maze/variant.ts';
import { excerpt } from '../program/misbehaviour.ts';
import type { CheckFlags } from '../usage.ts';
import {
  type Calls,
  type ClassTest,
  groupOf,
  type Handle,
  handleOf,
  listOf,
  runCalls,
  showValue,
  type Tests,
  testsFor,
  visibleLines,
} from './calls.ts';
import { endSession, TestFailure } from './session.ts';

const { up, down, left, right } = DIRECTIONS;

const FILE = 'maze.txt';
const SYMBOLS = [...'.RDSE#'];
const STEPS = { canGoUp: up, canGoDown: down, canGoLeft: left, canGoRight: right };
const CAN_GO = Object.keys(STEPS) as (keyof typeof STEPS)[];
const PROTECTED = { findPath: 2, loadBoard: 1, getSize: 1, canGoUp: 2, canGoDown: 2, canGoLeft: 2, canGoRight: 2 };

/** A GameCell, as the driver gives it. */
type Cell = Point & { readonly symbol: unknown };

const priced = (text: string): PricedMaze => ({ ...parseMaze(text.replaceAll(' ', '\n')), costs: USUAL_VARIANT.costs });

async function writeMaze(calls: Calls, name: string, text: string): Promise<void> {
  calls.lines.push(`// ${name} holds:`, ...visibleLines(text).map((line) => `//   ${line.replaceAll('\t', '<tab>')}`));
  await calls.ask('file', 'write', name, text);
}

async function openBoard(calls: Calls, text: string): Promise<Handle> {
  await writeMaze(calls, FILE, text);
  return calls.make('GameBoard', 'board', FILE);
}

async function cellAt(calls: Calls, board: Handle, { x, y }: Point): Promise<Cell | undefined> {
  const rows = await calls.ask('board', 'board', board.number);
  if (!rows) calls.fail('GameBoard has no cells in a GameCell[][] field, such as aBoard.', 'missing');
  return listOf(listOf(rows)[y])[x] as Cell | undefined;
}

async function expectLoaded(calls: Calls, board: Handle, { rows }: Maze): Promise<void> {
  for (const [y, row] of rows.entries()) {
    for (const [x, symbol] of [...row].entries()) {
      const cell = await cellAt(calls, board, { x, y });
      if (cell?.symbol === symbol && cell.x === x && cell.y === y) continue;
      const own = cell
        ? `holds ${showValue(cell.symbol)} at (${showValue(cell.y)}, ${showValue(cell.x)})`
        : 'is missing';
      calls.fail(`aBoard[${y}][${x}] ${own}, and should hold "${symbol}" at (${y}, ${x}).`);
    }
  }
}

/** Tests a method of GameCell on a cell of each symbol, with ours as the model. */
function cellTest(method: keyof GameCell & `${'get' | 'is' | 'to'}${string}`, symbols = SYMBOLS): ClassTest {
  return {
    async run(calls: Calls) {
      for (const char of symbols) {
        const cell = await calls.make('GameCell', 'cell', { char }, 2, 3);
        await calls.expect(new GameCell(char, 2, 3)[method](), '', cell, method);
        calls.lines.pop();
      }
    },
  };
}

const CELL_TESTS: Tests = {
  ...testsFor(['getVal', 'getRow', 'getCol', 'isBlocked', 'isStart', 'isEnd', 'toString'], cellTest),
  getCurrentCost: cellTest('getCurrentCost', SYMBOLS.slice(0, -1)),
  setVisited: {
    async run(calls: Calls) {
      const cell = await calls.make('GameCell', 'cell', { char: '.' }, 0, 0);
      await calls.expect(false, '', cell, 'isVisited');
      for (const mark of [true, false]) {
        await calls.call(cell, 'setVisited', mark);
        await calls.expect(mark, '', cell, 'isVisited');
      }
    },
  },
};

const privateFields = (className: string, names: readonly string[]): ClassTest => ({
  async run(calls: Calls) {
    for (const name of names) await calls.expectPrivateField(className, name);
  },
});

const MEMBER_TESTS: Tests = {
  "GameCell's fields": privateFields('GameCell', ['cVal', 'nRow', 'nCol', 'bVisited']),
  "GameBoard's fields": privateFields('GameBoard', ['aBoard', 'nSquareSize', 'nStartRow', 'nStartCol']),
  'the costs': {
    async run(calls: Calls) {
      const members = await calls.members('GameCell');
      for (const name of ['Open_Cost', 'Rabbit_Cost', 'Dragon_Cost', 'Blocked_Cost'] as const) {
        const modifiers = members.find((member) => member.name === name)?.modifiers;
        if (!modifiers) calls.fail(`GameCell has no constant ${name}.`, 'missing');
        if (!modifiers.includes('public') || !modifiers.includes('static'))
          calls.fail(`${name} should be public and static.`);
        const cost = await calls.ask(name, 'constant', 'GameCell', name);
        if (name !== 'Blocked_Cost' && cost !== GameCell[name])
          calls.fail(`${name} is ${showValue(cost)}, and should be ${GameCell[name]}.`);
      }
    },
  },
  'protected and private methods': {
    async run(calls: Calls) {
      const members = await calls.members('GameBoard');
      // A protected method that is missing costs its own group.
      for (const [name, parameters] of Object.entries(PROTECTED)) {
        const method = members.find((member) => member.name === name && member.shape === parameters);
        if (method && !method.modifiers.includes('protected')) calls.fail(`${name} should be protected.`);
      }
      const findStart = members.find(({ name }) => name === 'findStart');
      if (!findStart) calls.fail('GameBoard has no method findStart.', 'missing');
      if (!findStart.modifiers.includes('private')) calls.fail('findStart should be private.');
    },
  },
};

async function checkCanGo(calls: Calls, board: Handle, maze: Maze, method: keyof typeof STEPS): Promise<void> {
  const rule = 'That neighbour must be on the board, not stone, and not visited.';
  for (const [y, row] of maze.rows.entries()) {
    for (const x of [...row].flatMap((square, at) => (square === '#' ? [] : at))) {
      const next = { x: x + STEPS[method].x, y: y + STEPS[method].y };
      const isOpen = squareAt(maze, next) !== '#';
      await calls.expect(isOpen, rule, board, method, y, x);
      if (!isOpen) continue;
      const cell = handleOf(await cellAt(calls, board, next), `board.aBoard[${next.y}][${next.x}]`);
      await calls.call(cell, 'setVisited', true);
      await calls.expect(false, rule, board, method, y, x);
      await calls.call(cell, 'setVisited', false);
      calls.lines.length -= 2;
    }
  }
}

async function checkPathCost(calls: Calls, board: Handle, symbols: string): Promise<void> {
  const cells: Handle[] = [];
  for (const [at, char] of [...symbols].entries())
    cells.push(await calls.make('GameCell', `cell${at}`, { char }, 0, at));
  const cost = [...symbols].reduce((sum, char) => sum + new GameCell(char, 0, 0).getCurrentCost(), 0);
  await calls.expect(cost, "It is the sum of the cells' costs.", board, 'pathCost', cells);
}

/** The maze has one route at most, so that a fault in choosing among routes costs marks only in findPath's groups. */
async function checkPlay(calls: Calls, board: Handle, maze: PricedMaze, needsCost: boolean): Promise<void> {
  const text = await calls.printed(board, 'playGame');
  if (!text.trim())
    calls.fail(
      'playGame printed nothing. It should print whether a path exists, its cost and its squares.',
      'unreadable',
    );
  const { verdict, message } = judgeFor(maze, USUAL_VARIANT, needsCost)(text);
  if (verdict !== 'passed') throw new TestFailure({ verdict, message, printed: excerpt(Buffer.from(text)) });
}

/** For each group's name, the way to make its tests. They are the same for every seed. */
export function boardGroups(flags: CheckFlags): Record<string, () => Group<ClassTest>> {
  const textOf = mazeWriter(USUAL_VARIANT, flags);
  function on(
    rows: string,
    check: (calls: Calls, board: Handle, maze: PricedMaze) => Promise<void>,
    write = textOf,
  ): ClassTest {
    const maze = priced(rows);
    return {
      given: { maze: write(maze), par: cheapestRoute(maze).cost ?? null },
      size: maze.width * maze.height,
      run: async (calls) => check(calls, await openBoard(calls, write(maze)), maze),
    };
  }
  const [small, larger, sealed] = ['SR #E', 'S.D R#. ..E', 'S.# .#. #.E'];
  const getSize = (rows: string): ClassTest =>
    on(small, async (calls, board) => {
      await writeMaze(calls, 'other.txt', textOf(priced(rows)));
      await calls.expect(priced(rows).height, 'It is the number of rows in that file.', board, 'getSize', 'other.txt');
    });
  const printBoard = async (calls: Calls, board: Handle, { rows }: Maze): Promise<void> => {
    const wanted = ['Game Board', ...rows.map((row) => [...row].join(' '))];
    calls.expectLines('printBoard', visibleLines(await calls.printed(board, 'printBoard')), wanted);
  };
  const play = (rows: string): ClassTest =>
    on(rows, (calls, board, maze) => checkPlay(calls, board, maze, !flags.routeOnly));
  const canGo = (method: keyof typeof STEPS): ClassTest => on(larger, (...given) => checkCanGo(...given, method));
  const pathCost = (symbols: string): ClassTest => on(small, (calls, board) => checkPathCost(calls, board, symbols));
  const groups = [
    groupOf('members', 'what is private, protected and public', MEMBER_TESTS),
    groupOf('GameCell', 'each method of a cell', CELL_TESTS),
    groupOf('getSize', 'the number of rows in a file', { small: getSize('ES ..'), larger: getSize(larger) }),
    groupOf('loadBoard', 'a cell for each square of a file', {
      spaces: on(larger, expectLoaded),
      tabs: on(larger, expectLoaded, mazeWriter(USUAL_VARIANT, { separator: flags.separator ?? 'tab' })),
      'another file': on(small, async (calls, board) => {
        await writeMaze(calls, 'other.txt', textOf(priced('DE S.')));
        await calls.call(board, 'loadBoard', 'other.txt');
        await expectLoaded(calls, board, priced('DE S.'));
      }),
    }),
    groupOf('printBoard', '"Game Board", and then each row', {
      small: on(small, printBoard),
      larger: on(larger, printBoard),
    }),
    groupOf('canGo', 'on the board, not stone and not visited', testsFor(CAN_GO, canGo)),
    groupOf('pathCost', "the sum of the cells' costs", testsFor(['S.E', 'SR.DRE', 'RD'], pathCost)),
    groupOf('playGame', 'prints the path and its cost, or that there is none', {
      'a path': play('S.R ##D E..'),
      'another start': play('E#. R#S ...'),
      'no path': play(sealed),
    }),
  ];
  return Object.fromEntries(groups.map((group) => [group.name, () => group]));
}

export function oblongGroup(seed: string): Group<PricedMaze> {
  const mazes = mazeGroups(USUAL_VARIANT, true).mixed!(seed).puzzles.map(({ puzzle }) => puzzle);
  return numberedGroup('oblong', 'wide and tall boards', mazes);
}

/** The maze exercise, with each route asked of `findPath` and not read from a program's output. */
export function throughFindPath(
  mazes: Exercise<PricedMaze, MazeOutcome>,
  flags: CheckFlags,
): Exercise<PricedMaze, MazeOutcome> {
  const textOf = mazeWriter(USUAL_VARIANT, flags);
  async function findPath(calls: Calls, maze: PricedMaze): Promise<MazeOutcome> {
    const path = await calls.call(await openBoard(calls, textOf(maze)), 'findPath', maze.start.y, maze.start.x);
    const outcome = judgeFor(maze, USUAL_VARIANT, false)(path === null ? 'No path' : (listOf(path) as Cell[]));
    if (!outcome.grade) calls.fail('findPath should give the GameCells of a path, or null where there is none.');
    return outcome;
  }
  return {
    ...mazes,
    attempt: (runner, maze) => runCalls(runner, (calls) => findPath(calls, maze)),
    exhibit: (failure) => ({
      ...mazes.exhibit(failure),
      heading: `In findPath(${failure.puzzle.start.y}, ${failure.puzzle.start.x}), on this maze:`,
    }),
    finish: endSession,
  };
}
