// Solvers that are wrong in the ways that students' programs are. They choose the mazes that expose each mistake, and
// a mistake is named as a likely cause only if its solver gives the program's answer on every maze.
import type { Point } from '@gridquest/core';
import { type Square, squareAt } from '@gridquest/core/maze';
import type { PricedMaze, Variant } from './variant.ts';

/** One exact way to be wrong. */
export interface Mistake {
  readonly cause: string;
  /** Whether it gives a wrong answer on this maze, however it breaks ties. */
  breaks(maze: PricedMaze): boolean;
  /** Whether it could give this answer: a legal route, or `undefined` for "no path". */
  explains(maze: PricedMaze, route: readonly Point[] | undefined): boolean;
}

/** What a solver thinks that a step costs. It is never asked about stone. */
type Pricing = (maze: PricedMaze, from: Point, to: Point) => number;

export const DIRECTIONS = { up: { x: 0, y: -1 }, down: { x: 0, y: 1 }, left: { x: -1, y: 0 }, right: { x: 1, y: 0 } };
const STEPS: readonly Point[] = Object.values(DIRECTIONS);

/** More than any route costs on the mazes that these solvers are given, so a multiple of it outweighs every true cost. */
const TIE_SCALE = 1_000_000;

/** A monster's wrong price is looked for among this many, from 0. */
const PRICES_TRIED = 150;

const truePricing: Pricing = (maze, _, to) => maze.costs[squareAt(maze, to)];

function neighbours(maze: PricedMaze, { x, y }: Point, steps = STEPS): Point[] {
  return steps.map((step) => ({ x: x + step.x, y: y + step.y })).filter((to) => squareAt(maze, to) !== '#');
}

/** The least that a route costs at these prices, or `Infinity`. */
export function leastCost(maze: PricedMaze, pricing: Pricing = truePricing): number {
  const least = maze.rows.map(() => new Float64Array(maze.width).fill(Infinity));
  least[maze.start.y]![maze.start.x] = 0;
  const improved = [maze.start];
  for (const from of improved) {
    for (const to of neighbours(maze, from)) {
      const cost = least[from.y]![from.x]! + pricing(maze, from, to);
      if (cost >= least[to.y]![to.x]!) continue;
      least[to.y]![to.x] = cost;
      if (squareAt(maze, to) !== 'E') improved.push(to);
    }
  }
  return Math.min(...maze.ends.map(({ x, y }) => least[y]![x]!));
}

function costOf(maze: PricedMaze, route: readonly Point[] | undefined, pricing = truePricing): number {
  return route ? route.slice(1).reduce((sum, to, at) => sum + pricing(maze, route[at]!, to), 0) : Infinity;
}

/** A solver that searches well, at the wrong prices. */
function mispriced(cause: string, pricing: Pricing): Mistake {
  const luckiest: Pricing = (...step) => pricing(...step) * TIE_SCALE + truePricing(...step);
  return {
    cause,
    breaks(maze) {
      const par = leastCost(maze);
      return par < Infinity && leastCost(maze, luckiest) % TIE_SCALE !== par;
    },
    explains(maze, route) {
      const least = leastCost(maze, pricing);
      return least === Infinity ? !route : costOf(maze, route, pricing) === least;
    },
  };
}

function barred(cause: string, isBarred: (maze: PricedMaze, from: Point, to: Point) => boolean): Mistake {
  return mispriced(cause, (...step) => (isBarred(...step) ? Infinity : truePricing(...step)));
}

export function pricedAt(prices: Partial<Record<Square, number>>, cause = ''): Mistake {
  return mispriced(cause, (maze, from, to) => prices[squareAt(maze, to)] ?? truePricing(maze, from, to));
}

function wrongPrices(monster: Square, { costs, names }: Variant): Mistake[] {
  const [right, name] = [costs[monster], names[monster]];
  const advice = `One costs ${right}.`;
  const prices = Array.from({ length: PRICES_TRIED }, (_, price) => price).filter((price) => price !== right);
  return [
    pricedAt({ [monster]: Infinity }, `It treats a ${name} as stone, but it can be entered. ${advice}`),
    ...prices.map((price) =>
      pricedAt({ [monster]: price }, `It pays too ${price < right ? 'little' : 'much'} for a ${name}. ${advice}`),
    ),
  ];
}

function everyOrder<Item>(items: readonly Item[]): Item[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first, at) => everyOrder(items.toSpliced(at, 1)).map((rest) => [first, ...rest]));
}

