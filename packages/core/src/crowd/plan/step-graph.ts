import { GridquestError } from '../../base/error.ts';
import { grouped } from '../../base/wording.ts';
import type { Cells } from '../../grid/cells.ts';
import type { Point } from '../../grid/point.ts';
import { touchAtCorner } from '../corners.ts';
import type { Movement } from '../from-path.ts';
import type { Work } from '../work.ts';

/** Stands for no node, no step or no unit. */
export const NONE = -1;

const MAX_NODES = 1 << 20;
/** Nodes are numbered in square tiles of this side, so that nearby numbers are nearby places. */
const TILE = 8;

export function checkPlanSize({ openCount }: Cells): void {
  if (openCount <= MAX_NODES) return;
  throw new GridquestError(
    'too-large',
    `A whole plan takes a grid of up to ${grouped(MAX_NODES)} open cells, and this has ${grouped(openCount)}. Move the units with a Crowd instead.`,
  );
}

/**
 * The open cells as numbered nodes, and every step between them. A plan asks about each step thousands of times, so
 * they are listed once, and the rest of the planner needs to know nothing of hexes, wrapping or links.
 */
export class StepGraph {
  readonly size: number;
  readonly linkCount: number;
  /** What a tick of waiting costs at each node. */
  readonly waits: Float64Array;
  /** The steps out of a node are numbered from `first[node]` up to `first[node + 1]`. */
  readonly first: Int32Array;
  targets: Int32Array = new Int32Array(0);
  costs: Float64Array = new Float64Array(0);
  /** 1 for a step between squares that touch at a corner, which another step could cross. */
  diagonals: Uint8Array = new Uint8Array(0);
  /** The steps into each node, laid out in the same way: where each comes from, and its number. */
  readonly firstInto: Int32Array;
  sources: Int32Array = new Int32Array(0);
  stepsInto: Int32Array = new Int32Array(0);
  /** No tick costs a unit less than this. */
  readonly leastCost: number;
  /** Whether every step costs `leastCost`, and whether every step costs a whole number. */
  isUniform = true;
  isWhole = true;
  private readonly layout: Cells;
  private readonly cells: Int32Array;
  private readonly nodes: Int32Array;

  static *of(movement: Movement): Work<StepGraph> {
    const graph = new StepGraph(movement.cells);
    yield* graph.numberNodes();
    yield* graph.listSteps(movement);
    yield* graph.listStepsInto();
    return graph;
  }

  private constructor(layout: Cells) {
    this.layout = layout;
    this.size = layout.openCount;
    this.linkCount = layout.steps?.linkCount ?? 0;
    this.leastCost = layout.leastCost();
    this.waits = new Float64Array(this.size);
    this.first = new Int32Array(this.size + 1);
    this.firstInto = new Int32Array(this.size + 1);
    this.cells = new Int32Array(this.size);
    this.nodes = new Int32Array(layout.bytes.length).fill(NONE);
  }

  /** `NONE` on a wall. */
  nodeAt(point: Point): number {
    return this.nodes[this.layout.cellAt(point)]!;
  }

  pointOf(node: number): Point {
    return this.layout.pointAt(this.cells[node]!);
  }

  /** The node in the row of one and the column of another, or `NONE`. A diagonal passes between two such corners. */
  corner(inRow: number, inColumn: number): number {
    const { stride } = this.layout;
    const cell = this.cells[inRow]!;
    return this.nodes[cell - (cell % stride) + (this.cells[inColumn]! % stride)]!;
  }

  stepBetween(from: number, to: number): number {
    for (let step = this.first[from]!; step < this.first[from + 1]!; step++) if (this.targets[step] === to) return step;
    return NONE;
  }

  /** What a path of one node for each tick costs. */
  costAlong(path: Int32Array): number {
    let cost = 0;
    for (let tick = 1; tick < path.length; tick++) {
      const from = path[tick - 1]!;
      const to = path[tick]!;
      cost += from === to ? this.waits[to]! : this.costs[this.stepBetween(from, to)]!;
    }
    return cost;
  }

  private *numberNodes(): Work<void> {
    const { layout } = this;
    let node = 0;
    for (let top = 0; top < layout.height; top += TILE) {
      for (let left = 0; left < layout.width; left += TILE) {
        for (let at = 0; at < TILE * TILE; at++) {
          const x = left + (at % TILE);
          const y = top + Math.floor(at / TILE);
          const cell = x < layout.width && y < layout.height ? layout.cellWrapped(x, y) : 0;
          if (layout.bytes[cell] === 0) continue;
          this.cells[node] = cell;
          this.waits[node] = layout.cost(cell);
          this.nodes[cell] = node++;
        }
        yield TILE;
      }
    }
  }

  private *listSteps(movement: Movement): Work<void> {
    const { layout, first } = this;
    const most = this.size * movement.directionCount + this.linkCount;
    const targets = new Int32Array(most);
    const costs = new Float64Array(most).fill(Infinity);
    const diagonals = new Uint8Array(most);
    const latestInto = new Int32Array(this.size).fill(NONE);
    let count = 0;
    for (let node = 0; node < this.size; node++) {
      const cell = this.cells[node]!;
      const steps = movement.stepsAt(cell, layout.bytes, false);
      for (let at = 0; at < steps.count; at++) {
        const target = this.nodes[steps.cells[at]!]!;
        // A diagonal and a link may join the same cells, and then the cheaper counts.
        const step = latestInto[target]! >= first[node]! ? latestInto[target]! : count++;
        latestInto[target] = step;
        targets[step] = target;
        costs[step] = Math.min(costs[step]!, steps.costs[at]!);
        diagonals[step] = Number(touchAtCorner(layout, cell, steps.cells[at]!));
        this.isUniform &&= costs[step] === this.leastCost;
        this.isWhole &&= Number.isInteger(costs[step]);
      }
      first[node + 1] = count;
      if (node % 256 === 255) yield 256;
    }
    this.targets = targets.subarray(0, count);
    this.costs = costs.subarray(0, count);
    this.diagonals = diagonals.subarray(0, count);
  }

  private *listStepsInto(): Work<void> {
    const { first, firstInto, targets, size } = this;
    for (let step = 0; step < targets.length; step++) firstInto[targets[step]! + 1]!++;
    for (let node = 0; node < size; node++) firstInto[node + 1]! += firstInto[node]!;
    const free = firstInto.slice();
    this.sources = new Int32Array(targets.length);
    this.stepsInto = new Int32Array(targets.length);
    for (let node = 0; node < size; node++) {
      for (let step = first[node]!; step < first[node + 1]!; step++) {
        const at = free[targets[step]!]!++;
        this.sources[at] = node;
        this.stepsInto[at] = step;
      }
      if (node % 1024 === 1023) yield 256;
    }
  }
}
