import type { RouteIndex } from './kernels/kernel.ts';
import { Parts } from './memory/parts.ts';
import { Scratch } from './memory/scratch.ts';
import { DerivedCells } from './movement/derived-cells.ts';
import { Movement } from './movement/movement.ts';

/** Scratch memory, and copies of the cells, are each kept for reuse only up to this many cells in all. */
const SPARE_CELLS = 4_000_000;
/** One search uses two: its own, and one for the flood that watches its ends. These are kept whatever their size. */
const SCRATCH_PER_SEARCH = 2;

/** Everything that is kept between the queries on one movement. */
export class Workspace {
  readonly movement: Movement;
  /** What is worked out from the cells and kept between queries. */
  readonly kept: Parts<Movement>;
  /** Every step of every query so far. */
  expansions = 0;
  /** The total price of the kernels' expansions so far. */
  effort = 0;
  private readonly derived: DerivedCells | undefined;
  private builtIndex: RouteIndex | undefined = undefined;
  private readonly spare: Scratch[] = [];
  private latestCopy: Workspace | undefined = undefined;
  private readonly spareCopies: Workspace[] = [];
  /** In a copy, how many searches hold it still. */
  private holders = 0;
  /** In a copy, whether a newer one has taken its place. Comparing the two would fail under a framework's proxies. */
  private isReplaced = false;

  /** @param derived Keeps the movement's cells up to date, where they are not the grid's own. */
  constructor(movement: Movement, derived?: DerivedCells) {
    this.movement = movement;
    this.derived = derived;
    this.kept = new Parts(movement);
  }

  /** The prepared index, unless an edit has dropped it. */
  get index(): RouteIndex | undefined {
    const { builtIndex } = this;
    if (!builtIndex?.isLive && builtIndex?.version !== this.movement.cells.version) this.builtIndex = undefined;
    return this.builtIndex;
  }

  set index(index: RouteIndex | undefined) {
    this.builtIndex = index;
  }

  /** False for a copy that edits have left behind. */
  get isCurrent(): boolean {
    return this.derived?.isCurrent ?? true;
  }

  /** Takes in the grid's edits. */
  catchUp(): this {
    this.derived?.catchUp();
    return this;
  }

  /** Clean scratch memory that no other search in flight is using. */
  borrow(blocked: readonly number[]): Scratch {
    const scratch = this.spare.pop() ?? new Scratch(this.movement.cells);
    scratch.reset(blocked);
    return scratch;
  }

  giveBack(scratch: Scratch): void {
    const { length } = this.spare;
    if (length < SCRATCH_PER_SEARCH || length * scratch.marks.length < SPARE_CELLS) this.spare.push(scratch);
  }

  /**
   * A workspace on a copy of the cells as they are now, which no edit changes until it is released. Searches that begin
   * between the same two edits share one, and a released copy catches up in time proportional to the edits.
   */
  holdStill(): Workspace {
    let copy = this.latestCopy;
    if (copy === undefined || (copy.holders > 0 && !copy.isCurrent)) {
      if (copy) copy.isReplaced = true;
      copy = this.spareCopies.pop() ?? this.newCopy();
      copy.isReplaced = false;
      this.latestCopy = copy;
    }
    copy.catchUp().holders++;
    return copy;
  }

  release(copy: Workspace): void {
    if (--copy.holders > 0 || !copy.isReplaced) return;
    copy.spare.splice(SCRATCH_PER_SEARCH);
    if (this.spareCopies.length * this.movement.cells.bytes.length < SPARE_CELLS) this.spareCopies.push(copy);
  }

  private newCopy(): Workspace {
    const derived = DerivedCells.copyOf(this.movement.cells);
    return new Workspace(new Movement(derived.cells, this.movement.unit), derived);
  }
}
