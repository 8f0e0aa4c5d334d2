// Drops the points of a path that a straight line can skip at no loss.
import { GridquestError } from '../base/error.ts';
import { WALL } from '../grid/cost.ts';
import type { Point } from '../grid/point.ts';
import type { Route } from '../path/query.ts';
import { keepsClear } from './clearance.ts';
import { costAt, type Ground } from './ground.ts';
import { lineCost } from './line.ts';

/** The points of a path that are still kept. Every change to them leaves the whole no dearer. */
export class Waypoints {
  private readonly ground: Ground;
  private readonly path: readonly Point[];
  private readonly radius: number;
  /** Two sums over this path that differ by a smaller factor may be equal but for rounding. */
  private readonly rounding: number;
  /** Indexes into the path, and the cost of getting to each from the one before. */
  private kept: number[] = [];
  private costs: number[] = [];

  constructor(ground: Ground, path: readonly Point[], radius: number) {
    this.ground = ground;
    this.path = path;
    this.radius = radius;
    this.rounding = 1 + 2 * path.length * Number.EPSILON;
  }

  straighten(): Route {
    const { path } = this;
    if (!this.joinEndsOnEvenGround()) {
      this.keepAll();
      this.skipAhead();
      this.pullTaut();
      // Sight is patchy along a path, so one pass can leave points that the next one skips.
      while (this.skipAhead());
    }
    return {
      path: this.kept.map((at) => ({ x: path[at]!.x, y: path[at]!.y })),
      cost: this.costs.reduce((sum, cost) => sum + cost),
    };
  }

  /** Where all ground costs the same, nothing beats one line, so the points between need not even be looked at. */
  private joinEndsOnEvenGround(): boolean {
    const { cells } = this.ground.movement;
    const last = this.path.length - 1;
    if (last === 0 || cells.hasSteps || !cells.isUniform()) return false;
    this.kept = [0, last];
    this.costs = [0, this.legCost(0, last, Infinity)];
    return this.costs[1] !== WALL;
  }

  private keepAll(): void {
    this.kept = [];
    this.costs = [];
    for (let at = 0; at < this.path.length; at++) {
      const cost = this.legCost(Math.max(at - 1, 0), at, Infinity);
      if (cost === WALL) throw brokenAt(this.path[at]!, at);
      this.kept.push(at);
      this.costs.push(cost);
    }
  }

  /**
   * From each point kept, goes to a later one that is no dearer to reach directly. It doubles the stride while that
   * works and then halves it, so a long line is walked a few times and not once for each of its points.
   * Returns whether any point was dropped.
   */
  private skipAhead(): boolean {
    const { kept, costs } = this;
    const last = kept.length - 1;
    this.kept = [0];
    this.costs = [0];
    for (let from = 0; from < last; ) {
      let reached = from + 1;
      let newCost = costs[reached]!;
      let oldCost = newCost;
      // The far end is tried once, which is all that open ground needs.
      for (let to = from === 0 ? last : reached + 1, failed = last + 1; to > reached && to < failed; ) {
        let sum = oldCost;
        for (let at = reached + 1; at <= to; at++) sum += costs[at]!;
        const cost = this.legCost(kept[from]!, kept[to]!, sum * this.rounding);
        if (cost <= sum * this.rounding) {
          reached = to;
          newCost = cost;
          oldCost = sum;
        } else failed = to;
        to = Math.min(2 * reached - from, failed > last ? last : (reached + failed) >> 1);
      }
      this.kept.push(kept[reached]!);
      this.costs.push(newCost);
      from = reached;
    }
    return this.kept.length < kept.length;
  }

  /** Skipping goes as far as it can see, which is often past the corner. This slides each point back while that pays. */
  private pullTaut(): void {
    const { kept, costs } = this;
    for (let at = kept.length - 2; at > 0; at--) {
      for (let stride = 1; stride > 0; ) {
        const isBetter = this.moveIfCheaper(at, kept[at]! - stride, costs[at]! + costs[at + 1]!);
        stride = isBetter ? 2 * stride : stride >> 1;
      }
    }
  }

  private moveIfCheaper(at: number, to: number, oldCost: number): boolean {
    const { kept, costs } = this;
    if (to <= kept[at - 1]!) return false;
    const onward = this.legCost(to, kept[at + 1]!, oldCost);
    const inward = onward < oldCost ? this.legCost(kept[at - 1]!, to, oldCost - onward) : WALL;
    if ((inward + onward) * this.rounding >= oldCost) return false;
    kept[at] = to;
    costs[at] = inward;
    costs[at + 1] = onward;
    return true;
  }

  /** The cheaper of the line from one point to another and the link between them. Past `limit` it may give `WALL`. */
  private legCost(from: number, to: number, limit: number): number {
    const { ground, path, radius } = this;
    const { cells } = ground.movement;
    let line = lineCost(ground, path[from]!, path[to]!, limit);
    // The path's own steps stand however near a wall they pass, since there may be no other way.
    const needsRoom = radius > 0 && to > from + 1 && line !== WALL;
    if (needsRoom && !keepsClear(ground, path[from]!, path[to]!, radius)) line = WALL;
    if (cells.steps === undefined) return line;
    const end = cells.cellAt(path[to]!);
    return Math.min(line, cells.steps.link(cells.cellAt(path[from]!), end) + costAt(ground, end));
  }
}

function brokenAt({ x, y }: Point, at: number): GridquestError {
  return new GridquestError(
    'invalid-argument',
    `This unit cannot get to point ${at} of the path, { x: ${x}, y: ${y} }, by a step or a straight line. ` +
      'If the grid has changed, find the path again.',
  );
}
