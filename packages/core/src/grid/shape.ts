import { GridquestError } from '../base/error.ts';
import { checkChoice } from '../base/options.ts';

// A saved grid names its shape by a place in these lists, so their order is fixed.
export const HEX_LAYOUTS = ['odd-r', 'even-r', 'odd-q', 'even-q'] as const;
export const WRAPS = ['x', 'y', 'both'] as const;

/** Odd or even rows (`r`) sit half a cell to the right, or odd or even columns (`q`) sit half a cell lower. */
export type HexLayout = (typeof HEX_LAYOUTS)[number];

/** Which opposite edges meet: `'x'` joins left to right, and `'y'` top to bottom. */
export type Wrap = (typeof WRAPS)[number];

/** How a grid's cells fit together. It never changes once the grid is made. */
export interface GridShape {
  /** Makes each cell a hexagon with six neighbours. */
  readonly hex?: HexLayout | undefined;
  readonly wrap?: Wrap | undefined;
}

/** With fewer cells, one neighbour would lie on both sides of a cell. */
const SHORTEST_WRAPPED_SIDE = 3;

/** Throws unless a grid of this size can have this shape. */
export function checkShape(width: number, height: number, { hex, wrap }: GridShape): void {
  if (hex !== undefined) checkChoice(hex, 'hex', HEX_LAYOUTS);
  if (wrap === undefined) return;
  checkChoice(wrap, 'wrap', WRAPS);
  if (wrap !== 'y') checkWrappedSide(width, 'columns', hex?.endsWith('q'));
  if (wrap !== 'x') checkWrappedSide(height, 'rows', hex?.endsWith('r'));
}

function checkWrappedSide(count: number, lines: string, isStaggered: boolean | undefined): void {
  if (count >= SHORTEST_WRAPPED_SIDE && !(isStaggered && count % 2 === 1)) return;
  const needed = isStaggered ? `an even number of ${lines}, 4 or more` : `${SHORTEST_WRAPPED_SIDE} ${lines} or more`;
  throw new GridquestError(
    'conflicting-options',
    `To wrap, this grid needs ${needed}, and it has ${count}. Change its size, or leave out wrap.`,
  );
}
