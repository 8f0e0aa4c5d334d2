import { GridquestError, show } from '../base/error.ts';

/** The most cells in a grid or a maze: 5,000 × 5,000, or any other shape of that area. */
export const MAX_CELLS = 25_000_000;

/** The longest side. */
export const MAX_SIDE = 1_000_000;

/** The most links in a grid, counting each direction. */
export const MAX_LINKS = 500_000;

/** The most cells in a result that lists them. Each is an object of up to 72 bytes, and more would fill a heap of 512 MB. */
export const MAX_LISTED_CELLS = 5_000_000;

/** Throws unless a grid of this size may exist. Call it before allocating. */
export function checkSize(width: number, height: number): void {
  if (!Number.isInteger(width) || !Number.isInteger(height) || width < 1 || height < 1) {
    throw new GridquestError(
      'invalid-size',
      `Width and height must be whole numbers, 1 or more, not ${show(width)} and ${show(height)}.`,
    );
  }
  if (width * height > MAX_CELLS || Math.max(width, height) > MAX_SIDE) {
    throw new GridquestError(
      'too-large',
      `A grid ${width} wide and ${height} high is past the limit of ${MAX_CELLS} cells and ${MAX_SIDE} a side. Use a smaller one.`,
    );
  }
}
