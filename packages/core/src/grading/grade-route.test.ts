import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GridquestError } from '../base/error.ts';
import { canMove, formatMaze, gradeRoute, makeMove, parseMaze, startWalk, walkHint, walkPath } from '../maze/index.ts';
import { mazeFromRows } from '../maze/maze.ts';
import { anyMaze, leastCost, refusal } from '../maze/testing/mazes.ts';

const maze = mazeFromRows(['S.D..E', '.##.#.', '.R..#R', '#.#...']);
const board = formatMaze(maze);
const pairsOf = (text: string) => text.split(' ').map((pair) => [...pair].map(Number));
const BEST = pairsOf('00 10 20 21 22 23 13 03 04 05');
const DEAR = pairsOf('00 01 02 03 04 05');
const THROUGH_STONE = pairsOf('00 10 11 12 13 03 04 05');
const JUMPING = pairsOf('00 10 20 23 13 03 04 05');

type Route = number[][];
const list = (route: Route, separator = ' ') => route.map(([row, column]) => `(${row}, ${column})`).join(separator);
const each = (route: Route, line: (row: number, column: number, at: number) => string, separator = '\n') =>
  route.map(([row, column], at) => line(row, column, at)).join(separator);

const PAIR_STYLES: Record<string, (route: Route) => string> = {
  'a line of pairs': (route) => list(route),
  'one pair a line': (route) => list(route, '\r\n'),
  'a Python list': (route) => `[${list(route, ', ')}]`,
  'NumPy integers': (route) => `[${each(route, (r, c) => `(np.int64(${r}), np.int64(${c}))`, ', ')}]`,
  'nested arrays': (route) => JSON.stringify(route),
  'indented JSON': (route) => JSON.stringify({ cost: 17, path: route }, null, 2),
  "the library's result": (route) =>
    JSON.stringify({ status: 'found', cost: 17, path: route.map(([y, x]) => ({ x, y })) }, null, 2),
  subscripts: (route) => each(route, (r, c) => `board[${r}][${c}]`),
  arrows: (route) => each(route, (r, c) => `${r},${c}`, ' -> '),
  hyphens: (route) => each(route, (r, c) => `${r},${c}`, '-'),
  'bare numbers under their count': (route) => `${route.length}\n${each(route, (r, c) => `${r} ${c}`)}\ncost: 20`,
  CSV: (route) => `row,col\n${each(route, (r, c) => `${r},${c}`)}`,
  'CSV with a step column': (route) => `step,row,col\n${each(route, (r, c, at) => `${at},${r},${c}`)}`,
  'CSV with the column first': (route) => `cost,col,row\n${each(route, (r, c) => `1,${c},${r}`)}`,
  'a Markdown table': (route) =>
    `| Step | Row | Col |\n|---|---|---|\n${each(route, (r, c, at) => `| ${at} | ${r} | ${c} |`)}`,
  'colons within pairs': (route) => each(route, (r, c) => `${r}:${c}`, ' '),
  'a time on every line': (route) => each(route, (r, c, at) => `10:${20 + at} (${r}, ${c})`),
  'quoted CSV': (route) => `"row","col"\n${each(route, (r, c) => `"${r}","${c}"`)}`,
  floats: (route) => each(route, (r, c) => `(${r}.0, ${c}.0)`),
  'a remark below': (route) => `Path: ${list(route)}\nThis path runs from (0, 0) to (0, 5) by way of (2, 1).`,
  'labelled axes': (route) => each(route, (r, c) => `Row: ${r} Column: ${c}`),
  'numbered steps': (route) => each(route, (r, c, at) => `Step ${at + 1}: (${r},${c})`),
  'numbered bare steps': (route) => each(route, (r, c, at) => `${at + 1}. ${r} ${c}`),
  'each square described': (route) => each(route, (r, c) => `(${r}, ${c}) ${maze.rows[r][c]} cost 1`),
  triples: (route) => each(route, (r, c) => `(${r}, ${c}, '${maze.rows[r][c]}')`, ', '),
  'a heading on every line': (route) => each(route, (r, c) => `Path: (${r}, ${c})`),
  'a step a line': (route) => each(route.slice(1), (r, c, at) => `(${route[at]}) -> (${r},${c})`),
  'the board above': (route) => `Game Board\n${board}\nA path exists.\nCost: 20\n${list(route, '\n')}`,
  'the ends above': (route) => `Size: (4, 6)\nStart: (0, 0)\nEnd: (0, 5)\nPath: ${list(route)}\nTotal cost: 17`,
  'the ends above, with no heading': (route) => `Solving (0,0) -> (0,5)\n${list(route)}`,
  'the ends in the heading': (route) => `Cheapest path from (0, 0) to (0, 5):\n${list(route, ' -> ')}`,
  'the ends below': (route) => `${list(route)}\nFound a path from (0, 0) to (0, 5), cost 17`,
  'a name and a date': (route) => `Ann R., March 3, 2027\nHomework (2, 1)\n${list(route)}`,
  'squares visited above': (route) =>
    `${each(pairsOf('00 01 10 20 21 02 22 31 23 13 33 03 04 05'), (r, c) => `Visiting (${r}, ${c})`)}\nRoute: ${list(route)}`,
  'a heading and "to"': (route) => `Path: ${list(route, ' to ')}\nThere is no cheaper path.`,
  'words between arrows': (route) =>
    `Path: ${each(route, (r, c, at) => `(${r}, ${c}) ${at ? 'floor' : 'first'}`, ' -> ')}`,
  'the route twice': (route) => `${list(route)}\n${list(route)}`,
  colour: (route) => each(route, (r, c) => `(\x1b[1;32m${r}\x1b[0m, \x1b[1;32m${c}\x1b[0m)`),
  'a sentence': (route) =>
    `I went ${list(route.slice(0, 3), ', ')}, then ${list(route.slice(3, -1), ', ')} and finally ${list(route.slice(-1))}.`,
};

