// The tests of a student's SweeperGame, with ours as the model. They keep off what the exercise leaves open: squares off
// the board, distances of two digits, the separators on boards of other widths, and what a dig does after the win.
import type { Point } from '@gridquest/core';
import { SweeperGame } from '@gridquest/core/classic';
import type { Group } from '../exercise.ts';
import { type Random, seededRandom, shuffled } from '../random.ts';
import {
  type Calls,
  type ClassTest,
  groupOf,
  type Handle,
  handleOf,
  listOf,
  showValue,
  type Tests,
  testsFor,
  visibleLines,
} from './calls.ts';

const CLASS = 'SweeperGame';
const FIELDS = ['gameBoard', 'treasureX', 'treasureY', 'totalMoves', 'found'];

/** A constructor that goes wrong for one treasure in four gets through this many games once in 100,000 tries. */
const GAMES_MADE = 40;

/** The width of the exercise's sample, which is the only one that settles where `;` and `:` go. */
const SAMPLE_WIDTH = 4;

interface Game {
  readonly height: number;
  readonly width: number;
  readonly treasure: Point;
  readonly digs: readonly Point[];
}

/** A student's game and ours, after the same digs. */
interface Played extends Game {
  readonly calls: Calls;
  readonly game: Handle;
  readonly model: SweeperGame;
  /** What the student's digSand gave for each dig. */
  readonly results: readonly unknown[];
}

const isSame = (one: Point, other: Point): boolean => one.x === other.x && one.y === other.y;

function squaresOf({ height, width }: Pick<Game, 'height' | 'width'>): Point[] {
  return Array.from({ length: height * width }, (_, at) => ({ x: at % width, y: Math.floor(at / width) }));
}

async function play(calls: Calls, wanted: Game): Promise<Played> {
  const { height, width } = wanted;
  calls.lines.push(`${CLASS} game = new ${CLASS}(${height}, ${width});`);
  const numbers = [height, width, wanted.treasure.x, wanted.treasure.y].map((number) => `i${number}`);
  const needs = `constructor that takes ${CLASS}(${height}, ${width}), or no way to tell where its treasure is`;
  const [object, x, y] = listOf(await calls.ask(needs, 'hide', CLASS, '', ...numbers));
  const treasure = squaresOf(wanted).find((square) => square.x === x && square.y === y);
  if (!treasure) calls.fail('Its treasure is never on the board.');
  calls.lines.push(`${calls.lines.pop()} // with its treasure at (${x}, ${y})`);
  // If the treasure would not go where it was wanted, the two squares change places in the digs too.
  const digs = wanted.digs.map((dig) =>
    isSame(dig, wanted.treasure) ? treasure : isSame(dig, treasure) ? wanted.treasure : dig,
  );
  const [game, model] = [handleOf(object, 'game'), new SweeperGame(height, width, { treasure })];
  const results = [];
  for (const dig of digs) {
    results.push(await calls.call(game, 'digSand', dig.x, dig.y));
    model.digSand(dig.x, dig.y);
  }
  return { height, width, treasure, digs, calls, game, model, results };
}

function testOf(game: Game, check: (played: Played) => Promise<void>): ClassTest {
  const { height, width, digs } = game;
  // No dig, or one alone, is most often enough to show a fault.
  const fewerDigs = [[], ...digs.map((dig) => [dig]), ...digs.map((_, at) => digs.toSpliced(at, 1))];
  return {
    given: game,
    size: height * width + digs.length,
    run: async (calls) => check(await play(calls, game)),
    simpler: () =>
      fewerDigs.filter((few) => few.length < digs.length).map((few) => testOf({ ...game, digs: few }, check)),
  };
}

/** The games that the methods are tried on. */
function drawGames(random: Random) {
  function draw(height: number, width: number, digsOf: (misses: Point[], treasure: Point) => Point[]): Game {
    // Off the diagonal, x and y cannot pass for each other.
    const squares = shuffled(random, squaresOf({ height, width }));
    const treasure = squares.find(({ x, y }) => x !== y)!;
    const misses = squares.filter((square) => square !== treasure);
    return { height, width, treasure, digs: digsOf(misses, treasure) };
  }
  const sample = { height: 4, width: 4, treasure: { x: 3, y: 1 } };
  return {
    fresh: { square: draw(4, 4, () => []), wide: draw(3, 5, () => []), tall: draw(5, 3, () => []) },
    dug: {
      misses: draw(4, 4, (misses) => misses.slice(0, 4)),
      'a square dug twice': draw(5, 5, (misses) => [...misses.slice(0, 3), misses[1]!]),
      'a win': draw(4, 4, (misses, treasure) => [...misses.slice(0, 2), treasure]),
      'a wide board': draw(2, 6, (misses, treasure) => [...misses.slice(0, 7), treasure]),
      'a tall board': draw(6, 3, (misses) => misses.slice(0, 11)),
    },
    afterWin: draw(4, 4, (misses, treasure) => [misses[0]!, treasure, ...misses.slice(1, 3), treasure]),
    sample: {
      ...sample,
      digs: [...squaresOf(sample).filter((square) => !isSame(square, sample.treasure)), sample.treasure],
    },
  };
}

