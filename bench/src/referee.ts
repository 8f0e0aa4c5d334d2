// Judges every entrant's paths, ours included, by a search that shares no code with any of them.
import type { Diagonals, Point } from '@gridquest/core';
import type { CostMap, Query } from './workloads.ts';

type ForEachStep = (cell: number, visit: (next: number, cost: number) => void) => void;

/** The rules of movement: a function that visits each legal step out of a cell. Cells are numbered row by row. */
export function stepsOn({ width, height, costs, hex, wrap, steps = [] }: CostMap, diagonals: Diagonals): ForEachStep {
  const wallsAllowed = { never: -1, 'no-walls': 0, 'one-wall': 1, always: 2 }[diagonals];
  const extrasFrom = new Map<number, Map<number, number>>();
  for (const { from, to, extra } of steps) {
    const cell = from.y * width + from.x;
    extrasFrom.set(cell, (extrasFrom.get(cell) ?? new Map()).set(to.y * width + to.x, extra));
  }
  const cellAt = (x: number, y: number): number => {
    if (x >= 0 && y >= 0 && x < width && y < height) return y * width + x;
    return wrap ? ((y + height) % height) * width + ((x + width) % width) : -1;
  };

  return (cell, visit) => {
    const x = cell % width;
    const y = (cell - x) / width;
    const extras = steps.length > 0 ? extrasFrom.get(cell) : undefined;
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++) {
        const isSide = (across === 0) !== (down === 0) || (hex && across === (y % 2 === 1 ? 1 : -1));
        if (!isSide && (wallsAllowed < 0 || across === 0)) continue;
        const next = cellAt(x + across, y + down);
        if (next < 0 || !costs[next] || extras?.has(next)) continue;
        if (isSide) visit(next, costs[next]!);
        else if (Number(!costs[cellAt(x + across, y)]) + Number(!costs[cellAt(x, y + down)]) <= wallsAllowed) {
          visit(next, costs[next]! * Math.SQRT2);
        }
      }
    }
    if (!extras) return;
    for (const [next, extra] of extras) if (costs[next] && extra !== Infinity) visit(next, costs[next]! + extra);
  };
}

/** What a path costs, or `Infinity` unless it answers the query by legal steps. */
export function pathCost(map: CostMap, diagonals: Diagonals, { from, to }: Query, path: readonly Point[] = []): number {
  const joins = path[0]?.x === from.x && path[0].y === from.y && path.at(-1)!.x === to.x && path.at(-1)!.y === to.y;
  if (!joins) return Infinity;
  const forEachStep = stepsOn(map, diagonals);
  const cells = path.map(({ x, y }) => y * map.width + x);
  let total = 0;
  for (let at = 1; at < cells.length; at++) {
    let stepCost = Infinity;
    forEachStep(cells[at - 1]!, (next, cost) => {
      if (next === cells[at]) stepCost = cost;
    });
    total += stepCost;
  }
  return total;
}

/** Dijkstra's search, taking costs a whole number at a time. A cell whose cost improves is queued again. */
export function leastCost(map: CostMap, diagonals: Diagonals, { from, to }: Query): number {
  const { width, costs } = map;
  const forEachStep = stepsOn(map, diagonals);
  const best = new Float64Array(costs.length).fill(Infinity);
  const [start, goal] = [from.y * width + from.x, to.y * width + to.x];
  const bands: number[][] = [[start]];
  best[start] = 0;
  let current = start;
  const relax = (next: number, stepCost: number): void => {
    const cost = best[current]! + stepCost;
    if (cost >= best[next]!) return;
    best[next] = cost;
    const band = Math.floor(cost);
    while (bands.length <= band) bands.push([]);
    bands[band]!.push(next);
  };
  for (let band = 0; band < bands.length && band <= best[goal]!; band++) {
    for (current of bands[band]!) if (Math.floor(best[current]!) === band) forEachStep(current, relax);
    bands[band] = [];
  }
  return best[goal]!;
}
