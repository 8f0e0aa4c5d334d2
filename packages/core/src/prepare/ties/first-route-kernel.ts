// Makes a route independent of the search that found it.
//
// The answer is the cheapest route that comes first in a fixed order: from each cell, the step that ends nearest the goal,
// or of two as near, the one in the lower direction. A search finds the least cost, and then a depth-first walk finds
// that route. What the search has seen rules out most wrong steps. It never rules out a right one, so it changes how long
// the walk takes and not where it goes.
import { type Runner, SEARCHING } from '../../path/jobs/runner.ts';
import type { Kernel, Trip } from '../../path/kernels/kernel.ts';
import { GuidedBucketKernel } from '../landmarks/guided-bucket-kernel.ts';
import { GuidedWalk } from './guided-walk.ts';
import { RouteWalk } from './route-walk.ts';

/** It ends `EXHAUSTED` only where the search misled it: through forged tables, or costs that are lost in others' rounding. */
export interface Walk extends Runner {
  readonly trail: number[];
}

export class FirstRouteKernel implements Kernel {
  end: number = SEARCHING;
  readonly price: number;
  readonly noticesSealedEnds: boolean;
  readonly marksAllItReads: boolean;
  /** How many of its expansions were the walk's. */
  walked = 0;
  private readonly trip: Trip;
  private readonly search: Kernel;
  private walk: Walk | undefined = undefined;
  private found: number[] = [];

  constructor(trip: Trip, search: Kernel) {
    this.trip = trip;
    this.search = search;
    this.price = search.price;
    this.noticesSealedEnds = search.noticesSealedEnds;
    this.marksAllItReads = search.marksAllItReads;
  }

  run(budget: number): number {
    const { trip, search } = this;
    let expansions = search.end === SEARCHING ? search.run(budget) : 0;
    if (search.end > 0) {
      if (!this.walk) this.found = search.trail();
      this.walk ??=
        search instanceof GuidedBucketKernel ? new GuidedWalk(trip, search) : new RouteWalk(trip, search, this.found);
      const walked = this.walk.run(budget - expansions);
      this.walked += walked;
      expansions += walked;
      if (this.walk.end > 0) this.found = this.walk.trail;
    }
    if (this.walk?.end !== SEARCHING) this.end = search.end;
    return expansions;
  }

  trail(): number[] {
    return this.found;
  }
}
