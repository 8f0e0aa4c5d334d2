// Judges every entrant's paths, ours included, by a search that shares no code with any of them.
import type { Diagonals, Point } from '@gridquest/core';
import type { CostMap, Query } from './workloads.ts';

function stepCost({ width, height, costs }: CostMap, diagonals: Diagonals, from: Point, to: Point): number {
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  if (Math.max(across, down) !== 1 || to.x < 0 || to.y < 0 || to.x >= width || to.y >= height) return Infinity;
  const cost = costs[to.y * width + to.x] || Infinity;
  if (across + down === 1) return cost;
  const walls = Number(!costs[from.y * width + to.x]) + Number(!costs[to.y * width + from.x]);
  return walls <= { never: -1, 'no-walls': 0, 'one-wall': 1, always: 2 }[diagonals] ? cost * Math.SQRT2 : Infinity;
}

/** What a path costs, or `Infinity` unless it answers the query by legal steps. */
export function pathCost(map: CostMap, diagonals: Diagonals, { from, to }: Query, path: readonly Point[] = []): number {
  const joins = path[0]?.x === from.x && path[0].y === from.y && path.at(-1)!.x === to.x && path.at(-1)!.y === to.y;
  if (!joins) return Infinity;
  return path.slice(1).reduce((sum, point, at) => sum + stepCost(map, diagonals, path[at]!, point), 0);
}

/** Dijkstra over bands of cost as wide as the cheapest step, within which no cell can improve another. */
export function leastCost(map: CostMap, diagonals: Diagonals, { from, to }: Query): number {
  const { width, costs } = map;
  let band = Infinity;
  for (let cell = 0; cell < costs.length; cell++) band = Math.min(band, costs[cell] || Infinity);
  const best = new Float64Array(costs.length).fill(Infinity);
  const goal = to.y * width + to.x;
  const bands: Point[][] = [[from]];
  best[from.y * width + from.x] = 0;
  for (let at = 0; at < bands.length && at * band <= best[goal]!; at++) {
    for (const point of bands[at] ?? []) {
      const soFar = best[point.y * width + point.x]!;
      if (Math.floor(soFar / band) !== at) continue;
      for (let way = 0; way < 9; way++) {
        const next = { x: point.x + (way % 3) - 1, y: point.y + Math.floor(way / 3) - 1 };
        const cost = soFar + stepCost(map, diagonals, point, next);
        if (cost === Infinity || cost >= best[next.y * width + next.x]!) continue;
        best[next.y * width + next.x] = cost;
        bands[Math.floor(cost / band)] ??= [];
        bands[Math.floor(cost / band)]!.push(next);
      }
    }
  }
  return best[goal]!;
}