describe.each(Object.entries(PAIR_STYLES))('pairs as %s', (_, print) => {
  test.each([
    ['as given', (route: Route) => route],
    ['end first', (route: Route) => route.toReversed()],
    ['without the start', (route: Route) => route.slice(1)],
    ['end first without the start', (route: Route) => route.slice(1).reverse()],
  ])('%s', (_, arrange) => {
    const grade = (route: Route) => gradeRoute(maze, print(arrange(route)));
    expect(grade(BEST)).toMatchObject({
      verdict: 'cheapest',
      legal: true,
      cheapest: true,
      cost: 17,
      par: 17,
      steps: 9,
    });
    expect(grade(DEAR)).toMatchObject({ verdict: 'costlier', legal: true, cheapest: false, cost: 78 });
    expect(grade(THROUGH_STONE)).toMatchObject({ legal: false, cost: undefined, fault: { step: 2, reason: 'stone' } });
    expect(grade(JUMPING).fault).toMatchObject({ step: 3, reason: 'not-adjacent', to: { x: 3, y: 2 } });
  });
});

const spell = (moves: string, names: string, separator: string) =>
  [...moves].map((move) => names.split(' ')['UDLR'.indexOf(move)]).join(separator);
const words = (moves: string, separator: string) => spell(moves, 'up down left right', separator);
const counted = (moves: string, write: (move: string, count: number) => string, separator: string) =>
  moves
    .match(/(.)\1*/g)!
    .map((run) => write(run[0], run.length))
    .join(separator);

