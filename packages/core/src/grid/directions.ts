/** Directions 0 to 3 are east, west, south and north; 4 to 7 are the diagonals. `direction ^ 1` is the opposite. */
export const STEP_X: Int32Array = /* @__PURE__ */ Int32Array.of(1, -1, 0, 0, 1, -1, 1, -1);
export const STEP_Y: Int32Array = /* @__PURE__ */ Int32Array.of(0, 0, 1, -1, 1, -1, -1, 1);
export const LENGTHS: Float64Array = /* @__PURE__ */ Float64Array.from(STEP_X, (_, way) => (way < 4 ? 1 : Math.SQRT2));

export const EAST = 0;
export const WEST = 1;
export const SOUTH = 2;
export const NORTH = 3;
