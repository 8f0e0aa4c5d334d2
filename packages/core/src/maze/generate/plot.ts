// Everything in this folder is version 1 of the generator. Stored seeds and past dates depend on each number in it and
// on the order of its random draws, so a better generator is a new version beside it.

// A cell holds its cost, and stone holds 0.
export const STONE = 0;
export const OPEN = 1;
export const RABBIT = 10;
export const DRAGON = 75;

/** A board being built. Stone surrounds it, so that no step needs a bounds check. */
export interface Plot {
  readonly width: number;
  readonly height: number;
  /** From a cell to the one below it. */
  readonly stride: number;
  readonly cells: Uint8Array;
}

/** A plot with its ends placed. They count as open squares. */
export interface Course extends Plot {
  readonly start: number;
  readonly end: number;
}

/** How many cells to visit between pauses, in loops that do not go row by row. */
export const CELLS_A_PAUSE = 512;

export function newPlot(width: number, height: number, fill: number): Plot {
  const plot = { width, height, stride: width + 1, cells: new Uint8Array((width + 1) * (height + 2)) };
  for (let y = 0; y < height; y++) plot.cells.fill(fill, cellAt(plot, 0, y), cellAt(plot, width, y));
  return plot;
}

export function cellAt({ stride }: Plot, x: number, y: number): number {
  return (y + 1) * stride + x;
}

export function stepsOf({ stride }: Plot): number[] {
  return [-stride, stride, -1, 1];
}
