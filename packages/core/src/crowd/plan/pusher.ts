// Chooses one tick for all units, by priority inheritance with backtracking (Okumura and others, 2019). Each unit in turn
// claims the node that it likes best. If another stands there, that one must find a place first, or the claim fails.
import { Corridors } from './corridors.ts';
import type { Problem } from './problem.ts';
import { NONE } from './step-graph.ts';

/** Keeps the recursion well within any engine's stack. */
const LONGEST_PUSH = 1000;
/** Ties are broken within this share of a cost, which is far above rounding and far below any real difference. */
const TIE = 2 ** -42;

export class Pusher {
  /** Where each unit will stand after the tick, or `NONE` until that is chosen. */
  readonly next: Int32Array;
  /** The unit on each node before the tick. */
  readonly standing: Int32Array;
  /** How many times a unit has looked for a place. */
  expansions = 0;
  private readonly problem: Problem;
  private readonly corridors: Corridors;
  private now: Int32Array = new Int32Array(0);
  /** The unit that will stand on each node. */
  private readonly claims: Int32Array;
  /** The nodes open to each unit in the chain of pushes, one list after another, and what each would cost it. */
  private readonly choices: Int32Array;
  private readonly keys: Float64Array;
  private noise: number;

  constructor(problem: Problem) {
    const { graph, starts, random } = problem;
    this.problem = problem;
    this.next = new Int32Array(starts.length).fill(NONE);
    this.standing = new Int32Array(graph.size).fill(NONE);
    this.claims = new Int32Array(graph.size).fill(NONE);
    const most = 9 * Math.min(starts.length, LONGEST_PUSH + 1) + graph.linkCount;
    this.choices = new Int32Array(most);
    this.keys = new Float64Array(most);
    this.corridors = new Corridors(problem, this.standing);
    this.noise = random(2 ** 32) | 0;
  }

  /** Forgets every claim, and stands the units at `places`. */
  begin(places: Int32Array): void {
    const { now, next, standing, claims } = this;
    for (let unit = 0; unit < now.length; unit++) {
      standing[now[unit]!] = NONE;
      if (next[unit] !== NONE) claims[next[unit]!] = NONE;
    }
    next.fill(NONE);
    for (let unit = 0; unit < places.length; unit++) standing[places[unit]!] = unit;
    this.now = places;
  }

  /** Makes a unit take a step, or stay if that is `NONE`. False if it clashes with an earlier claim, or leads nowhere. */
  force(unit: number, step: number): boolean {
    const { graph, tables } = this.problem;
    const from = this.now[unit]!;
    const to = step === NONE ? from : graph.targets[step]!;
    this.expansions++;
    if (tables[unit]!.costFrom(to) === Infinity || !this.isFree(from, to, step)) return false;
    this.claim(unit, to);
    return true;
  }

  /** Finds a place for every unit that has none, in this order. False if one is pushed out with nowhere to go. */
  finish(order: Uint16Array): boolean {
    for (let at = 0; at < order.length; at++) {
      if (this.next[order[at]!] === NONE && !this.place(order[at]!, NONE, 0, 0)) return false;
    }
    return true;
  }

  /** False if the unit has to stay where it is. Its choices are listed from `bottom`. */
  private place(unit: number, pusher: number, depth: number, bottom: number): boolean {
    const { choices, keys, next, standing } = this;
    const { graph, goals } = this.problem;
    const from = this.now[unit]!;
    this.expansions++;
    if (from === goals[unit] && this.claims[from] === NONE) {
      this.claim(unit, from);
      return true;
    }
    const top = depth > LONGEST_PUSH ? bottom : this.listChoices(unit, pusher, bottom);
    let follower = NONE;
    for (let end = top; end > bottom; end--) {
      let best = bottom;
      for (let at = bottom + 1; at < end; at++) if (keys[at]! < keys[best]!) best = at;
      if (end === top && choices[best] !== NONE) {
        follower = this.corridors.unitToLeadOut(unit, from, graph.targets[choices[best]!]!, next);
        // To lead another unit out of a corridor, it backs away: its worst choice becomes its best.
        for (let at = bottom; at < end && follower !== NONE; at++) {
          keys[at] = -keys[at]!;
          if (at === bottom || keys[at]! < keys[best]!) best = at;
        }
      }
      const step = choices[best]!;
      choices[best] = choices[end - 1]!;
      keys[best] = keys[end - 1]!;
      const to = step === NONE ? from : graph.targets[step]!;
      if (!this.isFree(from, to, step)) continue;
      this.claim(unit, to);
      const other = standing[to]!;
      if (other !== NONE && next[other] === NONE && !this.place(other, unit, depth + 1, top)) continue;
      if (end === top && follower !== NONE && next[follower] === NONE) {
        const pull = graph.stepBetween(this.now[follower]!, from);
        if (pull !== NONE) this.force(follower, pull);
      }
      return true;
    }
    this.claim(unit, from);
    return false;
  }

  /** Lists the unit's steps, and `NONE` for staying. Returns where the list ends. */
  private listChoices(unit: number, pusher: number, bottom: number): number {
    const { choices, keys } = this;
    const { graph, tables } = this.problem;
    const table = tables[unit]!;
    const from = this.now[unit]!;
    let top = bottom;
    choices[top] = NONE;
    keys[top++] = graph.waits[from]! + table.costFrom(from);
    const pushersTable = pusher === NONE ? undefined : tables[pusher]!;
    for (let step = graph.first[from]!, end = graph.first[from + 1]!; step < end; step++) {
      const to = graph.targets[step]!;
      const cost = graph.costs[step]! + table.costFrom(to);
      if (cost === Infinity) continue;
      // Among equals it prefers to get out of its pusher's way, then a node that is empty, and then any.
      this.noise = (Math.imul(this.noise, 1664525) + 1013904223) | 0;
      const isInTheWay = pushersTable !== undefined && pushersTable.costFrom(to) < pushersTable.costFrom(from);
      const tie = (isInTheWay ? 4 : 0) + (this.standing[to] === NONE ? 0 : 2) + (this.noise >>> 24) / 128;
      choices[top] = step;
      keys[top++] = cost + cost * TIE * tie;
    }
    return top;
  }

  private isFree(from: number, to: number, step: number): boolean {
    const { graph } = this.problem;
    if (this.claims[to] !== NONE || this.isTaking(to, from)) return false;
    if (step === NONE || graph.diagonals[step] === 0) return true;
    const one = graph.corner(from, to);
    const other = graph.corner(to, from);
    return one === NONE || other === NONE || !(this.isTaking(one, other) || this.isTaking(other, one));
  }

  /** Whether some unit has chosen the step from one node to another. */
  private isTaking(from: number, to: number): boolean {
    const unit = this.standing[from]!;
    return unit !== NONE && this.next[unit] === to;
  }

  private claim(unit: number, node: number): void {
    this.next[unit] = node;
    this.claims[node] = unit;
  }
}
