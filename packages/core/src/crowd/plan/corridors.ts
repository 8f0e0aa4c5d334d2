// Two units that must pass each other in a corridor would push to and fro for ever. Instead one backs out to a fork and
// the other follows it (Okumura, 2023). This is only advice: the search stays complete whatever is said here.
import type { Problem } from './problem.ts';
import { NONE } from './step-graph.ts';

const FORK = -2;
const DEAD_END = -3;
/** One-way steps can make a corridor that never ends. */
const LONGEST_LOOK = 1000;

export class Corridors {
  private readonly problem: Problem;
  private readonly standing: Int32Array;

  /** @param standing The unit on each node, which the caller keeps up to date. */
  constructor(problem: Problem, standing: Int32Array) {
    this.problem = problem;
    this.standing = standing;
  }

  /** The unit, if any, that should follow this one backwards, where this one would like to step from `from` to `wish`. */
  unitToLeadOut(unit: number, from: number, wish: number, next: Int32Array): number {
    const { standing } = this;
    const { first, targets } = this.problem.graph;
    if (this.onward(from, wish) === FORK) return NONE;
    const ahead = standing[wish]!;
    let follower = ahead !== NONE && next[ahead] === NONE && this.mustPass(unit, ahead, from, wish) ? ahead : NONE;
    // A unit behind may need to go deeper into the corridor than this one, and so should enter first.
    for (let step = first[from]!; step < first[from + 1]! && follower === NONE; step++) {
      const behind = standing[targets[step]!]!;
      if (behind !== NONE && behind !== ahead && this.mustPass(behind, unit, from, wish)) follower = behind;
    }
    return follower !== NONE && this.leadsToFork(wish, from) ? follower : NONE;
  }

  /** Whether pushing `front` along the corridor would leave it with no room to step aside, and wanting to come back. */
  private mustPass(back: number, front: number, backNode: number, frontNode: number): boolean {
    const backTable = this.problem.tables[back]!;
    const frontTable = this.problem.tables[front]!;
    let behind = backNode;
    let ahead = frontNode;
    while (backTable.costFrom(ahead) < backTable.costFrom(behind)) {
      const onward = this.onward(behind, ahead);
      if (onward === FORK) return false;
      if (onward === DEAD_END) break;
      behind = ahead;
      ahead = onward;
    }
    const left = backTable.costFrom(behind);
    return frontTable.costFrom(behind) < frontTable.costFrom(ahead) && (left === 0 || backTable.costFrom(ahead) < left);
  }

  private leadsToFork(from: number, through: number): boolean {
    let behind = from;
    let ahead = through;
    for (let looks = 0; looks < LONGEST_LOOK && ahead !== from; looks++) {
      const onward = this.onward(behind, ahead);
      if (onward < 0) return onward === FORK;
      behind = ahead;
      ahead = onward;
    }
    return false;
  }

  /** The one way on from a node for a unit that came from `behind`. A nook whose owner has come home does not count. */
  private onward(behind: number, node: number): number {
    const { graph, goals } = this.problem;
    const { first, targets } = graph;
    let onward = DEAD_END;
    for (let step = first[node]!; step < first[node + 1]!; step++) {
      const to = targets[step]!;
      const isFullNook =
        first[to + 1]! - first[to]! === 1 && this.standing[to] !== NONE && goals[this.standing[to]!] === to;
      if (to === behind || isFullNook) continue;
      if (onward !== DEAD_END) return FORK;
      onward = to;
    }
    return onward;
  }
}
