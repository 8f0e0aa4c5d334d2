import { grown } from '../memory/grown.ts';

/** How many bands ahead a cell can wait. The band front spells this out in its loop, as 2047 and 2048. */
export const BANDS = 2048;
/** After each ring comes one more list, for cells that must be expanded again. */
export const LISTS_PER_FRONT = BANDS + 1;

/** A ring of bands for each of two fronts. A band is a stack of cells whose keys are close, and is never sorted. */
export class Bands {
  /** For each list, its newest entry, or 0. */
  readonly firsts: Int32Array = new Int32Array(2 * LISTS_PER_FRONT);
  /** Pairs of a cell and the entry after it. An entry is the place of its pair. */
  entries: Int32Array = new Int32Array(1024);
  /** The entries that are not in use chain as a band's do. */
  free = 0;
  freeCount = 0;
  private used = 2;

  clear(): void {
    this.firsts.fill(0);
    this.free = this.freeCount = 0;
    this.used = 2;
  }

  /** Frees `count` more entries, and may replace `entries` to do so. */
  stock(count: number): void {
    const end = this.used + 2 * count;
    if (end > this.entries.length) this.entries = grown(this.entries, 2 * end);
    for (let entry = end - 2; entry >= this.used; entry -= 2) {
      this.entries[entry + 1] = this.free;
      this.free = entry;
    }
    this.freeCount += count;
    this.used = end;
  }

  /** Takes a list's newest cell, or gives 0 if it is empty. */
  pop(list: number): number {
    const { entries, firsts } = this;
    const entry = firsts[list]!;
    if (entry === 0) return 0;
    firsts[list] = entries[entry + 1]!;
    entries[entry + 1] = this.free;
    this.free = entry;
    this.freeCount++;
    return entries[entry]!;
  }

  push(list: number, cell: number): void {
    if (this.freeCount === 0) this.stock(1);
    const { entries, firsts, free: entry } = this;
    this.free = entries[entry + 1]!;
    this.freeCount--;
    entries[entry] = cell;
    entries[entry + 1] = firsts[list]!;
    firsts[list] = entry;
  }
}
