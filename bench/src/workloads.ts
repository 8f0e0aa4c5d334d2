// The weighted maps on which speed is judged. The headline is the mean over `FAMILIES`, and `town` is reported by itself.
import { Grid, type Point, WALL } from '@gridquest/core';

/** Row-major costs, with 0 for a wall. */
export interface CostMap {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly costs: ArrayLike<number>;
  readonly hex?: 'odd-r';
  readonly wrap?: 'both';
  /** Thin walls and links, as `grid.setStep` takes them. Thin walls are only for moves without diagonals. */
  readonly steps?: readonly (Query & { readonly extra: number })[];
}

export interface Query {
  readonly from: Point;
  readonly to: Point;
}

type Random = () => number;

export const FAMILIES = ['scatter', 'maze', 'terrain', 'noise'] as const;
export type Family = (typeof FAMILIES)[number];

/** Uniform numbers in [0, 1) from a 32-bit linear congruential generator's high bits. */
export function seededRandom(seed: number): Random {
  let state = seed >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function makeMap(family: keyof typeof builders, size: number, seed: number): CostMap {
  return { name: family, width: size, height: size, costs: builders[family](size, seededRandom(seed)) };
}

export function gridOf({ width, height, costs, hex, wrap, steps = [] }: CostMap): Grid {
  const grid = Grid.from(width, height, (x, y) => costs[y * width + x] || WALL, { hex, wrap });
  for (const { from, to, extra } of steps) grid.setStep(from, to, extra);
  return grid;
}

/** Open floor still costs 1, which the peers' estimates assume. */
export function withFractions(map: CostMap): CostMap {
  return { ...map, costs: Float64Array.from(map.costs, (cost) => cost ** 1.1) };
}

/** The top left corner of a map. */
export function cornerOf(map: CostMap, side: number): CostMap {
  const width = Math.min(side, map.width);
  const height = Math.min(side, map.height);
  const costs = Array.from({ length: width * height }, (_, cell) => {
    return map.costs[Math.floor(cell / width) * map.width + (cell % width)]!;
  });
  const isInside = ({ x, y }: Point): boolean => x < width && y < height;
  const steps = map.steps?.filter(({ from, to }) => isInside(from) && isInside(to));
  return { ...map, width, height, costs, ...(steps && { steps }) };
}

/** Random start and goal pairs, all inside the map's largest region that side steps and links join. */
export function makeQueries(map: CostMap, count: number, seed: number): Query[] {
  const random = seededRandom(seed);
  const region = largestRegion(map);
  const pick = (): Point => {
    const cell = region[Math.floor(random() * region.length)]!;
    return { x: cell % map.width, y: Math.floor(cell / map.width) };
  };
  return Array.from({ length: count }, () => ({ from: pick(), to: pick() }));
}

/** 2% dragons, 8% rabbits, the rest open floor. */
function floorCost(random: Random): number {
  const roll = random();
  return roll < 0.02 ? 75 : roll < 0.1 ? 10 : 1;
}

const builders: Record<Family | 'town' | 'grass', (size: number, random: Random) => Uint8Array> = {
  /** A quarter of the cells are stone, placed at random. */
  scatter: (size, random) => Uint8Array.from({ length: size * size }, () => (random() < 0.25 ? 0 : floorCost(random))),

  /** No walls, every cost from 1 to 9: distance says little about cost. */
  noise: (size, random) => Uint8Array.from({ length: size * size }, () => 1 + Math.floor(random() * 9)),

  /** Smooth regions of water, plain, scrub, forest and hill. */
  terrain(size, random) {
    const span = 32;
    const stride = Math.ceil(size / span) + 1;
    const heights = Array.from({ length: stride * stride }, random);
    const mix = (a: number, b: number, t: number): number => a + (b - a) * t;
    return Uint8Array.from({ length: size * size }, (_, cell) => {
      const x = (cell % size) / span;
      const y = Math.floor(cell / size) / span;
      const corner = Math.floor(y) * stride + Math.floor(x);
      const row = (at: number): number => mix(heights[at]!, heights[at + 1]!, x % 1);
      const height = mix(row(corner), row(corner + stride), y % 1);
      return height < 0.2 ? 0 : height < 0.45 ? 1 : height < 0.6 ? 2 : height < 0.75 ? 5 : 10;
    });
  },

  /** As a person paints a level: grass, woods, ponds, trees, houses, and roads that cost less than the grass. */
  town(size, random) {
    const ground: Record<number, number> = { 0: 0, 1: 2, 2: 2, 5: 2, 10: 5 };
    const costs = builders.terrain(size, random).map((kind) => (random() < 0.03 ? 0 : ground[kind]!));
    const below = (limit: number): number => Math.floor(random() * limit);
    const paint = (left: number, top: number, width: number, height: number, cost: number): void => {
      for (let y = top; y < Math.min(size, top + height); y++) {
        costs.fill(cost, y * size + left, y * size + Math.min(size, left + width));
      }
    };
    for (let i = 0; i < (size * size) / 800; i++) paint(below(size), below(size), 4 + below(7), 4 + below(7), 0);
    for (let i = 0; i < size / 64; i++) {
      paint(below(size), below(size), size >> 1, 2, 1);
      paint(below(size), below(size), 2, size >> 1, 1);
    }
    return costs;
  },

  /** Grass of cost 2, with a tenth trees and a few dearer cells: distance says nearly everything about cost. */
  grass: (size, random) =>
    Uint8Array.from({ length: size * size }, () => {
      const roll = random();
      return roll < 0.1 ? 0 : roll < 0.12 ? 5 : 2;
    }),

  /** Corridors one cell wide, with 5% of the inner walls opened so that routes compete. */
  maze(size, random) {
    const costs = new Uint8Array(size * size);
    const stack = [size + 1];
    costs[size + 1] = 1;
    while (stack.length > 0) {
      const cell = stack.at(-1)!;
      const x = cell % size;
      const y = Math.floor(cell / size);
      const steps = [x > 2 ? -1 : 0, x < size - 3 ? 1 : 0, y > 2 ? -size : 0, y < size - 3 ? size : 0].filter(
        (step) => step !== 0 && costs[cell + 2 * step] === 0,
      );
      if (steps.length === 0) {
        stack.pop();
        continue;
      }
      const step = steps[Math.floor(random() * steps.length)]!;
      costs[cell + step] = floorCost(random);
      costs[cell + 2 * step] = 1;
      stack.push(cell + 2 * step);
    }
    for (let y = 1; y < size - 2; y++) {
      for (let x = 1 + (y % 2); x < size - 2; x += 2) {
        if (costs[y * size + x] === 0 && random() < 0.05) costs[y * size + x] = floorCost(random);
      }
    }
    return costs;
  },
};

function largestRegion({ width, costs, steps = [] }: CostMap): number[] {
  const exits = new Map(
    steps.filter(({ extra }) => extra !== WALL).map(({ from, to }) => [from.y * width + from.x, to.y * width + to.x]),
  );
  const seen = new Uint8Array(costs.length);
  let largest: number[] = [];
  for (let first = 0; first < costs.length; first++) {
    if (!costs[first] || seen[first]) continue;
    const region = [first];
    seen[first] = 1;
    for (const cell of region) {
      const x = cell % width;
      const sides = [x > 0 ? cell - 1 : -1, x < width - 1 ? cell + 1 : -1, cell - width, cell + width];
      for (const next of [...sides, exits.get(cell) ?? -1]) {
        if (costs[next] && !seen[next]) {
          seen[next] = 1;
          region.push(next);
        }
      }
    }
    if (region.length > largest.length) largest = region;
  }
  return largest;
}
