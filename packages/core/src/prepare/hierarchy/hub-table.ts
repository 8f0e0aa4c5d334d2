// The cheapest routes between all hubs: the few nodes that are left uncontracted. They would be the slowest to
// contract and the slowest to search, as they have the most arcs, and nearly every long route passes some of them.
import { Heap } from '../../path/queues/heap.ts';
import { narrowed, type Weights } from '../numbers.ts';
import { ARCS_PER_STEP } from './contraction.ts';
import type { Hierarchy } from './hierarchy.ts';

/** Hubs are counted from 0, and the entry for a pair is at `from * size + to`. */
export interface HubTable {
  readonly size: number;
  /** Without the tolls of the two ends. */
  readonly weights: Weights;
  /** The hub before `to` on the route. */
  readonly previous: Uint16Array;
}

/** Runs Dijkstra's search from each hub, and calls `onRow` after each. */
export function* tabulate(hierarchy: Hierarchy, onRow: (share: number) => void): Generator<number, HubTable> {
  const { tolls, firstHub, starts, directed, heads } = hierarchy;
  const size = tolls.length - firstHub;
  const weights = new Float64Array(size * size);
  const previous = new Uint16Array(size * size);
  const heap = new Heap();
  const steps = size + Math.ceil((heads.length - starts[firstHub << directed]!) / ARCS_PER_STEP);
  for (let from = 0; from < size; from++) {
    const row = from * size;
    fillRow(hierarchy, from, heap, weights.subarray(row, row + size), previous.subarray(row, row + size));
    onRow((from + 1) / size);
    yield steps;
  }
  return { size, weights: yield* narrowed(weights), previous };
}

/** The legs from one hub's node to another's, last first. */
export function legsAcross(hierarchy: Hierarchy, table: HubTable, first: number, last: number): number[] {
  const { firstHub, directed, starts, heads, legs } = hierarchy;
  const route: number[] = [];
  // Both loops are bounded, because a table that was loaded may be wrong.
  for (let node = last; node !== first && route.length < table.size; ) {
    const before = firstHub + table.previous[(first - firstHub) * table.size + node - firstHub]!;
    let arc = starts[before << directed]!;
    const end = starts[(before << directed) + 1]!;
    while (arc < end && heads[arc] !== node) arc++;
    route.push(legs[arc]!);
    node = before;
  }
  return route;
}

function fillRow(hierarchy: Hierarchy, from: number, heap: Heap, row: Float64Array, previous: Uint16Array): void {
  const { firstHub, directed, tolls, starts, heads, weights } = hierarchy;
  row.fill(Infinity);
  row[from] = 0;
  heap.push(from, 0);
  while (heap.size > 0) {
    const key = heap.keys[1]!;
    const hub = heap.pop();
    if (key > row[hub]!) continue;
    const node = firstHub + hub;
    const leaving = hub === from ? 0 : row[hub]! + tolls[node]!;
    for (let arc = starts[node << directed]!, end = starts[(node << directed) + 1]!; arc < end; arc++) {
      const next = heads[arc]! - firstHub;
      const weight = leaving + weights[arc]!;
      if (weight >= row[next]!) continue;
      row[next] = weight;
      previous[next] = hub;
      heap.push(next, weight);
    }
  }
}
