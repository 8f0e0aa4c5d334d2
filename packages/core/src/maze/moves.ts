import { GridquestError, show } from '../base/error.ts';
import type { Point } from '../grid/point.ts';
import { forEachLine } from '../text/decode-text.ts';

/** Up, down, left or right. */
export type Move = 'U' | 'D' | 'L' | 'R';

export const MOVES = 'UDLR';

export function isMove(move: Move): boolean {
  return move?.length === 1 && MOVES.includes(move);
}

/** The square one move away. */
export function neighbour({ x, y }: Point, move: Move): Point {
  return { x: x + Number(move === 'R') - Number(move === 'L'), y: y + Number(move === 'D') - Number(move === 'U') };
}

/** The move between two squares that share a side. */
export function moveBetween(from: Point, to: Point): Move | undefined {
  if (Math.abs(to.x - from.x) + Math.abs(to.y - from.y) !== 1) return undefined;
  if (to.x === from.x) return to.y < from.y ? 'U' : 'D';
  return to.x < from.x ? 'L' : 'R';
}

/** A path as moves, such as `'RRD'`. Throws for a diagonal step or a jump. */
export function formatMoves(path: readonly Point[]): string {
  const moves = path.slice(1).map((to, at) => moveBetween(path[at]!, to));
  const bad = moves.indexOf(undefined);
  if (bad < 0) return moves.join('');
  throw new GridquestError('illegal-move', `Step ${bad + 1} is not up, down, left or right. Give a four-way path.`);
}

/** Typed moves as capitals alone: `'r, r, d'` is `'RRD'`. Anything but those letters, spaces and commas throws. */
export function parseMoves(text: string): string {
  if (typeof text !== 'string') throw notAMove(text);
  forEachLine(text, (content, line) => {
    const found = /[^udlrUDLR\s,;]/u.exec(content);
    if (found) throw notAMove(found[0], { line, column: found.index + 1 });
  });
  return text.replace(/[^udlr]/gi, '').toUpperCase();
}

export function notAMove(value: unknown, place?: { line: number; column: number }): GridquestError {
  const where = place ? ` at column ${place.column}` : '';
  const message = `${show(value)}${where} is not a move. Use U (up), D (down), L (left) or R (right).`;
  return new GridquestError('unknown-symbol', message, place);
}
