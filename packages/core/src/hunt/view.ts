import { GridquestError, show } from '../base/error.ts';
import type { Point } from '../grid/point.ts';
import { checkFloor, type HuntBoard } from './board.ts';

/** A square that was dug, and what it showed. A distance of 0 is the treasure. */
export interface Dig extends Point {
  readonly distance: number;
}

/** A board and the digs made on it so far, if any: all that the solver needs. */
export interface HuntPosition extends HuntBoard {
  readonly digs?: readonly Dig[] | undefined;
}

/** All that the player knows, as plain JSON. Nothing in it gives the treasure away. */
export interface HuntView extends HuntPosition {
  readonly cave: readonly string[] | null;
  /** The treasure has no place yet, and each dig gets the least helpful true answer. */
  readonly sly: boolean;
  /** In order, each square once. Their number is the score. */
  readonly digs: readonly Dig[];
  readonly found: boolean;
}

/** A position's digs, each checked to be on the floor with a whole distance. The board must be checked already. */
export function digsOf(position: HuntPosition): readonly Dig[] {
  const { digs = [] } = position;
  if (!Array.isArray(digs)) throw new GridquestError('invalid-argument', `Digs must be a list, not ${show(digs)}.`);
  for (const dig of digs) {
    checkFloor(position, dig, 'The dig');
    if (!Number.isInteger(dig.distance) || dig.distance < 0) throw impossibleDigs();
  }
  return digs;
}

export function isWinning(dig: Dig): boolean {
  return dig.distance === 0;
}

export function impossibleDigs(): GridquestError {
  return new GridquestError(
    'invalid-argument',
    'No treasure fits these digs. Check each { x, y, distance }, with y counted from the bottom.',
  );
}
