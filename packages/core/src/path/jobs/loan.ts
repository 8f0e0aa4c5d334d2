import { SPARE_CELLS } from '../memory/pool.ts';
import type { Scratch } from '../memory/scratch.ts';
import { ExtraCells, type Extras, type Footprint } from '../movement/extra-cells.ts';
import { Movement } from '../movement/movement.ts';
import type { Workspace } from '../workspace.ts';

/** What makes one query's world differ from its finder's. */
export interface OwnRules {
  readonly blocked: readonly number[];
  readonly extras: Extras | undefined;
}

/** The world as one query sees it, and the memory that the query has borrowed to search it. */
export class Loan {
  /** The workspace's, unless the query has an `extraCost`. */
  readonly movement: Movement;
  private readonly space: Workspace;
  private readonly blocked: readonly number[];
  private readonly borrowed: Scratch[] = [];

  /** @param canPause The grid may be edited before the query ends. */
  constructor(space: Workspace, { blocked, extras }: OwnRules, canPause = false) {
    this.space = space;
    this.blocked = blocked;
    this.movement = space.movement;
    if (!extras) return;
    const { pool, movement } = space;
    const spare = pool.spareExtras.pop();
    const extraCells = spare?.extraCells ?? new ExtraCells(pool.grid);
    // A movement remembers things about its links.
    const isSame = spare?.unit === movement.unit && spare.cells.steps === movement.cells.steps;
    extraCells.begin(movement.cells, extras, blocked, footprintOf(space, canPause));
    this.movement = isSame ? spare : new Movement(extraCells.cells, movement.unit, extraCells);
  }

  /** Clean scratch memory, with the blocked cells marked as walls. */
  borrow({ cells, extraCells }: Movement = this.movement): Scratch {
    const scratch = this.space.pool.borrow(cells);
    extraCells?.attach(scratch.marks);
    this.borrowed.push(scratch);
    return scratch.block(this.blocked);
  }

  giveBackScratch(): void {
    while (this.borrowed.length > 0) {
      this.space.giveBack(this.borrowed.pop()!);
      this.movement.extraCells?.marksInUse.pop();
    }
  }

  /** Hands back everything. The movement must not be used again. */
  end(): void {
    const { spareExtras, grid } = this.space.pool;
    this.giveBackScratch();
    if (this.movement.extraCells && spareExtras.length * grid.bytes.length < SPARE_CELLS)
      spareExtras.push(this.movement);
  }
}

/** An extra is added to a cell, so a large unit needs the grid's own cells as well as its places. */
function footprintOf({ movement, pool }: Workspace, canPause: boolean): Footprint | undefined {
  const { size, costOf } = movement.unit;
  if (size === 1) return undefined;
  const grid = canPause ? pool.grid.clone() : pool.grid;
  return {
    covered: (place) => movement.covered(place),
    costAt: (cell) => costOf?.(grid.cost(cell)) ?? grid.cost(cell),
  };
}
