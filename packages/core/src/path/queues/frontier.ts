import { Heap } from './heap.ts';

const RING_LENGTH = 4096;
const BANDS_PER_LEAST_COST = 64;
/** While the frontier is this small, the heap is quicker than stepping over empty bands. */
const FEW = 16;

/**
 * Cells waiting to be expanded, least key first. No key may be below the last one taken.
 *
 * Few cells are ever sorted at once. A key equal to the last one taken goes on a stack, so that the newest tie goes
 * first. A key a little way ahead waits unsorted in a ring of narrow bands, and only joins the heap with its band.
 */
export class Frontier {
  /** The key of the cell last taken. */
  key = 0;
  private readonly ties: number[] = [];
  private readonly heap = new Heap();
  /** A key's band is `(key - origin) * bandsPerCost`, rounded down. */
  private origin = 0;
  private bandsPerCost = 0;
  /** This band and those before it are in the heap. */
  private band = 0;
  private waiting = 0;
  /** Each band is a list of entries, as are the free entries. Entry 0 is the end of a list. */
  private readonly firsts = new Int32Array(RING_LENGTH);
  private entries = new Int32Array(128);
  private entryKeys = new Float64Array(64);
  private free = 0;
  private used = 0;

  /**
   * @param leastCost Sets the width of a band.
   * @param leastKey No key will be below this.
   */
  clear(leastCost: number, leastKey = 0): void {
    if (this.waiting > 0) this.firsts.fill(0);
    this.key = leastKey;
    this.waiting = this.free = this.used = this.heap.size = this.ties.length = 0;
    this.bandsPerCost = BANDS_PER_LEAST_COST / leastCost;
  }

  push(cell: number, key: number): void {
    if (key <= this.key) this.ties.push(cell);
    else if (this.waiting + this.heap.size < FEW || !this.defer(cell, key)) this.heap.push(cell, key);
  }

  /** Takes a cell with the least key, or 0 if there is none. */
  pop(): number {
    if (this.ties.length > 0) return this.ties.pop()!;
    const { heap } = this;
    if (this.waiting > 0 && (heap.size === 0 || this.bandOf(heap.keys[1]!) >= this.band + 1)) return this.popBand();
    if (heap.size === 0) return 0;
    this.key = heap.keys[1]!;
    return heap.pop();
  }

  private bandOf(key: number): number {
    return (key - this.origin) * this.bandsPerCost;
  }

  private defer(cell: number, key: number): boolean {
    if (this.waiting === 0) {
      this.origin = this.key;
      this.band = 0;
    }
    const ahead = this.bandOf(key) - this.band;
    if (ahead < 1 || ahead >= RING_LENGTH) return false;
    if (this.free === 0) this.addEntry();
    const { entries, firsts, free: entry } = this;
    const band = (this.band + (ahead | 0)) & (RING_LENGTH - 1);
    this.free = entries[2 * entry + 1]!;
    entries[2 * entry] = cell;
    entries[2 * entry + 1] = firsts[band]!;
    this.entryKeys[entry] = key;
    firsts[band] = entry;
    this.waiting++;
    return true;
  }

  /** Moves on to the next band that holds a key, in the ring or the heap, and takes its least. */
  private popBand(): number {
    const { heap, firsts, entries, entryKeys, ties } = this;
    let least = heap.size > 0 ? heap.keys[1]! : Infinity;
    const heapBand = this.bandOf(least);
    let band = this.band + 1;
    while (firsts[band & (RING_LENGTH - 1)] === 0 && band + 1 <= heapBand) band++;
    const first = firsts[band & (RING_LENGTH - 1)]!;
    firsts[band & (RING_LENGTH - 1)] = 0;
    this.band = band;
    for (let entry = first; entry !== 0; entry = entries[2 * entry + 1]!) least = Math.min(least, entryKeys[entry]!);
    this.key = least;
    for (let entry = first; entry !== 0; this.waiting--) {
      const next = entries[2 * entry + 1]!;
      if (entryKeys[entry] === least) ties.push(entries[2 * entry]!);
      else heap.push(entries[2 * entry]!, entryKeys[entry]!);
      entries[2 * entry + 1] = this.free;
      this.free = entry;
      entry = next;
    }
    return ties.length > 0 ? ties.pop()! : heap.pop();
  }

  private addEntry(): void {
    this.free = ++this.used;
    if (this.used === this.entryKeys.length) {
      const { entries, entryKeys } = this;
      this.entries = new Int32Array(2 * entries.length);
      this.entryKeys = new Float64Array(2 * entryKeys.length);
      this.entries.set(entries);
      this.entryKeys.set(entryKeys);
    }
    this.entries[2 * this.free + 1] = 0;
  }
}
