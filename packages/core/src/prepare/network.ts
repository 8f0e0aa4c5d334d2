import type { Cells } from '../grid/cells.ts';
import { directionsFrom } from '../grid/moves.ts';
import { grown, inChunks } from './numbers.ts';
import { reversed, wayOfStep } from './ways.ts';

/** The side of a node's arcs that lead out of it. `side ^ 1` is the other side. */
export const OUT = 0;
export const IN = 1;

/** A few units in the last place. Without it, routes that tie would differ by rounding and each get a shortcut. */
const ROUNDING = 2 ** -50;

/**
 * The graph that is being contracted. Each node has a list of arcs out and a list of arcs in, and an arc is in a list
 * at both of its ends, with its way as walked from that end. Where routes cost the same in both directions, the two
 * lists are one.
 *
 * A route weighs its arcs plus the tolls of the nodes between them, and nothing for its two ends. That makes paying on
 * entry symmetric without adding the start's cost, whose rounding could swamp the rest.
 */
export class Network {
  readonly nodeCount: number;
  /** 1 where a node has two lists, and 0 where it has one. */
  readonly directed: number;
  /** A route is as good as another if it weighs at most this many times as much. It is 1 where sums are exact. */
  slack = 1;
  /** The node of each open cell. */
  readonly nodes: Int32Array;
  readonly tolls: Float64Array;
  /** Where each list begins among the arcs, and how many it has. */
  readonly starts: Int32Array;
  readonly sizes: Int32Array;
  /** Each arc's far end, weight and way. */
  heads: Int32Array;
  weights: Float64Array;
  ways: Int32Array;
  private readonly cells: Cells;
  private readonly wallsAllowed: number;
  private readonly rooms: Int32Array;
  private end = 0;

  /** It is empty until `read` has run. */
  constructor(cells: Cells, wallsAllowed: number) {
    this.cells = cells;
    this.wallsAllowed = wallsAllowed;
    this.nodeCount = cells.openCount;
    this.directed = wallsAllowed < 0 || cells.isUniform() ? 0 : 1;
    const lists = this.nodeCount << this.directed;
    this.nodes = new Int32Array(cells.bytes.length);
    this.tolls = new Float64Array(this.nodeCount);
    this.starts = new Int32Array(lists);
    this.sizes = new Int32Array(lists);
    this.rooms = new Int32Array(lists);
    // Enough for most grids to the end, as growing means one long copy that no slice can split.
    this.heads = new Int32Array(lists * (wallsAllowed < 0 ? 16 : 32));
    this.weights = new Float64Array(this.heads.length);
    this.ways = new Int32Array(this.heads.length);
  }

  /** Makes a node of each open cell and an arc of each step. */
  *read(): Generator<number, void> {
    const { cells, nodes } = this;
    let count = 0;
    yield* inChunks(nodes.length, (from, to) => {
      for (let cell = from; cell < to; cell++) {
        if (cells.bytes[cell] === 0) continue;
        nodes[cell] = count++;
        this.readCell(cell);
      }
    });
  }

  /** Joins a cell to the cells before it. Its toll is a straight step's cost, and an arc adds a diagonal's extra. */
  private readCell(cell: number): void {
    const { cells, nodes, tolls, wallsAllowed } = this;
    const node = nodes[cell]!;
    const cost = cells.cost(cell);
    tolls[node] = cost;
    if (wallsAllowed >= 0 || !Number.isInteger(cost)) this.slack = 1 + ROUNDING;
    for (let side = 0; side <= this.directed; side++) this.move(this.list(node, side), wallsAllowed < 0 ? 6 : 12);
    for (let open = directionsFrom(cells.bytes, cell, cells.stride, wallsAllowed), to = 0; open > 0; open >>= 1, to++) {
      const next = cell + cells.offsets[to]!;
      if ((open & 1) === 0 || next > cell || cells.bytes[next] === 0) continue;
      const other = nodes[next]!;
      const extra = to < 4 ? 0 : Math.SQRT2 - 1;
      this.link(node, other, extra * tolls[other]!, wayOfStep(to));
      if (this.directed) this.link(other, node, extra * cost, wayOfStep(to ^ 1));
    }
  }

  list(node: number, side: number): number {
    return (node << this.directed) | (side & this.directed);
  }

  /** Adds an arc, in place of any that joins the same nodes. */
  link(tail: number, head: number, weight: number, way: number): void {
    this.put(this.list(tail, OUT), head, weight, way);
    this.put(this.list(head, IN), tail, weight, reversed(way));
  }

  /** Takes a node out of its neighbours' lists. Its own lists stay as they are from then on. */
  detach(node: number): void {
    for (let side = 0; side <= this.directed; side++) {
      const list = this.list(node, side);
      for (let arc = this.starts[list]!, end = arc + this.sizes[list]!; arc < end; arc++) {
        this.drop(this.list(this.heads[arc]!, side ^ 1), node);
      }
    }
  }

  /** Takes an arc out of one list, and moves the list's last arc to its place. */
  drop(list: number, head: number): void {
    const { heads, weights, ways } = this;
    let arc = this.starts[list]!;
    const last = arc + --this.sizes[list]!;
    while (heads[arc] !== head) arc++;
    heads[arc] = heads[last]!;
    weights[arc] = weights[last]!;
    ways[arc] = ways[last]!;
  }

  private put(list: number, head: number, weight: number, way: number): void {
    const size = this.sizes[list]!;
    if (size === this.rooms[list]) this.move(list, Math.max(4, 2 * size));
    const { heads } = this;
    let arc = this.starts[list]!;
    const end = arc + size;
    while (arc < end && heads[arc] !== head) arc++;
    if (arc === end) this.sizes[list] = size + 1;
    heads[arc] = head;
    this.weights[arc] = weight;
    this.ways[arc] = way;
  }

  private move(list: number, room: number): void {
    const start = this.end;
    this.end += room;
    if (this.end > this.heads.length) {
      const length = this.end + (this.end >> 1);
      this.heads = grown(this.heads, length);
      this.weights = grown(this.weights, length);
      this.ways = grown(this.ways, length);
    }
    const { heads, weights, ways } = this;
    for (let from = this.starts[list]!, to = start, end = start + this.sizes[list]!; to < end; from++, to++) {
      heads[to] = heads[from]!;
      weights[to] = weights[from]!;
      ways[to] = ways[from]!;
    }
    this.starts[list] = start;
    this.rooms[list] = room;
  }
}
