import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { GridquestError } from '../../base/error.ts';
import type { Diagonals } from '../../grid/moves.ts';
import type { Point } from '../../grid/point.ts';
import { type Maze, mazeFromRows, parseMaze } from '../maze.ts';

export function fixturePath(name: string): string {
  return fileURLToPath(new URL(`../../../../../fixtures/${name}`, import.meta.url));
}

export const classic: Maze = parseMaze(readFileSync(fixturePath('cases/maps/classic-tabs.txt')));

/** The error that an action throws, which must be a `GridquestError`. */
export function refusal(action: () => unknown): GridquestError {
  try {
    action();
  } catch (error) {
    if (error instanceof GridquestError) return error;
    throw error;
  }
  throw new Error('Nothing was thrown.');
}

/** Small mazes with one or more ends, solvable or not. */
export const anyMaze: fc.Arbitrary<Maze> = fc
  .tuple(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 8 }))
  .filter(([width, height]) => width * height > 1)
  .chain(([width, height]) => {
    const area = width * height;
    const squares = fc.array(fc.constantFrom(...'.............######RRRRDDE'), { minLength: area, maxLength: area });
    return fc.tuple(squares, fc.nat(area - 1), fc.nat(area - 2)).map(([all, start, offset]) => {
      const text = all
        .with(start, 'S')
        .with((start + 1 + offset) % area, 'E')
        .join('');
      return mazeFromRows(Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width)));
    });
  });

export const RULE_COSTS: Record<string, number> = { S: 0, E: 0, '.': 1, R: 10, D: 75, '#': Infinity };

interface Rules {
  readonly from?: Point;
  readonly diagonals?: Diagonals;
  readonly costs?: Record<string, number>;
}

/** What one step costs under the rules, or `Infinity` if it is not allowed. */
function stepCost({ rows }: Maze, from: Point, to: Point, { diagonals = 'never', costs = RULE_COSTS }: Rules): number {
  const [dx, dy] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const cost = costs[rows[to.y]?.[to.x] ?? '#'];
  if (dx + dy === 1) return cost;
  if (dx !== 1 || dy !== 1 || cost === Infinity) return Infinity;
  const walls = [rows[from.y][to.x], rows[to.y][from.x]].filter((square) => square === '#').length;
  return walls <= { never: -1, 'no-walls': 0, 'one-wall': 1, always: 2 }[diagonals] ? cost * Math.SQRT2 : Infinity;
}

/** The least cost to an end, by relaxing steps until nothing changes. It shares nothing with the solvers. */
export function leastCost(maze: Maze, rules: Rules = {}): number {
  const { from = maze.start } = rules;
  const best = maze.rows.map(() => Array(maze.width).fill(Infinity));
  best[from.y][from.x] = 0;
  const changed = [from];
  for (const at of changed) {
    for (let around = 0; around < 9; around++) {
      const to = { x: at.x + (around % 3) - 1, y: at.y + Math.floor(around / 3) - 1 };
      const cost = best[at.y][at.x] + stepCost(maze, at, to, rules);
      if (!(cost < best[to.y]?.[to.x])) continue;
      best[to.y][to.x] = cost;
      changed.push(to);
    }
  }
  return Math.min(...maze.ends.map(({ x, y }) => best[y][x]));
}

/** What a path costs, or `Infinity` unless it runs legally from the start to an end. */
export function costOfPath(maze: Maze, path: readonly Point[], rules: Rules = {}): number {
  const { from = maze.start } = rules;
  const last = path.at(-1)!;
  if (path[0].x !== from.x || path[0].y !== from.y || maze.rows[last.y][last.x] !== 'E') return Infinity;
  return path.slice(1).reduce((sum, to, at) => sum + stepCost(maze, path[at], to, rules), 0);
}