/** The student's squares as `[y][x]`, or nothing if they are kept in no char[][]. */
async function boardOf(calls: Calls, game: Handle): Promise<unknown[][]> {
  return listOf(await calls.ask('board', 'board', game.number)).map(listOf);
}

async function checkNewGames({ calls, height, width }: Played): Promise<void> {
  for (let made = 0; made < GAMES_MADE; made++) {
    calls.lines.length = 0;
    const board = await boardOf(calls, await calls.make(CLASS, 'game', height, width));
    if (board.length === 0) continue;
    if (board.length !== height || board.some((row) => row.length !== width)) {
      calls.fail(
        `gameBoard is char[${board.length}][${board[0]!.length}], and should be char[${height}][${width}]: y comes first.`,
      );
    }
    if (board.flat().sort().join('') !== `${' '.repeat(height * width - 1)}T`) {
      calls.fail("Every square of gameBoard should start as a space, but for one 'T'.");
    }
  }
}

/** Each square of a small board, and the far corner of an oblong one. With a side of 2 or 4, seeds from the clock all draw alike. */
const PLACES = [
  ...squaresOf({ height: 3, width: 3 }).map((treasure) => ({ height: 3, width: 3, treasure })),
  { height: 3, width: 5, treasure: { x: 4, y: 2 } },
  { height: 5, width: 3, treasure: { x: 2, y: 4 } },
];

const PLACES_TREASURE: ClassTest = {
  async run(calls) {
    for (const wanted of PLACES) {
      const { treasure } = wanted;
      const { game, treasure: placed } = await play(calls, { ...wanted, digs: [] });
      const where = `(${treasure.x}, ${treasure.y})`;
      if (!isSame(placed, treasure))
        calls.fail(`In many games its treasure was never at ${where}. Any square may hold it.`);
      const board = await boardOf(calls, game);
      if (board.length > 0 && board[treasure.y]?.[treasure.x] !== 'T')
        calls.fail(`The treasure at ${where} should be a 'T' in gameBoard[${treasure.y}][${treasure.x}].`);
      calls.lines.pop();
    }
  },
};

async function checkBounds({ calls, game, model, height, width }: Played): Promise<void> {
  const rule = 'Despite its name, it is true for a square inside the board.';
  const around = squaresOf({ height: height + 2, width: width + 2 }).map(({ x, y }) => ({ x: x - 1, y: y - 1 }));
  for (const { x, y } of [{ x: 0, y: 0 }, ...around])
    await calls.expect(model.checkOutOfBounds(x, y), rule, game, 'checkOutOfBounds', x, y);
}

async function checkTreasureFound(played: Played): Promise<void> {
  const { calls, game, model } = played;
  const state = (): Promise<unknown> => calls.ask('state', 'state', game.number);
  const before = await state();
  const rule = 'It tells whether the treasure is there.';
  for (const { x, y } of squaresOf(played)) {
    await calls.expect(model.treasureFound(x, y), rule, game, 'treasureFound', x, y);
    if ((await state()) === before) continue;
    calls.lines.push(`game.treasureFound(${x}, ${y});`);
    calls.fail('treasureFound changed the game. It should change nothing.');
  }
}

async function checkDigs(played: Played): Promise<void> {
  const { calls, game, digs, results, treasure } = played;
  for (const [at, dig] of digs.entries()) {
    if (results[at] === isSame(dig, treasure)) continue;
    calls.lines.length = at + 2;
    calls.fail(
      `digSand gave ${showValue(results[at])}, and should give ${isSame(dig, treasure)}. It is true only on the treasure.`,
    );
  }
  // The square is looked for by what it holds, because its place in the array is marked with the constructor.
  const board = (await boardOf(calls, game)).flat().map(String);
  const written = board
    .flatMap((square) => (/^\d$/.test(square) ? Number(square) : square < ' ' ? square.charCodeAt(0) : []))
    .filter(Boolean);
  const misses = squaresOf(played).filter(
    (square) => !isSame(square, treasure) && digs.some((dig) => isSame(dig, square)),
  );
  const wanted = misses.map(({ x, y }) => Math.abs(x - treasure.x) + Math.abs(y - treasure.y));
  if (board.length === 0 || written.sort().join() === wanted.sort().join()) return;
  calls.fail(
    `gameBoard holds the distances [${written.join(', ')}], and should hold [${wanted.join(', ')}]. A miss writes how far the treasure is, across plus up or down.`,
  );
}

