// Compares a copy of the cells with the cells as they are now. Only the difference counts, so a door that opened and
// shut again has changed nothing.
import type { Cells } from '../../grid/cells.ts';
import type { Scratch } from '../memory/scratch.ts';

type Differs = (old: number, current: number) => boolean;

/**
 * The cells whose cost, or the extra of a step out of them, differs in the given way.
 * @param version That of `now` when the copy was taken.
 */
export function changedCells(before: Cells, now: Cells, version: number, differs: Differs): number[] {
  const changed: number[] = [];
  const compare = (cell: number): void => {
    if (hasChanged(before, now, cell, differs)) changed.push(cell);
  };
  const edited = now.editedSince(version);
  if (edited) edited.forEach(compare);
  else for (let cell = 0; cell < now.bytes.length; cell++) compare(cell);
  return changed;
}

/** Whether a search has marked none of these cells, nor any that a step could join to them. */
export function areUnseen({ marks }: Scratch, cells: Cells, changed: readonly number[]): boolean {
  let wasSeen = false;
  const look = (cell: number): void => {
    wasSeen ||= marks[cell]! < 0;
  };
  for (const cell of changed) {
    look(cell);
    cells.forEachTouching(cell, look);
  }
  return !wasSeen;
}

function hasChanged(before: Cells, now: Cells, cell: number, differs: Differs): boolean {
  if (differs(before.cost(cell), now.cost(cell))) return true;
  if (!now.steps) return false;
  for (let side = 0; side < now.sides; side++) if (differs(before.side(cell, side), now.side(cell, side))) return true;
  const links = [...now.steps.links(cell, false), ...(before.steps?.links(cell, false) ?? [])];
  return links.some((link) => differs(before.step(cell, link.cell), now.step(cell, link.cell)));
}
