/** Looking up this many distances takes about as long as one step of the pathfinder. */
export const READS_PER_STEP = 16;

/** Walking to one square takes about as long as looking up this many distances. */
export const READS_PER_SQUARE = 4;
