// Cells that are worked out from other cells, and kept up to date from their log. A kernel cannot tell them from a
// grid's own, so every kernel serves every kind of unit.
import { GridquestError, show } from '../../base/error.ts';
import { Cells } from '../../grid/cells.ts';
import { isCost } from '../../grid/cost.ts';
import { Footprints } from './footprints.ts';

export class DerivedCells {
  readonly cells: Cells;
  private readonly source: Cells;
  private readonly copyCell: (cell: number) => void;
  private readonly copyAll: () => void;
  private version = -Infinity;

  private constructor(source: Cells, cells: Cells, copyCell: (cell: number) => void, copyAll?: () => void) {
    this.source = source;
    this.cells = cells;
    this.copyCell = copyCell;
    this.copyAll = copyAll ?? (() => source.forEachCell(copyCell));
  }

  /**
   * A copy, which holds still until it is told to catch up.
   * @param least No cell of the copy costs less than this.
   * @param cheaper Those cells of the source that do.
   */
  static copyOf(source: Cells, least = 0, cheaper: readonly number[] = []): DerivedCells {
    const cells = source.clone();
    for (const cell of cheaper) cells.set(cell, least);
    if (cells.wideCount === 0) cells.wide = undefined;
    const derived = new DerivedCells(source, cells, (cell) => {
      cells.set(cell, Math.max(least, source.cost(cell)));
      copySteps(source, cells, cell);
    });
    derived.version = source.version;
    return derived;
  }

  /** The costs of a unit with its own `costOf`, or of more than one cell. */
  static forUnit(source: Cells, size: number, costOf: ((cost: number) => number) | undefined): DerivedCells {
    const cells = new Cells(source.width, source.height, source);
    const costAt = costOf ? ownCosts(source, costOf) : (cell: number) => source.cost(cell);
    if (size > 1) {
      const footprints = new Footprints(source, cells, size, costAt);
      return new DerivedCells(
        source,
        cells,
        (cell) => footprints.measureOver(cell),
        () => footprints.measureAll(),
      );
    }
    return new DerivedCells(source, cells, (cell) => {
      cells.set(cell, costAt(cell));
      copySteps(source, cells, cell);
    });
  }

  get isCurrent(): boolean {
    return this.version === this.source.version;
  }

  catchUp(): void {
    const { version } = this.source;
    if (version === this.version) return;
    const edited = this.source.editedSince(this.version);
    if (edited) edited.forEach(this.copyCell);
    else this.copyAll();
    this.version = version;
  }
}

/** Copies the steps that leave a cell. */
function copySteps(source: Cells, copy: Cells, cell: number): void {
  if (!source.steps?.isSetAt(cell) && !copy.steps?.isSetAt(cell)) return;
  for (let side = 0; side < source.sides; side++) {
    const extra = source.side(cell, side);
    if (extra !== copy.side(cell, side)) copy.setStep(cell, source.neighbour(cell, side), extra);
  }
  for (const link of [...(copy.steps?.links(cell, false) ?? []), ...source.steps!.links(cell, false)]) {
    copy.setStep(cell, link.cell, source.steps!.link(cell, link.cell));
  }
}

function ownCosts(source: Cells, costOf: (cost: number) => number): (cell: number) => number {
  return (cell) => {
    const cost = costOf(source.cost(cell));
    if (isCost(cost)) return cost;
    throw new GridquestError(
      'invalid-cost',
      `costOf(${source.cost(cell)}) gave ${show(cost)}. It must give a positive number or WALL for every cost on the grid, WALL included.`,
    );
  };
}