const MOVE_STYLES: Record<string, (moves: string) => string> = {
  letters: (moves) => moves,
  'lower case': (moves) => `my moves are ${moves.toLowerCase()}`,
  'wrapped letters': (moves) => `${moves.slice(0, 4)}\n${moves.slice(4)}`,
  'a Python list': (moves) => `['${[...moves].join("', '")}']`,
  'one letter a line': (moves) => [...moves].join('\n'),
  'the board above': (moves) => `${board}${moves}`,
  'the packed board around': (moves) =>
    `${maze.rows.join('\n')}\n${[...moves].join(' ')}\n${maze.rows.join('\n').replaceAll('.', '*')}`,
  'a key above': (moves) => `Costs: R=10, D = 75\nMoves (U, D, L, R): ${[...moves].join(' ')}`,
  'a name above': (moves) => `Name: Ann R.\n${moves}\nI'd say that is right.`,
  'monsters counted below': (moves) => `Path: ${moves}\nMonsters on the path: R, D\nThe route meets: 1 R, 1 D`,
  'a title above': (moves) => `Maze 2D\n${moves}`,
  'the ends above': (moves) => `Path from (0, 0) to (0, 5): ${moves}, cost 17`,
  words: (moves) => `Path: ${words(moves, ' -> ').toUpperCase()}`,
  'a sentence': (moves) => `All right, here it is.\nGo ${words(moves, ', then ')}. That costs 17.\nNo moves left.`,
  'numbered words': (moves) =>
    words(moves, ' ')
      .split(' ')
      .map((word, at) => `${at + 1}. ${word}`)
      .join(' '),
  'a line of prose a move': (moves) => `Moving ${words(moves, ' one square\nMoving ')} one square`,
  'compass words': (moves) => spell(moves, 'North South West East', ', '),
  'compass letters': (moves) => `Route from S to E: ${spell(moves, 'N S W E', '')}`,
  arrows: (moves) => spell(moves, '↑ ↓ ← →', ' '),
  carets: (moves) => `Moves -> ${spell(moves, '^ v < >', '')}`,
  'counted letters': (moves) => counted(moves, (move, count) => move + count, ' '),
  'counts first': (moves) => counted(moves, (move, count) => count + move, ''),
  'counted words': (moves) => counted(moves, (move, count) => `${words(move, '')} ${count}`, ', '),
  'counted steps': (moves) => counted(moves, (move, count) => `${count} steps ${words(move, '')}`, ' and '),
};

test.each(Object.entries(MOVE_STYLES))('moves as %s', (_, print) => {
  expect(gradeRoute(maze, print('DDRRRUURR'))).toMatchObject({ verdict: 'cheapest', cost: 17 });
  expect(gradeRoute(maze, print('RRRRR'))).toMatchObject({ verdict: 'costlier', cost: 78 });
  expect(gradeRoute(maze, print('DDRRURRRU')).fault).toMatchObject({ step: 5, reason: 'stone' });
});

test.each([
  ['(2,2) (2,3) (1,3) (0,3) (0,4) (0,5)', 1, 'wrong-start'],
  ['(0,0) (-1,0) (-1,1) (0,1)', 1, 'off-board'],
  ['(0,0) (1,0) (2,1) (2,2)', 2, 'not-adjacent'],
  ['(0,0) (0,1) (0,1) (0,2) (0,3) (0,4) (0,5)', 2, 'not-adjacent'],
  [`Cost: 78\n${list(DEAR.slice(0, -1))}`, 5, 'unfinished'],
  ['(0,0) (1,0) then (0,1) (0,2) (0,3) (0,4) (0,5)', 2, 'not-adjacent'],
  [list([...DEAR, [1, 5]]), 6, 'past-end'],
  [each([...DEAR, [1, 5]], (r, c) => `Step (${r}, ${c})`), 6, 'past-end'],
  [list(DEAR.slice(0, -1)), 5, 'unfinished'],
  ['RRRRRD', 6, 'past-end'],
  ['RR', 3, 'unfinished'],
  ['U', 1, 'off-board'],
  ['Moving up', 1, 'off-board'],
  ['No path exists from (0, 0) to (0, 5).', 1, 'no-route'],
])('the first fault in %j is step %i, %s', (text, step, reason) => {
  expect(gradeRoute(maze, text)).toMatchObject({ verdict: 'illegal', fault: { step, reason } });
});

