import { LINK } from '../../grid/directions.ts';
import { grown } from '../../path/memory/grown.ts';
import type { Movement } from '../../path/movement/movement.ts';
import { inChunks } from '../numbers.ts';
import { hasMatchedSteps, isReversible } from '../reversible.ts';
import { type Legs, reversed } from './legs.ts';

/** The side of a node's arcs that lead out of it. `side ^ 1` is the other side. */
export const OUT = 0;
export const IN = 1;

/** Weights that differ by this share are equal. Otherwise routes that tie would differ by rounding and each get a shortcut. */
const ROUNDING = 2 ** -50;
/** A list begins with room for its steps and a few shortcuts. */
const FIRST_ROOM_PER_DIRECTION = 1.5;
/** Most grids never need more room than this. Growing the arrays is one long copy, which cannot be split into slices. */
const ARCS_PER_DIRECTION = 4;

/**
 * The graph that is being contracted. Each node has a list of arcs out and a list of arcs in, and an arc is in a list
 * at both of its ends, with its leg as walked from that end. Where routes cost the same in both directions, the two
 * lists are one.
 *
 * A node's toll is its cell's cost. A route weighs its arcs plus the tolls of the nodes between its ends, so it weighs the
 * same in both directions. Counting both ends would do that too, but a vast cost at the start could round the rest away.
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
  /** Each arc's far end, weight and leg. */
  heads: Int32Array;
  weights: Float64Array;
  legs: Int32Array;
  private readonly movement: Movement;
  private readonly rooms: Int32Array;
  private end = 0;

  /** It is empty until `read` has run. */
  constructor(movement: Movement) {
    const { cells, directionCount } = movement;
    this.movement = movement;
    this.nodeCount = cells.openCount;
    this.directed = isReversible(movement, hasMatchedSteps(cells)) ? 0 : 1;
    const lists = this.nodeCount << this.directed;
    this.nodes = new Int32Array(cells.bytes.length);
    this.tolls = new Float64Array(this.nodeCount);
    this.starts = new Int32Array(lists);
    this.sizes = new Int32Array(lists);
    this.rooms = new Int32Array(lists);
    this.heads = new Int32Array(lists * directionCount * ARCS_PER_DIRECTION);
    this.weights = new Float64Array(this.heads.length);
    this.legs = new Int32Array(this.heads.length);
  }

  /** Makes a node of each open cell and an arc of each step. */
  *read(legs: Legs): Generator<number, void> {
    const { movement, nodes, tolls } = this;
    const { cells } = movement;
    const room = FIRST_ROOM_PER_DIRECTION * movement.directionCount;
    let count = 0;
    yield* inChunks(nodes.length, (from, to) => {
      for (let cell = from; cell < to; cell++) {
        if (cells.bytes[cell] === 0) continue;
        nodes[cell] = count;
        tolls[count] = cells.cost(cell);
        for (let side = 0; side <= this.directed; side++) this.move(this.list(count, side), room);
        count++;
      }
    });
    yield* inChunks(nodes.length, (from, to) => {
      for (let cell = from; cell < to; cell++) if (cells.bytes[cell] !== 0) this.readSteps(cell, legs);
    });
  }

  /** An arc weighs what its step costs beyond the toll of the cell entered. */
  private readSteps(cell: number, legs: Legs): void {
    const { movement, nodes, tolls } = this;
    const node = nodes[cell]!;
    const steps = movement.stepsAt(cell, movement.cells.bytes, false);
    if (!Number.isInteger(tolls[node])) this.slack = 1 + ROUNDING;
    for (let step = 0; step < steps.count; step++) {
      const next = steps.cells[step]!;
      if (!this.directed && next > cell) continue;
      const head = nodes[next]!;
      const direction = steps.directions[step]!;
      const weight = (movement.lengths[direction]! - 1) * tolls[head]! + steps.extras[step]!;
      if (!Number.isInteger(weight)) this.slack = 1 + ROUNDING;
      // Links are listed last, and one may join the same cells as a cheaper diagonal.
      if (direction === LINK && this.weightBetween(node, head) <= weight) continue;
      this.addArc(node, head, weight, legs.ofStep(cell, next));
    }
  }

  private weightBetween(tail: number, head: number): number {
    const list = this.list(tail, OUT);
    for (let arc = this.starts[list]!, end = arc + this.sizes[list]!; arc < end; arc++) {
      if (this.heads[arc] === head) return this.weights[arc]!;
    }
    return Infinity;
  }

  list(node: number, side: number): number {
    return (node << this.directed) | (side & this.directed);
  }

  /** Adds an arc, in place of any that joins the same nodes. */
  addArc(tail: number, head: number, weight: number, leg: number): void {
    this.put(this.list(tail, OUT), head, weight, leg);
    this.put(this.list(head, IN), tail, weight, reversed(leg));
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
    const { heads, weights, legs } = this;
    let arc = this.starts[list]!;
    const last = arc + --this.sizes[list]!;
    while (heads[arc] !== head) arc++;
    heads[arc] = heads[last]!;
    weights[arc] = weights[last]!;
    legs[arc] = legs[last]!;
  }

  private put(list: number, head: number, weight: number, leg: number): void {
    const size = this.sizes[list]!;
    if (size === this.rooms[list]) this.move(list, 2 * size);
    const { heads } = this;
    let arc = this.starts[list]!;
    const end = arc + size;
    while (arc < end && heads[arc] !== head) arc++;
    if (arc === end) this.sizes[list] = size + 1;
    heads[arc] = head;
    this.weights[arc] = weight;
    this.legs[arc] = leg;
  }

  private move(list: number, room: number): void {
    const start = this.end;
    this.end += room;
    if (this.end > this.heads.length) {
      const length = this.end + (this.end >> 1);
      this.heads = grown(this.heads, length);
      this.weights = grown(this.weights, length);
      this.legs = grown(this.legs, length);
    }
    const { heads, weights, legs } = this;
    for (let from = this.starts[list]!, to = start, end = start + this.sizes[list]!; to < end; from++, to++) {
      heads[to] = heads[from]!;
      weights[to] = weights[from]!;
      legs[to] = legs[from]!;
    }
    this.starts[list] = start;
    this.rooms[list] = room;
  }
}
