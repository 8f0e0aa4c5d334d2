import type { Scratch } from '../../memory/scratch.ts';

/** Adds the cells from `from` back to `origin`, for a search whose marks hold the direction of entry in their lowest two bits. */
export function trailBack(
  { marks, cells, linkedFrom }: Scratch,
  from: number,
  origin: number,
  trail: number[],
): number[] {
  trail.push(from);
  for (let cell = from; cell !== origin; trail.push(cell)) {
    const entry = marks[cell]! & 3;
    cell = cells.irregular?.[cell]
      ? (linkedFrom.get(cell) ?? cells.neighbour(cell, entry ^ 1))
      : cell - cells.offsets[entry]!;
  }
  return trail;
}
