/** Disjoint sets of the numbers from 0, each alone at first. */
export class Sets {
  private readonly parents: Int32Array;

  constructor(size: number) {
    this.parents = new Int32Array(size).map((_, member) => member);
  }

  /** The same number for all members of a set. */
  rootOf(member: number): number {
    const { parents } = this;
    let root = member;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]!]!;
      root = parents[root]!;
    }
    return root;
  }

  /** False if they were in one set already. */
  join(one: number, other: number): boolean {
    const root = this.rootOf(one);
    const otherRoot = this.rootOf(other);
    this.parents[root] = otherRoot;
    return root !== otherRoot;
  }
}
