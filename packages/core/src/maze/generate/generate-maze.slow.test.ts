import { describe, expect, test } from 'vitest';
import { dailyMaze, generateMaze, MAZE_DIFFICULTIES, MAZE_STYLES, type Maze } from '../index.ts';
import { leastCost, RULE_COSTS } from '../testing/mazes.ts';

const SIDES = [1, 2, 3, 4, 5, 6, 7, 8, 11, 16];
const SIZES = [
  ...SIDES.flatMap((width) => SIDES.map((height) => [width, height])).slice(1),
  [40, 33],
  [2, 700],
  [300, 5],
  [7, 200],
  [1, 500],
];

function dodgingCost(maze: Maze): number {
  return leastCost(maze, { costs: { ...RULE_COSTS, R: Infinity, D: Infinity } });
}

/** The cost of the cheapest of the shortest routes: a large toll on each step puts steps first. */
function hurryingCost(maze: Maze): number {
  const TOLL = 1e7;
  return (
    leastCost(maze, {
      costs: Object.fromEntries(Object.entries(RULE_COSTS).map(([square, cost]) => [square, cost + TOLL])),
    }) % TOLL
  );
}

function shapeOf({ rows, start }: Maze) {
  const isOpen = (x: number, y: number) => (rows[y]?.[x] ?? '#') !== '#';
  const reached = new Map([[`${start.x},${start.y}`, [start.x, start.y]]]);
  let links = 0;
  for (const [x, y] of reached.values()) {
    const around = [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ].filter(([nextX, nextY]) => isOpen(nextX, nextY));
    links += around.length / 2;
    for (const next of around) reached.set(next.join(), next);
  }
  return { cutOff: rows.join('').replaceAll('#', '').length - reached.size, loops: links - reached.size + 1 };
}

describe.each(MAZE_STYLES)('%s', (style) => {
  test.each(MAZE_DIFFICULTIES)('%s mazes of every size keep their promises', (difficulty) => {
    for (const [width, height] of SIZES) {
      const maze = generateMaze({ seed: `${width} by ${height}`, width, height, style, difficulty });
      const picture = maze.rows.join('\n');
      const { cutOff, loops } = shapeOf(maze);
      expect([maze.width, maze.height, maze.ends.length, cutOff], picture).toEqual([width, height, 1, 0]);
      if (Math.min(width, height) >= 5) expect(picture).toMatch(/R[^D]*D|D[^R]*R/);
      if (style === 'perfect') expect(loops, picture).toBe(0);
      else if (difficulty !== 'easy' && Math.min(width, height) > 1 && width * height >= 6) {
        expect(Math.min(hurryingCost(maze), dodgingCost(maze)), picture).toBeGreaterThan(leastCost(maze));
      }
    }
  });
});

test('a month of daily mazes all differ, and each has a dearer way round its monsters', () => {
  const mazes = Array.from({ length: 31 }, (_, day) => dailyMaze(`2027-01-${String(day + 1).padStart(2, '0')}`));
  expect(new Set(mazes.map(({ rows }) => rows.join())).size).toBe(31);
  for (const maze of mazes) {
    expect(Math.min(hurryingCost(maze), dodgingCost(maze))).toBeGreaterThan(leastCost(maze));
    expect(dodgingCost(maze)).toBeLessThan(Infinity);
  }
});
