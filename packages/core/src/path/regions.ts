import type { Cells } from '../grid/cells.ts';

/**
 * Which cells are known to be cut off from which, learnt from searches that failed. No route joins two cells with
 * different labels. That stays true as walls are added and costs change, and ends when a wall is removed.
 */
export class Regions {
  private readonly cells: Cells;
  /** Only `always` can join two cells that four-way moves cannot. */
  private readonly spill: number;
  private labels: Int32Array | undefined = undefined;
  /** How many cells each label was given to. A missing entry only makes a bound looser. */
  private readonly sizes = new Map<number, number>();
  private lastLabel = 0;
  /** Labels up to this one are out of date, and read as no label. */
  private expired = 0;
  /** Labels after this one were given since the last edit, so that each is exactly one region. */
  private lastBeforeEdit = 0;
  private openings = -1;
  private version = -1;

  constructor(cells: Cells, wallsAllowed: number) {
    this.cells = cells;
    this.spill = wallsAllowed === 2 ? 1 : 0;
  }

  /** A test that is false only for cells that none of `starts` can reach. */
  mayReachFrom(starts: readonly number[]): (cell: number) => boolean {
    this.catchUp();
    const { labels, expired } = this;
    if (!labels || expired === this.lastLabel) return () => true;
    const reachable = new Set(starts.map((start) => Math.max(labels[start]!, expired)));
    return (cell) => reachable.has(Math.max(labels[cell]!, expired));
  }

  /** An upper bound on the number of cells that `starts` can reach. */
  mostReachableFrom(starts: readonly number[]): number {
    this.catchUp();
    const { openCount } = this.cells;
    const known = starts.reduce((sum, start) => sum + (this.sizes.get(this.labels?.[start] ?? 0) ?? openCount), 0);
    return Math.min(known, openCount);
  }

  /** Labels the region around `start` a row's run at a time, yielding the cells done. The grid must hold still. */
  *label(start: number): Generator<number, void> {
    this.catchUp();
    const { bytes, stride } = this.cells;
    this.labels ??= new Int32Array(bytes.length);
    const { labels, spill } = this;
    if (labels[start]! > this.lastBeforeEdit) return;
    const label = ++this.lastLabel;
    // A half-labelled region would look like two, so no label counts until this one is whole.
    const { expired, lastBeforeEdit } = this;
    this.expired = this.lastBeforeEdit = label;
    this.sizes.delete(labels[start]!);
    const seeds = [start];
    let size = 0;
    for (let seed = seeds.pop(), reported = 0; seed !== undefined; seed = seeds.pop()) {
      if (labels[seed] === label) continue;
      let first = seed;
      let last = seed;
      labels[seed] = label;
      while (bytes[first - 1] !== 0) labels[--first] = label;
      while (bytes[last + 1] !== 0) labels[++last] = label;
      for (let row = -stride; row <= stride; row += 2 * stride) {
        const from = first + row - spill;
        for (let cell = from; cell <= last + row + spill; cell++) {
          if (bytes[cell] !== 0 && labels[cell] !== label && (cell === from || bytes[cell - 1] === 0)) seeds.push(cell);
        }
      }
      size += last - first + 1;
      if (size - reported < 1024) continue;
      yield size - reported;
      reported = size;
      // Another search began a label meanwhile. Its work stands, and this is dropped.
      if (this.lastLabel !== label) return;
    }
    this.sizes.set(label, size);
    this.expired = expired;
    this.lastBeforeEdit = lastBeforeEdit;
  }

  private catchUp(): void {
    const { openings, version } = this.cells;
    if (openings !== this.openings) {
      this.expired = this.lastLabel;
      this.sizes.clear();
    }
    if (version !== this.version) this.lastBeforeEdit = this.lastLabel;
    this.openings = openings;
    this.version = version;
  }
}
