import { expect, test } from 'vitest';
import { gradeRoute } from '../maze/index.ts';
import { mazeFromRows } from '../maze/maze.ts';
import { refusal } from '../maze/testing/mazes.ts';

const MAZE = 'S.DE .... #...';
const grade = (rows, text) => gradeRoute(mazeFromRows(rows.split(' ')), text);

test.each([
  [MAZE, 'Path: (0, 1) (1, 1) (1, 2) (1, 3)', 'cheapest'],
  [MAZE, 'Path: (1, 3) (1, 2) (1, 1) (0, 1)', 'cheapest'],
  [MAZE, 'Path: (0, 1) (0, 2)', 'costlier'],
  [MAZE, 'Path: (0, 1) (1, 1) (1, 2)\nCost: 3', 'illegal'],
  [MAZE, 'Path: (0, 1) (1, 2) (1, 3)', 'illegal'],
  [MAZE, '(0, 0) (0, 1) (1, 1) (1, 2) (1, 3)\nCost: 4', 'cheapest'],
  [MAZE, '(0, 0) (0, 1) (1, 1) (1, 2) (1, 3)\nCost: 5', 'illegal'],
  [MAZE, 'DRRR\nCost: 4', 'illegal'],
  [MAZE, 'S . D E\n. . . .\n# . . .\nSolved:\nS * D E\n. * * *\n# . . .', 'cheapest'],
  [MAZE, 'XXXX\n....\n#...', 'costlier'],
  ['SE ..', 'Path: []\nCost: 0', 'cheapest'],
  ['SE ..', 'No path\nCost: 0', 'illegal'],
  ['S.E', 'Start: (0,0)\nEnd: (0,2)\nPath: (0, 1)\nCost: 1', 'cheapest'],
  ['S.. RR. E..', 'X X X\nR R X\nX X X', 'cheapest'],
  ['SE ..', 'Path: []', 'illegal'],
  ['S. #E', "Directions: ['E', 'S']", 'cheapest'],
  ['S# #E', 'Failed to find a path.', 'cheapest'],
])('on %s, %j is %s', (rows, text, verdict) => {
  expect(grade(rows, text).verdict).toBe(verdict);
});

test.each([
  [MAZE, 'S*DE\n****\n#...'],
  [MAZE, 'S*DE\n.*.*\n#...'],
  [MAZE, 'S**E\n....\n#*..'],
  [MAZE, 'S*+E\n....\n#...'],
  [MAZE, 'Cost: 0'],
  ['SE ..', 'S E\n* .\nCost: 0'],
  ['SE ..', 'Directions: N\nCost: 0'],
  ['SE ..', 'Path: S E'],
])('on %s, %j is not understood', (rows, text) => {
  expect(refusal(() => grade(rows, text)).code).toBe('malformed-input');
});
