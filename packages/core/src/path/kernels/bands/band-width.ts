import type { Guide } from '../../movement/guide.ts';
import type { Movement } from '../../movement/movement.ts';
import { BANDS } from '../../queues/bands.ts';

/** Narrower bands expand fewer cells twice, and take longer to step through. */
const BANDS_PER_LEAST_COST = 4;
/** With a two-way guide the keys lie so close together that one ordinary band would hold most of a search. */
const GUIDED_BANDS_PER_LEAST_COST = 16;
/** A front treats nearly equal costs as equal. With no step dearer than this, whole costs still never tie by mistake. */
const DEAREST_STEP = 2 ** 22;
/** Bands keep costs in order only if they differ by at least this share of a band. */
const LEAST_DIFFERENCE = 1 / 4;

/**
 * The range of keys that one band should hold, or undefined where bands cannot serve.
 * @param dearestStep The dearest step that must fit in the ring.
 * @param sample For a search with an estimate, a cell whose surroundings show how finely the costs differ.
 */
export function bandWidth(movement: Movement, dearestStep: number, sample?: number): number | undefined {
  const { cells } = movement;
  const leastCost = cells.leastCost();
  const usual = leastCost / BANDS_PER_LEAST_COST;
  const narrowest = narrowestBand(movement, dearestStep);
  if (dearestStep > DEAREST_STEP || narrowest >= usual) return undefined;
  if (sample === undefined || cells.wideCount === 0 || cells.cost(sample) >= leastCost + usual) return usual;
  let difference = 0;
  cells.forEachAround(sample, (cell) => {
    if (cells.bytes[cell] !== 0) difference = Math.max(difference, Math.abs(cells.cost(cell) - cells.cost(sample)));
  });
  return difference === 0 ? usual : [usual, narrowest].find((width) => difference >= LEAST_DIFFERENCE * width);
}

/** The same for a search with a guide, where bands can serve. */
export function guidedBandWidth(movement: Movement, dearestStep: number, { isOneWay }: Guide): number {
  const bands = isOneWay ? BANDS_PER_LEAST_COST : GUIDED_BANDS_PER_LEAST_COST;
  return Math.max(movement.cells.leastCost() / bands, narrowestBand(movement, dearestStep));
}

/** The ring should reach as far as a step can raise a key. A cell beyond it is expanded early, which only wastes work. */
function narrowestBand(movement: Movement, dearestStep: number): number {
  return (dearestStep + movement.longestStep * movement.cells.leastCost()) / BANDS;
}
