import { createHash } from 'node:crypto';
import { parseMaze } from '@gridquest/core/maze';
import { describe, expect, test } from 'vitest';
import { examinerOf } from '../examine.ts';
import { MOST_SHRINKING_RUNS } from '../shrink.ts';
import {
  type Answer,
  DOWN,
  LEFT,
  moves,
  OutOfTime,
  PRICES,
  pairs,
  plainly,
  RIGHT,
  reportOn,
  runnerOf,
  search,
  UP,
} from '../testing/students.ts';
import { mazeGroups } from './groups.ts';
import { mazeExercise } from './maze-exercise.ts';
import { USUAL_VARIANT } from './variant.ts';

const draw = (seed: string, rectangles = false) =>
  Object.values(mazeGroups(USUAL_VARIANT, rectangles)).map((group) => group(seed));
const examinerOn = (groups, options?) => examinerOf('maze', mazeExercise(groups, USUAL_VARIANT, options));
const SEEDS = Array.from({ length: Number(process.env.GRIDQUEST_SOAK ?? 1) }, (_, at) => String(at + 1));

const boardText = ({ board }: Answer) => board.map((row) => `${row.join(' ')} `).join('\n');
const drawnOn = ({ board, route }: Answer, mark: string) =>
  board
    .map((row, r) => row.map((square, c) => (route.some(([y, x]) => y === r && x === c) ? mark : square)).join(''))
    .join('\n');
const orElse = (none: string, print: (answer: Answer) => string) => (answer: Answer) =>
  answer.route.length > 0 ? print(answer) : none;
const WORDS = ['up', 'down', 'left', 'right'];

const RIGHT_STYLES: Record<string, (answer: Answer) => string> = {
  'as the exercise asks': (answer) =>
    `Game Board\n${boardText(answer)}\n${orElse('No path exists.', ({ cost, route }) => `A path exists.\nCost: ${cost}\n${pairs(route, '\n')}`)(answer)}`,
  'end first': orElse(
    'There is no way out!',
    ({ cost, route }) => `${pairs(route.toReversed(), ' <- ')}\nTotal cost = ${cost}.0`,
  ),
  'without the start': orElse('Impossible', ({ route }) => pairs(route.slice(1))),
  'a Python list': orElse('None', ({ route }) => `[${pairs(route, ', ')}]`),
  'a Python tuple': orElse('(inf, [])', ({ cost, route }) => `(${cost}, [${pairs(route, ', ')}])`),
  'as in a contest': orElse(
    '-1',
    ({ cost, route }) => `${cost}\n${route.map((square) => square.join(' ')).join('\n')}`,
  ),
  JSON: ({ cost, route }) => JSON.stringify({ cost, path: route.map(([row, col]) => ({ row, col })) }, null, 2),
  "Java's points": orElse('Path found: false', ({ route }) =>
    route.map(([x, y]) => `java.awt.Point[x=${x},y=${y}]`).join('\n'),
  ),
  letters: orElse('NO PATH', ({ route }) => moves(route).join('')),
  'letters under the board': (answer) =>
    `Maze:\n${boardText(answer)}\n${orElse('Unsolvable', ({ cost, route }) => `Moves: ${moves(route).join(' ')}\nCost: ${cost}`)(answer)}`,
  words: orElse(
    "Sorry, I couldn't find a route.",
    ({ cost, route }) => `Go ${moves(route, WORDS).join(', then ')}. That costs ${cost}.`,
  ),
  'the route drawn alone': orElse('No path', (answer) => drawnOn(answer, '*')),
  'the route drawn as well': (answer) => `${plainly(answer)}\nBoard\n${drawnOn(answer, 'x')}`,
  'the ends named first': (answer) => {
    const [size, start] = [answer.board.length, pairs(answer.tried.slice(0, 1))];
    return `Loaded a ${size}x${answer.board[0].length} maze. Start: ${start}\nRabbit cost: 10, dragon cost: 75\n${plainly(answer)}\nTime: 0.02 s`;
  },
  'each square priced': orElse('The end is unreachable', ({ board, route }) =>
    route.map(([r, c]) => `(${r}, ${c}) ${board[r][c]} cost ${PRICES[board[r][c]]}`).join('\n'),
  ),
  'each square tried': (answer) =>
    `${answer.tried.map((square) => `Visiting ${pairs([square])}`).join('\n')}\n${plainly(answer)}`,
  'better and better': (answer) =>
    orElse(
      'No solution',
      ({ cost, route }) => `New best cost: ${cost + 9}\nNew best cost: ${cost}\nBest route: ${pairs(route, ' -> ')}`,
    )(answer),
};

