// The exercise's own search. It tries every route: it marks a square on the way in, calls itself for each direction
// that it can go in, and clears the mark on the way out. The open calls are kept in arrays, so no route is too deep.
import { GridquestError, show } from '../base/error.ts';
import { isInside, type Point } from '../grid/point.ts';
import type { PathResult } from '../path/query.ts';
import { cellOf, pointOf, type Terrain } from './terrain.ts';

/**
 * When a call gives up early. `'best-route'`: once it has spent as much as the best route so far. `'best-square'`: also
 * when an earlier call came to the same square as cheaply.
 */
export type Pruning = 'none' | 'best-route' | 'best-square';

const PRUNINGS: readonly Pruning[] = ['none', 'best-route', 'best-square'];

interface BacktrackingPlan {
  readonly pruning: Pruning;
  /** The search ends with the status `'limit'` if it needs more calls than this. */
  readonly maxCalls: number;
  /** A call begins. `isBest` says that it stands on an end, by a cheaper route than any before. */
  onCall?(cell: number, spent: number, isBest: boolean): void;
  /** The newest open call returns. */
  onReturn?(): void;
}

export function checkBacktrackingPlan({ pruning, maxCalls }: BacktrackingPlan): void {
  if (!PRUNINGS.includes(pruning)) {
    throw new GridquestError('invalid-argument', `The pruning is one of ${PRUNINGS.join(', ')}, not ${show(pruning)}.`);
  }
  if (maxCalls !== Infinity && !(Number.isInteger(maxCalls) && maxCalls >= 0)) {
    throw new GridquestError('invalid-argument', `maxCalls must be a whole number, 0 or more, not ${show(maxCalls)}.`);
  }
}

/** A cheapest route from `start` to an end, and the calls that it took. Yields after each call and each return. */
export function* backtrack(
  terrain: Terrain,
  start: Point,
  { pruning, maxCalls, onCall, onReturn }: BacktrackingPlan,
): Generator<number, PathResult & { readonly calls: number }> {
  const { width, height, directions } = terrain;
  const ends = new Set(terrain.ends.map((end) => cellOf(terrain, end)));
  const marked = new Uint8Array(width * height);
  const cheapestArrival = pruning === 'best-square' ? new Float64Array(width * height).fill(Infinity) : undefined;
  // One entry for each open call, oldest first.
  const route: number[] = [];
  const spentAt: number[] = [];
  const directionsTried: number[] = [];
  // Successive best routes share their first `sharedLength` squares with `route`, so only the rest is copied.
  const bestRoute: number[] = [];
  let sharedLength = 0;
  let bestCost = Infinity;
  let calls = 0;

  function call(cell: number, spent: number): void {
    calls++;
    marked[cell] = 1;
    route.push(cell);
    spentAt.push(spent);
    const isEnd = ends.has(cell);
    const isBest = isEnd && spent < bestCost;
    if (isBest) {
      bestCost = spent;
      bestRoute.length = sharedLength;
      while (sharedLength < route.length) bestRoute.push(route[sharedLength++]!);
    }
    const isPruned = pruning !== 'none' && spent >= Math.min(bestCost, cheapestArrival?.[cell] ?? Infinity);
    if (cheapestArrival && !isPruned) cheapestArrival[cell] = spent;
    directionsTried.push(isEnd || isPruned ? directions.length : 0);
    onCall?.(cell, spent, isBest);
  }

  if (maxCalls === 0) return { status: 'limit', calls };
  call(cellOf(terrain, start), 0);
  yield 1;
  for (let top = 0; top >= 0; top = route.length - 1) {
    const cell = route[top]!;
    if (directionsTried[top] === directions.length) {
      marked[cell] = 0;
      route.pop();
      spentAt.pop();
      directionsTried.pop();
      sharedLength = Math.min(sharedLength, top);
      onReturn?.();
    } else {
      const direction = directions[directionsTried[top]!++]!;
      const { x, y } = pointOf(terrain, cell);
      const next = cell + cellOf(terrain, direction);
      if (!isInside(terrain, { x: x + direction.x, y: y + direction.y }) || marked[next]) continue;
      const step = terrain.stepCost(x, y, direction);
      if (step === Infinity) continue;
      if (calls === maxCalls) return { status: 'limit', calls };
      call(next, spentAt[top]! + step);
    }
    yield 1;
  }
  if (bestCost === Infinity) return { status: 'unreachable', calls };
  return { status: 'found', cost: bestCost, path: bestRoute.map((cell) => pointOf(terrain, cell)), calls };
}
