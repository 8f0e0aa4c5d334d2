import { expect, test } from 'vitest';
import { squaresBetween } from './steps.ts';

test('a stroke in any direction goes side by side to its end, and stays within a square of the straight line', () => {
  const from = { x: 9, y: 9 };
  for (let cell = 0; cell < 19 * 19; cell++) {
    const to = { x: cell % 19, y: Math.floor(cell / 19) };
    const squares = [from, ...squaresBetween(from, to)];
    expect(squares.at(-1)).toEqual(to);
    for (const [at, { x, y }] of squares.slice(1).entries()) {
      expect(Math.abs(x - squares[at].x) + Math.abs(y - squares[at].y)).toBe(1);
      const area = (x - from.x) * (to.y - from.y) - (y - from.y) * (to.x - from.x);
      expect(Math.abs(area) / Math.hypot(to.x - from.x, to.y - from.y)).toBeLessThan(1);
    }
  }
});
