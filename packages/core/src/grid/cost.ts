import { GridquestError, show } from '../base/error.ts';

/** The cost of a cell that cannot be entered. */
export const WALL: number = Infinity;

/** Small enough that no route's total can overflow. */
const MAX_COST = 1e280;

/** Large enough that a cost times √2 keeps full precision. */
const MIN_COST = 1e-280;

export function isCost(cost: unknown): cost is number {
  return typeof cost === 'number' && ((cost >= MIN_COST && cost <= MAX_COST) || cost === WALL);
}

/** Throws unless `cost` may stand in the cell at `x`, `y`. */
export function checkCost(cost: unknown, x: number, y: number): asserts cost is number {
  if (isCost(cost)) return;
  const mend =
    cost === 0
      ? '0 means floor in some libraries and wall in others: use 1 or WALL, or Grid.fromMatrix(rows, { wall }).'
      : `Use a positive number (${MIN_COST} to ${MAX_COST}) or WALL.`;
  throw new GridquestError('invalid-cost', `The cost at { x: ${x}, y: ${y} } is ${show(cost)}. ${mend}`);
}

export function isExtra(extra: unknown): extra is number {
  return typeof extra === 'number' && ((extra >= 0 && extra <= MAX_COST) || extra === WALL);
}

/** Throws unless `extra` may be added to the cost of a step. */
export function checkExtra(extra: unknown): asserts extra is number {
  if (isExtra(extra)) return;
  throw new GridquestError(
    'invalid-cost',
    `A step's extra is ${show(extra)}. Use a number from 0 to ${MAX_COST}, or WALL to forbid the step.`,
  );
}
