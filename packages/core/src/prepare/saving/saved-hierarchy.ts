// A hierarchy as parts of saved bytes. Reading checks all that a climb needs in order to end; whether the route that it
// gives is real is checked at each query.
import type { Cells } from '../../grid/cells.ts';
import type { Hierarchy } from '../hierarchy/hierarchy.ts';
import { HierarchyIndex } from '../hierarchy/hierarchy-index.ts';
import { LANDMARKS } from '../hierarchy/hub-heights.ts';
import { HubSearch } from '../hierarchy/hub-search.ts';
import type { HubTable } from '../hierarchy/hub-table.ts';
import { Legs } from '../hierarchy/legs.ts';
import type { Weights } from '../numbers.ts';
import { ensure, numbersIn } from './format.ts';

export function hierarchyParts({ hierarchy, crossing, legs, nearExpansions }: HierarchyIndex): ArrayBufferView[] {
  const { directed, slack, firstHub, nodes, tolls, starts, heads, weights } = hierarchy;
  const settings = Float64Array.of(directed, slack, firstHub, nearExpansions);
  const rest = crossing instanceof HubSearch ? crossing.heights : [crossing.weights, crossing.previous];
  return [settings, nodes, tolls, starts, heads, weights, hierarchy.legs, legs.pairs, ...rest];
}

/** @param isSearched The last parts are the hubs' heights. Otherwise they are their table. */
export function readHierarchy(cells: Cells, parts: readonly Uint8Array[], isSearched: boolean): HierarchyIndex {
  const [settings, nodes, tolls, starts, heads, weights, legs, pairs, ...rest] = parts;
  const [directed = 0, slack = 0, firstHub = 0, nearExpansions = 0] = numbersIn(settings, Float64Array, 4);
  const nodeCount = cells.openCount;
  ensure(isUpTo(directed, 1) && isUpTo(firstHub, nodeCount), 'a setting is out of range');
  ensure(slack >= 1 && isUpTo(nearExpansions, Number.MAX_SAFE_INTEGER), 'a setting is out of range');
  const arcHeads = numbersIn(heads, Int32Array);
  const hierarchy: Hierarchy = {
    directed: directed | 0,
    slack,
    nodes: numbersIn(nodes, Int32Array, cells.bytes.length),
    firstHub: firstHub | 0,
    tolls: weightsIn(tolls, nodeCount),
    starts: numbersIn(starts, Int32Array, (nodeCount << directed) + 1),
    heads: arcHeads,
    weights: weightsIn(weights, arcHeads.length),
    legs: numbersIn(legs, Int32Array, arcHeads.length),
  };
  ensure(areAllBelow(hierarchy.nodes, nodeCount), 'a cell has no node');
  ensure(climbsOnly(hierarchy), 'an arc leads the wrong way');
  const crossing = isSearched ? readHubSearch(hierarchy, rest) : readHubTable(hierarchy, rest);
  const index = new HierarchyIndex(hierarchy, crossing, new Legs(cells.stride, numbersIn(pairs, Int32Array)));
  index.nearExpansions = nearExpansions;
  index.isLoaded = true;
  return index;
}

function readHubTable({ tolls, firstHub }: Hierarchy, [weights, previous]: readonly Uint8Array[]): HubTable {
  const size = (tolls.length - firstHub) | 0;
  return { size, weights: weightsIn(weights, size * size), previous: numbersIn(previous, Uint16Array, size * size) };
}

function readHubSearch(hierarchy: Hierarchy, rows: readonly Uint8Array[]): HubSearch {
  ensure(rows.length === 2 * LANDMARKS, 'a part is missing');
  const hubCount = hierarchy.tolls.length - hierarchy.firstHub;
  return new HubSearch(
    hierarchy,
    rows.map((row) => numbersIn(row, Float64Array, hubCount)),
  );
}

/** The length of the part tells which kind of array it was. */
function weightsIn(part: Uint8Array | undefined, count: number): Weights {
  if (part?.length === 2 * count) return numbersIn(part, Uint16Array);
  const weights = part?.length === 4 * count ? numbersIn(part, Float32Array) : numbersIn(part, Float64Array, count);
  let at = 0;
  while (at < count && weights[at]! >= 0) at++;
  ensure(at === count, 'a cost is negative');
  return weights;
}

function isUpTo(value: number, most: number): boolean {
  return Number.isInteger(value) && value >= 0 && value <= most;
}

function areAllBelow(numbers: Int32Array, bound: number): boolean {
  for (let at = 0; at < numbers.length; at++) if (numbers[at]! >>> 0 >= bound) return false;
  return true;
}

/** Whether the lists share out the arcs, and each arc leads to a more important node or from hub to hub. */
function climbsOnly({ directed, firstHub, tolls, starts, heads }: Hierarchy): boolean {
  const nodeCount = tolls.length;
  let arc = 0;
  for (let list = 0; list + 1 < starts.length; list++) {
    const lowest = Math.min((list >> directed) + 1, firstHub);
    const end = starts[list + 1]!;
    if (starts[list] !== arc || end < arc || end > heads.length) return false;
    for (; arc < end; arc++) if (heads[arc]! < lowest || heads[arc]! >= nodeCount) return false;
  }
  return true;
}