const withOptions = (options: object) => (text: string) => plainly(search(text, options));
const printing =
  (print: (answer: Answer) => string, options = {}) =>
  (text: string) =>
    orElse('No path', print)(search(text, options));
const moved = (move) => printing(({ route }) => pairs(route.map(move)));
const stating = (state) => printing((answer) => `Path: ${pairs(answer.route)}\nCost: ${state(answer)}`);

/** Each program, a group that must catch it, the cause that must be given, and the longest side of the maze shown. */
const FAULTY: [string, (text: string) => string, string, RegExp | undefined, number?][] = [
  ['keeps its first route', withOptions({ firstOnly: true, marks: 'kept' }), 'first-route', /first route/],
  ['counts steps', withOptions({ prices: { R: 1, D: 1 } }), 'shortest-route', /fewest steps/],
  ['never clears a mark', withOptions({ marks: 'kept', steps: [LEFT, DOWN, UP, RIGHT] }), 'marks', /never clears/],
  ['never goes up', withOptions({ steps: [DOWN, LEFT, RIGHT] }), 'directions', /never moves up/],
  ['never goes left', withOptions({ steps: [UP, DOWN, RIGHT] }), 'directions', /never moves left/],
  ['goes only down and right', withOptions({ steps: [DOWN, RIGHT] }), 'directions', /only down and right/],
  ['steps diagonally', withOptions({ steps: [[1, 1], [1, -1], UP, DOWN, LEFT, RIGHT] }), 'no-path', /diagonal/],
  ['misses the top row', withOptions({ isOpen: (row) => row > 0 }), 'edges', /top row\./],
  [
    'misses the last column',
    withOptions({ isOpen: (_, column, side) => column < side - 1 }),
    'edges',
    /right column\./,
  ],
  ['wraps round as Python does', withOptions({ wraps: true }), 'no-path', /-1/],
  [
    'starts at the top left',
    withOptions({ start: [0, 0], prices: { '#': 1e6 }, guess: 1e6 + 1e5 }),
    'middle-start',
    undefined,
  ],
  ['pays 1 for a rabbit', withOptions({ prices: { R: 1 } }), 'rabbit-price', /too little for a rabbit/],
  ['pays 5 for a rabbit', withOptions({ prices: { R: 5 } }), 'rabbit-price', /too little for a rabbit/],
  ['pays 11 for a rabbit', withOptions({ prices: { R: 11 } }), 'rabbit-price', /too much for a rabbit/, 10],
  ['pays 10 for a dragon', withOptions({ prices: { D: 10 } }), 'dragon-price', /too little for a dragon/],
  ['pays 74 for a dragon', withOptions({ prices: { D: 74 } }), 'dragon-price', undefined, 8],
  ['pays 100 for a dragon', withOptions({ prices: { D: 100 } }), 'dragon-price', /too much for a dragon/, 8],
  ['swaps the prices', withOptions({ prices: { R: 75, D: 10 } }), 'dragon-price', /wrong way round/],
  ['flees dragons', withOptions({ prices: { D: Infinity } }), 'forced-dragon', /dragon as stone/],
  ['starts its best cost at 999', withOptions({ guess: 999 }), 'forced-dragon', undefined, 9],
  [
    'assumes a path',
    (text) => `Ends on ${search(text).route.at(-1).length}. ${plainly(search(text))}`,
    'no-path',
    /only where there is no path/,
  ],
  ['prints the column first', moved(([row, column]) => [column, row]), 'edges', /\(column, row\)/],
  ['counts from 1', moved(([row, column]) => [row + 1, column + 1]), 'basics', /from 1/],
  ['leaves out the end', printing(({ route }) => `Path: ${pairs(route.slice(0, -1))}`), 'basics', /leaves the end out/],
  ['states no cost', printing(({ route }) => `Path: ${pairs(route)}`), 'basics', undefined],
  ['states a wrong total', printing(({ route }) => `Path: ${pairs(route)}\nTotal: 999`), 'basics', undefined],
  ['ends on a wrong cost', printing((answer) => `${plainly(answer)}\nCost: 999`), 'basics', undefined],
  ['also says "No path"', printing((answer) => `${plainly(answer)}\nNo path`), 'basics', undefined],
  ['charges for the end', stating(({ cost }) => cost + 1), 'basics', /start or the end/],
  ['states its steps as its cost', stating(({ route }) => route.length - 2), 'forced-dragon', /counts squares/],
  [
    'has room for ten rows',
    (text) => plainly(search(text.split('\n').slice(0, 10).join('\n'))),
    'large',
    undefined,
    12,
  ],
];

