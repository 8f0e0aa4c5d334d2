import { GridquestError, show } from '../../base/error.ts';
import { checkChoice, checkOptionNames } from '../../base/options.ts';
import type { Layout } from '../../grid/layout.ts';
import { DIAGONALS } from '../../grid/moves.ts';
import type { PathfinderOptions } from '../query.ts';
import type { Unit } from './movement.ts';

/** Checks a finder's options, and that such a unit can move on this layout. */
export function readUnit(layout: Layout, options: PathfinderOptions): Unit {
  checkOptionNames(options, ['diagonals', 'diagonalCost', 'costOf', 'size']);
  const { diagonals = 'never', diagonalCost = Math.SQRT2, size = 1, costOf } = options;
  checkChoice(diagonals, 'diagonals', DIAGONALS);
  if (typeof diagonalCost !== 'number' || !(diagonalCost >= 1 && diagonalCost <= 2)) {
    throw new GridquestError('invalid-argument', `diagonalCost is a number from 1 to 2, not ${show(diagonalCost)}.`);
  }
  if (!Number.isInteger(size) || size < 1) {
    throw new GridquestError('invalid-argument', `size must be a whole number, 1 or more, not ${show(size)}.`);
  }
  if (costOf !== undefined && typeof costOf !== 'function') {
    throw new GridquestError('invalid-argument', `costOf must be a function from cost to cost, not ${show(costOf)}.`);
  }
  if (layout.hex && diagonals !== 'never') {
    throw new GridquestError('conflicting-options', 'A hex has six sides and no diagonals. Leave out diagonals.');
  }
  if (layout.hex && size > 1) {
    throw new GridquestError('conflicting-options', 'A unit on hexes covers one cell. Leave out size.');
  }
  if ((layout.wrapsX && size > layout.width) || (layout.wrapsY && size > layout.height)) {
    throw new GridquestError(
      'conflicting-options',
      `A unit of size ${size} would wrap round onto itself. Use a smaller size or a larger grid.`,
    );
  }
  return { diagonals, diagonalCost, size, costOf };
}
