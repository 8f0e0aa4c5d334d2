import type { Point } from '../grid/point.ts';
import { SQUARE_COSTS, type Square } from '../maze/maze.ts';

/** What a teacher's version of the exercise may change about the way that a maze is written and priced. */
export interface Notation {
  readonly symbols: Readonly<Record<Square, string>>;
  readonly costs: Readonly<Record<Square, number>>;
  /** Positions are (x, y), and not (row, column). */
  readonly isColumnFirst: boolean;
}

export const USUAL_NOTATION: Notation = {
  symbols: { S: 'S', E: 'E', '.': '.', R: 'R', D: 'D', '#': '#' },
  costs: SQUARE_COSTS,
  isColumnFirst: false,
};

export function showPosition({ x, y }: Point, { isColumnFirst }: Notation): string {
  return isColumnFirst ? `(${x}, ${y})` : `(${y}, ${x})`;
}
