import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIAGONALS } from '../grid/moves.ts';
import { generateMaze, parseMaze, solveMaze } from './index.ts';
import { mazeFromRows } from './maze.ts';
import { anyMaze, classic, costOfPath, leastCost, refusal } from './testing/mazes.ts';

test.each(['astar', 'recursive'] as const)('%s finds a legal route of least cost under every rule', (algorithm) => {
  const property = fc.property(anyMaze, fc.constantFrom(...DIAGONALS), (maze, diagonals) => {
    const least = leastCost(maze, { diagonals });
    const result = solveMaze(maze, { algorithm, diagonals });
    if (least === Infinity) {
      expect(result).toEqual({ status: 'unreachable' });
      return;
    }
    expect(result.cost).toBeCloseTo(least, 9);
    expect(costOfPath(maze, result.path, { diagonals })).toBeCloseTo(least, 9);
  });
  fc.assert(property, { seed: 7, numRuns: 3000 });
});

test('the recursive solver survives a corridor of 100,000 cells', () => {
  const result = solveMaze(mazeFromRows([`S${'.'.repeat(99_998)}E`]), { algorithm: 'recursive' });
  expect([result.cost, result.path.length]).toEqual([99_998, 100_000]);
});

test('the recursive solver agrees with the pathfinder at 128 × 128', () => {
  const maze = generateMaze({ seed: 1, width: 128, height: 128, style: 'rooms' });
  for (const diagonals of DIAGONALS) {
    expect(solveMaze(maze, { diagonals, algorithm: 'recursive' }).cost).toBeCloseTo(
      solveMaze(maze, { diagonals }).cost,
      8,
    );
  }
});

test('a 4096 × 4096 maze is read and solved', () => {
  const [open, middle] = [' .'.repeat(4095), `${'. '.repeat(4096)}\n`.repeat(4094)];
  expect(solveMaze(parseMaze(`S${open}\n${middle}${open} E\n`)).cost).toBe(2 * 4095 - 1);
});

test.each([
  { algorithm: 'bfs' },
  { diagonals: true },
  { algorithm: 'recursive', diagonals: 'yes' },
  { diagonal: 'always' },
])('refuses the options %j', (options) =>
  expect(refusal(() => solveMaze(classic, options)).code).toBe('invalid-argument'),
);
