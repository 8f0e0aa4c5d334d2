import { checksum } from '../../base/bytes.ts';
import type { Cells } from '../../grid/cells.ts';
import type { Pathfinder } from '../../path/pathfinder.ts';

/** Checksums of what an index depends on. They are the same whatever edits led to it. */
export function fingerprintsOf(finder: Pathfinder): { grid: number; unit: number } {
  const { cells, unit, longestStep } = finder.space.movement;
  const grid = finder.grid.cells;
  const steps: number[] = [];
  grid.forEachStep((from, to, extra) => steps.push(from, to, extra));
  return {
    grid: ofValues([grid.width, grid.height, grid.hex, grid.wrap, ofCosts(grid), checksum(Float64Array.from(steps))]),
    unit: ofValues([ofCosts(cells), unit.diagonals, longestStep, unit.size]),
  };
}

function ofCosts(cells: Cells): number {
  return checksum(cells.wideCount > 0 ? cells.wide! : cells.bytes);
}

function ofValues(values: readonly unknown[]): number {
  return checksum(Uint8Array.from(values.join(), (letter) => letter.charCodeAt(0)));
}
