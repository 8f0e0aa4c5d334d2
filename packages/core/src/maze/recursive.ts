// The recursive solver: from a square it calls itself for each direction that it can go in.
//
// Bare recursion tries exponentially many routes, so a first pass measures the least cost from each square to an end,
// and a call gives up once that shows it cannot be part of a cheapest route. The first route to arrive is then cheapest.
import { GridquestError } from '../base/error.ts';
import { isInside, type Point } from '../grid/point.ts';
import type { PathResult } from '../path/query.ts';
import { bestFirst } from './best-first.ts';
import { cellOf, type Observer, pointOf, type Terrain } from './terrain.ts';

/** A call yields each call that it makes, and is resumed with that call's answer: the whole route's cost, if found. */
type Call = Generator<Call, number | undefined, number | undefined>;

/** Waiting calls live on the heap, not the stack. This many take about half a gigabyte. */
const MAX_DEPTH = 2_000_000;

/** A cheapest route from `start` to an end. Yields after each square measured, entered or backed out of. */
export function* searchRecursively(terrain: Terrain, start: Point, observe?: Observer): Generator<number, PathResult> {
  const first = cellOf(terrain, start);
  const toEnd = yield* bestFirst(terrain, {
    sources: terrain.ends.map((end) => cellOf(terrain, end)),
    isGoal: (cell) => cell === first,
    priority: (cost) => cost,
    backwards: true,
    observe: observe && ((cell, state, cost) => state === 'explored' && observe(cell, 'measured', cost, -1)),
  });
  if (toEnd[first] === Infinity) return { status: 'unreachable' };
  const ends = new Set(terrain.ends.map((end) => cellOf(terrain, end)));
  const visited = new Uint8Array(toEnd.length);
  const route: number[] = [];

  function* findPath(cell: number, spent: number, isPromising: boolean): Call {
    observe?.(cell, 'frontier', spent, route.at(-1) ?? -1);
    route.push(cell);
    visited[cell] = 1;
    if (isPromising && ends.has(cell)) return spent;
    for (let at = 0; isPromising && at < terrain.directions.length; at++) {
      const call = callTowards(cell, terrain.directions[at]!, spent);
      const total = call && (yield call);
      if (total !== undefined) return total;
    }
    visited[cell] = 0;
    route.pop();
    observe?.(cell, 'explored', spent, -1);
    return undefined;
  }

  function callTowards(cell: number, direction: Point, spent: number): Call | undefined {
    const { x, y } = pointOf(terrain, cell);
    const next = cell + cellOf(terrain, direction);
    if (!isInside(terrain, { x: x + direction.x, y: y + direction.y }) || visited[next]) return undefined;
    const step = terrain.stepCost(x, y, direction);
    // This is the very sum that the first pass made, so it needs no allowance for rounding.
    return step < Infinity ? findPath(next, spent + step, toEnd[next]! + step <= toEnd[cell]!) : undefined;
  }

  const calls = [findPath(first, 0, true)];
  let answer: number | undefined;
  for (let call = calls[0]; call; call = calls.at(-1)) {
    const outcome = call.next(answer);
    answer = outcome.done ? outcome.value : undefined;
    if (outcome.done) calls.pop();
    else if (calls.push(outcome.value) > MAX_DEPTH) {
      const cause = `The route is past the recursive solver's limit of ${MAX_DEPTH} squares.`;
      throw new GridquestError('too-large', `${cause} Use the default solver.`);
    }
    yield 1;
  }
  if (answer === undefined) return { status: 'unreachable' };
  return { status: 'found', cost: answer, path: route.map((cell) => pointOf(terrain, cell)) };
}
