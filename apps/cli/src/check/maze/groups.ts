// The mazes that a seed stands for. Each is drawn again and again until it exposes the mistake that its group is for.
// Teachers keep their seeds, so a test pins what they give.
import type { Point } from '@gridquest/core';
import { generateMaze, type Maze, squareAt, traceMaze } from '@gridquest/core/maze';
import { type Group, numberedGroup } from '../exercise.ts';
import { type Random, seededRandom } from '../random.ts';
import { mazeOf, randomMaze, ringMaze, type Size } from './draw-maze.ts';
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
import { fitted, hasUsualCosts, type PricedMaze, type Variant } from './variant.ts';

export const USUAL_MIX = '......##RRD';
const STONE_MIX = '...##';
const OPEN_MIX = '..............#RRRD';

/** Only the groups that are about the start move it, so that a program that assumes it fails those alone. */
const TOP_LEFT = { x: 0, y: 0 };

/** Outside `large`, even a search that tries every route makes no more calls than this. */
const MOST_CALLS = 5000;

/** Deep enough for a search that tries every route to stall, and not so deep that Python's recursion overflows. */
const LARGE_SIDES = [12, 18, 24];

const PRICE_PLANS = {
  R: { side: 3, mix: '...#R', below: '.', ringSide: 10, short: { length: 3, monsters: 'RRR' }, longMonsters: '' },
  D: {
    side: 4,
    mix: '.#RRD',
    below: 'R',
    ringSide: 8,
    short: { length: 6, monsters: 'DD' },
    longMonsters: 'R'.repeat(15),
  },
} as const;

/** Programs often start their best cost at 999 or 1,000. */
const DEARER_THAN_A_GUESS = 1001;

/** At a teacher's own prices, a mistake may show on no small maze. One is left out after this many draws. */
const MOST_DRAWS = 3000;

type Drawn = PricedMaze | undefined;

interface Drawing {
  readonly variant: Variant;
  readonly random: Random;
  /** The first maze drawn that passes a test. */
  until(draw: () => Maze, isWanted: (maze: PricedMaze) => boolean): Drawn;
  /** A square of this side, or with `--rectangles` an oblong of the same perimeter. */
  size(side: number): Size;
  /** A maze that passes a test, and that is easy to search. */
  where(side: number, isWanted: (maze: PricedMaze) => boolean, mix?: string, start?: Point | 'anywhere'): Drawn;
}

const hasPath = (maze: PricedMaze): boolean => leastCost(maze) < Infinity;

