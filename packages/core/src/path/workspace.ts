import type { RouteIndex } from './kernels/kernel.ts';
import { Parts } from './memory/parts.ts';
import { type Pool, SPARE_CELLS } from './memory/pool.ts';
import type { Scratch } from './memory/scratch.ts';
import { DerivedCells } from './movement/derived-cells.ts';
import { Movement } from './movement/movement.ts';

/** What one finder keeps between its queries. */
export class Workspace {
  readonly movement: Movement;
  /** What is worked out from the cells and kept between queries. */
  readonly kept: Parts<Movement>;
  readonly pool: Pool;
  /** Every step of every query so far. */
  expansions = 0;
  /** The total price of the kernels' expansions so far. */
  effort = 0;
  private readonly derived: DerivedCells | undefined;
  private builtIndex: RouteIndex | undefined = undefined;
  /** It is the grid's version, because a unit's own cells miss an edit that is undone before the next query. */
  private builtAt = 0;
  private latestCopy: Workspace | undefined = undefined;
  private readonly spareCopies: Workspace[] = [];
  /** In a copy, how many searches hold it still. */
  private holders = 0;
  /** Whether a newer copy has taken this one's place. It is a flag because `===` fails under a framework's proxies. */
  private isReplaced = false;

  /** @param derived Keeps the movement's cells up to date, where they are not the grid's own. */
  constructor(movement: Movement, pool: Pool, derived?: DerivedCells) {
    this.movement = movement;
    this.pool = pool;
    this.derived = derived;
    this.kept = new Parts(movement);
  }

  /** The prepared index, unless an edit has dropped it. */
  get index(): RouteIndex | undefined {
    if (!this.builtIndex?.isLive && this.builtAt !== this.pool.grid.version) this.builtIndex = undefined;
    return this.builtIndex;
  }

  set index(index: RouteIndex | undefined) {
    this.builtIndex = index;
    this.builtAt = this.pool.grid.version;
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
    return this.pool.borrow(this.movement.cells).block(blocked);
  }

  giveBack(scratch: Scratch): void {
    this.pool.giveBack(scratch);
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
    if (this.spareCopies.length * this.movement.cells.bytes.length < SPARE_CELLS) this.spareCopies.push(copy);
  }

  private newCopy(): Workspace {
    const derived = DerivedCells.copyOf(this.movement.cells);
    return new Workspace(new Movement(derived.cells, this.movement.unit), this.pool, derived);
  }
}
