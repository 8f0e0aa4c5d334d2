import type { Point } from '@gridquest/core';
import type { Geometry } from '@gridquest/formats/geometry';

/** By a step's y and then its x. The middle one, for no step, marks where a route stops. */
export const ARROWS = '↖↑↗←*→↙↓↘';

/** Marks a step to a cell that is no neighbour. */
export const LINK = '»';

/** The centres of cells that touch at a corner are √2 apart, and those of two hexes that do not touch √3. */
const LONGEST_STEP = 1.5;

/** The arrow that points along a step as the map is drawn. Over an edge that wraps, it points off the map. */
export function arrowOf(geometry: Geometry, from: Point, to: Point): string {
  const { x, y } = geometry.offsetBetween(from, to);
  return Math.hypot(x, y) > LONGEST_STEP ? LINK : ARROWS[3 * (Math.sign(y) + 1) + Math.sign(x) + 1]!;
}
