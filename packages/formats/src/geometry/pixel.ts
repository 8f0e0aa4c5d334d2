import type { Point } from '@gridquest/core';

/**
 * A position that may have fractions. Its keys are in the other order than a cell's, which gives it another shape in V8. One
 * fraction in the cells' own shape would have every cell of a route rewritten: seconds and hundreds of MB on a long one.
 */
export function pixel(x: number, y: number): Point {
  return { y, x };
}