/** When a search stops looking: at the first route, once it has spent as much as the best route, or never. */
type Stopping = 'first-route' | 'best-cost' | 'never';

/** A depth-first search that marks squares and never clears them. */
function unclearedMarks(cause: string, stopping: Stopping, order: readonly Point[]): Mistake {
  function answer(maze: PricedMaze): number {
    const marked = new Set<number>();
    let best = Infinity;
    function visit(square: Point, spent: number): void {
      const cell = square.y * maze.width + square.x;
      const stopsAt = { 'first-route': best < Infinity ? 0 : Infinity, 'best-cost': best, never: Infinity }[stopping];
      if (marked.has(cell) || spent >= stopsAt) return;
      if (squareAt(maze, square) === 'E') best = Math.min(best, spent);
      else {
        marked.add(cell);
        for (const to of neighbours(maze, square, order)) visit(to, spent + truePricing(maze, square, to));
      }
    }
    visit(maze.start, 0);
    return best;
  }
  return {
    cause,
    breaks: (maze) => answer(maze) !== leastCost(maze),
    explains: (maze, route) => answer(maze) === costOf(maze, route),
  };
}

export const SHORTEST_ROUTE: Mistake = mispriced(
  'It finds the route with the fewest steps, not the cheapest. Compare what routes cost, not how long they are.',
  () => 1,
);

export const FIRST_ROUTE: readonly Mistake[] = everyOrder(STEPS).map((order) =>
  unclearedMarks(
    'It keeps the first route that it finds. Try the others too, and keep the cheapest.',
    'first-route',
    order,
  ),
);

export const MARKS_KEPT: readonly Mistake[] = everyOrder(STEPS).flatMap((order) =>
  (['never', 'best-cost'] as const).map((stopping) =>
    unclearedMarks(
      'It never clears a visited mark, so a square that one route has tried is closed to all the others.',
      stopping,
      order,
    ),
  ),
);

export const MISSING_DIRECTIONS: readonly Mistake[] = Object.entries(DIRECTIONS).map(([name, step]) =>
  barred(`It never moves ${name}.`, (_, from, to) => to.x - from.x === step.x && to.y - from.y === step.y),
);

const EDGES: Readonly<Record<string, (maze: PricedMaze, square: Point) => boolean>> = {
  'top row': (_, { y }) => y === 0,
  'bottom row': ({ height }, { y }) => y === height - 1,
  'left column': (_, { x }) => x === 0,
  'right column': ({ width }, { x }) => x === width - 1,
};

/** A bounds test that is out by one bars either every step onto an edge, or only those from further in. */
function missingEdges(names: readonly string[]): Mistake[] {
  const cause = `It never steps into the ${names.join(' or the ')}. A test for the edge of the board is out by one.`;
  const edges = names.map((name) => EDGES[name]!);
  return [
    barred(cause, (maze, from, to) => edges.some((isOn) => isOn(maze, to) && !isOn(maze, from))),
    barred(cause, (maze, _, to) => edges.some((isOn) => isOn(maze, to))),
  ];
}

/** For each edge, the ways to miss it. */
export const MISSING_EDGES: readonly Mistake[][] = Object.keys(EDGES).map((name) => missingEdges([name]));

const MISTAKES_AT_ANY_PRICE: readonly Mistake[] = [
  SHORTEST_ROUTE,
  ...MISSING_DIRECTIONS,
  barred('It moves only down and right.', (_, from, to) => to.x < from.x || to.y < from.y),
  ...MISSING_EDGES.flat(),
  ...missingEdges(['top row', 'left column']),
  ...missingEdges(['bottom row', 'right column']),
  ...FIRST_ROUTE,
  ...MARKS_KEPT,
];

/** The plainer mistakes first. */
export function mistakesIn(variant: Variant): Mistake[] {
  const { costs, names, floors } = variant;
  const withBothMonsters = [
    pricedAt({ R: costs.D, D: costs.R }, `It has the prices of a ${names.R} and a ${names.D} the wrong way round.`),
    pricedAt(
      { R: Infinity, D: Infinity },
      `It treats a ${names.R} and a ${names.D} as stone, but they can be entered.`,
    ),
  ];
  return [
    ...MISTAKES_AT_ANY_PRICE,
    ...(floors.includes('D') ? withBothMonsters : []),
    ...floors.slice(1).flatMap((monster) => wrongPrices(monster, variant)),
  ];
}
