// The general search with a landmark's estimate, for any world, any costs and any number of ends.
import { HeapSearch } from '../../path/kernels/heap-search.ts';
import type { Trip } from '../../path/kernels/kernel.ts';
import { Estimate } from '../../path/movement/estimate.ts';
import type { Movement } from '../../path/movement/movement.ts';
import type { Scratch } from '../../path/scratch.ts';
import type { Guide, GuidedKernel } from './guide.ts';

/** The greater of two consistent estimates is consistent. */
class GuidedEstimate extends Estimate {
  // The constructor of `Estimate` calls `at` before these are set.
  private readonly ticks: Uint16Array | undefined;
  private readonly targetTicks: number;
  private readonly costPerTick: number;

  constructor(movement: Movement, { table, targets, targetTicks, ticksPerCost }: Guide) {
    super(movement, targets, table.isBackward);
    this.ticks = table.ticks;
    this.targetTicks = targetTicks;
    this.costPerTick = 1 / ticksPerCost;
  }

  override at(cell: number): number {
    const byDistance = super.at(cell);
    if (this.ticks === undefined) return byDistance;
    return Math.max(byDistance, (this.ticks[cell]! - this.targetTicks) * this.costPerTick);
  }
}

export class GuidedHeapKernel implements GuidedKernel {
  readonly noticesSealedEnds = false;
  readonly marksAllItReads = false;
  readonly startsFromEnds: boolean;
  private readonly scratch: Scratch;
  private readonly search: HeapSearch;

  constructor({ movement, scratch }: Trip, guide: Guide) {
    const { origins, targets, startsFromEnds } = guide;
    const { isBackward } = guide.table;
    // The real route pays for the end that the return trip begins on, which matters where there is a choice of ends.
    const isChoosingEnd = startsFromEnds && !isBackward && origins.length > 1;
    this.startsFromEnds = startsFromEnds;
    this.scratch = scratch;
    this.search = new HeapSearch(movement, scratch, {
      origins,
      originCosts: isChoosingEnd ? origins.map((end) => movement.cells.cost(end)) : undefined,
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
