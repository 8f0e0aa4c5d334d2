import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  canMove,
  formatMoves,
  type Maze,
  type Move,
  makeMove,
  mazePar,
  parseMoves,
  replayWalk,
  solveMaze,
  solveWalkTask,
  startWalk,
  undoMove,
  walkHint,
  walkPath,
} from './index.ts';
import { mazeFromRows } from './maze.ts';
import { anyMaze, classic, costOfPath, leastCost, refusal } from './testing/mazes.ts';

const small = mazeFromRows(['SR.', '.#E']);
const anyMoves = fc.array(fc.constantFrom<Move>(...'UDLR'), { maxLength: 20 });
const wander = (maze: Maze, moves: Move[]) =>
  moves.reduce((walk, move) => (canMove(walk, move) ? makeMove(walk, move) : walk), startWalk(maze));

test('every square entered is paid for, again on a revisit, and the start and end are free', () => {
  expect(replayWalk(small, 'RLR')).toMatchObject({ cost: 20, won: false, position: { x: 1, y: 0 } });
  expect(replayWalk(small, 'RLRRD')).toMatchObject({ cost: 21, won: true, moves: 'RLRRD' });
  expect(walkPath(replayWalk(small, 'DU'))).toEqual([small.start, { x: 0, y: 1 }, small.start]);
});

test.each([
  ['U', 'illegal-move', /Move 1: U from \(0, 0\) leaves the board/],
  ['DR', 'illegal-move', /Move 2: R from \(1, 0\) runs into stone/],
  ['RRDU', 'game-over', /Move 4/],
  ['RRx', 'unknown-symbol', /"x" at column 3/],
])('%s is refused', (moves, code, message) => {
  expect(refusal(() => replayWalk(small, moves))).toMatchObject({ code, message: expect.stringMatching(message) });
});

test.each(['', 'UD', 'r', undefined])('%j is not a move', (move) => {
  expect(canMove(startWalk(small), move)).toBe(false);
  expect(refusal(() => makeMove(startWalk(small), move)).code).toBe('unknown-symbol');
});

test('undo gives back the state before, even after the win', () => {
  expect(undoMove(replayWalk(small, 'RRD'))).toEqual(replayWalk(small, 'RR'));
  expect(undoMove(startWalk(small))).toEqual(startWalk(small));
});

test('moves are read loosely and written plainly', () => {
  expect(parseMoves(' r, R;d\nL ')).toBe('RRDL');
  expect(replayWalk(classic, formatMoves(solveMaze(classic).path))).toMatchObject({ won: true, cost: 20 });
  expect(refusal(() => formatMoves([small.start, { x: 1, y: 1 }])).code).toBe('illegal-move');
});

test('a hint goes back over the start where that saves even 1', () => {
  // From the bottom left, both ways round take four steps, but one of the squares is the start.
  for (const [rows, moves, move] of [
    [['S.E', '.#.', '...'], 'DD', 'U'],
    [['..E', '.#.', '..S'], 'LL', 'R'],
  ]) {
    expect(walkHint(replayWalk(mazeFromRows(rows), moves))).toMatchObject({ move, costToEnd: 2 });
  }
});

test('from any position, following the hints costs the least that is possible', () => {
  const property = fc.property(anyMaze, anyMoves, (maze, moves) => {
    let walk = wander(maze, moves);
    const from = walk.position;
    const least = leastCost(maze, { from });
    const way = solveWalkTask(walk).advance(Infinity);
    expect(mazePar(maze) ?? Infinity).toBe(leastCost(maze));
    expect(way.cost ?? Infinity).toBe(least);
    if (least === Infinity) {
      expect(walkHint(walk)).toBeUndefined();
      return;
    }
    expect(costOfPath(maze, way.path, { from })).toBe(least);
    const total = walk.cost + least;
    for (let hint = walkHint(walk); hint; hint = walkHint(walk)) {
      expect(walk.cost + hint.costToEnd).toBe(total);
      walk = makeMove(walk, hint.move);
      expect(walk.position).toEqual(hint.to);
    }
    expect(walk).toMatchObject({ won: true, cost: total });
  });
  fc.assert(property, { seed: 8, numRuns: 1500 });
});
