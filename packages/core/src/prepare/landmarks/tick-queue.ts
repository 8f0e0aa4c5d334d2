import { grown } from '../../path/memory/grown.ts';

/** Keys are taken in pages of this many bits. */
const PAGE_BITS = 8;
const PAGE = 1 << PAGE_BITS;
const ENTRY = 3;

/**
 * Cells by a 16-bit key, least first, with no comparisons. The page of keys being taken has a list for each key, and
 * every other page has one list, which is shared out when its turn comes.
 */
export class TickQueue {
  size = 0;
  /** The key of the cell last taken. */
  key = 0;
  /** The first entry of each key's list, and after them of each page's. */
  private readonly firsts = new Int32Array(2 * PAGE);
  /** Each entry is the next entry in its list, a cell and a key. Entry 0 ends a list. */
  private entries = new Int32Array(ENTRY * PAGE);
  private entriesEnd = ENTRY;
  private free = 0;

  push(cell: number, key: number): void {
    if (key < this.key) this.turnBackTo(key);
    let entry = this.free;
    if (entry !== 0) this.free = this.entries[entry]!;
    else entry = this.newEntry();
    this.entries[entry + 1] = cell;
    this.entries[entry + 2] = key;
    this.file(entry);
    this.size++;
  }

  /** The queue must not be empty. */
  pop(): number {
    const { firsts, entries } = this;
    while (firsts[this.key & (PAGE - 1)] === 0) if ((++this.key & (PAGE - 1)) === 0) this.openPage();
    const list = this.key & (PAGE - 1);
    const entry = firsts[list]!;
    firsts[list] = entries[entry]!;
    entries[entry] = this.free;
    this.free = entry;
    this.size--;
    return entries[entry + 1]!;
  }

  private file(entry: number): void {
    const key = this.entries[entry + 2]!;
    const list = (key ^ this.key) < PAGE ? key & (PAGE - 1) : PAGE + (key >> PAGE_BITS);
    this.entries[entry] = this.firsts[list]!;
    this.firsts[list] = entry;
  }

  private refile(list: number): void {
    let entry = this.firsts[list]!;
    this.firsts[list] = 0;
    while (entry !== 0) {
      const next = this.entries[entry]!;
      this.file(entry);
      entry = next;
    }
  }

  private openPage(): void {
    while (this.firsts[PAGE + (this.key >> PAGE_BITS)] === 0) this.key += PAGE;
    this.refile(PAGE + (this.key >> PAGE_BITS));
  }

  private turnBackTo(key: number): void {
    const isSamePage = (key ^ this.key) < PAGE;
    this.key = key;
    for (let list = 0; list < PAGE && !isSamePage; list++) this.refile(list);
  }

  private newEntry(): number {
    if (this.entriesEnd === this.entries.length) this.entries = grown(this.entries, 2 * this.entriesEnd);
    this.entriesEnd += ENTRY;
    return this.entriesEnd - ENTRY;
  }
}
