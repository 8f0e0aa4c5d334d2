// The general search with a landmark's estimate, for costs too far apart for bands.
import { HeapSearch } from '../../path/kernels/heap-search.ts';
import type { Trip } from '../../path/kernels/kernel.ts';
import type { Scratch } from '../../path/scratch.ts';
import { type Guide, GuidedEstimate, type GuidedKernel } from './guide.ts';

export class GuidedHeapKernel implements GuidedKernel {
  readonly noticesSealedEnds = false;
  readonly marksAllItReads = false;
  readonly startsFromEnds: boolean;
  private readonly scratch: Scratch;
  private readonly search: HeapSearch;

  constructor({ movement, scratch }: Trip, guide: Guide) {
    const { origins, originCosts, targets, startsFromEnds } = guide;
    const { isBackward } = guide.table;
    this.startsFromEnds = startsFromEnds;
    this.scratch = scratch;
    this.search = new HeapSearch(movement, scratch, {
      origins,
      originCosts,
      ends: targets,
      isBackward,
      estimate: new GuidedEstimate(movement, guide),
    });
  }

  get end(): number {
    return this.search.end;
  }

  get cost(): number {
    return this.scratch.keys[this.end]!;
  }

  run(budget: number): number {
    return this.search.run(budget);
  }

  trail(): number[] {
    const trail = this.scratch.cellsTo(this.end);
    return this.startsFromEnds ? trail.reverse() : trail;
  }
}
