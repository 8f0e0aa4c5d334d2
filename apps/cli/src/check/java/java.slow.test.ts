import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT } from '../../testing/run.ts';
import { checkApart, ensureBubblewrap, ensureJava, folderOf, ONE_MAZE, verdicts, zipOf } from '../testing/run-check.ts';

const read = (name: string) => readFileSync(new URL(`../testing/java/${name}.java`, import.meta.url), 'utf8');
const [SWEEPER, BOARD, CELL] = ['SweeperGame', 'GameBoard', 'GameCell'].map((name) => read(`plain/${name}`));
const MAIN = readFileSync(join(ROOT, 'examples/solutions/Main.java'), 'utf8');

const ARROWS = 'class Arrows { public static void main(String[] a) { System.out.println("→→, cost 10"); } }';

const HELLO = 'public class Main { public static void main(String[] args) { System.out.println("Hello"); } }';
const SOLVER = MAIN.replaceAll(/\bMain\b/g, 'Solver');

beforeAll(() => void [ensureJava(), ensureBubblewrap()], 900_000);

/** A source with each text in `changes` replaced by the one after it. */
function changed(source: string, ...changes: string[]): string {
  if (changes.length === 0) return source;
  expect(source).toContain(changes[0]);
  return changed(source.replace(changes[0], changes[1]), ...changes.slice(2));
}

async function checkIn(files, flags: string[], command: string[] = []) {
  const file = folderOf(files);
  const { code, stdout } = await checkApart([...flags, '--json'], command, file('.'), { LC_ALL: 'C' });
  const json = JSON.parse(stdout);
  const failedGroups = json.groups?.filter(({ failed }) => failed > 0).map(({ name }) => name);
  return { code, ...json, failedGroups, left: readdirSync(file('.')) };
}

