import type { Cells } from '../grid/cells.ts';
import type { Kernel } from './kernels/kernel.ts';
import { WallBits } from './kernels/wall-bits.ts';
import type { Route } from './query.ts';
import { Regions } from './regions.ts';
import { Scratch } from './scratch.ts';

/** What `prepare` builds. */
export interface RouteIndex {
  /** The version of the cells that it was built from. */
  readonly version: number;
  /** A cheapest route between two different open cells, or undefined if there is none. */
  route?(start: number, goal: number): Route | undefined;
  /** Where there is no `route`: a quicker search between two such cells than the plain one, if it has one. */
  kernel?(scratch: Scratch, start: number, goal: number): Kernel | undefined;
}

/** Scratch memory beyond the first is kept for reuse only up to this many cells in all. */
const SPARE_CELLS = 4_000_000;

/** Everything that a finder keeps between queries. Each part is made when it is first needed. */
export class Workspace {
  readonly cells: Cells;
  readonly wallsAllowed: number;
  readonly regions: Regions;
  expansions = 0;
  private builtIndex: RouteIndex | undefined = undefined;
  private bits: WallBits | undefined = undefined;
  private readonly spare: Scratch[] = [];

  constructor(cells: Cells, wallsAllowed: number) {
    this.cells = cells;
    this.wallsAllowed = wallsAllowed;
    this.regions = new Regions(cells, wallsAllowed);
  }

  /** The prepared index, unless the grid has been edited since. */
  get index(): RouteIndex | undefined {
    if (this.builtIndex?.version !== this.cells.version) this.builtIndex = undefined;
    return this.builtIndex;
  }

  set index(index: RouteIndex | undefined) {
    this.builtIndex = index;
  }

  /** Whether the bucket kernels can serve this grid and rule. */
  get fitsBuckets(): boolean {
    return this.wallsAllowed < 0 && this.cells.wideCount === 0;
  }

  wallBits(): WallBits {
    this.bits ??= new WallBits(this.cells);
    return this.bits.catchUp();
  }

  /** Clean scratch memory that no other search in flight is using. */
  borrow(blocked: readonly number[]): Scratch {
    const scratch = this.spare.pop() ?? new Scratch(this.cells);
    scratch.reset(blocked);
    return scratch;
  }

  giveBack(scratch: Scratch): void {
    if (this.spare.length * scratch.marks.length < SPARE_CELLS) this.spare.push(scratch);
  }
}
