// The mazes that a seed stands for. Each is drawn again and again until it exposes the mistake that its group is for.
// Teachers keep their seeds, so a test pins what they give.
import type { Point } from '@gridquest/core';
import { generateMaze, type Maze, SQUARE_COSTS, squareAt, traceMaze } from '@gridquest/core/maze';
import type { Group } from '../exercise.ts';
import { type Random, seededRandom } from '../random.ts';
import { type Arm, mazeOf, randomMaze, ringMaze, type Size } from './draw-maze.ts';
import { MAZE_GROUP_AIMS, type MazeGroupName } from './group-names.ts';
import {
  FIRST_ROUTE,
  leastCost,
  MARKS_KEPT,
  MISSING_DIRECTIONS,
  MISSING_EDGES,
  type Mistake,
  pricedAt,
  SHORTEST_ROUTE,
} from './mistakes.ts';

export const USUAL_MIX = '......##RRD';
const STONE_MIX = '...##';
const OPEN_MIX = '..............#RRRD';

/** Only the groups that are about the start move it, so that a program that assumes it fails those alone. */
const TOP_LEFT = { x: 0, y: 0 };

/** Outside `large`, even a search that tries every route makes no more calls than this. */
const MOST_CALLS = 5000;

/** Deep enough for a search that tries every route to stall, and not so deep that Python's recursion overflows. */
const LARGE_SIDES = [12, 18, 24];

/** Programs often start their best cost at 999 or 1,000. */
const DEARER_THAN_A_GUESS = 1001;

interface Drawing {
  readonly random: Random;
  /** A square of this side, or with `--rectangles` an oblong of the same perimeter. */
  size(side: number): Size;
  /** A maze that passes a test, and that is easy to search. */
  where(side: number, isWanted: (maze: Maze) => boolean, mix?: string, start?: Point | 'anywhere'): Maze;
}

const hasPath = (maze: Maze): boolean => leastCost(maze) < Infinity;

function exposes(...mistakes: readonly Mistake[]): (maze: Maze) => boolean {
  return (maze) => hasPath(maze) && mistakes.every((mistake) => mistake.breaks(maze));
}

function isInMiddle({ start: { x, y }, width, height }: Maze): boolean {
  return x !== y && x > 0 && y > 0 && x < width - 1 && y < height - 1;
}

function isWalledIn(maze: Maze, { x, y }: Point): boolean {
  return [-1, 1].every((by) => squareAt(maze, { x: x + by, y }) === '#' && squareAt(maze, { x, y: y + by }) === '#');
}

/** Whether a program that also stepped diagonally, or off one edge and onto the other, would find a way. */
function hasFalseWay(maze: Maze): boolean {
  const end = maze.ends[0]!;
  return end.x === maze.width - 1 && end.y === 0 && squareAt(maze, { x: end.x - 1, y: 1 }) !== '#';
}

/** Two rings whose routes differ by 1, so that a price that is out by 1 either way picks the wrong route in one. */
function priceRings({ random, size }: Drawing, side: number, short: Arm, longMonsters: string): Maze[] {
  const between = 4 * (side - 1) - 'SE'.length;
  return [short.length, short.length + 1].map((length) =>
    ringMaze(random, size(side), [
      { ...short, length },
      { length: between - length, monsters: longMonsters },
    ]),
  );
}

function dragonsDen({ random, size }: Drawing): Maze {
  for (;;) {
    const { rows } = generateMaze({ ...size(9), seed: random(2 ** 32), style: 'perfect', difficulty: 'hard' });
    const maze = mazeOf(rows.map((row) => [...row.replace(/[.R]/g, 'D')]))!;
    if (leastCost(maze) >= DEARER_THAN_A_GUESS) return maze;
  }
}

/** The far corner is behind a dragon, so that a search cannot cut its work short with a cheap route found early. */
function largeMaze({ random, size }: Drawing, side: number): Maze {
  for (;;) {
    const { rows, width, height } = randomMaze(random, size(side), OPEN_MIX, TOP_LEFT);
    const squares = rows.map((row) => [...row.replace('E', '.')]);
    squares[height - 2]![width - 1] = '#';
    squares[height - 1]!.splice(-2, 2, 'D', 'E');
    const maze = mazeOf(squares)!;
    if (hasPath(maze)) return maze;
  }
}