describe('SweeperGame', () => {
  const mark = (source: string, ...flags: string[]) =>
    checkIn({ 'SweeperGame.java': source }, ['--class', 'SweeperGame', ...flags]);

  test.for([SWEEPER, read('other/SweeperGame')])(
    'a right class passes, and nothing is left beside it (%#)',
    async (source) => {
      expect(await mark(source)).toMatchObject({ code: 0, passed: 41, failed: 0, left: ['SweeperGame.java'] });
    },
  );

  test('each fault costs its own group, and is shown in the fewest calls', async () => {
    const { code, failures } = await mark(
      changed(
        SWEEPER,
        ...['private int totalMoves', 'public int totalMoves'],
        ...['public int getBoardWidth()', 'public int getWidth()'],
        ...['return x >= 0 && y >= 0 && y < gameBoard.length', 'return x >= 0 && y >= 0 && y <= gameBoard.length'],
        ...["{ return gameBoard[y][x] == 'T'; }", "{ return found = gameBoard[y][x] == 'T'; }"],
        ...["gameBoard[y][x] == 'T' ? found : gameBoard[y][x] != ' '", "gameBoard[y][x] != ' '"],
        ...['found = true;', 'found = true; totalMoves++;'],
        ...['int y = gameBoard.length - 1; y >= 0; y--', 'int y = 0; y < gameBoard.length; y++'],
      ),
    );
    expect([code, ...failures.map(({ group, message }) => `${group}: ${message.split('. ')[0]}`)]).toEqual([
      1,
      'fields: The field totalMoves should be private.',
      'getBoardWidth: There is no method that takes getBoardWidth().',
      'checkOutOfBounds: checkOutOfBounds gave true, and should give false',
      'treasureFound: treasureFound changed the game',
      'beenSwept: beenSwept gave true, and should give false',
      'getTotalMoves: getTotalMoves gave 1, and should give 0',
      expect.stringMatching(/^toString: The board from toString first differs/),
    ]);
    const [made, ...calls] = failures[5].calls;
    const [, place] = /^SweeperGame game = new SweeperGame\(\d, \d\); .* at (.*)$/.exec(made);
    expect(calls).toEqual([`game.digSand${place};`, 'game.getTotalMoves();']);
    expect(failures[6].calls).toContainEqual(expect.stringMatching(/^It should be: +It is:/));
  });

  test.for([
    [
      'draws x from the height',
      ['nextInt(width)', 'nextInt(height)', 'treasureY = random.nextInt(height)', 'treasureY = random.nextInt(width)'],
      ['new'],
    ],
    ['keeps to a square part of an oblong board', ['nextInt(width)', 'nextInt(Math.min(width, height))'], ['new']],
    [
      'shares its digs between games',
      [
        ...[
          'private int totalMoves',
          'static java.util.Set<String> dug = new java.util.HashSet<>(); private int totalMoves',
        ],
        ...['digSand(int x, int y) {', 'digSand(int x, int y) { dug.add(x + " " + y);'],
        ...["gameBoard[y][x] == 'T' ? found : gameBoard[y][x] != ' '", 'dug.contains(x + " " + y)'],
      ],
      ['beenSwept'],
    ],
    ['forgets its win at the next miss', ['totalMoves++;', 'totalMoves++; found = false;'], ['getTotalMoves']],
    [
      'takes its seed from the date, which is no fault',
      ['new Random()', 'new Random(new java.util.Date().getTime())'],
      [],
    ],
    ['never uses the last column', ['nextInt(width)', 'nextInt(width - 1)'], ['new']],
    [
      'counts repeats, and shows the treasure',
      ["!found && gameBoard[y][x] == ' '", '!found', "== 'T' && !found ?", "== '?' ?"],
      ['getTotalMoves', 'toString'],
    ],
    [
      'measures as the crow flies',
      ['Math.abs(x - treasureX) + Math.abs(y - treasureY)', '(int) Math.hypot(x - treasureX, y - treasureY)'],
      ['digSand', 'toString'],
    ],
    [
      'takes its seed from the clock, which is no fault',
      [
        'new Random()',
        'new Random(System.currentTimeMillis())',
        'random.nextInt(width)',
        '(int) (random.nextDouble() * width)',
      ],
      [],
    ],
    [
      'rubs the treasure out to hide it',
      ['String toString() {', "String toString() { if (!found) gameBoard[treasureY][treasureX] = ' ';"],
      ['toString'],
    ],
    ['exits in one method', ['{ return gameBoard.length; }', '{ System.exit(0); return 0; }'], ['getBoardHeight']],
  ])('one that %s', async ([, changes, groups]) => {
    expect((await mark(changed(SWEEPER, ...changes))).failedGroups).toEqual(groups);
  });
});

test('a method that never returns costs its own group', async () => {
  const source = changed(
    SWEEPER,
    '{ return gameBoard.length; }',
    '{ while (gameBoard.length == 3); return gameBoard.length; }',
  );
  const flags = ['--class', 'SweeperGame', '--group', 'getBoardHeight', '--group', 'getBoardWidth', '--timeout', '2'];
  const { groups } = await checkIn({ 'SweeperGame.java': source }, flags);
  expect(groups.flatMap(({ results }) => results.map(({ verdict }) => verdict))).toEqual([
    'timeout',
    'passed',
    'passed',
    'passed',
  ]);
});

