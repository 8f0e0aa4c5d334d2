// The weights between every hub and a few landmarks, for where there are too many hubs for a table of all pairs.
import { Heap } from '../../path/queues/heap.ts';
import type { Region } from '../landmarks/large-regions.ts';
import { INLAND_EVERY } from '../landmarks/placing.ts';
import { CHUNK, inChunks } from '../numbers.ts';
import { ARCS_PER_STEP } from './contraction.ts';
import type { Hierarchy } from './hierarchy.ts';
import { IN, OUT } from './network.ts';

export const LANDMARKS = 32;

/**
 * Rows that give each hub a height, such that no route descends by more than it weighs with half of its ends' tolls.
 * A landmark has two: minus the weights from it, and then the weights to it.
 */
export type HubHeights = readonly Float64Array[];

/** Places the landmarks as a live index does, one in each region for each row. It calls `onShare` after each. */
export function* measureHeights(
  hierarchy: Hierarchy,
  regions: readonly Region[],
  onShare: (share: number) => void,
): Generator<number, HubHeights> {
  const places: { hubs: number[]; rim: number[] }[] = [];
  for (const { cells, rim } of regions) {
    places.push({
      hubs: yield* hubsAmong(hierarchy, cells),
      rim: Array.from(rim, (cell) => hubAbove(hierarchy, cell)).filter((hub) => hub >= 0),
    });
  }
  const rows: Float64Array[] = [];
  const nearest = new Float64Array(hierarchy.tolls.length - hierarchy.firstHub).fill(Infinity);
  const farther = (best: number, hub: number): number => (nearest[hub]! > nearest[best]! ? hub : best);
  for (let placed = 1; placed <= LANDMARKS; placed++) {
    const choices = places.map(({ hubs, rim }) => (placed % INLAND_EVERY === 0 ? hubs : rim));
    const landmarks = choices.filter((hubs) => hubs.length > 0).map((hubs) => hubs.reduce(farther));
    const from = yield* measureRow(hierarchy, landmarks, OUT);
    const to = hierarchy.directed ? yield* measureRow(hierarchy, landmarks, IN) : from.slice();
    for (let hub = 0; hub < from.length; hub++) {
      nearest[hub] = Math.min(nearest[hub]!, from[hub]!);
      from[hub] = -from[hub]!;
    }
    rows.push(from, to);
    onShare(placed / LANDMARKS);
  }
  return rows;
}

function* hubsAmong({ nodes, firstHub }: Hierarchy, cells: Int32Array): Generator<number, number[]> {
  const hubs: number[] = [];
  yield* inChunks(cells.length, (from, to) => {
    for (let at = from; at < to; at++) if (nodes[cells[at]!]! >= firstHub) hubs.push(nodes[cells[at]!]! - firstHub);
  });
  return hubs;
}

/** A hub near a cell, or a negative number if its lightest arcs lead to none. */
function hubAbove({ nodes, firstHub, directed, starts, heads }: Hierarchy, cell: number): number {
  let node = nodes[cell]!;
  while (node < firstHub && starts[node << directed]! < starts[(node << directed) + 1]!) {
    node = heads[starts[node << directed]!]!;
  }
  return node - firstHub;
}

/** Dijkstra's search. A hub that it never reaches is given the greatest weight, which keeps every bound true. */
function* measureRow(
  hierarchy: Hierarchy,
  landmarks: readonly number[],
  side: number,
): Generator<number, Float64Array> {
  const row = new Float64Array(hierarchy.tolls.length - hierarchy.firstHub).fill(Infinity);
  const heap = new Heap();
  for (const landmark of landmarks) {
    row[landmark] = 0;
    heap.push(landmark, 0);
  }
  while (heap.size > 0) yield spread(hierarchy, side, heap, row);
  let greatest = 0;
  for (let hub = 0; hub < row.length; hub++) if (row[hub]! < Infinity) greatest = Math.max(greatest, row[hub]!);
  for (let hub = 0; hub < row.length; hub++) row[hub] = Math.min(row[hub]!, greatest);
  return row;
}

/** Goes on for a short run, and returns how many steps that took. */
function spread(hierarchy: Hierarchy, side: number, heap: Heap, row: Float64Array): number {
  const { firstHub, directed, tolls, starts, heads, weights } = hierarchy;
  let steps = 0;
  for (; heap.size > 0 && steps < CHUNK; steps++) {
    const key = heap.keys[1]!;
    const hub = heap.pop();
    if (key > row[hub]!) continue;
    const leaving = key + tolls[firstHub + hub]! / 2;
    const list = ((firstHub + hub) << directed) | side;
    const end = starts[list + 1]!;
    steps += ((end - starts[list]!) / ARCS_PER_STEP) | 0;
    for (let arc = starts[list]!; arc < end; arc++) {
      const head = heads[arc]!;
      const weight = leaving + weights[arc]! + tolls[head]! / 2;
      if (weight >= row[head - firstHub]!) continue;
      row[head - firstHub] = weight;
      heap.push(head - firstHub, weight);
    }
  }
  return steps;
}
