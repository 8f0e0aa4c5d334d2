// One cheap cell weakens the estimate for every query, though few routes can use it. So a query first searches a copy of
// the cells in which the few cheap ones cost the usual least, and then checks that no route through them could be cheaper.
import type { Cells } from '../../grid/cells.ts';
import { PAST_ROUNDING } from '../kernels/kernel.ts';
import { Parts } from '../memory/parts.ts';
import { DerivedCells } from './derived-cells.ts';
import { Estimate } from './estimate.ts';
import { Movement } from './movement.ts';

/** Cheap cells are few if there are at most this many, and at most one in 512. */
const FEW = 64;
/** They are worth a copy only if the cheapest costs less than this share of the usual least. */
const NOTICEABLE = 0.97;

/** The copy, and what is kept between the queries on it. */
interface Levelled {
  readonly least: number;
  readonly derived: DerivedCells;
  readonly movement: Movement;
  readonly kept: Parts<Movement>;
}

/** It depends only on the costs as they stand, so a route never depends on earlier queries or edits. */
export class CheapCells {
  /** The least cost of all but a few cells. */
  usualLeast = 0;
  /** It is up to date while there are cheap cells, and is kept in case they come back. */
  private copy: Levelled | undefined = undefined;
  private readonly movement: Movement;
  private cheap: number[] = [];
  /** Some of the cheapest cells. None of them costs more than `ceiling`, and no other cell costs less. */
  private cheapest = new Set<number>();
  private ceiling = 0;
  private listedAt = -Infinity;
  private version = -1;

  constructor(movement: Movement) {
    this.movement = movement;
  }

  /** Undefined while there are no cheap cells. */
  get levelled(): Levelled | undefined {
    return this.cheap.length > 0 ? this.copy : undefined;
  }

  /** Takes in the edits made since the last call. */
  catchUp(): this {
    const { cells, unit } = this.movement;
    if (this.version === cells.version) return this;
    this.version = cells.version;
    const few = Math.min(FEW, cells.openCount >> 9);
    const least = cells.leastCost();
    const cheapest = cells.leastCount() > few || few === 0 ? [] : this.listCheapest(cells);
    const next = cheapest.length > 0 ? cells.cost(cheapest[few]!) : least;
    const usualLeast = least < NOTICEABLE * next ? next : least;
    this.cheap = cheapest.filter((cell) => cells.cost(cell) < usualLeast);
    if (this.cheap.length > 0 && usualLeast !== this.copy?.least) {
      const derived = DerivedCells.copyOf(cells, usualLeast, this.cheap);
      const movement = new Movement(derived.cells, unit);
      this.copy = { least: usualLeast, derived, movement, kept: new Parts(movement) };
    }
    this.usualLeast = usualLeast;
    this.levelled?.derived.catchUp();
    return this;
  }

  /** Whether a route through a cheap cell might cost no more than `cost`, which is by default the least that any could. */
  mayMatter(starts: readonly number[], ends: readonly number[], cost?: number): boolean {
    const { cells, longestStep } = this.movement;
    const fromStarts = new Estimate(this.levelled!.movement, starts, true);
    const toEnds = new Estimate(this.levelled!.movement, ends);
    // The last step may be free.
    const most = (cost ?? toEnds.at(starts[0]!)) + this.usualLeast * longestStep;
    // A route saves at most what all of its cheap cells do. Ruling some out lowers that, which may rule out more.
    for (let left = this.cheap, before = 0; left.length !== before; ) {
      before = left.length;
      const saved = left.reduce((sum, cell) => sum + (this.usualLeast - cells.cost(cell)) * longestStep, 0);
      left = left.filter((cell) => fromStarts.at(cell) + toEnds.at(cell) <= (most + saved) * PAST_ROUNDING);
      if (left.length === 0) return false;
    }
    return true;
  }

  /** More than a few of the cheapest cells, in order of cost. */
  private listCheapest(cells: Cells): number[] {
    const inOrder = (): number[] => [...this.cheapest].sort((one, other) => cells.cost(one) - cells.cost(other));
    const consider = (cell: number): void => {
      if (cells.cost(cell) < this.ceiling) this.cheapest.add(cell);
    };
    const trim = (): void => {
      if (this.cheapest.size < 4 * FEW) return;
      const kept = inOrder().slice(0, 2 * FEW);
      this.cheapest = new Set(kept);
      this.ceiling = cells.cost(kept.at(-1)!);
    };
    const isKnown = cells.forEachEditSince(this.listedAt, (cell) => {
      if (cells.cost(cell) > this.ceiling || cells.bytes[cell] === 0) this.cheapest.delete(cell);
      consider(cell);
    });
    if (!isKnown || this.cheapest.size <= FEW) {
      this.cheapest.clear();
      this.ceiling = Infinity;
      for (let cell = 0; cell < cells.bytes.length; cell++) {
        consider(cell);
        trim();
      }
    }
    trim();
    this.listedAt = cells.version;
    return inOrder();
  }
}