function exposes(...mistakes: readonly Mistake[]): (maze: PricedMaze) => boolean {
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

/**
 * Mazes that expose a monster's price. The first catches a program that prices it as the floor below. At the usual
 * prices the others are rings whose two routes differ by 1, so that a price that is out by 1 either way picks the wrong
 * route in one. At other prices the monster is worth crossing, so a wrong price shows in the stated cost.
 */
function priceMazes(drawing: Drawing, monster: 'R' | 'D'): Drawn[] {
  const { variant, random, size, where } = drawing;
  const { side, mix, below, ringSide, short, longMonsters } = PRICE_PLANS[monster];
  const first = where(side, exposes(pricedAt({ [monster]: variant.costs[below] })), mix);
  if (!hasUsualCosts(variant)) {
    return [first, ...[4, 5].map((each) => where(each, exposes(pricedAt({ [monster]: Infinity })), mix))];
  }
  const between = 4 * (ringSide - 1) - 'SE'.length;
  const rings = [short.length, short.length + 1].map((length) =>
    ringMaze(random, size(ringSide), [
      { ...short, length },
      { length: between - length, monsters: longMonsters },
    ]),
  );
  return [first, ...rings.map((ring) => ({ ...ring, costs: variant.costs }))];
}

function dragonsDen({ variant, random, size, until }: Drawing): Drawn {
  // A route through a den has about 20 squares.
  const least = Math.min(DEARER_THAN_A_GUESS, 20 * variant.costs.D);
  function draw(): Maze {
    const { rows } = generateMaze({ ...size(9), seed: random(2 ** 32), style: 'perfect', difficulty: 'hard' });
    return mazeOf(rows.map((row) => [...row.replace(/[.R]/g, 'D')]))!;
  }
  return until(draw, (maze) => leastCost(maze) >= least);
}

/** The far corner is behind a dragon, so that a search cannot cut its work short with a cheap route found early. */
function largeMaze({ variant, random, size, until }: Drawing, side: number): Drawn {
  function draw(): Maze {
    const { rows, width, height } = randomMaze(random, size(side), fitted(OPEN_MIX, variant), TOP_LEFT);
    const squares = rows.map((row) => [...row.replace('E', '.')]);
    squares[height - 2]![width - 1] = '#';
    squares[height - 1]!.splice(-2, 2, fitted('D', variant), 'E');
    return mazeOf(squares)!;
  }
  return until(draw, hasPath);
}

/** The cost of the cheapest route, in open squares. */
const openSquares = (maze: PricedMaze): number => leastCost(maze) / maze.costs['.'];

const DRAWERS: Readonly<Record<MazeGroupName, (drawing: Drawing) => Drawn[]>> = {
  basics: ({ where }) => [
    where(3, (maze) => openSquares(maze) === 1, '.'),
    where(3, (maze) => leastCost(maze) === 0, '.'),
    where(4, (maze) => hasPath(maze) && openSquares(maze) >= 5, STONE_MIX),
  ],
  'first-route': ({ where }) => [4, 4, 5].map((side) => where(side, exposes(...FIRST_ROUTE))),
  'shortest-route': ({ where }) => [3, 4, 5].map((side) => where(side, exposes(SHORTEST_ROUTE))),
  marks: ({ where }) => [4, 5, 5].map((side) => where(side, exposes(...MARKS_KEPT))),
  directions: ({ where }) => MISSING_DIRECTIONS.map((mistake) => where(4, exposes(mistake), USUAL_MIX, 'anywhere')),
  edges: ({ where }) => MISSING_EDGES.map((mistakes) => where(4, exposes(...mistakes), USUAL_MIX, 'anywhere')),
  'middle-start': ({ where }) =>
    [4, 5].map((side) =>
      where(side, (maze) => isInMiddle(maze) && hasPath(maze) && openSquares(maze) > 2, USUAL_MIX, 'anywhere'),
    ),
  'rabbit-price': (drawing) => priceMazes(drawing, 'R'),
  'dragon-price': (drawing) => priceMazes(drawing, 'D'),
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
    [5, 6, 6, 7].map((side) => where(side, (maze) => hasPath(maze) && openSquares(maze) > 10, '......####RRD')),
  large: (drawing) => LARGE_SIDES.map((side) => largeMaze(drawing, side)),
};

function drawingFor(random: Random, rectangles: boolean, variant: Variant): Drawing {
  let lean = 1;
  function size(side: number): Size {
    // Wide and tall take turns.
    lean = -lean;
    return rectangles ? { height: side + lean, width: side - lean } : { height: side, width: side };
  }
  function until(draw: () => Maze, isWanted: (maze: PricedMaze) => boolean): Drawn {
    for (let draws = 0; draws < MOST_DRAWS || hasUsualCosts(variant); draws++) {
      const maze = { ...draw(), costs: variant.costs };
      if (isWanted(maze)) return maze;
    }
    return undefined;
  }
  return {
    variant,
    random,
    size,
    until,
    where(side, isWanted, mix = USUAL_MIX, start = TOP_LEFT) {
      const [chosen, symbols] = [size(side), fitted(mix, variant)];
      const draw = (): Maze => randomMaze(random, chosen, symbols, start === 'anywhere' ? undefined : start);
      return until(draw, (maze) => isWanted(maze) && isEasyToSearch(maze));
    },
  };
}

function isEasyToSearch(maze: Maze): boolean {
  return (
    traceMaze(maze, 'backtracking', { pruning: 'none', maxCalls: MOST_CALLS }).advance(Infinity)!.status !== 'limit'
  );
}

/** The groups that a variant has, under its own names for the monsters, each with the way to draw it. */
export function mazeGroups(variant: Variant, rectangles = false): Record<string, (seed: string) => Group<PricedMaze>> {
  const { floors, names, costs, takesAnyRoute } = variant;
  const applies: Partial<Record<MazeGroupName, boolean>> = {
    'first-route': !takesAnyRoute,
    marks: !takesAnyRoute,
    'shortest-route': !takesAnyRoute && floors.includes('R'),
    'rabbit-price': floors.includes('R'),
    'dragon-price': floors.includes('D'),
    'forced-dragon': floors.includes('D'),
  };
  const keys = (Object.keys(MAZE_GROUP_AIMS) as MazeGroupName[]).filter((key) => applies[key] ?? true);
  return Object.fromEntries(
    keys.map((key) => {
      const monster = key.includes('rabbit') ? 'R' : 'D';
      const name = key.replace(/rabbit|dragon/, names[monster].replaceAll(' ', '-'));
      const aim = MAZE_GROUP_AIMS[key].replace(/rabbit|dragon/, names[monster]).replace(/\d+$/, `${costs[monster]}`);
      // A group's mazes depend on the seed alone, and not on which other groups are drawn.
      const draw = (seed: string): Group<PricedMaze> => {
        const mazes = DRAWERS[key](drawingFor(seededRandom(seed, key), rectangles, variant)).filter((maze) => !!maze);
        return { ...numberedGroup(name, aim, mazes), isRace: key === 'large' };
      };
      return [name, draw];
    }),
  );
}
