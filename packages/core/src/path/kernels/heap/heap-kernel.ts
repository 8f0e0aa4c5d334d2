import type { Scratch } from '../../memory/scratch.ts';
import type { Kernel, Trip } from '../kernel.ts';
import { HeapSearch } from './heap-search.ts';

/** Serves what no quicker kernel can. */
export class HeapKernel implements Kernel {
  readonly noticesSealedEnds = false;
  readonly marksAllItReads: boolean;
  private readonly scratch: Scratch;
  private readonly search: HeapSearch;

  static serves(): boolean {
    return true;
  }

  constructor({ movement, scratch, starts, ends, freeGoal, guide }: Trip) {
    const estimate = guide && { at: (cell: number) => guide.toEnds(cell) };
    this.marksAllItReads = !guide;
    this.scratch = scratch;
    this.search = new HeapSearch(movement, scratch, { origins: starts, ends, freeGoal, estimate });
  }

  get end(): number {
    return this.search.end;
  }

  /** That of its route, once it has one. */
  get cost(): number {
    return this.scratch.keys[this.end]!;
  }

  run(budget: number): number {
    return this.search.run(budget);
  }

  trail(): number[] {
    return this.scratch.cellsTo(this.end);
  }
}
