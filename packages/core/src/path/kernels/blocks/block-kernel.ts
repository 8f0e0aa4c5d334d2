// For maps as people paint them, where the cheapest ground is a thin road and distance says little about cost. It first
// measures a guide over the blocks, and then searches from the start alone.
import { SEARCHING } from '../../jobs/runner.ts';
import { CheapCells } from '../../movement/cheap-cells.ts';
import { stepsBetween } from '../../movement/ruler.ts';
import { generalPrice, type Kernel, type Trip } from '../kernel.ts';
import { BlockGuide } from './block-guide.ts';

/** A shorter trip is over before the guide could be measured. */
const SHORTEST_TRIP = 32;
/** The guide's queue and ticks hold costs of up to this many times the least. */
const WIDEST_RANGE = 500;

type GuidedSearch = Pick<Kernel, 'end' | 'run' | 'trail'>;

export class BlockKernel implements Kernel {
  end: number = SEARCHING;
  readonly price: number;
  readonly noticesSealedEnds = false;
  readonly marksAllItReads = false;
  private readonly guide: BlockGuide;
  private readonly startSearch: (guide: BlockGuide) => GuidedSearch;
  private search: GuidedSearch | undefined = undefined;

  static serves({ movement, kept, starts, ends, freeGoal }: Trip): boolean {
    const { cells } = movement;
    if (starts.length > 1 || freeGoal || cells.hex || cells.wrap || cells.steps?.linkCount) return false;
    // A large grid has more corners to clear.
    const shortest = Math.max(SHORTEST_TRIP, Math.sqrt(cells.bytes.length) / 12);
    return (
      ends.every((end) => stepsBetween(cells, starts[0]!, end) >= shortest) &&
      cells.costBound() <= WIDEST_RANGE * kept.get(CheapCells).catchUp().usualLeast
    );
  }

  constructor(trip: Trip, startSearch: (guide: BlockGuide) => GuidedSearch) {
    this.guide = new BlockGuide(trip);
    this.price = trip.movement.fitsBuckets ? 2 : generalPrice(trip.movement, this.guide);
    this.startSearch = startSearch;
  }

  run(budget: number): number {
    const { guide } = this;
    let expansions = this.search ? 0 : guide.run(budget);
    if (guide.end === SEARCHING) return expansions;
    this.search ??= this.startSearch(guide);
    expansions += this.search.run(budget - expansions);
    this.end = this.search.end;
    return expansions;
  }

  trail(): number[] {
    return this.search!.trail();
  }
}
