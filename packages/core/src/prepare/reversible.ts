import type { Cells } from '../grid/cells.ts';
import type { Movement } from '../path/movement/movement.ts';

/**
 * Whether every route can be walked backwards for the same cost, apart from the costs of its two ends. A long diagonal
 * spoils that where costs vary, because it multiplies the cell entered and not the cell left.
 * @param stepsMatch Whether each step has the same extra in both directions.
 */
export function isReversible(movement: Movement, stepsMatch: boolean = movement.isSymmetric): boolean {
  return stepsMatch && (movement.longestStep === 1 || movement.cells.isUniform());
}

/** Whether each step has the same extra in both directions. It looks at every cell. */
export function hasMatchedSteps(cells: Cells): boolean {
  let isMatched = true;
  cells.forEachStep((from, to, extra) => {
    isMatched &&= cells.step(to, from) === extra;
  });
  return isMatched;
}