const DRAWERS: Readonly<Record<MazeGroupName, (drawing: Drawing) => Maze[]>> = {
  basics: ({ where }) => [
    where(3, (maze) => leastCost(maze) === 1, '.'),
    where(3, (maze) => leastCost(maze) === 0, '.'),
    where(4, (maze) => hasPath(maze) && leastCost(maze) >= 5, STONE_MIX),
  ],
  'first-route': ({ where }) => [4, 4, 5].map((side) => where(side, exposes(...FIRST_ROUTE))),
  'shortest-route': ({ where }) => [3, 4, 5].map((side) => where(side, exposes(SHORTEST_ROUTE))),
  marks: ({ where }) => [4, 5, 5].map((side) => where(side, exposes(...MARKS_KEPT))),
  directions: ({ where }) => MISSING_DIRECTIONS.map((mistake) => where(4, exposes(mistake), USUAL_MIX, 'anywhere')),
  edges: ({ where }) => MISSING_EDGES.map((mistakes) => where(4, exposes(...mistakes), USUAL_MIX, 'anywhere')),
  'middle-start': ({ where }) =>
    [4, 5].map((side) =>
      where(side, (maze) => isInMiddle(maze) && hasPath(maze) && leastCost(maze) > 2, USUAL_MIX, 'anywhere'),
    ),
  'rabbit-price': (drawing) => [
    drawing.where(3, exposes(pricedAt({ R: SQUARE_COSTS['.'] })), '...#R'),
    ...priceRings(drawing, 10, { length: 3, monsters: 'RRR' }, ''),
  ],
  'dragon-price': (drawing) => [
    drawing.where(4, exposes(pricedAt({ D: SQUARE_COSTS.R })), '.#RRD'),
    ...priceRings(drawing, 8, { length: 6, monsters: 'DD' }, 'R'.repeat(15)),
  ],
  'forced-dragon': (drawing) => [
    drawing.where(
      4,
      (maze) => hasPath(maze) && !hasPath({ ...maze, rows: maze.rows.map((row) => row.replaceAll('D', '#')) }),
    ),
    dragonsDen(drawing),
  ],
  'no-path': ({ where }) => [
    where(3, (maze) => isWalledIn(maze, maze.start), STONE_MIX),
    where(
      4,
      (maze) => isWalledIn(maze, maze.ends[0]!) && hasFalseWay(maze) && !maze.rows.some((row) => row[0] === '#'),
    ),
    where(5, (maze) => !hasPath(maze) && !isWalledIn(maze, maze.start) && !isWalledIn(maze, maze.ends[0]!)),
  ],
  mixed: ({ where }) =>
    [5, 6, 6, 7].map((side) =>
      where(side, (maze) => hasPath(maze) && leastCost(maze) > SQUARE_COSTS.R, '......####RRD'),
    ),
  large: (drawing) => LARGE_SIDES.map((side) => largeMaze(drawing, side)),
};

function drawingFor(random: Random, rectangles: boolean): Drawing {
  let lean = 1;
  function size(side: number): Size {
    // Wide and tall take turns.
    lean = -lean;
    return rectangles ? { height: side + lean, width: side - lean } : { height: side, width: side };
  }
  return {
    random,
    size,
    where(side, isWanted, mix = USUAL_MIX, start = TOP_LEFT) {
      const chosen = size(side);
      for (;;) {
        const maze = randomMaze(random, chosen, mix, start === 'anywhere' ? undefined : start);
        if (isWanted(maze) && isEasyToSearch(maze)) return maze;
      }
    },
  };
}

function isEasyToSearch(maze: Maze): boolean {
  return (
    traceMaze(maze, 'backtracking', { pruning: 'none', maxCalls: MOST_CALLS }).advance(Infinity)!.status !== 'limit'
  );
}

/** A group's mazes depend on the seed alone, and not on which other groups are drawn. */
export function drawMazeGroup(name: MazeGroupName, seed: string, rectangles = false): Group<Maze> {
  const mazes = DRAWERS[name](drawingFor(seededRandom(seed, name), rectangles));
  return {
    name,
    aim: MAZE_GROUP_AIMS[name],
    puzzles: mazes.map((puzzle, at) => ({ name: `${name} ${at + 1}`, puzzle })),
    isRace: name === 'large',
  };
}
