import { Pathfinder, type Point } from '@gridquest/core';
import type { Crowd, CrowdUnit } from '@gridquest/core/crowd';

/** Called before each tick, to give whatever orders are due. */
type Director = () => void;

export interface Scene {
  readonly about: string;
  readonly width: number;
  readonly height: number;
  /** How many units it can have. */
  readonly units: { readonly least: number; readonly usual: number; readonly most: number };
  readonly tool: 'wall' | 'gather';
  isWall(x: number, y: number): boolean;
  /** Puts at most `count` units into an empty crowd. Walls that have been painted may leave no room for some. */
  cast(crowd: Crowd, count: number, random: () => number): Director;
  /** A unit's colour, by the cell on which it began. */
  teamAt(start: Point): number;
}

/** How long two sides stand at their goals before they trade places again. */
const TICKS_BETWEEN_ROUNDS = 6;
/** One unit in this many is a cart, which is large and slow. */
const UNITS_PER_CART = 60;

function cellsOf({ finder: { grid } }: Crowd): Point[] {
  return Array.from({ length: grid.width * grid.height }, (_, at) => ({
    x: Math.floor(at / grid.height),
    y: at % grid.height,
  }));
}

function isOpen(finder: Pathfinder, point: Point): boolean {
  return finder.costAlong([point]) === 0;
}

function shuffled<Item>(items: readonly Item[], random: () => number): Item[] {
  return items
    .map((item) => ({ item, lot: random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);
}

/** Two sides at the two ends, which keep trading places. */
function twoSides(crowd: Crowd, count: number, mayStart: (cell: Point) => boolean): Director {
  const { finder } = crowd;
  const mirrored = ({ x, y }: Point): Point => ({ x: finder.grid.width - 1 - x, y });
  const places = cellsOf(crowd)
    .filter((cell) => cell.x < mirrored(cell).x && mayStart(cell))
    .filter((cell) => isOpen(finder, cell) && isOpen(finder, mirrored(cell)))
    .slice(0, count / 2);
  const goals = new Map<CrowdUnit, Point>([...places, ...places.map(mirrored)].map((cell) => [crowd.add(cell), cell]));
  let rested = TICKS_BETWEEN_ROUNDS;
  return () => {
    // A side that has been walled off keeps its order, and goes on when the wall is erased.
    const waiting = crowd.units.filter((unit) => unit.status !== 'idle');
    const isOver = waiting.length < goals.size / 4 && waiting.every((unit) => unit.status !== 'moving');
    rested = isOver ? rested + 1 : 0;
    if (rested <= TICKS_BETWEEN_ROUNDS) return;
    for (const [unit, goal] of goals) {
      goals.set(unit, mirrored(goal));
      unit.goTo(finder.nearestOpen(mirrored(goal)) ?? goal);
    }
  };
}

function warehouse(crowd: Crowd, count: number, random: () => number): Director {
  const cells = cellsOf(crowd);
  const open = cells.filter((cell) => isOpen(crowd.finder, cell));
  for (const cell of shuffled(open, random).slice(0, count)) crowd.add(cell, { idle: 'yield' });
  return () => {
    for (const unit of crowd.units) {
      if (unit.status === 'moving' || unit.status === 'stuck') continue;
      const goal = cells[Math.floor(random() * cells.length)]!;
      unit.goTo(crowd.finder.nearestOpen(goal) ?? goal);
    }
  };
}

function village(crowd: Crowd, count: number, random: () => number): Director {
  const { grid } = crowd.finder;
  const carts = new Pathfinder(grid, { size: 2 });
  const isFree = ({ x, y }: Point, size: number): boolean =>
    Array.from({ length: size * size }).every(
      (_, at) => !crowd.unitAt({ x: x + (at % size), y: y + Math.floor(at / size) }),
    );
  for (const cell of shuffled(cellsOf(crowd), random)) {
    if (crowd.units.length === count) break;
    const isCart = crowd.units.length < count / UNITS_PER_CART;
    const finder = isCart ? carts : crowd.finder;
    if (isOpen(finder, cell) && isFree(cell, finder.size)) crowd.add(cell, { finder, ticksPerStep: isCart ? 2 : 1 });
  }
  return () => {};
}

const isIn = (at: number, from: number, to: number): boolean => at >= from && at <= to;

/** By the name in the page's address. */
export const SCENES: ReadonlyMap<string, Scene> = new Map<string, Scene>([
  [
    'gate',
    {
      about: 'Two armies trade places through a gate that is one cell wide.',
      width: 35,
      height: 19,
      units: { least: 10, usual: 90, most: 240 },
      tool: 'wall',
      isWall: (x, y) => x === 17 && y !== 9,
      cast: (crowd, count) => twoSides(crowd, count, ({ x, y }) => x > 0 && isIn(y, 2, 16)),
      teamAt: ({ x }) => Number(x > 17),
    },
  ],
  [
    'corridor',
    {
      about: 'Pushing cannot get these past each other, so they take turns in the bay.',
      width: 21,
      height: 4,
      units: { least: 2, usual: 6, most: 8 },
      tool: 'wall',
      isWall: (x, y) => y !== 2 && !(x === 10 && y === 1),
      cast: (crowd, count) => twoSides(crowd, count, ({ y }) => y === 2),
      teamAt: ({ x }) => Number(x > 10),
    },
  ],
  [
    'warehouse',
    {
      about: 'Each robot gets a new goal as it arrives. The aisles become one-way by themselves.',
      width: 48,
      height: 25,
      units: { least: 10, usual: 150, most: 400 },
      tool: 'wall',
      isWall: (x, y) => isIn(x, 7, 40) && x % 7 !== 6 && y % 3 !== 0,
      cast: warehouse,
      teamAt: ({ x, y }) => (x + y) % 4,
    },
  ],
  [
    'gather',
    {
      about: 'Click or tap a cell, and they all pack round it. The carts are large and slow.',
      width: 44,
      height: 24,
      units: { least: 10, usual: 160, most: 400 },
      tool: 'gather',
      isWall: (x, y) =>
        (x === 12 && isIn(y, 4, 15)) || (y === 15 && isIn(x, 6, 12)) || (isIn(x, 32, 35) && isIn(y, 5, 8)),
      cast: village,
      teamAt: ({ x, y }) => (x + y) % 4,
    },
  ],
]);
