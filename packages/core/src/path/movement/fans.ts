import type { Layout } from '../../grid/layout.ts';

/** No fan has more steps than this. */
export const WIDEST_FAN = 5;

// By the direction of entry, one octal digit for each direction. From the right: two sides, straight on, two diagonals.
const SQUARE_FANS = [0o64032, 0o75132, 0o74210, 0o65310, 0o76420, 0o76531, 0o54630, 0o54721];
const HEX_FANS = [0o042, 0o153, 0o250, 0o341, 0o430, 0o521];

/**
 * The steps worth trying from a cell with no extras or links near it, by the direction that entered it. A cell that
 * the parent could step to across a side never gains by way of this one, so only a fan of three or five is left.
 *
 * Each fan begins at 8 × (direction, plus 8 in a shifted line). Each step is one integer: from the low bits up, three
 * for its direction, three each for its x and y on the plane plus 2, and the rest for its offset.
 */
export function fansOf(layout: Layout): Int32Array {
  const { stepsX, stepsY, offsets, shiftsEven } = layout;
  // A row and column that are not shifted, from which to measure each step on the plane.
  const unshifted = shiftsEven;
  return new Int32Array(128).map((_, at) => {
    const direction = (((layout.hex ? HEX_FANS : SQUARE_FANS)[(at >> 3) & 7] ?? 0) >> (3 * (at & 7))) & 7;
    const x = unshifted + stepsX[direction]!;
    const y = unshifted + stepsY[direction]!;
    const across = layout.planeX(x, y) - layout.planeX(unshifted, unshifted);
    const down = layout.planeY(x, y) - layout.planeY(unshifted, unshifted);
    return (offsets[((at >> 3) & 8) | direction]! << 9) | ((down + 2) << 6) | ((across + 2) << 3) | direction;
  });
}