test.each([
  [each(BEST, (r, c) => `(${c}, ${r})`), '(column, row)'],
  [each(BEST, (r, c) => `(${r + 1}, ${c + 1})`), 'counted from 1'],
  ['RRUURRRDD', 'reverse order'],
])('a likely cause is noted but not excused (%#)', (text, note) => {
  expect(gradeRoute(maze, text)).toMatchObject({
    legal: false,
    notes: expect.arrayContaining([expect.stringContaining(note)]),
  });
});

test('x and y may name either axis', () => {
  expect(
    gradeRoute(
      maze,
      each(BEST, (r, c) => `java.awt.Point[x=${r},y=${c}]`),
    ).cost,
  ).toBe(17);
  expect(
    gradeRoute(
      maze,
      each(BEST, (r, c) => `x=${c} y=${r}`),
    ).cost,
  ).toBe(17);
});

test('of several routes the last is graded, with a note', () => {
  const grade = gradeRoute(maze, `First path: ${list(BEST)}\nFinal path: ${list(DEAR)}`);
  expect(grade).toMatchObject({ cost: 78, notes: [expect.stringContaining('several routes')] });
});

test.each(['No path exists.', 'Path found: false', 'Could not find a route', 'The end is unreachable'])(
  '%j is right for a sealed maze',
  (text) => {
    expect(gradeRoute(mazeFromRows(['S#E']), text)).toMatchObject({
      verdict: 'cheapest',
      cost: undefined,
      par: undefined,
    });
  },
);