describe('GameBoard', () => {
  const mark = (board: string, cell = CELL) =>
    checkIn({ 'GameBoard.java': board, 'GameCell.java': cell }, ['--class', 'GameBoard']);

  test('a recursion that tries every route passes, and meets no large maze', async () => {
    const { code, failed, groups } = await mark(BOARD);
    expect([code, failed, groups.at(-1).name]).toEqual([0, 0, 'oblong']);
  });

  test('so does one that lists its path end first, in a package, with other words and another cost for stone', async () => {
    const board = changed(
      BOARD,
      'best.add(0, cell)',
      'best.add(cell)',
      'No path exists.',
      'There is no way out!',
      '\\nCost: ',
      ' Total cost = ',
    );
    expect(
      (await mark(`package maze.game;\n${board}`, `package maze.game;\n${changed(CELL, '= -1', '= 9999')}`))
        .failedGroups,
    ).toEqual([]);
  });

  test.for(['java.util.LinkedList<GameCell>', 'GameCell[]'])('pathCost may take a %s', async (type) => {
    const board = changed(
      BOARD,
      'int pathCost(',
      `int pathCost(${type} cells) { int sum = 0; for (GameCell cell : cells) sum += cell.getCurrentCost(); return sum; } int own(`,
    );
    const files = { 'GameBoard.java': board.replace(/(?<!int )pathCost\(/g, 'own('), 'GameCell.java': CELL };
    expect(await checkIn(files, ['--class', 'GameBoard', '--group', 'pathCost'])).toMatchObject({
      passed: 3,
      failed: 0,
    });
  });

  test('each fault costs its own group', async () => {
    const board = changed(
      BOARD,
      ...['protected boolean canGoUp', 'public boolean canGoUp'],
      ...['int getSize(', 'int size('],
      ...['"\\\\s+"', '" "'],
      ...['"Game Board"', '"Board"'],
      ...['"A path exists.\\nCost: " + pathCost(path)', '"A path exists."'],
      ...['col < aBoard[row].length - 1', 'col < nSquareSize - 1'],
    );
    const { failedGroups } = await mark(board, changed(CELL, 'getVal', 'getValue'));
    expect(failedGroups).toEqual(['members', 'GameCell', 'getSize', 'loadBoard', 'printBoard', 'playGame', 'oblong']);
  });

  test('a missing GameCell is a layout problem, and no compile error', async () => {
    const { smallest } = await checkIn({ 'GameBoard.java': BOARD }, ['--class', 'GameBoard']);
    expect(smallest).toMatchObject({ verdict: 'layout', message: expect.stringContaining('no Java class GameCell') });
  });

  test('a fault in findPath is shrunk to a maze, and named', async () => {
    const { smallest } = await mark(changed(BOARD, 'pathCost(other) < pathCost(one)', 'other.size() < one.size()'));
    expect(smallest).toMatchObject({
      verdict: 'costlier',
      cause: expect.stringContaining('fewest steps'),
      repeat: expect.stringContaining('--class GameBoard'),
    });
    expect(smallest.maze.trim().split('\n').length).toBeLessThanOrEqual(3);
    expect(smallest.cost).toBeGreaterThan(smallest.par);
  });
});

describe('a class of Java programs', () => {
  test('is found and compiled however it was handed in', async () => {
    const helped = changed(
      MAIN,
      'public class Main',
      'public class Solver',
      'new Main(',
      'new Solver(',
      '    Main(',
      '    Solver(',
      'return 75',
      'return Prices.DRAGON',
    );
    const download = zipOf({
      'Ann_1_assignsubmission_file/Main (2).java': Buffer.from(`// Caf\xe9\n${MAIN}`, 'latin1'),
      'Bo_2_assignsubmission_file/lab.zip': zipOf({
        'lab/src/main/java/edu/bo/Solver.java': `\ufeffpackage edu.bo;\nimport edu.bo.costs.*;\n${helped}`,
        'lab/src/main/java/edu/bo/costs/Prices.java':
          'package edu.bo.costs; public class Prices { public static int DRAGON = 75; public static void main(String[] a) {} }',
        'lab/src/test/java/edu/bo/SolverTest.java':
          'package edu.bo; import org.junit.Test; class SolverTest { Solver s; }',
      }),
      'Cy_3_assignsubmission_file/Main.java': changed(MAIN, 'new File(fileName)', 'System.in'),
      'Di_4_assignsubmission_file/Main.java': changed(MAIN, 'return 75;', 'return 75'),
      'Ed_5_assignsubmission_file/Main.class': 'compiled',
      'Flo_6_assignsubmission_file/Main.java': MAIN,
      'Flo_6_assignsubmission_file/Main-new.java': `${MAIN}// mended`,
      'Gus_7_assignsubmission_file/Main.java': changed(MAIN, 'column < 0 || ', ''),
      'Hal_8_assignsubmission_file/Arrows.java': ARROWS,
      'Hal_8_assignsubmission_file/ArrowsTester.java':
        'class ArrowsTester { public static void main(String[] a) { new Arrows(); } }',
    });
    const json = await checkIn({ 'moodle.zip': download }, [...ONE_MAZE, '--submissions', 'moodle.zip']);
    expect(
      json.results.map(({ smallest }) => smallest && `${smallest.verdict}: ${smallest.cause ?? smallest.message}`),
    ).toEqual([
      undefined,
      undefined,
      undefined,
      expect.stringMatching(/^build-failed: The build failed: Main.java:\d+: error: ';' expected/),
      expect.stringMatching(/^layout: It has no Java class with a main method. It holds "Main.class"/),
      expect.stringMatching(/^layout: It has two versions of Main/),
      expect.stringMatching(/^crash: It looks past the edge/),
      undefined,
    ]);
  });

  test("is not mistaken for an editor's leftover Main, or for another version", async () => {
    const files = {
      'in/ann/Main.java': HELLO,
      'in/ann/Solver.java': SOLVER,
      'in/bo/Main.java': HELLO,
      'in/bo/Solver.java': changed(SOLVER, 'void main(', 'void solve('),
      'in/cy/Main.java': 'class Main { public static void main(String[] a) throws Exception { Solver.main(a); } }',
      'in/cy/Solver.java': SOLVER,
      'in/di/Main.java': MAIN,
      'in/di/Main_fixed.java': `${MAIN}// mended`,
    };
    const flags = [...ONE_MAZE, '--submissions', 'in'];
    expect(verdicts(await checkIn(files, flags))).toEqual({ ann: 'passed', bo: 'layout', cy: 'passed', di: 'layout' });
    const own = await checkIn(files, [...flags, '--build', 'javac Main.java'], ['java', 'Main', '{}']);
    expect(verdicts(own)).toEqual({ ann: 'layout', bo: 'layout', cy: 'passed', di: 'layout' });
  });

  test("with one file each and the teacher's own commands, nobody runs another's class", async () => {
    const files = {
      'in/ann.java': MAIN,
      'in/bo.java': 'class Main { public static void main(String[] a) { System.out.println("No path"); } }',
      'in/cy.java': changed(MAIN, 'args[0]', 'new Scanner(System.in).nextLine()'),
      'in/di_4_41_Main.java': `package lab;\n${changed(MAIN, 'return 75', 'return Prices.DRAGON')}`,
      'in/di_4_42_Prices.java': 'package lab;\nclass Prices { static int DRAGON = 75; }',
    };
    const json = await checkIn(
      files,
      [...ONE_MAZE, '--submissions', 'in', '--build', 'javac {submission}'],
      ['java', 'Main', '{}'],
    );
    expect(verdicts(json)).toEqual({
      'ann.java': 'passed',
      'bo.java': 'illegal',
      'cy.java': 'waiting',
      di_4: 'passed',
    });
  });

  test('of classes is marked in isolation, whether or not the handed-out driver compiles', async () => {
    const driver = 'public class Driver { public static void main(String[] a) { new SweeperGame(1, 1).absent(); } }';
    const files = {
      'in/ann_11_901_SweeperGame-1.java': SWEEPER,
      'in/ann_11_902_Driver.java': driver,
      'in/bo_12_903_Driver.java': driver,
    };
    const json = await checkIn(files, ['--class', 'SweeperGame', '--group', 'toString', '--submissions', 'in']);
    expect(verdicts(json)).toEqual({ ann_11: 'passed', bo_12: 'layout' });
  });
});
