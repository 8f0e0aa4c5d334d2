/**
 * On squares, directions 0 to 3 are east, west, south and north, and 4 to 7 are the diagonals. Hexes have 0 to 5.
 * On both, `direction ^ 1` is the opposite.
 */
export const STEP_X: Int32Array = /* @__PURE__ */ Int32Array.of(1, -1, 0, 0, 1, -1, 1, -1);
export const STEP_Y: Int32Array = /* @__PURE__ */ Int32Array.of(0, 0, 1, -1, 1, -1, -1, 1);

export const EAST = 0;
export const WEST = 1;
export const SOUTH = 2;
export const NORTH = 3;

/** In place of a direction, for a cell where a search began. */
export const ORIGIN = 8;
/** In place of a direction, for a step along a link. */
export const LINK = 9;