async function checkSwept(played: Played): Promise<void> {
  const { calls, game, model } = played;
  const rule = "It tells whether that square has been dug, and that goes for the treasure's square too.";
  for (const { x, y } of squaresOf(played)) await calls.expect(model.beenSwept(x, y), rule, game, 'beenSwept', x, y);
  // On an oblong board a faulty constructor may throw, which is another group's business.
  if (played.height !== played.width) return;
  const next = await calls.make(CLASS, 'next', played.height, played.width);
  for (const { x, y } of played.digs) await calls.expect(false, 'Each game has its own digs.', next, 'beenSwept', x, y);
}

function checkMoves({ calls, game, model }: Played): Promise<void> {
  const rule = 'The winning dig, a square dug again and digs after the win add nothing.';
  return calls.expect(model.getTotalMoves(), rule, game, 'getTotalMoves');
}

async function checkPrinting({ calls, game, model, width, treasure, digs }: Played): Promise<void> {
  const plain = (line: string): string => (width === SAMPLE_WIDTH ? line : line.replaceAll(':', ';'));
  const compare = async (): Promise<void> =>
    calls.expectLines('toString', visibleLines(await calls.call(game, 'toString')), visibleLines(model), plain);
  await compare();
  if (digs.some((dig) => isSame(dig, treasure))) return;
  // A game is printed again and again, so hiding the treasure must not lose it, and no text may be left over.
  await calls.call(game, 'digSand', treasure.x, treasure.y);
  model.digSand(treasure.x, treasure.y);
  await compare();
}

type Games = ReturnType<typeof drawGames>;

function onEach(games: Readonly<Record<string, Game>>, check: (played: Played) => Promise<void>): Tests {
  return testsFor(Object.keys(games), (name) => testOf(games[name]!, check));
}

function fieldTest(name: string): ClassTest {
  return { run: (calls) => calls.expectPrivateField(CLASS, name, name === 'gameBoard' ? 'char[][]' : undefined) };
}

const GROUPS: Readonly<Record<string, readonly [aim: string, tests: (games: Games) => Tests]>> = {
  fields: ['the five fields are private', () => testsFor(FIELDS, fieldTest)],
  new: [
    'spaces, and a T on any square',
    ({ fresh }) => ({ ...onEach(fresh, checkNewGames), treasure: PLACES_TREASURE }),
  ],
  getBoardHeight: [
    'the number of rows',
    ({ fresh: { wide, tall } }) =>
      onEach({ wide, tall }, ({ calls, game, height }) => calls.expect(height, '', game, 'getBoardHeight')),
  ],
  getBoardWidth: [
    'the number of columns',
    ({ fresh: { wide, tall } }) =>
      onEach({ wide, tall }, ({ calls, game, width }) => calls.expect(width, '', game, 'getBoardWidth')),
  ],
  checkOutOfBounds: ['true inside the board', ({ fresh }) => onEach(fresh, checkBounds)],
  treasureFound: ['true on the treasure, and changes nothing', ({ fresh }) => onEach(fresh, checkTreasureFound)],
  digSand: ['wins, or writes the distance', ({ dug }) => onEach(dug, checkDigs)],
  beenSwept: ['true where it has dug', ({ dug }) => onEach(dug, checkSwept)],
  getTotalMoves: [
    'counts new misses before the win',
    ({ dug, afterWin }) => onEach({ ...dug, 'digs after the win': afterWin }, checkMoves),
  ],
  toString: [
    'the board, top row first',
    ({ dug, sample }: Games) => onEach({ ...dug, "the exercise's sample": sample }, checkPrinting),
  ] as const,
};

/** For each group's name, the way to draw its tests from a seed. */
export const SWEEPER_GROUPS: Record<string, (seed: string) => Group<ClassTest>> = Object.fromEntries(
  Object.entries(GROUPS).map(([name, [aim, tests]]) => [
    name,
    (seed: string) => groupOf(name, aim, tests(drawGames(seededRandom(seed, name)))),
  ]),
);
