// The one place that chooses how to search. Kernels say what they can serve and why they gave up, and never start
// one another.

import { BROKEN_INDEX, hasGivenUp, type Runner, SEARCHING, THRASHING, WEAK_ESTIMATE } from './jobs/runner.ts';
import { BandKernel } from './kernels/bands/band-kernel.ts';
import { BandSpread } from './kernels/bands/band-spread.ts';
import { BlockKernel } from './kernels/blocks/block-kernel.ts';
import { GuidedBuckets } from './kernels/blocks/guided-buckets.ts';
import { wouldBlocksPay } from './kernels/blocks/survey.ts';
import { BucketKernel } from './kernels/buckets/bucket-kernel.ts';
import { BucketSpread } from './kernels/buckets/bucket-spread.ts';
import { HeapKernel } from './kernels/heap/heap-kernel.ts';
import { HeapSearch } from './kernels/heap/heap-search.ts';
import { JumpKernel } from './kernels/jumps/jump-kernel.ts';
import type { Area, Help, Kernel, Setting, Spread, Trip } from './kernels/kernel.ts';
import { FewestTurnsKernel } from './kernels/ties/fewest-turns-kernel.ts';
import { StraightKernel } from './kernels/ties/straight-kernel.ts';

/** The count is fixed, so that the size of the slices never changes a route. */
const EXPANSIONS_PER_CHECK = 512;

/**
 * The quickest kernel that can serve a trip.
 * @param setback Why the last kernel gave up, or `SEARCHING` for a first choice.
 */
function chooseKernel(trip: Trip, setback: number, help: Help | undefined): Kernel {
  if (trip.ties) {
    const spread = chooseSpread({ ...trip, origins: trip.starts }, setback);
    return trip.ties === 'straight' ? new StraightKernel(trip, spread) : new FewestTurnsKernel(trip, spread);
  }
  const guide = help?.guide;
  if (setback === THRASHING) return new HeapKernel(trip, guide);
  if (setback === WEAK_ESTIMATE) return new BucketKernel(trip, false);
  const own = setback === BROKEN_INDEX ? undefined : help?.kernelFor?.(trip);
  if (own) return own;
  const maySkipCells = !guide && !help?.breakTies;
  if (maySkipCells && JumpKernel.serves(trip)) return new JumpKernel(trip);
  if (maySkipCells && BlockKernel.serves(trip) && wouldBlocksPay(trip)) {
    return new BlockKernel(trip, (blocks) =>
      GuidedBuckets.serves(trip) ? new GuidedBuckets(trip, blocks) : new BandKernel(trip, blocks, false),
    );
  }
  if (!guide && BucketKernel.serves(trip)) return new BucketKernel(trip, BucketKernel.wantsEstimate(trip));
  if (!BandKernel.serves(trip)) return new HeapKernel(trip, guide);
  return new BandKernel(trip, guide, !guide && BucketKernel.servesWithoutEstimate(trip));
}

function chooseSpread(area: Area, setback: number): Spread {
  if (BucketSpread.serves(area)) return new BucketSpread(area);
  return setback !== THRASHING && BandSpread.serves(area) ? new BandSpread(area) : new HeapSearch(area);
}

/** Which kernels can serve, as one number. It can change as the cells of an `extraCost` are filled in. */
function kernelsServing(trip: Trip): number {
  if (trip.ties) return Number(BandSpread.serves({ ...trip, origins: trip.starts }));
  return Number(BucketKernel.servesWithoutEstimate(trip)) + 2 * Number(BandKernel.serves(trip));
}

/** Runs the planner's choice, and starts again with another when that one gives up. */
abstract class Plan<Choice extends Runner> implements Runner {
  end: number = SEARCHING;
  /** The kernel or spread that is running, or that finished. */
  abstract choice: Choice;
  private readonly setting: Setting;
  /** With an `extraCost`: how to ask who can serve, the last answer, and the expansions until it is asked again. */
  private readonly askWhoServes: () => number;
  private whoServes: number;
  private untilCheck = EXPANSIONS_PER_CHECK;

  constructor(setting: Setting, askWhoServes: () => number) {
    this.setting = setting;
    this.askWhoServes = askWhoServes;
    this.whoServes = setting.movement.extraCells ? askWhoServes() : 0;
  }

  run(budget: number): number {
    let left = budget;
    while (left > 0 && this.end === SEARCHING) {
      const hasExtras = this.setting.movement.extraCells !== undefined;
      const expansions = this.runChoice(hasExtras ? Math.min(left, this.untilCheck) : left);
      left -= expansions;
      if (hasExtras && this.hasMetNewCosts(expansions)) this.startAgain(SEARCHING);
      else if (hasGivenUp(this.choice)) this.startAgain(this.choice.end);
      else this.end = this.choice.end;
    }
    return budget - left;
  }

  protected runChoice(budget: number): number {
    return this.choice.run(budget);
  }

  protected startAgain(setback: number): void {
    const { scratch, blocked } = this.setting;
    scratch.clean();
    scratch.block(blocked);
    this.choice = this.choose(setback);
  }

  protected abstract choose(setback: number): Choice;

  /** Whether the search has met a cost that its kernel may not handle. Whatever it has found since is then worthless. */
  private hasMetNewCosts(expansions: number): boolean {
    this.untilCheck -= expansions;
    if (this.untilCheck > 0 && this.choice.end === SEARCHING) return false;
    const before = this.whoServes;
    this.untilCheck = EXPANSIONS_PER_CHECK;
    this.whoServes = this.askWhoServes();
    return this.whoServes !== before;
  }
}

export class RoutePlan extends Plan<Kernel> {
  choice: Kernel;
  /** The expansions so far, and their total price. */
  expansions = 0;
  effort = 0;
  private readonly trip: Trip;
  private readonly help: Help | undefined;
  /** How many more expansions an ordinary kernel gets before the index's own takes over. */
  private headStart: number;

  constructor(trip: Trip, help: Help | undefined) {
    super(trip, () => kernelsServing(trip));
    this.trip = help?.guide || help?.breakTies ? { ...trip, freeGoal: false } : trip;
    this.help = help;
    this.headStart = help?.headStart ?? 0;
    this.choice = this.choose(SEARCHING);
  }

  get noticesSealedEnds(): boolean {
    return this.headStart > 0 || this.choice.noticesSealedEnds;
  }

  protected override runChoice(budget: number): number {
    const { choice, headStart } = this;
    const expansions = choice.run(headStart > 0 ? Math.min(budget, headStart) : budget);
    this.expansions += expansions;
    this.effort += expansions * choice.price;
    this.headStart -= expansions;
    if (headStart > 0 && this.headStart <= 0 && choice.end === SEARCHING) this.startAgain(SEARCHING);
    return expansions;
  }

  protected choose(setback: number): Kernel {
    const kernel = chooseKernel(this.trip, setback, this.headStart > 0 ? undefined : this.help);
    this.trip.scratch.lastKernel = kernel;
    return this.help?.breakTies?.(kernel, this.trip) ?? kernel;
  }
}

export class AreaPlan extends Plan<Spread> {
  choice: Spread;
  private readonly area: Area;

  constructor(area: Area) {
    super(area, () => Number(BandSpread.serves(area)));
    this.area = area;
    this.choice = this.choose(SEARCHING);
  }

  protected choose(setback: number): Spread {
    return chooseSpread(this.area, setback);
  }
}