test.each([
  ['', 'empty-input'],
  [[], 'empty-input'],
  ['Cost: 17', 'malformed-input'],
  [`Game Board\n${board}`, 'malformed-input'],
  ['Exception in thread "main": index 6 is out of bounds, right at GameBoard.java:12', 'malformed-input'],
  [Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1'), 'unsupported-format'],
  [[{ x: 0, y: 0 }, [1, 0]], 'invalid-argument'],
  [undefined, 'invalid-argument'],
  ['(0,0)(1,0)'.repeat(50_001), 'too-large'],
  ['R9999 '.repeat(300), 'too-large'],
  [' '.repeat(10_000_001), 'too-large'],
])('an answer with no route to read is refused (%#)', (route, code) => {
  expect(refusal(() => gradeRoute(maze, route)).code).toBe(code);
});

test('any finished walk is graded at what it cost, as points, pairs or moves', () => {
  const property = fc.property(anyMaze, fc.array(fc.constantFrom(...'UDLR'), { maxLength: 8 }), (any, moves) => {
    fc.pre(leastCost(any) < Infinity);
    const wandered = moves.reduce((walk, move) => (canMove(walk, move) ? makeMove(walk, move) : walk), startWalk(any));
    let walk = wandered;
    while (!walk.won) walk = makeMove(walk, walkHint(walk).move);
    const path = walkPath(walk);
    const route = path.map(({ x, y }) => [y, x]);
    const above = `Game Board\n${formatMaze(any)}`;
    for (const answer of [
      path,
      path.toReversed(),
      list(route),
      `${above}Path: ${list(route.toReversed(), '\n')}`,
      above + walk.moves,
    ]) {
      expect(gradeRoute(any, answer)).toMatchObject({ cost: walk.cost, cheapest: walk.cost === leastCost(any), path });
    }
  });
  fc.assert(property, { seed: 13, numRuns: 300 });
});

test('arbitrary text gives a grade or a GridquestError', () => {
  const unit = fc.constantFrom(
    '(0, 0)',
    '(0,1)',
    '(0, 5)',
    '1 0',
    '[9,9]',
    'path',
    'to',
    'R',
    'DD',
    'up',
    'x=1 y=0',
    '3',
    ':',
    ' ',
    ' ',
    '\n',
  );
  const property = fc.property(
    fc.oneof(
      fc.array(unit, { maxLength: 14 }).map((parts) => parts.join('')),
      fc.string({ unit: 'binary' }),
    ),
    (text) => {
      try {
        const { legal, fault } = gradeRoute(maze, text);
        expect(legal).toBe(!fault);
      } catch (error) {
        expect(error).toBeInstanceOf(GridquestError);
      }
    },
  );
  fc.assert(property, { seed: 14, numRuns: 2000 });
});

test.each(['[S, ., ., R, ., ., ., ., ., E]', 'Path: S . . R . . . . . E', 'E -> . -> D -> . -> S'])(
  "a route printed as its squares' symbols is not read as moves: %s",
  (text) => expect(refusal(() => gradeRoute(maze, text)).code).toBe('malformed-input'),
);

describe('of several routes as moves the last is graded', () => {
  const [best, dear, throughStone] = ['DDRRRUURR', 'RRRRR', 'DRRRURR'];
  test.each([
    (first, last) => `DFS path: ${first}\nUCS path: ${last}`,
    (first, last) => `Route:\n${first}\nRoute:\n${last}`,
    (first, last) => `First route: ${words(first, ' ')}\nBest route: ${last}`,
  ])('%s', (print) => {
    const several = [expect.stringContaining('several routes')];
    expect(gradeRoute(maze, print(dear, best))).toMatchObject({ cost: 17, notes: several });
    expect(gradeRoute(maze, print(best, dear))).toMatchObject({ cost: 78, notes: several });
    expect(gradeRoute(maze, print(throughStone, best)).cost).toBe(17);
    expect(gradeRoute(maze, print(best, throughStone)).fault.reason).toBe('stone');
  });

  test('but monsters that happen to spell a route are not one', () => {
    expect(gradeRoute(mazeFromRows(['SDE', 'RR.']), 'down, right, right, up\nMonsters met: R, R').cost).toBe(21);
  });

  test('even one that stops short, or a short one after a long one', () => {
    expect(gradeRoute(maze, `Old path: ${best}\nNew path: DDR`).fault.reason).toBe('unfinished');
    expect(gradeRoute(mazeFromRows(['S..E', '.##.', '....']), 'DFS path: DDRRRUU\nUCS path: RRR').cost).toBe(2);
  });
});

test('a line that opens with a bracket and a letter is no colour code', () => {
  expect(gradeRoute(maze, 'Moves:\n[D, D, R, R, R, U, U, R, R]').cost).toBe(17);
  expect(gradeRoute(maze, '\x1b[1mMoves:\x1b[0m\n[right, right, right, right, right]').verdict).toBe('costlier');
});

test("a short list of pairs outweighs a student's initials, but a mention of the ends does not outweigh moves", () => {
  const tiny = mazeFromRows(['SE', '..']);
  expect(gradeRoute(tiny, 'By D. R. Lee and L. Wu\n(0, 0) -> (0, 1)').verdict).toBe('cheapest');
  expect(gradeRoute(tiny, 'From (0, 0) to (0, 1)\nDDR').verdict).toBe('illegal');
});

describe.each(['J. R. Doe', 'R. Doe', 'Doe, R.', 'By D. R. Lee and L. Wu', 'Ann West', 'Lab 3D', 'Setting up a board'])(
  'beside %j',
  (remark) => {
    const verdicts = (rows: string[], answer: string) =>
      [`${remark}\n${answer}`, `${answer}\n${remark}`].map((text) => gradeRoute(mazeFromRows(rows), text).verdict);

    test.each(['R', 'Moves: R', 'Path: R (cost 0)', 'right', 'Step 0: (0, 0)\nStep 1: (0, 1)'])(
      'the one move %j is right',
      (answer) => expect(verdicts(['SE', '..'], answer)).toEqual(['cheapest', 'cheapest']),
    );

    test('a longer route is read whole', () => {
      expect(verdicts(['S..', '##E'], 'RRD')).toEqual(['cheapest', 'cheapest']);
    });
  },
);

test.each(['Path: U\nD', 'Moving up\ndown', 'D\nMy final route is U', 'L'])(
  'leaving out a name does not mend %j',
  (answer) => expect(gradeRoute(mazeFromRows(['S.', 'E.']), `J. R. Doe\n${answer}`).verdict).toBe('illegal'),
);

test.each([
  '1. Head south for 2 squares\n2. Head east for 3 squares\n3. Head north for 2 squares\n4. Head east for 2 squares',
  'down by 2, right by 3, up by 2, right by 2',
])('the counts in %j are read', (text) => {
  expect(gradeRoute(maze, text).cost).toBe(17);
});

test.each(['Maze 2D solver', 'Stored in a 2D array', 'Directions tried: U D L R', 'Search order: R, D, L, U'])(
  '%j beside a route holds no moves',
  (remark) => {
    for (const text of [`${remark}\nRD`, `[R, D]\n${remark}`]) {
      expect(gradeRoute(mazeFromRows(['S.', '#E']), text)).toMatchObject({ verdict: 'cheapest', steps: 2 });
    }
  },
);

test('a number under a table is no gap in it', () => {
  expect(gradeRoute(maze, `${PAIR_STYLES.CSV(BEST)}\n17`).verdict).toBe('cheapest');
  expect(gradeRoute(maze, `${PAIR_STYLES.CSV(JUMPING)}\n17`).verdict).toBe('illegal');
});

test("pairs may follow their squares' symbols", () => {
  const print = (route: Route) => `[${each(route, (r, c) => `${maze.rows[r][c]},${r} ${c}`, ', ')}]`;
  expect(gradeRoute(maze, print(BEST)).cost).toBe(17);
  expect(gradeRoute(maze, print(THROUGH_STONE)).fault.reason).toBe('stone');
});

test.each([
  'R F L 2F L F',
  'F F L F F F L F F R F F',
  'turn right, forward 2, turn left, forward 3, turn left, forward 2',
  'Path: S SE E NE N E E',
  'A1 A2 A3 B3 C3 D3 D2 D1 E1 F1',
  'Start: (0, 0)\nEnd: (0, 5)\nCost: 17',
  'A path from (0, 0) to (0, 5)',
  'Distances\n0 1 76 16 17 17\n1 99 99 15 99 17\n2 12 13 14 99 27\n99 99 14 15 16 17',
  "python3: can't open file 'solution.py'",
  'Enter the path: file not found',
  'Monsters at (0, 2), (2, 1) and (2, 5)',
  'Path: 0 6 12 13 14 15 9 3 4 5',
  'D. R. Lee',
  'No more moves left',
  'Dead end, giving up',
  'This branch is trapped\nBacktracking',
  '{"no_path": false}',
  '(0,0) (0,5)',
  '0-0, 1-0, 2-0, 2-1',
  'Sorry, I did not finish the solution',
  'TODO: no solution yet',
  'No path finding implemented',
  'usage: solve FILE\nno path given',
  'File path does not exist',
  'Could not find path to the input file',
  'Path not found: maze.txt',
  'RuntimeError: unreachable code',
  'warning: unreachable statement',
  'A path exists.\nCost: 0\nPath: []',
  'A path exists.\nNo path exists.',
  `Path: ${list(BEST)}\nNo path`,
  `No path\n${list(BEST, '\n')}`,
  'DDRRRUURR\nNo path',
])('%j is not understood, and so is not called illegal', (text) => {
  expect(refusal(() => gradeRoute(maze, text)).code).toBe('malformed-input');
});

test.each([
  "There isn't a way out :(",
  '-1',
  'None',
  '(inf, [])',
  'Path: []',
  'Cost: inf',
  'Dead end - you are trapped!',
  'J. R. Doe\nNo escape!',
  'Cannot get to the end',
  'Does a path exist? No',
  "Can't reach E",
  'Could not find path',
  'There does not exist a path',
  'No possible valid path',
  'Error: no path found',
  'No path exists in the given maze.txt',
  '{"status": "no_path"}',
  'Try (0, 0)\nTry (1, 0)\nTry (2, 0)\nTry (2, 1)\nNo path.',
])('%j also says that there is no path', (text) => {
  expect(gradeRoute(mazeFromRows(['S#E', '.##', '..#']), text).verdict).toBe('cheapest');
  expect(gradeRoute(maze, text).fault.reason).toBe('no-route');
});

test.each([
  ['Cost: 18', 18],
  ['{"total_cost": 18.0}', 18],
  ['The cheapest route costs 1,018.', 1018],
  ['The cost of the path from (0, 0) to (0, 5) is 18', 18],
  ['Total cost:\n18', 18],
  ['cost=18, steps=17', 18],
  ['Found one of cost 78\nFound one of cost 17', 17],
  ['debug: cost 17\nCost: 18', 18],
  ['Total: 999', 999],
  ['Cost: 17\nTotal: 9 steps\nTotal time: 3', 17],
  ['The cost of the 9 step path is 17', 17],
  ['The cost of 9 steps is 17', 17],
  ['Cost of the path: 1,018', 1018],
  ['Path cost: 1,018', 1018],
  ['totalCost=17', 17],
  ['Cost => 17\nTime cost: 3 ms\nMonsters: 1 (total 10)', 17],
  ['Cost - 17', 17],
  ['Cost: 17\nDragon cost: 75', 17],
  ['Rabbit cost: 10, dragon cost: 75', undefined],
  ['Costs: R=10, D=75', undefined],
  ['17 steps', undefined],
  ['Cost: 17 Steps: 9', 17],
  ['cost=17 steps=9', 17],
  ['debug: cost 17\nCost: 999 Moves made: 9', 999],
  ['Cost: 17\nTotal 5 nodes visited\nTotal: 0.003 seconds', 17],
  ['Best cost (Dijkstra): 17', 17],
  ['Total cost including monsters: 17', 17],
  ['Cost: 17e3', 17_000],
  ['debug: cost 17\nCost: 9223372036854775807', 2 ** 63],
  ['debug: cost 17\nCost: $18', 18],
  ['**Cost:** £18', 18],
  ['Total cost: 18', 18],
  ["{'cost': '18'}", 18],
  ['The path will cost you 18', 18],
  ['Its cost will be 18', 18],
  ['Cost: 10 + 7 + 1 = 18', 18],
  ['Cost: 17\nCost per step: 2\nStep cost: 1', 17],
  ['Cost: 17\nSquares total: 10\nNodes visited in total: 30', 17],
  ['debug: cost 17\nCost: <function cost at 0x7f>', undefined],
  ['debug: cost 17\nCost: NaN', undefined],
  ['Total cost: 17\nHeuristic cost: 4\nAverage cost: 2.5\nAvg cost: 2\nCost (heuristic): 4', 17],
  ['Search cost: 4\nTotal cost: 17', 17],
  ['Cost: 17\nDijkstra cost: 17', 17],
  ['Trying cost 30\nTrying cost 17', 17],
  ['Trying cost 17\nThe cheapest route has a total cost of 18', 18],
  ['Trying cost 30\nThe cost of the 9 step path is 17', 17],
  ['Trying cost 30\nMoves: DDRRRUURR cost 17', 17],
  ['debug: cost 17\nCost: undefined', undefined],
])('%j states the cost %s', (text, statedCost) => {
  const grade = gradeRoute(maze, `Path: ${list(BEST)}\n${text}`);
  expect([grade.verdict, grade.statedCost]).toEqual(['cheapest', statedCost]);
});

test.each([
  'Total cost: 17\nSearch cost: 4',
  'Total cost: 17\nAverage path cost: 4',
  'Total cost: 17\nThe cost of the search was 4',
  'Total cost: 17\nGreedy: cost=4',
  'Cost: 17\nSearch total: 4',
  '{"cost":17,"estimatedCost":4}',
  'debug: cost 17\nFuel cost: 4',
  'Cost: 17\nDFS cost: 4\nBFS cost: 4',
])('%j could state either cost', (text) => {
  const { verdict, statedCost, rivalCosts } = gradeRoute(maze, `Path: ${list(BEST)}\n${text}`);
  expect([verdict, statedCost, rivalCosts]).toEqual(['cheapest', undefined, [17, 4]]);
});

test('the size of the board above bare numbers is no square of the route', () => {
  expect(gradeRoute(maze, `4 6\n${each(BEST, (r, c) => `${r} ${c}`)}`).verdict).toBe('cheapest');
});

test('the costs of single squares are not the total, wherever that is stated', () => {
  const itemised = PAIR_STYLES['each square described'](BEST);
  const texts = [`Cost: 17\n${itemised}`, `${itemised}\nCost: 17`, itemised];
  expect(texts.map((text) => gradeRoute(maze, text).statedCost)).toEqual([17, 17, undefined]);
});

test("the total may share a line with the route's first or last square", () => {
  const texts = [`Cost: 17. The path is: ${list(BEST, '\n')}`, `Path: ${list(BEST, '\n')} Cost: 17`];
  expect(texts.map((text) => gradeRoute(maze, text).statedCost)).toEqual([17, 17]);
});

const SMALL = 'S.DE .... #...';
const gradeOn = (rows, text) => gradeRoute(mazeFromRows(rows.split(' ')), text);

test.each([
  [SMALL, 'Path: (0, 1) (1, 1) (1, 2) (1, 3)', 'cheapest'],
  [SMALL, 'Path: (1, 3) (1, 2) (1, 1) (0, 1)', 'cheapest'],
  [SMALL, 'Path: (0, 1) (0, 2)', 'costlier'],
  [SMALL, 'Path: (0, 1) (1, 1) (1, 2)\nCost: 3', 'illegal'],
  [SMALL, 'Path: (0, 1) (1, 2) (1, 3)', 'illegal'],
  [SMALL, 'DRRR\nCost: 4', 'illegal'],
  [SMALL, 'S . D E\n. . . .\n# . . .\nSolved:\nS * D E\n. * * *\n# . . .', 'cheapest'],
  [SMALL, 'XXXX\n....\n#...', 'costlier'],
  ['SE ..', 'Path: []\nCost: 0', 'cheapest'],
  ['SE ..', 'S E\n. .', 'cheapest'],
  ['SE ..', '* *\n. .\nCost: 0', 'cheapest'],
  ['SE ..', 'S E\n* *', 'costlier'],
  ['SE ..', 'S E\n. .\nNo path\nCost: 0', 'illegal'],
  ['S.E', 'Start: (0,0)\nEnd: (0,2)\nPath: (0, 1)\nCost: 1', 'cheapest'],
  ['S.. RR. E..', 'X X X\nR R X\nX X X', 'cheapest'],
  ['SE ..', 'Path: []', 'illegal'],
  ['S. #E', "Directions: ['E', 'S']", 'cheapest'],
  ['S# #E', 'Failed to find a path.', 'cheapest'],
])('on %s, %j is %s', (rows, text, verdict) => {
  expect(gradeOn(rows, text).verdict).toBe(verdict);
});

test.each([
  [SMALL, 'S*DE\n****\n#...'],
  [SMALL, 'S*DE\n.*.*\n#...'],
  [SMALL, 'S**E\n....\n#*..'],
  [SMALL, 'Cost: 0'],
  ['SE ..', 'Cost: 0'],
  ['SE ..', 'S E\n* .\nCost: 0'],
])('on %s, %j is not understood', (rows, text) => {
  expect(refusal(() => gradeOn(rows, text)).code).toBe('malformed-input');
});

// A careless regular expression takes quadratic time on these, or overflows its stack.
test.each([
  ['1R', '0'],
  ['', 'R'],
  ['', 'v'],
  ['(0,0) ', 'é'],
  ['cost', ' '],
])('%j and then millions of %j is answered', (opening, unit) => {
  expect(refusal(() => gradeRoute(maze, `${opening + unit.repeat(3_000_000)}x`)).code).toBe('malformed-input');
});

test.each(['Path: []', 'Path: -1'])('a route that %j then takes back is unreadable', (last) => {
  const maze = parseMaze('S . E');
  const answer = 'Cost: 1\nPath: (0, 0) (0, 1) (0, 2)';
  expect(gradeRoute(maze, answer).verdict).toBe('cheapest');
  expect(() => gradeRoute(maze, `${answer}\n${last}`)).toThrow('Print only one answer');
});
