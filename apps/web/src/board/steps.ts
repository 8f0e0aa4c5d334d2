import type { Point } from '@gridquest/core';

const UP = { x: 0, y: -1 };
const DOWN = { x: 0, y: 1 };
const LEFT = { x: -1, y: 0 };
const RIGHT = { x: 1, y: 0 };

/** The step that a key makes, by its name in lower case. */
export const STEPS = new Map([
  ['arrowup', UP],
  ['arrowdown', DOWN],
  ['arrowleft', LEFT],
  ['arrowright', RIGHT],
  ['w', UP],
  ['s', DOWN],
  ['a', LEFT],
  ['d', RIGHT],
]);

export function isSame(a: Point | undefined, b: Point | undefined): boolean {
  return a?.x === b?.x && a?.y === b?.y;
}

/** The step that goes most nearly the same way. */
export function stepTowards({ x, y }: Point): Point {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? RIGHT : LEFT;
  return y > 0 ? DOWN : UP;
}

/** The squares after `from` as far as `to`, side by side, so that a quick stroke leaves no gap in a wall. */
export function squaresBetween(from: Point, to: Point): Point[] {
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  return Array.from({ length: across + down }, (_, done) => {
    const x = Math.round(((done + 1) * across) / (across + down));
    return { x: from.x + x * Math.sign(to.x - from.x), y: from.y + (done + 1 - x) * Math.sign(to.y - from.y) };
  });
}
