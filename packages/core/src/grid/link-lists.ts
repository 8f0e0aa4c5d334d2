import { WALL } from './cost.ts';

/** One end of a link, as seen from the other. */
export interface Link {
  readonly cell: number;
  readonly extra: number;
}

interface List {
  /** The links as they were last put in order. */
  links: readonly Link[];
  /** The extras that have been set since, by the cell at the other end. `WALL` removes a link. */
  changes: Map<number, number> | undefined;
  count: number;
}

export const NO_LINKS: readonly Link[] = [];
/** A list this short is put back in order at once, which takes less memory than keeping its changes. */
const SHORT = 8;

/**
 * The links that leave each cell, or those that arrive. A list is read in order of cell, so that a route does not depend
 * on the order of edits. It is sorted only when it is read, so that many edits to one cell stay quick.
 */
export class LinkLists {
  private readonly lists = new Map<number, List>();

  /** The cells that have links, in order. */
  cells(): Int32Array {
    return Int32Array.from(this.lists.keys()).sort();
  }

  /** Visits every link, in no fixed order. */
  forEach(visit: (cell: number, link: Link) => void): void {
    for (const cell of this.lists.keys()) for (const link of this.at(cell)) visit(cell, link);
  }

  has(cell: number): boolean {
    return this.lists.has(cell);
  }

  at(cell: number): readonly Link[] {
    const list = this.lists.get(cell);
    if (list?.changes) sort(list, list.changes);
    return list?.links ?? NO_LINKS;
  }

  /** The extra of one link, or `WALL` if there is none. */
  get(cell: number, other: number): number {
    const list = this.lists.get(cell);
    return list ? (list.changes?.get(other) ?? extraAmong(list.links, other)) : WALL;
  }

  /** @param added 1 if the link is new, -1 if it is being removed, and otherwise 0. */
  set(cell: number, other: number, extra: number, added: number): void {
    const list = this.lists.get(cell) ?? { links: NO_LINKS, changes: undefined, count: 0 };
    list.count += added;
    list.changes = (list.changes ?? new Map()).set(other, extra);
    if (list.count <= SHORT || list.changes.size > 2 * list.count) sort(list, list.changes);
    if (list.count > 0) this.lists.set(cell, list);
    else this.lists.delete(cell);
  }

  copyFrom(other: LinkLists): void {
    for (const [cell, { count }] of other.lists)
      this.lists.set(cell, { links: other.at(cell), changes: undefined, count });
  }
}

function sort(list: List, changes: ReadonlyMap<number, number>): void {
  const links = list.links.filter(({ cell }) => !changes.has(cell));
  for (const [cell, extra] of changes) if (extra !== WALL) links.push({ cell, extra });
  // The copy has no spare room.
  list.links = links.sort((one, other) => one.cell - other.cell).slice();
  list.changes = undefined;
}

function extraAmong(links: readonly Link[], cell: number): number {
  let low = 0;
  for (let high = links.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (links[middle]!.cell < cell) low = middle + 1;
    else high = middle;
  }
  return links[low]?.cell === cell ? links[low]!.extra : WALL;
}
