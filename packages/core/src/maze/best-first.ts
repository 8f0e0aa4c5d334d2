import { Heap } from '../path/queues/heap.ts';
import type { Observer, Terrain } from './terrain.ts';

interface BestFirstPlan {
  readonly sources: readonly number[];
  /** The search stops once it has expanded such a cell. */
  isGoal(cell: number): boolean;
  /** The lowest goes next. Without it the oldest does, and no cell is reached twice: breadth-first. */
  readonly priority?: ((cost: number, cell: number) => number) | undefined;
  /** Follows steps against their direction, so that costs are to the sources and not from them. */
  readonly backwards?: boolean;
  readonly observe?: Observer | undefined;
}

/**
 * The one loop behind A*, Dijkstra and breadth-first search as textbooks give them. It is here to be watched, and apart
 * from the pathfinder so that watching costs `find` nothing. Yields after each expansion; returns each cell's cost.
 */
export function* bestFirst(terrain: Terrain, plan: BestFirstPlan): Generator<number, Float64Array> {
  const { width, height } = terrain;
  const { priority, backwards, observe } = plan;
  const costs = new Float64Array(width * height).fill(Infinity);
  const expanded = new Uint8Array(width * height);
  const frontier = new Heap();
  const sign = backwards ? -1 : 1;
  let arrivals = 0;
  const reach = (cell: number, cost: number, from: number): void => {
    costs[cell] = cost;
    frontier.push(cell, priority ? priority(cost, cell) : arrivals++);
    observe?.(cell, 'frontier', cost, from);
  };
  for (const source of plan.sources) reach(source, 0, -1);
  while (frontier.size > 0) {
    const cell = frontier.pop();
    if (expanded[cell]) continue;
    expanded[cell] = 1;
    observe?.(cell, 'explored', costs[cell]!, -1);
    const isGoal = plan.isGoal(cell);
    const x = cell % width;
    const y = (cell - x) / width;
    for (const direction of isGoal ? [] : terrain.directions) {
      const nextX = x + direction.x * sign;
      const nextY = y + direction.y * sign;
      const next = nextY * width + nextX;
      if (nextX < 0 || nextY < 0 || nextX >= width || nextY >= height || expanded[next]) continue;
      const cost = costs[cell]! + terrain.stepCost(backwards ? nextX : x, backwards ? nextY : y, direction);
      if (cost < costs[next]! && (priority || costs[next] === Infinity)) reach(next, cost, cell);
    }
    yield 1;
    if (isGoal) break;
  }
  return costs;
}