describe.each(SEEDS)('the mazes of the seed %s', (seed) => {
  const examiner = examinerOn(draw(seed));
  const lenient = examinerOn(draw(seed), { routeOnly: true });
  const solved = new Map<string, Answer>();
  const solve = (text: string) => solved.get(text) ?? solved.set(text, search(text)).get(text);

  test.each(Object.entries(RIGHT_STYLES))('pass a right program that prints %s', async (style, print) => {
    const statesCost = /cost[s"]?[:= ]+\d/i.test(print(search('S . E'))) && style !== 'each square priced';
    const { smallest } = await reportOn(
      statesCost ? examiner : lenient,
      runnerOf((text) => print(solve(text))),
    );
    expect(smallest).toBeUndefined();
  });

  test.each(FAULTY)('catch a program that %s', async (_, program, group, cause, side = 5) => {
    const runner = runnerOf(program);
    const { failedGroups, smallest } = await reportOn(examiner, runner);
    expect(failedGroups).toContain(group);
    expect(runner.runs).toBeLessThanOrEqual(40 + MOST_SHRINKING_RUNS);
    if (cause) expect(smallest.cause).toMatch(cause);

    const { maze, par } = smallest.exhibit.fields;
    const { board, cost } = search(maze);
    expect([board[0].length, par ?? Infinity]).toEqual([board.length, cost]);
    expect(board.length).toBeLessThanOrEqual(side);
    const again = { ...parseMaze(maze), costs: USUAL_VARIANT.costs };
    expect((await mazeExercise([], USUAL_VARIANT).attempt(runner, again)).verdict).toBe(smallest.verdict);
  });

  test('fail a search of every route on the large mazes alone, and wait for only one of them', async () => {
    const { failedGroups, groups, smallest } = await reportOn(examiner, runnerOf(withOptions({ marks: 'cleared' })));
    expect(failedGroups).toEqual(['large']);
    expect(groups.at(-1).cases.map(({ verdict }) => verdict)).toEqual(['timeout', 'skipped', 'skipped']);
    expect(smallest.cause).toMatch(/tries every route/);
  });

  test('give no cause for a mistake that is none of the known ones', async () => {
    // It is wary of the third column.
    const { smallest } = await reportOn(
      examiner,
      runnerOf(withOptions({ isOpen: (row, column) => column !== 2 || row % 2 === 0 })),
    );
    expect([smallest.verdict, smallest.cause]).toEqual([expect.stringMatching(/illegal|costlier/), undefined]);
  });

  test('can be rectangles, wide and tall', async () => {
    const groups = draw(seed, true);
    const leans = groups.flatMap(({ puzzles }) => puzzles.map(({ puzzle }) => Math.sign(puzzle.width - puzzle.height)));
    expect(new Set(leans)).toEqual(new Set([-1, 1]));
    expect((await reportOn(examinerOn(groups), runnerOf(withOptions({})))).failedGroups).toEqual([]);
  });
});

test('a program that always hangs is soon given up on', async () => {
  const runner = runnerOf(() => {
    throw new OutOfTime();
  });
  const { failedGroups, smallest } = await reportOn(examinerOn(draw('1')), runner);
  expect([failedGroups.length, smallest.verdict, smallest.cause]).toEqual([13, 'timeout', undefined]);
  expect(runner.runs).toBeLessThanOrEqual(11);
});

test('a seed keeps its mazes, and another seed has others', () => {
  const rowsOf = (seed: string) =>
    draw(seed).flatMap(({ puzzles }) => puzzles.map(({ puzzle }) => puzzle.rows.join('/')));
  const [mazes, others] = [rowsOf('1'), rowsOf('secret')];
  expect(createHash('sha256').update(mazes.join()).digest('hex').slice(0, 16)).toBe('ed88338fdf5519b3');
  expect(mazes.filter((rows) => others.includes(rows)).length).toBeLessThan(4);
});
