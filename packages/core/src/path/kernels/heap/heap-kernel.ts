import type { TwoWayGuide } from '../../movement/guide.ts';
import { generalPrice, type Kernel, type Trip } from '../kernel.ts';
import { HeapSearch } from './heap-search.ts';

/** Serves any trip that no quicker kernel can. It stops at the first end that it settles. */
export class HeapKernel extends HeapSearch implements Kernel {
  readonly price: number;
  readonly noticesSealedEnds = false;
  readonly marksAllItReads: boolean;

  constructor(trip: Trip, guide: TwoWayGuide | undefined) {
    super({ ...trip, origins: trip.starts }, guide && { at: (cell) => guide.toEnds(cell) });
    this.stopsAtEnd = true;
    this.price = generalPrice(trip.movement, guide);
    this.marksAllItReads = !guide;
  }

  trail(): number[] {
    return this.scratch.cellsTo(this.end);
  }

  mayTie(cell: number, cost: number): boolean {
    const { costs } = this;
    return !(this.hasSeen(cell) && cost > costs[cell]!) && cost + this.estimate.at(cell) <= costs[this.end]!;
  }
}
