import { GridquestError, show } from '../base/error.ts';

/** A cell, zero-based from the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function isInside(size: Size, { x, y }: Point): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < size.width && y < size.height;
}

/** Throws unless `point` is a cell of the grid. `role` names it in the message, as in "The start". */
export function checkPoint(size: Size, point: Point, role: string): void {
  if (typeof point === 'object' && point !== null && isInside(size, point)) return;
  if (typeof point?.x !== 'number' || typeof point.y !== 'number') {
    const given = point?.x === undefined ? show(point) : `{ x: ${show(point.x)}, y: ${show(point.y)} }`;
    throw new GridquestError('invalid-argument', `${role} must be a point with numbers { x, y }, not ${given}.`);
  }
  const named = `${role} { x: ${point.x}, y: ${point.y} }`;
  if (!Number.isInteger(point.x) || !Number.isInteger(point.y)) {
    throw new GridquestError('invalid-argument', `${named} is not a cell. Round it down to whole numbers.`);
  }
  throw new GridquestError(
    'off-grid',
    `${named} is off the grid: x runs from 0 to ${size.width - 1} and y from 0 to ${size.height - 1}.`,
  );
}
